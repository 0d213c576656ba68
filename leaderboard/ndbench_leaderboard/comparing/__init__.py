"""Compares a run with its baseline, and says whether it is a regression."""
