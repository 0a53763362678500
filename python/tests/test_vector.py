import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, FlattenObservation, RecordEpisodeStatistics

from tilefall import Level, TilefallVectorEnv


def make_vec(count, **options):
    return gymnasium.make_vec("Tilefall-v0", count, **options)


def held(info):
    """Of each entry, only what Gymnasium's `_key` says is there."""
    entries = {key: value for key, value in info.items() if key[0] != "_" and info[f"_{key}"].any()}
    return {
        key: held(value) if key == "final_info" else list(value[info[f"_{key}"]])
        for key, value in entries.items()
    }


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_equals_gymnasiums_own_vector_of_single_environments(ponds, mode):
    options = {
        "level": [ponds, "capsule", "slide", Level("size = '5x5'\nseconds = 6")],
        "max_episode_steps": 20,
    }
    ours = make_vec(5, autoreset_mode=mode, **options)
    theirs = make_vec(5, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert isinstance(ours, TilefallVectorEnv)
    assert ours.metadata["autoreset_mode"] is mode
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)

    rng, seen = np.random.default_rng(0), np.zeros(3, bool)
    for _ in range(70):
        masks = ours.action_masks()
        actions = (rng.random(masks.shape) * (masks | (rng.random((5, 1)) < 0.1))).argmax(1)
        (*result, info), (*expected, expected_info) = ours.step(actions), theirs.step(actions)
        assert data_equivalence(result, expected, exact=True)
        # Gymnasium's has no `illegal` for a game that was just reset.
        assert info.pop("illegal").tolist() == expected_info.pop("illegal", np.zeros(5, bool)).tolist()
        np.testing.assert_equal(held(info), held(expected_info))
        terminated, truncated = result[2:]
        seen |= [terminated.any(), truncated.any(), not masks[range(5), actions].all()]
        if mode is AutoresetMode.DISABLED and (ended := terminated | truncated).any():
            fresh = [envs.reset(options={"reset_mask": ended})[0] for envs in (ours, theirs)]
            assert data_equivalence(*fresh, exact=True)
    assert seen.all()


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_gymnasiums_wrappers_count_its_episodes(mode):
    envs = make_vec(3, level=Level("size = '8x8'\nmoves = 4"), autoreset_mode=mode)
    wrapped = DictInfoToList(RecordEpisodeStatistics(envs))
    wrapped.reset(seed=0)
    for _ in range(4):
        *_, infos = wrapped.step(envs.action_masks().argmax(1))
    for info in infos:
        assert (info["episode"]["l"], info["episode"]["r"]) == (4, info.get("final_info", info)["score"])


def test_its_observations_flatten():
    observation, _ = FlattenObservation(make_vec(3)).reset()
    assert observation.shape == (3, 29 * 64 + 12 + 18 + 3 + 1)


def test_unseeded_games_differ_and_repeat_after_a_seed():
    envs = make_vec(4)
    assert len({board.tobytes() for board in envs.reset()[0]["board"]}) == 4
    first, second = ([envs.reset(seed=seed), envs.reset()] for seed in (5, [5, 6, 7, 8]))
    assert data_equivalence(first, second, exact=True)


def test_what_was_returned_is_never_changed():
    envs = make_vec(2)
    envs.reset(seed=1)
    first = envs.step(envs.action_masks().argmax(1))
    kept = copy.deepcopy(first)
    envs.step(envs.action_masks().argmax(1).astype(np.uint8))
    envs.reset()
    assert data_equivalence(first, kept, exact=True)


@pytest.mark.parametrize(
    ("actions", "cause"), [([128], "outside"), ([], "1 actions for 2"), ([0.5], "integers")]
)
def test_bad_actions_move_no_game(actions, cause):
    envs = make_vec(2, render_mode="ansi")
    envs.reset(seed=1)
    before = envs.render()
    with pytest.raises(ValueError, match=cause):
        envs.step([envs.action_masks()[0].argmax(), *actions])
    assert envs.render() == before


def test_it_must_be_reset_first():
    with pytest.raises(ResetNeeded):
        make_vec(1).step([0])


@pytest.mark.parametrize("count", [-1, 0, 10**9])
def test_the_number_of_games_is_bounded(count):
    with pytest.raises(ValueError, match="num_envs"):
        make_vec(count)
