"""From the state and a reading to events and acts. It is pure, and loads no model."""
