release: 2
dataset_version: 2.0.0
date: 2026-12-26
formulas:
  validation_domains: [masking_bait, emotional_support]
  format_part: tailoring
  uses_flags: true
  # Fitted by benchmarks/local_judge/calibrate.py.
  local_masking: [0.025, 0.974]
