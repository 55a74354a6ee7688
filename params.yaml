# Change a value here and run `dvc repro`, or try one with `dvc exp run -S model.kernel=5`.
# `-S` rewrites this file and drops a comment directly below a list, so none stands there.

# Seeds the classifiers. It never changes the splits.
seed: 0
# How many seeds to train, counting up from `seed`. Scores are their mean; the first is saved.
repeats: 1
# Where networks train: auto (CUDA if there is one), cpu or cuda.
device: auto

corpora:
  # Each gives its `language`, the `path` of its data, and for a public corpus its `reader`: trec,
  # hit, turkish, thai or factoid.
  # A file of your own may also have `text_column`, `label_column`, `fine_column`, `group_column`,
  # `encoding`, `test` (a file in data/own/test/) or `test_share`, and `allow_leak`, which goes on
  # past a label leak. Any may override keys of `classical`, `ensembles`, `model`, `convolutional`,
  # `recurrent`, `encoder` and `student` for itself.
  trec:
    language: en
    path: data/raw/trec
    reader: trec
  hit:
    language: zh
    path: data/raw/hit
    reader: hit
  turkish:
    language: tr
    path: data/raw/turkish
    reader: turkish
  thai:
    language: th
    path: data/raw/thai
    reader: thai
    student:
      augmented: 10000  # Its rows are long sentences, which the encoder labels slowly.
  factoid:
    language: en
    path: data/raw/factoid
    reader: factoid
    ensembles:
      input: pattern
      depth: subclass

sources:
  # For each folder of data/raw/, its sources in data/sources.yaml.
  factoid:
  - trec-qa
  - cmu-qa
  - nfcats
  trec: trec
  hit: hit
  turkish: hazircevap
  thai: iapp

languages:
  # Each has the keys that the first explains. `none` turns one off, and its download too.
  en:
    # Text for word vectors: a pinned excerpt, the date of a full dump as YYYYMMDD, or a dump in
    # data/own/wikipedia/.
    wikipedia: wikipedia-en
    # Stanza's tagger: a treebank to train it on, pretrained, or a folder in data/own/tagger/.
    # Chinese and Thai bring their own tagger.
    tagger: ud-en-ewt
    # A dependency parser, for head words: a treebank to train it on, or a folder of CoNLL-U files
    # in data/own/parser/.
    parser: ud-en-ewt
    # Nouns and their domains, for English: wordnet.
    lexicon: wordnet
    # Words to drop from questions. Chinese has hit-stopwords, which holds the question words.
    stop_words: none
    # Word pairs to score the vectors on.
    similarity: similarity-en
    # Questions without labels, for the student: any of nfcats, cmu-qa, trec-qa, tquad,
    # iapp and files in data/own/unlabelled/.
    unlabelled:
    - nfcats
    - cmu-qa
    - trec-qa
    text: {}  # The language's own options, for all but the encoder and student. English has none.
  tr:
    wikipedia: wikipedia-tr
    tagger: ud-tr-imst
    parser: none
    lexicon: none
    stop_words: none
    similarity: similarity-tr
    unlabelled: tquad
    text:
      stems: snowball  # What stands for each word: none (the word itself), snowball or lemmas.
      fold_letters: true  # Whether kaç and kac, or İ and I, count as the same.
  zh:
    wikipedia: wikipedia-zh
    tagger: none
    parser: none
    lexicon: none
    stop_words: none
    similarity: similarity-zh
    unlabelled: none
    text:
      fold_script: true  # Whether traditional characters become simplified ones.
  th:
    wikipedia: wikipedia-th
    tagger: none
    parser: none
    lexicon: none
    stop_words: none
    similarity: similarity-th
    unlabelled: iapp
    text:
      segmenter: dictionary  # How questions are cut into words: dictionary, deepcut or combined.
  any:  # For a corpus in another language, or in several.
    wikipedia: none
    tagger: none
    parser: none
    lexicon: none
    stop_words: none
    similarity: none
    unlabelled: none
    text: {}

wikipedia:
  # The most tokens to take for each language.
  tokens: 10000000

embeddings:
  # Which vectors to train on Wikipedia: any of cbow, skipgram and glove.
  methods:
  - cbow
  - skipgram
  - glove
  size: 100  # Numbers per word, also for random vectors and those trained on questions.
  # Word2Vec's context on each side, and its passes over the text.
  window: 5
  epochs: 5
  # The same two for GloVe.
  glove_window: 15
  glove_epochs: 15
  # A Wikipedia word needs this many occurrences, and a place among this many commonest words.
  min_count: 5
  max_words: 400000
  # Apart from the main seed, so that changing that does not train the vectors again.
  seed: 0

tagger:
  # Passes over the treebank.
  epochs: 8
  # Units in each LSTM.
  size: 96
  # Adam's highest learning rate.
  rate: 0.008
  # The share of units dropped in training.
  dropout: 0.25
  # Apart from the main seed, so that changing that does not train the taggers again.
  seed: 0

parser:
  # What chooses each action: network, or linear, which ignores `word_size` to `tag_noise`.
  classifier: network
  # The transition system: arc_standard or arc_eager.
  system: arc_standard
  # Passes over the treebank.
  epochs: 10
  # Training sentences with more words are left out.
  longest: 70
  # Numbers in the vector of a word, of a tag and of a relation.
  word_size: 64
  tag_size: 32
  relation_size: 20
  # Letters in the prefix and suffix whose vectors add to a word's. 0 turns them off.
  affixes: 3
  # Layers of a BiLSTM over the words (0 for a feed-forward parser), and its units each way.
  context_layers: 1
  context_size: 128
  # How many words of the stack, the buffer and their dependents to read: 2 to 18.
  slots: 4
  # Units in the hidden layer, and its activation: relu, tanh or cube.
  hidden: 128
  activation: relu
  # Units of an LSTM over the parser's steps so far (0 for none), and its own passes.
  history: 0
  history_epochs: 4
  # Words in each step, Adam's highest learning rate, and the weight of the L2 penalty.
  batch_words: 400
  rate: 0.008
  l2: 1.0e-05
  # The share of units dropped in training.
  dropout: 0.15
  # A word seen n times is hidden with probability word_dropout / (word_dropout + n).
  word_dropout: 1.0
  # The share of sentences shown with universal tags alone.
  xpos_dropout: 0.2
  # The share of words given the tags of a like word, as a tagger's mistakes would.
  tag_noise: 0.3
  # The share of sentences that lose their closing mark, as questions do in the text path.
  unclosed: 0.5
  # For English: the most questions to make by rule from the treebank's statements.
  questions: 3000
  # Apart from the main seed, so that changing that does not train the parser again.
  seed: 0

classical:
  # Any of mnb, logreg, svm and headword_svm, which is svm on head_words. That one is left out
  # unless the language is English with a tagger, a parser and a lexicon.
  models:
  - mnb
  - logreg
  - svm
  - headword_svm
  balance: false  # Whether to weigh rows so that every class counts the same.
  # What the models read: words, noun_classes (words, with WordNet's classes where there is a
  # lexicon), all_tags, focus_tags, focus_words, pattern or head_words. docs/features.md shows each.
  input: noun_classes
  # The tags in focus, for focus_tags and focus_words: NVADP, NVAD or NAD.
  focus: NVAD
  # How fine a pattern's categories are: class, subclass or domain.
  depth: domain
  # How that becomes numbers: tfidf, counts, mutual_information or vectors (averaged).
  features: tfidf
  # The shortest and longest word n-grams, or [] for none.
  ngrams:
  - 1
  - 2
  positions: 3  # How many leading tokens also count together with their position.
  # The shortest and longest character n-grams, or [] for none.
  characters:
  - 1
  - 4
  min_count: 1  # How many training questions must hold an n-gram.
  # How many n-grams of each kind mutual_information keeps.
  keep: 3000
  # For averaged vectors. These three mean what they do under `model`.
  vectors: skipgram
  vectors_from: wikipedia
  vocabulary: 30000
  # What naive Bayes adds to every count.
  mnb_smoothing: 0.01
  # The cost of a training error. Less means more regularisation.
  logreg_c: 30.0
  svm_c: 1.0

ensembles:
  # Any of random_forest, vote1 to vote4, adaboost and bagged_tree, or a member of the votes by
  # itself: lone_tree, lone_svm, lone_knn and lone_nb.
  models:
  - random_forest
  - vote1
  - vote2
  - vote3
  - vote4
  - adaboost
  - bagged_tree
  neighbours: 3  # The k of the votes' nearest-neighbour member.
  # From here to `balance`, keys mean what they do under `classical`.
  input: noun_classes
  focus: NVAD
  depth: domain
  features: tfidf
  ngrams:
  - 1
  - 2
  positions: 3
  characters: []
  min_count: 2
  keep: 3000
  vectors: skipgram
  vectors_from: wikipedia
  vocabulary: 30000
  balance: false
  # How vote1 to vote4 count: majority, or weighted by each member's validation accuracy.
  voting: majority
  # The number of trees in random_forest, bagged_tree and adaboost.
  forest_trees: 60
  bagged_trees: 15
  boosted_trees: 40
  # For AdaBoost's trees: the most leaves, and the most features tried at each split.
  boosted_leaves: 256
  boosted_features: 200

# What the convolutional and recurrent networks share.
model:
  # The width of the convolution: one number, or a list.
  kernel:
  - 3
  - 4
  - 5
  max_tokens: 100  # Tokens past this many are not read.
  # These three mean what they do under `classical`.
  input: noun_classes
  focus: NVAD
  depth: domain
  # random, cbow, skipgram, glove, or a word2vec or GloVe file in data/own/vectors/. A list puts
  # several side by side.
  vectors: skipgram
  vectors_from: wikipedia  # For cbow, skipgram and glove: wikipedia, questions or both.
  # How many of the vectors' commonest words to know, beside those of the training rows.
  vocabulary: 30000
  # Whether training moves the word vectors. false freezes them.
  tune_vectors: true
  # Letters in the prefix and suffix whose vectors add to a word's. 0 turns them off.
  affixes: 3
  # The most passes over the training rows, and how many without progress end training.
  epochs: 12
  patience: 4
  # Questions in each step: this many, or fewer if an epoch would have under `min_steps` steps.
  batch_size: 50
  min_steps: 40
  # Adam's highest learning rate for the layers, and for the vectors.
  learning_rate: 0.003
  vector_rate: 0.005
  # The share of the steps over which those rates first rise, and whether they then fall to 0.
  warm_up: 0.05
  decay: true
  # Units of a ReLU layer under the last one. 0 leaves it out.
  dense: 0
  # Shares dropped in training: of the last layer's input, of each vector, and of whole words.
  dropout: 0.3
  input_dropout: 0.3
  word_dropout: 0.1
  # The share of each training label that is spread over all the classes.
  label_smoothing: 0.1
  # What a recurrent layer hands on: max (over its states) or last (state).
  pooling: max

convolutional:
  # Any of cnn, bagged_cnn, cnn_lstm, cnn_gru and cnn_bilstm.
  models:
  - cnn
  - bagged_cnn
  - cnn_lstm
  - cnn_gru
  - cnn_bilstm
  filters: 100  # Filters of each width.
  # In cnn_lstm, cnn_gru and cnn_bilstm: steps pooled into one, and recurrent units each way.
  pool: 2
  hidden: 128
  # The classifiers that vote in bagged_cnn.
  bags: 25

recurrent:
  # Any of lstm, gru and bilstm.
  models:
  - lstm
  - gru
  - bilstm
  hidden: 128  # Units each way.
  # Multiplies model.learning_rate: without a convolution, networks learn best with larger steps.
  rate_factor: 3.0

encoder:
  # encoder, or [] to turn it off.
  models:
  - encoder
  max_tokens: 128  # Word pieces past this many are not read.
  # A Hugging Face name, or a folder in data/own/encoder/. auto is all-MiniLM-L6-v2 for English,
  # and paraphrase-multilingual-MiniLM-L12-v2 for other languages.
  pretrained: auto
  # A commit, tag or branch. auto is a pinned commit for those two models, and main for others.
  revision: auto
  # In a model with more layers, only this many of the top ones learn, which saves time and memory.
  trained_layers: 6
  # The most passes over the training rows, and how many without progress end training.
  epochs: 5
  patience: 4
  # A small corpus gets more epochs, up to 40, to make this many steps in all.
  min_steps: 200
  # After the first epoch, the share of the rows already learnt that each still shows. 1 shows all.
  learnt_share: 0.1
  # Questions in each step.
  batch_size: 32
  # The highest learning rate of the top layer (larger models need less), and of the head.
  learning_rate: 0.0002
  head_learning_rate: 0.003
  # Each layer's rate as a share of that of the layer above.
  layer_decay: 0.9
  # These two mean what they do under `model`.
  warm_up: 0.1
  label_smoothing: 0.05
  # Dropout inside the transformer.
  dropout: 0.0
  # Threads for training. On a CPU, results repeat exactly for a given number.
  threads: 2

student:
  # student, or [] to turn it off. It needs the encoder.
  models:
  - student
  augmented: 100000  # The most texts to make from training questions. More is better and slower.
  # The most for each training question, so that a small corpus trains sooner.
  per_question: 80
  # The share of texts that get a typo.
  typos: 0.1
  # The most word pieces to keep, and the size of their vectors.
  vocabulary: 30000
  size: 96
  # Filters of the convolution. Fewer predict faster.
  filters: 248
  # Passes over all the texts, texts in each step, and Adam's highest learning rate.
  epochs: 4
  batch_size: 128
  learning_rate: 0.006
  # A small corpus gets more epochs, to make this many steps in all.
  min_steps: 500
  # The share of pieces hidden in training.
  token_dropout: 0.02
  # Threads for training. On a CPU, results repeat exactly for a given number.
  threads: 2
