"""Reading one answer, the hierarchical scorer and the report."""
