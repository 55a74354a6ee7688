# The bagged CNN of Zhen and Sun 2021. Run `dvc repro studies/chinese/dvc.yaml`.
stages:
  # Download the stop words, checked against their pinned checksum.
  download:
    wdir: ../..
    cmd: python stage.py download chinese hit-stopwords
    deps:
      - data/sources.yaml
      - src/qclass/stages/download.py
      - src/qclass/stages/fetch.py
      - src/qclass/corpora/fetch.py
      - src/qclass/runtime
    outs:
      - data/studies/chinese/sources

  # Fit the cells of the grids, less those of an earlier run.
  cells:
    wdir: ../..
    cmd: python stage.py cells chinese
    deps:
      - studies/chinese/params.yaml
      - data/prepared/hit
      - data/features/hit
      - data/studies/chinese/sources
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
      - data/studies/chinese/cells.json

  # Write the tables and figures, and judge the claims.
  tables:
    wdir: ../..
    cmd: python stage.py tables chinese
    deps:
      - studies/chinese/report.yaml
      - data/studies/chinese/cells.json
      - src/qclass/stages/tables.py
      - src/qclass/studies/reporting
      - src/qclass/studies/outcomes.py
      - src/qclass/studies/verdicts.py
      - src/qclass/comparison/intervals.py
      - src/qclass/evaluation/scores.py
      - src/qclass/corpora/corpus.py
      - src/qclass/runtime
    outs:
      - studies/chinese/results/README.md:
          cache: false
      - studies/chinese/results/scores.json:
          cache: false
      - studies/chinese/results/claims.json:
          cache: false
    plots:
      - studies/chinese/results/figures:
          cache: false
