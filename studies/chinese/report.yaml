# The tables and claims, over the grids of params.yaml. docs/studies.md explains the keys.
title: Zhen and Sun (2021), a bagged CNN for Chinese questions
note: >-
  This copy of the HIT questions has 23 more than the paper's. Training rows that repeat a test
  question are dropped, and a tenth of the rest validate. The paper removes HIT's stop words, among
  which are the question words 什么, 谁 and 哪里, so everything runs both ways. Its text gives no
  scores, so its claims are judged as orderings. It does not
  say what is bagged, or for how long the CNN trains. Here 25 linear discriminants vote, after at most
  12 epochs, and the verdicts speak of those choices.

tables:
- title: "Experiment 1: features, on half the data"
  grid: features
  rows: features
  columns: stop_words
  note: Under the SVM, a question is the mean of its Word2Vec vectors.
- title: "Experiment 2: models"
  grid: models
  rows: model
  columns: [level, stop_words]
  chart: bars
  note: "`removed` and `kept` are said of the stop words."
- title: By class, at the {level} level, with stop words {stop_words}
  grid: models
  rows: model
  columns: class
  scores: class_accuracy
  note: A column is the share of a coarse class's questions that get the right label at this level.

claims:
- title: Word2Vec under the SVM beats the best other features, stop words {stop_words}
  grid: features
  where: {features: Word2Vec under the SVM}
  against: {features: [bag of words, mutual information, TF-IDF]}
  best_of: features
- title: Word2Vec under the CNN beats the best other features, stop words {stop_words}
  grid: features
  where: {features: Word2Vec under the CNN}
  against: {features: [bag of words, mutual information, TF-IDF]}
  best_of: features
- title: W2V+B-CNN beats W2V+CNN at the {level} level, stop words {stop_words}
  grid: models
  where: {model: W2V+B-CNN}
  against: {model: W2V+CNN}
- title: W2V+CNN beats CNN at the {level} level, stop words {stop_words}
  grid: models
  where: {model: W2V+CNN}
  against: {model: CNN}
- title: CNN beats SVM at the {level} level, stop words {stop_words}
  grid: models
  where: {model: CNN}
  against: {model: SVM}
- title: CNN beats Bayes at the {level} level, stop words {stop_words}
  grid: models
  where: {model: CNN}
  against: {model: Bayes}
- title: "Its method, not a claim: removing the stop words helps, at the {level} level"
  grid: models
  where: {stop_words: removed}
  against: {stop_words: kept}
