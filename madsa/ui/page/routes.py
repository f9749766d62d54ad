"""The page, and the two panels that are drawn for it. Its scripts and styles are in `static/`."""

import json
from dataclasses import asdict
from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from madsa import phq8
from madsa.agent.chat import Chat
from madsa.agent.content import script
from madsa.agent.content.help_lines import DIRECTORY, country_code
from madsa.assessment.confirmed import MAX_NAME_CHARS, quotes_of
from madsa.assessment.summary import WORDS, summarise
from madsa.backbone.voice_activity import RATE
from madsa.pages import Templates
from madsa.ui.api import schemas
from madsa.ui.api.chats import KEPT_MINUTES
from madsa.ui.api.routes import Api
from madsa.ui.config import ServerConfig
from madsa.ui.graph_drawing import layout

STATIC = Path(__file__).with_name("static")
render = Templates("madsa.ui.page").render


def page_router(api: Api, config: ServerConfig, remote: bool) -> APIRouter:
    router, page = APIRouter(include_in_schema=False), _page(config, remote)
    files = ["./", *(f"static/{file.name}" for file in sorted(STATIC.iterdir()))]
    worker = f"const FILES = {json.dumps(files)};\n{(STATIC / 'worker.js').read_text(encoding='utf-8')}"

    @router.api_route("/", methods=["GET", "HEAD"])
    async def chat() -> HTMLResponse:
        return HTMLResponse(page)

    @router.get("/worker.js")
    async def offline_worker() -> Response:
        return Response(worker, media_type="text/javascript")

    @router.post("/panel/summary")
    async def summary(request: schemas.Held) -> HTMLResponse:
        return HTMLResponse(await api.with_chat(request, lambda chat: _summary(chat, config)))

    @router.post("/panel/details")
    async def details(request: schemas.Held) -> HTMLResponse:
        return HTMLResponse(await api.with_chat(request, lambda chat: _details(chat, config)))

    return router


def _page(config: ServerConfig, remote: bool) -> str:
    settings = {
        "opening": script.wording("opening", 0, {}),
        "start": script.COMMANDS["start"],
        "accept": script.ACCEPT,
        "options": phq8.OPTIONS,
        "names": phq8.NAMES,
        "countries": {code: asdict(lines) for code, lines in config.countries.items()},
        "country": config.country and country_code(config.country),
        "plan": script.PLAN,
        "voice": {"rate": RATE, "seconds": schemas.MAX_SOUND_SECONDS},
        "directory": DIRECTORY,
        "shared": config.shared_device,
        "idleMinutes": config.idle_minutes,
    }
    limits = {"kept_minutes": KEPT_MINUTES, "name_chars": MAX_NAME_CHARS}
    return render("phone", config=config, remote=remote, settings=settings, **limits)


def _summary(chat: Chat, config: ServerConfig) -> str:
    report = chat.report()
    return render(
        "editable_summary",
        report=report,
        words=summarise(report, config.referral),
        quotes=quotes_of(report),
        how=WORDS["how"],
        edits={edit: message for message, edit in script.EDITS.items()},
        editable=chat.state.asks in (None, "consent", *script.SCORED_QUESTIONS) and not chat.state.risk.imminent,
    )


def _details(chat: Chat, config: ServerConfig) -> str:
    shown = config.research or chat.state.check_in == "finished"
    return render("details", report=chat.report(), shown=shown, research=config.research, **layout(chat.graph()))
