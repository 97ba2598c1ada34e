# Distillation on GSM8K: a small model learns the token probabilities of a larger one.
name: distill-gsm8k
method: distill
model:
  id: HuggingFaceTB/SmolLM2-135M-Instruct
distill:
  teacher: HuggingFaceTB/SmolLM2-360M-Instruct
data:
  train: hf://datasets/openai/gsm8k?config=main
  eval: hf://datasets/openai/gsm8k?config=main
  eval_rows: 64
train:
  steps: 300
  warmup_steps: 20
  eval_every: 50
  save_every: 50
  keep_last: 3
