"""Where jobs run, and who hears of their progress."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from attrib.errors import AttribError

type Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]  # items, label, how many


@dataclass(frozen=True)
class _Settings:
    jobs: int
    on_cluster: bool = False
    progress: Progress | None = None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


_settings: ContextVar[_Settings] = ContextVar("settings")


def _current() -> _Settings:
    return _settings.get(None) or _Settings(_cores())


@contextmanager
def workers(jobs: int | None = None, scheduler: str | None = None, progress: Progress | None = None) -> Iterator[None]:
    """Within the block, work on `jobs` cores (all by default), or on the Dask cluster at `scheduler`."""
    with ExitStack() as stack:
        if scheduler:
            _connect(scheduler, stack)
        elif jobs:
            import scipy.linalg  # noqa: F401  (if it were loaded later, it would escape the limit)
            from threadpoolctl import threadpool_limits

            stack.enter_context(threadpool_limits(jobs))
        stack.callback(_settings.reset, _settings.set(_Settings(jobs or _cores(), bool(scheduler), progress)))
        yield


def _connect(scheduler: str, stack: ExitStack) -> None:
    from joblib import parallel_config

    try:
        from distributed import Client
    except ImportError:
        raise AttribError('--scheduler needs Dask. In attrib\'s folder, run: pip install ".[dask]"') from None
    try:
        client = stack.enter_context(Client(scheduler, timeout=10))
        client.wait_for_workers(1, timeout=10)
    except (OSError, ValueError) as error:
        raise AttribError(f"No Dask scheduler with a worker answers at {scheduler}: {error}") from None
    stack.enter_context(parallel_config(backend="dask"))


def run_jobs[T](function: Callable[..., T], jobs: Sequence[tuple[Any, ...]], label: str, *, spread: bool) -> list[T]:
    """Call `function` with each tuple of arguments.

    A cluster gets every job. On one machine they go to other processes only with `spread`, since
    starting those and sending them the texts costs more than small or already threaded jobs gain.
    """
    settings = _current()
    results: Iterable[T] = (function(*arguments) for arguments in jobs)
    if settings.on_cluster or (spread and settings.jobs > 1 and len(jobs) > 1):
        from joblib import Parallel, delayed

        parallel = Parallel(-1 if settings.on_cluster else settings.jobs, return_as="generator", batch_size=1)
        results = parallel(delayed(function)(*arguments) for arguments in jobs)
    return list(settings.progress(results, label, len(jobs)) if settings.progress else results)


def threaded[T, R](function: Callable[[T], R], items: Sequence[T], label: str | None = None) -> list[R]:
    """`map` on all cores, for work that NumPy and SciPy do without the interpreter's lock.

    Each call gets one thread of linear algebra, so that figures do not depend on the number of cores.
    """
    from threadpoolctl import threadpool_limits

    settings = _current()
    pool = ThreadPoolExecutor(settings.jobs)
    try:
        with threadpool_limits(1):
            results = pool.map(function, items)
            return list(settings.progress(results, label, len(items)) if settings.progress and label else results)
    finally:
        pool.shutdown(cancel_futures=True)
