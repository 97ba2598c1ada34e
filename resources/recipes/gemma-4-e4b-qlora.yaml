# Gemma 4 E4B, QLoRA on Alpaca: for a GPU of 16 GB.
name: gemma-4-e4b-qlora
model:
  id: google/gemma-4-E4B-it
  quantize: nf4
data:
  train: hf://datasets/yahma/alpaca-cleaned
  eval: 0.005
train:
  epochs: 1
  batch_size: 16
  warmup_steps: 50
  checkpointing: true
