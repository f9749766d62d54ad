"""The Generate and Evaluate tabs in Chromium, against `madsa chat` itself, and beside the commands."""

import json
import re
import stat
import time
import zipfile

import datasets
import psutil
import pytest
from corpus_samples import daic_transcript, empathetic_csv, write
from playwright.sync_api import expect
from servers import MARKER, Command, holds_marker

import madsa
from madsa.cli.main import main
from madsa.ui.gradio.research.settings import MAX_DIALOGUES, MAX_UPLOAD_BYTES

JOB_MS = 300_000
MARKUP = f'<img src="{MARKER}.png"> ![x]({MARKER}.png) ${{7*191}} {{{{value}}}} @children </div></iframe>'
QUESTION = "Over the last 2 weeks, how often have you been feeling down, depressed or hopeless?"
REPLIES = {
    "refs.txt": "that sounds very hard for you\nhow did you sleep\n",
    "mine.txt": "that sounds very hard\nhow so\n",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Command(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def open_tab(server, visit):
    """Afterwards, the server must have kept no file and no process, and logged nothing."""

    def open_tab(title, url=f"{server.url}/gradio/"):
        page = visit(url, viewport={"width": 1440, "height": 900})
        page.get_by_role("tab", name=title).click()
        return page.locator(f"#{title.lower()}")

    yield open_tab
    assert not job_folders(server) and not job_processes(server) and not holds_marker(server.folder)
    assert (server.folder / "log").read_text() == ""


@pytest.fixture
def command(screener, tmp_path, monkeypatch, capsys):
    """What a command prints, run among the files that the tab was given."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(madsa, "load", lambda folder: screener)

    def command(line):
        main(line.split())
        return capsys.readouterr()

    return command


def job_folders(server):
    return list(server.folder.glob("madsa-job-*"))


def job_processes(server):
    def arguments(process):
        return " ".join(process.info["cmdline"] or ())

    return [each for each in psutil.process_iter(["cmdline"]) if f"{server.folder}/madsa-job-" in arguments(each)]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def choose(tab, kind, folder, **files):
    tab.get_by_role("radio", name=kind).check()
    for role, names in files.items():
        tab.locator(f"input[id$=-{role}]").set_input_files([folder / name for name in names.split()])


def start(tab):
    tab.locator("button.start").click()
    expect(tab.get_by_role("button", name="Cancel")).to_be_visible()


def run(tab):
    start(tab)
    expect(tab.locator(".ended")).to_be_visible(timeout=JOB_MS)


def refused(tab, message):
    tab.locator("button.start").click()
    expect(tab.get_by_role("alert")).to_contain_text(message)


def download(tab, label):
    with tab.page.expect_download() as saved:
        tab.get_by_role("link", name=f"Download {label}").click()
    return saved.value.path()


def test_a_generated_dataset_and_its_evaluation_are_the_commands(open_tab, command, tmp_path):
    tab = open_tab("Generate")
    tab.get_by_label("Dialogues", exact=True).fill("6")
    tab.get_by_label("Seed").fill("3")
    run(tab)
    (tmp_path / "made.zip").write_bytes(download(tab, "the dataset").read_bytes())
    zipfile.ZipFile(tmp_path / "made.zip").extractall(tmp_path)
    command("synth personas -n 6 --seed 3 --workers 1 --out typed")
    made, typed = (
        {split: rows.to_list() for split, rows in datasets.load_dataset(name, cache_dir="cache").items()}
        for name in ("./personas-6-seed-3", "./typed")
    )
    assert made == typed and len(made) > 1
    assert all(row["split"] == split for split, rows in made.items() for row in rows)
    first = next(row for rows in made.values() for row in rows if row["id"] == "personas-3-0")
    expect(tab.get_by_role("region", name="Preview")).to_contain_text(first["turns"][1]["text"])
    tab.get_by_role("radio", name="Data card").check()
    expect(tab.frame_locator("iframe").get_by_text("6 synthetic dialogues")).to_be_visible()

    tab = open_tab("Evaluate")
    choose(tab, "Transcripts", tmp_path, transcripts="made.zip", labels="made.zip")
    run(tab)
    (tmp_path / "madsa.jsonl").write_text(command("score made.zip --json --workers 1").out)
    figures = json.loads(command("eval scores --gold made.zip --pred madsa.jsonl --json --html typed.html").out)
    assert download(tab, "the reports").read_text() == (tmp_path / "madsa.jsonl").read_text()
    assert json.loads(download(tab, "the figures").read_text()) == figures
    assert download(tab, "the evaluation").read_text() == (tmp_path / "typed.html").read_text()
    expect(tab.locator(".tiles")).to_contain_text(f"Mean QWK{figures['qwk']['mean']:.3f}")
    assert tab.frame_locator("iframe").locator("img").first.evaluate("image => image.naturalWidth") > 0


def test_a_licensed_source_is_induced_in_and_not_previewed(open_tab, tmp_path):
    tab = open_tab("Generate")
    choose(tab, "Induce", write(tmp_path, {"train.csv": empathetic_csv().replace(" the ", f" the {MARKER} ")}))
    refused(tab, "Choose the source")
    choose(tab, "Induce", tmp_path, source="train.csv")
    tab.get_by_label("Dialogues", exact=True).fill("3")
    tab.get_by_role("button", name="More settings").click()
    tab.get_by_label("--licensed").check()
    run(tab)
    zipfile.ZipFile(download(tab, "the dataset")).extractall(tmp_path)
    rows = datasets.load_dataset(str(tmp_path / "induce-3-seed-0"), split="all", cache_dir=str(tmp_path / "cache"))
    assert [MARKER in row["turns"][0]["text"] and row["licensed"] for row in rows] == [True] * 3
    assert "[licensed text]" in tab.inner_text() and MARKER not in tab.inner_html()


def test_words_stay_text_and_licensed_words_are_withheld(open_tab, tmp_path):
    settles = {"item": "mood", "score": 3, "evidence": MARKUP, "how": "words"}
    turns = [{"speaker": "agent", "text": QUESTION}, {"speaker": "user", "text": MARKUP, "settles": settles}]
    session = daic_transcript(1) + f"9\t10\tEllie\t{QUESTION}\n11\t12\tParticipant\tnearly every day, zeppelin\n"
    files = {"own.jsonl": json.dumps({"id": MARKUP, "turns": turns}), "301_TRANSCRIPT.csv": session}
    tab = open_tab("Evaluate")
    write(tmp_path, files | {"<b>bad.txt": f"Sam: {MARKER}\nAl: hello"})
    choose(tab, "Transcripts", tmp_path, transcripts="own.jsonl 301_TRANSCRIPT.csv <b>bad.txt")
    run(tab)
    reports = tab.get_by_role("region", name="Reports")
    assert reports.text_content().count(MARKUP) == 2 and not tab.locator("img").count()
    assert "[licensed text]" in reports.text_content()
    assert "zeppelin" not in tab.inner_html() + download(tab, "the reports").read_text()
    expect(tab.get_by_role("alert")).to_contain_text("1 of the inputs had errors")
    expect(tab.get_by_role("listitem")).to_contain_text("<b>bad.txt: ")


def test_replies_and_predictions_give_the_commands_figures_and_errors(open_tab, command, tmp_path):
    scores = {"gold.csv": "id,total\na,3\nb,12\nc,20\n", "pred.csv": "id,total\na,5\nb,9\n"}
    tab = open_tab("Evaluate")
    choose(tab, "Replies", write(tmp_path, REPLIES | scores), references="refs.txt", replies="mine.txt")
    figures = json.loads(command("eval replies --refs refs.txt --hyps mine.txt --json").out)
    for _ in range(2):  # The files stay chosen.
        run(tab)
        assert json.loads(download(tab, "the figures").read_text()) == figures
    expect(tab.locator(".tiles")).to_contain_text(f"BLEU-1{figures['bleu1']:.3f}")

    choose(tab, "Predictions", tmp_path, labels="gold.csv", predictions="pred.csv")
    run(tab)
    line = "eval scores --gold gold.csv --pred pred.csv --json"
    assert f"madsa: {tab.get_by_role('alert').inner_text()}\n" == command(line).err
    tab.get_by_role("button", name="More settings").click()
    tab.get_by_label("--partial").check()
    run(tab)
    assert json.loads(download(tab, "the figures").read_text()) == json.loads(command(f"{line} --partial").out)


def test_limits_and_missing_files_are_refused(open_tab, tmp_path):
    tab = open_tab("Generate")
    tab.get_by_label("Dialogues", exact=True).fill(str(MAX_DIALOGUES + 1))
    refused(tab, "from 1 to 2,000 dialogues")
    tab.get_by_label("Dialogues", exact=True).fill("")
    refused(tab, "n: Input should be a valid integer")

    tab = open_tab("Evaluate")
    write(tmp_path, REPLIES | {"large.txt": b"a" * MAX_UPLOAD_BYTES})
    choose(tab, "Replies", tmp_path, replies="mine.txt")
    refused(tab, "Choose the references.")
    choose(tab, "Replies", tmp_path, references="large.txt")
    refused(tab, "over the limit of 30 MB")
    choose(tab, "Replies", tmp_path, references="refs.txt")
    (tmp_path / "refs.txt").unlink()
    refused(tab, "refs.txt: has changed or moved")
    write(tmp_path, {"large.txt": "a" * 20_000_000})  # More than any other request may hold.
    choose(tab, "Replies", tmp_path, references="large.txt")
    refused(tab, "mine.txt: has 2 replies for the 1 in large.txt")


def test_a_job_ends_with_its_button_or_its_page(open_tab, server):
    tab, other = open_tab("Generate"), open_tab("Generate")
    tab.get_by_label("Dialogues", exact=True).fill(str(MAX_DIALOGUES))
    start(tab)
    refused(other, "running a job in another window")
    (folder,) = job_folders(server)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700 and job_processes(server)
    tab.get_by_role("button", name="Cancel").click()
    expect(tab.get_by_role("alert")).to_contain_text("Cancelled")
    assert not job_folders(server) and not job_processes(server)

    start(tab)
    until(lambda: job_processes(server))
    (job,) = job_processes(server)
    tab.page.close()
    until(lambda: not job_folders(server))
    assert not job.is_running()


def test_a_killed_server_leaves_nothing(open_tab, tmp_path):
    with Command(tmp_path) as server:
        tab = open_tab("Generate", f"{server.url}/gradio/")
        tab.get_by_label("Dialogues", exact=True).fill(str(MAX_DIALOGUES))
        start(tab)
        expect(tab.get_by_role("status")).to_contain_text(re.compile("Reading|Writing"), timeout=JOB_MS)
        server.kill()
        until(lambda: not job_folders(server) and not job_processes(server))


def test_launched_blocks_serve_only_this_computer_and_keep_nothing(open_tab, screener, tmp_path):
    blocks = madsa.gradio_app(screener)
    _, url, _ = blocks.launch(prevent_thread_lock=True, quiet=True)
    try:
        tab = open_tab("Evaluate", url)
        write(tmp_path, {f"{MARKER}.txt": REPLIES["mine.txt"], **REPLIES})
        choose(tab, "Replies", tmp_path, references="refs.txt", replies=f"{MARKER}.txt")
        run(tab)
        expect(tab.locator(".tiles")).to_contain_text("BLEU-1")
        sessions = blocks.state_holder.session_data.values()
        until(lambda: not any(MARKER in str(session.config_values) for session in sessions))

        tab.page.set_extra_http_headers({"X-Forwarded-For": "127.0.0.1"})  # As a proxy or a share link does.
        refused(tab, "only on the computer that runs madsa")
    finally:
        blocks.close(verbose=False)
