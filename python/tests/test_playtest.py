import multiprocessing
import signal
import threading
import time
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from tilefall import Bot, Game, Level, playtest
from tilefall._levels import load_levels


def untimed(reports):
    assert all(report["seconds"] > 0 for report in reports)
    return [{key: value for key, value in report.items() if key != "seconds"} for report in reports]


def test_reports_equal_the_commands(cli, tmp_path, ponds):
    (tmp_path / "ponds.toml").write_text(ponds.text)
    (tmp_path / "a.TOML").write_text("size = '6x6'\nseconds = 20")
    (tmp_path / ".hidden.toml").write_text("litter")
    levels = [tmp_path, "classic", "capsule"]
    flags = ["--games", 20, "--seed", 3, "--max-moves", 15, "--json"]
    printed = cli("playtest", *levels, "--bot", "random,greedy", *flags)
    assert untimed(playtest(levels, ["random", "greedy"], 20, 3, max_moves=15)) == untimed(printed)
    assert len(printed) == 8


@pytest.mark.parametrize(
    ("options", "flags"), [({}, []), ({"bot": "expert", "budget": 9}, ["--bot=expert", "--budget=9"])]
)
def test_defaults_equal_the_commands(cli, tmp_path, options, flags):
    (tmp_path / "a.toml").write_text("size = '5x5'\nmoves = 3")
    printed = cli("playtest", tmp_path / "a.toml", "--json", *flags)
    assert untimed(playtest(tmp_path / "a.toml", **options)) == untimed(printed)


def test_a_folder_does_not_hide_a_built_in_level_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "classic").mkdir()
    (tmp_path / "empty").mkdir()
    assert playtest("classic", "random", 1)[0]["level"] == "classic"
    with pytest.raises(FileNotFoundError, match="holds no level files"):
        playtest("empty")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": 0}, "games"),
        ({"threads": 0}, "threads"),
        ({"max_moves": -1}, "max_moves"),
        ({"bot": "x"}, "greedy"),
    ],
)
def test_bad_arguments_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        playtest("classic", **options)


@pytest.mark.parametrize(
    "make_executor",
    [lambda: ThreadPoolExecutor(2), lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))],
    ids=["threads", "processes"],
)
def test_an_executor_changes_nothing(make_executor, ponds, monkeypatch):
    monkeypatch.setattr("tilefall._playtest._MOST_TASKS_IN_FLIGHT", 5)
    arguments = ([ponds, "classic", ponds], ["random", "casual"], 37, 1)
    with make_executor() as executor:
        assert untimed(playtest(*arguments, executor=executor)) == untimed(playtest(*arguments, threads=1))


def test_a_failure_cancels_the_tasks_that_wait():
    futures = []

    class FirstFails:
        def submit(self, *_):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_exception(OSError("lost"))
            return futures[-1]

    with pytest.raises(OSError, match="lost"):
        playtest("classic", executor=FirstFails())
    assert {future.cancelled() for future in futures[1:]} == {True}


@pytest.mark.parametrize(
    "endless",
    [
        lambda: playtest("zen", "expert", 10**12, threads=1),
        lambda: playtest("zen", "expert", 1, threads=1, budget=2**32 - 1),
        lambda: Bot("expert", budget=2**32 - 1).choose(Game("zen", seed=1)),
    ],
)
def test_other_threads_run_and_ctrl_c_stops_endless_games_and_endless_thought(endless):
    # The timer's thread can only raise the signal if the playtest lets go of the GIL.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            endless()
    finally:
        signal.signal(signal.SIGINT, before)


@pytest.mark.filterwarnings("ignore")
def test_a_dask_cluster_that_loses_a_worker_gives_the_same_report(ponds):
    import psutil
    from distributed import Client, LocalCluster

    arguments = ([ponds, Level.built_in("classic")], "random", 320, 1)
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with cluster, Client(cluster) as client:
        victim = next(iter(cluster.workers.values()))
        address, process, futures = victim.worker_address, psutil.Process(victim.pid), []

        class KillsAWorker:
            """Half way, kills a worker that holds results and has more to do."""

            def submit(self, *task):
                if len(futures) == 16:
                    for future in futures:
                        future.result()
                    assert client.has_what()[address]
                    process.suspend()
                futures.append(client.submit(*task))
                if len(futures) == 32:
                    while not client.processing()[address]:
                        time.sleep(0.01)
                    process.kill()
                return futures[-1]

        reports = playtest(*arguments, executor=KillsAWorker())
        assert address not in client.nthreads()
        assert untimed(reports) == untimed(playtest(*arguments, threads=1))
        assert untimed(playtest(*arguments, executor=client)) == untimed(reports)


def test_a_folder_is_played_by_number_and_an_environment_keeps_its_order(tmp_path):
    for number in (10, 2, 1):
        (tmp_path / f"level{number}.toml").write_text(f"name = '{number}'\nsize = '5x5'\nmoves = 1")
    assert [report["level"] for report in playtest(tmp_path, "random", 1)] == ["1", "2", "10"]
    assert [level.name for level in load_levels(tmp_path)] == ["1", "10", "2"]
