"""Telling a database that was put back from one that was only closed, by two small files beside it.

`NAME.saves` repeats the database's count of saves, so a database that is behind it is an older copy.
`NAME.marker` is made once. No copy keeps a file's change time, so it shows that a whole folder was put back.
"""

import logging
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

log = logging.getLogger(__name__)

_COUNT_BYTES = 8
_TAG_BYTES = 3
_BACKDATED_SECONDS = 2  # Some file systems keep times no more finely than this.


def note_any_restore(path: Path) -> None:
    """Record in the database that it was put back, if it was. The caller holds the process lock."""
    marker = _beside(path, "marker")
    saves = saves_beside(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        [(saves_kept, expected)] = connection.execute("SELECT saves, marker_changed_at FROM restores")
        is_restored = _was_put_back(marker, saves, saves_kept, expected)
        if is_restored:
            log.warning("%s was restored or moved, so open hands are void and old buttons are retired.", path)
            # The tag is random, because one backup can be restored twice.
            tag = secrets.token_hex(_TAG_BYTES)
            connection.execute("UPDATE restores SET button_tag = ?, has_seen_decks = 1", (tag,))
            # Newer messages may stand below these, so each table is posted afresh.
            connection.execute("DELETE FROM messages")
        # An ordinary start leaves the marker alone, so that no kill can part it from the database.
        if is_restored or expected is None or marker.stat().st_ctime_ns != expected:
            marker.touch(mode=0o600)
            marker.write_bytes(b"%d %d" % (marker.stat().st_ino, marker.stat().st_uid))
            connection.execute("UPDATE restores SET marker_changed_at = ?", (marker.stat().st_ctime_ns,))
    saves.touch(mode=0o600)
    note_saves(saves, saves_kept)


def _was_put_back(marker: Path, saves_file: Path, saves_kept: int, expected: int | None) -> bool:
    if not saves_file.exists():  # A first start makes it last.
        return expected is not None
    if saves_kept < int.from_bytes(saves_file.read_bytes()) or expected is None or not marker.exists():
        return True
    if _has_new_owner(marker):
        return False
    # A tool like rsync skips the marker, which has not changed, but it backdates the files that it copies.
    saves = saves_file.stat()
    return marker.stat().st_ctime_ns != expected or saves.st_ctime - saves.st_mtime > _BACKDATED_SECONDS


def _has_new_owner(marker: Path) -> bool:
    """When systemd gives a service another user, it changes the owner of every file, and so their times."""
    inode, _, owner = marker.read_bytes().partition(b" ")
    status = marker.stat()
    return inode == b"%d" % status.st_ino and owner != b"%d" % status.st_uid


def saves_beside(path: Path) -> Path:
    return _beside(path, "saves")


def note_saves(saves_file: Path, count: int) -> None:
    """The file is overwritten in place, so a kill cannot leave it empty."""
    with saves_file.open("r+b", buffering=0) as file:
        file.write(count.to_bytes(_COUNT_BYTES))


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}.{suffix}")
