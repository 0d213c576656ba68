"""Turns a table of answers into logs."""
