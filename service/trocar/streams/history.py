"""Runs the anticipator, off the event loop, over an operation's new ticks or over its journaled ones."""

import asyncio
from collections.abc import Collection
from typing import NamedTuple

from trocar.errors import TimeError
from trocar.journal.records import Row, rows_to_ticks
from trocar.results import Anticipation
from trocar.streams.clock import to_microseconds
from trocar.streams.counting import Leg
from trocar.streams.forecasting import Advance, Forecaster
from trocar.streams.ledger import Ledger
from trocar.streams.operation import Operation
from trocar.streams.pooling import lasting_triplets, tick_vectors


class Services(NamedTuple):
    forecaster: Forecaster
    ledger: Ledger
    instruments: tuple[str, ...]
    idle_limit_s: float


async def advance_leg(services: Services, leg: Leg, operation: Operation | None) -> tuple[Advance | None, list[Row]]:
    """The forecasts and journal rows of the ticks that a leg closes. With no operation, the leg opens one."""
    if not leg.ticks:
        return None, []
    state = operation.state if operation and operation.state is not None else services.forecaster.fresh_state
    first_s = leg.record.pool.history_s + 1 - len(leg.ticks)

    def run() -> tuple[Advance, list[Row]]:
        ticks = tick_vectors(leg.ticks, leg.record.instruments)
        wanted_s = {second for second in leg.seconds if second >= first_s}
        advance = services.forecaster.advance(state, ticks, leg.record.instruments, first_s, wanted_s)
        parts = zip(ticks.astype("<f4"), advance.phases, leg.ticks, strict=True)
        return advance, [Row(vector.tobytes(), phase, lasting_triplets(tick)) for vector, phase, tick in parts]

    return await asyncio.to_thread(run)


async def replay(services: Services, operation: Operation, wanted_s: Collection[int]) -> Advance:
    forecaster, instruments = services.forecaster, operation.record.instruments
    ticks = rows_to_ticks(await services.ledger.rows(operation.record, operation), instruments)
    return await asyncio.to_thread(forecaster.advance, forecaster.fresh_state, ticks, instruments, 0, wanted_s)


async def answer_again(services: Services, operation: Operation, timestamps: list[float]) -> list[Anticipation]:
    """The forecasts that the operation's last batch got."""
    times_us, forecasts = list(map(to_microseconds, timestamps)), list[Anticipation]()
    for each in [*[await _ended(services.ledger, name) for name in operation.record.last_batch_ended], operation]:
        pool = each.record.pool
        seconds = [pool.second_of(time_us) for time_us in times_us[len(forecasts) :] if time_us <= pool.last_us]
        replayed = (await replay(services, each, set(seconds))).forecasts
        forecasts += [replayed[second] for second in seconds]
    return forecasts


async def _ended(ledger: Ledger, operation_id: str) -> Operation:
    await ledger.flush()
    if record := await ledger.use(lambda journal: journal.record(operation_id)):
        return Operation(record)
    raise TimeError("This batch was counted already, and part of it is erased. Send the frames that follow it.")
