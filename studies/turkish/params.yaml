# Zulqarnain et al. 2021. docs/studies.md explains the layout, and the keys that are not the root's.
shared:
  device: cpu
  corpus: turkish
  repeats: 1
  # The paper's: plain words, widths 3, 4 and 5, and Word2Vec from Wikipedia.
  input: words
  text: {stems: none, fold_letters: false}
  kernel: [3, 4, 5]
  vectors_from: wikipedia
  size: 300
  pooling: last
  # What the root pipeline adds to it. For the rest the paper is silent, and the defaults stand.
  affixes: 0
  word_dropout: 0.0
  input_dropout: 0.0
  label_smoothing: 0.0

grids:
  sizes:
    axes:
      model: [cnn, cnn_lstm, cnn_gru, lstm, gru]
      vectors: [random, cbow, skipgram]
      size: [100, 200, 300, 400]

  amounts:
    axes:
      model: [cnn, cnn_lstm, cnn_gru, lstm, gru]
      vectors: [random, cbow, skipgram]
      train_share: [0.25, 0.5, 0.75, 1.0]

  folds:
    fixed:
      folds: 10
    axes:
      model: [cnn, cnn_lstm, cnn_gru, lstm, gru]
      vectors: [random, cbow, skipgram]
      size: [300]

  proposals:
    fixed:
      model: cnn
      vectors: skipgram
      folds: 10
    axes:
      option:
        neither: {}
        stems:
          text: {stems: snowball, fold_letters: false}
        lemmas:
          text: {stems: lemmas, fold_letters: false}
        skip-gram and CBOW:
          vectors: [skipgram, cbow]

  trec:
    fixed:
      corpus: trec
      text: {}
    axes:
      model: [cnn, cnn_lstm, cnn_gru, lstm, gru]
      vectors: [cbow, skipgram]
