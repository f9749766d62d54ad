"""From a message to a reading."""
