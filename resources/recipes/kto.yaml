# KTO on rated replies: moves a small model towards the replies that got a thumbs up.
name: kto-ratings
method: kto
model:
  id: HuggingFaceTB/SmolLM2-135M-Instruct
data:
  train: hf://datasets/trl-lib/kto-mix-14k
  eval: hf://datasets/trl-lib/kto-mix-14k
  eval_rows: 64
train:
  steps: 500
  warmup_steps: 20
  eval_every: 50
  save_every: 50
  keep_last: 3
