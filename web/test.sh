#!/usr/bin/env bash
# Sets up and builds the web app, then runs the linters, the engine's tests and the browser tests.
# Arguments go to `playwright test`.
set -euo pipefail
cd "$(dirname "$0")"

install_chromium() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-liberation
}

installer=
if [ -z "${CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "error: no chromium on PATH. Install it, or set CHROMIUM to the browser's path." >&2
    exit 1
  fi
  # Most of the build uses one core, so this fits beside it.
  install_chromium >/dev/null &
  installer=$!
fi

scripts/build.sh
npm run lint
[ -z "$installer" ] || wait "$installer"
CHROMIUM=${CHROMIUM:-$(command -v chromium)} npx playwright test "$@"
