# shellcheck shell=bash
# How to build for each board and start it in QEMU. The scripts beside this one source it.

FIRMWARE=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
BUILDS=${CARGO_TARGET_DIR:-$FIRMWARE/target}
[[ $BUILDS == /* ]] || BUILDS=$PWD/$BUILDS

fail() {
  printf 'error: %s\n' "$1" >&2
  exit 2
}

# Sets BOARD, TARGET and MACHINE, and checks that their tools are installed.
choose_board() {
  BOARD=$1
  local package=qemu-system-arm missing=''
  case $BOARD in
    microbit) TARGET=thumbv6m-none-eabi MACHINE=(qemu-system-arm -M microbit) ;;
    mps2) TARGET=thumbv7em-none-eabihf MACHINE=(qemu-system-arm -M mps2-an386) ;;
    riscv)
      TARGET=riscv32imc-unknown-none-elf MACHINE=(qemu-system-riscv32 -M virt -bios none)
      package=qemu-system-misc
      ;;
    *) fail "there is no board \`$BOARD\`: expected microbit, mps2 or riscv" ;;
  esac
  if ! command -v cargo >/dev/null; then
    missing+=$'\n'"  Rust: see https://rustup.rs, then run \`rustup target add $TARGET\`"
  elif ! find_target; then
    missing+=$'\n'"  the Rust target: rustup target add $TARGET"
  fi
  if ! command -v "${MACHINE[0]}" >/dev/null; then
    missing+=$'\n'"  ${MACHINE[0]}: sudo apt-get install $package (Debian, Ubuntu) or brew install qemu (macOS)"
  fi
  [[ -z $missing ]] || fail "to run on $BOARD, install:$missing"
}

# Succeeds if Rust can build for TARGET. If the usual toolchain cannot, this tries the copy that
# .ci/targets.sh caches on machines where rustup cannot download.
find_target() {
  # shellcheck source=.ci/targets.sh
  source "$FIRMWARE/../../.ci/targets.sh"
  (cd "$FIRMWARE" && has_target "$TARGET") && return
  PATH=$(toolchain_copy)/bin:$PATH
  has_target "$TARGET"
}

# build PROGRAM FEATURES [PROFILE]: builds for the chosen board, and sets ELF.
build() {
  local profile=${3:-release}
  ELF=$BUILDS/$TARGET/$profile/$1
  (cd "$FIRMWARE" && cargo build --quiet --profile "$profile" --target "$TARGET" \
    --target-dir "$BUILDS" --bin "$1" --features "$BOARD,$2") </dev/null >&2
}

# emulate [JOBS]: runs ELF with its serial port on standard input and output.
emulate() {
  "${MACHINE[@]}" -display none -monitor none -serial stdio -icount shift=0 \
    -semihosting-config "enable=on,target=native,arg=${1:-1}" -kernel "$ELF"
}
