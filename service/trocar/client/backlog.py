"""The frames that a streaming client still has to send, have answered or be ready to send again."""

import asyncio
from collections import deque
from collections.abc import Callable

from trocar.client.outgoing import Outgoing
from trocar.results import Result

_WINDOW = 16  # frames sent and not yet answered
_MAX_KEPT_BYTES = 1 << 30  # while the server's journal is down, `resume_after` stands still


class Backlog:
    def __init__(self, live: bool) -> None:
        self._live = live
        self._kept: deque[Outgoing] = deque()  # answered, but not yet safely counted
        self._sent: deque[Outgoing] = deque()  # on the current call
        self._waiting: deque[Outgoing] = deque()
        self._kept_bytes = self._dropped = 0
        self._changed = asyncio.Event()
        self._closed = False
        # Packets and results do not pair up and no packet may be dropped, so gRPC's flow control alone paces them.
        self.has_packets = False

    @property
    def finished(self) -> bool:
        return self._closed and not self._waiting and not self._sent

    async def add(self, frame: Outgoing) -> None:
        self.has_packets |= frame.message.HasField("packet")
        if self._live and not self.has_packets:
            await asyncio.sleep(0)  # the sender's turn comes first
            self._dropped += len(self._waiting)
            self._waiting.clear()
        else:
            await self._until(lambda: not self._waiting)
        self._waiting.append(frame)
        self._changed.set()

    def close(self) -> None:
        self._closed = True
        self._changed.set()

    async def next_to_send(self) -> Outgoing | None:
        await self._until(lambda: len(self._sent) < _WINDOW if self._waiting else self._closed)
        if not self._waiting:
            return None
        frame = self._waiting.popleft()
        if not self.has_packets:
            self._sent.append(frame)
        self._changed.set()
        return frame

    def settle(self, result: Result) -> bool:
        """Pair a result with its frame. False if that frame was sent again and its caller has an answer already."""
        if self.has_packets:
            self._sent.clear()
            self._changed.set()
            return True
        for _ in range(result.dropped):
            self._sent.popleft()
        frame = self._sent.popleft()
        self._changed.set()
        is_news, frame.answered = not frame.answered, True
        result.error = frame.refusal or result.error
        result.dropped, self._dropped = result.dropped + self._dropped, 0
        if not self._live and not result.error:
            self._keep(frame, result.resume_after)
        return is_news

    def rewind(self, resume_after: float | None) -> None:
        """For a new call: line up again all that follows `resume_after`. `counted` has the frames before it."""
        if self._live:  # old frames would only be dropped again, but the very last is owed an answer
            self._waiting.extendleft(reversed(self._sent))
            while len(self._waiting) > 1 or (self._waiting and self._waiting[0].is_at(resume_after)):
                self._waiting.popleft()
                self._dropped += 1
            self._sent.clear()
            return
        # By place, not by time: a frame with a wrong timestamp must not be taken for one that was counted.
        frames = [*self._kept, *self._sent, *self._waiting]
        places = (place for place, frame in enumerate(frames, 1) if frame.is_at(resume_after) and not frame.refusal)
        counted = next(places, 0)
        self._kept, self._kept_bytes = deque(), 0
        self._sent = deque(frame for frame in frames[:counted] if not frame.answered)
        self._waiting = deque(frames[counted:])
        self._changed.set()

    @property
    def counted(self) -> list[Outgoing]:
        """Right after `rewind`: the frames that the server has counted, but whose results were lost."""
        return list(self._sent)

    def _keep(self, frame: Outgoing, resume_after: float | None) -> None:
        self._kept.append(frame)
        self._kept_bytes += frame.size
        while self._kept:
            oldest = self._kept[0]
            safe = resume_after is not None and (oldest.message.timestamp < resume_after or oldest.is_at(resume_after))
            if not safe and self._kept_bytes <= _MAX_KEPT_BYTES:
                break
            self._kept_bytes -= self._kept.popleft().size

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()
