"""Argument parsing and printing. Each command imports what it needs when it runs."""
