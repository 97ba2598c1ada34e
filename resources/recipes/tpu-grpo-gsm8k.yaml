# TPU, GRPO on GSM8K: all weights of Qwen3-0.6B, for a v5litepod-8.
name: tpu-grpo-gsm8k
method: grpo
model:
  id: Qwen/Qwen3-0.6B
adapter:
  kind: none
data:
  train: hf://datasets/openai/gsm8k?config=main
  max_length: 768
grpo:
  generations: 4
  max_completion_length: 512
reward:
  final_number: 1
train:
  steps: 500
  batch_size: 4
  save_every: 50
