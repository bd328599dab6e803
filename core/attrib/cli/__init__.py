"""The command line. Nothing is imported before `main` can answer Ctrl-C."""

import io
import signal
import sys
import warnings

_INTERRUPTED = 128 + signal.SIGINT


def main(arguments: list[str] | None = None) -> None:
    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        _run(arguments)
    except BaseException:
        # Libraries turn KeyboardInterrupt into errors of their own, above all while they are imported.
        if signal.getsignal(signal.SIGINT) not in (before, _interrupt):
            warnings.simplefilter("ignore")  # joblib would remark on the jobs that were dropped
            sys.exit(_INTERRUPTED)
        raise
    finally:
        if signal.getsignal(signal.SIGINT) is _interrupt:
            signal.signal(signal.SIGINT, before)


def _interrupt(*_: object) -> None:
    """The first Ctrl-C waits for running threads and tidies up. A second ends the process at once."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    raise KeyboardInterrupt


def _run(arguments: list[str] | None) -> None:
    from attrib.cli.commands import app
    from attrib.cli.console import notice
    from attrib.errors import AttribError

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # a redirected stream on Windows could not take Persian
    try:
        app(arguments, prog_name="attrib")
    except (AttribError, MemoryError) as error:
        notice(f"Error: {error if isinstance(error, AttribError) else 'Out of memory. Try --jobs 1, or less text.'}")
        sys.exit(2)
