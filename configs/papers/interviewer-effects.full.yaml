# 102 setups of omega-GCN, over its authors' ranges of rates and steps, and the whole Longformer. It needs a GPU.
max_dialogues: null
gcn: {epochs: 100, steps: 100}
learning_rates: [1.0e-7, 1.8e-7, 3.2e-7, 5.6e-7, 1.0e-6, 1.8e-6, 3.2e-6, 5.6e-6, 1.0e-5, 1.8e-5, 3.2e-5, 5.6e-5, 1.0e-4,
  1.8e-4, 3.2e-4, 5.6e-4, 1.0e-3]
transformer: {epochs: 10, learning_rate: 2.0e-5, max_tokens: 4096, batch_tokens: 8192, epoch_tokens: null, trained_layers: null}
small_transformer: {epochs: 10, learning_rate: 5.0e-5, max_tokens: 4096, batch_tokens: 8192, epoch_tokens: null, trained_layers: null}
transformer_folds: 5
