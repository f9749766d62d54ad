# MaDSA's unmodified rule: an item is asked only where equation 2 picks it.
scorer: {synthesis: &paper {mix: {complete: 0, partial: 0, monologue: 0}}}
psygat: {synthesis: *paper}
