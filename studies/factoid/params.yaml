# Mohasseb and Kanavos 2022. docs/studies.md explains the layout, and the keys that are not the root's.
shared:
  corpus: factoid
  repeats: 3
  # The paper's: ten folds, k = 3, and the category at each position of the pattern.
  folds: 10
  neighbours: 3
  input: pattern
  depth: domain
  features: counts
  positions: 100
  ngrams: []
  characters: []
  min_count: 1
  # It gives no sizes. These are scikit-learn's defaults, under which AdaBoost boosts stumps.
  forest_trees: 100
  bagged_trees: 10
  boosted_trees: 50
  boosted_leaves: 2
  boosted_features: 100000

grids:
  depths:
    axes:
      model: &models
        - random_forest
        - vote1
        - vote2
        - vote3
        - vote4
        - adaboost
        - bagged_tree
        - lone_tree
        - lone_svm
        - lone_knn
        - lone_nb
      depth: [class, subclass, domain]

  balancing:
    axes:
      model: *models
      classes:
        as they are: {balance: false}
        balanced: {balance: true}

  voting:
    axes:
      model: [vote1, vote2, vote3, vote4]
      voting: [majority, weighted]
