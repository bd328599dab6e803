"""Feature extractors, one module per family."""
