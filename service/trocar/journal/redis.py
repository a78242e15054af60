"""The journal that replicas share, in Redis or Valkey.

| Key                  | Holds                                                     |
|----------------------|-----------------------------------------------------------|
| `trocar:format`      | FORMAT_VERSION                                            |
| `trocar:records`     | hash: operation id to record                              |
| `trocar:running`     | hash: stream id to the id of its running operation        |
| `trocar:writer:<id>` | hash: the operation's stream, and its last write's token  |
| `trocar:ticks:<id>`  | list: the operation's rows                                |

Each change is one Lua script, so that checking a token and writing are one step.
"""

import logging
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

import msgspec
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from trocar.journal.base import JournalError, Write
from trocar.journal.records import FORMAT_VERSION, Record, Row, decode_record, decode_row, encode
from trocar.journal.redis_settings import review_settings

log = logging.getLogger(__name__)

_TIMEOUT_S = 1.0
_REWRITE_PAUSE_S = 600.0
_FORMAT, _RECORDS, _RUNNING = "trocar:format", "trocar:records", "trocar:running"

# Before every change, because a newer replica may migrate the journal while this one runs.
_CHECK_FORMAT = f"""
local format = redis.call('GET', KEYS[1])
if format and format ~= '{FORMAT_VERSION}' then
  return redis.error_reply('ERR it has format ' .. format .. ', newer than {FORMAT_VERSION}. Upgrade Trocar')
end
"""
# Being a write, this also fails on a server that is full or read-only, before anything has changed.
_CLAIM = f"{_CHECK_FORMAT} redis.call('SETNX', KEYS[1], '{FORMAT_VERSION}')"
_WRITE = f"""{_CLAIM}
local records, running, writer, ticks = unpack(KEYS, 2)
local id, stream, token, previous, sent, ended, record, first_tick = unpack(ARGV, 1, 8)
local stored, stored_sent = unpack(redis.call('HMGET', writer, 'token', 'sent'))
local carried = redis.call('HGET', running, stream)
if stored == token then
  -- A write that timed out can still arrive, after its own retry. It must not undo that one.
  if tonumber(sent) < tonumber(stored_sent) then return 1 end
elseif (stored or '') ~= previous or (not stored and carried) then
  return 0
end
local rows_stored = redis.call('LLEN', ticks) - first_tick
if rows_stored < 0 then return 0 end
redis.call('HSET', writer, 'token', token, 'sent', sent, 'stream', stream)
redis.call('HSET', records, id, record)
if ended == '0' then
  redis.call('HSET', running, stream, id)
elseif carried == id then
  redis.call('HDEL', running, stream)
end
for index = 9 + rows_stored, #ARGV do redis.call('RPUSH', ticks, ARGV[index]) end
return 1
"""
_ERASE = f"""{_CHECK_FORMAT}
local records, running, writer, ticks = unpack(KEYS, 2)
local stream = redis.call('HGET', writer, 'stream')
if stream and redis.call('HGET', running, stream) == ARGV[1] then redis.call('HDEL', running, stream) end
redis.call('DEL', writer, ticks)
return redis.call('HDEL', records, ARGV[1])
"""


def _ticks_key(operation_id: str) -> str:
    return f"trocar:ticks:{operation_id}"


def _script_keys(operation_id: str) -> list[str]:
    return [_FORMAT, _RECORDS, _RUNNING, f"trocar:writer:{operation_id}", _ticks_key(operation_id)]


def _address(url: str) -> str:
    """The URL without its secrets. A malformed one is never quoted, since any part of it may be a password."""
    with suppress(ValueError):
        parts = urlsplit(url)
        spilt_password = "@" in parts.path + parts.query + parts.fragment
        if parts.hostname and parts.port != 0 and re.fullmatch(r"/?\d*", parts.path) and not spilt_password:
            return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    raise JournalError(
        "The journal's URL is malformed. Write redis://[USER][:PASSWORD@]HOST[:PORT][/DB], or rediss:// for TLS, "
        "and percent-encode any of / ? # @ [ ] in the password."
    )


class RedisJournal:
    def __init__(self, url: str) -> None:
        self._name = f"The journal {_address(url)}"
        self._password = ""
        self._rewrite_due, self._next_rewrite_at = False, 0.0
        # The ledger retries, and meanwhile lets the results go on.
        patience = {"socket_timeout": _TIMEOUT_S, "socket_connect_timeout": _TIMEOUT_S, "retry": Retry(NoBackoff(), 0)}
        with self._failures(TypeError, ValueError):  # an unknown or bad option in the URL's query
            self._redis: Any = redis.Redis.from_url(url, protocol=2, **patience)
            self._password = self._redis.get_connection_kwargs().get("password", "")
            self._write, self._erase = self._redis.register_script(_WRITE), self._redis.register_script(_ERASE)
            self._has_append_only_file = review_settings(self._redis, self._name)
        self.write([])

    @contextmanager
    def _failures(self, *others: type[Exception]) -> Iterator[None]:
        kinds: tuple[type[Exception], ...] = (redis.RedisError, OSError, msgspec.DecodeError, *others)
        try:
            yield
        except kinds as error:
            cause = str(error).replace(self._password, "***") if self._password else str(error)
            if isinstance(error, redis.AuthenticationError):
                cause = "it refused the user or password. Put the right ones in the URL"
            raise JournalError(f"{self._name} failed: {cause.rstrip('.')}") from None

    def write(self, writes: Sequence[Write]) -> list[bool]:
        with self._failures():
            if not writes:
                self._redis.eval(_CLAIM, 1, _FORMAT)
            # One script a write, so that a long backlog never keeps Redis silent for the length of a time-out.
            pipeline, sent_us = self._redis.pipeline(transaction=False), time.monotonic_ns() // 1000
            for write in writes:
                record = write.record
                fence = record.id, record.stream_id, record.token, write.previous_token or "", sent_us
                content = int(record.ended_at is not None), encode(record), write.first_tick
                self._write(_script_keys(record.id), [*fence, *content, *map(encode, write.rows)], pipeline)
            replies = pipeline.execute(raise_on_error=False)  # its own error would quote the record
            for reply in replies:
                if isinstance(reply, Exception):
                    raise reply
            return [bool(reply) for reply in replies]

    def _still_running(self, operation_ids: list[bytes]) -> list[Record]:
        found = self._redis.hmget(_RECORDS, operation_ids) if operation_ids else []
        return [record for record in map(decode_record, filter(None, found)) if record.ended_at is None]

    def running(self, stream_id: str) -> Record | None:
        with self._failures():
            operation_id = self._redis.hget(_RUNNING, stream_id)
            return next(iter(self._still_running([operation_id] if operation_id else [])), None)

    def record(self, operation_id: str) -> Record | None:
        with self._failures():
            data = self._redis.hget(_RECORDS, operation_id)
            return decode_record(data) if data else None

    def records(self, running_only: bool) -> list[Record]:
        with self._failures():
            self._rewrite_file()  # housekeeping calls this every few seconds, also on an idle server
            if running_only:
                return self._still_running(self._redis.hvals(_RUNNING))
            # A scan may give a record twice.
            return [decode_record(data) for data in dict(self._redis.hscan_iter(_RECORDS, count=500)).values()]

    def rows(self, operation_id: str) -> list[Row]:
        with self._failures():
            return [decode_row(data) for data in self._redis.lrange(_ticks_key(operation_id), 0, -1)]

    def erase(self, operation_id: str) -> None:
        with self._failures():
            if self._erase(_script_keys(operation_id), [operation_id]):
                self._rewrite_due = self._has_append_only_file
            self._rewrite_file()

    def _rewrite_file(self) -> None:
        """The append-only file holds what was erased until it is rewritten, which costs too much to do each time."""
        if not self._rewrite_due or time.monotonic() < self._next_rewrite_at:
            return
        try:
            self._redis.bgrewriteaof()
        except redis.ResponseError as error:
            if "in progress" in str(error):
                return  # that one began before the erasure
            log.warning("%s refuses BGREWRITEAOF, so erased operations stay in its file until a rewrite.", self._name)
        self._rewrite_due, self._next_rewrite_at = False, time.monotonic() + _REWRITE_PAUSE_S

    def close(self) -> None:
        self._next_rewrite_at = 0.0
        with suppress(redis.RedisError):
            self._rewrite_file()
        self._redis.close()
