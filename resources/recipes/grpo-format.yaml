# GRPO with a format reward: teaches a small model to answer in one short sentence, in minutes on two cores.
name: grpo-one-sentence
method: grpo
model:
  id: HuggingFaceTB/SmolLM2-135M-Instruct
data:
  train: ../samples/pirate-train.jsonl
  eval: ../samples/pirate-eval.jsonl
grpo:
  max_completion_length: 32
reward:
  regex: '^[A-Z][^.!?\n]{3,60}[.!]$'
train:
  steps: 50
  batch_size: 4
  learning_rate: 0.0003
  eval_every: 10
  save_every: 10
