"""The system networks and the built-in lexicons, as YAML."""
