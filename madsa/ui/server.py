"""The web application, and serving it."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, nullcontext
from importlib.metadata import version
from typing import Any

import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Lifespan

from madsa.agent.screener import Screener
from madsa.errors import InputError
from madsa.ui.api import schemas
from madsa.ui.api.routes import Api
from madsa.ui.config import ServerConfig
from madsa.ui.gradio.mount import GradioMount
from madsa.ui.gradio.panel import insight_router
from madsa.ui.guard import Guard, refusal
from madsa.ui.page.content import STATIC
from madsa.ui.page.routes import page_router, panels_router

_IDLE_CONNECTION_SECONDS = 75  # Longer than a proxy or a browser keeps one, so that they close it first.
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": schemas.Refusal, "description": cause}
    for status, cause in {
        400: "The body cannot be read",
        401: "The access token is missing or wrong",
        403: "The request did not come through the TLS proxy",
        409: "The conversation is damaged, or from a newer version",
        413: "Past a limit of size",
        422: "The body does not fit the schema",
        429: "Past the limit of rate",
        503: "Too many requests are waiting",
    }.items()
}


def create_app(screener: Screener, config: ServerConfig, remote: bool = False) -> FastAPI:
    api = Api(screener, config)
    gradio = GradioMount(config, remote) if config.gradio else None

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(api.chats.sweep())
        async with gradio.running() if gradio else nullcontext():
            yield
        sweeper.cancel()

    app = api_app(api, config, lifespan, gradio.limits if gradio else {})
    app.include_router(page_router(config, remote))
    app.mount("/static", StaticFiles(directory=STATIC))
    if gradio:
        gradio.add_to(app)
    return app


def api_app(
    api: Api, config: ServerConfig, lifespan: Lifespan[FastAPI] | None = None, limits: Mapping[str, int] = {}
) -> FastAPI:
    """Every route that takes people's words, behind the guard. `limits` gives some paths another size."""

    async def refuse(request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return refusal(config, error.status_code, error.detail, error.headers)
        return refusal(config, 422, _cause(error) if isinstance(error, RequestValidationError) else str(error))

    app = FastAPI(
        title="madsa",
        summary="A PHQ-8 check-in, and scoring of answers and transcripts.",
        version=version("madsa"),
        docs_url=None,  # FastAPI's two viewers load their scripts from another host.
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers=dict.fromkeys((HTTPException, RequestValidationError, InputError), refuse),
        generate_unique_id_function=lambda route: route.name,
    )
    app.add_middleware(Guard, config=config, limits=limits)
    routers = [api.router()]
    if config.voice:
        from madsa.ui.api.voice import voice_router

        routers.append(voice_router(config.whisper, api.lanes))
    token = [Depends(HTTPBearer(auto_error=False))] if config.token else []  # For the schema. The guard checks it.
    for router in routers:
        app.include_router(router, prefix="/api", responses=_REFUSALS, dependencies=token)
    app.get("/api/health")(api.health)
    app.include_router(panels_router(api, config))
    if config.gradio and not config.script_only:
        app.include_router(insight_router(api))
    return app


def _cause(error: RequestValidationError) -> str:
    """FastAPI's own message would quote the body, and an unknown field's name is the caller's text too."""
    first = error.errors()[0]
    if first["type"] == "extra_forbidden":
        return "body: has a field that is not in the schema"
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"


def server_for(app: FastAPI, config: ServerConfig) -> uvicorn.Server:
    settings = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=_IDLE_CONNECTION_SECONDS,
        timeout_graceful_shutdown=1,
        ssl_certfile=config.certificate,
        ssl_keyfile=config.key,
        proxy_headers=config.tls_proxy is not None,
        forwarded_allow_ips=config.tls_proxy,
    )
    try:
        settings.load()
    except (ssl.SSLError, OSError):
        raise InputError(f"{config.certificate}: cannot be read as a PEM certificate with its --key") from None
    return uvicorn.Server(settings)
