#!/usr/bin/env python3
"""Measures what --sandbox adds to a game, for the starter bot of each language and a server. It needs Linux and bubblewrap."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from terminal import SNAKE

LANGUAGES = ["c", "cpp", "python", "javascript", "java", "server"]

# It circles until it starves, which takes about 100 moves, and opens a connection for each call.
SERVER = """
import json, os
from http.server import BaseHTTPRequestHandler, HTTPServer
class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply({"apiversion": "1"})
    def do_POST(self):
        head = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["you"]["head"]
        self.reply({"move": [["right", "down"], ["up", "left"]][head["x"] % 2][head["y"] % 2]})
    def reply(self, value):
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())
HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
"""


def seconds(bot: Path, games: int, option: str) -> float:
    command = [SNAKE, "bench", "--size", "10x10", "--threads", "1", "--games", str(games), option, "--pilot", str(bot)]
    started = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - started


def game_millis(bot: Path, games: int, option: str) -> float:
    """A run of one game is taken off, since it holds the start and the build."""
    return (seconds(bot, games + 1, option) - seconds(bot, 1, option)) / games * 1000


def write_bot(language: str, folder: Path) -> Path:
    if language == "server":
        (folder / "server.py").write_text(SERVER)
        (folder / "bot.txt").write_text("run: server.py\nurl: http://127.0.0.1:$PORT\n")
        return folder
    subprocess.run([SNAKE, "bot", "new", language], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    (bot,) = folder.iterdir()
    return bot


def measure(language: str, folder: Path, games: int, runs: int) -> None:
    bot = write_bot(language, folder)
    seconds(bot, 1, "--no-sandbox")  # It fills the cache of compiled programs.
    pairs = [(game_millis(bot, games, "--no-sandbox"), game_millis(bot, games, "--sandbox")) for _ in range(runs)]
    free, confined = (statistics.median(column) for column in zip(*pairs, strict=True))
    print(
        f"{language}: {free:.0f} ms a game, and {confined:.0f} ms in the sandbox ({confined - free:+.0f})", flush=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=LANGUAGES)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    # With this set, Node starts by reading certificates. The sandbox hides it, and would then seem to save time.
    os.environ.pop("NODE_EXTRA_CA_CERTS", None)
    for name in asked.languages:
        with tempfile.TemporaryDirectory() as cache, tempfile.TemporaryDirectory() as temporary:
            os.environ["XDG_CACHE_HOME"] = cache
            measure(name, Path(temporary), asked.games, asked.runs)
