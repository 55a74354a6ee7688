# The tables and claims, over the grids of params.yaml. docs/studies.md explains the keys.
title: Zulqarnain et al. (2021), networks on Word2Vec for Turkish questions
note: >-
  The paper's Turkish translation of TREC is not public. `turkish`, a sixth of its size, stands in
  for it, and so does the English original. Vectors come from excerpts of Wikipedia, the Turkish one
  far too small to show what Word2Vec can do. The paper gives no protocol, so there are both test
  rows and ten folds. Claims on `turkish` are judged by the folds, at 300 dimensions.
stand_ins: [turkish, trec]

tables:
- title: Ten folds, at 300 dimensions
  grid: folds
  rows: model
  columns: vectors
  note: Other sizes and amounts of data are left out for time. Add `size` or `train_share` values to `grids.folds.axes`.
- title: By size of the vectors, with {vectors} vectors
  grid: sizes
  rows: model
  columns: size
  chart: lines
- title: Averages over the four sizes
  grid: sizes
  rows: model
  columns: vectors
- title: By amount of training data, with {vectors} vectors
  grid: amounts
  rows: model
  columns: train_share
  chart: lines
- title: The paper's proposals, for the CNN on skip-gram
  grid: proposals
  rows: option
  scores: [accuracy, macro_f1]
  note: Stems and lemmas replace the words of Wikipedia too. Two kinds of vector go side by side.
- title: The headline rows on TREC, in English
  grid: trec
  rows: model
  columns: vectors

claims:
- title: CNN on skip-gram at 300
  paper: 93.7
  grid: folds
  where: {model: cnn, vectors: skipgram, size: 300}
- title: CNN on skip-gram at 300, in English
  paper: 93.7
  grid: trec
  where: {model: cnn, vectors: skipgram}
- title: Average of `{model}` on Word2Vec
  paper: {cnn: 92.46, cnn_gru: 92.36, cnn_lstm: 91.7, gru: 91.0, lstm: 90.89}
  grid: folds
  where: {vectors: [cbow, skipgram]}
- title: Skip-gram beats CBOW for `{model}`
  grid: folds
  where: {model: [cnn, cnn_lstm, cnn_gru], vectors: skipgram}
  against: {vectors: cbow}
- title: Skip-gram beats CBOW for the three convolutional models, in English
  grid: trec
  where: {model: [cnn, cnn_lstm, cnn_gru], vectors: skipgram}
  against: {vectors: cbow}
- title: Under CBOW, `{model}` beats the better of the LSTM and GRU
  grid: folds
  where: {model: [cnn, cnn_lstm, cnn_gru], vectors: cbow}
  against: {model: [lstm, gru]}
  best_of: model
- title: Under CBOW, the three on average beat the better of those, in English
  grid: trec
  where: {model: [cnn, cnn_lstm, cnn_gru], vectors: cbow}
  against: {model: [lstm, gru]}
  best_of: model
- title: Word2Vec beats random vectors
  grid: folds
  where: {vectors: [cbow, skipgram]}
  against: {vectors: random}
- title: Turkish scores below an English LSTM on the same questions, which no public corpus has
  paper: 94.4
- title: "The lack of lemmatisation costs accuracy: {option} beat words"
  grid: proposals
  where: {option: [stems, lemmas]}
  against: {option: neither}
- title: "A proposal, not a claim: two kinds of vector together beat one"
  grid: proposals
  where: {option: skip-gram and CBOW}
  against: {option: neither}
