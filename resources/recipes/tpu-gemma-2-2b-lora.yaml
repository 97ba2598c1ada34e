# TPU, Gemma 2 2B with LoRA: for a v5litepod-8. The model is gated, so accept its terms on the Hub and sign in first.
name: tpu-gemma-2-2b-lora
model:
  id: google/gemma-2-2b-it
data:
  train: hf://datasets/yahma/alpaca-cleaned
  eval: 0.005
  max_length: 1024
train:
  steps: 3000
  batch_size: 16
  warmup_steps: 50
  eval_every: 200
  save_every: 200
