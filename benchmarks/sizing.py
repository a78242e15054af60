"""What one room costs in compute, network and Redis, and the sizing table of docs/deployment.md that follows from it.

python -m benchmarks.sizing [SECONDS]
"""

import math
import sys
import time
from collections.abc import Callable, Sequence

import httpx
import psutil

from benchmarks.cluster import Cluster, running_cluster
from benchmarks.inputs import clip_jpegs
from benchmarks.records import save
from benchmarks.rooms import FPS, play, streaming_rooms

_ROOMS = 4
_HELD_STREAMS = 100
# What the table assumes.
_BUSY_SHARE, _REPLICA_CORES, _HOURS_A_DAY, _DAYS_KEPT = 0.5, 2, 10, 7


def _counters(cluster: Cluster) -> dict[str, float]:
    def cpu_s(pid: int) -> float:
        return sum(psutil.Process(pid).cpu_times()[:2])

    info = cluster.redis.client.info("stats", "persistence")
    return {
        "wall_s": time.monotonic(),
        "server_cores": sum(cpu_s(replica.process.pid) for replica in cluster.replicas),
        "haproxy_cores": cpu_s(cluster.balancer.process.pid),
        "redis_cores": cpu_s(cluster.redis.process.pid),
        "redis_bytes_per_s": info["total_net_input_bytes"] + info["total_net_output_bytes"],
        "redis_file_bytes_per_s": info["aof_current_size"],
    }


def _rates(cluster: Cluster, wait: Callable[[], None]) -> dict[str, float]:
    before = _counters(cluster)
    wait()
    gains = {name: value - before[name] for name, value in _counters(cluster).items()}
    wall_s = gains.pop("wall_s")
    return {name: gain / wall_s for name, gain in gains.items()}


def _memory(cluster: Cluster, jpeg: bytes) -> dict[str, float]:
    """Of a replica, and of each stream that it holds."""
    replica = cluster.replicas[0]
    process = psutil.Process(replica.process.pid)
    before = process.memory_info().rss
    with httpx.Client(base_url=replica.url, timeout=60) as http:
        for number in range(_HELD_STREAMS):
            http.post(f"/detect_triplets?stream_id=held-{number}", content=jpeg).raise_for_status()
    return {"replica_bytes": before, "stream_bytes": max(0, process.memory_info().rss - before) / _HELD_STREAMS}


def _redis_bytes_per_tick(cluster: Cluster, operation_id: str | None) -> float:
    """From an hour of the operation's real rows, since a short list's memory is mostly overhead."""
    client = cluster.redis.client
    rows = client.lrange(f"trocar:ticks:{operation_id}", 0, -1)
    count = client.rpush("an-hour", *rows * (3600 // len(rows)))
    size = client.memory_usage("an-hour", samples=0)
    client.delete("an-hour")
    return size / count


def measure(cluster: Cluster, jpegs: Sequence[bytes], seconds: float) -> dict[str, float]:
    """For one room, less the CPU time that the idle cluster takes."""
    idle = _rates(cluster, lambda: time.sleep(seconds / 5))
    with streaming_rooms(cluster.balancer.grpc_address, "sized", _ROOMS, jpegs) as rooms:
        play(rooms, seconds / 10)
        answered, started = sum(len(room.results) for room in rooms), time.monotonic()
        busy = _rates(cluster, lambda: play(rooms, seconds))
        # In rooms at the full frame rate, so that a machine that falls behind does not flatter the cost.
        load = (sum(len(room.results) for room in rooms) - answered) / (time.monotonic() - started) / FPS
    # An idle Redis's traffic is mostly this benchmark's own questions.
    cost = {name: max(0, busy[name] - idle[name] * name.endswith("cores")) / load for name in busy}
    traffic = next(row for row in cluster.balancer.status() if row["pxname"] == "grpc")
    video_s = sum(room.sent for room in rooms) / FPS
    return (
        cost
        | {"frame_bytes_per_s": int(traffic["bin"]) / video_s, "result_bytes_per_s": int(traffic["bout"]) / video_s}
        | {"redis_bytes_per_tick": _redis_bytes_per_tick(cluster, rooms[0].results[0].operation_id)}
        | _memory(cluster, jpegs[0])
        | {"rooms_measured": load}
    )


def _column(cost: dict[str, float], rooms: int) -> dict[str, str]:
    def total(name: str, scale: float = 1) -> str:
        return f"{float(f'{rooms * cost[name] * scale:.2g}'):,g}"  # two digits, with no exponent

    replicas = math.ceil(rooms * cost["server_cores"] / _BUSY_SHARE / _REPLICA_CORES) + (rooms > 1)
    memory_bytes = replicas * cost["replica_bytes"] + rooms * cost["stream_bytes"]
    return {
        "Server cores in use": total("server_cores"),
        f"Replicas of {_REPLICA_CORES} cores": str(replicas),
        "Memory of all replicas, GB": f"{memory_bytes / 1e9:.1f}",
        "Frames in, Mbit/s": total("frame_bytes_per_s", 8e-6),
        "Results out, Mbit/s": total("result_bytes_per_s", 8e-6),
        "HAProxy cores in use": total("haproxy_cores"),
        "Redis cores in use": total("redis_cores"),
        "Redis traffic, kB/s": total("redis_bytes_per_s", 1e-3),
        "Redis file growth, kB/s": total("redis_file_bytes_per_s", 1e-3),
        "Redis memory, MB": total("redis_bytes_per_tick", 3600 * _HOURS_A_DAY * _DAYS_KEPT / 1e6),
    }


def table(cost: dict[str, float]) -> str:
    columns = [_column(cost, rooms) for rooms in (1, 20, 1000)]
    rows = [f"| {name} | {' | '.join(column[name] for column in columns)} |" for name in columns[0]]
    return "\n".join(
        ["| | 1 room | 20 rooms (extrapolated) | 1,000 rooms (extrapolated) |", "|---|--:|--:|--:|", *rows]
    )


def main() -> None:
    with running_cluster() as cluster:
        cost = measure(cluster, clip_jpegs(per_clip=125), seconds=float(sys.argv[1]) if sys.argv[1:] else 30)
    save("sizing", {name: round(value, 5) for name, value in cost.items()})
    print(table(cost))


if __name__ == "__main__":
    main()
