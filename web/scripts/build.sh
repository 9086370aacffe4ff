#!/usr/bin/env bash
# Installs the npm packages if they are missing or stale, and builds the engine and the site into web/dist.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  npm ci --no-audit --no-fund
fi
npm run build
