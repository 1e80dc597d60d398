#!/usr/bin/env python3
"""Measures the CPU that a paused window uses, on an Xvfb of its own. It needs xdotool."""

import os
import subprocess
import sys
import tempfile

sys.dont_write_bytecode = True
from terminal import SNAKE, Run

server = subprocess.Popen(
    ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24"], stdout=subprocess.PIPE, text=True
)
try:
    os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
    with tempfile.TemporaryDirectory() as home, Run(home, SNAKE, "play", "--window") as run:
        subprocess.run(
            ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Snake$", "sleep", "2"],
            check=True,
            capture_output=True,
        )
        subprocess.run(["xdotool", "key", "d", "p", "sleep", "2"], check=True)
        before = run.cpu_seconds()
        run.chunks(10)
        print(f"paused window: {(run.cpu_seconds() - before) / 10:.1%} of a core")
finally:
    server.terminate()
