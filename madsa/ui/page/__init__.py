"""The phone page: plain HTML, CSS and JavaScript, with no build step."""
