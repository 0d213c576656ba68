"""Reads Inspect's logs as typed records, says which belong together, and writes new ones."""
