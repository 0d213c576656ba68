"""The statistics that both benchmarks use."""
