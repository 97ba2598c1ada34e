# Pre-training from scratch: a model of 10 million parameters learns to tell stories. Only the tokenizer is borrowed.
name: tiny-stories
method: pretrain
model:
  id: HuggingFaceTB/SmolLM2-135M-Instruct
  from_scratch: 10m
data:
  train: hf://datasets/roneneldan/TinyStories
  eval: hf://datasets/roneneldan/TinyStories?split=validation
  eval_rows: 64
  max_length: 512
train:
  steps: 5000
  batch_size: 32
  warmup_steps: 100
  weight_decay: 0.1
  eval_every: 250
  save_every: 250
  keep_last: 2
  sample_prompts: [Once upon a time]
