#!/bin/sh
# Runs every test: the Rust crates, the Python wheel, and the web app with its npm package.
set -eu
cd "$(dirname "$0")"

cargo test --workspace --locked
# The packages' tests compare their results with those of the binary that has just been built.
export GILLNET="${CARGO_TARGET_DIR:-$PWD/target}/debug/gillnet"
crates/gillnet-python/test.sh
web/test.sh
