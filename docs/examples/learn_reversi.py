"""Wraps `parlor env` for Gymnasium, checks the wrapper, and learns to beat `easy` at Reversi.

Usage: python learn_reversi.py [GAMES]. PARLOR is the command to run, if it is not `parlor`.
"""
import json, os, shlex, subprocess, sys

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import check_env


class ParlorEnv(gym.Env):
    """Any game. `info["action_mask"]` marks the legal actions, and any other loses at once."""

    def __init__(self, game, vs=None):
        command = [*shlex.split(os.environ.get("PARLOR", "parlor")), "env", game]
        self.parlor = subprocess.Popen(command, text=True, bufsize=1,
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.vs = vs
        self.ask(type="reset", arrays=True, vs=vs)
        self.observation_space = gym.spaces.Box(0, 1, self.reply["observation"]["shape"])
        self.action_space = gym.spaces.Discrete(self.reply["actionCount"])

    def ask(self, **request):
        self.parlor.stdin.write(json.dumps(request) + "\n")
        self.reply = json.loads(self.parlor.stdout.readline())
        if "error" in self.reply:
            raise ValueError(self.reply["error"])

    def seen(self):
        mask = np.zeros(self.action_space.n, np.int8)
        mask[self.reply["actions"]] = 1
        data = np.array(self.reply["observation"]["data"], np.float32)
        return data.reshape(self.observation_space.shape), {"action_mask": mask}

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        seat = int(self.np_random.integers(2)) if self.vs else 0
        seed = int(self.np_random.integers(2**32)) if seed is None else seed % 2**32
        self.ask(type="reset", seed=seed, seat=seat, vs=self.vs)
        return self.seen()

    def step(self, action):
        reward, over = -1, True
        if action in self.reply["actions"]:
            self.ask(type="step", action=int(action))
            reward, over = self.reply["reward"], self.reply["over"]
        observation, info = self.seen()
        return observation, float(reward), over, False, info

    def close(self):
        self.parlor.stdin.close()
        self.parlor.wait()


# A move is judged by what lies on the next four squares in each of eight directions. Rays that are
# the same on a turned or mirrored board share their weights. Square 64 is off the board.
GRID = np.pad(np.arange(64).reshape(8, 8), 4, constant_values=64)
TURNED = [np.rot90(grid, turns) for grid in (GRID, GRID.T) for turns in range(4)]
RAYS = np.array([[[[grid[y + 4 + k * dy, x + 4 + k * dx] for k in range(5)]
                   for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]
                  for y in range(8) for x in range(8)] for grid in TURNED])
KINDS = np.unique((RAYS @ 65 ** np.arange(5)).min(0), return_inverse=True)[1].reshape(64, 8)
weights = np.zeros((KINDS.max() + 1) * 81)


def play(env, seed, rng=None):
    """One game, with the best moves or, given `rng`, with moves drawn from the policy."""
    (board, info), over, gradient = env.reset(seed=seed), False, np.zeros_like(weights)
    while not over:
        legal = info["action_mask"].nonzero()[0]
        squares = np.append(board[0] + 2 * board[1], 0).astype(int)
        features = KINDS[legal] * 81 + squares[RAYS[0, legal, :, 1:]] @ (1, 3, 9, 27)
        appeal = weights[features].sum(1)
        choice = (appeal + (rng.gumbel(size=len(legal)) if rng else 0)).argmax()
        odds = np.exp(appeal - appeal.max())
        np.add.at(gradient, features, ((legal == legal[choice]) - odds / odds.sum())[:, None])
        board, reward, over, _, info = env.step(legal[choice])
    return reward, gradient


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 10_000
    env, rng, usual = ParlorEnv("reversi", vs="easy"), np.random.default_rng(0), 0
    check_env(env, skip_render_check=True)
    for seed in range(games):  # REINFORCE: do more of what led to a better result than usual.
        reward, gradient = play(env, seed, rng)
        weights += 0.01 * (reward - usual) * gradient  # Larger steps make the learning unsteady.
        usual += 0.01 * (reward - usual)
    rewards = [play(env, seed)[0] for seed in range(10**9, 10**9 + 1000)]
    print(f"won {rewards.count(1)}, drew {rewards.count(0)} and lost {rewards.count(-1)} new games")
    env.close()
