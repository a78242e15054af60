"""The Dockerfile and the Compose files, by the tools that need no container engine."""

import json
import re
from pathlib import Path

import pytest

from tests.deploy.programs import ROOT, SCRIPTS, TOOLS, run

SECRETS = {"TROCAR_API_KEY": "the-key", "GRAFANA_PASSWORD": "the-password", "REDIS_PASSWORD": "another"}
SETUPS = {
    "one machine": ["compose.yaml"],
    "gpu": ["compose.yaml", "compose.gpu.yaml"],
    "replicas": ["compose.replicas.yaml"],
}
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def compose(setup, env, fails=False):
    files = [part for name in SETUPS[setup] for part in ("-f", ROOT / "deploy" / "compose" / name)]
    command = [TOOLS / "docker-compose", "--env-file", "/dev/null", *files, "config", "--format", "json"]
    output = run(*command, env=env, fails=fails)
    return output if fails else json.loads(output)


def test_the_dockerfile_passes_a_linter():
    # The slow checks would ask a registry. Of two targets, one is bound to be unreachable from the other.
    options = ["--slow-checks", "off", "--fail-level", "warning", "--ignore", "tally/no-unreachable-stages"]
    run(SCRIPTS / "tally", "lint", *options, "--context", ROOT, ROOT / "Dockerfile")


def test_both_targets_have_a_pinned_base_and_are_not_root():
    base, *targets = DOCKERFILE.split("\nFROM ")[1:]
    assert re.match(r"python:\d+\.\d+\.\d+-", base)
    assert [target.splitlines()[0] for target in targets] == ["base AS gpu", "base AS cpu"]
    assert all(re.search(r"^USER [1-9]", target, re.M) for target in targets)


@pytest.mark.parametrize("setup", SETUPS)
def test_compose_publishes_only_guarded_ports_on_loopback(setup):
    services = compose(setup, SECRETS)["services"]
    published = {name: service["ports"] for name, service in services.items() if "ports" in service}
    assert set(published) == {"grafana", "haproxy" if setup == "replicas" else "trocar"}
    assert {port["host_ip"] for ports in published.values() for port in ports} == {"127.0.0.1"}
    assert services["grafana"]["environment"]["GF_SECURITY_ADMIN_PASSWORD"] == "the-password"
    for name, service in services.items():
        assert re.search(r":v?\d+\.\d+\.\d+", service["image"])
        assert all(Path(each["source"]).exists() for each in service.get("volumes", []) if each["type"] == "bind")
        if name.startswith("trocar"):
            assert service["environment"]["TROCAR_API_KEY"] == "the-key"
            assert Path(service["build"]["context"]) == ROOT
            assert service["build"]["target"] == ("gpu" if setup == "gpu" else "cpu")


@pytest.mark.parametrize(
    ("setup", "secret"),
    [("one machine", "TROCAR_API_KEY"), ("gpu", "GRAFANA_PASSWORD"), *(("replicas", name) for name in SECRETS)],
)
def test_compose_has_no_default_secret(setup, secret):
    assert secret in compose(setup, SECRETS | {secret: ""}, fails=True)


def test_one_variable_turns_on_tls_for_the_server_and_its_scraper():
    plain, secure = (compose("one machine", SECRETS | {"TROCAR_TLS_PEM": pem}) for pem in ("", "/etc/trocar.pem"))
    assert plain["services"]["trocar"]["environment"]["TROCAR_TLS_CERT"] == ""
    assert "__scheme__: http }" in plain["configs"]["targets"]["content"]
    server = secure["services"]["trocar"]
    mounts = {each["target"]: each["source"] for each in server["volumes"]}
    assert mounts[server["environment"]["TROCAR_TLS_CERT"]] == "/etc/trocar.pem"
    assert "__scheme__: https }" in secure["configs"]["targets"]["content"]


def test_haproxy_and_prometheus_name_the_replicas_that_compose_starts():
    config = compose("replicas", SECRETS)
    replicas = sorted(name for name in config["services"] if name.startswith("trocar"))
    for text in ((ROOT / "deploy" / "haproxy" / "replicas.cfg").read_text(), config["configs"]["targets"]["content"]):
        assert re.findall(r"(trocar-\d+):8000", text) == replicas
