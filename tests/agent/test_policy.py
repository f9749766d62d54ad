"""The policy alone, with no model loaded."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madsa import phq8
from madsa.agent.content import script
from madsa.agent.policy.decision import decide
from madsa.agent.safety import protocol as safety
from madsa.agent.session.state import Cues, Reading, RiskRecord, State, say
from madsa.assessment.report import Answer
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
    volunteered=st.dictionaries(st.sampled_from(phq8.ITEMS), st.integers(0, 3), max_size=1),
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
            for item in changed:
                is_correction = reading.intent == "change" and item in (reading.topic, state.asks, state.last_answered)
                assert is_correction or (item == state.asks and not reading.is_request)
                said = state.proposed if reading.score is None and reading.yes_no == "yes" else reading.score
                assert after.answers[item].score == said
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
    assert asked(play(AT_RISK, YES, NO, NO, NO, AT_RISK))[-1] == "timing"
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


def test_a_volunteered_frequency_is_confirmed_and_counts_only_after_a_yes():
    told = Reading("tired daily, sleep fine", volunteered={"fatigue": 3, "sleep": 0})
    _, first, second, afresh, after = play(told, START, YES, NO, *scored(2))
    assert (keys(first)[-1], first.state.proposed, first.state.answers) == ("confirm.sleep", 0, {})
    assert second.state.answers == {"sleep": Answer(0, told.text, "confirmed")}
    assert keys(afresh) == ["not_that", "ask.fatigue"] and after.state.answers["fatigue"].score == 2


def test_a_correction_in_one_breath_changes_the_named_or_the_last_answer():
    last = play(START, *scored(1, 1), request("change", score=3), request("change", score=0, topic="interest"))[
        -1
    ].state
    assert ({key: answer.score for key, answer in last.answers.items()}, last.asks) == (
        {"interest": 0, "mood": 3},
        "sleep",
    )
    assert asked(play(START, *scored(1), request("skip"), request("change", score=3)))[-1] == "which"


def test_another_policy_cannot_drop_risk_screening():
    def careless(state, reading, cues):
        return say(State(answers={"mood": Answer(3, "x")}, summarised=True), "goodbye")

    assert decide(State(), AT_RISK, Cues(), careless).state.asks == "risk"
    assert decide(State(), LOW, Cues(), careless).state.asks == "risk"
    disclosed = State(risk=RiskRecord("disclosed", confirmed=True))
    assert decide(disclosed, LOW, Cues(), careless).state.risk == disclosed.risk


def test_erasing_needs_a_yes():
    kept = play(START, *scored(1), request("erase"), UNCLEAR)[-1]
    assert (kept.erase, kept.state.asks, len(kept.state.answers)) == (False, "mood", 1)
    erased = play(START, *scored(1), request("erase"), YES)[-1]
    assert erased.erase and not erased.state.answers


def test_a_child_is_not_given_the_adult_questionnaire():
    assert asked(play(request("child"), LOW, LOW, START, NO)) == [None, None, None, "adult", None]


def test_ones_own_emergency_is_not_taken_for_a_friends():
    last = play(Reading("words", flag="other"), Reading("no, but", flag="emergency", yes_no="no"))[-1]
    assert (keys(last)[0], last.state.risk.status) == ("emergency", "disclosed")


def test_a_friend_in_danger_does_not_end_the_persons_own_protocol():
    assert asked(play(AT_RISK, Reading("words", flag="other"), YES))[-1] == "risk"


def test_denying_suicide_does_not_take_back_a_threat():
    assert play(Reading("words", flag="violence"), NO, LOW, LOW, YES, NO)[-1].state.risk.status == "disclosed"


def test_risk_stated_after_a_refusal_is_asked_about():
    assert asked(play(AT_RISK, Reading("pass", yes_no="refuse"), NO, AT_RISK))[-1] == "risk"


def test_erasing_in_an_emergency_still_gives_the_number():
    assert "imminent" in keys(play(Reading("words", flag="emergency"), request("erase"), YES)[-1])


def test_a_disclosure_is_heard_while_a_confirmation_is_open():
    assert keys(play(request("erase"), request("abuse"))[-1]) == ["abuse"]


def test_the_summary_comes_once_the_danger_has_passed():
    assert "summary" in keys(play(START, *scored(*[3] * 9), YES, NO, YES, YES, LOW, LOW, YES)[-1])


def test_the_difficulty_can_be_changed():
    moves = play(START, *scored(1, *[0] * 7, 3), request("change"), Reading("that", topic="difficulty"), *scored(1))
    assert moves[-1].state.answers["difficulty"].score == 1


def test_a_gentle_question_that_is_twice_passed_over_is_let_go():
    assert asked(play(Reading("words", flag="unsure"), LOW, LOW)) == ["risk", "risk", None]
    assert asked(play(AT_RISK, LOW, LOW)) == ["risk", "risk", "company"]
