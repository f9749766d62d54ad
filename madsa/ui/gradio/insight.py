"""The side panel."""

from madsa.agent.chat import Chat
from madsa.pages import render as render_shared
from madsa.ui.graph_drawing import layout

CSS = ""


def draw_insight(chat: Chat, estimates_open: bool) -> str:
    return render_shared("graph", **layout(chat.graph()))
