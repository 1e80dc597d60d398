#!/usr/bin/env python3
"""Measures snake_gym's steps a second on one core, and its memory. Run it where the package is installed, on Linux.

Usage: learning.py [PEER...]. Each PEER is a command that prints one number, its own steps a second; it is run in each round.
"""

import os
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

ID = "snake_gym:snake_gym/Snake-v0"
ROUNDS = 7


def safe_actions(masks: Any, random: np.random.Generator) -> Any:
    return (masks + random.random(masks.shape)).argmax(axis=-1)


def many(games: int, steps: int, *, safe: bool = True, observation: str = "window") -> Callable[[], float]:
    """Chooses random actions once, so that a timed run repeats the same games with no policy to pay for."""
    envs = gymnasium.make_vec(ID, games, observation=observation, actions="relative")
    random = np.random.default_rng(1)
    info = envs.reset(seed=1)[1]
    script = []
    for _ in range(steps):
        script.append(safe_actions(info["action_mask"] * safe, random))
        info = envs.step(script[-1])[4]

    def run() -> float:
        envs.reset(seed=1)
        began = time.process_time()
        for actions in script:
            envs.step(actions)
        return games * steps / (time.process_time() - began)

    return run


def one(steps: int) -> Callable[[], float]:
    env = gymnasium.make(ID, observation="window")
    script = np.random.default_rng(1).integers(3, size=steps).tolist()

    def run() -> float:
        env.reset(seed=1)
        began = time.process_time()
        for action in script:
            if any(env.step(action)[2:4]):
                env.reset()
        return steps / (time.process_time() - began)

    return run


def peer(command: str) -> float:
    return float(subprocess.check_output(shlex.split(command)))


def print_memory(games: int) -> None:
    envs = gymnasium.make_vec(ID, games, observation="window")
    random = np.random.default_rng(1)
    info = envs.reset(seed=1)[1]
    for _ in range(500):
        info = envs.step(safe_actions(info["action_mask"], random))[4]
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    print(f"{int(peak.split()[1]) / 1024:10.0f} MB at most, with {games:,} games")


def main(peers: list[str]) -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for games in (1024, 10_240):
        subprocess.run([sys.executable, __file__, "--memory", str(games)], check=True)
    runs = {
        "1,024 games, safe moves": many(1024, 3000),
        "1,024 games, any moves": many(1024, 2000, safe=False),
        "10,240 games, safe moves": many(10_240, 300),
        "1,024 games, features": many(1024, 1000, observation="features"),
        "1,024 games, grid": many(1024, 500, observation="grid"),
        "one game, any moves": one(50_000),
    } | {command: partial(peer, command) for command in peers}
    rounds = [{name: run() for name, run in runs.items()} for _ in range(ROUNDS)]
    for name in runs:
        rates = [each[name] / 1e6 for each in rounds]
        print(f"{statistics.median(rates):10.2f} million steps a second ({min(rates):.2f} to {max(rates):.2f}): {name}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--memory"]:
        print_memory(int(sys.argv[2]))
    else:
        main(sys.argv[1:])
