"""Fails if SWEA's PyPy 7.3.9 could not run the script named by the first argument.

That PyPy is Python 3.9 at the newest, and has only the standard library.
"""

import ast
import sys

name = sys.argv[1]
with open(name, "rb") as source:
    try:
        tree = ast.parse(source.read(), feature_version=(3, 9))
    except SyntaxError as error:
        sys.exit(f"{name}:{error.lineno}: {error.msg}")

# A Python before 3.10 has no list of its own modules.
standard = getattr(sys, "stdlib_module_names", None)
for node in tree.body:
    modules = []
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom) and node.module:
        modules = [node.module]
    for module in modules:
        if standard and module.split(".")[0] not in standard:
            sys.exit(f"{name}:{node.lineno}: No module named '{module}'")
