"""The default journal: one SQLite file, which several processes on one machine may share."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from trocar.journal.base import JournalError, Write
from trocar.journal.records import FORMAT_VERSION, Record, Row, decode_record, decode_row, encode

_APPLICATION_ID = int.from_bytes(b"Trcr")
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS operations (
    id TEXT PRIMARY KEY, running_on TEXT UNIQUE, token TEXT NOT NULL, record BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS ticks (
    operation TEXT, second INTEGER, row BLOB NOT NULL, PRIMARY KEY (operation, second)
) WITHOUT ROWID;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class SqliteJournal:
    def __init__(self, path: Path | None) -> None:
        """With no path, the journal lives in memory."""
        self._name = f"The journal {path or 'in memory'}"
        with self._failures():
            is_new = path is None or _prepare_file(path)
            self._db = sqlite3.connect(path or ":memory:", timeout=1, isolation_level=None, check_same_thread=False)
            # In WAL mode, NORMAL survives the process being killed; a power cut may lose the last seconds.
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
            if is_new:
                self._db.executescript(_SCHEMA)

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
            raise JournalError(f"{self._name} failed: {error}") from error

    def write(self, writes: Sequence[Write]) -> list[bool]:
        with self._failures(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return [self._write(write) for write in writes]

    def _write(self, write: Write) -> bool:
        record = write.record
        if stored := self._db.execute("SELECT token FROM operations WHERE id = ?", [record.id]).fetchone():
            if stored[0] not in (write.previous_token, record.token):
                return False
        elif write.previous_token or self.running(record.stream_id):
            return False
        running_on = record.stream_id if record.ended_at is None else None
        self._db.execute(
            "INSERT INTO operations VALUES (:id, :running_on, :token, :record) ON CONFLICT (id) DO UPDATE "
            "SET running_on = :running_on, token = :token, record = :record",
            {"id": record.id, "running_on": running_on, "token": record.token, "record": encode(record)},
        )
        rows = ((record.id, second, encode(row)) for second, row in enumerate(write.rows, write.first_tick))
        self._db.executemany("INSERT OR REPLACE INTO ticks VALUES (?, ?, ?)", rows)
        return True

    def _select(self, condition: str, *values: str) -> list[Record]:
        with self._failures():
            found = self._db.execute(f"SELECT record FROM operations WHERE {condition}", values)
            return [decode_record(data) for (data,) in found]

    def running(self, stream_id: str) -> Record | None:
        return next(iter(self._select("running_on = ?", stream_id)), None)

    def record(self, operation_id: str) -> Record | None:
        return next(iter(self._select("id = ?", operation_id)), None)

    def records(self, running_only: bool) -> list[Record]:
        return self._select("running_on IS NOT NULL" if running_only else "TRUE")

    def rows(self, operation_id: str) -> list[Row]:
        with self._failures():
            found = self._db.execute("SELECT row FROM ticks WHERE operation = ? ORDER BY second", [operation_id])
            return [decode_row(data) for (data,) in found]

    def erase(self, operation_id: str) -> None:
        with self._failures():
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                self._db.execute("DELETE FROM ticks WHERE operation = ?", [operation_id])
                self._db.execute("DELETE FROM operations WHERE id = ?", [operation_id])
            # The write-ahead log still holds the old pages.
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._db.close()


def _prepare_file(path: Path) -> bool:
    """Create the file for its owner alone, or check the one that is there without writing. True if it is new."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    advice = "It was left untouched. Move it away, or name another with --journal."
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            owner, version, tables, health = (
                db.execute(query).fetchone()[0]
                for query in (
                    "PRAGMA application_id",
                    "PRAGMA user_version",
                    "SELECT count(*) FROM sqlite_master",
                    "PRAGMA quick_check(1)",
                )
            )
    except sqlite3.DatabaseError as error:
        raise JournalError(f"The journal {path} is corrupt or cannot be read ({error}). {advice}") from error
    if health != "ok":
        raise JournalError(f"The journal {path} is corrupt. {advice}")
    if version > FORMAT_VERSION and owner == _APPLICATION_ID:
        raise JournalError(f"The journal {path} has format {version}, newer than {FORMAT_VERSION}. Upgrade Trocar.")
    if tables and owner != _APPLICATION_ID:
        raise JournalError(f"{path} is another program's database, not a journal. {advice}")
    if not tables:
        path.chmod(0o600)
    return not tables
