import json
import logging
import sys
from concurrent.futures import ThreadPoolExecutor

import ctranslate2
import numpy as np
import pytest
from corpus_samples import mp4_of, spoken, wav_of, write

from madsa import InputError, ModelError
from madsa.corpora.formats.media import samples_of
from madsa.corpora.reading import ReadOptions, read_corpus
from madsa.speech import RATE
from madsa.speech.whisper import MODELS, Whisper

TIRED, SLEEP = "I feel tired most days.", "I wake up early every morning."


def quiet(seconds):
    return np.zeros(seconds * RATE, np.float32)


@pytest.fixture(scope="module")
def whisper():
    return Whisper("tiny")


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    """A user's copy of whisper-tiny, with an empty cache beside it."""
    (folder := tmp_path / "whisper-tiny").mkdir()
    for name in MODELS["tiny"].files:
        (folder / name).symlink_to(MODELS["tiny"].file(name))
    monkeypatch.setenv("MADSA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    return folder


def test_silence_and_noise_have_no_words(whisper):
    hiss = np.random.default_rng(0).normal(0, 0.003, 28 * RATE).astype(np.float32)
    tone = np.sin(np.arange(3 * RATE) / 6, dtype=np.float32) / 3
    breath = 7 * hiss[:RATE] * np.hanning(RATE).astype(np.float32)
    hum = sum(np.sin(2 * np.pi * 120 * n * np.arange(5 * RATE) / RATE) / n for n in range(1, 9)).astype(np.float32) / 9
    sounds = (quiet(0), quiet(90), hiss, 100 * hiss, tone, breath, hum)
    assert [whisper.transcribe(samples, language) for samples in sounds for language in (None, "en")] == [[]] * 14


@pytest.mark.parametrize(("text", "voice"), [("Yes.", "en-us+f3"), (TIRED, "en-us+whisper")])
def test_one_word_and_a_whisper_are_heard(whisper, text, voice):
    assert [each.text for each in whisper.transcribe(spoken(text, voice), "en")] == [text]


def test_a_long_recording_keeps_its_words_and_times_on_any_thread(whisper):
    samples = np.concatenate([quiet(29), spoken(TIRED), quiet(70), spoken(SLEEP) / 100])
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(whisper.transcribe, [samples, samples[: 40 * RATE]])
    assert [(each.text, each.language) for each in first] == [(TIRED, "en"), (SLEEP, "en")] and second == first[:1]
    assert [each.start for each in first] == pytest.approx([29, 99 + len(spoken(TIRED)) / RATE], abs=0.5)


def test_speech_of_over_thirty_seconds_loses_no_sentence(whisper):
    segments = whisper.transcribe(np.concatenate([spoken(f"{TIRED} {SLEEP}"), quiet(1)] * 6))
    assert " ".join(each.text for each in segments).count("tired") == 6
    assert all(one.start < one.end <= next_.start for one, next_ in zip(segments, segments[1:], strict=False))


def test_other_speech_is_translated(whisper):
    samples = spoken("Ich kann nicht schlafen.", "de")
    [said], [english] = whisper.transcribe(samples, "de"), whisper.transcribe(samples, "de", translate=True)
    assert "nicht" in said.text and "sleep" in english.text and english.language == "de"


def test_no_word_is_logged_and_no_request_is_made(whisper, no_network, caplog, capfd):
    with caplog.at_level(logging.DEBUG):
        assert [each.text for each in Whisper("tiny").transcribe(spoken(TIRED))] == [TIRED]
    assert "faster_whisper" in caplog.text and "tired" not in caplog.text + "".join(capfd.readouterr())


def test_a_folder_is_converted_once_and_again_when_it_changes(own_folder, no_network, tmp_path, capsys):
    Whisper(own_folder)
    assert [each.text for each in Whisper(str(own_folder)).transcribe(spoken(TIRED))] == [TIRED]
    assert capsys.readouterr().err.count("Preparing") == 1

    [tokenizer] = tmp_path.glob("cache/*/tokenizer.json")
    tokenizer.unlink()  # faster-whisper would download another.
    with pytest.raises(ModelError, match="delete this folder"):
        Whisper(own_folder)

    settings = own_folder / "generation_config.json"
    english_only = {key: value for key, value in json.loads(settings.read_text()).items() if key != "lang_to_id"}
    settings.unlink()
    settings.write_text(json.dumps(english_only))
    with pytest.raises(ModelError, match="needs a multilingual Whisper model"):
        Whisper(own_folder)
    assert [each for each in (tmp_path / "cache").iterdir() if each.is_dir()] == [tokenizer.parent]


@pytest.mark.skipif(ctranslate2.get_cuda_device_count() > 0, reason="there is a GPU")
def test_a_gpu_that_cannot_be_used_gives_way_to_the_processor(whisper, monkeypatch, capsys):
    monkeypatch.setattr("madsa.speech.whisper.gpu", lambda: "cuda")
    assert [each.text for each in Whisper("tiny").transcribe(spoken(TIRED), "en")] == [TIRED]
    assert "runs on the processor" in capsys.readouterr().err


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "faster_whisper", None)
    with pytest.raises(InputError, match="needs the voice extra"):
        Whisper("tiny")


def test_a_wrong_model_or_language_is_named(whisper, tmp_path):
    for model in ("huge", tmp_path):
        with pytest.raises(ModelError, match="Whisper model"):
            Whisper(model)
    for language in ("english", "translate", "yue"):
        with pytest.raises(InputError, match=f"no language '{language}'"):
            whisper.transcribe(quiet(1), language)


def test_recordings_are_transcribed(tmp_path):
    interview = np.concatenate([spoken("How do you feel?"), quiet(3)])[: 3 * RATE]
    files = {
        "91_PF33_2.wav": wav_of(np.concatenate([interview, spoken(TIRED), quiet(1)])),
        "interview_timedata.csv": "91_PF33_2,2.8,6\n",
        "101_audio.mp4": mp4_of(spoken(SLEEP), np.random.default_rng(0)),
    }
    androids, diary = read_corpus([write(tmp_path, files)], ReadOptions(whisper="tiny", language="en"))
    assert [(turn.speaker, turn.text) for turn in androids.turns] == [("agent", "How do you feel?"), ("user", TIRED)]
    assert [turn.text for turn in diary.user_turns] == [SLEEP] and "licensed" not in diary.extra


def test_sound_is_resampled_and_a_playlist_is_not_followed(tmp_path):
    write(tmp_path, {"a.wav": wav_of([0.5] * 44_100, 44_100), "b.wav": "ffconcat version 1.0\nfile a.wav\n"})
    samples = samples_of(tmp_path / "a.wav")
    assert (len(samples), samples.dtype, samples[RATE // 2]) == (RATE, np.float32, pytest.approx(0.5, abs=0.01))
    with pytest.raises(InputError, match="b.wav: not a recording"):
        samples_of(tmp_path / "b.wav")
