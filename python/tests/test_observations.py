import gymnasium
import numpy as np
import pytest
from conftest import ID, PORTALS, drawn

SYMBOLS = ".$#oxX*!O~"
#: The window's number for each plane of the grid after the head's, in a game that has nearly all.
KINDS = [3, 1, 2, 4, 5, 6, 7, 8]


def test_the_grid_has_head_body_food_and_walls():
    _, grid, _ = drawn("XXXH.\n.#..$")
    assert grid.tolist() == [
        [[0, 0, 0, 1, 0], [0, 0, 0, 0, 0]],
        [[0.25, 0.5, 0.75, 1, 0], [0, 0, 0, 0, 0]],
        [[0, 0, 0, 0, 0], [0, 0, 0, 0, 1]],
        [[0, 0, 0, 0, 0], [0, 1, 0, 0, 0]],
    ]


def test_the_window_is_turned_so_that_the_snake_faces_up():
    _, window, _ = drawn("......\n.XXH.$\n....#.", observation="window")
    assert ["".join(SYMBOLS[kind] for kind in row) for row in window] == [
        "###########",
        "###########",
        "###########",
        "####.$.####",
        "####..#####",
        "####.o.####",
        "####.o.####",
        "####.o.####",
        "####...####",
        "###########",
        "###########",
    ]


@pytest.mark.parametrize(
    ("wrap", "danger", "food"), [(False, [1, 1, 0], [0, 1, 1, 0]), (True, [0, 1, 0], [1, 0, 0, 1])]
)
def test_the_features_are_danger_heading_and_food(wrap, danger, food):
    _, features, _ = drawn("XH#....\n.......\n......$", observation="features", wrap=wrap)
    assert features.tolist() == [*danger, 0, 1, 0, 0, *food]


def window_of(grid, quarters, wrap):
    cells = np.zeros(grid.shape[1:], np.uint8)
    for plane, kind in zip(grid[1:], KINDS, strict=False):
        cells[plane > 0] = kind
    cells[grid[1] > 0] = KINDS[0]
    padded = np.pad(cells, 5, "wrap") if wrap else np.pad(cells, 5, constant_values=2)
    [[y, x]] = np.argwhere(grid[0])
    return np.rot90(padded[y : y + 11, x : x + 11], quarters)


@pytest.mark.parametrize(
    "options",
    [
        {"size": (13, 6), "wrap": False},
        {"size": (4, 7), "wrap": True},
        {"level": PORTALS, "wrap": True, "rivals": ["greedy"], "twists": ["bonus", "poison", "bricks"], "food": 9},
    ],
)
def test_the_window_shows_what_the_grid_does(options):
    envs = [gymnasium.make(ID, observation=kind, actions="absolute", **options) for kind in ("grid", "window")]
    shown = set()
    for seed in range(3):
        grid, window = (env.reset(seed=seed)[0] for env in envs)
        for _ in range(150):
            action = envs[0].unwrapped.teacher()
            (grid, _, terminated, _, _), (window, *_) = (env.step(action) for env in envs)
            if terminated:
                break
            assert window.tolist() == window_of(grid, action, options["wrap"]).tolist()
            shown |= set(window.flat)
    assert shown >= ({*KINDS} if "rivals" in options else {1, 3})
