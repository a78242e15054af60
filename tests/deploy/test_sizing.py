"""The arithmetic between a room's measured cost and the table that users buy machines by."""

from benchmarks.sizing import table


def test_the_table_scales_a_rooms_cost_and_keeps_a_spare_replica():
    cost = {
        "server_cores": 0.125,
        "haproxy_cores": 0.004,
        "redis_cores": 0.0002,
        "redis_bytes_per_s": 2000,
        "redis_file_bytes_per_s": 2100,
        "frame_bytes_per_s": 2e6,
        "result_bytes_per_s": 25e3,
        "redis_bytes_per_tick": 250,
        "replica_bytes": 3e8,
        "stream_bytes": 1e6,
    }
    rows = table(cost).splitlines()
    assert "| Replicas of 2 cores | 1 | 4 | 126 |" in rows
    assert "| Memory of all replicas, GB | 0.3 | 1.2 | 38.8 |" in rows
    assert "| Frames in, Mbit/s | 16 | 320 | 16,000 |" in rows
    assert "| Redis memory, MB | 63 | 1,300 | 63,000 |" in rows
