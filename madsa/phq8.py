"""The PHQ-8 (Kroenke, Spitzer, Williams and colleagues): items, options, totals and bands."""

from collections.abc import Mapping

WORDING = {
    "interest": "Little interest or pleasure in doing things",
    "mood": "Feeling down, depressed, or hopeless",
    "sleep": "Trouble falling or staying asleep, or sleeping too much",
    "fatigue": "Feeling tired or having little energy",
    "appetite": "Poor appetite or overeating",
    "self_esteem": ("Feeling bad about yourself—or that you are a failure or have let yourself or your family down"),
    "concentration": "Trouble concentrating on things, such as reading the newspaper or watching television",
    "moving": (
        "Moving or speaking so slowly that other people could have noticed. Or the opposite—being so fidgety "
        "or restless that you have been moving around a lot more than usual"
    ),
}
ITEMS = tuple(WORDING)
NAMES = dict(
    zip(
        ITEMS,
        ("Interest", "Mood", "Sleep", "Energy", "Appetite", "Self-esteem", "Concentration", "Movement"),
        strict=True,
    )
)
OPTIONS = ("Not at all", "Several days", "More than half the days", "Nearly every day")
DIFFICULTY_WORDING = (
    "How difficult have these problems made it for you to do your work, take care of things at home, "
    "or get along with other people?"
)
DIFFICULTY_OPTIONS = ("Not difficult at all", "Somewhat difficult", "Very difficult", "Extremely difficult")
BANDS = ("none", "mild", "moderate", "moderately severe", "severe")
CUTOFF = 10
DAYS = 14

Scores = Mapping[str, int | None]


def score_for_days(days: int) -> int:
    """The option that covers this many of the last 14 days."""
    return sum(days >= first_day for first_day in (2, 7, 12))


def total(scores: Scores) -> int | None:
    """The sum of eight answers. Seven are prorated, rounding half up; fewer have no total."""
    given = _given(scores)
    if len(given) < len(ITEMS) - 1:
        return None
    return (2 * sum(given) * len(ITEMS) + len(given)) // (2 * len(given))


def possible_range(scores: Scores) -> tuple[int, int]:
    """The lowest and highest totals that the missing answers could give."""
    given = _given(scores)
    return sum(given), sum(given) + 3 * (len(ITEMS) - len(given))


def least_total(scores: Scores) -> int:
    """The total or, where too few items are answered to give one, the lowest that it could be."""
    points = total(scores)
    return possible_range(scores)[0] if points is None else points


def band(points: int) -> str:
    """The severity band of a total from 0 to 24."""
    return BANDS[points // 5]


def _given(scores: Scores) -> list[int]:
    return [score for item in ITEMS if (score := scores.get(item)) is not None]
