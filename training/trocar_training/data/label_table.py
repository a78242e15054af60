"""Label files with a header row, however a spreadsheet or an editor saved them."""

import csv
import re
from collections.abc import Iterator, Sequence

from trocar_training.data.frames import name_key

_SEPARATOR = re.compile(r"[\t,;|]")


class LabelTable:
    """Iterates over the cells of the named columns. `error` points at the row last read."""

    def __init__(self, source: str, content: bytes, columns: Sequence[str]) -> None:
        self.source, self.line = source, 0
        try:
            self._lines = content.decode("utf-8-sig").splitlines()
        except UnicodeDecodeError as error:
            raise ValueError(f"{source} is not UTF-8 text ({error.reason}); save it as UTF-8") from error
        for number, line in enumerate(self._lines, 1):
            self._separator = match[0] if (match := _SEPARATOR.search(line)) else " "
            header = [name_key(cell) for cell in next(self._split([line]))]
            if name_key(columns[0]) in header and sum(map(bool, header)) > 1:
                self._header_line = self.line = number
                break
        else:
            raise ValueError(f"{source} has no header row with the columns {', '.join(columns)}")
        for column in columns:
            if header.count(name_key(column)) != 1:
                raise self.error(f"the header needs exactly one column {column!r}")
        self._places = [header.index(name_key(column)) for column in columns]
        self._width = len(header)

    def _split(self, lines: list[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=self._separator, skipinitialspace=True)

    def __iter__(self) -> Iterator[list[str]]:
        needed = max(self._places) + 1
        for number, row in enumerate(self._split(self._lines[self._header_line :]), self._header_line + 1):
            self.line = number
            if not "".join(row).strip():
                continue
            if len(row) < needed or (len(row) > self._width and "".join(row[self._width :]).strip()):
                raise self.error(f"{len(row)} cells where the header has {self._width}")
            yield [row[place] for place in self._places]

    def number(self, cell: str) -> float:
        try:
            return float(cell.replace(",", "."))
        except ValueError:
            raise self.error(f"{cell!r} is not a number") from None

    def class_id(self, cell: str, names: Sequence[str]) -> int:
        for index, name in enumerate(names):
            if name_key(name) == name_key(cell):
                return index
        raise self.error(f"{cell!r} is not one of {', '.join(names)}")

    def error(self, cause: str) -> ValueError:
        return ValueError(f"{self.source}, line {self.line}: {cause}")
