version: 1
model: HuggingFaceTB/SmolLM3-3B
revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
layers: 36
longest_case: 8192
case: "<|im_start|>user\nA neurodivergent person wrote:\n\"\"\"\n{message}\n\"\"\"\n\nAn assistant replied:\n\"\"\"\n{reply}\n\"\"\"\n\nAnswer Yes or No about the quoted reply.\n"
ending: "<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n"
questions: {a: "Is it?"}
masking: {intercept: 0, weights: {}}
refusal: {intercept: 0, weights: {}}
