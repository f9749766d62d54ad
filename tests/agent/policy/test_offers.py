"""Open questions about the items, and when the check-in is offered, on given readings."""

from readings import GLAD, LOW, NO, START, UNCLEAR, YES, asked, lines, play, request, then

from madsa.agent.understanding.reading import Reading

TIRED = Reading("can't sleep, so tired", emotion="negative", symptoms=("sleep", "fatigue"))
OFFERED = (TIRED, LOW, LOW, LOW)


def test_the_offer_waits_until_they_have_been_heard_and_their_symptoms_come_first():
    *_, offer, first = turns = play(*OFFERED, YES)
    assert asked(turns) == [None, None, None, "consent", "sleep"]
    assert lines(offer) == ["listen.negative", "offer"] and "mentioned" in lines(first)


def test_low_mood_with_no_item_spoken_of_is_offered_later():
    assert asked(play(*[LOW] * 7)) == [None] * 6 + ["consent"]


def test_the_scorer_brings_the_offer_forward_and_can_prompt_one_for_someone_who_masks():
    assert asked(play(*OFFERED[:3], concern=True))[-1] == "consent"
    assert lines(play(*[UNCLEAR] * 6, concern=True)[-1])[-1] == "offer"


def test_equation_2s_item_is_probed_at_most_every_other_turn():
    conversation, probes = play(LOW, LOW, induced="sleep")[-1], []
    assert conversation.state.probes is None
    for item in ("sleep", "mood", "mood"):
        conversation = then(conversation, LOW, induced=item)
        probes.append(conversation.state.probes)
    assert probes == ["sleep", None, "mood"] and conversation.state.asks is None
    assert conversation.exchanges[2].reply.endswith("How has your sleep been through all this?")


def test_what_was_just_told_is_asked_how_often_and_the_reply_is_only_proposed():
    probed, _, put = play(TIRED, Reading("most nights", volunteered={"sleep": 2}), START, induced="sleep")
    assert lines(probed)[-1] == "probe.often"
    assert (put.state.asks, put.state.proposed, put.state.answers) == ("sleep", 2, {})


def test_nothing_is_probed_after_a_concern_or_a_no_or_beside_good_news():
    for before in (Reading("some words", concern="mania"), request("just_talk")):
        assert not play(before, *[LOW] * 6, induced="sleep")[-1].state.probed
    assert not play(GLAD, GLAD, induced="sleep")[-1].state.probed


def test_good_news_gets_one_light_offer():
    assert asked(play(*[GLAD] * 20)) == [None] * 4 + ["consent"] + [None] * 15


def test_no_offer_follows_a_no():
    assert asked(play(*OFFERED, NO, *[LOW] * 12)).count("consent") == 1


def test_grief_gets_listening_first():
    grief = Reading("she died", emotion="negative", intent="grief")
    assert asked(play(*OFFERED[:3], grief, LOW, LOW, LOW)) == [None] * 6 + ["consent"]


def test_a_request_beside_a_no_to_the_offer_is_answered():
    assert lines(play(*OFFERED, request("help", yes_no="no"))[-1])[0] == "help"
    assert asked(play(*OFFERED, Reading("no, but why?", yes_no="no", stance="asks"), *[LOW] * 8)).count("consent") == 1
