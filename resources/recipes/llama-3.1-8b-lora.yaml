# Llama 3.1 8B, LoRA on Alpaca: for a GPU of 24 GB. The model is gated, so accept its terms and sign in first.
name: llama-3.1-8b-lora
model:
  id: meta-llama/Llama-3.1-8B-Instruct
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
  checkpointing: true
