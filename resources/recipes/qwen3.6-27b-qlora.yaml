# Qwen3.6 27B, QLoRA on Alpaca: for a GPU of 24 GB.
name: qwen3.6-27b-qlora
model:
  id: Qwen/Qwen3.6-27B
  quantize: nf4
data:
  train: hf://datasets/yahma/alpaca-cleaned
  eval: 0.005
train:
  epochs: 1
  batch_size: 16
  warmup_steps: 50
  checkpointing: true
