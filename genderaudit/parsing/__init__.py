"""Reads people from answers, diagnoses from cells, and references from users' files."""
