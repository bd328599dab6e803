"""Where jobs run, and who hears of their progress."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from multiprocessing import resource_tracker
from typing import Any

from attrib.errors import AttribError

type Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]  # items, label, how many


@dataclass(frozen=True)
class _Settings:
    jobs: int
    scheduler: str | None = None
    progress: Progress | None = None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


_settings: ContextVar[_Settings] = ContextVar("settings")


def _current() -> _Settings:
    return _settings.get(None) or _Settings(_cores())


@contextmanager
def workers(jobs: int | None = None, scheduler: str | None = None, progress: Progress | None = None) -> Iterator[None]:
    """Within the block, work on `jobs` cores (all by default), or on the Dask cluster at `scheduler`."""
    if jobs is not None and jobs < 1:
        raise AttribError(f"`jobs` must be 1 or more, or None for all cores, and not {jobs}.")
    with ExitStack() as stack:
        if scheduler:
            from attrib.cluster import connect

            connect(scheduler, stack)
        elif jobs:
            import scipy.linalg  # noqa: F401  (if it were loaded later, it would escape the limit)
            from threadpoolctl import threadpool_limits

            stack.enter_context(threadpool_limits(jobs))
        stack.callback(_settings.reset, _settings.set(_Settings(jobs or _cores(), scheduler, progress)))
        yield


def run_jobs[T](function: Callable[..., T], jobs: Sequence[tuple[Any, ...]], label: str, *, spread: bool) -> list[T]:
    """Call `function` with each tuple of arguments.

    A cluster gets every job. On one machine they go to other processes only with `spread`, since
    starting those and sending them the texts costs more than small or already threaded jobs gain.
    """
    settings = _current()
    results: Iterable[T] = (function(*arguments) for arguments in jobs)
    if settings.scheduler:
        results = _on_cluster(function, jobs, settings.scheduler)
    elif spread and settings.jobs > 1 and len(jobs) > 1:
        results = _in_processes(function, jobs, settings.jobs)
    return list(tracked(results, label, len(jobs)))


def tracked[T](items: Iterable[T], label: str, total: int) -> Iterable[T]:
    """The items, counted by whoever hears of progress."""
    progress = _current().progress
    return progress(items, label, total) if progress else items


def _started[T](function: Callable[..., T], jobs: Sequence[tuple[Any, ...]], count: int, **options: Any) -> Iterator[T]:
    from joblib import Parallel, delayed

    return Parallel(count, return_as="generator", batch_size=1, **options)(delayed(function)(*each) for each in jobs)


def _on_cluster[T](function: Callable[..., T], jobs: Sequence[tuple[Any, ...]], scheduler: str) -> Iterator[T]:
    try:
        yield from _started(function, jobs, -1)
    except AttribError:
        raise
    except Exception as error:
        from attrib.registry import cause_of

        raise AttribError(f"A job failed on the Dask cluster at {scheduler} ({cause_of(error)}).") from error


def _in_processes[T](function: Callable[..., T], jobs: Sequence[tuple[Any, ...]], count: int) -> Iterator[T]:
    try:
        with _interrupts_held():
            results = _started(function, jobs, count, initializer=_die_quietly)
        yield from results
    except BrokenExecutor as error:
        raise AttribError("A worker process was killed, most likely for lack of memory. Try --jobs 1.") from error


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Processes inherit this. Ctrl-C reaches them all, and each that was still starting would print a traceback."""
    if os.name != "posix":
        yield
        return
    resource_tracker.ensure_running()  # starting it would release them
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _die_quietly() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if os.name == "posix":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def threaded[T, R](function: Callable[[T], R], items: Sequence[T], label: str | None = None) -> list[R]:
    """`map` on all cores, for work that NumPy and SciPy do without the interpreter's lock.

    Each call gets one thread of linear algebra, so that figures do not depend on the number of cores.
    """
    from threadpoolctl import threadpool_limits

    pool = ThreadPoolExecutor(_current().jobs)
    try:
        with threadpool_limits(1):
            results = pool.map(function, items)
            return list(tracked(results, label, len(items)) if label else results)
    finally:
        pool.shutdown(cancel_futures=True)
