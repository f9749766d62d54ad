"""The tabs that generate dialogues and evaluate files. Each job runs in a process of its own, in a private folder."""


def add_tabs() -> None:
    """Call it inside `gr.Tabs`."""
    from madsa.ui.gradio.research import forms  # A job's process imports this package, and needs no Gradio.

    forms.generate_tab()
    forms.evaluate_tab()
