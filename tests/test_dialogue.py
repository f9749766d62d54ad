import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from madsa import Dialogue, InputError, Turn, phq8
from madsa.dialogue import read_dialogues

LINE = json.dumps({"id": "a1", "turns": [{"speaker": "user", "text": "Tired most days.", "answers": "fatigue"}]})
turns = st.builds(Turn, st.sampled_from(["user", "agent"]), st.text(), st.none() | st.sampled_from(phq8.ITEMS))
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["user", "sleep", ""]),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["id", "turns", "speaker", "text", "answers", "labels", "version"]), inner)
    ),
)


@given(st.text(), st.lists(turns, max_size=5))
def test_round_trip(name, rows):
    dialogue = Dialogue(name, tuple(rows))
    assert Dialogue.from_dict(json.loads(json.dumps(dialogue.to_dict()))) == dialogue


@given(json_values)
def test_any_json_is_a_dialogue_or_an_input_error(value):
    try:
        assert isinstance(Dialogue.from_dict(value), Dialogue)
    except InputError as error:
        assert "\n" not in str(error)


def test_unknown_fields_are_kept():
    data = {"version": 1, "id": "a", "turns": [{"speaker": "user", "text": "x", "start": 1.5}], "site": "north"}
    assert Dialogue.from_dict(data).to_dict() == data


@pytest.mark.parametrize(
    "content",
    [LINE, f"\ufeff{LINE}\r\n\r\n", f"\n  \n{LINE}", LINE.replace("user", "User ").replace("fatigue", "FATIGUE")],
)
def test_ordinary_variants_read_alike(tmp_path, content):
    path = tmp_path / "d.jsonl"
    path.write_bytes(content.encode())
    assert list(read_dialogues(path)) == [Dialogue("a1", (Turn("user", "Tired most days.", "fatigue"),))]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"id": "b", "turns": [{"speaker": "secret", "text": "secret"}]}', 'turn 1: "speaker"'),
        ('{"id": "b", "turns": [{"speaker": "user", "text": "secret", "answers": "secret"}]}', '"answers"'),
        ('{"id": "b", "secret', "not JSON Lines"),
        ("[" * 100_000, "not JSON Lines"),
        ('{"version": 2, "id": "b", "turns": []}', "newer"),
    ],
    ids=range(5),
)
def test_errors_name_the_line_and_never_the_words(tmp_path, bad, cause):
    path = tmp_path / "d.jsonl"
    path.write_text(f"{LINE}\n{bad}\n")
    with pytest.raises(InputError, match=f"d.jsonl, line 2: .*{cause}") as error:
        list(read_dialogues(path))
    assert "secret" not in str(error.value)
