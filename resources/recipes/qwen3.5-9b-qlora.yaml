# Qwen3.5 9B, QLoRA on Alpaca: for a GPU of 12 GB.
name: qwen3.5-9b-qlora
model:
  id: Qwen/Qwen3.5-9B
  quantize: nf4
data:
  train: hf://datasets/yahma/alpaca-cleaned
  eval: 0.005
train:
  epochs: 1
  batch_size: 16
  warmup_steps: 50
  checkpointing: true
