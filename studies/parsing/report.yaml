# The paper's claims. Each names a `treebank`, a `parser` of params.yaml, a `split` and a `score`,
# and for a gain the parser that it is set `against`.
title: Zhou (2022), dependency and constituency parsing
note: >-
  The paper uses the licensed Penn Treebank, so every treebank here stands in for it. A linear
  arc-standard parser stands for MaltParser, and the LSTM parser sits on the tuned feed-forward one.
  Dependency scores are with gold tags, and every parser has one seed. Intervals of bracket F1 and of
  gains in LAS resample sentences. Those of UAS and LAS are Wilson's over words, and too narrow, since a
  sentence's errors go together. Shares of well-formed outputs are compared by Newcombe's unpaired
  interval. The paper notes that a decoder needs rules against malformed outputs, and under our
  constraints there is none.

claims:
- {title: "LSTM parser, dev UAS", paper: 91.9, treebank: ud-en-ewt, parser: lstm, split: dev, score: uas}
- {title: "LSTM parser, dev LAS", paper: 90.5, treebank: ud-en-ewt, parser: lstm, split: dev}
- {title: "LSTM parser, test UAS", paper: 90.7, treebank: ud-en-ewt, parser: lstm, score: uas}
- {title: "LSTM parser, test LAS", paper: 89.0, treebank: ud-en-ewt, parser: lstm}
- title: The LSTM parser beats the feed-forward one by 0.6 to 0.7, dev LAS
  paper: 0.6
  treebank: ud-en-ewt
  parser: lstm
  against: tuned_standard
  split: dev
- title: The LSTM parser beats the feed-forward one by 0.6 to 0.7, test LAS
  paper: 0.6
  treebank: ud-en-ewt
  parser: lstm
  against: tuned_standard
- title: The LSTM parser beats MaltParser by about 1.4, dev LAS
  paper: 1.4
  treebank: ud-en-ewt
  parser: lstm
  against: linear_standard
  split: dev
- title: The LSTM parser beats MaltParser by about 1.4, test LAS
  paper: 1.4
  treebank: ud-en-ewt
  parser: lstm
  against: linear_standard
- title: Tuning gains the feed-forward parser 0.1 to 0.2, test LAS
  paper: 0.1
  treebank: ud-en-ewt
  parser: tuned_standard
  against: cube_standard
- title: The LSTM parser is 0.5 above MSTParser on dev, and on test equal in UAS and 1.4 above in LAS, by figures quoted from elsewhere
  against: mst
- title: Bracket F1 on well-formed outputs, with dual attention
  paper: 82.7
  treebank: questionbank
  parser: dual
  score: well_formed_f1
- title: Bracket F1 on well-formed outputs, with dual attention and our guidance
  paper: 82.7
  treebank: ptb-sample
  parser: dual_guided
  score: well_formed_f1
- title: Dual attention gives more well-formed outputs than attention to the input alone
  treebank: questionbank
  parser: dual
  against: input
  score: well_formed_share
