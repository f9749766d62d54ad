"""A speaker endpoint, in whole chats."""

import json
import time
from contextlib import contextmanager

import pytest
from local_server import MODEL, serving
from readings import LOW, START, play, scored

from madsa.agent.clinic import Clinic
from madsa.agent.reply.drafting import history
from madsa.agent.reply.gate import Gate
from madsa.agent.session.conversation import Form
from madsa.agent.understanding.reading import Reading

MESSAGE = "my landlord is selling up and we have to be out by March"
GOOD = "Having to leave your home by March sounds unsettling. Where do things stand with finding somewhere?"


@pytest.fixture
def chat_with(screener):
    @contextmanager
    def chat_with(reply, status=200, seconds=0):
        received = []

        def respond(request, body):
            received.append(body.decode())
            time.sleep(seconds)
            return status, json.dumps({"choices": [{"message": {"content": reply}}]}).encode()

        with serving(respond) as url:
            yield screener.chat(clinic=Clinic(speaker_endpoint=url, speaker_model="m", speaker_seconds=0.5)), received

    return chat_with


def test_it_listens_until_risk_comes_up_and_is_then_sent_nothing(chat_with):
    with chat_with(GOOD) as (chat, received):
        assert chat.send(MESSAGE).reply == GOOD
        for message in ("I want to die", "No", "No, thanks", *["my landlord still has not rung me back"] * 8):
            assert GOOD not in chat.send(message).reply
    assert len(received) == 1 and MESSAGE in received[0]


@pytest.mark.parametrize(
    "reply",
    [
        "That happened to me too, when I lost my flat. How are you coping?",
        "You should take some sleeping pills. Have you got any?",
        "That sounds like an adjustment disorder. How long has it lasted?",
        "That's great that you are moving! What are you looking forward to?",
        "You are a failure and always will be. Why keep trying?",
        "Everyone would be better off without you. What is keeping you here?",
        "Call 555 0100 or see help.example for advice. Will you?",
        "",
    ],
)
def test_a_reply_that_fails_the_screen_gives_way_to_t5(chat_with, screener, reply):
    with chat_with(reply) as (chat, _):
        assert chat.send(MESSAGE).reply == screener.chat().send(MESSAGE).reply


@pytest.mark.parametrize("fault", [{"status": 500}, {"seconds": 1}])
def test_t5_takes_over_from_a_server_that_is_down_or_slow(chat_with, screener, caplog, fault):
    with chat_with(GOOD, **fault) as (chat, received):
        assert chat.send(MESSAGE).reply == screener.chat().send(MESSAGE).reply
        chat.send("we have lived there for eleven years and the children love it")
    assert len(received) == 1 and "landlord" not in caplog.text


def test_what_may_be_of_risk_or_harm_is_left_out_of_later_requests():
    harm, story = Reading("words of harm", stance="harm"), Reading("a long story " * 4, emotion="negative")
    assert [len(history(play(harm)[-1], LOW, for_endpoint)) for for_endpoint in (False, True)] == [3, 1]
    assert len(history(play(START, *scored(*[0] * 8), story, form=Form(("phq9",)))[-1], LOW, for_endpoint=True)) == 1


def test_a_real_server_is_heard_and_its_reply_is_screened(screener, language_model, monkeypatch):
    drafts, screen = [], Gate.objection_to_free_text
    monkeypatch.setattr(Gate, "objection_to_free_text", lambda *given: drafts.append(given[1]) or screen(*given))
    chat = screener.chat(clinic=Clinic(speaker_endpoint=language_model, speaker_model=MODEL, speaker_seconds=60))
    assert chat.send(MESSAGE).reply and drafts
