"""A tab's two events: running its job, and cancelling it."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from typing import Any

import gradio as gr
from gradio.context import LocalContext

from madsa.errors import InputError
from madsa.ui.gradio.research.job import Progress, run_job
from madsa.ui.gradio.research.loopback import is_local
from madsa.ui.gradio.research.rendering import render
from madsa.ui.gradio.research.settings import Settings, checked

_REFRESH_SECONDS = 0.5  # Gradio also finds out that a page has closed when it next has something to send.
_NOT_LOCAL = "The research tabs work only on the computer that runs madsa, at an address such as 127.0.0.1."
_BUSY = "This tab is running a job in another window. Wait for it, or cancel it there."
_CANCELLED = "Cancelled. The job's files are deleted."


class Runner:
    """One job at a time, since each holds its own copy of the models."""

    def __init__(self, kind: type[Settings], components: list[gr.components.Component]) -> None:
        self._kind, self._components = kind, components
        self._job: asyncio.Task[None] | None = None
        self._owner: str | None = None

    async def run(self, values: Mapping[str, Any], request: gr.Request) -> AsyncGenerator[str, None]:
        """Gradio closes this generator when the page has closed."""
        blocks = LocalContext.blocks.get()
        progress, job = Progress(), None
        try:
            try:
                job = self._start(values, request, progress)
                while not job.done():
                    yield render("running", progress=progress)
                    await asyncio.wait([job], timeout=_REFRESH_SECONDS)
                if job.cancelled():
                    progress = Progress(error=_CANCELLED)
                elif error := job.exception():
                    progress = Progress(error=f"The job could not run ({type(error).__name__}).")
            except InputError as error:
                progress.error = str(error)
            yield render("ended", progress=progress)
        finally:
            if job and not job.cancelling():
                job.cancel()
            self._forget(blocks, request)

    async def cancel(self, request: gr.Request) -> None:
        if is_local(request.request) and self._job and self._owner == request.session_hash:
            self._owner = None  # A second cancellation would cut the cleaning short.
            self._job.cancel()

    def _start(self, values: Mapping[str, Any], request: gr.Request, progress: Progress) -> asyncio.Task[None]:
        if not is_local(request.request):
            raise InputError(_NOT_LOCAL)
        if self._job and not self._job.done():
            raise InputError(_BUSY)
        self._job = asyncio.create_task(run_job(checked(self._kind, values), progress))
        self._owner = request.session_hash
        return self._job

    def _forget(self, blocks: gr.Blocks | None, request: gr.Request) -> None:
        """Gradio would keep the files and the results in the session, until the server stops."""
        if blocks and (session := blocks.state_holder.session_data.get(request.session_hash or "")):
            for component in self._components:
                session.config_values.pop(component._id, None)
