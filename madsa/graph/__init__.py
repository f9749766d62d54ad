"""PEUs, the session graph and PsyGAT."""
