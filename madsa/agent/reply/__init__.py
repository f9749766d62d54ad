"""From acts to words: the script, and T5 behind its gate."""
