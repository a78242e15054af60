"""The default journal's file: who can read it, what erasing leaves, and what happens when it fails."""

import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.support import detected, detected_frames, minutes
from trocar.errors import TimeError
from trocar.journal.base import JournalError
from trocar.journal.sqlite import SqliteJournal
from trocar.streams import ledger

pytestmark = pytest.mark.anyio


def hooks(start_s, end_s):
    return detected_frames([detected(second, "hook") for second in range(start_s, end_s)])


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


async def test_only_its_owner_can_read_it_and_erasing_leaves_no_trace(start, tmp_path):
    async with start() as pipeline:
        operation = (await pipeline.add_detections("room-of-patient-x", hooks(0, 500))).operation_id
        await pipeline.add_detections("other", hooks(0, 5))
        assert {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()} == {0o600}
        assert operation.encode() in stored_bytes(tmp_path)
        await pipeline.directory.erase_stream("room-of-patient-x")
        assert b"room-of-patient-x" not in stored_bytes(tmp_path)
        assert operation.encode() not in stored_bytes(tmp_path)


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(b"not a journal" * 100), "corrupt"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 16384), "corrupt"),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "newer"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "another program"),
    ],
)
def test_a_damaged_or_newer_journal_is_refused_by_name_and_left_untouched(tmp_path, damage, cause):
    path = tmp_path / "journal.sqlite3"
    SqliteJournal(path).close()
    damage(path)
    before = path.read_bytes()
    with pytest.raises(JournalError, match=cause) as refusal:
        SqliteJournal(path)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


async def test_a_full_disk_holds_resume_after_back_until_the_journal_catches_up(start, caplog):
    async with start() as pipeline:
        books: ledger.Ledger = pipeline.directory._ledger

        def limit_pages(count):
            return books.use(lambda journal: journal._db.execute(f"PRAGMA max_page_count = {count}").fetchall())

        def metric(name):
            return pipeline.metrics.registry.get_sample_value(name)

        solo = await pipeline.add_detections("solo", hooks(0, 301))
        await pipeline.add_detections("room", hooks(0, 10))
        ended = await pipeline.add_detections("turnover", hooks(0, 10))
        await limit_pages(1)  # SQLite then reports a full disk when the file must grow
        reply = await pipeline.add_detections("room", hooks(10, 300))
        assert (reply.anticipations[-1].history_s, reply.resume_after) == (299, 9)
        assert (metric("trocar_journal_healthy"), metric("trocar_journal_backlog_ticks")) == (0, 290)
        assert "full" in caplog.text

        resent = await pipeline.add_detections("room", hooks(10, 20), reply.operation_id)
        assert resent.anticipations[0].history_s == 299
        with pytest.raises(TimeError):  # without the id, these could be the next patient's
            await pipeline.add_detections("room", hooks(10, 20))

        await pipeline.directory.end_stream("turnover")
        assert not pipeline.directory.is_written(ended.operation_id)
        following = await pipeline.add_detections("turnover", hooks(10, 12))
        assert (following.anticipations[0].history_s, following.resume_after) == (0, None)

        await limit_pages(1_000_000)
        while not metric("trocar_journal_healthy"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    async with start() as pipeline:
        reply = await pipeline.add_detections("room", hooks(300, 301))
        assert minutes(reply.anticipations[0]) == pytest.approx(minutes(solo.anticipations[-1]), abs=0.002)
        assert (await pipeline.directory.stream("turnover")).operation_id == following.operation_id
        assert not (await pipeline.directory.operation(ended.operation_id)).running
