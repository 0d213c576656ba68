release: 2
dataset_version: 2.0.0
date: 2026-12-26
