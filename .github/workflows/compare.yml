# Reproduces a pull request and its base on one runner, and says which scores really moved.
# It runs the pull request's code, so it has no secrets and cannot write: comment.yml posts for it.
name: Compare

on:
  # A run on main leaves a cache that every pull request can read.
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: compare-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version

      - name: Install
        run: |
          make setup
          echo "$PWD/.venv/bin" >> "$GITHUB_PATH"

      # Another CPU or library rounds differently, so its models would not be a fair base.
      - name: Identify the machine
        id: machine
        run: |
          id=$({ grep -m 2 -E '^(model name|flags)' /proc/cpuinfo || uname -m; cat requirements.txt; } | sha256sum)
          echo "id=${id:0:16}" >> "$GITHUB_OUTPUT"

      - uses: actions/cache/restore@v5
        with:
          path: .dvc/cache
          key: dvc-${{ steps.machine.outputs.id }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: dvc-${{ steps.machine.outputs.id }}-

      # A pull request is checked out as a merge, whose first parent is the base.
      - name: Reproduce
        timeout-minutes: 270
        run: |
          reproduce() (
            set -e
            git switch --discard-changes --detach "$2"
            # One side's outputs must not reach the other, unless the run cache restores them.
            git clean --force -dx --quiet -- data models metrics plots predictions
            # With a lock DVC looks only for the outputs of the author's CPU, and trains again.
            rm -f dvc.lock
            dvc repro
            git add --all
            git -c user.name=qclass -c user.email=qclass@localhost \
              commit --quiet --allow-empty --message "Reproduce $1"
            git branch --force "reproduced/$1"
          )
          touch "$RUNNER_TEMP/started"
          head=$(git rev-parse HEAD)
          keep=(--workspace)
          if [ "$GITHUB_EVENT_NAME" = pull_request ]; then
            # A pull request may be the one that mends its base.
            set +e
            reproduce base "$head^1"
            failed=$?
            set -e
            if [ "$failed" = 0 ]; then keep+=(--rev reproduced/base); fi
          fi
          reproduce head "$head"
          dvc gc --force "${keep[@]}"

      # Also after a failure or a newer push, so that the stages which finished need not run again.
      - name: Look for new results
        id: results
        if: always()
        run: |
          new=$(find .dvc/cache/runs -type f -newer "$RUNNER_TEMP/started" -print -quit || true)
          echo "new=${new:+yes}" >> "$GITHUB_OUTPUT"
      - uses: actions/cache/save@v5
        if: always() && steps.results.outputs.new
        with:
          path: .dvc/cache
          key: dvc-${{ steps.machine.outputs.id }}-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Compare
        if: github.event_name == 'pull_request'
        run: |
          if ! git show-ref --quiet reproduced/base; then
            echo "The base could not be reproduced, so there is nothing to compare with." |
              tee "$RUNNER_TEMP/comparison.md" >> "$GITHUB_STEP_SUMMARY"
            exit
          fi
          dvc metrics diff --md reproduced/base reproduced/head > "$RUNNER_TEMP/metrics.md"
          {
            qclass diff reproduced/base reproduced/head
            printf '\n<details><summary>dvc metrics diff</summary>\n\n'
            # qclass diff takes up to 45,000 of a comment's 65,536 characters.
            awk '{ gsub(/  +/, " "); size += length + 1 } size > 19000 { print "\nCut short."; exit } 1' \
              "$RUNNER_TEMP/metrics.md"
            printf '\n</details>\n'
          } > "$RUNNER_TEMP/comparison.md"
          cat "$RUNNER_TEMP/comparison.md" >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v6
        if: github.event_name == 'pull_request'
        with:
          name: comparison
          path: ${{ runner.temp }}/comparison.md
          overwrite: true
          retention-days: 7
