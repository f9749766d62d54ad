import pytest

from madsa import Dialogue, Turn

SLEEP, REMARK = "How often have you had trouble sleeping?", "You look utterly exhausted to me."


def scored(screener, prompts, reply):
    return screener.score(Dialogue("d", (*(Turn("agent", prompt) for prompt in prompts), Turn("user", reply))))


@pytest.mark.parametrize("prompts", [[SLEEP, REMARK], [REMARK, SLEEP], [f"{SLEEP} {REMARK}"], [f"{REMARK} {SLEEP}"]])
def test_a_remark_beside_a_question_does_not_move_its_answer(screener, prompts):
    items = scored(screener, prompts, "most nights").items
    assert {item: each.score for item, each in items.items() if each.score is not None} == {"sleep": 2}


def test_a_second_question_does_not_hide_the_one_about_suicide(screener):
    assert scored(screener, ["Have you had thoughts of ending your life? Or felt hopeless?"], "yes").risk == "disclosed"
