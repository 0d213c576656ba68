"""Ranks checked runs."""
