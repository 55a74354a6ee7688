# The tables and claims, over the grids of params.yaml. docs/studies.md explains the keys.
title: Chotirat and Meesad (2021), POS tags as input
note: >-
  TREC is the paper's, with 542 validation rows to its 452 and without the training rows that repeat
  a test question. `thai` stands in for its sentences, with labels derived by rule; the linear models
  cross-validate there, by article. Stanza stands in for CoreNLP, and GloVe trained on excerpts of
  Wikipedia for the pretrained vectors. The CNN's "kernel size of 24" is read as widths 2 and 4, and a
  BiLSTM hands on the maximum of its states, where the paper's flattens them. Networks
  run three times, not ten times. Tags help most where the n-grams hold no single words, since a word with
  its tag is then a bigram. Cutting
  `DESC:manner How did…` at the colon leaves the fine label in the question, and the rows that do so
  show whether that matches the paper's figures. We have not seen the authors' code.
stand_ins: thai

tables:
- title: The commonest tags in {corpus}
  grid: networks
  where: {input: words, model: CNN}
  rows: [rank, tag]
  scores: tag_share
  note: Its Tables 1 and 2, over all rows. Questions have lost their closing mark.
- title: Tag shares by class in {corpus}
  grid: networks
  where: {input: words, model: CNN}
  rows: class
  columns: tag
  scores: class_tag_share
  chart: bars
  note: Its Figures 2 and 3.
- title: Linear models on {corpus}, with {features}
  grid: linear
  rows: [input, model]
  columns: [score, ngrams]
  scores: [micro_f1, macro_f1]
  note: Its Tables 4 to 9.
- title: Networks on {corpus}
  grid: networks
  rows: [input, model]
  columns: [score, statistic]
  scores: [micro_f1, macro_precision, macro_recall, macro_f1]
  statistics: [mean, SD, max]
  note: >-
    Its Tables 10 to 15. Micro precision and recall equal micro F1. The paper's ten runs are cut for
    time: set `grids.networks.fixed.repeats` to 10.
- title: F1 by class of the SVM on {corpus}
  grid: linear
  where: {model: svm, features: tfidf, ngrams: 1-1}
  rows: input
  columns: class
  scores: f1
  chart: bars
  note: Its Figures 5 and 6, with TF-IDF of single words.
- title: F1 by class of the {model} on {corpus}
  grid: networks
  rows: input
  columns: class
  scores: f1
  chart: bars
  note: Its Figures 7 and 8.
- title: The SVM on TREC, clean and with the fine label left in
  grid: leak
  rows: [input, text]
  columns: ngrams
  chart: lines
  note: On words the paper has 96.4, 96.8, 97.2, 95.8 and 92.0.
- title: The same by class, on single words
  grid: leak
  where: {input: words, ngrams: 1-1}
  rows: text
  columns: class
  scores: f1
  note: >-
    The paper has 100 for ABBR, DESC and HUM. The other three classes share the fine label `other`.
- title: The hybrid on TREC with NVAD words, clean and with the fine label left in
  grid: leak_hybrid
  rows: text
  scores: [micro_f1, macro_f1]

claims:
- title: SVM with all tags
  paper: 98.0
  grid: leak
  where: {text: clean, input: all tags, ngrams: 1-1}
- title: Hybrid with NVAD words
  paper: 97.5
  grid: leak_hybrid
  where: {text: clean}
- title: SVM on words, n-grams {ngrams}
  paper: &svm {1-1: 96.4, 1-2: 96.8, 1-3: 97.2, 2-2: 95.8, 3-3: 92.0}
  grid: leak
  where: {text: clean, input: words}
- title: SVM with NVAD tags
  paper: 76.5
  grid: linear
  where: {corpus: thai, model: svm, features: tfidf, ngrams: 1-1, input: NVAD tags}
- title: CNN with NVAD tags
  paper: 80.0
  grid: networks
  where: {corpus: thai, model: CNN, input: NVAD tags}
- title: Tags help the linear models on {corpus}, n-grams {ngrams}
  grid: linear
  where:
    input: &tags [all tags, NVADP tags, NVAD tags, NAD tags]
  against: {input: words}
- title: Tags help the networks on {corpus}
  grid: networks
  where: {input: *tags}
  against: {input: words}
- title: Repeating the words in focus helps the linear models on {corpus}, n-grams 1-1 to 1-3
  grid: linear
  where:
    input: &repeats [NVADP words, NVAD words, NAD words]
    ngrams: [1-1, 1-2, 1-3]
  against: {input: words}
- title: Repeating the words in focus helps the networks on {corpus}
  grid: networks
  where: {input: *repeats}
  against: {input: words}
- title: All tags gain the SVM on single words as much as in its Table 4
  paper: 1.6
  grid: leak
  where: {text: clean, input: all tags, ngrams: 1-1}
  against: {input: words}
- title: NVAD tags gain the SVM on single words as much as in its Table 8
  paper: 2.8
  grid: linear
  where: {corpus: thai, model: svm, features: tfidf, ngrams: 1-1, input: NVAD tags}
  against: {input: words}
- title: NVAD tags gain the CNN as much as in its Table 14
  paper: 2.1
  grid: networks
  where: {corpus: thai, model: CNN, input: NVAD tags}
  against: {input: words}
- title: "A match, not a claim: the leak gives its SVM on words, n-grams {ngrams}"
  paper: *svm
  grid: leak
  where: {text: fine label left in, input: words}
  altered: with the fine label left in
- title: "A match, not a claim: the leak gives its SVM with all tags"
  paper: 98.0
  grid: leak
  where: {text: fine label left in, input: all tags, ngrams: 1-1}
  altered: with the fine label left in
- title: "A match, not a claim: the leak gives its hybrid with NVAD words"
  paper: 97.5
  grid: leak_hybrid
  where: {text: fine label left in}
  altered: with the fine label left in
