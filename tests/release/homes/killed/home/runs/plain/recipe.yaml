name: plain
method: sft
model:
  id: /mnt/model
  revision: main
  precision: fp32
  quantize: none
adapter:
  kind: lora
  rank: 2
  alpha: 32
  dropout: 0
  targets: all-linear
  rslora: false
  dora: false
  also_train: none
data:
  train: /mnt/plain.jsonl
  eval: 0.25
  eval_rows: 200
  columns:
    prompt: prompt
    response: response
  max_length: 256
  max_prompt_length: none
  max_response_length: none
  long_rows: cut
  skip_invalid: false
  shuffle: true
train:
  steps: 40
  batch_size: 2
  learning_rate: 0.01
  optimizer: adamw
  schedule: cosine
  warmup_steps: 0
  weight_decay: 0
  max_grad_norm: 1.0
  balance_loss: 0
  seed: 42
  eval_every: 10
  early_stopping: none
  save_every: 10
  keep_last: all
  keep_best: false
  checkpointing: false
  offload: none
  micro_batch_tokens: 512
  processes: 1
  retries: 3
  device: cpu
  threads: 2
  matrix_route: builtin
track:
  tensorboard: false
