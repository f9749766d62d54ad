"""Tables 3 and 4: ranking the causes of a symptom among the participant's utterances around it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from madsa.corpora.splits import Splits
from madsa.data_synth.cases.personas import load_cast
from madsa.dialogue import Dialogue
from madsa.evaluation import metrics
from madsa.experiments.interviews import interviews
from madsa.experiments.psygat import published
from madsa.experiments.psygat.language_model import LanguageModel
from madsa.experiments.report import Cell, Finding, Row, Table
from madsa.experiments.study import Study, described
from madsa.training.engine.job import Job
from madsa.training.recipes import causes

_WINDOWS = (3, 5, 10)
_COLUMNS = ("Hit@1", "Hit@3", "Hit@5", "MRR")
_LEAST_MADE = 24  # So that some have a cause.
_MOST_ASKED = 200  # Targets that a language model is asked about.
Target = tuple[Dialogue, int, list[int]]  # A turn, with its candidates in some order.


def explain(
    study: Study, fitting: causes.Fitting, count: int, llm: LanguageModel | None
) -> tuple[list[Table], list[Finding]]:
    """On the first corpus that marks causes, or else on interviews made for it. Each split has at most `count`."""
    data = next((each for each in map(_with_causes, study.corpora) if each.train and each.test), None)
    if data is None:
        train, test = (
            interviews(study, max(count, _LEAST_MADE), load_cast(split=split)) for split in ("train", "test")
        )
        data = _with_causes(Splits("persona interviews made for this run", train, [], test))
    data = replace(data, train=data.train[:count], test=data.test[:count])
    ranked = study.step("Causal-PsyGAT", partial(_ranked, data, replace(fitting, seed=study.seed)))

    def within(before: int, after: int) -> list[Target]:
        return [
            (data.test[n], turn, [at for at in order if -before <= at - turn <= after]) for n, turn, order in ranked
        ]

    def targets(before: int, after: int) -> list[Target]:
        """Those with a cause in the window."""
        return [target for target in within(before, after) if _reciprocal_rank(*target)]

    narrow = targets(_WINDOWS[0], _WINDOWS[0])
    nearest = [(d, turn, sorted(near, key=lambda at: (at > turn, abs(at - turn)))) for d, turn, near in narrow]
    rows = [Row(name, published=dict(zip(_COLUMNS, row, strict=True))) for name, row in published.LLM_CAUSES.items()]
    ours = _row("Causal-PsyGAT", narrow, published.SPANS[3])
    findings = []
    if llm:
        asked = narrow[:_MOST_ASKED]
        theirs = [(d, turn, order) for (d, turn, _), order in zip(asked, llm.rank(asked), strict=True)]
        rows.append(_row(llm.name, theirs))
        gain = Cell.measured(metrics.share, _reciprocal_ranks(asked) - _reciprocal_ranks(theirs)).percent()
        findings.append(
            Finding.of_gain("Causal-PsyGAT ranks causes better than an LLM", f"MRR less {llm.name}'s", gain, 1)
        )
    rows += [_row("Nearest earlier utterance first", nearest), ours]
    spans = [_row(f"±{span}", targets(span, span), published.SPANS[span]) for span in _WINDOWS]
    spans += [_row(f"{span} earlier only, as in a live chat", targets(span, 0)) for span in _WINDOWS[1:]]
    gain = Cell.measured(_mrr_gain, *(_reciprocal_ranks(within(span, span)) for span in (_WINDOWS[0], _WINDOWS[-1])))
    findings.append(
        Finding.of_gain("A narrower window ranks causes better", "MRR at ±3 less at ±10", gain.percent(), 1)
    )

    table = partial(Table, columns=(*_COLUMNS, "Targets"), data=described(data), published_on="DAIC-WOZ", digits=1)
    note = (
        "The paper's text gives a window of ±5 and an MRR of 74.09, but its Table 3 repeats the ±3 row of Table 4, so "
        "this is ±3. Its cause labels are not part of DAIC-WOZ. The ranker is trained on dialogues that mark "
        "causes, and a target counts if one of them is in its window."
    )
    return [
        table("table-3", "Table 3: ranking causes, %", rows=rows, note=note),
        table("table-4", "Table 4: the window, in the participant's utterances, %", rows=spans),
    ], findings


def participant_causes(dialogues: Iterable[Dialogue]) -> Iterator[Dialogue]:
    """Those that mark a cause among the participant's turns, as those turns alone."""
    for dialogue in dialogues:
        places = [index for index, turn in enumerate(dialogue.turns) if turn.speaker == "user"]
        turns = []
        for own, turn in enumerate(dialogue.user_turns):
            given = turn.extra["causes"] if isinstance(turn.extra.get("causes"), list) else ()
            found = [new for new, old in enumerate(places) if old in given and new != own] if given else []
            turns.append(replace(turn, extra={**turn.extra, "causes": found}))
        if any(turn.extra["causes"] for turn in turns):
            yield replace(dialogue, turns=tuple(turns))


def _with_causes(corpus: Splits) -> Splits:
    return Splits(corpus.name, list(participant_causes(corpus.train)), [], list(participant_causes(corpus.test)))


def _ranked(data: Splits, fitting: causes.Fitting, job: Job) -> list[tuple[int, int, list[int]]]:
    """Each test dialogue's number and target, with the widest window's turns, likeliest first."""
    model, ranked = causes.fit_ranker(job, data.train, fitting, job.out / "resume.pt"), []
    for number, (dialogue, turns) in enumerate(zip(data.test, causes.turn_features(job, data.test), strict=True)):
        for index in (index for index, turn in enumerate(dialogue.turns) if turn.extra["causes"]):
            near = turns[max(0, index - _WINDOWS[-1]) : index] + turns[index + 1 : index + 1 + _WINDOWS[-1]]
            probabilities = model.probabilities(turns[index], near)
            ranked.append((number, index, sorted(probabilities, key=probabilities.__getitem__, reverse=True)))
    return ranked


def _reciprocal_rank(dialogue: Dialogue, turn: int, order: Sequence[int]) -> float:
    return metrics.reciprocal_rank(order, dialogue.turns[turn].extra["causes"])


def _reciprocal_ranks(targets: Sequence[Target]) -> np.ndarray:
    return np.array([_reciprocal_rank(*target) for target in targets])


def _mrr_gain(first: np.ndarray, second: np.ndarray) -> float | None:
    """Each is over the targets that have a cause in its window."""
    return float(first[first > 0].mean() - second[second > 0].mean()) if first.any() and second.any() else None


def _row(name: str, targets: Sequence[Target], paper: Sequence[float] = ()) -> Row:
    ranks = _reciprocal_ranks(targets)
    cells = [
        *(Cell.measured(partial(metrics.hit_at, k=k), ranks) for k in (1, 3, 5)),
        Cell.measured(metrics.share, ranks),
    ]
    ours = {column: cell.percent() for column, cell in zip(_COLUMNS, cells, strict=True)}
    return Row(name, {**ours, "Targets": f"{len(targets):,}"}, dict(zip(_COLUMNS, paper, strict=False)))
