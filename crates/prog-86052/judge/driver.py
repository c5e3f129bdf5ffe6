"""Calls `solution` as the judge does. Usage: driver.py SOLUTION INPUT ANSWER"""

import json
import re
import runpy
import sys
from pathlib import Path

source, input_file, answer_file = map(Path, sys.argv[1:])
grid = re.findall("[SLR]+", input_file.read_text())

# The solution finds its own modules, and none of our arguments.
sys.path[0] = str(source.resolve().parent)
del sys.argv[1:]
solution = runpy.run_path(str(source))["solution"]

answer_file.write_text(json.dumps(solution(grid), default=repr))
