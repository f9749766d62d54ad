"""The safety protocol, and the record of what is known about risk."""
