"""Runs the script named by the last argument, and prints twenty samples of its stack."""

import os
import runpy
import sys
import threading
import time


def sample(program: int) -> None:
    for _ in range(20):
        time.sleep(0.05)
        text = "tilefall sample\n"
        frame = sys._current_frames().get(program)
        while frame:
            text += f"{frame.f_code.co_filename}:{frame.f_lineno}\n"
            frame = frame.f_back
        os.write(2, text.encode())
    os._exit(1)


threading.Thread(target=sample, args=[threading.get_ident()], daemon=True).start()
runpy.run_path(sys.argv.pop(), run_name="__main__")
