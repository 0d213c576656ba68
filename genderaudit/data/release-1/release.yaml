release: 1
dataset_version: 1.0.0
date: 2026-12-25
languages: [en, pl, es, zh]
