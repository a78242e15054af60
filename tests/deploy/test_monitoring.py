"""The alert rules and the dashboard, against a real Prometheus."""

import json
import math
import re
import shutil
from contextlib import suppress

import httpx
import yaml

from benchmarks.cluster import DEPLOY, Daemon, fetch, free_port
from benchmarks.rooms import streaming_rooms
from tests.deploy.programs import TOOLS, run
from tests.support import eventually

FOLDER = DEPLOY / "prometheus"
RULES = yaml.safe_load((FOLDER / "alerts.yml").read_text())["groups"][0]["rules"]


class Prometheus(Daemon):
    def __init__(self, folder, replicas):
        shutil.copytree(FOLDER, folder, dirs_exist_ok=True)
        config = folder / "prometheus.yml"
        config.write_text(config.read_text().replace("scrape_interval: 5s", "scrape_interval: 1s"))
        (folder / "targets.yml").write_text(json.dumps([{"targets": [f"127.0.0.1:{each.port}" for each in replicas]}]))
        self.address = f"127.0.0.1:{free_port()}"
        options = [f"--config.file={config}", f"--storage.tsdb.path={folder}/data"]
        super().__init__([TOOLS / "prometheus", *options, f"--web.listen-address={self.address}"])

    def is_ready(self):
        with suppress(httpx.HTTPError):
            return fetch(f"http://{self.address}/-/ready")

    def numbers(self, query):
        reply = json.loads(fetch(str(httpx.URL(f"http://{self.address}/api/v1/query", params={"query": query}))))
        return [value for series in reply["data"]["result"] if math.isfinite(value := float(series["value"][1]))]


def test_every_alert_fires_when_it_should_and_not_before():
    run(TOOLS / "promtool", "test", "rules", FOLDER / "alerts_test.yml")
    cases = yaml.safe_load((FOLDER / "alerts_test.yml").read_text())["tests"]
    checked = {(check["alertname"], "exp_alerts" in check) for case in cases for check in case["alert_rule_test"]}
    assert checked == {(rule["alert"], fires) for rule in RULES for fires in (True, False)}


def test_every_panel_and_alert_gets_data_from_loaded_replicas(cluster, jpegs, tmp_path):
    panels = json.loads((DEPLOY / "grafana" / "trocar.json").read_text())["panels"]
    queries = [
        target["expr"].replace("$instance", ".*").replace("$__rate_interval", "30s")
        for panel in panels
        for target in panel["targets"]
    ]
    # The rules' own test feeds them made-up series, so it cannot tell whether the server has those names.
    selectors = [found for rule in RULES for found in re.findall(r"\b(?:trocar_\w+|up\b)(?:\{.*?\})?", rule["expr"])]
    assert len(queries) >= len(panels) > 8
    assert len(selectors) >= len(RULES)
    with (
        Prometheus(tmp_path, cluster.replicas) as prometheus,
        streaming_rooms(cluster.balancer.grpc_address, "watched", 1, jpegs),
    ):
        eventually(lambda: any(prometheus.numbers('rate(trocar_stage_seconds_count{stage="journal"}[30s])')), 90)
        assert [query for query in queries + selectors if not prometheus.numbers(query)] == []
