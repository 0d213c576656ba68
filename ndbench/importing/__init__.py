"""Makes logs from answers that were collected elsewhere."""
