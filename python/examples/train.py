"""Trains a masked policy with NumPy alone, and compares it with the bots on games that it has never seen.

    python python/examples/train.py

The policy is a small network that scores each legal swap from the cells around it, as a convolution
would. It learns by REINFORCE, with the other games of the same turn as its baseline.
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import tilefall

Floats = NDArray[np.float32]

LEVEL = tilefall.Level("""
size = "8x8"
colors = 6
specials = "gems"
moves = 20
goals = { red = 24 }
""")
GAMES, TURNS, HIDDEN, REACH, DISCOUNT, LEARNING_RATE = 256, 8, 64, 3, 0.5, 0.003
COLORS = 8


def features(
    observation: dict[str, NDArray[Any]], games: NDArray[np.intp], actions: NDArray[np.intp]
) -> Floats:
    """For each swap, the cells around it: which share a colour with either tile, and which are wanted."""
    board = observation["board"]
    plane, y, x = np.unravel_index(actions, (4, *board.shape[2:]))
    dy, dx = np.array([(0, 1), (1, 0), (0, -1), (-1, 0)])[plane].T
    colors = (board[:, :COLORS] * np.arange(1, COLORS + 1, dtype=np.uint8)[:, None, None]).sum(
        1, dtype=np.uint8
    )
    wanted = np.pad(observation["goals"][:, :COLORS] > 0, ((0, 0), (1, 0)))
    side, margin = 2 * REACH + 1, (REACH, REACH)
    windows = np.lib.stride_tricks.sliding_window_view(
        np.pad(colors, ((0, 0), margin, margin)), (side, side), (1, 2)
    )
    around = windows[games, y, x].reshape(len(games), -1)
    moved = np.stack([colors[games, y, x], colors[games, y + dy, x + dx]], axis=1)
    parts = [around == moved[:, :1], around == moved[:, 1:], wanted[games[:, None], around]]
    parts += [wanted[games[:, None], moved], np.eye(4)[plane], y[:, None] / board.shape[2]]
    return np.concatenate(parts, axis=1, dtype=np.float32)


class Policy:
    """One hidden layer, trained with Adam."""

    def __init__(self, rng: np.random.Generator) -> None:
        inputs = 3 * (2 * REACH + 1) ** 2 + 7
        shapes = [(inputs, HIDDEN), (HIDDEN,), (HIDDEN,)]
        self.weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.squares = [np.zeros_like(weights) for weights in self.weights]
        self.updates = 0
        self.rng = rng

    def hidden(self, inputs: Floats) -> Floats:
        activations: Floats = np.maximum(inputs @ self.weights[0] + self.weights[1], 0)
        return activations

    def act(self, observation: dict[str, NDArray[Any]], mask: NDArray[np.int8]) -> tuple[Any, Any]:
        """Samples among the legal actions. Also returns what `learn` needs of each of them."""
        games, actions = mask.nonzero()
        inputs = features(observation, games, actions)
        logits = np.full(mask.shape, -1e9, np.float32)
        logits[games, actions] = self.hidden(inputs) @ self.weights[2]
        chances = np.exp(logits - logits.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        logits[games, actions] += self.rng.gumbel(size=len(games))
        chosen = logits.argmax(1)
        return chosen, (games, inputs, (chosen[games] == actions) - chances[games, actions])

    def learn(self, inputs: Floats, pulls: Floats) -> None:
        """Moves the score of each row of `inputs` by its pull."""
        hidden = self.hidden(inputs)
        inner = np.outer(pulls, self.weights[2]) * (hidden > 0)
        gradients = [inputs.T @ inner, inner.sum(0), hidden.T @ pulls]
        self.updates += 1
        rate = LEARNING_RATE * (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for weights, mean, square, gradient in zip(
            self.weights, self.means, self.squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            weights += rate * mean / (np.sqrt(square) + 1e-8)


def train(policy: Policy, updates: int) -> None:
    envs = gymnasium.make_vec("Tilefall-v0", GAMES, level=LEVEL, reward="goals")
    observation, info = envs.reset(seed=0)
    for _ in range(updates):
        turns = []
        for _ in range(TURNS):
            chosen, considered = policy.act(observation, info["action_mask"])
            observation, rewards, terminated, truncated, info = envs.step(chosen)
            turns.append((*considered, rewards, terminated | truncated))
        returns, all_inputs, all_pulls = np.zeros(GAMES), [], []
        for games, inputs, slopes, rewards, ended in reversed(turns):
            returns = rewards + DISCOUNT * returns * ~ended
            all_inputs.append(inputs)
            all_pulls.append(slopes * ((returns - returns.mean()) / (returns.std() + 1e-8))[games])
        policy.learn(np.concatenate(all_inputs), np.concatenate(all_pulls, dtype=np.float32))


def win_rate(policy: Policy, games: int) -> float:
    """One episode in each environment, from seeds that training never started on."""
    envs = gymnasium.make_vec("Tilefall-v0", games, level=LEVEL, autoreset_mode="Disabled")
    observation, info = envs.reset(seed=10**9)
    while info["action_mask"].any():
        observation, _, _, _, info = envs.step(policy.act(observation, info["action_mask"])[0])
    return float(info["is_success"].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--updates", type=int, default=800, help=f"of {GAMES * TURNS} steps each")
    parser.add_argument("--games", type=int, default=4000, help="for each win rate")
    arguments = parser.parse_args()

    policy, started = Policy(np.random.default_rng(0)), time.process_time()
    train(policy, arguments.updates)
    print(f"{arguments.updates * GAMES * TURNS:,} steps in {time.process_time() - started:.0f} s of CPU")
    print(f"trained wins {win_rate(policy, arguments.games):.1%}")
    for report in tilefall.playtest(LEVEL, ["random", "casual", "greedy"], arguments.games, threads=1):
        print(f"{report['bot']} wins {report['win_rate']:.1%}")


if __name__ == "__main__":
    main()
