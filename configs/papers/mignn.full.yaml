# The paper's sizes. Its learning rate and weight decay are not known to us.
max_dialogues: null
model:
  epochs: 500
  batch_size: 50
  learning_rate: 0.0003
  architecture: {cells: 200, node_width: 160, head_width: 40}
  sources: {text: google-bert/bert-base-uncased, frames: 4}
seeds: 1
utterance_budget: null
crossed_windows: [0, 5, 8, 10, 12, 15, 20]
sweep_modalities: true
planted_epochs: 50
