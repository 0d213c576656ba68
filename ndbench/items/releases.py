"""What this release is. A test fails when the data changes and these versions do not."""

# Covers what is sent to models and judges.
TASK_VERSION = 1
# Covers what is computed from their replies: text metrics, format checks, verdict parsing and statistics.
SCORING_VERSION = 2
DATASET_VERSION = "1.0.0"
DATASET_DATE = "2026-12-25"
