"""The JSON API, which both pages and other programs talk to."""
