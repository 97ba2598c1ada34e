# Hardware check: ten steps of pre-training on made-up text, which show this computer's speed and memory use.
name: hardware-check
method: pretrain
model:
  id: HuggingFaceTB/SmolLM2-135M-Instruct
  from_scratch: 10m
data:
  train: synthetic
  max_length: 512
train:
  batch_size: 4
