# The networks of Zulqarnain et al. 2021. Run `dvc repro studies/turkish/dvc.yaml`.
stages:
  # Train the Wikipedia vectors that the grids ask for, less those of an earlier run.
  vectors:
    wdir: ../..
    cmd: python stage.py vectors turkish
    deps:
      - studies/turkish/params.yaml
      - data/prepared/turkish
      - data/features/turkish
      - data/prepared/trec
      - data/features/trec
      - data/wikipedia/tr
      - data/wikipedia/en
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
      - data/studies/turkish/vectors

  # Fit the cells of the grids, less those of an earlier run.
  cells:
    wdir: ../..
    cmd: python stage.py cells turkish
    deps:
      - studies/turkish/params.yaml
      - data/prepared/turkish
      - data/features/turkish
      - data/prepared/trec
      - data/features/trec
      - data/studies/turkish/vectors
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
      - data/studies/turkish/cells.json

  # Write the tables and figures, and judge the claims.
  tables:
    wdir: ../..
    cmd: python stage.py tables turkish
    deps:
      - studies/turkish/report.yaml
      - data/studies/turkish/cells.json
      - src/qclass/stages/tables.py
      - src/qclass/studies/reporting
      - src/qclass/studies/outcomes.py
      - src/qclass/studies/verdicts.py
      - src/qclass/comparison/intervals.py
      - src/qclass/evaluation/scores.py
      - src/qclass/corpora/corpus.py
      - src/qclass/runtime
    outs:
      - studies/turkish/results/README.md:
          cache: false
      - studies/turkish/results/scores.json:
          cache: false
      - studies/turkish/results/claims.json:
          cache: false
    plots:
      - studies/turkish/results/figures:
          cache: false
