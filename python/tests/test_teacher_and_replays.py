import json
from pathlib import Path

import gymnasium
import pytest
from conftest import ID, PORTALS, drawn, snake


def taught(seed, moves=10_000, **options):
    env = gymnasium.make(ID, **options)
    info = env.reset(seed=seed)[1]
    for _ in range(moves):
        action = env.unwrapped.teacher()
        assert env.unwrapped.teacher() == action
        _, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            break
    return env.unwrapped, info


@pytest.mark.parametrize("actions", ["absolute", "relative"])
def test_the_teacher_fills_the_field(actions):
    assert [taught(seed, size=6, actions=actions)[1]["length"] for seed in range(40)] == [36] * 40


def test_a_seed_gives_the_game_of_the_command_line():
    taught(7, size=6)[0].save_replay("ours.json")
    snake("bench", "--size", "6x6", "--pilot", "planner", "--seed", 7, "--games", 1, "--replays", "theirs")
    ours, theirs = (json.loads(path.read_text()) for path in [Path("ours.json"), *Path("theirs").iterdir()])
    assert (ours["food"], ours["snakes"][0]["moves"]) == (theirs["food"], theirs["snakes"][0]["moves"])


@pytest.mark.parametrize(
    ("moves", "options"),
    [
        (0, {}),
        (10_000, {"size": 4}),
        (300, {"mode": "classic", "level": PORTALS, "twists": ["flip", "zen"], "rivals": ["normal"]}),
        (300, {"mode": "battlesnake", "ruleset": "royale", "rivals": ["hunter", "greedy"]}),
    ],
)
def test_replays_verify_and_hold_the_game(moves, options):
    env, info = taught(3, moves, render_mode="ansi", **options)
    env.save_replay(Path("new folder/jeu é.json"))
    verdict = snake("replay", "new folder/jeu é.json", "--verify")
    replay = json.loads(Path("new folder/jeu é.json").read_text())
    assert f"move {len(replay['snakes'][0]['moves'])}," in env.render(), verdict
    assert (replay["outcome"] == "won", replay["snakes"][0].get("cause")) == (info["won"], info["cause"])


def test_a_later_episode_of_one_of_many_games_can_be_saved(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    envs = gymnasium.make_vec(ID, 3, size=4)
    envs.reset(seed=1)
    deaths = 0
    while deaths < 2:
        deaths += envs.step([1, 1, 0])[2][2]
    envs.unwrapped.save_replay("~/game.json", index=2)
    snake("replay", "game.json", "--verify")
    assert set(json.loads(Path("game.json").read_text())["snakes"][0]["moves"]) == {"U"}


def test_a_replay_never_replaces_the_level_or_a_folder():
    env = drawn("XH..\n...$")[0].unwrapped
    with pytest.raises(ValueError, match=r"board\.txt"):
        env.save_replay("board.txt")
    with pytest.raises(OSError, match="it is a folder"):
        env.save_replay(".")
