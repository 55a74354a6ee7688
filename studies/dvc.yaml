# `dvc repro studies/dvc.yaml` runs whatever is out of date in all five studies, and then this.
stages:
  # Gather the verdicts into one page.
  findings:
    wdir: ..
    cmd: python stage.py findings turkish chinese pos factoid parsing
    deps:
      - studies/turkish/results/claims.json
      - studies/chinese/results/claims.json
      - studies/pos/results/claims.json
      - studies/factoid/results/claims.json
      - studies/parsing/results/claims.json
      - src/qclass/stages/findings.py
      - src/qclass/studies/findings.py
      - src/qclass/runtime
    outs:
      - docs/findings.md:
          cache: false
