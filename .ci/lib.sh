# shellcheck shell=bash
# What the scripts in this folder share. Source it from the repository's root.

# Tools that the package manager lacks are kept here, outside the checkout.
TOOLS=${TILEFALL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tilefall}

step() {
  printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}

# Installs the Debian packages that are missing.
need_apt() {
  local package missing=() sudo=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  # A backported qemu-utils blocks the stable QEMU, and nothing here uses it.
  if [[ ${missing[*]} == *qemu-system* && $(dpkg-query -W -f '${Version}' qemu-utils 2>/dev/null) == *bpo* ]]; then
    missing+=(qemu-utils-)
  fi
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Puts programs on PATH, from the conda-forge packages of the same names if they are missing.
need_conda() {
  local package prefix
  for package; do
    command -v "$package" >/dev/null && continue
    prefix=$TOOLS/$package
    if [[ ! -d $prefix/bin ]]; then
      command -v micromamba >/dev/null || {
        echo "install $package, or micromamba so that this script can" >&2
        return 1
      }
      micromamba create -q -y -p "$prefix" -c conda-forge "$package"
    fi
    PATH=$PATH:$prefix/bin
  done
}

# Runs a build with clippy as the compiler of the workspace's crates. That lints them without a
# separate `cargo clippy`, which would go over all the dependencies again.
linted() {
  RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings "$@"
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# await TEXT COMMAND...: waits until the command prints the text.
await() {
  local expected=$1 found deadline=$((SECONDS + 60))
  shift
  until found=$("$@" 2>/dev/null) && [[ $found == "$expected" ]]; do
    ((SECONDS < deadline)) || fail "expected '$expected', found '$found'"
    sleep 0.2
  done
  echo "ok: ${expected//$'\n'/ / }"
}
