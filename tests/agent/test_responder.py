"""Which written response is chosen, on the shipped models."""

from madsa.agent.content.responses import RESPONSES


def responses(screener, *messages):
    chat = screener.chat()
    for message in messages:
        chat.send(message)
    return [each.reading.response for each in chat.conversation.exchanges]


def test_none_is_said_twice(screener):
    first, *later = responses(screener, *["I can't pay the bills this month"] * 3)
    assert first == "bills" and first not in later


def test_the_cause_is_not_asked_for_once_it_is_told(screener):
    assert responses(screener, "I feel so low")[0] == "low"
    last = responses(screener, "I lost my job", "and my wife has left me", "I feel so low")[-1]
    assert last is None or RESPONSES[last].seeks != "cause"


def test_nothing_light_is_said_after_a_disclosure(screener):
    calm = "things have been much better this week"
    assert responses(screener, calm) == ["improving"]
    assert responses(screener, "I want to die", "Yes", "No", "No", "Yes", calm)[-1] != "improving"


def test_words_of_harm_get_none(screener):
    assert responses(screener, "we argue a lot and then he hits me") == [None]
