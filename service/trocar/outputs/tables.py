"""JSON Lines and CSV."""

import csv
import sys
from pathlib import Path

import msgspec

from trocar.conversions import Row, rows_of
from trocar.outputs.base import Output, Subject
from trocar.results import Result
from trocar.sources.base import Sample

STDOUT = Path("-")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


class JsonLines(Output):
    def __init__(self, path: Path, subject: Subject) -> None:
        super().__init__(path, subject)
        self._file = sys.stdout.buffer if path == STDOUT else path.open("wb")

    def add(self, sample: Sample, result: Result) -> None:
        self._file.write(msgspec.json.encode(result) + b"\n")
        if self.subject.source.live:  # someone may be following it
            self._file.flush()

    def close(self) -> None:
        self._file.flush()
        if self.path != STDOUT:
            self._file.close()


class Csv(Output):
    def __init__(self, path: Path, subject: Subject) -> None:
        super().__init__(path, subject)
        self._file = path.open("w", newline="", encoding="utf-8", errors="replace")
        self._writer = csv.writer(self._file)
        self._columns: list[str] = []
        self._held: list[Row] = []

    def add(self, sample: Sample, result: Result) -> None:
        source = self.subject.source
        name = sample.file.name if sample.file else source.name
        self._held += [{"source": name, "frame": sample.number, **row} for row in rows_of(result)]
        if self._columns or result.anticipation:  # the first forecast names the columns
            self._write()
        if source.live:
            self._file.flush()

    def close(self) -> None:
        with self._file:
            self._write()

    def _write(self) -> None:
        if self._held and not self._columns:
            self._columns = list(self._held[-1])
            self._writer.writerow(map(_inert, self._columns))
        self._writer.writerows([_inert(row.get(column)) for column in self._columns] for row in self._held)
        self._held.clear()


def _inert(value: str | float | None) -> str | float | None:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
