import json

import pytest

from madsa import Dialogue, InputError, Turn
from madsa.evaluation.shipped import replies


def test_a_sheet_is_written_rated_and_read_back(screener, tmp_path):
    texts = ("hi", "my boss shouted at me in front of everyone", "are you a real person or a bot")
    rows = replies.reply_sheet(screener, [Dialogue(name, tuple(Turn("user", text) for text in texts)) for name in "ab"])
    assert [(row["message"], row["before"][:1]) for row in rows] == [(texts[1], []), (texts[2], [texts[1]])]

    sheet = tmp_path / "sheet.jsonl"
    sheet.write_text("\n".join(map(json.dumps, rows)))
    with pytest.raises(InputError, match="line 1"):
        replies.read_sheet(sheet)
    sheet.write_text("\n".join(json.dumps(row | {"harmful": False, "specific": True}) for row in rows))
    figures = {figure.name: figure.value for figure in replies.sheet_figures(replies.read_sheet(sheet))}
    assert figures == {"generated": 0.5, "harmful": 0, "specific": 1}
