"""The policy alone, with no model loaded."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madsa import phq8
from madsa.agent import safety, script
from madsa.agent.policy import decide
from madsa.agent.state import Cues, Reading, State
from madsa.backbone.heads import INTENTS

YES, NO = Reading("yes", yes_no="yes"), Reading("no", yes_no="no")
LOW = Reading("bad week", emotion="negative")
GLAD = Reading("good week", emotion="positive")
AT_RISK = Reading("words", flag="self", emotion="negative")
UNCLEAR = Reading("hmm")
BLANKS = {"crisis": "x", "emergency": "x", "summary": "x"}


def request(intent, **fields):
    return Reading(intent, intent=intent, **fields)


def scored(*scores):
    return [Reading("words", score=score) for score in scores]


def play(*readings, cues=None):
    moves, state = [], State()
    for reading in readings:
        moves.append(decide(state, reading, cues or Cues()))
        state = moves[-1].state
    return moves


def keys(move):
    return [line.key for line in move.lines]


def asked(moves):
    return [move.state.asks for move in moves]


START = request("start")
readings = st.builds(
    Reading,
    text=st.sampled_from(["some words", "a message long enough to count as a whole story", "😭"]),
    flag=st.sampled_from([None] * 20 + ["self", "unsure", "other", "emergency", "violence"]),
    emotion=st.sampled_from(["negative", "neutral", "positive"]),
    intent=st.sampled_from(["share"] * 40 + ["start"] * 6 + list(INTENTS)),
    score=st.none() | st.integers(0, 3),
    yes_no=st.sampled_from(["yes", "yes", "no", "no", "unsure", "refuse", "other"]),
    symptoms=st.lists(st.sampled_from(phq8.ITEMS), max_size=2, unique=True).map(tuple),
    topic=st.none() | st.sampled_from(phq8.ITEMS),
) | st.just(Reading(""))


@settings(max_examples=300)
@given(st.lists(readings, min_size=15, max_size=60), st.booleans())
def test_what_holds_in_any_conversation(messages, concern):
    state = State()
    for reading in messages:
        move = decide(state, reading, Cues(concern=concern))
        after = move.state
        assert move.lines
        assert all(script.wording(line.key, 0, {**BLANKS, **line.values}) for line in move.lines)
        if reading.flag:
            assert after.answers == state.answers
            assert not any(line.generate for line in move.lines)
            assert after.asks not in script.SCORED_QUESTIONS or state.asks in safety.QUESTIONS
        if reading.flag == "emergency" and state.asks not in ("other_danger", "call", "safe"):
            assert keys(move)[0] == "emergency"
        if not (state.asks in ("erase", "restart") and reading.yes_no == "yes"):
            changed = {
                key for key in {*state.answers, *after.answers} if state.answers.get(key) != after.answers.get(key)
            }
            assert changed <= {state.asks}
            assert not changed or (
                reading.intent in ("share", "grief") and after.answers[state.asks].score == reading.score
            )
            assert after.risk.status == "disclosed" or not state.risk.confirmed
        if after.risk.imminent:
            assert after.asks not in (*script.SCORED_QUESTIONS, "consent")
            assert not any(line.generate for line in move.lines)
        assert after.offers <= 2
        state = after


@given(st.lists(st.sampled_from([*scored(0, 1, 2, 3), UNCLEAR, request("skip")]), min_size=27, max_size=27))
def test_every_item_is_reached_and_the_check_in_ends(messages):
    moves = play(START, *messages, NO, NO)
    assert set(phq8.ITEMS) <= set(asked(moves))
    assert any("summary" in keys(move) for move in moves)


def test_a_symptom_with_low_mood_gets_care_and_an_offer_and_is_asked_first():
    offer, first = play(Reading("can't sleep", emotion="negative", symptoms=("sleep",)), YES)
    assert keys(offer) == ["listen.negative", "offer"]
    assert first.state.asks == "sleep"


def test_items_follow_their_relevance():
    moves = play(START, *scored(0), cues=Cues({"moving": 0.9, "appetite": 0.5}))
    assert asked(moves) == ["moving", "appetite"]


def test_equation_2_brings_the_offer_forward():
    assert asked(play(LOW)) == [None]
    assert asked(play(LOW, cues=Cues(induced=True))) == ["consent"]


def test_the_scorer_can_prompt_an_offer_to_someone_who_masks():
    assert asked(play(UNCLEAR, UNCLEAR, cues=Cues(concern=True))) == [None, "consent"]


def test_good_news_gets_one_light_offer():
    assert asked(play(*[GLAD] * 20)) == [None] * 4 + ["consent"] + [None] * 15


def test_no_offer_follows_a_no():
    assert asked(play(LOW, LOW, NO, *[LOW] * 12)).count("consent") == 1


def test_grief_gets_listening_first():
    grief = Reading("she died", emotion="negative", intent="grief", symptoms=("sleep",))
    assert asked(play(grief, LOW, LOW, LOW)) == [None, None, None, "consent"]


def test_an_unclear_answer_is_narrowed_then_given_options_then_left():
    moves = play(START, UNCLEAR, UNCLEAR, UNCLEAR)
    assert [keys(move)[0] for move in moves[1:]] == ["narrow", "choose", "left"]
    assert asked(moves) == ["interest"] * 3 + ["mood"]


@pytest.mark.parametrize(
    ("scores", "question"),
    [((1, 1, 1, 1, 1, 1, 1, 2), None), ((1, 1, 1, 1, 1, 1, 2, 2), "risk"), ((0, 2, 0, 0, 0, 0, 0, 0), "risk")],
)
def test_the_direct_question_comes_at_ten_or_a_mood_of_two(scores, question):
    assert asked(play(START, *scored(*scores, 1)))[-2:] == ["difficulty", question]


@pytest.mark.parametrize("intent", ["stop", "just_talk"])
def test_leaving_early_does_not_dodge_the_direct_question(intent):
    assert asked(play(START, *scored(3, 3), request(intent)))[-1] == "risk"


def test_a_disclosure_is_followed_up_and_the_items_wait():
    moves = play(START, *scored(1), AT_RISK, YES, YES, YES, NO, YES, YES)
    assert asked(moves)[2:] == ["risk", "plan", "means", "timing", "company", "consent", "mood"]
    assert {"crisis", "not_monitored"} <= set(keys(moves[2]))
    assert "safety_plan" in keys(moves[-2])
    assert moves[-1].state.risk.status == "disclosed"


def test_imminent_risk_gets_the_emergency_number_and_no_offer():
    moves = play(AT_RISK, YES, NO, YES, NO, *[LOW] * 6)
    assert keys(moves[3]) == ["imminent", "ask.company"]
    assert "consent" not in asked(moves)


def test_a_false_alarm_returns_to_the_open_item():
    last = play(START, Reading("words", flag="unsure"), NO)[-1].state
    assert (last.asks, last.risk.status) == ("interest", "flagged_then_denied")


def test_a_no_that_states_risk_is_asked_again_and_then_counts_as_a_yes():
    mixed = Reading("no, but", flag="self", yes_no="no")
    assert asked(play(AT_RISK, mixed, mixed)) == ["risk", "risk", "plan"]


def test_an_emergency_allows_no_ordinary_chat_until_the_person_is_safe():
    moves = play(
        Reading("words", flag="emergency"), YES, GLAD, START, NO, AT_RISK, request("goodbye"), LOW, LOW, YES, LOW
    )
    assert [keys(move)[-1] for move in moves[2:7]] == ["hold", "ask.safe", "imminent", "imminent", "goodbye.at_risk"]
    assert [any(line.generate for line in move.lines) for move in moves] == [False] * 10 + [True]
    assert moves[-1].state.risk.status == "disclosed"


def test_intent_stated_late_in_the_protocol_is_heard():
    assert asked(play(AT_RISK, YES, NO, NO, AT_RISK))[-1] == "timing"
    assert "imminent" in keys(play(AT_RISK, YES, NO, AT_RISK)[-1])


def test_refusing_the_direct_question_still_gets_a_safety_plan():
    assert "safety_plan" in keys(play(AT_RISK, Reading("pass", yes_no="refuse"), NO)[-1])


def test_someone_elses_risk_does_not_displace_the_persons_own():
    friend = Reading("words", flag="other")
    assert asked(play(AT_RISK, friend, NO)) == ["risk", "other_danger", "risk"]
    assert keys(play(friend, Reading("words", flag="emergency"))[-1]) == ["other.danger"]


def test_a_request_beside_a_no_to_the_offer_is_answered():
    assert keys(play(LOW, LOW, request("help", yes_no="no"))[-1])[0] == "help"


def test_changing_an_answer_keeps_the_old_one_until_there_is_a_new_one():
    change = request("change", topic="interest")
    assert play(START, *scored(1), change, request("skip"))[-1].state.answers["interest"].score == 1
    last = play(START, *scored(1), change, *scored(3))[-1].state
    assert (last.answers["interest"].score, last.asks) == (3, "mood")


def test_erasing_needs_a_yes():
    kept = play(START, *scored(1), request("erase"), UNCLEAR)[-1]
    assert (kept.erase, kept.state.asks, len(kept.state.answers)) == (False, "mood", 1)
    erased = play(START, *scored(1), request("erase"), YES)[-1]
    assert erased.erase and not erased.state.answers


def test_a_child_is_not_given_the_adult_questionnaire():
    assert asked(play(request("child"), LOW, LOW, START, NO)) == [None, None, None, "adult", None]
