"""The gRPC service, with health and reflection."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection, reflection_pb2_grpc

from trocar.calls import CallOptions, open_call
from trocar.errors import BadInputError, NotFoundError, TrocarError, WriterError
from trocar.limits import MAX_IMAGE_BYTES
from trocar.pipeline import Pipeline
from trocar.settings import Settings
from trocar.transports.access import Access, bearer_key
from trocar.transports.grpc_statuses import status_of
from trocar.transports.protobuf import ResultWriter, read_frame
from trocar.v1 import trocar_pb2 as pb
from trocar.v1 import trocar_pb2_grpc

Context = grpc.aio.ServicerContext[Any, Any]

SERVICE = pb.DESCRIPTOR.services_by_name["Trocar"].full_name
_OPTIONS = (
    ("grpc.max_receive_message_length", MAX_IMAGE_BYTES),
    ("grpc.so_reuseport", 0),  # or a second server would silently take half the calls
    # Find dead peers, so that their calls let go of their streams; and let clients ping for the same reason.
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 1000),
    ("grpc.http2.max_pings_without_data", 0),
)


def _reply_metadata(operation_id: str | None, resume_after: float | None) -> tuple[tuple[str, str], ...]:
    values = {"x-operation-id": operation_id, "x-resume-after": resume_after}
    return tuple((name, str(value)) for name, value in values.items() if value is not None)


@asynccontextmanager
async def _admitted(access: Access, context: Context, writes: bool = True) -> AsyncIterator[dict[str, Any]]:
    """Checks the key, gives the metadata, and turns a refusal into a status."""
    metadata: dict[str, Any] = dict(tuple(context.invocation_metadata() or ()))
    try:
        access.check_key(bearer_key(metadata.get("authorization")), writes)
        yield metadata
    except TrocarError as error:
        await context.abort(status_of(error), str(error), _reply_metadata(None, error.resume_after))


def _named_stream(metadata: dict[str, Any]) -> str:
    if stream_id := CallOptions.from_metadata(metadata).stream_id:
        return stream_id
    raise BadInputError("No stream is named. Send its id as `x-stream-id` in the metadata.")


class _Trocar(trocar_pb2_grpc.TrocarServicer):
    def __init__(self, pipeline: Pipeline, access: Access) -> None:
        self._pipeline, self._access = pipeline, access

    async def DetectTriplets(self, request: pb.Frame, context: Context) -> pb.Result:
        async with _admitted(self._access, context) as metadata:
            options = CallOptions.from_metadata(metadata)
            names = options.stream_id, options.operation_id
            result = await self._pipeline.detect(read_frame(request), *names, options.min_score, "grpc")
            if options.stream_id:
                await context.send_initial_metadata(_reply_metadata(result.operation_id, result.resume_after))
        return ResultWriter()(result)

    async def StreamVideo(self, requests: AsyncIterator[pb.Frame], context: Context) -> None:
        async with (
            _admitted(self._access, context) as metadata,
            open_call(self._pipeline, CallOptions.from_metadata(metadata), "grpc") as call,
            aclosing(call.results(read_frame(request) async for request in requests)) as results,
        ):
            await context.send_initial_metadata(_reply_metadata(call.operation_id, call.resume_after))
            write = ResultWriter()
            async for result in results:
                await context.write(write(result))

    async def GetLatestResult(self, request: pb.StreamRequest, context: Context) -> pb.Result:
        async with _admitted(self._access, context, writes=False) as metadata:
            stream = await self._pipeline.directory.stream(_named_stream(metadata))
            if stream.latest is None:
                raise NotFoundError(f"Stream {stream.stream_id} has no result yet. Ask again after its first frame.")
        return ResultWriter()(stream.latest)

    async def EndStream(self, request: pb.StreamRequest, context: Context) -> pb.EndedOperation:
        async with _admitted(self._access, context) as metadata:
            directory, stream_id = self._pipeline.directory, _named_stream(metadata)
            meant = CallOptions.from_metadata(metadata).operation_id
            if meant and meant != (await directory.running(stream_id)).id:
                raise WriterError("This stream carries another operation, which goes on. Check x-operation-id.")
            return pb.EndedOperation(operation_id=(await directory.end_stream(stream_id)).operation_id)


class _Reflection(reflection.aio.ReflectionServicer):  # type: ignore[misc]
    def __init__(self, access: Access) -> None:
        super().__init__([SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME])
        self._access = access

    async def ServerReflectionInfo(self, requests: AsyncIterator[Any], context: Context) -> AsyncIterator[Any]:
        async with _admitted(self._access, context, writes=False):
            async for response in super().ServerReflectionInfo(requests, context):
                yield response


class GrpcServer:
    def __init__(self, pipeline: Pipeline, access: Access, settings: Settings) -> None:
        self._server = grpc.aio.server(options=_OPTIONS, maximum_concurrent_rpcs=settings.max_calls)
        self._health = health.aio.HealthServicer()
        trocar_pb2_grpc.add_TrocarServicer_to_server(_Trocar(pipeline, access), self._server)
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        reflection_pb2_grpc.add_ServerReflectionServicer_to_server(_Reflection(access), self._server)
        address = f"[{settings.host}]" if ":" in settings.host else settings.host
        address = f"{address}:{settings.grpc_port}"
        try:
            if settings.tls_cert and settings.tls_key:
                pair = settings.tls_key.read_bytes(), settings.tls_cert.read_bytes()
                self.port = self._server.add_secure_port(address, grpc.ssl_server_credentials([pair]))
            else:
                self.port = self._server.add_insecure_port(address)
        except RuntimeError as error:
            raise OSError(
                f"gRPC cannot listen on {address}. Stop what uses it, or pass another --grpc-port."
            ) from error

    async def start(self) -> None:
        await self._health.set(SERVICE, health_pb2.HealthCheckResponse.SERVING)
        await self._server.start()

    async def stop(self, grace_s: float) -> None:
        await self._health.enter_graceful_shutdown()
        await self._server.stop(grace_s)
