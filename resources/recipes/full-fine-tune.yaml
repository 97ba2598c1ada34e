# Full fine-tune on Alpaca: trains every weight of a small model.
name: full-fine-tune
model:
  id: HuggingFaceTB/SmolLM2-135M-Instruct
adapter:
  kind: none
data:
  train: hf://datasets/yahma/alpaca-cleaned
  eval: 0.005
train:
  epochs: 1
  batch_size: 16
  warmup_steps: 50
  eval_every: 200
  save_every: 200
  keep_last: 3
