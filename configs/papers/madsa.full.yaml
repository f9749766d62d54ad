# Section 4.1. The paper names neither its T5's size nor the scorer's learning rate.
max_dialogues: null
max_words: null
system: {size: base, whole_model: true, epochs: 10, learning_rate: 0.00001, batch_tokens: 2400, replies: null}
scorer: {epochs: 20}
tuning_epochs: 20
bleu_replies: null
interviews: 10000
