"""Where a dialogue's recordings and feature files are, and decoding the recordings."""

import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from madsa.corpora.formats.archives import is_hidden, opened, walk
from madsa.dialogue import Dialogue
from madsa.errors import InputError, needs_extra

if TYPE_CHECKING:
    import numpy as np

MAX_HOURS = 4
RECORDINGS = (".wav", ".mp3", ".m4a", ".flac", ".ogg", ".opus", ".aac", ".mp4", ".mov", ".mkv", ".webm", ".avi")
_FORMATS = "wav,mp3,mov,flac,ogg,aac,matroska,avi"  # Not playlists, which would have FFmpeg open other addresses.
_ENDINGS = {
    "audio": ("audio.wav",),
    "speech": ("audio.json",),  # The user's own Whisper transcript of it.
    "covarep": ("covarep.csv",),
    "formant": ("formant.csv",),
    **{
        f"clnf_{part}": (f"clnf_{part}.txt", f"clnf_{part}.csv")
        for part in ("aus", "features", "features3d", "gaze", "pose")
    },
    "egemaps": ("opensmile2.3.0_egemaps.csv",),
    "mfcc": ("opensmile2.3.0_mfcc.csv",),
    "boaw_egemaps": ("boaw_opensmile_2.3.0_egemaps.csv",),
    "boaw_mfcc": ("boaw_opensmile_2.3.0_mfcc.csv",),
    "bovw": ("bovw_openface_2.1.0_pose_gaze_aus.csv",),
    "openface": ("openface2.1.0_pose_gaze_aus.csv",),
    "resnet": ("cnn_resnet.mat",),
    "vgg": ("cnn_vgg.mat",),
    "densenet201": ("densenet201.csv",),
    "vgg16": ("vgg16.csv",),
}


def kind_of(file: Path) -> str | None:
    """`audio`, or the name of the features that a file holds, by how its name ends."""
    name = file.name.lower()
    kinds = (kind for kind, endings in _ENDINGS.items() if name.endswith(tuple(f"_{each}" for each in endings)))
    return None if is_hidden(file) else next(kinds, None)


def kind_beside_recording(file: Path) -> str | None:
    """For a corpus of recordings, whose transcripts and features are the user's own."""
    ending = file.suffix.lower()
    return "audio" if ending in RECORDINGS else "speech" if ending == ".json" else kind_of(file)


def files_of(dialogue: Dialogue) -> Iterator[tuple[str, Path]]:
    """Each kind of file with its path. A session's archive is listed only as far as this is read."""
    media = dialogue.extra.get("media")
    paths = {kind: Path(str(path)) for kind, path in media.items()} if isinstance(media, dict) else {}
    archive = paths.pop("archive", None)
    yield from paths.items()
    if archive:
        yield from ((kind, file) for file in walk(archive) if (kind := kind_of(file)))


def locate(dialogue: Dialogue, kind: str) -> Path | None:
    """The dialogue's `audio`, `video` or feature file. It may lie in an archive: see `archives.opened`."""
    return next((path for found, path in files_of(dialogue) if found == kind), None)


@contextmanager
def container(path: Path) -> Iterator[Any]:
    """The recording, as PyAV opens it."""
    with needs_extra("voice", "Reading a recording"):
        import av
    try:
        with (
            opened(path) as stream,
            av.open(
                stream, "r", container_options={"format_whitelist": _FORMATS}, metadata_errors="replace"
            ) as recording,
        ):
            try:
                yield recording
            except av.FFmpegError:
                raise InputError(f"{path}: the recording is damaged") from None
    except av.FFmpegError:
        raise InputError(f"{path}: not a recording, or a damaged one") from None


def samples_of(path: Path) -> "np.ndarray":
    """A recording's sound as Whisper takes it: 16 kHz, mono, float32."""
    import numpy as np

    from madsa.speech import RATE

    with container(path) as recording:
        import av

        if not recording.streams.audio:
            raise InputError(f"{path}: has no sound")
        resampler, samples = av.AudioResampler("s16", "mono", RATE), bytearray()
        for frame in recording.decode(audio=0):
            samples += b"".join(part.to_ndarray().tobytes() for part in resampler.resample(frame))
            if len(samples) > 2 * RATE * 3600 * MAX_HOURS:
                raise InputError(f"{path}: is over the limit of {MAX_HOURS} hours; divide it")
        samples += b"".join(part.to_ndarray().tobytes() for part in resampler.resample(None))
    return np.frombuffer(samples, np.int16) / np.float32(2**15)


def wav_seconds(path: Path) -> float | None:
    """From the header alone. None if it has none that says."""
    with opened(path) as stream:
        try:
            with wave.open(stream, "rb") as sound:
                return sound.getnframes() / sound.getframerate() or None
        except (wave.Error, EOFError, ZeroDivisionError):
            return None
