"""T5 and the sentence encoder: loading, adapters, the checkpoint format and the fast runtimes."""
