"""Sheets on which people rate replies."""
