"""A conversation: its events, the state that they make, and its saved form."""
