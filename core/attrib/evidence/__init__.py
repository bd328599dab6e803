"""Calibration, declining, likelihood ratios, explanations and checks on the case."""
