"""The page and the terminal chat. They render and forward, and hold no scoring or safety rule."""
