"""Checks a log, and decides which boards it is ranked on."""
