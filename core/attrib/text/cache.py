"""Keeps slow results on disk, under a hash of what they were made from."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from attrib.atomic import atomic_write
from attrib.errors import AttribError

_SEAL_SIZE = sha256().digest_size


class DiskCache:
    """Bytes by key, a file each. Runs can share it without locks, since a key always has the same value.

    Only the owner can read it, because what is worked out from a text can give the text away.
    """

    def __init__(self, name: str) -> None:
        from platformdirs import user_cache_path

        self.folder = Path(os.environ.get("ATTRIB_CACHE") or user_cache_path("attrib")).expanduser() / name

    def get(self, key: str) -> bytes | None:
        """The value, or None if it is missing or damaged."""
        path = self._path(key)
        with suppress(OSError):
            entry = path.read_bytes()
            if entry[:_SEAL_SIZE] == _seal(path, entry[_SEAL_SIZE:]):
                return entry[_SEAL_SIZE:]
        return None

    def put(self, key: str, value: bytes) -> None:
        path = self._path(key)
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with atomic_write(path) as file:
                Path(file.name).chmod(0o600)
                file.write(_seal(path, value) + value)
        except (OSError, AttribError) as error:
            cause = f"Cannot write {self.folder}: {error.strerror}." if isinstance(error, OSError) else error
            raise AttribError(f"{cause} Set ATTRIB_CACHE to keep the cache elsewhere.") from None

    def _path(self, key: str) -> Path:
        return self.folder / sha256(key.encode("utf-8", "surrogatepass")).hexdigest()


def _seal(path: Path, value: bytes) -> bytes:
    """A checksum that also fails for a sound entry under the wrong name."""
    return sha256(path.name.encode() + value).digest()
