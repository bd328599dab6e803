"""Commands as processes: on a Dask cluster, on a terminal, interrupted, and with nowhere to write."""

import os
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

import attrib
from attrib import AttribError
from attrib.execution import run_jobs

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, limits and pseudo-terminals")
OLDER = b"an older file"


@pytest.fixture(scope="module")
def corpus(writers, tmp_path_factory):
    return writers.folder(tmp_path_factory.mktemp("known"), 3, 2, 200)


@pytest.fixture
def older(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "file").write_bytes(OLDER)
    return tmp_path / "out" / "file"


def command(*arguments, setup="", **streams):
    """Run in a process group of its own, as a shell would, and after some Python that sets the scene."""
    script = f"import os, signal, sys, time\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n{setup}\n"
    return subprocess.run(
        [sys.executable, "-B", "-c", script + "from attrib.cli import main; main()", *map(str, arguments)],
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        text=True,
        start_new_session=True,
        timeout=120,
    )


def contents(folder):
    return [file.read_bytes() for file in folder.iterdir()]


@pytest.fixture(scope="module")
def cluster():
    """One worker with one thread, which joblib left to itself would not use."""
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ) as started:
        yield started


def test_a_dask_run_reaches_the_worker_and_gives_the_local_figures(cli, corpus, cluster):
    given = ("run", corpus, "--lang", "en", "--unknown", corpus / "writer0", "--json")
    assert cli(*given, "--scheduler", cluster.scheduler_address).json == cli(*given).json
    done = " ".join(name for name, tasks in cluster.scheduler.task_prefixes.items() if tasks.state_counts["memory"])
    assert [job for job in ("_tokenize", "_classify", "_ensemble_fold") if job not in done] == []


def test_jobs_run_in_the_workers_process_and_their_failures_come_back(cluster):
    with attrib.workers(scheduler=cluster.scheduler_address):
        assert run_jobs(os.getpid, [()], "", spread=False) == [cluster.workers[0].pid]
        with pytest.raises(AttribError, match=r"failed on the Dask cluster at .*ZeroDivisionError"):
            run_jobs(divmod, [(1, 0)], "", spread=False)


def test_a_cluster_with_another_release_is_refused(cli, corpus, cluster, monkeypatch):
    monkeypatch.setattr("attrib.cluster.version", lambda _: "99")
    outcome = cli("run", corpus, "--lang", "en", "--scheduler", cluster.scheduler_address)
    assert (outcome.status, "every worker need attrib 99 installed" in outcome.err) == (2, True)


def test_an_address_where_nothing_listens(corpus):
    pytest.importorskip("distributed")
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        setup = "import attrib.cluster; attrib.cluster._PATIENCE = 0.2"
        done = command("run", corpus, "--lang", "en", "--scheduler", address, setup=setup)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith(f"Error: No Dask scheduler answers at {address}")


CTRL_C = """
def press(event, arguments, pressed=[]):
    if not pressed and ({}):
        pressed.append(True)
        os.killpg(0, signal.SIGINT)
        time.sleep(0.2)
sys.addaudithook(press)
"""


@posix
@pytest.mark.parametrize(
    "moment",
    [
        "event == 'import' and arguments[0] == 'typer'",
        "event == 'import' and arguments[0].startswith('numpy._core.')",
        "event == 'open' and str(arguments[0]).endswith('work1.txt')",
        "event == 'import' and arguments[0] == 'attrib.model.file'",
        "event == 'os.rename'",
    ],
    ids=["starting", "importing", "reading", "trained", "writing"],
)
def test_ctrl_c_prints_nothing_and_spoils_no_file(corpus, older, moment):
    done = command("train", corpus, "--lang", "en", "-o", older, setup=CTRL_C.format(moment))
    assert (done.returncode, done.stdout, done.stderr, contents(older.parent)) == (130, "", "", [OLDER])


@posix
def test_ctrl_c_while_worker_processes_start(corpus):
    setup = """
from attrib import execution
from attrib.workflows import folds
folds._WORTH_SPREADING, started = 0, execution._started
def start(*arguments, **options):
    results = started(*arguments, **options)
    time.sleep(0.1)
    os.killpg(0, signal.SIGINT)
    return results
execution._started = start
"""
    done = command("run", corpus, "--lang", "en", "--jobs", 2, setup=setup)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


FULL = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))"


@posix
@pytest.mark.parametrize("name", ["train", "features"])
def test_a_full_disk_spoils_no_file(corpus, older, name):
    done = command(name, corpus, "--lang", "en", "-o", older, setup=FULL)
    assert (done.returncode, done.stderr) == (2, f"Error: Cannot write {older}: File too large.\n")
    assert contents(older.parent) == [OLDER]


@posix
def test_a_full_disk_under_standard_output(corpus, older):
    with older.open("wb") as file:
        done = command("run", corpus, "--lang", "en", "--classifier", "ensemble", setup=FULL, stdout=file)
    assert (done.returncode, done.stderr) == (2, "Error: Cannot write the output: File too large.\n")


@posix
def test_a_closed_pipe_still_leaves_the_files_that_were_asked_for(corpus, older):
    reader, writer = os.pipe()
    os.close(reader)
    done = command("run", corpus, "--lang", "en", "--classifier", "ensemble", "--save-study", older, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr, "lang: en" in older.read_text()) == (0, f"Wrote the study {older}.\n", True)


@posix
def test_an_output_that_cannot_be_an_ordinary_file_is_refused_first(cli, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    for name in ("pipe", "loop", "x" * 300):
        outcome = cli("train", "unread", "--lang", "en", "-o", tmp_path / name)
        assert (outcome.status, outcome.err.startswith("Error: Cannot write")) == (2, True)
    assert (tmp_path / "pipe").is_fifo()


SLOW = "sys.addaudithook(lambda event, given: event == 'open' and str(given[0]).endswith('0.txt') and time.sleep(0.4))"


@posix
def test_long_work_shows_a_bar_on_a_terminal_only(corpus, older):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    given = ("train", corpus, "--lang", "en", "-o", older, "--json")
    watched, piped = command(*given, setup=SLOW, stderr=terminal), command(*given, setup=SLOW)
    os.close(terminal)
    shown = b""
    with os.fdopen(screen, "rb", buffering=0) as file, suppress(OSError):
        while more := file.read(4096):
            shown += more
    assert b"Reading:" in shown and b"%|" in shown
    assert (watched.stdout, piped.stderr) == (piped.stdout, f"Wrote the model {older}.\n")
