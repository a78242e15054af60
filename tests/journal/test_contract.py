"""What `trocar.journal.base.Journal` promises, of SQLite and of Redis alike."""

import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tests.journal.writes import following, grown, opening
from trocar.journal.base import JournalError
from trocar.journal.records import FORMAT_VERSION


@pytest.fixture(params=["sqlite", "redis"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "journal.sqlite3")
    return request.getfixturevalue("redis_server").url


@pytest.fixture
def journal(location, opened):
    return opened(location)


def ids(records):
    return sorted(record.id for record in records)


def test_a_new_journal_is_empty(journal):
    assert journal.write([]) == []
    assert journal.records(running_only=False) == journal.records(running_only=True) == journal.rows("A") == []
    assert journal.record("A") is None
    assert journal.running("or-1") is None


def test_another_process_reads_what_was_written(journal, location, opened):
    first = opening(ticks=3)
    second = following(first, ticks=12, frames=7)
    assert journal.write([first, second]) == [True, True]
    other = opened(location)
    assert other.record("A") == other.running("or-1") == second.record
    assert other.records(running_only=True) == [second.record]
    assert other.rows("A") == [*first.rows, *second.rows]


def test_a_writer_that_missed_a_write_is_fenced_out(journal, location, opened):
    first = opening()
    journal.write([first])
    takeover, stale = following(first, ticks=0), following(first, ticks=5, ended_at=2e9)
    assert opened(location).write([takeover]) == [True]
    assert journal.write([stale, following(stale), opening("B", "or-2")]) == [False, False, True]
    assert journal.running("or-1") == takeover.record
    assert journal.rows("A") == first.rows


def test_a_repeat_is_harmless_and_may_carry_more(journal):
    first = opening()
    second = following(first, ticks=2)
    assert journal.write([first, first, second, second]) == [True] * 4
    retry = grown(second, 3, frames=99)
    assert journal.write([retry]) == [True]
    assert journal.rows("A") == [*first.rows, *retry.rows]
    assert journal.record("A").frames == 99


def test_a_stream_has_one_running_operation(journal):
    first = opening("A")
    assert journal.write([first, opening("B")]) == [True, False]
    assert journal.record("B") is None
    assert journal.rows("B") == []
    handover = [following(first, ended_at=2e9), opening("B")]
    assert journal.write(handover) == [True, True]
    assert journal.write(handover[:1]) == [True], "the end again, which must not unseat the next operation"
    assert journal.running("or-1").id == "B"
    assert ids(journal.records(running_only=True)) == ["B"]
    assert ids(journal.records(running_only=False)) == ["A", "B"]


def test_an_operation_that_ended_before_its_first_write_never_runs(journal):
    assert journal.write([grown(opening(), 4, ended_at=2e9)]) == [True]
    assert journal.running("or-1") is None
    assert len(journal.rows("A")) == 5


def test_erasure_frees_the_stream_and_fences_the_writer(journal):
    first, neighbour = opening("A"), opening("B", "or-2")
    journal.write([first, neighbour])
    journal.erase("A")
    journal.erase("A")
    assert journal.write([following(first)]) == [False]
    assert (journal.record("A"), journal.running("or-1"), journal.rows("A")) == (None, None, [])
    assert journal.records(running_only=False) == [neighbour.record]
    assert journal.write([opening("C")]) == [True]


def test_erasing_a_finished_operation_leaves_its_streams_next_one(journal):
    first = opening("A")
    journal.write([first, following(first, ended_at=2e9), opening("B")])
    journal.erase("A")
    assert journal.running("or-1").id == "B"


def test_of_racing_writers_exactly_one_lands(journal, location, opened):
    def attempt(rival, write):
        for _ in range(30):
            with suppress(JournalError):  # a time-out on a busy machine
                return rival.write([write]) == [True]

    rivals, winner = [opened(location) for _ in range(4)], None
    with ThreadPoolExecutor(len(rivals)) as threads:
        for _ in range(25):
            writes = [following(winner) if winner else opening(name) for name in "ABCD"]
            landed = list(threads.map(attempt, rivals, writes))
            assert sorted(landed) == [False, False, False, True]
            winner = writes[landed.index(True)]
    assert journal.running("or-1") == winner.record
    assert len(journal.rows(winner.record.id)) == 25


def test_twelve_hours_in_one_write_and_many_operations(journal):
    long = opening(ticks=12 * 3600)
    assert all(journal.write([long, *(opening(f"B{number}", f"room-{number}") for number in range(1200))]))
    assert journal.rows("A") == long.rows
    assert len(journal.records(running_only=False)) == len(journal.records(running_only=True)) == 1201


def test_a_newer_format_is_refused_and_left_alone(journal, location, opened, request):
    first = opening()
    journal.write([first])
    if "://" in location:
        request.getfixturevalue("redis_server").client.set("trocar:format", FORMAT_VERSION + 1)
    else:
        with closing(sqlite3.connect(location)) as db:
            db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    for _ in range(2):
        with pytest.raises(JournalError, match=f"format {FORMAT_VERSION + 1}, newer .* Upgrade Trocar"):
            opened(location)
    assert journal.record("A") == first.record


@pytest.mark.parametrize("seed", range(3))
def test_random_histories_follow_the_rule(journal, seed):
    chance, made, stored, rows = random.Random(seed), [], {}, {}
    for step in range(300):
        move, stream_id = chance.random(), chance.choice(["or-1", "or-2", "or-3"])
        if move < 0.07 and stored:
            journal.erase(victim := chance.choice(sorted(stored)))
            del stored[victim], rows[victim]
            continue
        if move < 0.25 or not made:
            write = opening(f"op-{step}", stream_id)
        elif move < 0.4:
            write = chance.choice(made[-5:])
        elif (last := chance.choice(made[-5:])).record.ended_at is None:
            write = following(last, chance.randrange(4), ended_at=2e9 if move > 0.9 else None)
        else:
            continue
        record = write.record
        if record.id in stored:
            lands = stored[record.id].token in (write.previous_token, record.token)
        else:
            busy = any(each.stream_id == record.stream_id and each.ended_at is None for each in stored.values())
            lands = write.previous_token is None and not busy
        assert journal.write([write]) == [lands]
        if lands:
            made.append(write)
            stored[record.id], rows[record.id] = record, [*rows.get(record.id, [])[: write.first_tick], *write.rows]
    assert len(made) > 50
    assert {record.id: record for record in journal.records(running_only=False)} == stored
    assert ids(journal.records(running_only=True)) == ids(each for each in stored.values() if each.ended_at is None)
    assert {name: journal.rows(name) for name in stored} == rows
