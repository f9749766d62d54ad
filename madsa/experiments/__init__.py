"""The reruns of the five papers, and the benchmark."""
