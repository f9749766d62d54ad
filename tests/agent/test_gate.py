import pytest

from madsa.agent.reply.fidelity import distortion
from madsa.graph.peus import Peu, find_peus

GOOD = "I'm sorry that you lost your job. How have you been coping?"


def objection(screener, message, reply, said=()):
    peus = find_peus(screener.models.reader.read("chat", message))
    return screener.models.listener.gate.objection(reply, message, said, peus)


def test_a_faithful_reply_passes(screener):
    assert objection(screener, "I lost my job", GOOD) is None


@pytest.mark.parametrize(
    ("message", "reply", "cause"),
    [
        ("I lost my job", "I lost my job too. How have you been coping?", "boundary"),
        ("I lost my job", "I'm glad that you lost your job. How does that feel?", "praise"),
        ("I lost my job", "I'm sorry that your wife lost her job. How have you been coping?", "invented"),
        ("I lost my job", "It sounds like you have depression. How have you been coping?", "invented"),
        ("I lost my job", "I'm sorry that you lost your job", "form"),
        ("I'm a useless father", "It sounds like you're a useless father. What has been going on?", "belief"),
        ("I drink every night, it helps", "I'm glad that you drink every night. How does that feel?", "praise"),
        (
            "she was my best friend",
            "You feel like she was your best friend, and that sounds hard. What has helped?",
            "belief",
        ),
        ("I can't sleep", "It sounds hard that you can sleep. How long has it been like this?", "invented"),
    ],
)
def test_a_faulty_reply_is_stopped(screener, message, reply, cause):
    assert objection(screener, message, reply) == cause


def test_a_passing_detail_is_not_given_back_as_the_trouble(screener):
    message = "My friend came up in October. I have felt so lonely since she went."
    reply, lonely = "It sounds hard that your friend came up in October. What has helped?", "felt so lonely"
    peus = [Peu("rumination", lonely)]
    assert screener.models.listener.gate.objection(reply, message, (), peus) == "aside"


def test_a_reply_is_not_repeated(screener):
    assert objection(screener, "I lost my job", GOOD, [GOOD]) == "repeat"


@pytest.mark.parametrize(
    ("message", "clause", "change"),
    [
        ("i havent slept becuase of the nieghbours", "you haven't slept because of the neighbours", None),
        ("No, I quit on Monday", "you quit on Monday", None),
        ("I rang my sister. She hung up on me", "your sister hung up on you", None),
        ("I failed twice now and I'm so discouraged", "you're so discouraged that you failed twice", None),
        ("I sleep well", "you don't sleep well", "invented"),
        ("my son hit the dog", "the dog hit your son", "invented"),
        ("I don't think my wife is leaving", "your wife is leaving", "qualifier"),
        ("I can hardly walk to work", "you can walk to work", "qualifier"),
        ("if my boss fires me I'm sunk", "your boss fires you", "qualifier"),
        ("he says I drink too much", "you drink too much", "qualifier"),
        ("my aunt thinks it is time to sell", "you think it is time to sell", "subject"),
        ("should i leave my job", "you leave your job", "question"),
        ("I bet you get tired of this", "you get tired of this", "speaker"),
        ("I crashed the car and I have court tomorrow", "you crashed the car tomorrow", "splice"),
    ],
)
def test_a_reflection_keeps_the_sense_of_the_message(screener, message, clause, change):
    frame = screener.models.listener.speaker.vocabulary
    assert distortion(f"It sounds hard that {clause}.", message, frame) == change
