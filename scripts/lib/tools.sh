# shellcheck shell=bash
# Finds or fetches the tools that the scripts need. Each comes from PATH if it is there, then
# ready-made from conda-forge, then from rustup or cargo. What is fetched is kept outside the checkout.

TOOL_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/pocket-arcade"
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
WASM_OPT_LEAST_VERSION=119
NODE_LEAST_VERSION=20

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Puts a cached folder of programs on PATH, and fails if the program is not in it.
use_cached() {
  local folder="$TOOL_CACHE/$1/bin" program=$2
  [ -x "$folder/$program" ] || return 1
  export PATH="$folder:$PATH"
  hash -r
}

from_cargo() {
  local folder=$1 crate=$2
  shift 2
  say "Building $crate with cargo. This takes a minute or more, once."
  # The tools run for a second or two, so a quick build beats a fast program.
  local -x CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=false
  local -x CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
  cargo install --quiet --locked --root "$TOOL_CACHE/$folder" "$crate" "$@" && return
  say "Trying $crate again with the newest versions of its dependencies."
  cargo install --quiet --root "$TOOL_CACHE/$folder" "$crate" "$@"
}

from_conda() {
  local folder=$1
  shift
  have micromamba || return 1
  say "Getting $* from conda-forge."
  micromamba create --quiet --yes --root-prefix "$TOOL_CACHE/mamba" --prefix "$TOOL_CACHE/$folder" \
    --override-channels --channel conda-forge "$@" >&2
}

from_apt() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    have sudo || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Getting $* with apt-get."
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

from_rustup() {
  have rustup || return 1
  say "Asking rustup for: $*"
  # Behind a closed network rustup waits for many minutes before it gives up.
  if have timeout; then timeout 90 rustup "$@"; else rustup "$@"; fi
}

need_wasm_target() {
  have cargo || give_up "Rust is missing. Install it from https://rustup.rs, and run this again."
  has_wasm_target && return
  use_cached rust rustc && has_wasm_target && return
  # A standard library fits only the compiler that built it, so take the pair. trunk and wasm-opt
  # ride along, which saves compiling them.
  from_conda rust "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION" \
    "trunk=$TRUNK_VERSION" binaryen && use_cached rust rustc && has_wasm_target && return
  from_rustup target add "$WASM_TARGET" && has_wasm_target && return
  give_up "Rust has no $WASM_TARGET target. Run 'rustup target add $WASM_TARGET', or install micromamba and run this again."
}

# need_program PROGRAM CRATE CONDA_PACKAGE [cargo install options]
need_program() {
  local program=$1 crate=$2 package=$3
  shift 3
  have "$program" && return
  use_cached "$program" "$program" && return
  from_conda "$program" "$package" && use_cached "$program" "$program" && return
  from_cargo "$program" "$crate" "$@" && use_cached "$program" "$program" && return
  give_up "$program is missing. Install it with 'cargo install $crate' or your package manager, and run this again."
}

# The program must be the very version of the crate that Cargo.lock names.
need_wasm_bindgen() {
  local version folder
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  folder="wasm-bindgen-$version"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  use_cached "$folder" wasm-bindgen && return
  # conda-forge does not have it. Its default feature is TLS, which a driver on loopback does not need.
  from_cargo "$folder" wasm-bindgen-cli --version "$version" --no-default-features &&
    use_cached "$folder" wasm-bindgen && return
  give_up "wasm-bindgen $version is missing. Run 'cargo install wasm-bindgen-cli --version $version', and run this again."
}

# cargo's wasm-opt is version 116, which cannot read what wasm-bindgen writes, so cargo is no help here.
need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  [ "${version:-0}" -ge "$WASM_OPT_LEAST_VERSION" ] && return
  use_cached wasm-opt wasm-opt && return
  from_conda wasm-opt "binaryen>=$WASM_OPT_LEAST_VERSION" && use_cached wasm-opt wasm-opt && return
  [ -n "$version" ] &&
    give_up "wasm-opt $version is too old. Install binaryen $WASM_OPT_LEAST_VERSION or later, and run this again."
  say "trunk will download wasm-opt. If it cannot, install binaryen $WASM_OPT_LEAST_VERSION or later, or micromamba."
}

need_build_tools() {
  need_wasm_target
  need_program trunk trunk "trunk=$TRUNK_VERSION" --version "$TRUNK_VERSION"
  need_wasm_opt
  need_wasm_bindgen
}

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  from_rustup component add clippy rustfmt && return
  give_up "clippy or rustfmt is missing. Run 'rustup component add clippy rustfmt', and run this again."
}

# For what cargo cannot build. The package has the program's name.
need_package() {
  local program=$1
  have "$program" && return
  use_cached "$program" "$program" && return
  from_conda "$program" "$program" && use_cached "$program" "$program" && return
  from_apt "$program" && have "$program" && return
  give_up "$program is missing. Install it with your package manager, or install micromamba, and run this again."
}

has_node() {
  have npm && node -e "process.exit(+(parseInt(process.versions.node) < $NODE_LEAST_VERSION))" 2>/dev/null
}

need_node() {
  has_node && return
  use_cached node npm && return
  from_conda node "nodejs>=$NODE_LEAST_VERSION" && use_cached node npm && return
  from_apt nodejs npm && has_node && return
  give_up "Node.js $NODE_LEAST_VERSION or later is missing. Install it from https://nodejs.org, or install micromamba, and run this again."
}

need_node_modules() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Getting the JavaScript test tools with npm."
  npm ci --no-audit --no-fund --loglevel=error >&2 || give_up "'npm ci' failed. Its message is above."
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
    [ -n "$name" ] && command -v "$name" && return
  done
  return 1
}

# Exports CHROMIUM and CHROMEDRIVER, the full paths of the two programs.
need_browser() {
  if ! find_chromium >/dev/null || ! have "${CHROMEDRIVER:-chromedriver}"; then
    from_apt chromium chromium-driver fonts-liberation ||
      give_up "Chromium or chromedriver is missing. Install both, or name them in CHROMIUM and CHROMEDRIVER, and run this again."
  fi
  CHROMIUM=$(find_chromium)
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMIUM CHROMEDRIVER
}

need_other_browsers() {
  if ! have firefox-esr || ! have WebKitWebDriver || ! have xvfb-run; then
    from_apt firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2 ||
      give_up "Firefox ESR, WebKitWebDriver or xvfb-run is missing. Install them, and run this again."
  fi
  need_package geckodriver
}
