"""Runs tasks on models, and holds all that depends on Inspect's internals."""
