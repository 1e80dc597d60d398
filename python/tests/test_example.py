import gymnasium
import numpy as np
import numpy_agent
from conftest import ID


def mean_length(network):
    env = gymnasium.make(ID, max_hunger=100, **numpy_agent.OPTIONS)
    lengths = []
    for seed in range(30):
        (window, info), over = env.reset(seed=seed), False
        while not over:
            window, _, terminated, truncated, info = env.step(network.act(window))
            over = terminated or truncated
        lengths.append(info["length"])
    return np.mean(lengths)


def test_the_numpy_example_ends_far_better_than_it_began():
    assert mean_length(numpy_agent.train(updates=0, seed=1000)) < 2
    assert mean_length(numpy_agent.train(updates=500, seed=1000)) > 15
