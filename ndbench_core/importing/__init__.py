"""What both benchmarks need to turn a table of answers into logs."""
