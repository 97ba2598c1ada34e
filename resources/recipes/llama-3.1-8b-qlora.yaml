# Llama 3.1 8B, QLoRA on Alpaca: for a GPU of 12 GB. The model is gated, so accept its terms and sign in first.
name: llama-3.1-8b-qlora
model:
  id: meta-llama/Llama-3.1-8B-Instruct
  quantize: nf4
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
