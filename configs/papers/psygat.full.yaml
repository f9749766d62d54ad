# Sections 4.1 and 4.2. The paper names no batch size.
max_dialogues: null
max_words: null
model: {epochs: 50, learning_rate: 0.0002, patience: 8, members: 5}
added: 992
shares: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
explained: 200
ranker: {members: 5}
cause_dialogues: 1000
