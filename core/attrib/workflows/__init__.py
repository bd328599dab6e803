"""What the commands do, from files to result objects."""
