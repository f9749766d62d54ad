// The server answers this once Gradio has loaded.
await fetch("config");
location.reload();
