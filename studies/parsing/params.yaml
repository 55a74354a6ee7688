# Sources in data/sources.yaml, fetched into data/studies/parsing/.
treebanks:
- ud-en-ewt
- ud-tr-imst
- ud-th-tud
- questionbank
- ptb-sample

dependency:
  treebanks:
    # Each gives its `language`, whether to score with `predicted_tags` from that language's tagger
    # too, and under `parser` any keys to override for all its parsers.
    ud-en-ewt:
      language: en
      predicted_tags: true
    ud-tr-imst:
      language: tr
      predicted_tags: false
      parser:
        batch_words: 200  # A small treebank needs more steps in an epoch.
    ud-th-tud:
      language: th
      predicted_tags: false
      parser:
        batch_words: 200

  # What every parser starts from. Keys mean what they do under `parser` in the root params.yaml,
  # and one that is left out has the default of ParserSettings. These turn off what suits a
  # parser to the text path, so that all train on the treebank as it is.
  shared:
    seed: 0
    longest: 70
    unclosed: 0.0
    questions: 0
    tag_noise: 0.0
    xpos_dropout: 0.0
    history_epochs: 3

  parsers:
    # `like` starts from the settings of a parser above. List the slowest last.
    # The baselines, which stand for MaltParser.
    linear_standard:
      classifier: linear
      system: arc_standard
      epochs: 8
    linear_eager:
      like: linear_standard
      system: arc_eager
    # The paper's feed-forward parser. It gives no sizes, so these are Chen and Manning's, with
    # smaller vectors for tags and relations as it asks. `l2` and `rate` were chosen on dev rows.
    cube_standard:
      system: arc_standard
      context_layers: 0
      slots: 18
      word_size: 50
      tag_size: 20
      relation_size: 20
      hidden: 200
      activation: cube
      affixes: 0
      word_dropout: 0.0
      dropout: 0.0
      l2: 2.0e-05
      rate: 0.003
      epochs: 10
    cube_eager:
      like: cube_standard
      system: arc_eager
    # The same with ReLU, affixes and dropout, tuned on dev rows.
    tuned_standard:
      like: cube_standard
      activation: relu
      affixes: 3
      word_dropout: 1.0
      dropout: 0.1
      l2: 4.0e-05
      rate: 0.005
    tuned_eager:
      like: tuned_standard
      system: arc_eager
    # The paper's LSTM parser, on top of the tuned one.
    lstm:
      like: tuned_standard
      history: 128
    # Past the paper: a BiLSTM over the words.
    bilstm:
      context_layers: 2
      epochs: 12

  comparisons:
    # Each parser's LAS is set against that of these, with an interval.
    linear_eager: linear_standard
    cube_standard: linear_standard
    cube_eager: cube_standard
    tuned_standard:
    - cube_standard
    - linear_standard
    tuned_eager: tuned_standard
    lstm:
    - tuned_standard
    - linear_standard
    bilstm: lstm

constituency:
  training:
    # Numbers in the vector of a word or an output symbol.
    embedding: 96
    # Units in the decoder, and in the encoder's two directions together. An even number.
    size: 192
    # Layers in the encoder.
    layers: 2
    # The share of units dropped in training.
    dropout: 0.25
    # The share of words hidden in training, leaving their shape and their first and last letters.
    word_dropout: 0.15
    # Passes over the training trees. The last one's parser is kept.
    epochs: 20
    # The most sentences in a batch.
    batch_size: 32
    # AdamW's peak learning rate.
    rate: 0.005
    # Longer sentences are left out of training, and never out of a score.
    max_words: 70
    # Epochs between scores on the validation trees.
    check_every: 2
    # Hypotheses kept in the search.
    beam: 12
    # Changes training, and never the split.
    seed: 0
  treebanks:
    questionbank:
      # none, input or dual attention; with _guided, the decoder is told which word comes next.
      parsers:
        - none
        - input
        - dual
        - dual_guided
      # A file, folder or zip archive of Penn-style trees.
      trees: data/studies/parsing/questionbank
      # The files to read there, at any depth.
      files: "*.txt"
      # sentences or documents (a fixed 80/10/10), sections (WSJ's) or paths (train, dev, test).
      split: sentences
      # What the files write for an apostrophe.
      apostrophe: "<"
    # The keys are as above.
    ptb-sample:
      parsers:
        - dual_guided
      trees: data/studies/parsing/ptb-sample/treebank.zip
      files: "*.mrg"
      split: documents
      # Keys of constituency.training that differ for this treebank.
      training:
        epochs: 24
        check_every: 4
