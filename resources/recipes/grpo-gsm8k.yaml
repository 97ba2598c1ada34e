# GRPO on GSM8K: rewards replies that end on the right number. It wants a GPU.
name: grpo-gsm8k
method: grpo
model:
  id: Qwen/Qwen2.5-0.5B-Instruct
data:
  train: hf://datasets/openai/gsm8k?config=main
  eval: hf://datasets/openai/gsm8k?config=main
  eval_rows: 64
grpo:
  generations: 8
  max_completion_length: 320
reward:
  final_number: 1
train:
  steps: 300
  eval_every: 50
  save_every: 50
  keep_last: 3
