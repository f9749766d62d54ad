"""Serving the page, with Gradio's unsafe defaults turned off."""

import os
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path

import gradio as gr
import uvicorn
from fastapi import FastAPI, Request, Response

from madsa.agent.screener import Screener
from madsa.ui.page import Page

_MAX_REQUEST_BYTES = 8_000_000
_HEADERS = {
    # Gradio needs inline and evaluated scripts. Nothing may load from, or be sent to, another host.
    "Content-Security-Policy": (
        "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
}


def create_app(screener: Screener, *, research: bool = False) -> FastAPI:
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    app = FastAPI(openapi_url=None)

    @app.middleware("http")
    async def guard(request: Request, respond: Callable[[Request], Awaitable[Response]]) -> Response:
        if request.url.path.startswith(("/gradio_api/upload", "/gradio_api/deep_link")):
            return Response(status_code=404)  # Both write to the server's disk.
        if request.method == "POST" and not 0 <= int(request.headers.get("content-length", -1)) <= _MAX_REQUEST_BYTES:
            return Response(f"A request needs a length, of at most {_MAX_REQUEST_BYTES:,} bytes.", status_code=413)
        response = await respond(request)
        response.headers.update(_HEADERS)
        return response

    return gr.mount_gradio_app(
        app,
        Page(screener, research=research).blocks,
        "/",
        server_name="127.0.0.1",
        theme=gr.themes.Base(primary_hue="teal", neutral_hue="slate", font=["system-ui", "sans-serif"]).set(
            button_primary_background_fill="*primary_700", button_primary_background_fill_dark="*primary_700"
        ),
        css_paths=[Path(__file__).with_name("page.css"), Path(__file__).parents[1] / "templates" / "graph.css"],
        head=f"<script>{Path(__file__).with_name('page.js').read_text(encoding='utf-8')}</script>",
        footer_links=[],
        run_history=False,
        show_error=False,
        enable_monitoring=False,
        max_file_size=1,
        ssr_mode=False,
        mcp_server=False,
    )


def serve(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_graceful_shutdown=1)
    uvicorn.Server(config).run([listener])
