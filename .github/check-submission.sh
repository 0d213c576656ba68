#!/usr/bin/env bash
# Checks what a pull request does to the submissions: check-submission.sh CLONE BASE HEAD
# The pull request's files are only read. IS_MAINTAINER says whether its author may change what is there.
set -euo pipefail
clone=$1 base=$2 head=$3
root=leaderboard/submissions

changed=$(git -C "$clone" diff --name-status --no-renames "$base...$head")
if ! grep -qE "^.	\"?$root(/|$)" <<<"$changed"; then
  echo "No submission has changed."
  exit 0
fi

# The board as it would be: the base branch's, with the pull request's changes.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
merged=$(git -C "$clone" merge-tree --write-tree "$base" "$head")
GIT_INDEX_FILE=$work/index git -C "$clone" --work-tree="$work" checkout --quiet "$merged" -- "$root"

if grep -qvE "^A	$root/[a-z0-9][a-z0-9-]*/[a-z0-9][a-z0-9_.-]*$" <<<"$changed"; then
  if [ "${IS_MAINTAINER:-}" != true ]; then
    echo "A submission only adds a folder of its own. It changes no code, no earlier run and no mark."
    exit 1
  fi
  folders=("$work/$root")
else
  mapfile -t names < <(cut -f2 <<<"$changed" | cut -d/ -f1-3 | sort -u)
  for name in "${names[@]}"; do
    if git -C "$clone" cat-file -e "$base:$name" 2>/dev/null; then
      echo "$name exists. Earlier runs stay as they are, so submit a new one."
      exit 1
    fi
  done
  folders=("${names[@]/#/$work/}")
fi
leaderboard check --unranked --board "$work/$root" "${folders[@]}"
