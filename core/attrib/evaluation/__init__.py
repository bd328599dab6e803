"""Splits, metrics, significance and feature ranking."""
