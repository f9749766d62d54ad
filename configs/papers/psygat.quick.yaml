max_dialogues: 60
max_words: 1500
model: {epochs: 1, members: 1}
runs: 1
added: 8
shares: [0.1, 0.4]
explained: 2
ranker: {epochs: 1, members: 1}
cause_dialogues: 4
