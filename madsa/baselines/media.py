"""A vector for each stretch of a recording: of its sound by librosa, and of its picture by ResNet-50.

A stretch that the recording does not reach, or that is silent, is a row of NaN.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image, ImageOps

from madsa.backbone.models.hub import BaseModel
from madsa.corpora.formats import media
from madsa.corpora.transcripts.speech import Span
from madsa.errors import InputError, needs_extra
from madsa.speech import RATE

RESNET = BaseModel(
    "microsoft/resnet-50",
    "34c2154c194f829b11125337b98c8f5f9965ff19",
    ("config.json", "model.safetensors"),
    "9c6061af1f450bb0847e529fd742aa5066017be379c71bbf5546b198e5b13a1e",
)
_MFCCS = 20
SOUND_WIDTH, PICTURE_WIDTH = 2 * (_MFCCS + 5), 2048
_FRAME, _HOP, _CHUNK = 512, 160, 30 * RATE  # In samples.
_PITCH_HZ = 65, 500
_SIDE, _MEAN, _DEVIATION = 224, (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)  # As ResNet-50 was trained.


def has_stream(path: Path, kind: str) -> bool:
    with media.container(path) as recording:
        return bool(getattr(recording.streams, kind))


def seconds_of(path: Path) -> float:
    """From its packets, since a browser's recording has no length in its header."""
    with media.container(path) as recording:
        ends = ((p.pts + (p.duration or 0)) * p.time_base for p in recording.demux() if p.pts is not None)
        length = float(max(ends, default=0)) - _start(recording)
    if length > 3600 * media.MAX_HOURS:
        raise InputError(f"{path}: is over the limit of {media.MAX_HOURS} hours; divide it")
    return length


def sound_features(path: Path, spans: Sequence[Span | None]) -> np.ndarray:
    """[spans, SOUND_WIDTH]: the mean and deviation of pitch, loudness, three measures of the spectrum, and MFCCs."""
    samples, rows = media.samples_of(path), np.full((len(spans), SOUND_WIDTH), np.nan, np.float32)
    for row, span in zip(rows, spans, strict=True):
        clip = samples[int(span[0] * RATE) : int(span[1] * RATE)] if span else samples[:0]
        if len(clip) >= _FRAME and clip.any():
            frames = np.hstack([_descriptors(chunk) for chunk in np.array_split(clip, 1 + len(clip) // _CHUNK)])
            # A pause has no pitch, so that is taken from the louder half of the frames.
            measures = [frames[0, frames[1] >= np.median(frames[1])], *frames[1:]]
            row[:] = [statistic(measure) for statistic in (np.mean, np.std) for measure in measures]
    return rows


def _descriptors(clip: np.ndarray) -> np.ndarray:
    with needs_extra("research", "Describing a recording's sound"):
        from librosa import feature, power_to_db, stft, yin

    spectrum = np.abs(stft(clip, n_fft=_FRAME, hop_length=_HOP))
    pitch = yin(clip, fmin=_PITCH_HZ[0], fmax=_PITCH_HZ[1], sr=RATE, frame_length=_FRAME, hop_length=_HOP)
    mel = feature.melspectrogram(S=spectrum**2, sr=RATE, n_mels=40)
    return np.vstack(
        [
            12 * np.log2(pitch),
            power_to_db(feature.rms(S=spectrum, frame_length=_FRAME) ** 2),
            feature.spectral_centroid(S=spectrum, sr=RATE),
            feature.spectral_rolloff(S=spectrum, sr=RATE),
            feature.spectral_flatness(S=spectrum),
            feature.mfcc(S=power_to_db(mel), n_mfcc=_MFCCS),
        ]
    )


class PictureEncoder:
    @cached_property
    def _network(self) -> Any:
        from transformers import ResNetForImageClassification

        from madsa.backbone.models.pretrained import load_pretrained

        return load_pretrained(ResNetForImageClassification, RESNET.folder()).resnet.eval()

    @torch.no_grad()
    def features(self, path: Path, spans: Sequence[Span | None], frames: int) -> np.ndarray:
        """[spans, PICTURE_WIDTH]: the mean over `frames` evenly spaced frames, each cropped to its middle square."""
        sums, counts = np.zeros((len(spans), PICTURE_WIDTH), np.float32), np.zeros((len(spans), 1), np.float32)
        for row, picture in _pictures(path, spans, frames):
            pixels = (np.asarray(ImageOps.fit(picture, (_SIDE, _SIDE))) / 255 - _MEAN) / _DEVIATION
            sums[row] += (
                self._network(torch.tensor(pixels).float().permute(2, 0, 1)[None]).pooler_output.ravel().numpy()
            )
            counts[row] += 1
        return sums / np.where(counts, counts, np.nan)


def _pictures(path: Path, spans: Sequence[Span | None], frames: int) -> Iterator[tuple[int, Image.Image]]:
    """Each with its span's index, in one pass through the recording."""
    wanted = deque(
        sorted(
            (span[0] + (span[1] - span[0]) * (at + 0.5) / frames, span[1], row)
            for row, span in enumerate(spans)
            if span
            for at in range(frames)
        )
    )
    with media.container(path) as recording:
        for frame in recording.decode(video=0):
            time = (frame.time or 0) - _start(recording)
            while wanted and wanted[0][0] <= time:
                _, end, row = wanted.popleft()
                if time <= end:
                    yield row, frame.to_image().rotate(frame.rotation, expand=True)
            if not wanted:
                return


def _start(recording: Any) -> float:
    return (recording.start_time or 0) / 1e6
