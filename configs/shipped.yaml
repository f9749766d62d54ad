# The recipe of the shipped weights, for `make weights`. Every other model has its default settings.
# Each of the reader's stages goes on from the last, and leaves out the authors whose text is first seen in a later one.
reader:
  - start_from: build/start/reader # That of 0.3.0.
    epochs: 1
    learning_rate: 0.0008
    head_rate: 4
    frozen_layers: 3
    without: &later [da, db, dc, dd, de, df, dg, dh, di, ea, eb, ec, ed, ee, ef, eg, eh]
    sizes: {turns: 12500}
  - first_epoch: 1
    epochs: 1
    learning_rate: 0.0006
    head_rate: 3
    frozen_layers: 3
    without: *later
    sizes: {turns: 12500}
  - first_epoch: 2
    epochs: 1
    learning_rate: 0.0005
    head_rate: 2
    frozen_layers: 3
    without: [da, dg, dh, di, ea, eb, ec, ed, ee, ef, eg, eh]
    new: [db, dc, dd, de, df]
    sizes: {turns: 9000}
  - first_epoch: 3
    epochs: 2
    learning_rate: 0.0004
    head_rate: 2
    frozen_layers: 3
    without: [ea, eb, ec, ed, ee, ef, eg, eh]
    new: [da, dg, dh, di]
    sizes: {turns: 11000}
  - first_epoch: 5
    epochs: 2
    learning_rate: 0.0004
    head_rate: 2
    frozen_layers: 3
    new: [ea, eb, ec, ed, ee, ef, eg, eh]
    sizes: {turns: 9000, interviewers: 1000, risk_posts: 150, empathetic: 1800, statements: 1100}
