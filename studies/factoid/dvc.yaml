# The ensembles of Mohasseb and Kanavos 2022. Run `dvc repro studies/factoid/dvc.yaml`.
stages:
  # Fit the cells of the grids, less those of an earlier run.
  cells:
    wdir: ../..
    cmd: python stage.py cells factoid
    deps:
      - studies/factoid/params.yaml
      - data/prepared/factoid
      - data/features/factoid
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
      - data/studies/factoid/cells.json

  # Write the tables and figures, and judge the claims.
  tables:
    wdir: ../..
    cmd: python stage.py tables factoid
    deps:
      - studies/factoid/report.yaml
      - data/studies/factoid/cells.json
      - src/qclass/stages/tables.py
      - src/qclass/studies/reporting
      - src/qclass/studies/outcomes.py
      - src/qclass/studies/verdicts.py
      - src/qclass/comparison/intervals.py
      - src/qclass/evaluation/scores.py
      - src/qclass/corpora/corpus.py
      - src/qclass/runtime
    outs:
      - studies/factoid/results/README.md:
          cache: false
      - studies/factoid/results/scores.json:
          cache: false
      - studies/factoid/results/claims.json:
          cache: false
    plots:
      - studies/factoid/results/figures:
          cache: false
