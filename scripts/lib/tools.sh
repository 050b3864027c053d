# shellcheck shell=bash
# Sourced by the scripts: moves to the checkout's root, and finds or installs tools.
#
# A tool on PATH is used as it is. A missing one comes from conda-forge if micromamba is present,
# else from rustup and cargo, and is kept in the user's cache folder.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/hanpan
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

say() { printf '\n==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# from_conda FOLDER PROGRAM PACKAGE...: puts PROGRAM on PATH, or returns 1 without micromamba.
from_conda() {
  local prefix=$cache/$1 program=$2
  shift 2
  if [[ ! -x $prefix/bin/$program ]]; then
    have micromamba || return 1
    say "Installing $* into $prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 ||
      fail "micromamba could not install $*"
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo PROGRAM CRATE VERSION [OPTION...]: puts that version of PROGRAM on PATH.
from_cargo() {
  local program=$1 crate=$2 version=$3 root=$cache/$1-$3
  shift 3
  if [[ ! -x $root/bin/$program ]]; then
    say "Building $crate $version into $root; this takes a few minutes, once"
    env -u CARGO_TARGET_DIR cargo install "$crate" --version "$version" --bin "$program" \
      --root "$root" "$@" || fail "cargo could not install $crate $version"
  fi
  PATH=$root/bin:$PATH
}

have_wasm_target() {
  have rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]
}

# Enough for a development build of the page.
need_page_tools() {
  if ! { have_wasm_target && have trunk; }; then
    from_conda conda trunk rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen || true
  fi
  if ! have_wasm_target; then
    have rustup || fail "Rust with its wasm32 target is needed: install rustup (https://rustup.rs)"
    rustup target add wasm32-unknown-unknown
  fi
  have trunk || from_cargo trunk trunk 0.21.14 --locked

  # The program must be the very version of the library.
  local bindgen
  bindgen=$(awk -F '"' 'found { print $2; exit } $0 == "name = \"wasm-bindgen\"" { found = 1 }' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen" ]]; then
    from_cargo wasm-bindgen wasm-bindgen-cli "$bindgen"
  fi
}

need_release_tools() {
  need_page_tools
  # Some distributions ship one that is too old for what Rust emits.
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  if [[ ${version:-0} -lt 116 ]]; then
    from_conda binaryen wasm-opt binaryen || from_cargo wasm-opt wasm-opt 0.116.1 --locked
  fi
}
