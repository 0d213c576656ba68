# Under pull_request_target, this file and the code that it runs are the base branch's, so a pull request cannot
# change its own check. Never run, install or cache anything from the pull request here, and give it no secret.
# A public repository blocks this event until an Actions policy allows it. See docs/submitting.md.
name: Check a submission
on: pull_request_target
permissions:
  contents: read
jobs:
  submission:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -c requirements.lock .
      - name: Check the submissions
        env:
          NUMBER: ${{ github.event.pull_request.number }}
          PROPOSED: ${{ github.event.pull_request.head.sha }}
          # Only someone with write access can put a branch in this repository.
          IS_MAINTAINER: ${{ github.event.pull_request.head.repo.full_name == github.repository }}
        run: |
          git fetch --quiet origin "refs/pull/$NUMBER/head"
          ulimit -v 6000000
          status=0
          bash .github/check-submission.sh . HEAD "$PROPOSED" > "$RUNNER_TEMP/verdict.txt" 2>&1 || status=$?
          sed 's/^/    /' "$RUNNER_TEMP/verdict.txt" >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
