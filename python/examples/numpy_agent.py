"""Learns Snake with NumPy alone, in about a minute.

    python numpy_agent.py train    # writes numpy_agent.npz beside this file
    snake bench --size 10x10 --pilot greedy numpy_agent.py

It is advantage actor-critic on a network with one hidden layer: one output for each action, and one for the value.
"""

import sys
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import snake_gym

Array = NDArray[Any]

OPTIONS: dict[str, Any] = {"observation": "window"}
WEIGHTS = Path(__file__).with_suffix(".npz")
FOOD, WALL = 1, 2
INPUTS, HIDDEN, ACTIONS = 2 * 11 * 11, 96, 3
GAMES, STEPS = 128, 8
DISCOUNT, CURIOSITY, RATE = 0.95, 0.01, 0.004


def inputs(windows: Array) -> Array:
    """For each cell, whether it is food, and whether it is deadly."""
    cells = windows.reshape(-1, 11 * 11)
    return np.concatenate([cells == FOOD, cells >= WALL], axis=1, dtype=np.float32)


class Network:
    def __init__(self, random: np.random.Generator) -> None:
        # The head's own cell is always deadly, so it serves as the first layer's bias.
        self.layers = [
            0.05 * random.standard_normal((INPUTS, HIDDEN), np.float32),
            0.01 * random.standard_normal((HIDDEN, ACTIONS + 1), np.float32),
        ]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]

    def run(self, seen: Array) -> tuple[Array, Array, Array]:
        """The hidden layer, the chance of each action, and the value."""
        hidden = np.maximum(seen @ self.layers[0], 0)
        out = hidden @ self.layers[1]
        odds = np.exp(out[:, :ACTIONS] - out[:, :ACTIONS].max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True), out[:, ACTIONS]

    def act(self, window: Array) -> int:
        return int(self.run(inputs(window))[1].argmax())

    def learn(self, seen: Array, actions: Array, returns: Array, rate: float) -> None:
        hidden, chances, values = self.run(seen)
        advantage = (returns - values)[:, None]
        surprise = -np.log(chances + 1e-8)
        entropy = (chances * surprise).sum(axis=1, keepdims=True)
        policy = advantage * (np.eye(ACTIONS)[actions] - chances) + CURIOSITY * chances * (surprise - entropy)
        at_out = np.concatenate([policy, 0.5 * advantage], axis=1, dtype=np.float32)
        at_hidden = (at_out @ self.layers[1].T) * (hidden > 0)
        slopes = seen.T @ at_hidden, hidden.T @ at_out
        for layer, mean, square, slope in zip(self.layers, self.means, self.squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer += rate * mean / (np.sqrt(square) + 1e-3)


def train(updates: int, seed: int) -> Network:
    random = np.random.default_rng(seed)
    network = Network(random)
    envs = gymnasium.make_vec("snake_gym/Snake-v0", GAMES, max_hunger=100, **OPTIONS)
    seen = inputs(envs.reset(seed=seed)[0])
    over: Array = np.zeros(GAMES, bool)
    lengths: list[int] = []
    began = time.monotonic()
    for update in range(1, updates + 1):
        steps = []
        for _ in range(STEPS):
            chances = network.run(seen)[1]
            actions = (chances.cumsum(axis=1)[:, :-1] < random.random((GAMES, 1))).sum(axis=1)
            windows, rewards, terminated, truncated, info = envs.step(actions)
            # The step after an episode's last only starts the next one, and teaches nothing.
            played, over = ~over, terminated | truncated
            steps.append((seen, actions, played, rewards, over))
            lengths += info["length"][over].tolist()
            seen = inputs(windows)
        returns = [network.run(seen)[2]]
        for *_, rewards, ended in reversed(steps):
            returns.insert(0, rewards + DISCOUNT * returns[0] * ~ended)
        all_seen, all_actions, played, _, _ = map(np.concatenate, zip(*steps, strict=True))
        all_returns = np.concatenate(returns[:-1])
        network.learn(all_seen[played], all_actions[played], all_returns[played], RATE * (1 - update / updates))
        if update % max(1, updates // 20) == 0 and lengths:
            print(
                f"{time.monotonic() - began:4.0f} s {update * STEPS * GAMES:11,} steps  length {np.mean(lengths):.1f}"
            )
            lengths = []
    return network


if __name__ == "__main__":
    if sys.argv[1:] == ["train"]:
        np.savez(WEIGHTS, *train(updates=6000, seed=1_000_000).layers)
    elif WEIGHTS.exists():
        trained = Network(np.random.default_rng())
        trained.layers = list(np.load(WEIGHTS).values())
        snake_gym.serve(trained.act, **OPTIONS)
    else:
        sys.exit(f"There is no {WEIGHTS.name} yet. Run: python {Path(__file__).name} train")
