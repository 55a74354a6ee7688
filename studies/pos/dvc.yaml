# The POS inputs of Chotirat and Meesad 2021. Run `dvc repro studies/pos/dvc.yaml`.
stages:
  # Train the Wikipedia vectors that the grids ask for, less those of an earlier run.
  vectors:
    wdir: ../..
    cmd: python stage.py vectors pos
    deps:
      - studies/pos/params.yaml
      - data/prepared/trec
      - data/features/trec
      - data/prepared/thai
      - data/features/thai
      - data/wikipedia/en
      - data/wikipedia/th
      - src/qclass/stages/vectors.py
      - src/qclass/stages/wikipedia.py
      - src/qclass/stages/languages.py
      - src/qclass/studies/running
      - src/qclass/corpora/wikipedia
      - src/qclass/models/classical.py
      - src/qclass/models/ensembles.py
      - src/qclass/models/convolutional.py
      - src/qclass/models/recurrent.py
      - src/qclass/models/vectorised
      - src/qclass/models/voting
      - src/qclass/models/networks
      - src/qclass/models/neural
      - src/qclass/models/interface
      - src/qclass/features
      - src/qclass/embeddings
      - src/qclass/corpora/splits.py
      - src/qclass/corpora/corpus.py
      - src/qclass/text
      - src/qclass/runtime
    outs:
      - data/studies/pos/vectors

  # Fit the cells of the grids, less those of an earlier run.
  cells:
    wdir: ../..
    cmd: python stage.py cells pos
    deps:
      - studies/pos/params.yaml
      - data/prepared/trec
      - data/features/trec
      - data/prepared/thai
      - data/features/thai
      - data/studies/pos/vectors
      - data/own/vectors
      - src/qclass/stages/cells.py
      - src/qclass/studies/running
      - src/qclass/studies/outcomes.py
      - src/qclass/models/classical.py
      - src/qclass/models/ensembles.py
      - src/qclass/models/convolutional.py
      - src/qclass/models/recurrent.py
      - src/qclass/models/vectorised
      - src/qclass/models/voting
      - src/qclass/models/networks
      - src/qclass/models/neural
      - src/qclass/models/interface
      - src/qclass/features
      - src/qclass/embeddings
      - src/qclass/corpora/splits.py
      - src/qclass/corpora/corpus.py
      - src/qclass/text
      - src/qclass/runtime
    outs:
      - data/studies/pos/cells.json

  # Write the tables and figures, and judge the claims.
  tables:
    wdir: ../..
    cmd: python stage.py tables pos
    deps:
      - studies/pos/report.yaml
      - data/studies/pos/cells.json
      - src/qclass/stages/tables.py
      - src/qclass/studies/reporting
      - src/qclass/studies/outcomes.py
      - src/qclass/studies/verdicts.py
      - src/qclass/comparison/intervals.py
      - src/qclass/evaluation/scores.py
      - src/qclass/corpora/corpus.py
      - src/qclass/runtime
    outs:
      - studies/pos/results/README.md:
          cache: false
      - studies/pos/results/scores.json:
          cache: false
      - studies/pos/results/claims.json:
          cache: false
    plots:
      - studies/pos/results/figures:
          cache: false
