# MaDSA's unmodified rule: an item is asked only where equation 2 picks it.
scorer: {synthesis: &paper {mix: {paper: 1, personas: 0, induced: 0, written: 0}}}
psygat: {synthesis: *paper}
