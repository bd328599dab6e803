"""Results as tables, JSON, CSV and HTML."""

SHOWN = 20  # questioned texts that a report sets out in full
