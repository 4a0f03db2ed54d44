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

# in_workspace NAME SUBCOMMAND ARGUMENT...: runs cargo in the separate workspace core/NAME.
in_workspace() {
  cargo "$2" --quiet --locked --manifest-path "core/$1/Cargo.toml" --target-dir "$BUILDS" "${@:3}"
}

# same EXPECTED FOUND: fails unless the two are equal.
same() {
  [[ $1 == "$2" ]] || fail "expected \`$1\`, found \`$2\`"
}

# extract_examples PAGE: makes a temporary project from the code blocks of docs/PAGE, and changes to
# its directory. A block whose first line is a comment with a file's name becomes that file. The
# repository is linked beside the project as ../tilefall.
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

# expect_printed PAGE LINE: fails unless docs/PAGE says that its example prints LINE.
expect_printed() {
  grep -F "prints \`$2\`" "../tilefall/docs/$1" || fail "$1 does not say that it prints \`$2\`"
}
