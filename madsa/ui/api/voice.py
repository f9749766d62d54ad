"""Speech to text for the page. The sound stays in memory, and the person sees the words before sending them."""

from typing import Annotated

import numpy as np
from fastapi import APIRouter, Body, HTTPException

from madsa.speech import RATE
from madsa.speech.whisper import Whisper
from madsa.ui.api import schemas
from madsa.ui.api.lanes import Lanes

_SAMPLE = np.dtype("<i2")


def voice_router(model: str, lanes: Lanes) -> APIRouter:
    router, whisper = APIRouter(), Whisper(model)

    @router.post("/transcribe")
    async def transcribe(sound: Annotated[bytes, Body(media_type="application/octet-stream")] = b"") -> schemas.Heard:
        """The body is mono sound at 16 kHz, as 16-bit little-endian samples with no header."""
        samples = np.frombuffer(sound, _SAMPLE, len(sound) // _SAMPLE.itemsize)
        if len(samples) > schemas.MAX_SOUND_SECONDS * RATE:
            raise HTTPException(413, f"A recording can be at most {schemas.MAX_SOUND_SECONDS} seconds long.")
        scaled = samples.astype(np.float32) / -np.iinfo(_SAMPLE).min
        segments = await lanes.long_jobs.run(lambda: whisper.transcribe(scaled, language="en"))
        return schemas.Heard(" ".join(segment.text.strip() for segment in segments))

    return router
