# gpt-oss-20b, LoRA on Alpaca: for a GPU of 16 GB. Its experts come in 4 bits, and stay so.
name: gpt-oss-20b-lora
model:
  id: openai/gpt-oss-20b
data:
  train: hf://datasets/yahma/alpaca-cleaned
  eval: 0.005
train:
  epochs: 1
  batch_size: 16
  warmup_steps: 50
  checkpointing: true
