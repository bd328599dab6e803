"""System networks and their lexicons: loading, matching and editing aids."""
