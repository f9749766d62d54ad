"""The route that draws the side panel. The browser asks for it once a reply is shown."""

from functools import partial

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from madsa.ui.api.routes import Api
from madsa.ui.gradio.insight import draw_insight


class PanelRequest(BaseModel):
    conversation: str | None
    estimates_open: bool


def insight_router(api: Api) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.post("/panel/insight")
    async def insight(request: PanelRequest) -> HTMLResponse:
        draw = partial(draw_insight, estimates_open=request.estimates_open)
        return HTMLResponse(await api.with_chat(request.conversation, draw))

    return router
