import pytest

from madsa import Turn
from madsa.graph.peus import find_peus

GOOD = "I'm sorry that you lost your job. How have you been coping?"


def objection(screener, message, reply, said=()):
    peus = find_peus(screener.models.reader.read("chat", message))
    return screener.models.gate.objection(reply, [Turn("user", message)], said, peus)


def test_a_faithful_reply_passes(screener):
    assert objection(screener, "I lost my job", GOOD) is None


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("I lost my job", "I lost my job too. How have you been coping?"),
        ("I lost my job", "I'm glad that you lost your job. How does that feel?"),
        ("I lost my job", "I'm sorry that your wife lost her job. How have you been coping?"),
        ("I lost my job", "It sounds like you have depression. How have you been coping?"),
        ("I lost my job", "I'm sorry that you lost your job"),
        ("I'm a useless father", "It sounds like you're a useless father. What has been going on?"),
        ("I drink every night, it helps", "I'm glad that you drink every night. How does that feel?"),
        ("she was my best friend", "You feel like she was your best friend, and that sounds hard. What has helped?"),
        ("I can't sleep", "It sounds hard that you can sleep. How long has it been like this?"),
    ],
)
def test_a_faulty_reply_is_stopped(screener, message, reply):
    assert objection(screener, message, reply)


def test_a_reply_is_not_repeated(screener):
    assert objection(screener, "I lost my job", GOOD, [GOOD]) == "repeat"
