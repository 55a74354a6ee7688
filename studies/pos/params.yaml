# Chotirat and Meesad 2021. docs/studies.md explains the layout, and the keys that are not the root's.
shared:
  device: cpu
  # Word n-grams alone. The paper gives no other settings, so these are scikit-learn's defaults.
  characters: []
  positions: 0
  mnb_smoothing: 1.0
  logreg_c: 1.0
  svm_c: 1.0
  # The networks of its section 3.4.
  vectors: glove
  size: 300
  filters: 32
  hidden: 32
  dense: 32
  learning_rate: 0.002
  vector_rate: 0.002
  rate_factor: 1.0
  warm_up: 0.0
  decay: false
  batch_size: 32
  min_steps: 1
  dropout: 0.3
  epochs: 30
  patience: 5
  max_tokens: 100
  # What the root pipeline adds to them.
  affixes: 0
  word_dropout: 0.0
  input_dropout: 0.0
  label_smoothing: 0.0

grids:
  linear:
    axes:
      corpus:
        trec: {corpus: trec}
        thai: {corpus: thai, text: {segmenter: combined}, folds: 5}
      input: &inputs
        words: {input: words}
        all tags: {input: all_tags}
        NVADP tags: {input: focus_tags, focus: NVADP}
        NVAD tags: {input: focus_tags, focus: NVAD}
        NAD tags: {input: focus_tags, focus: NAD}
        NVADP words: {input: focus_words, focus: NVADP}
        NVAD words: {input: focus_words, focus: NVAD}
        NAD words: {input: focus_words, focus: NAD}
      features: [tfidf, counts]
      ngrams: [[1, 1], [1, 2], [1, 3], [2, 2], [3, 3]]
      model: [mnb, logreg, svm]

  networks:
    fixed:
      repeats: 3  # The paper makes 10.
    axes:
      corpus:
        trec: {corpus: trec}
        thai: {corpus: thai, text: {segmenter: combined}}
      input: *inputs
      model:
        # The paper's "kernel size of 24" and "pool size of 24" are read as widths 2 and 4, each
        # under one maximum over the question.
        CNN: {model: cnn, kernel: [2, 4]}
        BiLSTM: {model: bilstm}
        hybrid: {model: cnn_bilstm, kernel: 2, pool: 2}

  # Cutting `DESC:manner How did…` at the colon leaves `manner` in the question.
  leak:
    fixed:
      corpus: trec
      model: svm
      features: tfidf
    axes:
      text:
        clean: {label_left_in: false}
        fine label left in: {label_left_in: true}
      input:
        words: {input: words}
        all tags: {input: all_tags}
      ngrams: [[1, 1], [1, 2], [1, 3], [2, 2], [3, 3]]

  leak_hybrid:
    fixed:
      corpus: trec
      model: cnn_bilstm
      kernel: 2
      pool: 2
      input: focus_words
      focus: NVAD
      repeats: 3
    axes:
      text:
        clean: {label_left_in: false}
        fine label left in: {label_left_in: true}
