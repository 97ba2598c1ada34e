# Gemma 2 2B, LoRA on Alpaca: the model is gated, so accept its terms on the Hub and sign in first.
name: gemma-2-2b-lora
model:
  id: google/gemma-2-2b-it
data:
  train: hf://datasets/yahma/alpaca-cleaned
  eval: 0.005
train:
  epochs: 1
  batch_size: 16
  warmup_steps: 50
  eval_every: 200
  save_every: 200
  keep_last: 3
