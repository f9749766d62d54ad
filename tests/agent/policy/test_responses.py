"""Written responses: their text, and where they stand in the policy, on given readings."""

from dataclasses import replace

from readings import LOW, WISH, asked, lines, play

from madsa.agent.content.responses import RESPONSES
from madsa.agent.understanding.reading import Reading
from madsa.backbone.text import split_sentences


def fitting(key, **fields):
    return replace(LOW, gist=key, response=key, **fields)


def test_each_has_one_question_at_most_and_stands_without_it():
    for key, response in RESPONSES.items():
        assert "?" not in response.say and len(split_sentences(response.words)) == 2, key
        assert response.ask.endswith("?") or (response.urgent and not response.ask), key
        assert {response.tells, response.seeks} <= {"", "cause", "duration", "support"}, key


def test_it_is_said_whole_and_remembered():
    (after,) = play(fitting("bills"))
    assert after.exchanges[0].reply == RESPONSES["bills"].words and after.state.responses == {"bills"}


def test_before_a_probe_it_leaves_out_its_own_question():
    reply = play(LOW, LOW, fitting("bills"), induced="sleep")[-1].exchanges[-1].reply
    assert reply == f"{RESPONSES['bills'].say}\n\nHow has your sleep been through all this?"


def test_a_complaint_is_met_before_the_offer_that_was_due():
    turns = play(*[LOW] * 6, fitting("parroting", intent="insult"), LOW)
    assert lines(turns[6]) == ["listen.response"] and asked(turns)[6:] == [None, "consent"]


def test_an_entry_or_the_protocol_outranks_it():
    assert lines(play(fitting("why_me", entry="cbt", stance="asks"))[0])[0] == "entry"
    assert "listen.response" not in lines(play(WISH, fitting("parroting"))[-1])


def test_the_offer_sums_up_each_theme_once():
    told = [fitting(key) for key in ("bills", "asking_for_money", "carer")]
    reply = play(*told, *[Reading("still bad", emotion="negative", response="stuck")] * 4)[-1].exchanges[-1].reply
    assert "there's money and being a carer." in reply and "check-in" in reply


def test_with_nothing_to_say_it_sums_up_and_not_twice_running():
    turns = play(fitting("bills"), fitting("carer"), LOW, LOW, LOW)
    assert lines(turns[3]) == ["listen.negative", "sum_up", "sum_up.ask"] and lines(turns[4]) == ["listen.negative"]


def test_a_question_that_a_response_meets_keeps_its_nearest_entries_as_buttons():
    (after,) = play(fitting("why_me", stance="asks", near_entries=("depression_causes",)))
    assert lines(after) == ["listen.response"] and after.state.suggested == ("depression_causes",)
