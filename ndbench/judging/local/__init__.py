"""`ndbench/local`: a small open model, read by its inner states and not by what it writes."""
