"""One training loop, and a short recipe for each model."""
