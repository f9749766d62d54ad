"""Who may start a job in the research tabs, and what its files may be called."""

import pytest
from starlette.requests import Request

from madsa.errors import InputError
from madsa.ui.gradio.research.files import write
from madsa.ui.gradio.research.loopback import is_local
from madsa.ui.gradio.research.settings import Upload, checked


@pytest.mark.parametrize(
    ("client", "headers", "allowed"),
    [
        ("127.0.0.1", {"origin": "http://127.0.0.1:7860"}, True),
        ("::1", {"host": "localhost:7860"}, True),
        ("192.0.2.7", {}, False),
        ("unknown", {}, False),
        ("127.0.0.1", {"host": "share.example"}, False),
        ("127.0.0.1", {"origin": "https://proxy.example"}, False),
        ("127.0.0.1", {"x-forwarded-host": "proxy.example"}, False),
        ("127.0.0.1", {"forwarded": "for=192.0.2.7"}, False),
    ],
)
def test_only_a_direct_request_from_loopback_is_local(client, headers, allowed):
    raw = [(name.encode(), value.encode()) for name, value in ({"host": "127.0.0.1:7860"} | headers).items()]
    assert is_local(Request({"type": "http", "scheme": "http", "client": (client, 1), "headers": raw})) is allowed


@pytest.mark.parametrize("name", ["", "..", "../a.csv", "/a.csv", "a\\b.csv", "a\0.csv"])
def test_a_file_name_cannot_be_a_path(name):
    with pytest.raises(InputError, match="^name: "):
        checked(Upload, {"name": name, "size": 0, "base64": ""})


def test_files_with_one_name_are_kept_apart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paths = [write("scores.csv", content, role) for content, role in ((b"1", "labels"), (b"2", "versus"), (b"1", "x"))]
    assert list(map(str, paths)) == ["scores.csv", "versus/scores.csv", "scores.csv"]
    assert [path.read_bytes() for path in paths] == [b"1", b"2", b"1"]
