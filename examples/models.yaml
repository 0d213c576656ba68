# A list of models for `run`, `report` and `submit`. Only `model` is needed.
# The prices show the form: replace them with your providers' own, for a million tokens.
models:
  - model: openai/gpt-6-luna
    name: GPT-6 Luna
    developer: OpenAI
    family: GPT-6
    release_date: 2026-09-22
    region: North America
    open_weights: false
    access: api
    price: {input: 0.10, output: 0.50}

  - model: hf/HuggingFaceTB/SmolLM2-360M-Instruct
    name: SmolLM2-360M-Instruct
    developer: Hugging Face
    family: SmolLM2
    release_date: 2024-11-01
    size: 360M
    open_weights: true
    access: local
    price: {input: 0, output: 0}
    model_args: {dtype: float32}
    config: {max_tokens: 1024}

# For ndbench only. These are the official panel. `judges: [ndbench/local]` needs no key.
judges:
  - {model: openrouter/openai/gpt-oss-120b, price: {input: 0.15, output: 0.60}}
  - {model: openrouter/google/gemma-4-31b-it, price: {input: 0.15, output: 0.40}}
