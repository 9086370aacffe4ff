#!/bin/sh
# Runs every test: the Rust crates, the Python wheel, and the web app with its npm package.
set -eu
cd "$(dirname "$0")"

cargo test --workspace --locked
crates/gillnet-python/test.sh
if [ -x web/test.sh ]; then web/test.sh; fi
