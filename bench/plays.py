"""Valid games for sites.py to plant. It takes layouts from `minesweeper generate`, and gives move
logs that the server can replay to a win, a loss, or a game still under way. Square boards only."""

import base64
import json
import random
import subprocess
from dataclasses import dataclass, replace
from functools import cache

from harness import BINARY, ENVIRONMENT, cell_names

LAYOUTS = 8


@dataclass(frozen=True)
class Play:
    """A layout and the cells opened on it, in order, at a steady pace."""

    board: str
    mines: str
    a_mine: str
    bbbv: int
    opens: tuple[str, ...]
    pace_ms: int

    @property
    def time_ms(self) -> int:
        return (len(self.opens) - 1) * self.pace_ms

    def halfway(self) -> "Play":
        return replace(self, opens=self.opens[: (len(self.opens) + 1) // 2])

    def all_but_last(self) -> "Play":
        return replace(self, opens=self.opens[:-1])

    def lost(self) -> "Play":
        return replace(self, opens=(*self.halfway().opens, self.a_mine))


@cache
def log(play: Play) -> str:
    return "".join(f"{index * play.pace_ms}o{cell} " for index, cell in enumerate(play.opens))


def clear(board: str, rows: list[str], start: str, pace_ms: int) -> Play:
    """Opens the start, then each safe cell that is still closed, in reading order."""
    names, width = cell_names(board), len(rows[0])
    mines = {index for index, ground in enumerate("".join(rows)) if ground == "*"}
    safe = [index for index in range(len(names)) if index not in mines]

    def around(index: int) -> list[int]:
        row, column = divmod(index, width)
        near = [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        return [y * width + x for y, x in near if 0 <= y < len(rows) and 0 <= x < width]

    def opens_needed(order: list[int]) -> list[int]:
        opens: list[int] = []
        opened: set[int] = set()
        for first in order:
            if first in opened:
                continue
            opens.append(first)
            flood = [first]
            while flood:
                if (index := flood.pop()) not in opened:
                    opened.add(index)
                    flood += around(index) if index in blanks else []
        return opens

    blanks = {index for index in safe if mines.isdisjoint(around(index))}
    bits = sum(1 << index for index in mines).to_bytes((len(names) + 7) // 8, "little")
    return Play(
        board=board,
        mines=base64.urlsafe_b64encode(bits).decode().rstrip("="),
        a_mine=names[min(mines)],
        # Opening the blanks first wastes no move, and 3BV is the length of such a game.
        bbbv=len(opens_needed([*blanks, *safe])),
        opens=tuple(names[index] for index in opens_needed([names.index(start), *safe])),
        pace_ms=pace_ms,
    )


@cache
def wins(board: str) -> list[Play]:
    """The same few won games on every call. They need no guess, so they suit any contest on the board."""
    command = [str(BINARY.resolve()), "generate", "--board", board, "--no-guess", "--seed", "1", "--count", str(LAYOUTS)]
    lines = subprocess.run(command, env=ENVIRONMENT, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    draw = random.Random(board)
    return [clear(board, layout["rows"], layout["start"], draw.randint(400, 900)) for layout in map(json.loads, lines)]
