"""What only Redis can do to a journal."""

import signal
import time
import traceback
from urllib.parse import quote

import pytest
import trustme

from benchmarks.cluster import RedisServer, free_port
from tests.journal.writes import following, grown, opening
from tests.support import eventually
from trocar.journal.base import JournalError


def refusal(action, *arguments):
    """All that a log could show of the error."""
    with pytest.raises(JournalError) as caught:
        action(*arguments)
    return "".join(traceback.format_exception(caught.value))


def test_writes_outlive_a_killed_redis_and_go_on_after_it(redis_server, opened):
    journal, first = opened(redis_server.url), opening(ticks=3)
    journal.write([first])
    redis_server.kill()
    second = following(first)
    for action, argument in [(journal.write, [second]), (journal.write, []), (journal.rows, "A"), (journal.erase, "B")]:
        message = refusal(action, argument)
        assert f"redis://127.0.0.1:{redis_server.port}" in message
        assert redis_server.password not in message
    redis_server.start()
    assert journal.write([second]) == [True]
    assert journal.rows("A") == [*first.rows, *second.rows]


def test_a_frozen_redis_fails_after_one_time_out(redis_server, opened):
    journal, first = opened(redis_server.url), opening()
    redis_server.process.send_signal(signal.SIGSTOP)
    started = time.monotonic()
    assert "Timeout" in refusal(journal.write, [first])
    assert time.monotonic() - started < 4, "redis-py's own time-out and retries take far longer"
    redis_server.process.send_signal(signal.SIGCONT)
    assert journal.write([grown(first, 2)]) == [True]
    assert len(journal.rows("A")) == 3


def test_a_write_that_arrives_after_its_retry_changes_nothing(redis_server, opened, monkeypatch):
    journal, first, sent_ns = opened(redis_server.url), opening(), time.monotonic_ns()
    retry = grown(first, 2, ended_at=2e9)
    journal.write([retry])
    monkeypatch.setattr(time, "monotonic_ns", lambda: sent_ns)
    journal.write([first])
    assert journal.record("A") == retry.record
    assert journal.running("or-1") is None


def test_a_full_redis_takes_no_part_of_a_write_but_still_erases(redis_server, opened):
    journal, first = opened(redis_server.url), opening()
    journal.write([first, opening("B", "or-2")])
    redis_server.client.config_set("maxmemory", 1)
    assert "maxmemory" in refusal(journal.write, [following(first)])
    assert (journal.record("A"), journal.rows("A")) == (first.record, first.rows)
    journal.erase("B")
    assert journal.record("B") is None


def test_a_running_replica_stops_writing_once_the_format_is_newer(redis_server, opened):
    journal, first = opened(redis_server.url), opening()
    journal.write([first])
    redis_server.client.incr("trocar:format")
    assert "Upgrade Trocar" in refusal(journal.write, [following(first)])
    assert "Upgrade Trocar" in refusal(journal.erase, "A")
    assert journal.rows("A") == first.rows


def test_erasure_reaches_every_key_and_the_file(redis_server, opened, tmp_path):
    def on_disk():
        try:
            return any(b"patient-room" in file.read_bytes() for file in tmp_path.rglob("*.aof*"))
        except FileNotFoundError:  # replaced while it was read
            return True

    journal = opened(redis_server.url)
    journal.write([opening("A", "patient-room")])
    assert on_disk()
    journal.erase("A")
    assert redis_server.client.keys() == [b"trocar:format"]
    eventually(lambda: not on_disk())


def test_each_database_is_a_journal_of_its_own(redis_server, opened):
    opened(f"{redis_server.url}/3").write([opening()])
    assert opened(redis_server.url).record("A") is None


def test_the_shipped_settings_draw_no_warning(redis_server, opened, caplog):
    opened(redis_server.url)
    assert not caplog.text


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        (["--appendonly", "no"], "Set appendonly yes"),
        (["--appendfsync", "everysec"], "Set appendfsync always"),
        (["--no-appendfsync-on-rewrite", "yes"], "Set no-appendfsync-on-rewrite no"),
    ],
)
def test_settings_that_lose_ticks_in_a_crash_are_named(tmp_path, opened, caplog, options, warning):
    with RedisServer(tmp_path, *options) as server:
        assert opened(server.url).write([opening()]) == [True]
    assert warning in caplog.text
    assert server.password not in caplog.text


def test_settings_that_cannot_keep_a_journal_are_refused(tmp_path, opened):
    with RedisServer(tmp_path, "--maxmemory", "1gb", "--maxmemory-policy", "allkeys-lru") as server:
        assert "Set maxmemory-policy noeviction" in refusal(opened, server.url)
        assert server.client.keys() == []
        with RedisServer(tmp_path, "--appendonly", "no", "--replicaof", "127.0.0.1", server.port) as copy:
            assert "primary's address" in refusal(opened, copy.url)


def test_a_user_with_the_documented_rights_is_enough(redis_server, opened, caplog):
    rights = ["on", ">secret", "~trocar:*", "+@all", "-@dangerous", "+info"]
    redis_server.client.execute_command("ACL", "SETUSER", "trocar", *rights)
    journal = opened(f"redis://trocar:secret@127.0.0.1:{redis_server.port}")
    assert journal.write([opening()]) == [True]
    assert len(journal.records(running_only=False)) == 1
    journal.erase("A")
    assert "refuses BGREWRITEAOF" in caplog.text


def test_a_password_may_hold_any_character_and_a_wrong_one_is_named(tmp_path, opened):
    password = "p@ss/w#rd?:é"
    with RedisServer(tmp_path, password=password) as server:
        place = f"127.0.0.1:{server.port}"
        assert opened(f"redis://:{quote(password, safe='')}@{place}").write([opening()]) == [True]
        for url in (f"redis://:hunter2@{place}", f"redis://{place}?password=hunter2", f"redis://{place}"):
            message = refusal(opened, url)
            assert "refused the user or password" in message
            assert "hunter2" not in message


@pytest.mark.parametrize(
    "url",
    [
        "redis://:hunter2#x@{place}",
        "redis://:hunter2/x@{place}",
        "redis://:[hunter2]@{place}",
        "redis://:hunter2",
        "redis:/:hunter2@{place}",
        "redis://:hunter2@{place}/first",
        "redis://:hunter2@{place}?colour=red",
        "redis://:hunter2@{place}?socket_timeout=soon",
        "postgres://user:hunter2@{place}",
    ],
)
def test_a_bad_url_is_refused_without_its_password(redis_server, opened, url):
    assert "hunter2" not in refusal(opened, url.format(place=f"127.0.0.1:{redis_server.port}"))


def test_tls_checks_the_certificate(tmp_path, opened):
    authority, port, pem = trustme.CA(), free_port(), tmp_path / "server.pem"
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    options = ["--tls-port", port, "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no"]
    with RedisServer(tmp_path, *options) as server:
        url, trust = f"rediss://:{server.password}@127.0.0.1:{port}", f"?ssl_ca_certs={tmp_path / 'ca.pem'}"
        assert opened(url + trust).write([opening()]) == [True]
        assert "certificate verify failed" in refusal(opened, url)
        assert "mismatch" in refusal(opened, url.replace("127.0.0.1", "localhost") + trust)
