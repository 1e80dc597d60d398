"""A trained policy as a bot."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

import numpy as np

from snake_gym import _java
from snake_gym._options import Options


def serve(policy: Callable[..., Any], *, masked: bool = False, **options: Any) -> None:
    """Plays for ``snake bench``, ``play`` or ``tournament``, until they have no more games.

    ``policy`` takes an observation, and with ``masked`` the mask of safe actions too, and returns an action.
    ``options`` are those that it was trained with. What it prints goes to the bot's log.
    """
    checked = Options(options | {"render_mode": None, "max_episode_steps": None})
    space = checked.layout.observation_space()
    observation = np.zeros(space.shape, space.dtype)
    mask = np.zeros(len(checked.layout.actions), np.int8)
    buffers = _java.shared(observation), _java.shared(mask)
    served_game = _java.java_class("ServedGame")
    answers = sys.stdout
    game: Any = None
    lines: list[str] = []
    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            keyword = line.partition(" ")[0].strip()
            if keyword == "protocol":
                game, lines = None, []
            elif keyword == "turn" and game is None:
                with _java.python_errors():
                    game = served_game(checked.settings, "".join(lines), *buffers)
                lines = []
            elif keyword == "go":
                game.observe("".join(lines))
                lines = []
                action = policy(observation.copy(), mask.copy()) if masked else policy(observation.copy())
                print(game.answer(checked.layout.checked(action)), file=answers, flush=True)
            lines.append(line)
