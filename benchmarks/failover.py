"""Breaks a cluster of HAProxy, Redis and two replicas under live clients, and compares them with an unbroken run.

python -m benchmarks.failover [kill] [freeze] [rolling] [redis]
"""

import itertools
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from benchmarks.cluster import Cluster, RedisServer, fetch, metric, running_cluster, wait_until
from benchmarks.inputs import clip_jpegs
from benchmarks.records import save
from benchmarks.rooms import Room, looped, play, streaming_rooms
from trocar.client import Client
from trocar.journal.opening import open_journal
from trocar.results import Result

Figures = dict[str, Any]
Fault = Callable[[Cluster, list[Room]], Figures]

_OUTAGE_S = 3


def _seconds_to_resume(rooms: Sequence[Room], interrupt: Callable[[], object]) -> float:
    """From the fault until every room has the result of a frame that was taken after it."""
    started = time.monotonic()
    interrupt()
    firsts = [room.sent for room in rooms]
    for room, first in zip(rooms, firsts, strict=True):
        room.wait_for(first + 1)
    return round(max(room.arrivals[first] for room, first in zip(rooms, firsts, strict=True)) - started, 2)


def kill(cluster: Cluster, rooms: list[Room]) -> Figures:
    victim = cluster.busiest()
    resumed_s = _seconds_to_resume(rooms, cluster.replicas[victim].kill)
    cluster.restart(victim)
    return {"resumed_s": resumed_s}


def freeze(cluster: Cluster, rooms: list[Room]) -> Figures:
    victim = cluster.replicas[cluster.busiest()]
    resumed_s = _seconds_to_resume(rooms, lambda: victim.process.send_signal(signal.SIGSTOP))
    # Redis itself is the witness: it lists each script that a replica calls, then each command that the script runs.
    client = cluster.redis.client
    with client.monitor() as monitor:
        victim.process.send_signal(signal.SIGCONT)
        cluster.wait_for_both()
        play(rooms, 2)
        names = {each["addr"]: each["name"] for each in client.client_list()}
        client.echo("end")
        counts, writer = Counter[str](), ""
        for line in itertools.takewhile(lambda line: line["command"] != "ECHO end", monitor.listen()):
            if line["command"].startswith("EVALSHA"):
                woken = names[f"{line['client_address']}:{line['client_port']}"] == str(victim.port)
                writer = "woken" if woken else "other"
                counts[f"{writer}_tried"] += 1
            elif line["command"].startswith("HSET trocar:records"):
                counts[f"{writer}_landed"] += 1
    return {"resumed_s": resumed_s} | {name: counts[name] for name in ("woken_tried", "woken_landed", "other_landed")}


def rolling(cluster: Cluster, rooms: list[Room]) -> Figures:
    exit_codes, stops_s = [], []
    for index in range(len(cluster.replicas)):
        started = time.monotonic()
        exit_codes.append(cluster.replicas[index].stop())
        stops_s.append(round(time.monotonic() - started, 2))
        cluster.restart(index)
        play(rooms, 0.5)
    return {"exit_codes": exit_codes, "stopped_in_s": stops_s}


def redis(cluster: Cluster, rooms: list[Room]) -> Figures:
    cluster.redis.kill()
    play(rooms, _OUTAGE_S)
    acknowledged = [room.results[-1] for room in rooms]
    backlog = sum(metric(replica, "trocar_journal_backlog_ticks") for replica in cluster.replicas)
    # From a copy of the file, or the replicas would fill any hole before it was seen.
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(cluster.folder / "appendonlydir", Path(folder, "appendonlydir"))
        with RedisServer(Path(folder)) as copy, closing(open_journal(copy.url)) as journal:
            lost = sum(
                max(0, int(result.resume_after or 0) + 1 - len(journal.rows(result.operation_id or "")))
                for result in acknowledged
            )
    restarted_at = [room.results[-1].timestamp or 0 for room in rooms]
    cluster.redis.start()
    wait_until(
        lambda: all((room.results[-1].resume_after or 0) > at for room, at in zip(rooms, restarted_at, strict=True)),
        "the journal to catch up",
    )
    return {"acknowledged_ticks_lost": lost, "ticks_caught_up": int(backlog)}


def _minutes(result: Result) -> list[float]:
    assert result.anticipation, result.error
    forecasts = result.anticipation.instruments | result.anticipation.phases
    # Early in an operation many of those sit at their horizon, while this one moves with every tick.
    remaining = [result.anticipation.remaining_min.median] if result.anticipation.remaining_min else []
    return [minutes for name in sorted(forecasts) for minutes in forecasts[name]] + remaining


def _compare(cluster: Cluster, rooms: Sequence[Room], jpegs: Sequence[bytes]) -> Figures:
    with Client(cluster.replicas[0].grpc_address) as client:
        unbroken = list(client.stream(itertools.islice(looped(jpegs), max(room.sent for room in rooms))))
    wrong_answers = miscounted = missing_ticks = 0
    difference_min = 0.0
    for room in rooms:
        expected = unbroken[: room.sent]
        pairs = itertools.zip_longest(*([result.timestamp for result in each] for each in (room.results, expected)))
        wrong_answers += sum(got != wanted for got, wanted in pairs)
        for got, wanted in zip(room.results, expected, strict=False):
            difference_min = max(difference_min, float(np.abs(np.subtract(_minutes(got), _minutes(wanted))).max()))
        operation_id = room.results[0].operation_id
        kept = msgspec.json.decode(fetch(f"{cluster.balancer.url}/operations/{operation_id}"))
        miscounted += abs(kept["frames"] - room.sent)
        missing_ticks += abs(
            int(expected[-1].timestamp or 0) + 1 - cluster.redis.client.llen(f"trocar:ticks:{operation_id}")
        )
    return {
        "frames": sum(room.sent for room in rooms),
        "results_missing_repeated_or_out_of_order": wrong_answers,
        "frames_miscounted": miscounted,
        "ticks_miscounted": missing_ticks,
        "largest_forecast_difference_min": difference_min,
        "forecasts_moved_by_min": round(float(np.ptp([_minutes(result) for result in unbroken], axis=0).max()), 3),
        "longest_silence_s": round(max(float(np.diff(room.arrivals).max()) for room in rooms), 2),
    }


def run_trial(cluster: Cluster, fault: Fault, times: int, room_count: int, jpegs: Sequence[bytes]) -> Figures:
    faults = []
    with streaming_rooms(cluster.balancer.grpc_address, fault.__name__, room_count, jpegs) as rooms:
        for turn in range(times):
            play(rooms, 1.1 + turn % 5 / 5)  # so that faults fall in different parts of a tick
            faults.append(fault(cluster, rooms))
        play(rooms, 1)
    return {"rooms": room_count} | _compare(cluster, rooms, jpegs) | {"faults": faults}


def main() -> None:
    trials: dict[Fault, int] = {kill: 10, freeze: 1, rolling: 2, redis: 2}
    chosen = [fault for fault in trials if fault.__name__ in sys.argv[1:]] or list(trials)
    jpegs = clip_jpegs(per_clip=125)
    with running_cluster() as cluster:
        for fault in chosen:
            save(f"failover_{fault.__name__}", run_trial(cluster, fault, trials[fault], 3, jpegs))


if __name__ == "__main__":
    main()
