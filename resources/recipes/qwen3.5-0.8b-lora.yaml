# Qwen3.5 0.8B, LoRA on Alpaca: for a CPU, or a GPU of 6 GB.
name: qwen3.5-0.8b-lora
model:
  id: Qwen/Qwen3.5-0.8B
data:
  train: hf://datasets/yahma/alpaca-cleaned
  eval: 0.005
train:
  epochs: 1
  batch_size: 16
  warmup_steps: 50
