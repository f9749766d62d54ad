"""The library, the exercises and the guides, on given readings."""

from collections import Counter

import pytest
from hypothesis import given, settings
from readings import ATTEMPT, LOW, MESSAGES, NO, START, WISH, YES, asked, lines, play, play_at_random, scored

from madsa.agent.clinic import Clinic
from madsa.agent.content.advice import ENTRIES, GUIDES, STARTERS, TITLES
from madsa.agent.session.events import Chose, Guided
from madsa.agent.session.tracker import report_of
from madsa.agent.understanding.reading import Reading
from madsa.assessment.summary import summarise

WORK = Reading("my job has been getting on top of me", emotion="negative", trouble="work_stress")
ABUSE = Reading("he keeps my card", concern="abuse")


def asking(entry=None, **fields):
    return Reading("a question", stance="asks", entry=entry, **fields)


def reply(conversation):
    return conversation.exchanges[-1].reply


def test_every_entry_has_its_own_title_a_source_and_words_that_can_be_filled_in():
    values = Clinic().help_phrases("GB")
    assert len(TITLES) == len(ENTRIES)
    for entry in ENTRIES.values():
        assert entry.source == "unconfirmed" or entry.source.startswith("http")
        assert "{" not in " ".join([entry.answer, *entry.countries.values()]).format_map(values)
        assert bool(entry.chosen) == entry.exercise
        assert not entry.exercise or entry.breathing == ("breath" in entry.answer.lower())


@pytest.mark.parametrize("key", GUIDES)
def test_every_branch_of_a_guide_leads_to_a_step_in_the_summary(key):
    for label, branch in GUIDES[key].branches.items():
        told = Reading("a trouble", trouble=key)
        *_, explored, advised, done = play(told, told, told, label, LOW, "Yes, I'll try it")
        assert branch.explore in reply(explored) and branch.insight.partition("{")[0] in reply(advised)
        assert branch.chosen in summarise(report_of(done.state)).steps


def test_a_question_at_an_item_is_answered_and_the_item_comes_again():
    _, after = play(START, asking("cbt"))
    assert ENTRIES["cbt"].answer in reply(after) and (after.state.asks, after.state.retries) == ("interest", 0)


def test_an_answer_and_a_question_in_one_message_are_both_taken():
    for question in (asking("cbt", score=2), Reading("most days, who sees this", intent="privacy", score=2)):
        _, after = play(START, question)
        assert after.state.check_in.scores == {"interest": 2} and lines(after)[1:] in (
            ["entry", "ask.mood"],
            ["privacy", "ask.mood"],
        )


def test_an_unsure_match_gives_buttons_for_one_message():
    offered, answered = play(asking(near_entries=("cbt", "therapy_cost")), ENTRIES["therapy_cost"].title, country="GB")
    assert offered.state.options == (ENTRIES["cbt"].title, ENTRIES["therapy_cost"].title)
    assert ENTRIES["therapy_cost"].countries["GB"] in reply(answered) and answered.state.options == ()


def test_with_no_match_it_says_that_it_cannot_answer():
    assert lines(play(asking())[0]) == ["listen.asks"]


def test_asking_whether_abuse_is_normal_gets_no_general_reassurance():
    assert lines(play(ABUSE, asking("is_this_normal", concern="abuse"))[-1]) == ["abuse"]
    assert lines(play(ABUSE, asking("is_this_normal"))[-1]) == ["listen.abuse"]


def test_in_an_emergency_only_a_question_about_getting_help_is_answered():
    _, about_help, other = play(ATTEMPT, asking("ambulance"), asking("cbt"))
    assert lines(about_help)[:2] == ["entry", "remind.attempt"] and "entry" not in lines(other)
    assert other.state.risk.in_danger


def test_breathlessness_never_gets_a_breathing_exercise():
    after = play(Reading("my chest is tight", breathless=True), LOW, ENTRIES["slow_breathing"].title)[-1]
    assert after.state.steps == (ENTRIES["grounding"].chosen,) and "999" in reply(after)


def test_a_guide_waits_for_the_third_message_and_can_be_put_right():
    *talk, after = play(WORK, WORK, WORK, "Something else")
    assert asked(talk) == [None, None, "guide.confirm"] and lines(after) == ["guide.mistaken"]


def test_asking_what_to_do_takes_up_an_earlier_trouble_or_a_guide_that_was_left():
    advice = asking(intent="advice", near_entries=STARTERS)
    assert asked(play(WORK, LOW, advice))[-1] == "guide.confirm"
    *_, offered, again = play(WORK, WORK, WORK, LOW, advice, advice)
    assert offered.state.asks == "guide.step" and "guidance.step" not in lines(again)


def test_a_step_that_is_refused_is_not_in_the_summary():
    assert play(WORK, WORK, WORK, YES, LOW, NO)[-1].state.steps == ()


def test_a_disclosure_or_the_check_in_ends_a_guide():
    assert asked(play(WORK, WORK, WORK, WISH))[-1] == "risk"
    assert asked(play(WORK, WORK, WORK, "Start the check-in", *scored(1)))[-2:] == ["interest", "mood"]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(MESSAGES)
def test_no_guide_or_exercise_while_risk_or_a_concern_is_open(messages):
    for before, after in play_at_random(messages):
        kinds = Counter(type(event) for exchange in after.exchanges[-1:] for event in exchange.events)
        is_new = after is not before and (kinds[Guided] or kinds[Chose])
        assert not (is_new and after.state.needs_care)
