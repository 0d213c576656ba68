# Runs once the repository has the variable LEADERBOARD_SPACE (OWNER/NAME) and HF_TOKEN is a secret of its
# environment `leaderboard`.
name: Publish the leaderboard
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency: publish-site
jobs:
  publish:
    if: vars.LEADERBOARD_SPACE != ''
    runs-on: ubuntu-latest
    environment: leaderboard
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -c requirements.lock .
      - run: |
          echo "repository: $GITHUB_SERVER_URL/$GITHUB_REPOSITORY" > site.yaml
          leaderboard build leaderboard/submissions --out site --config site.yaml
      - run: leaderboard publish site --repo "$SPACE"
        env:
          SPACE: ${{ vars.LEADERBOARD_SPACE }}
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
