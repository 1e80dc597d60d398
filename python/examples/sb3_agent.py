"""Learns Snake with Stable-Baselines3's PPO, for ten minutes.

python sb3_agent.py train [MINUTES]    # writes sb3_agent.zip beside this file
snake bench --size 10x10 --keep-bots --timeout 20000 --pilot greedy sb3_agent.py
"""

import sys
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import snake_gym

OPTIONS: dict[str, Any] = {"observation": "window"}
MODEL = Path(__file__).with_suffix(".zip")
FOOD, WALL = 1, 2
REPORTS = 20


def inputs(window: NDArray[np.uint8]) -> NDArray[np.float32]:
    """For each cell, whether it is food, and whether it is deadly. A window's numbers are kinds, and not amounts."""
    return np.array([window == FOOD, window >= WALL], np.float32).ravel()


def make_env() -> gymnasium.Env[Any, Any]:
    env = gymnasium.make("snake_gym/Snake-v0", max_hunger=100, **OPTIONS)
    return gymnasium.wrappers.TransformObservation(env, inputs, gymnasium.spaces.Box(0, 1, (2 * 11 * 11,)))


def train(seconds: float) -> None:
    envs = make_vec_env(make_env, n_envs=64, seed=1_000_000, monitor_kwargs={"info_keywords": ("length",)})
    began = time.monotonic()

    def share_used() -> float:
        return min(1, (time.monotonic() - began) / seconds)

    model = PPO(
        "MlpPolicy",
        envs,
        learning_rate=lambda _: 0.002 * (1 - share_used()),
        n_steps=64,
        batch_size=512,
        n_epochs=3,
        gamma=0.96,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 64]},
        seed=1_000_000,
        device="cpu",
    )
    reports = 0
    while reports < REPORTS:
        model.learn(model.n_steps * envs.num_envs, reset_num_timesteps=False)
        if (due := int(share_used() * REPORTS)) > reports:
            reports = due
            length = np.mean([episode["length"] for episode in model.ep_info_buffer or []])
            print(f"{time.monotonic() - began:4.0f} s {model.num_timesteps:11,} steps  length {length:.1f}", flush=True)
    model.save(MODEL, exclude=["learning_rate", "lr_schedule"])


if __name__ == "__main__":
    if sys.argv[1:2] == ["train"]:
        train(60 * float(sys.argv[2] if sys.argv[2:] else 10))
    elif MODEL.exists():
        trained = PPO.load(MODEL, device="cpu")
        snake_gym.serve(lambda window: trained.predict(inputs(window), deterministic=True)[0], **OPTIONS)
    else:
        sys.exit(f"There is no {MODEL.name} yet. Run: python {Path(__file__).name} train")
