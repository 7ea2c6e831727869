"""What the cost and fault benchmarks share: a throwaway server, a small HTTP and WebSocket
client, and a player. It takes the binary from MINESWEEPER_BIN; the scripts beside it do the measuring."""

import asyncio
import base64
import json
import os
import random
import socket
import sqlite3
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

BINARY = Path(os.environ.get("MINESWEEPER_BIN") or Path(__file__).parent.parent / "target/release/minesweeper")
HUNG_UP = (ConnectionError, asyncio.IncompleteReadError)
# An inherited MINESWEEPER_DATABASE_URL would aim the load at a real site.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("MINESWEEPER_")}
# /readyz probes the database at most once in 250 ms, so a request any sooner says nothing new.
READY_PAUSE = 0.3


class Server:
    """The binary on a free loopback port, with its data and its log in one folder.

    Given a database's URL it serves that, and `file` and `database` are not the live data.
    """

    def __init__(self, folder: Path, database_url: str | None = None) -> None:
        self.folder, self.database_url = folder, database_url
        self.file = folder / "minesweeper.db"
        self.start()

    def start(self) -> None:
        flags = ["--listen", "127.0.0.1:0", "--data-dir", ".", "--rate-limits", "off", "--backups", "0"]
        if self.database_url:
            flags += ["--database-url", self.database_url]
        with open(self.folder / "log", "a") as log:
            # SIGXFSZ stays ignored, as Python leaves it, so a file size limit fails writes as a full disk does.
            self.process = subprocess.Popen(
                [BINARY.resolve(), "serve", *flags],
                cwd=self.folder, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=log, text=True, restore_signals=False,
            )
        assert self.process.stdout
        with self.process.stdout as output:
            banner = output.readline()
        if not banner:
            sys.exit(f"The server did not start:\n{self.log()}")
        self.port = int(banner.rsplit(":", 1)[1])
        self.database = sqlite3.connect(self.file, isolation_level=None)

    def kill(self) -> None:
        # Closed first: as the last connection it would checkpoint, and spare the server its recovery.
        self.database.close()
        self.process.kill()
        self.process.wait()

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def megabytes(self, kind: str = "VmRSS") -> float:
        """Resident memory now or, with VmHWM, at its peak."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{kind}:")[1].split()[0]) * 1024 / 1e6

    def forget_peak(self) -> None:
        """Sets VmHWM back to the memory now resident."""
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")

    def cpu_seconds(self) -> float:
        # The clock that clock_getcpuclockid(3) names, which Python lacks. /proc counts only in steps of 10 ms.
        return time.clock_gettime(~self.process.pid << 3 | 2)


@contextmanager
def serving() -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="minesweeper-bench-") as folder:
        server = Server(Path(folder))
        try:
            yield server
        finally:
            server.kill()


def upgrade_headers() -> str:
    key = base64.b64encode(os.urandom(16)).decode()
    return f"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n"


class Connection:
    """One keep-alive HTTP connection, which may become a WebSocket."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, cookie: str) -> None:
        self.reader, self.writer, self.cookie = reader, writer, cookie

    @classmethod
    async def open(cls, server: Server, cookie: str = "") -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", server.port), cookie)

    def encode(self, path: str, body: object = None, headers: str = "", method: str = "") -> bytes:
        """Unless a method is named, it is a POST with a body and a GET without. A string goes as it is."""
        method = method or ("GET" if body is None else "POST")
        text = "" if body is None else body if isinstance(body, str) else json.dumps(body)
        head = f"Host: 127.0.0.1\r\nCookie: {self.cookie}\r\nContent-Length: {len(text)}\r\n{headers}"
        return f"{method} {path} HTTP/1.1\r\n{head}\r\n{text}".encode()

    async def request(self, path: str, body: object = None, headers: str = "", method: str = "") -> tuple[int, bytes]:
        self.writer.write(self.encode(path, body, headers, method))
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        fields = dict(line.split(": ", 1) for line in lines)
        self.cookie = fields.get("set-cookie", self.cookie).split(";")[0]
        chunks = [await self.reader.readexactly(int(fields.get("content-length", 0)))]
        while "transfer-encoding" in fields:
            size = int(await self.reader.readuntil(b"\r\n"), 16)
            chunks.append((await self.reader.readexactly(size + 2))[:size])
            if size == 0:
                break
        return int(status.split()[1]), b"".join(chunks)

    async def json(self, path: str, body: object = None) -> Any:
        status, content = await self.request(path, body)
        if status >= 400:
            raise RuntimeError(f"{path}: {status} {content.decode()}")
        return json.loads(content)

    async def upgrade(self, path: str) -> None:
        status, content = await self.request(path, headers=upgrade_headers())
        if status != 101:
            raise RuntimeError(f"{path}: {status} {content.decode()}")

    def send_frame(self, opcode: int, payload: bytes) -> None:
        # Short frames only. A mask of zeros leaves the payload as it is.
        self.writer.write(bytes((0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0)) + payload)

    async def exchange(self, message: str) -> Any:
        self.send_frame(1, message.encode())
        return await self.receive()

    async def receive(self) -> Any:
        """The socket's next message. It answers the pings that come first."""
        while True:
            kind, size = await self.reader.readexactly(2)
            if size >= 126:
                size = int.from_bytes(await self.reader.readexactly(2 if size == 126 else 8), "big")
            payload = await self.reader.readexactly(size)
            if kind & 15 == 1:
                return json.loads(payload.decode())
            if kind & 15 == 8:
                raise ConnectionResetError("the server closed the socket")
            self.send_frame(10, payload)

    def abort(self) -> None:
        """Ends with a reset, which also keeps thousands of ports out of TIME_WAIT."""
        if not self.writer.is_closing():
            self.writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.writer.transport.abort()


def cell_names(board: str) -> list[str]:
    columns, rows = map(int, board.split("/")[0].split("x"))
    letters = [("", "A", "B", "C")[column // 26] + chr(65 + column % 26) for column in range(columns)]
    return [f"{letter}{row + 1}" for row in range(rows) for letter in letters]


@dataclass
class Game:
    """A game as the server has acknowledged it. Moves are written as in its log: `oC4`."""

    id: str
    moves: list[str] = field(default_factory=list)
    status: str = "playing"


class Player:
    """Plays one square board over WebSockets, game after game, with opens, flags and the odd slip.

    It reads the layout from the database instead of solving, which leaves the CPU to the server.
    """

    # Of the mines.
    FLAGGED_SHARE = 0.6
    MISTAKEN_SHARE = 0.012

    def __init__(self, server: Server, board: str, seed: int) -> None:
        self.server, self.board, self.random = server, board, random.Random(seed)
        self.cells = cell_names(board)
        self.games: list[Game] = []
        self.connection: Connection | None = None
        self.cookie = ""
        self.plan: list[str] = []
        self.opened: set[str] = set()

    def hang_up(self) -> None:
        if self.connection:
            self.connection.abort()
            self.connection = None

    async def join(self) -> Connection:
        """Connects to the game under way, catching up with it, or else to a new one."""
        self.hang_up()
        self.connection = connection = await Connection.open(self.server, self.cookie)
        if self.games and self.games[-1].status == "playing":
            game = self.games[-1]
            # A move that was stored but never acknowledged is sent again, and gets its reply then.
            if (await connection.json(f"/api/v1/games/{game.id}"))["moves"] not in (len(game.moves), len(game.moves) + 1):
                raise RuntimeError(f"game {game.id} does not stand where it was left")
        else:
            self.games.append(Game((await connection.json("/api/v1/games", {"board": self.board}))["id"]))
            self.cookie, self.plan, self.opened = connection.cookie, ["o" + self.random.choice(self.cells)], set()
        await connection.upgrade(f"/api/v1/games/{self.games[-1].id}/socket")
        return connection

    def make_plan(self, game: Game) -> None:
        (text,) = self.server.database.execute("SELECT mines FROM games WHERE id = ?", (int(game.id, 16),)).fetchone()
        mines, chance = int.from_bytes(base64.urlsafe_b64decode(text + "=="), "little"), self.random.random
        for index, cell in enumerate(self.cells):
            if not mines >> index & 1:
                self.plan.append("o" + cell)
            elif (luck := chance()) < self.FLAGGED_SHARE:
                self.plan.append("f" + cell)
            elif luck < self.FLAGGED_SHARE + self.MISTAKEN_SHARE:
                self.plan.append("o" + cell)
        self.plan.sort(key=lambda _: chance())

    async def move(self) -> None:
        """Returns once one more move is acknowledged."""
        connection = self.connection or await self.join()
        game = self.games[-1]
        if not self.plan:
            self.make_plan(game)
        while self.plan[-1][1:] in self.opened:
            self.plan.pop()
        action, cell = "open" if self.plan[-1][0] == "o" else "flag", self.plan[-1][1:]
        reply = await connection.exchange(f'{{"seq":{len(game.moves)},"action":"{action}","cell":"{cell}"}}')
        if "error" in reply:
            raise RuntimeError(f"game {game.id}: {reply}")
        game.moves.append(self.plan.pop())
        game.status = reply["status"]
        self.opened.update(change["cell"] for change in reply["changes"])
        if game.status != "playing":
            self.hang_up()


async def seat(server: Server, boards: Sequence[str], count: int) -> list[Player]:
    """Connected players with names, so that their wins are written to the leaderboards."""
    players = [Player(server, boards[seed % len(boards)], seed) for seed in range(count)]
    for player in players:
        await player.join()
    server.database.execute("UPDATE players SET name = 'p' || id, name_key = 'p' || id")
    return players


def lost_moves(server: Server, games: Iterable[Game]) -> int:
    """How many acknowledged moves are not at their place in the stored log."""
    lost = 0
    for game in games:
        row = server.database.execute("SELECT log FROM games WHERE id = ?", (int(game.id, 16),)).fetchone()
        stored = [timed.lstrip("0123456789") for timed in row[0].split()] if row else []
        lost += len(game.moves) - sum(ours == theirs for ours, theirs in zip(game.moves, stored))
    return lost


def table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    for row in rows:
        print("  ".join(str(cell).ljust(width) for cell, width in zip(row, widths)).rstrip())
