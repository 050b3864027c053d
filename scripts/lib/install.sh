# shellcheck shell=bash
# The ways to get a tool. Each leaves it in $cache/FOLDER/bin and puts that on PATH, or returns 1.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/hanpan

# from_cache FOLDER PROGRAM
from_cache() { [[ -x $cache/$1/bin/$2 ]] && PATH=$cache/$1/bin:$PATH; }

# from_release FOLDER PROGRAM ARCHIVE CHECKSUMS: its makers' build. The last two are HOST/PATH.
# HANPAN_DOWNLOADS is "off", or the address of a mirror that has HOST/PATH under it.
from_release() {
  from_cache "$1" "$2" && return
  [[ ${HANPAN_DOWNLOADS:-} != off ]] && have curl || return 1
  local origin=${HANPAN_DOWNLOADS:+${HANPAN_DOWNLOADS%/}/} staging
  origin=${origin:-https://}
  say "Downloading $origin$3"
  mkdir -p "$cache" && staging=$(mktemp -d "$cache/download.XXXXXX") || return 1
  if (cd "$staging" && unpack_release "$2" "$origin$3" "$origin$4"); then
    rm -rf "${cache:?}/$1"
    mv "$staging" "$cache/$1"
  fi
  rm -rf "$staging"
  from_cache "$1" "$2"
}

# unpack_release PROGRAM ARCHIVE_URL CHECKSUMS_URL: into the current folder, with PROGRAM in bin/.
unpack_release() {
  local fetch=(curl --fail --silent --show-error --location --connect-timeout 5 --speed-time 15) published sum program
  # The small file comes first, so that a host that does not answer costs little.
  published=$("${fetch[@]}" --max-time 8 "$3") && "${fetch[@]}" --output archive "$2" || return 1
  sum=$(if have sha256sum; then sha256sum archive; else shasum -a 256 archive; fi) || return 1
  [[ $published == *"${sum%% *}"* ]] || fail "the download does not match its published SHA-256, so it is not used"
  mkdir release && tar -xzf archive --no-same-owner -C release && rm archive || return 1
  program=$(find release -type f -name "$1")
  "$program" --version >/dev/null || fail "the downloaded $1 does not run on this machine, so it is not used"
  ln -s "$(dirname "$program")" bin
}

# from_conda FOLDER PROGRAM PACKAGE...
from_conda() {
  local folder=$1 program=$2
  shift 2
  from_cache "$folder" "$program" && return
  have micromamba || return 1
  say "Installing $* into $cache/$folder"
  micromamba create --yes --quiet --prefix "$cache/$folder" --channel conda-forge "$@" >&2 ||
    fail "micromamba could not install $*"
  from_cache "$folder" "$program"
}

# from_npm FOLDER PROGRAM PACKAGE
from_npm() {
  have npm || return 1
  say "Installing $3 into $cache/$1"
  npm install --global --prefix "$cache/$1" --ignore-scripts "$3" >&2 && from_cache "$1" "$2"
}

# from_cargo PROGRAM CRATE VERSION [OPTION...]
from_cargo() {
  local program=$1 crate=$2 version=$3 folder=$1-$3
  shift 3
  from_cache "$folder" "$program" && return
  say "Building $crate $version into $cache/$folder; this takes a few minutes, once"
  env -u CARGO_TARGET_DIR cargo install "$crate" --version "$version" --bin "$program" \
    --root "$cache/$folder" "$@" || fail "cargo could not install $crate $version"
  from_cache "$folder" "$program"
}

# from_workspace FOLDER PROGRAM PACKAGE: a package of this checkout, under the name PROGRAM.
from_workspace() {
  say "Building $3 into $cache/$1; this takes about a minute, once"
  cargo build --package "$3" --profile tool || fail "cargo could not build $3"
  mkdir -p "$cache/$1/bin" && cp "$CARGO_TARGET_DIR/tool/$3" "$cache/$1/bin/$2" && from_cache "$1" "$2"
}
