# Zhen and Sun 2021. docs/studies.md explains the layout, and the keys that are not the root's.
shared:
  device: cpu
  corpus: hit
  repeats: 3
  # The paper's: jieba's words without punctuation, and skip-gram trained on the questions.
  input: words
  punctuation: false
  vectors: skipgram
  vectors_from: questions
  size: 300
  kernel: 5
  dropout: 0.5
  batch_size: 50
  min_steps: 1
  # It gives no settings for Bayes and the SVM. These are single words and scikit-learn's defaults.
  ngrams: 1
  characters: []
  positions: 0
  mnb_smoothing: 1.0
  svm_c: 1.0
  # What the root pipeline adds to the networks.
  affixes: 0
  word_dropout: 0.0
  input_dropout: 0.0
  label_smoothing: 0.0

grids:
  # Experiment 1. The paper does not name its classifier, so Word2Vec runs under two.
  features:
    fixed:
      model: svm
      train_share: 0.5
      test_share: 0.5
    axes:
      features:
        bag of words: {features: counts}
        mutual information: {features: mutual_information, keep: 1000}
        TF-IDF: {features: tfidf}
        Word2Vec under the SVM: {features: vectors}
        Word2Vec under the CNN: {model: cnn}
      stop_words:
        removed: {stop_words: data/studies/chinese/sources/hit-stopwords/hit_stopwords.txt}
        kept: {stop_words: none}

  # Experiment 2.
  models:
    axes:
      model:
        Bayes: {model: mnb, features: counts}
        SVM: {model: svm, features: tfidf}
        CNN: {model: cnn, vectors: random}
        W2V+CNN: {model: cnn}
        W2V+B-CNN: {model: bagged_cnn}
      level: [coarse, fine]
      stop_words:
        removed: {stop_words: data/studies/chinese/sources/hit-stopwords/hit_stopwords.txt}
        kept: {stop_words: none}
