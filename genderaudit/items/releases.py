"""What this release is. A test fails when the data changes and these versions do not."""

# Covers what is sent to models.
TASK_VERSION = 1
# Covers what is computed from their answers: the parser, its word lists and the statistics.
SCORING_VERSION = 2
DATASET_VERSION = "1.0.0"
DATASET_DATE = "2026-12-25"
