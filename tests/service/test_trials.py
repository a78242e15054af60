"""Short forms of the trials under benchmarks/."""

from benchmarks import crashes, frame_rates
from tests.support import detected, encode, texture


def test_killed_servers_lose_no_acknowledged_tick():
    figures = crashes.trial([encode(texture(seed)) for seed in range(8)], kills=2)
    assert figures["acknowledged_ticks_lost"] == 0
    assert figures["largest_forecast_difference_min"] <= 0.01


def test_forecasts_do_not_depend_on_the_frame_rate_or_the_origin(http):
    views = [["grasper"], ["grasper", "hook"], ["clipper"], ["scissors"], ["hook"]]
    figures = frame_rates.trial(http, [detected(0, *views[second // 40])["detections"] for second in range(200)])
    assert figures["mean_difference_25_fps_min"] < 0.1
    assert figures["mean_difference_with_false_detections_min"] < 0.1
    assert figures["largest_difference_across_origins_min"] < 0.01
