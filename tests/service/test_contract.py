"""The published contracts: the .proto file and the OpenAPI document."""

import subprocess
import sys
from pathlib import Path

import schemathesis
from hypothesis import HealthCheck, given, settings

from trocar.local_server import LocalServer

ROOT = Path(__file__).parents[2]


def test_generated_grpc_code_matches_the_proto(tmp_path):
    outputs = [f"--{kind}_out={tmp_path}" for kind in ("python", "grpc_python", "mypy")]
    plugin = f"--plugin={Path(sys.executable).with_name('protoc-gen-mypy')}"
    command = [sys.executable, "-m", "grpc_tools.protoc", "-Iproto", plugin, *outputs, "proto/trocar/v1/trocar.proto"]
    subprocess.run(command, cwd=ROOT, check=True)
    generated = list((tmp_path / "trocar" / "v1").iterdir())
    assert len(generated) == 3
    for path in generated:
        assert path.read_text() == (ROOT / "service/trocar/v1" / path.name).read_text(), "run `make proto`"


def test_no_request_made_from_the_openapi_document_is_a_server_error():
    # A server of its own, since these requests open and erase streams at random.
    with LocalServer() as server:
        schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
        # A watch never ends.
        operations = [each.ok() for each in schema.exclude(path_regex="events$").get_all_operations()]
        assert len(operations) >= 12
        valid, invalid = schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE
        for operation in operations:
            for mode in (valid, invalid) if list(operation.query) else (valid,):

                @settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
                @given(operation.as_strategy(generation_mode=mode))
                def request(case):
                    assert case.call().status_code < 500

                request()
    assert "Traceback" not in "".join(server.log)
