"""What the agent says by script, in files that a clinician can read."""
