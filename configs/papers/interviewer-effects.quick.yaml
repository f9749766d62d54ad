max_dialogues: 120
gcn: {epochs: 2}
selections: [top]
pageranks: [true]
learning_rates: [0.01]
transformer: {base: minilm, epochs: 1, learning_rate: 3.0e-4, max_tokens: 64, epoch_tokens: 2000, batch_tokens: 512, trained_layers: 1}
