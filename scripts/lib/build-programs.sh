# shellcheck shell=bash
# trunk's hook before a build. trunk builds one program after another, and cargo can link them side by side.
set -euo pipefail

profile=dev
[ "$TRUNK_PROFILE" != release ] || profile=release
cargo build --bins --target wasm32-unknown-unknown --profile "$profile"
