max_dialogues: 60
model:
  epochs: 1
  architecture: {cells: 8, node_width: 8, head_width: 4}
seeds: 1
windows: [0, 10]
heads: [3, 4]
crossed_windows: [10]
planted_interviews: 50
planted_epochs: 1
mapped_utterances: 20
