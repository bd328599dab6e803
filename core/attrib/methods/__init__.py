"""Methods: features and a classifier together, from samples to each author's score."""
