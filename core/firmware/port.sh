# shellcheck shell=bash
# Talks to the firmware on a real serial port, for `run --port`.
#
# XOFF does not stop a USB serial port, so this script sends a short piece of the input and ENQ, and
# waits for ACK. The firmware sends ACK once it has read the piece and answered every case that the
# piece completes.
#
# A Mac has bash 3.2, whose `read` has no -N and times out only in whole seconds.
# `read -d '' -n COUNT` stands in for -N, as it reads line ends too.

END=$'\4' ENQ=$'\5' ACK=$'\6' CANCEL=$'\30'
# The bytes that are sent at a time: too few to fill the firmware's queue or make it send XOFF.
PIECE=128

# Opens the device as file descriptor 3.
open_port() {
  PORT=$1
  [[ -c $PORT && -r $PORT && -w $PORT ]] ||
    fail "\`$PORT\` is not a serial port that you may read and write"
  exec 3<>"$PORT"
  stty 115200 raw -echo -ixon -ixoff clocal <&3 || fail "\`$PORT\` is not a serial port"
}

# Cancels what is left of any earlier job, and discards the replies to it.
reset_firmware() {
  printf %s "$CANCEL$END$ENQ" >&3
  read -r -t 5 -d "$ACK" -u 3 _ ||
    fail "no reply on \`$PORT\`: flash the firmware, or reset the board if it is still solving"
  # The first ACK may have been meant for an earlier sender, so read on until no more come.
  while read -r -t 1 -d "$ACK" -u 3 _; do :; done
}

# Sends a piece and prints the replies to it. Returns 1 after an error, without waiting for an ACK
# whose ENQ may have been lost.
send_piece() {
  local byte line=''
  printf %s "$1$ENQ" >&3
  while IFS= read -r -d '' -n 1 -u 3 byte; do
    [[ $byte != "$ACK" ]] || return 0
    line+=$byte
    [[ $byte == $'\n' ]] || continue
    printf %s "$line"
    [[ $line != *error:* ]] || return 1
    line=''
  done
  fail "\`$PORT\` was disconnected"
}

# send_jobs FILE: sends each job in the file and prints the replies. Returns 2 if any job failed.
send_jobs() {
  local job piece status=0
  (($(tr -cd '\0\5' <"$1" | wc -c) == 0)) || fail "the input is not plain text: it has a byte 0 or 5"
  reset_firmware
  while IFS= read -r -d "$END" job; do
    while IFS= read -r -d '' -n $PIECE piece || [[ $piece ]]; do
      send_piece "$piece" || {
        status=2
        reset_firmware
        break
      }
    done < <(printf %s "$job$END")
  done <"$1"
  return $status
}
