"""The recipes of docs/serving.md: HTTPS for a phone, and two replicas behind nginx."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
import trustme
from playwright.sync_api import expect
from servers import MARKER, Command, answered, holds_marker, press, send

from madsa.agent.session.saved import from_json
from madsa.cli.main import main
from madsa.settings import read_yaml
from madsa.ui.config import ServerConfig

EXAMPLES = Path(__file__).parents[2] / "examples"
TOKEN = "an-access-code-for-tests"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


@pytest.fixture
def trusted(tmp_path):
    """Writes a certificate and its key, and gives a context that trusts them."""
    authority, context = trustme.CA(), ssl.create_default_context()
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    issued.private_key_pem.write_to_path(tmp_path / "key.pem")
    authority.configure_trust(context)
    return context


@contextmanager
def nginx(folder, ports):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = (EXAMPLES / "nginx.conf").read_text().replace("/etc/madsa", str(folder))
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "7861": ports[0],
        "7862": ports[1],
        "stderr crit": "errors warn",
    }
    for example, own in changes.items():
        site = site.replace(example, str(own))
    # nginx warns in its log whenever it puts a body on disk.
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"daemon off; pid pid; error_log errors warn; events{{}} http {{{paths}{site}}}")
    with subprocess.Popen([NGINX, "-p", folder, "-e", "errors", "-c", "nginx.conf"]) as process:
        while not (folder / "pid").exists():
            assert process.poll() is None, (folder / "errors").read_text()
            time.sleep(0.05)
        try:
            yield f"https://127.0.0.1:{port}"
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("arguments", "token", "words"),
    [
        (["--host", "0.0.0.0"], TOKEN, "needs HTTPS"),
        (["--host", "0.0.0.0", "--public"], "", "needs HTTPS"),
        (["--host", "0.0.0.0", "--certificate", "cert.pem"], "", "MADSA_TOKEN"),
        (["--tls-proxy", "127.0.0.1"], "", "MADSA_TOKEN"),
        (["--tls-proxy", "nginx", "--public"], "", "IP address"),
        (["--country", "Atlantis"], "", "one of US"),
        ([], "short", "at least 12"),
    ],
)
def test_an_unsafe_start_is_refused(arguments, token, words, monkeypatch, capsys):
    monkeypatch.setenv("MADSA_TOKEN", token)
    assert main(["chat", "--port", "0", *arguments]) == 2
    error = capsys.readouterr().err
    assert words in error and error.count("\n") == 1


def test_a_config_keeps_numbers_and_country_codes_as_written(tmp_path):
    lines = "{name: Norway, crisis: call 0116, call: 0116, emergency: 000}"
    (tmp_path / "a.yaml").write_text(f"country: NO\nscript_only: yes\nhelp_lines: {{NO: {lines}}}")
    config = read_yaml(tmp_path / "a.yaml", ServerConfig, as_written=True)
    assert config.script_only and "000 in Norway" in config.help_phrases(None)["emergency"]
    assert read_yaml(EXAMPLES / "clinic.yaml", ServerConfig, as_written=True).countries["GB"].call == "116 123"


def test_a_phone_joins_over_https_with_the_code_in_a_link_or_typed(visit, trusted, tmp_path):
    arguments = ("--host", "0.0.0.0", "--certificate", "cert.pem", "--key", "key.pem")
    with Command(tmp_path, *arguments, MADSA_TOKEN=TOKEN) as server:
        url, phone = f"https://127.0.0.1:{server.port}", {"ignore_https_errors": True, "is_mobile": True}
        assert httpx.post(f"{url}/api/chat", json={"message": "hi"}, verify=trusted).status_code == 401
        linked = visit(f"{url}/#token={TOKEN}", **phone)
        expect(linked.locator("#welcome")).to_contain_text("server")
        assert "eight questions" in send(linked, "Start the check-in") and TOKEN not in linked.url
        typed = visit(url, **phone)
        press(typed, "Go straight to the questions")
        expect(typed.locator("#trouble")).to_contain_text("116 123")
        typed.get_by_label("Access code").fill(TOKEN)
        press(typed, "Continue")
        assert "eight questions" in answered(typed)


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_any_replica_takes_any_turn_and_erasing_reaches_both(screener, visit, trusted, tmp_path):
    chat, known = screener.chat(), {"Authorization": f"Bearer {TOKEN}"}
    with (
        Command(tmp_path, "--tls-proxy", "127.0.0.1", "--gradio", MADSA_TOKEN=TOKEN) as first,
        Command(tmp_path, "--tls-proxy", "127.0.0.1", "--gradio", MADSA_TOKEN=TOKEN) as second,
        nginx(tmp_path, [first.port, second.port]) as url,
        httpx.Client(base_url=url, headers=known, verify=trusted, timeout=60) as client,
    ):

        def take_turns(*messages):
            for message in messages:
                turn = client.post("/api/chat", json={"message": message, "conversation": chat.to_json()}).json()
                chat.send(message)
                assert from_json(turn["conversation"]).state == chat.state

        def erase_at_each(headers=known | {"X-Forwarded-Proto": "https"}):
            body = {"conversation": chat.to_json()}
            return [httpx.post(f"{each.url}/api/erase", json=body, headers=headers).json() for each in (first, second)]

        take_turns("Start the check-in", f"most days, at the {MARKER} cafe", "Several days", "Not at all")
        assert erase_at_each() == [{"held": True}] * 2
        assert all("https address" in each["error"] for each in erase_at_each(known))
        take_turns("Several days", "Not at all")
        client.post("/api/erase", json={"conversation": chat.to_json()})
        assert client.post("/api/chat", json={"message": MARKER * 500_000}).json()["recorded"] is False
        assert erase_at_each() == [{"held": False}] * 2

        second.kill()
        page = visit(f"{url}/gradio#token={TOKEN}", ignore_https_errors=True)
        assert "eight questions" in send(page, "Start the check-in")
        take_turns("Several days", "Not at all")
        too_large = client.post("/api/chat", content=b" " * 9_000_000)
        assert too_large.status_code == 413 and "findahelpline.com" in too_large.json()["help"]
    assert not holds_marker(tmp_path) and "temporary file" not in (tmp_path / "errors").read_text()
