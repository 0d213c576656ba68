"""Reads and writes the folders in which logs are submitted."""
