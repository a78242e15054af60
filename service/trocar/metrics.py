"""Prometheus metrics. Every label has a fixed set of values, so the number of series never grows."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_LATENCY_MS = (0.25, 0.5, 1, 1.5, 2, 3, 4, 5, 7.5, 10, 15, 20, 30, 40, 50, 75, 100, 250, 1000, 5000)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        buckets = [bound / 1000 for bound in _LATENCY_MS]
        latency = Histogram(
            "trocar_frame_latency_seconds",
            "From a frame's arrival to its result.",
            ["transport"],
            buckets=buckets,
            registry=registry,
        )
        self.latency = {name: latency.labels(name) for name in ("rest", "grpc", "websocket", "python")}
        stages = Histogram("trocar_stage_seconds", "Time in each stage.", ["stage"], buckets=buckets, registry=registry)
        stage_names = ("queue", "decode", "gpu_decode", "frame_network", "anticipator", "journal")
        self.stage = {name: stages.labels(name) for name in stage_names}
        frames = Counter("trocar_frames", "Frames received, by outcome.", ["outcome"], registry=registry)
        self.frames = {name: frames.labels(name) for name in ("processed", "dropped", "error")}
        self.active_streams = Gauge("trocar_active_streams", "Streams that this process holds.", registry=registry)
        self.max_streams = Gauge("trocar_max_streams", "Streams that this process can hold.", registry=registry)
        self.batch_size = Histogram(
            "trocar_batch_size",
            "Frames in a run of the frame network.",
            buckets=[1, 2, 4, 8, 16, 32],
            registry=registry,
        )
        self.model_info = Gauge(
            "trocar_model_info", "The bundle and its backend.", ["id", "backend", "precision"], registry=registry
        )
        self.journal_healthy = Gauge("trocar_journal_healthy", "1 while writes succeed, else 0.", registry=registry)
        self.journal_backlog = Gauge(
            "trocar_journal_backlog_ticks", "Ticks that wait for the journal to recover.", registry=registry
        )
