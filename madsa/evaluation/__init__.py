"""Metrics, and the figures of a screener on held-out text."""
