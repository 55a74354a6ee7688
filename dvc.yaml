# The pipeline. Each stage runs the module of the same name in src/qclass/stages/, and lists every
# parameter, file and piece of code that it computes with, since DVC does not follow imports.
stages:
  # Download a corpus's sources, checked against their pinned checksums.
  fetch:
    foreach: ${sources}
    do:
      cmd: python stage.py fetch ${key}
      params:
        - sources.${key}
      deps:
        - data/sources.yaml
        - src/qclass/stages/fetch.py
        - src/qclass/corpora/fetch.py
        - src/qclass/runtime
      outs:
        - data/raw/${key}

  # Download what a language's settings name, and nothing for `none`.
  fetch_language:
    foreach: ${languages}
    do:
      cmd: python stage.py fetch_language ${key}
      params:
        - languages.${key}.wikipedia
        - languages.${key}.tagger
        - languages.${key}.parser
        - languages.${key}.lexicon
        - languages.${key}.stop_words
        - languages.${key}.similarity
        - languages.${key}.unlabelled
      deps:
        - data/sources.yaml
        - src/qclass/stages/fetch_language.py
        - src/qclass/stages/fetch.py
        - src/qclass/stages/languages.py
        - src/qclass/corpora/fetch.py
        - src/qclass/runtime
      outs:
        - data/resources/${key}/wikipedia
        - data/resources/${key}/tagger
        - data/resources/${key}/parser
        - data/resources/${key}/lexicon
        - data/resources/${key}/stop_words
        - data/resources/${key}/similarity
        - data/resources/${key}/unlabelled

  # Tokenise Wikipedia text, up to the token budget.
  wikipedia:
    foreach: ${languages}
    do:
      cmd: python stage.py wikipedia ${key}
      params:
        - languages.${key}.wikipedia
        - languages.${key}.text
        - wikipedia
      deps:
        - data/resources/${key}/wikipedia
        - data/own/wikipedia
        - src/qclass/stages/wikipedia.py
        - src/qclass/stages/languages.py
        - src/qclass/corpora/wikipedia
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - data/wikipedia/${key}

  # Train CBOW, skip-gram and GloVe vectors.
  embeddings:
    foreach: ${languages}
    do:
      cmd: python stage.py embeddings ${key}
      params:
        - languages.${key}.text
        - embeddings
      deps:
        - data/wikipedia/${key}
        - data/resources/${key}/similarity
        - src/qclass/stages/embeddings.py
        - src/qclass/stages/languages.py
        - src/qclass/embeddings
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - models/embeddings/${key}

  # Train Stanza's part-of-speech tagger, or take a ready one.
  tagger:
    foreach: ${languages}
    do:
      cmd: python stage.py tagger ${key}
      params:
        - languages.${key}.tagger
        - tagger
      deps:
        - data/resources/${key}/tagger
        - data/own/tagger
        - src/qclass/stages/tagger.py
        - src/qclass/stages/languages.py
        - src/qclass/syntax/tagging
        - src/qclass/syntax/conllu.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - models/tagger/${key}

  # Train a dependency parser.
  parser:
    foreach: ${languages}
    do:
      cmd: python stage.py parser ${key}
      params:
        - languages.${key}.parser
        - parser
      deps:
        - data/resources/${key}/parser
        - data/own/parser
        - models/tagger/${key}
        - src/qclass/stages/parser.py
        - src/qclass/stages/languages.py
        - src/qclass/syntax/dependency
        - src/qclass/syntax/conllu.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - models/parser/${key}

  # Compile WordNet's nouns and the stop words.
  lexicon:
    foreach: ${languages}
    do:
      cmd: python stage.py lexicon ${key}
      params:
        - languages.${key}.lexicon
        - languages.${key}.text
      deps:
        - data/resources/${key}/lexicon
        - data/resources/${key}/stop_words
        - src/qclass/stages/lexicon.py
        - src/qclass/stages/languages.py
        - src/qclass/features/grammar
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - data/lexicon/${key}

  # Audit a corpus, and split it into training, validation and test rows.
  prepare:
    foreach: ${corpora}
    do:
      cmd: python stage.py prepare ${key}
      params:
        - corpora.${key}
      deps:
        - ${item.path}
        - data/own/test
        - src/qclass/stages/prepare.py
        - src/qclass/corpora/intake.py
        - src/qclass/corpora/audit
        - src/qclass/corpora/tables
        - src/qclass/corpora/preparation.py
        - src/qclass/corpora/readers
        - src/qclass/corpora/reading.py
        - src/qclass/corpora/splits.py
        - src/qclass/corpora/corpus.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - data/prepared/${key}
        - data/audit/${key}.json

  # Tokenise and tag the questions.
  annotate:
    foreach: ${corpora}
    do:
      cmd: python stage.py annotate ${key}
      params:
        - corpora.${key}.language
        - languages.${item.language}.text
      deps:
        - data/prepared/${key}
        - models/tagger/${item.language}
        - src/qclass/stages/annotate.py
        - src/qclass/stages/languages.py
        - src/qclass/corpora/corpus.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - data/annotated/${key}.json

  # Write every view of each question: words, POS inputs, grammar patterns and head words.
  features:
    foreach: ${corpora}
    do:
      cmd: python stage.py features ${key}
      params:
        - corpora.${key}.language
        - languages.${item.language}.text
      deps:
        - data/annotated/${key}.json
        - models/tagger/${item.language}
        - models/parser/${item.language}
        - data/lexicon/${item.language}
        - src/qclass/stages/features.py
        - src/qclass/stages/languages.py
        - src/qclass/features
        - src/qclass/syntax/dependency
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - data/features/${key}

  # Train naive Bayes, logistic regression and the SVM.
  classical:
    foreach: ${corpora}
    do:
      cmd: python stage.py classical ${key}
      params:
        - classical
        - corpora.${key}
        - embeddings
        - seed
        - repeats
        - device
      deps:
        - data/prepared/${key}
        - data/features/${key}
        - models/embeddings/${item.language}
        - data/own/vectors
        - src/qclass/stages/classical.py
        - src/qclass/models/classical.py
        - src/qclass/models/vectorised
        - src/qclass/stages/family.py
        - src/qclass/fitting.py
        - src/qclass/evaluation
        - src/qclass/models/interface
        - src/qclass/features
        - src/qclass/embeddings
        - src/qclass/corpora/corpus.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - models/${key}/classical
        - data/predictions/${key}/classical.json

  # Train the forest, the votes, AdaBoost and bagged trees.
  ensembles:
    foreach: ${corpora}
    do:
      cmd: python stage.py ensembles ${key}
      params:
        - ensembles
        - corpora.${key}
        - embeddings
        - seed
        - repeats
        - device
      deps:
        - data/prepared/${key}
        - data/features/${key}
        - models/embeddings/${item.language}
        - data/own/vectors
        - src/qclass/stages/ensembles.py
        - src/qclass/models/ensembles.py
        - src/qclass/models/voting
        - src/qclass/models/vectorised
        - src/qclass/stages/family.py
        - src/qclass/fitting.py
        - src/qclass/evaluation
        - src/qclass/models/interface
        - src/qclass/features
        - src/qclass/embeddings
        - src/qclass/corpora/corpus.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - models/${key}/ensembles
        - data/predictions/${key}/ensembles.json

  # Train the CNN and the models built on it.
  convolutional:
    foreach: ${corpora}
    do:
      cmd: python stage.py convolutional ${key}
      params:
        - convolutional
        - model
        - corpora.${key}
        - embeddings
        - seed
        - repeats
        - device
      deps:
        - data/prepared/${key}
        - data/features/${key}
        - models/embeddings/${item.language}
        - data/own/vectors
        - src/qclass/stages/convolutional.py
        - src/qclass/models/convolutional.py
        - src/qclass/models/networks
        - src/qclass/models/neural
        - src/qclass/stages/family.py
        - src/qclass/fitting.py
        - src/qclass/evaluation
        - src/qclass/models/interface
        - src/qclass/features
        - src/qclass/embeddings
        - src/qclass/corpora/corpus.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - models/${key}/convolutional
        - data/predictions/${key}/convolutional.json

  # Train the LSTM, GRU and BiLSTM. They read every key of `model` but `kernel`.
  recurrent:
    foreach: ${corpora}
    do:
      cmd: python stage.py recurrent ${key}
      params:
        - recurrent
        - model.max_tokens
        - model.input
        - model.focus
        - model.depth
        - model.vectors
        - model.vectors_from
        - model.vocabulary
        - model.tune_vectors
        - model.affixes
        - model.epochs
        - model.patience
        - model.batch_size
        - model.min_steps
        - model.learning_rate
        - model.vector_rate
        - model.warm_up
        - model.decay
        - model.dense
        - model.dropout
        - model.input_dropout
        - model.word_dropout
        - model.label_smoothing
        - model.pooling
        - corpora.${key}
        - embeddings
        - seed
        - repeats
        - device
      deps:
        - data/prepared/${key}
        - data/features/${key}
        - models/embeddings/${item.language}
        - data/own/vectors
        - src/qclass/stages/recurrent.py
        - src/qclass/models/recurrent.py
        - src/qclass/models/networks
        - src/qclass/models/neural
        - src/qclass/stages/family.py
        - src/qclass/fitting.py
        - src/qclass/evaluation
        - src/qclass/models/interface
        - src/qclass/features
        - src/qclass/embeddings
        - src/qclass/corpora/corpus.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - models/${key}/recurrent
        - data/predictions/${key}/recurrent.json

  # Fine-tune a small pretrained transformer, and save it as int8 ONNX.
  encoder:
    foreach: ${corpora}
    do:
      cmd: python stage.py encoder ${key}
      params:
        - encoder
        - corpora.${key}
        - seed
        - repeats
        - device
      deps:
        - ${item.path}
        - data/prepared/${key}
        - data/own/encoder
        - src/qclass/stages/encoder.py
        - src/qclass/stages/shipped.py
        - src/qclass/fitting.py
        - src/qclass/evaluation
        - src/qclass/models/interface
        - src/qclass/models/encoder.py
        - src/qclass/models/transformer
        - src/qclass/models/neural
        - src/qclass/corpora/corpus.py
        - src/qclass/text/normalising.py
        - src/qclass/runtime
      outs:
        - models/${key}/encoder
        - data/predictions/${key}/encoder.json

  # Gather raw questions for the student, less those of validation and test rows.
  unlabelled:
    foreach: ${corpora}
    do:
      cmd: python stage.py unlabelled ${key}
      params:
        - corpora.${key}
        - languages.${item.language}.unlabelled
      deps:
        - data/prepared/${key}
        - data/resources/${item.language}/unlabelled
        - data/own/unlabelled
        - src/qclass/stages/unlabelled.py
        - src/qclass/stages/languages.py
        - src/qclass/corpora/unlabelled.py
        - src/qclass/corpora/tables
        - src/qclass/corpora/readers
        - src/qclass/corpora/reading.py
        - src/qclass/corpora/splits.py
        - src/qclass/corpora/corpus.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - data/unlabelled/${key}.json

  # Distil the encoder into a tiny network.
  student:
    foreach: ${corpora}
    do:
      cmd: python stage.py student ${key}
      params:
        - student
        - corpora.${key}
        - seed
        - repeats
        - device
      deps:
        - ${item.path}
        - data/prepared/${key}
        - models/${key}/encoder
        - data/unlabelled/${key}.json
        - src/qclass/stages/student.py
        - src/qclass/models/student.py
        - src/qclass/models/distillation
        - src/qclass/stages/shipped.py
        - src/qclass/fitting.py
        - src/qclass/evaluation
        - src/qclass/models/interface
        - src/qclass/models/encoder.py
        - src/qclass/models/transformer
        - src/qclass/models/neural
        - src/qclass/corpora/corpus.py
        - src/qclass/text/normalising.py
        - src/qclass/runtime
      outs:
        - models/${key}/student
        - data/predictions/${key}/student.json

  # Score every model's predictions.
  evaluate:
    foreach: ${corpora}
    do:
      cmd: python stage.py evaluate ${key}
      deps:
        - data/prepared/${key}
        - data/predictions/${key}
        - src/qclass/stages/evaluate.py
        - src/qclass/reporting
        - src/qclass/evaluation
        - src/qclass/corpora/corpus.py
        - src/qclass/runtime
      outs:
        - data/scores/${key}.json
        - data/mistakes/${key}.json
        - predictions/${key}.json:
            cache: false
      metrics:
        - metrics/${key}.json:
            cache: false
      plots:
        - plots/${key}/confusion.json:
            cache: false
            template: plots/templates/confusion.json
            title: "${key}: confusion on test rows"
            x: predicted
            y: actual
            x_label: Predicted class
            y_label: True class
        - plots/${key}/f1.json:
            cache: false
            template: plots/templates/f1.json
            title: "${key}: F1 by class on test rows"
            x: class
            y: model
            x_label: Class
            y_label: Model
        - plots/${key}/learning.json:
            cache: false
            template: plots/templates/learning.json
            title: "${key}: learning curves"
            x: epoch
            y: valid_loss
            x_label: Epoch
            y_label: Loss or accuracy
        - plots/${key}/reliability.json:
            cache: false
            template: plots/templates/reliability.json
            title: "${key}: reliability on test rows"
            x: confidence
            y: accuracy
            x_label: Confidence
            y_label: Accuracy
        - plots/${key}/coverage.json:
            cache: false
            template: plots/templates/coverage.json
            title: "${key}: accuracy against coverage on test rows"
            x: coverage
            y: accuracy
            x_label: Share answered
            y_label: Accuracy

  # Write and print the leaderboard, and refuse a section of params.yaml that no stage reads.
  report:
    cmd: python stage.py report
    params:
      - params.yaml:
    deps:
      - data/scores
      - data/audit
      - models/embeddings
      - models/tagger
      - models/parser
      - src/qclass/stages/report.py
      - src/qclass/stages/languages.py
      - src/qclass/reporting/leaderboard.py
      - src/qclass/runtime
    outs:
      - reports/leaderboard.md:
          cache: false
    metrics:
      - metrics/embeddings.json:
          cache: false
