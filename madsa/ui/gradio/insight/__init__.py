"""The panel beside the Gradio chat: what each model makes of the conversation so far. It needs no script."""

from madsa.ui.gradio.insight.panel import CSS, draw_insight

__all__ = ["CSS", "draw_insight"]
