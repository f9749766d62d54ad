"""The Gradio chat inside `madsa chat`. Importing Gradio takes seconds, so it loads behind the phone page."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from anyio import to_thread
from fastapi import FastAPI
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from madsa.ui.config import ServerConfig
from madsa.ui.gradio.gate import admit, route_of, with_policy
from madsa.ui.gradio.research.settings import MAX_JOB_BYTES
from madsa.ui.page.content import page_values, render

PATH = "/gradio"
_UI = Path(__file__).parents[1]
_HEAD_START_SECONDS = 1  # For the phone page's first visitor, unless someone asks for Gradio sooner.
_log = logging.getLogger(__name__)


class GradioMount:
    def __init__(self, config: ServerConfig, remote: bool) -> None:
        self._config, self._remote = config, remote
        self._research_tabs = config.has_research_tabs(remote)
        self.limits = {f"{PATH}/gradio_api/queue/join": MAX_JOB_BYTES} if self._research_tabs else {}
        self._app: FastAPI | None = None
        self._wanted, self._settled = asyncio.Event(), asyncio.Event()

    def add_to(self, app: FastAPI) -> None:
        for package in ("page", "gradio"):  # Laid out as on disk, since their scripts import each other.
            app.mount(f"/ui/{package}/static", StaticFiles(directory=_UI / package / "static"))
        app.add_route(PATH, lambda request: RedirectResponse("gradio/"), include_in_schema=False)
        app.mount(PATH, self)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        admit(scope, self._remote, self._research_tabs)
        self._wanted.set()
        if self._app is None and route_of(scope) == "/":
            values = page_values(self._config, self._remote, static="../static")
            await HTMLResponse(render("loading", failed=self._settled.is_set(), **values))(scope, receive, send)
            return
        await self._settled.wait()
        if self._app is None:
            raise HTTPException(500, "The Gradio chat could not start.")
        with suppress(asyncio.CancelledError):  # Ctrl+C cuts a job's stream short, which needs no traceback.
            await with_policy(self._app, scope, receive, send)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            loading = asyncio.create_task(self._load(stack))
            yield
            loading.cancel()

    async def _load(self, stack: AsyncExitStack) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wanted.wait(), _HEAD_START_SECONDS)
        try:
            app = await to_thread.run_sync(self._build)
            await stack.enter_async_context(app.router.lifespan_context(app))
            self._app = app
        except Exception:
            _log.exception("The Gradio chat could not start")
        self._settled.set()

    def _build(self) -> FastAPI:
        from gradio import mount_gradio_app

        from madsa.ui.gradio.blocks import chat_blocks

        blocks = chat_blocks(self._config, self._remote, research_tabs=self._research_tabs, files="../ui")
        return mount_gradio_app(FastAPI(openapi_url=None), blocks, "", ssr_mode=False, mcp_server=False, pwa=False)
