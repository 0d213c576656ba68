"""Fits the local judge, and measures it and the rubric against labels."""
