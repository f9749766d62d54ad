"""The Gradio chat, with the models' readings beside it and the research tabs."""
