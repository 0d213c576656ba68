"""Asks models and judges, and puts the scores into the log."""
