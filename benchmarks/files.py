#!/usr/bin/env python3
"""Measures what stored files cost: many scores at the start, and large levels and replays."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from terminal import SNAKE, Run


def first_frames(empty, full):
    for table in range(1000):
        folder = Path(full, "snake", "scores", f"classic-{table + 2}x9-0")
        folder.mkdir(parents=True)
        for score in range(10):
            fields = dict(
                format=1,
                name="x",
                score=score,
                date="2026-01-01",
                mode="classic",
                level="open",
                map="open",
                size=f"{table + 2}x9",
                speed="normal",
                rules="standard",
            )
            (folder / f"{score}.score").write_text("".join(f"{key}: {value}\n" for key, value in fields.items()))
    for text, *arguments in [b"Play"], [b"Score", "play"]:
        times = {empty: [], full: []}
        for _ in range(21):
            for home in times:
                with Run(home, SNAKE, *arguments) as run:
                    times[home].append(run.until(text))
        none, many = map(statistics.median, times.values())
        print(f"{' '.join(['snake', *arguments])}: {none:.0f} ms with no scores, {many:.0f} ms with 10,000")


def cost(*arguments):
    started = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen([SNAKE, *arguments], stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return f"{time.perf_counter() - started:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"


def levels(folder):
    for side in 256, 512, 1024:
        file = Path(folder, "level.txt")
        file.write_text(("." * side + "\n" + "#." * (side // 2) + "\n") * (side // 2))
        print(f"levels check, {side}x{side}: {cost('levels', 'check', file)}")


def replays(folder):
    for laps in 1, 4, 15:
        file = Path(folder, "replay.json")
        file.write_text(
            json.dumps(
                {
                    "format": 1,
                    "width": 9,
                    "height": 9,
                    "seed": 1,
                    "firstFood": [[8, 8]],
                    "food": [[8, 8]],
                    "snakes": [{"body": [[0, 0]], "moves": "RDLU" * 1_000_000 * laps}],
                    "outcome": "unfinished",
                }
            )
        )
        print(f"replay --verify, {4 * laps} million moves: {cost('replay', '--verify', file)}")


if __name__ == "__main__":
    subprocess.run([SNAKE, "--help"], stdout=subprocess.DEVNULL, check=True)
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        first_frames(one, other)
        levels(one)
        replays(one)
