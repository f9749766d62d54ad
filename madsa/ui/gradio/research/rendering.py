"""The tabs' HTML. Every value is escaped."""

from madsa.pages import Templates

render = Templates("madsa.ui.gradio.research").render
