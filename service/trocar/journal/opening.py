"""From the `--journal` setting to a journal."""

from pathlib import Path

from trocar.journal.base import Journal, JournalError
from trocar.journal.sqlite import SqliteJournal

NO_JOURNAL = "none"


def open_journal(location: str) -> Journal:
    if location.lower() == NO_JOURNAL:
        return SqliteJournal(None)
    if "://" in location:
        raise JournalError(f"A journal cannot be kept at a {location.partition(':')[0]}:// URL. Give a path or none.")
    return SqliteJournal(Path(location).expanduser())
