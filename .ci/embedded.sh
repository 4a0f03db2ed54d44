# shellcheck shell=bash
# What .ci/firmware and .ci/c-library share. Source it from the repository's root.

source .ci/lib.sh
source .ci/targets.sh
source core/firmware/boards.sh

M0=thumbv6m-none-eabi
M4=thumbv7em-none-eabihf
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT

need_apt qemu-system-arm gcc-arm-none-eabi libnewlib-arm-none-eabi
need_target $M0 $M4

# in_workspace NAME SUBCOMMAND ARGUMENT...
in_workspace() {
  cargo "$2" --quiet --locked --manifest-path "core/$1/Cargo.toml" --target-dir "$BUILDS" "${@:3}"
}

# same EXPECTED FOUND
same() {
  [[ $1 == "$2" ]] || fail "expected \`$1\`, found \`$2\`"
}

# Moves to a new project beside the repository, made of a page's code blocks. A block whose first
# line is a comment with a file's name is that file.
extract_examples() {
  ln -s "$PWD" "$WORK/tilefall"
  mkdir -p "$WORK"/project/{src,.cargo,examples/game}
  cd "$WORK/project" || exit
  awk '/^```/ { inside = !inside; first = 1; file = ""; next }
       inside && first && /^(#|\/\/|\/\*) [^ ]+\.[a-z]+( \*\/)?$/ { file = $2 }
       { first = 0 }
       file { print > file }' "../tilefall/docs/$1"
  unset RUSTFLAGS
  export CARGO_TARGET_DIR=$BUILDS
}

# expect_printed PAGE LINE
expect_printed() {
  grep -F "prints \`$2\`" "../tilefall/docs/$1" || fail "$1 does not say that it prints \`$2\`"
}
