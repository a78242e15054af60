"""Whether a Redis server is set up to keep a journal."""

import logging
from contextlib import suppress
from typing import Any

import redis

from trocar.journal.base import JournalError

log = logging.getLogger(__name__)


def review_settings(client: Any, name: str) -> bool:
    """Refuse settings that lose data while Redis runs, and name those that lose it when Redis stops.

    True if the server keeps an append-only file.
    """
    try:
        info = client.info()
    except redis.exceptions.NoPermissionError:
        log.warning("%s hides its settings. It needs appendonly yes, appendfsync always and no eviction.", name)
        return False
    if info.get("cluster_enabled"):
        raise JournalError(f"{name} is a Redis Cluster, which is not supported. Give one primary's address.")
    if info.get("role") == "slave":
        raise JournalError(f"{name} is a read-only copy of another server. Give the primary's address.")
    # The volatile-* policies evict only keys that expire, and the journal's never do.
    if (policy := info.get("maxmemory_policy", "")).startswith("allkeys") and info.get("maxmemory"):
        raise JournalError(
            f"{name} has maxmemory-policy {policy}, so it would drop operations when it fills up. "
            "Set maxmemory-policy noeviction."
        )
    if not info.get("aof_enabled"):
        log.warning("%s has appendonly no, so a restart of Redis loses operations. Set appendonly yes.", name)
        return False
    with suppress(redis.ResponseError):  # hosted services disable CONFIG
        for setting, safe in (("appendfsync", "always"), ("no-appendfsync-on-rewrite", "no")):
            if (value := client.config_get(setting).get(setting, safe)) != safe:
                loss = "a crash of Redis or its machine can lose acknowledged ticks"
                log.warning("%s has %s %s, so %s. Set %s %s.", name, setting, value, loss, setting, safe)
    return True
