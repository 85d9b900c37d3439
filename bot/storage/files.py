"""The database as a file: checking, migrating and copying it. These calls block."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.migrations import format_2, format_3
from games.errors import PokerError

APPLICATION_ID = int.from_bytes(b"PKRB")
_OLDEST_SQLITE = (3, 35)  # It is the first that can drop a column.
# Reading every page of a larger file would hold up a restart, so its history is not checked then.
_FULL_CHECK_BYTES = 256 * 2**20
_HISTORY_TABLES = ("transfers", "hands", "hand_seats", "totals", "private_hands", "drills", "admin_log")


class StorageError(PokerError):
    """The database could not be used, and nothing was saved."""


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StorageError(
            "This Python has SQLite {found}, and the bot needs {needed} or later. "
            "Use a newer system or Python, or the Docker image.",
            found=".".join(map(str, sqlite3.sqlite_version_info)),
            needed=".".join(map(str, _OLDEST_SQLITE)),
        )


def migrations() -> list[str]:
    """The script at index N takes format N to N + 1."""
    scripts = sorted((files("bot.storage") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def read_only_uri(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open one consistent, read-only snapshot, which is safe beside a running bot."""
    require_recent_sqlite()
    if not path.is_file():
        raise StorageError("There is no database at {path}. Check DATABASE_PATH.", path=path)
    try:
        with closing(sqlite3.connect(read_only_uri(path), uri=True, isolation_level=None)) as connection:
            connection.execute("BEGIN")
            yield connection
    except sqlite3.Error as error:
        raise StorageError(
            "{path} cannot be read ({cause}). It is untouched; restore a backup.", path=path, cause=str(error)
        ) from None


def check(path: Path, *, thorough: bool = True) -> int:
    """Return the file's format, or refuse a file that is damaged, foreign or from a newer release."""
    with reading(path) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if not version and not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            return 0
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise StorageError(
                "{path} is another program's database. It is untouched; check DATABASE_PATH.", path=path
            )
        if version > len(migrations()):
            raise StorageError(
                "{path} is from a newer release (format {version}). It is untouched; upgrade.",
                path=path,
                version=version,
            )
        scopes = [""]  # With no table named, SQLite checks them all.
        if not thorough and path.stat().st_size >= _FULL_CHECK_BYTES:
            names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            scopes = [f'("{name}")' for (name,) in names if name not in _HISTORY_TABLES]
        for scope in scopes:
            if connection.execute(f"PRAGMA quick_check{scope}").fetchone()[0] != "ok":
                raise StorageError("{path} is damaged. It is untouched; restore a backup.", path=path)
        return version


@contextmanager
def reading_upgraded(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a snapshot, of an upgraded copy if the file is in an older format."""
    if check(path, thorough=False) == len(migrations()):
        with reading(path) as connection:
            yield connection
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        back_up(path, copy)
        prepare(copy)
        with reading(copy) as connection:
            yield connection


def prepare(path: Path) -> None:
    """Create the file or bring it up to date. The caller holds the process lock."""
    require_recent_sqlite()
    if not path.exists():
        path.touch(mode=0o600)
    version = check(path, thorough=False)
    for suffix in ("", "-wal", "-shm"):  # They hold live cards.
        with suppress(FileNotFoundError):
            Path(f"{path.resolve()}{suffix}").chmod(0o600)
    for number, script in enumerate(migrations()[version:], start=version + 1):
        if version:
            before = path.with_name(f"{path.name}.format-{number - 1}.backup")
            before.unlink(missing_ok=True)  # An attempt that failed may have left it.
            back_up(path, before)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            format_2.register(connection)
            format_3.register(connection)
            # A script rewrites rows, and their old copies hold cards.
            connection.execute("PRAGMA secure_delete = ON")
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
            try:
                connection.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")
            except sqlite3.Error as error:
                raise StorageError(
                    "{path} could not be brought to format {number} ({cause}). It stays as it was.",
                    path=path,
                    number=number,
                    cause=str(error),
                ) from None


def back_up(path: Path, target: Path) -> None:
    """Copy one snapshot to a new file, which appears only when it is whole."""
    if target.exists():
        raise StorageError("{target} already exists. Choose a new name.", target=target)
    if not target.parent.is_dir():
        raise StorageError("{target} could not be written, since its folder does not exist.", target=target)
    partial = target.with_name(f"{target.name}.partial")
    with reading(path) as source:
        source.execute("SELECT 1 FROM sqlite_master").fetchone()  # The first read fixes the snapshot.
        try:
            partial.touch(mode=0o600)
            with closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
            partial.rename(target)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(
                "{target} could not be written ({cause}).", target=target, cause=str(error)
            ) from None
        finally:
            with suppress(OSError):
                partial.unlink()
