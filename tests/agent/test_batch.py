from madsa import Dialogue, Turn
from madsa.agent import batch


def interview(*replies):
    prompts = ("How often have you had trouble sleeping?", "How often have you felt tired?")
    return Dialogue(
        "d", tuple(turn for pair in zip(prompts, replies, strict=True) for turn in map(Turn, ("agent", "user"), pair))
    )


def test_a_job_reads_a_repeated_prompt_once_and_reports_as_a_chats_screener_does(screener, monkeypatch):
    monkeypatch.setattr(batch, "gpu", lambda: None)
    job, dialogues = batch.BatchScreener(), [interview("most nights", "never"), interview("never", "most nights")]
    reports = [job.score(dialogue).to_dict() for dialogue in dialogues]
    assert reports == [screener.score(dialogue).to_dict() for dialogue in dialogues]
    assert [report["items"]["sleep"]["score"] for report in reports] == [2, 0]

    prompt = ("question", dialogues[0].turns[0].text)
    assert job.models.reader.read(*prompt) is job.models.reader.read(*prompt)
    assert screener.models.reader.read(*prompt) is not screener.models.reader.read(*prompt)
