# shellcheck shell=bash
# Source this, then `need_target TRIPLE...` makes plain `cargo build --target TRIPLE` work.
#
# Where rustup cannot download, the standard library is compiled from source, once, into a copy of
# the toolchain that is cached outside the checkout and put on PATH.

need_target() {
  local triple
  for triple in "$@"; do
    has_target "$triple" && continue
    timeout 60 rustup target add "$triple" >/dev/null 2>&1 && has_target "$triple" && continue
    copy_toolchain || return
    has_target "$triple" || compile_target "$triple" || return
  done
}

has_target() {
  compgen -G "$(rustc --print target-libdir --target "$1")/libcore-*.rlib" >/dev/null
}

rust_version() {
  rustc --version | cut -d' ' -f2
}

toolchain_copy() {
  echo "${TILEFALL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tilefall}/rust-$(rust_version)"
}

# Makes the cached copy of the toolchain, or adds what the original has gained since, and puts the
# copy on PATH.
copy_toolchain() {
  local copy original
  copy=$(toolchain_copy) original=$(rustc --print sysroot)
  [[ $original -ef $copy ]] && return
  if [[ ! -d $copy/lib/rustlib/src ]]; then
    micromamba create -q -y -p "$copy" -c conda-forge --no-deps "rust-src=$(rust_version)" >&2 ||
      return
  fi
  local part
  for part in "$original"/bin "$original"/lib/*.so* "$original"/lib/rustlib/*-*/; do
    local place=$copy${part#"$original"}
    [[ -e $place ]] || { mkdir -p "$(dirname "$place")" && cp -a "$part" "$place"; } || return
  done
  export PATH=$copy/bin:$PATH
}

compile_target() (
  local triple=$1 crates=std,panic_abort features=panic-unwind crate library
  [[ $triple == *-none-* ]] && crates=core features=compiler-builtins-mem
  echo "rustup cannot add $triple: compiling its standard library" >&2
  library=$(rustc --print target-libdir --target "$triple")
  crate=$(mktemp -d) && cd "$crate" || exit
  trap 'rm -rf "$crate"' EXIT
  cargo init -q --lib --name empty --vcs none && echo '#![no_std]' >src/lib.rs &&
    RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Cembed-bitcode=yes -Zforce-unstable-if-unmarked" \
      cargo build -q --release --target "$triple" --target-dir target \
      -Zbuild-std="$crates" -Zbuild-std-features="$features" &&
    rm target/"$triple"/release/deps/libempty-* &&
    mkdir -p "$library" &&
    cp target/"$triple"/release/deps/*.{rlib,rmeta} "$library"
)
