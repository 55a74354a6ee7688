# Posts what compare.yml found, as one comment that each push updates. GitHub runs this file from
# the default branch, so it may write even for a fork. It never checks out or runs the fork's code.
name: Comment

on:
  workflow_run:
    workflows: [Compare]
    types: [completed]

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  comment:
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    concurrency: comment-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}
    permissions:
      actions: read
      pull-requests: write
    steps:
      - name: Post or update the comment
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          RUN: ${{ github.event.workflow_run.id }}
          OWNER: ${{ github.event.workflow_run.head_repository.owner.login }}
          BRANCH: ${{ github.event.workflow_run.head_branch }}
          COMMIT: ${{ github.event.workflow_run.head_sha }}
          MARKER: <!-- qclass diff -->
        run: |
          if ! gh run download "$RUN" --name comparison --dir download; then
            # Otherwise the verdict on an earlier push would stay up.
            mkdir -p download
            echo "None: the comparison failed. See its log under Checks." > download/comparison.md
          fi
          {
            printf '%s\nResults for %s, as its own code reports them.\n\n' "$MARKER" "$COMMIT"
            head --bytes 65000 download/comparison.md
          } > body.md
          # GitHub names the pull request, since a fork could put any number in its artifact.
          # There is none if a later push has replaced this commit.
          numbers=$(gh api --method GET "repos/$GH_REPO/pulls" --raw-field "head=$OWNER:$BRANCH" \
            --jq '.[] | select(.head.sha == env.COMMIT) | .number')
          for number in $numbers; do
            ids=$(gh api --paginate "repos/$GH_REPO/issues/$number/comments" --jq '.[]
              | select(.user.login == "github-actions[bot]" and (.body | startswith(env.MARKER)))
              | .id')
            if [ -n "$ids" ]; then
              gh api --silent --method PATCH "repos/$GH_REPO/issues/comments/${ids%%$'\n'*}" --field body=@body.md
            else
              gh api --silent --method POST "repos/$GH_REPO/issues/$number/comments" --field body=@body.md
            fi
          done
