#!/usr/bin/env python3
"""Measures our turns a second beside those of Battlesnake's official CLI, or the memory of `snake serve`.

Usage: battlesnake.py turns PATH_OF_THE_CLI, or battlesnake.py memory. It needs Linux, and Node.js for the turns.
"""

import http.client
import json
import re
import subprocess
import sys
import time
from pathlib import Path

from terminal import SNAKE

ROUNDS = 3
GAMES = 150

# It takes the free neighbour that is nearest to the first food. GET /moves counts the /move requests since it was last asked.
BOT = """
let moves = 0;
const server = require("http").createServer((request, reply) => {
  let text = "";
  request.on("data", part => text += part).on("end", () => {
    if (request.url === "/moves") { reply.end(String(moves)); moves = 0; return; }
    if (request.url !== "/move") return reply.end('{"apiversion":"1"}');
    moves++;
    const {board, you: {head}} = JSON.parse(text), goal = board.food[0] ?? head;
    const cost = ([, x, y]) => Math.abs(x - goal.x) + Math.abs(y - goal.y) + 1000 * (x < 0 || y < 0 || x >= board.width ||
      y >= board.height || board.snakes.some(snake => snake.body.some(cell => cell.x === x && cell.y === y)));
    const ways = [["up", head.x, head.y + 1], ["down", head.x, head.y - 1], ["left", head.x - 1, head.y], ["right", head.x + 1, head.y]];
    reply.end(JSON.stringify({move: ways.sort((a, b) => cost(a) - cost(b))[0][0]}));
  });
}).listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
"""


def start(command: list[str]) -> tuple[subprocess.Popen[str], str]:
    """Starts a server that prints its URL."""
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert server.stdout
    return server, server.stdout.readline().strip()


def call(connection: http.client.HTTPConnection, path: str, body: bytes | None = None) -> bytes:
    connection.request("POST" if body else "GET", path, body)
    reply = connection.getresponse()
    assert reply.status == 200, reply.read()
    return reply.read()


def connect(url: str) -> http.client.HTTPConnection:
    return http.client.HTTPConnection(url.removeprefix("http://"))


def turns(cli: str) -> None:
    """Both are counted by the bots. A turn asks both, and the official engine asks a winner once more."""
    bots = [start(["node", "-e", BOT]) for _ in range(2)]
    one, other = (url for _, url in bots)
    ways = {
        "official": [
            [cli, "play", "-n", "a", "-u", one, "-n", "b", "-u", other, "-r", str(seed + 1)] for seed in range(GAMES)
        ],
        "snake": [[SNAKE, "bench", "--threads", "1", "--games", str(GAMES), "--pilot", one, "--versus", other]],
    }
    try:
        for round_number in range(ROUNDS + 1):
            for name, commands in ways.items():
                began = time.perf_counter()
                for command in commands:
                    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
                seconds = time.perf_counter() - began
                made = sum(int(call(connect(url), "/moves")) for url in (one, other)) / 2
                note = "" if round_number else " (warms the bots up)"
                print(
                    f"{name:9}{made:8,.0f} turns in {seconds:5.1f} s: {made / seconds:6,.0f} a second{note}", flush=True
                )
    finally:
        for bot, _ in bots:
            bot.kill()


def memory() -> None:
    """Each request is the first move of a game that never ends."""
    server, url = start([SNAKE, "serve", "--pilot", "greedy", "--port", "0"])
    you = {"id": "you", "health": 100, "body": [{"x": 1, "y": 1}] * 3}
    board = {"width": 11, "height": 11, "snakes": [you], "food": [{"x": 5, "y": 5}]}
    try:
        connection = connect(url)
        for game in range(1, 100_001):
            call(
                connection,
                "/move",
                json.dumps({"game": {"id": str(game)}, "turn": 0, "board": board, "you": you}).encode(),
            )
            if game % 20_000 == 0:
                resident = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
                print(f"{game:8,} games: {int(resident) // 1024} MB resident", flush=True)
    finally:
        server.kill()


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["turns", path]:
            turns(path)
        case ["memory"]:
            memory()
        case _:
            sys.exit(__doc__)
