# A panel that has judged a submission is never edited, since it keeps its boards.
# A judge may gain `names` or a `retired` date, and a panel may gain `check_logs`.
# A judge is known by what follows the last slash of its Inspect name, in any letter case.
official: open-2026
panels:
  # Open weights from two developers, so that neither judge can be withdrawn. `quantizations` are the precisions
  # that OpenRouter's hosts may serve.
  - id: open-2026
    added: 2026-12-26
    judges:
      - id: gpt-oss-120b
        example: openrouter/openai/gpt-oss-120b
        reasoning_effort: medium
        quantizations: [bf16, fp16, fp32]
        names:
          - openai.gpt-oss-120b
          - openai.gpt-oss-120b-1:0
          - gpt-oss-120b-maas
          - gpt-oss:120b
          - gpt-oss:120b-cloud
          - databricks-gpt-oss-120b
          - fw-gpt-oss-120b
      - id: gemma-4-31b-it
        example: openrouter/google/gemma-4-31b-it
        reasoning_effort: none
        quantizations: [bf16, fp16, fp32]
        names:
          - gemma-4-31b
          - gemma-4-31b-it-20260402
          - gemma4:31b
          - gemma4:31b-cloud
          - gemma4:31b-it-bf16
          - google.gemma-4-31b
          - google-gemma-4-31b-it
        low_precision_names: [gemma4:31b]
        # On the Hub, this is the model before it was tuned to follow instructions.
        other_models: [google/gemma-4-31b]

  - id: first
    added: 2026-12-25
    judges:
      - id: claude-sonnet-4-5-20250929
        example: anthropic/claude-sonnet-4-5-20250929
        retired: 2026-11-30
        names:
          - claude-sonnet-4-5
          - claude-sonnet-4.5
          - claude-sonnet-4-5@20250929
          - anthropic.claude-sonnet-4-5-20250929-v1:0
      - id: gpt-4.1-2025-04-14
        example: openai/gpt-4.1-2025-04-14
        retired: 2027-01-14
        names:
          - gpt-4.1

  # Each version of the local judge has a folder and a panel. Asking for ndbench/local gives the last one here.
  - id: local
    added: 2026-12-26
    judges:
      - id: ndbench/local
        names: [ndbench/local-1]
        folder: local-1
    check_logs: [local-1/check.eval]

  - id: local-2
    added: 2026-12-31
    judges:
      - id: ndbench/local-2
        folder: local-2
    check_logs: [local-2/check.eval]
