#!/usr/bin/env python3
"""Measures snake_gym's steps a second on one core, and its memory. Run it on Linux, with the package installed.

Usage: learning.py [PEER...]. A PEER is a command that prints its own steps a second; it is run in each round.
"""

import multiprocessing
import os
import shlex
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

import gymnasium
import numpy as np

ID = "snake_gym:snake_gym/Snake-v0"
WARM_UP, ROUNDS = 2, 7


class Case(NamedTuple):
    games: int
    steps: int
    observation: str = "window"
    safe: bool = True


CASES = [
    Case(1024, 3000),
    Case(1024, 1500, safe=False),
    Case(10_240, 300),
    Case(1024, 1000, "features"),
    Case(1024, 500, "grid"),
    Case(1, 30_000, safe=False),
]


@cache
def prepared(case: Case) -> Callable[[], None]:
    """Chooses random actions once, so that each run repeats the same games with no policy to pay for."""
    random = np.random.default_rng(1)
    if case.games == 1:
        env = gymnasium.make(ID, observation=case.observation)
        actions = random.integers(3, size=case.steps).tolist()

        def play_one() -> None:
            env.reset(seed=1)
            for action in actions:
                if any(env.step(action)[2:4]):
                    env.reset()

        return play_one

    envs = gymnasium.make_vec(ID, case.games, observation=case.observation, actions="relative")
    info = envs.reset(seed=1)[1]
    script = np.zeros((case.steps, case.games), np.int8)
    for row in script:
        row[:] = (info["action_mask"] * case.safe + random.random((case.games, 3))).argmax(axis=1)
        info = envs.step(row)[4]

    def play_many() -> None:
        envs.reset(seed=1)
        for row in script:
            envs.step(row)

    return play_many


def rate(case: Case) -> float:
    play = prepared(case)
    began = time.process_time()
    play()
    return case.games * case.steps / (time.process_time() - began)


def peak_megabytes() -> float:
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def summary(rates: list[float]) -> str:
    millions = [each / 1e6 for each in rates[WARM_UP:]]
    return f"{statistics.median(millions):6.2f} million steps a second ({min(millions):.2f} to {max(millions):.2f})"


def main(peers: list[str]) -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    # A process for each case, since Java compiles for what it has seen.
    workers = {case: ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) for case in CASES}
    rates: dict[Case | str, list[float]] = defaultdict(list)
    for _ in range(WARM_UP + ROUNDS):
        for peer in peers:
            rates[peer].append(float(subprocess.check_output(shlex.split(peer))))
        for case, worker in workers.items():
            rates[case].append(worker.submit(rate, case).result())
    for case, worker in workers.items():
        print(summary(rates[case]), f"{worker.submit(peak_megabytes).result():4.0f} MB", case)
    for peer in peers:
        print(summary(rates[peer]), peer)


if __name__ == "__main__":
    main(sys.argv[1:])
