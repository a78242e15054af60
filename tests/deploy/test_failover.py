"""Each trial of `benchmarks.failover` once. How soon results resume is left to the benchmark."""

from benchmarks import failover


def survived(cluster, jpegs, fault):
    """The fault's own figures, once the stream has proved the same as an unbroken one."""
    figures = failover.run_trial(cluster, fault, times=1, room_count=1, jpegs=jpegs)
    assert figures["frames"] > 50
    assert figures["results_missing_repeated_or_out_of_order"] == 0
    assert figures["frames_miscounted"] == figures["ticks_miscounted"] == 0
    assert figures["largest_forecast_difference_min"] <= 0.01 < figures["forecasts_moved_by_min"]
    assert not any("Traceback" in line for replica in cluster.replicas for line in replica.log)
    return figures["faults"][0]


def test_a_stream_goes_on_when_its_replica_is_killed(cluster, jpegs):
    survived(cluster, jpegs, failover.kill)


def test_a_replica_that_wakes_after_its_lease_writes_nothing(cluster, jpegs):
    figures = survived(cluster, jpegs, failover.freeze)
    assert figures["woken_tried"] > 0
    assert figures["woken_landed"] == 0
    assert figures["other_landed"] > 0


def test_a_rolling_restart_loses_and_repeats_no_frame(cluster, jpegs):
    assert survived(cluster, jpegs, failover.rolling)["exit_codes"] == [0, 0]


def test_streams_outlast_a_restart_of_redis_and_catch_up(cluster, jpegs):
    figures = survived(cluster, jpegs, failover.redis)
    assert figures["acknowledged_ticks_lost"] == 0
    assert figures["ticks_caught_up"] >= 2
    assert not any(cluster.redis.password in line for replica in cluster.replicas for line in replica.log)
