"""Aids for plugin authors."""
