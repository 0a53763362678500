import hashlib
from collections import Counter
from pathlib import Path

import pytest

from tilefall import LevelError, TilefallEnvV1, level_set, playtest
from tilefall._levels import load_levels


@pytest.mark.parametrize(("name", "digest"), [("train", "1147371f682378b0"), ("test", "18fa3075c6d3f007")])
def test_the_benchmarks_sets_never_change(name, digest):
    """Papers cite them. Never change these hashes: add a set with another name."""
    assert (
        hashlib.sha256("".join(level.text for level in level_set(name)).encode()).hexdigest()[:16] == digest
    )


def test_both_have_every_style_from_easy_to_hard():
    for name, counts in [("train", [80, 60, 40, 20]), ("test", [20, 15, 10, 5])]:
        modes = Counter(level.mode for level in level_set(name))
        assert [modes[mode] for mode in ("swap", "tap", "slide", "capsule")] == counts
        rates = [float(level.text.split("target_win_rate = ")[1].split()[0]) for level in level_set(name)]
        assert min(rates) < 0.3 < 0.8 < max(rates)


def test_the_journey_is_this_releases():
    assert level_set("journey") == load_levels(Path(__file__).parents[2] / "levels/journey", by_number=True)


def test_a_name_stands_for_its_set_wherever_levels_are_wanted():
    assert playtest("journey", "random", 1, max_moves=1)[0]["file"] == "journey/001-sweetheart.toml"
    env = TilefallEnvV1(["classic", "test"])
    env.reset(options={"level": 50})
    assert env.game.level == level_set("test")[-1]
    with pytest.raises(ValueError, match="train, test and journey"):
        level_set("tests")


def test_a_folder_comes_first_only_if_it_holds_levels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "test").mkdir()
    assert len(load_levels("test")) == 50
    (tmp_path / "test/mine.toml").write_text("size = '5x5'")
    assert (len(load_levels("test")), len(level_set("test"))) == (1, 50)
    (tmp_path / "test/config.toml").write_text("rate = 0.1")
    with pytest.raises(LevelError, match=r"(?s)^./test was read in place of the set.*config.toml"):
        load_levels("test")
