"""`ndbench/local`: a small open model, read by its probabilities and not by what it writes."""
