"""The chart, by Helm and by Kubernetes' schemas."""

import json
import tomllib

import kubernetes_validate
import pytest
import yaml

from benchmarks.cluster import HAPROXY
from tests.deploy.programs import ROOT, TOOLS, run

CHART = ROOT / "deploy" / "helm" / "trocar"
EVERYTHING = (
    "journal.redis=true,journal.redisCaSecretName=ca,gpu.enabled=true,gpu.runtimeClassName=nvidia,tlsSecretName=tls,"
    "autoscaling.enabled=true,autoscaling.maxReplicas=20,autoscaling.streamsPerReplica=30,storageClassName=fast,"
    "monitoring.enabled=true,monitoring.dashboard=true,env.TROCAR_RETENTION_DAYS=30"
)


def template(values, fails=False):
    return run(TOOLS / "helm", "template", "trocar", CHART, "--set", values, fails=fails)


def render(values):
    return {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(template(values)) if each}


def pod_of(workload):
    return workload["spec"]["template"]["spec"]


@pytest.mark.parametrize("values", ["replicas=1", EVERYTHING], ids=["default", "everything"])
def test_the_chart_is_valid_and_hangs_together(values, tmp_path):
    run(TOOLS / "helm", "lint", "--strict", CHART, "--set", values)
    objects = render(values)
    workloads = [objects["StatefulSet", "trocar"], objects["Deployment", "trocar-haproxy"]]
    for (kind, _), each in objects.items():
        if "coreos" not in each["apiVersion"]:
            kubernetes_validate.validate(each, kubernetes_validate.utils.latest_version(), strict=True)
        if kind in ("Service", "PodDisruptionBudget"):
            selector = each["spec"]["selector"].get("matchLabels", each["spec"]["selector"])
            assert selector in [workload["spec"]["template"]["metadata"]["labels"] for workload in workloads]
    for workload in workloads:
        pod, claims = pod_of(workload), workload["spec"].get("volumeClaimTemplates", [])
        volumes = [each["name"] for each in (*pod["volumes"], *(claim["metadata"] for claim in claims))]
        assert sorted(volumes) == sorted(mount["name"] for mount in pod["containers"][0]["volumeMounts"])
        assert pod["securityContext"]["runAsNonRoot"]
        assert pod["enableServiceLinks"] is False
    for name, text in objects["ConfigMap", "trocar-haproxy"]["data"].items():
        (tmp_path / name).write_text(text)
    run(HAPROXY, "-c", "-dW", "-f", tmp_path / "haproxy.cfg", "-f", tmp_path / "replicas.cfg")


def test_by_default_it_is_one_keyed_replica_with_its_journal_on_a_volume():
    objects = render("replicas=1")
    server = objects["StatefulSet", "trocar"]
    (container,) = pod_of(server)["containers"]
    variables = {each["name"]: each for each in container["env"]}
    assert variables["TROCAR_API_KEY"]["valueFrom"] == {"secretKeyRef": {"name": "trocar", "key": "api-key"}}
    assert [claim["metadata"]["name"] for claim in server["spec"]["volumeClaimTemplates"]] == ["journal"]
    assert objects["Service", "trocar"]["spec"]["type"] == "ClusterIP"
    assert "Secret" not in [kind for kind, _ in objects]
    assert container["image"].endswith(":" + tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"])


def test_gpus_autoscaling_and_monitoring():
    objects = render(EVERYTHING)
    server = objects["StatefulSet", "trocar"]
    (container,) = pod_of(server)["containers"]
    assert container["resources"]["limits"] == {"nvidia.com/gpu": 1}
    assert container["image"].endswith("-gpu")
    assert "replicas" not in server["spec"], "an upgrade would undo the autoscaler's choice"
    assert " trocar-19.trocar-replicas." in objects["ConfigMap", "trocar-haproxy"]["data"]["replicas.cfg"]
    monitor, scraped = objects["ServiceMonitor", "trocar"]["spec"], objects["Service", "trocar-replicas"]["metadata"]
    assert monitor["selector"]["matchLabels"] == scraped["labels"]
    assert scraped["labels"][monitor["jobLabel"]] == "trocar"
    rules = yaml.safe_load((ROOT / "deploy" / "prometheus" / "alerts.yml").read_text())
    assert objects["PrometheusRule", "trocar"]["spec"] == rules
    assert json.loads(objects["ConfigMap", "trocar-dashboard"]["data"]["trocar.json"])["panels"]


@pytest.mark.parametrize("values", ["replicas=2", "autoscaling.enabled=true"])
def test_replicas_without_a_shared_journal_are_refused(values):
    assert "Set journal.redis=true" in template(values, fails=True)
