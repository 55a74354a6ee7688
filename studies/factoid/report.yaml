# The tables and claims, over the grids of params.yaml. docs/studies.md explains the keys.
title: Mohasseb and Kanavos (2022), ensembles on grammar patterns
note: >-
  `factoid` stands in for the paper's set, in the same mix: its Table 1 adds up only with 322
  confirmation questions where it prints 32. Ours has no choice or hypothetical questions, its
  confirmation labels are derived by rule, and its classes come from different sources, which makes
  it easier. Folds keep each series of questions together. A `lone_` model is a member of the votes
  by itself; the paper takes those figures from its authors' earlier work.
stand_ins: factoid

tables:
- title: Accuracy
  grid: depths
  where: {depth: domain}
  rows: model
  scores: [accuracy, macro_f1]
  note: Its Table 5.
- title: Precision, recall and F1 by class
  grid: depths
  where: {depth: domain}
  rows: [model, class]
  scores: [precision, recall, f1]
  note: Its Table 6. Recall is what its Table 5 gives as a class's accuracy.
- title: By depth of the categories
  grid: depths
  rows: model
  columns: depth
  chart: lines
- title: Balancing the classes
  grid: balancing
  rows: model
  columns: [score, classes]
  scores: [accuracy, macro_recall]
  note: Rows are weighted so that both classes count the same.
- title: Weighted voting
  grid: voting
  rows: model
  columns: voting
  note: A member weighs by the log odds of its accuracy on the fold's validation rows.
- title: ROC curves
  grid: depths
  where:
    depth: domain
    model: &ensembles [random_forest, vote1, vote2, vote3, vote4, adaboost, bagged_tree]
  rows: model
  scores: auc
  chart: roc
  note: >-
    An ensemble's score is its share of the votes, calibrated within each fold. The curves are of the
    first run.

claims:
- title: Accuracy of `{model}`
  paper:
    bagged_tree: 89.0
    random_forest: 88.0
    adaboost: 86.0
    vote1: 85.0
    vote4: 82.0
    vote3: 80.0
    vote2: 79.0
    lone_svm: 88.6
    lone_knn: 83.7
    lone_nb: 83.5
  grid: depths
  where:
    depth: domain
    model: [random_forest, vote1, vote2, vote3, vote4, adaboost, bagged_tree, lone_svm, lone_knn, lone_nb]
- title: Bagged trees beat the best other ensemble
  grid: depths
  where: {depth: domain, model: bagged_tree}
  against: {model: [random_forest, vote1, vote2, vote3, vote4, adaboost]}
  best_of: model
- title: Domain categories help the ensembles
  grid: depths
  where: {depth: domain, model: *ensembles}
  against: {depth: subclass}
- title: On average, the ensembles beat the single models
  grid: depths
  where: {depth: domain, model: *ensembles}
  against: {model: [lone_svm, lone_knn, lone_nb]}
- title: Bagged trees beat the SVM
  grid: depths
  where: {depth: domain, model: bagged_tree}
  against: {model: lone_svm}
- title: Bagged trees beat KNN
  grid: depths
  where: {depth: domain, model: bagged_tree}
  against: {model: lone_knn}
- title: Bagged trees beat naive Bayes
  grid: depths
  where: {depth: domain, model: bagged_tree}
  against: {model: lone_nb}
- title: "A proposal, not a claim: balancing raises the ensembles' accuracy"
  grid: balancing
  where: {classes: balanced, model: *ensembles}
  against: {classes: as they are}
- title: "A proposal, not a claim: weighted voting beats a majority"
  grid: voting
  where: {voting: weighted}
  against: {voting: majority}
