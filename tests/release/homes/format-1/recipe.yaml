name: stored
model:
  id: /mnt/model
  precision: fp32
adapter:
  rank: 2
data:
  train: /mnt/rows.jsonl
  eval: 0.25
train:
  steps: 4
  batch_size: 2
  learning_rate: 0.01
  save_every: 2
  eval_every: 2
