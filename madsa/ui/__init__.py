"""The two pages, their HTTP API and the terminal chat. They render and forward, and hold no scoring or safety rule."""
