# Receipts to JSON: teaches a small model to read the shop, the date and the total from an image.
name: receipts
model:
  id: HuggingFaceTB/SmolVLM-256M-Instruct
data:
  train: ../samples/receipts-train.jsonl
  eval: ../samples/receipts-eval.jsonl
  max_image_tokens: 64  # one tile; the model would otherwise enlarge each receipt to 17
train:
  epochs: 2
  learning_rate: 0.0005
  warmup_steps: 2
  eval_every: 20
  save_every: 20
  score: exact_match
