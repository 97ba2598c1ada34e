# First run: teaches a small chat model to answer as a pirate captain, in a few minutes on two cores.
name: pirate-captain
model:
  id: HuggingFaceTB/SmolLM2-135M-Instruct
data:
  train: ../samples/pirate-train.jsonl
  eval: ../samples/pirate-eval.jsonl
train:
  steps: 30
  learning_rate: 0.001
  warmup_steps: 2
  eval_every: 5
  save_every: 10
  sample_prompts: ["What is the capital of Spain?"]
  sample_tokens: 32
