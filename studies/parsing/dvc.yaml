# The parsers of Zhou 2022. Run `dvc repro studies/parsing/dvc.yaml` from the project's root.
stages:
  # Download the treebanks, checked against their pinned checksums.
  treebanks:
    wdir: ../..
    cmd: python stage.py treebanks
    deps:
      - studies/parsing/params.yaml
      - data/sources.yaml
      - src/qclass/stages/treebanks.py
      - src/qclass/stages/fetch.py
      - src/qclass/corpora/fetch.py
      - src/qclass/runtime
    outs:
      - data/studies/parsing

  # Train and score every dependency parser on one treebank.
  dependency:
    foreach: ${dependency.treebanks}
    do:
      wdir: ../..
      cmd: python stage.py dependency ${key}
      deps:
        - studies/parsing/params.yaml
        - data/studies/parsing/${key}
        - models/tagger
        - src/qclass/stages/dependency.py
        - src/qclass/syntax/dependency
        - src/qclass/syntax/conllu.py
        - src/qclass/text
        - src/qclass/runtime
      outs:
        - studies/parsing/results/${key}.json:
            cache: false
        - studies/parsing/results/${key}.md:
            cache: false

  # Train and score the constituency parsers on one treebank.
  constituency:
    foreach: ${constituency.treebanks}
    do:
      wdir: ../..
      cmd: python stage.py constituency ${key}
      deps:
        - studies/parsing/params.yaml
        - data/studies/parsing
        - data/own/parser
        - src/qclass/stages/constituency.py
        - src/qclass/syntax/constituency
        - src/qclass/runtime
      outs:
        - models/studies/parsing/constituency/${key}
        - studies/parsing/results/${key}.json:
            cache: false
        - studies/parsing/results/${key}.md:
            cache: false
      plots:
        - studies/parsing/results/${key}-training.json:
            cache: false
            template: studies/parsing/constituency-plot.json
            title: "${key}: F1 (fraction) and malformed outputs (count) on validation trees"
            x: epoch
            y: f1
            x_label: Epoch
            y_label: F1 or count

  # Judge the paper's claims.
  claims:
    wdir: ../..
    cmd: python stage.py claims
    deps:
      - studies/parsing/report.yaml
      - studies/parsing/results/ud-en-ewt.json
      - studies/parsing/results/ud-tr-imst.json
      - studies/parsing/results/ud-th-tud.json
      - studies/parsing/results/questionbank.json
      - studies/parsing/results/ptb-sample.json
      - data/studies/parsing
      - src/qclass/stages/claims.py
      - src/qclass/studies/parsing_claims.py
      - src/qclass/studies/verdicts.py
      - src/qclass/evaluation/scores.py
      - src/qclass/syntax/conllu.py
      - src/qclass/runtime
    outs:
      - studies/parsing/results/claims.json:
          cache: false
