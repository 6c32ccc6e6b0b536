#!/usr/bin/env bash
# Writes constraints.txt: exact versions for every extra, with no package host in it. Add --upgrade for newer ones.
set -euo pipefail
cd "$(dirname "$0")/.."
echo uv | "${UV:-.uv/bin/uv}" pip compile pyproject.toml - --all-extras --group dev --universal --python-version 3.11 \
  --no-header --no-annotate --quiet --output-file constraints.txt "$@"
