# shellcheck shell=bash
# Functions that drive a real window on a virtual display. Source this file after lib.sh.

# on_display COMMAND...: runs the command on a new virtual X display.
on_display() {
  need_apt xvfb xauth xdotool xclip libgl1 libegl1 libgl1-mesa-dri \
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
  env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-num 75 \
    --server-args '-screen 0 1280x800x24 -nolisten tcp' "$@"
}

title() {
  xdotool search --onlyvisible --name ' - tilefall$' getwindowname
}

# copied_by KEY: presses the key, and prints what is then on the clipboard.
copied_by() {
  xdotool key "$1"
  sleep 0.2
  timeout 5 xclip -out -selection clipboard | tr -d '\r'
}

# paste_and_solve FIRST_TITLE: waits for a window of that title, pastes a board into it, and checks
# the answer and its moves.
paste_and_solve() {
  await "$1" title
  xdotool search --onlyvisible --name ' - tilefall$' windowfocus --sync
  printf '3\n4 4 8\n0 2 0\n0 0 0\n' | xclip -selection clipboard >/dev/null 2>&1
  await 3 sh -c 'xclip -out -selection clipboard | head -n 1'
  xdotool key ctrl+v
  await 'Pasted: 16 - tilefall' title
  await 'left left' copied_by m
}
