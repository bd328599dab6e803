"""Makes a Dask cluster joblib's backend."""

from contextlib import ExitStack
from importlib.metadata import version
from typing import Any

from attrib.errors import AttribError
from attrib.registry import cause_of

_PATIENCE = 10  # seconds, for a scheduler and again for its first worker


def connect(scheduler: str, stack: ExitStack) -> None:
    """The connection lasts until `stack` closes."""
    from joblib.parallel import get_active_backend, parallel_config

    try:
        from distributed import Client
    except ImportError:
        raise AttribError('--scheduler needs Dask. In attrib\'s folder, run: pip install ".[dask]"') from None
    try:
        client = stack.enter_context(Client(scheduler, timeout=_PATIENCE))
    except (OSError, ValueError, TypeError) as error:  # the last is for TLS that is not set up
        raise AttribError(f"No Dask scheduler answers at {scheduler} ({cause_of(error)}).") from None
    try:
        client.wait_for_workers(1, timeout=_PATIENCE)
    except OSError:
        raise AttribError(f"The Dask scheduler has no worker. Start one with: dask worker {scheduler}") from None
    _check_releases(client)
    stack.enter_context(parallel_config(backend="dask"))
    # Told of just one thread, joblib would do all the work here.
    backend = get_active_backend()[0]
    threads = backend.effective_n_jobs
    backend.effective_n_jobs = lambda jobs: max(2, threads(jobs))


def _check_releases(client: Any) -> None:
    """A job that the cluster cannot unpickle would be waited for without end."""
    needed = f"The Dask scheduler and every worker need attrib {_release()} installed"
    try:
        others = {client.run_on_scheduler(_release), *client.run(_release).values()} - {_release()}
    except Exception as error:
        raise AttribError(f"{needed} ({cause_of(error)}).") from None
    if others:
        raise AttribError(f"{needed}, and one has {min(others)}.")


def _release() -> str:
    return version("attrib")
