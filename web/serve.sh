#!/usr/bin/env bash
# Sets up, builds and serves the web app. Arguments such as `--port 8000` go to `vite preview`.
set -euo pipefail
cd "$(dirname "$0")"

scripts/build.sh
exec npx vite preview "$@"
