"""The rule that a stream has one writer."""

import asyncio
from dataclasses import dataclass, field

from trocar.errors import WriterError
from trocar.streams.clock import to_seconds
from trocar.streams.operation import Operation


@dataclass(eq=False)
class Holder:
    """A streaming call's hold on a stream."""

    operation_id: str | None = None  # of the operation that its next frame joins or opens
    resuming: bool = True  # until it sends a frame that is not a retry
    evicted: asyncio.Event = field(default_factory=asyncio.Event)


def another_operation(operation_id: str) -> WriterError:
    return WriterError(
        f"Operation {operation_id} is not the one that this stream carries, so it cannot be resumed. "
        "Use another stream id, or end this stream first."
    )


def check_writer(
    operation: Operation | None, holder: Holder | None, leased: bool, operation_id: str | None, streaming: bool
) -> None:
    """`leased` says that a call on another process holds the stream."""
    resume_after = to_seconds(operation.resume_us) if operation else None
    if operation_id:
        current = operation.record.id if operation else holder and holder.operation_id
        if current not in (None, operation_id):
            raise another_operation(operation_id)
    elif holder or leased:
        raise WriterError(
            "Another writer's streaming call holds this stream. Use another stream id, or send the operation_id to "
            "replace your own call.",
            resume_after,
        )
    elif streaming and operation:
        raise WriterError(
            "This stream carries a running operation. Send its operation_id to resume it, or end it "
            "(POST /streams/{id}/end) to start a new one.",
            resume_after,
        )
