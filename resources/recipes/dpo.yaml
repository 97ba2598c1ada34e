# DPO on UltraFeedback: moves a small model towards the better reply of each pair.
name: dpo-ultrafeedback
method: dpo
model:
  id: HuggingFaceTB/SmolLM2-135M-Instruct
data:
  train: hf://datasets/trl-lib/ultrafeedback_binarized
  eval: hf://datasets/trl-lib/ultrafeedback_binarized
  eval_rows: 64
train:
  steps: 500
  warmup_steps: 20
  eval_every: 50
  save_every: 50
  keep_last: 3
