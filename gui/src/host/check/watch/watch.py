"""Runs the script that it is given, and prints that script's stack after a second."""

import faulthandler
import runpy
import sys

faulthandler.dump_traceback_later(1, exit=True)
runpy.run_path(sys.argv.pop(), run_name="__main__")
