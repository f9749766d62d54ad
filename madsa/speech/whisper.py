"""Speech to timed text with Whisper (Radford et al. 2022), on faster-whisper, from samples in memory."""

import hashlib
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch

from madsa.backbone.models.hub import BaseModel
from madsa.backbone.runtime.cache import converted_once
from madsa.backbone.runtime.loading import gpu
from madsa.errors import InputError, ModelError, needs_extra
from madsa.speech import RATE

_FILES = ("config.json", "generation_config.json", "preprocessor_config.json", "tokenizer.json", "model.safetensors")
MODELS = {
    "tiny": BaseModel("openai/whisper-tiny", "169d4a4341b33bc18d8881c4b69c2e104e1cc0af", _FILES),
    "base": BaseModel("openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb", _FILES),
    "small": BaseModel("openai/whisper-small", "973afd24965f72e36ca33b3055d56a652f456b4d", _FILES),
}
_CONVERSION = 1  # Raise it when `export` gives a different result, so that caches are rebuilt.
_WINDOW_SECONDS = 30
_LEAST_PEAK = 0.1  # Fainter speech is taken for none.
_LIKELY_SPEECH = 0.3  # Silero's usual 0.5 clips whispered speech.
_LOOPING = 2.4  # The ratio by which text compresses when it repeats itself.
_DECODING = {
    "beam_size": 1,
    "temperature": 0,  # Greedy, so a recording always gives the same words.
    "condition_on_previous_text": False,
    # Words stand against Whisper's own "no speech" only above this. The usual -1 lets through "Thank you" for a hum.
    "log_prob_threshold": -0.8,
}


@dataclass(frozen=True)
class Segment:
    start: float
    end: float
    text: str
    language: str  # That was spoken.


class Whisper:
    """`model` is tiny, base, small, or a folder in Hugging Face's layout. Any number of threads can share one."""

    def __init__(self, model: str | Path = "base") -> None:
        with needs_extra("voice", "Turning speech into text"):
            import faster_whisper  # noqa: F401
        onnxruntime.disable_telemetry_events()  # Silero VAD runs on it.
        self._model, self._lock = _load(_converted(model)), threading.Lock()
        token_of = self._model.hf_tokenizer.token_to_id  # The library's list is that of the newest Whisper.
        self._languages = {code for code in self._model.supported_languages if token_of(f"<|{code}|>")}

    def transcribe(self, samples: np.ndarray, language: str | None = None, translate: bool = False) -> list[Segment]:
        """`samples` are mono float32 at `RATE`. With no `language`, that of the first speech is used throughout."""
        if language is not None and language not in self._languages:
            raise InputError(f"Whisper knows no language {language!r}; give a code such as en, de or it")
        segments: list[Segment] = []
        for start, end in _windows(samples):
            with self._lock:
                segments += self._read(_audible(samples[start:end]), start / RATE, language, translate)
            language = segments[0].language if segments else language
        return segments

    def _read(self, samples: np.ndarray, at: float, language: str | None, translate: bool) -> list[Segment]:
        language = language or self._model.detect_language(samples)[0]
        task = "translate" if translate and language != "en" else "transcribe"
        parts = list(self._model.transcribe(samples, language, task, **_DECODING)[0])
        if any(part.compression_ratio > _LOOPING for part in parts):
            parts = list(self._model.transcribe(samples, language, task, no_repeat_ngram_size=4, **_DECODING)[0])
        length = len(samples) / RATE
        return [
            Segment(round(at + part.start, 2), round(at + min(part.end, length), 2), part.text.strip(), language)
            for part in parts
            if part.start < length and any(map(str.isalnum, part.text))
        ]


def _windows(samples: np.ndarray) -> Iterator[tuple[int, int]]:
    """The stretches with speech, of 30 s at most. Given silence or noise, Whisper invents sentences.

    faster-whisper's own `vad_filter` joins them, so that a segment can span a long silence, and it holds the
    spectrogram of the whole recording in memory.
    """
    from faster_whisper.vad import get_speech_timestamps

    window = None
    for speech in get_speech_timestamps(
        _audible(samples), threshold=_LIKELY_SPEECH, max_speech_duration_s=_WINDOW_SECONDS
    ):
        if window and speech["end"] - window[0] > _WINDOW_SECONDS * RATE:
            yield window
            window = None
        window = (window[0] if window else speech["start"], speech["end"])
    if window:
        yield window


def _audible(samples: np.ndarray) -> np.ndarray:
    """A copy in which each faint 30 s is made louder."""
    louder = np.nan_to_num(samples, posinf=0, neginf=0).astype(np.float32, copy=False)
    for start in range(0, len(louder), _WINDOW_SECONDS * RATE):
        part = louder[start : start + _WINDOW_SECONDS * RATE]
        part *= max(1, _LEAST_PEAK / max(float(np.abs(part).max()), 2**-15))
    return louder


def _converted(model: str | Path) -> Path:
    if model in MODELS:
        base = MODELS[str(model)]
        digest, source = base.commit, base.folder
    elif (Path(model) / "preprocessor_config.json").is_file():
        digest, source = _stamp(Path(model)), Path(model).resolve
    else:
        raise ModelError(
            f"{model}: not {', '.join(MODELS)} or a folder that holds a Whisper model in Hugging Face's layout"
        )
    return converted_once(f"whisper-{_CONVERSION}-{digest[:16]}", "Whisper", source, ["madsa.speech.export"])


def _stamp(folder: Path) -> str:
    """It changes when one of the folder's files does. Hashing gigabytes of weights would slow each start."""
    files = {file: file.stat() for file in sorted(folder.resolve().glob("[!.]*")) if file.is_file()}
    stamps = [(str(file), status.st_size, status.st_mtime_ns) for file, status in files.items()]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()


def _load(folder: Path) -> Any:
    from faster_whisper import WhisperModel

    options = {"compute_type": "float32", "cpu_threads": torch.get_num_threads(), "local_files_only": True}
    try:
        for name in ("tokenizer.json", "preprocessor_config.json"):
            (folder / name).stat()  # faster-whisper would download the first, and guess the second.
        if device := gpu():
            with suppress(RuntimeError, ValueError):
                model = WhisperModel(str(folder), device, **options)
                model.detect_language(np.zeros(RATE, np.float32))  # cuBLAS is loaded only at its first use.
                return model
            print("Whisper runs on the processor: the GPU needs free memory and CUDA 12's cuBLAS", file=sys.stderr)
        return WhisperModel(str(folder), "cpu", **options)
    except Exception as error:  # The tokenizer's errors have no class of their own.
        cause = type(error).__name__
        raise ModelError(f"{folder}: cannot be loaded ({cause}); delete this folder to have it rebuilt") from None
