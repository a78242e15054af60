"""From the `--journal` setting to a journal."""

from pathlib import Path

from trocar.journal.base import Journal, JournalError
from trocar.journal.sqlite import SqliteJournal

NO_JOURNAL = "none"


def open_journal(location: str) -> Journal:
    if location.lower() == NO_JOURNAL:
        return SqliteJournal(None)
    # Without the slashes too, or a mistyped URL would become a file named after its password.
    if location.lower().startswith(("redis:", "rediss:")):
        from trocar.journal.redis import RedisJournal  # slow to import, and most servers never need it

        return RedisJournal(location)
    if "://" in location:
        raise JournalError(
            f"A journal cannot be kept at a {location.partition(':')[0]}:// URL. "
            "Give a path, a redis:// or rediss:// URL, or none."
        )
    return SqliteJournal(Path(location).expanduser())
