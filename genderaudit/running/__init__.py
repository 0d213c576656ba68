"""Asks models, and puts the scores into the log."""
