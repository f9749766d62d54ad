"""Speech to text with Whisper."""

RATE = 16_000  # Samples a second.
