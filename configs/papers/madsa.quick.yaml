max_dialogues: 60
max_words: 3000
system: {replies: 6}
scorer: {epochs: 1}
tuning_epochs: 1
bleu_replies: 4
interviews: 60
