"""Reading a log, for the box that resumes it and the host that replays it."""

from quirkbox.storage.formats import AFTER_EVENT, LOG, DamagedError, decode, read_header

if False:  # for mypy
    from collections.abc import Iterable, Iterator

    from quirkbox.typedefs import Event, Json

# Stands on the line after a torn one, so that a game goes on without its log being rewritten.
TORN_MARK = "#torn"

_MOST_KNOWN = 96
_LONGEST_KNOWN = 48  # bytes: a clue comes again and again, but an ask seldom does


class LogReader:
    """Reads a log a line at a time, so that a long one needs little memory.

    Lines stay bytes: MicroPython looks each new str up among all the names that it knows.
    """

    def __init__(self, lines: "Iterable[bytes]") -> None:
        self._lines = iter(lines)
        self.torn: list[int] = []  # the numbers of lines that a power cut left unfinished
        self.mend = ""  # what to append before the next event, if the last line is unfinished
        self.elapsed_ms = 0  # known once `bare_events` has run out
        self._read = 0  # lines, up to the table
        self.header = read_header(LOG, self._next_line().decode("utf-8", "replace"))
        self.table_line = self._next_line()

    def table(self) -> "Json":
        """Call this once only: it frees the table's line, which is large."""
        line, self.table_line = self.table_line, b""
        return decode(line, self._read)

    def events(self) -> "Iterator[tuple[int, Json]]":
        """Each event with its line number. "ms" and "shown" are still in it."""
        for number, line in self.whole_lines():
            yield number, decode(line, number)

    def bare_events(self) -> "Iterator[Event]":
        """The events without "ms" and "shown", for resuming. Short, equal events share one dict."""
        known: dict[bytes, Json] = {}
        line, after_event = b"", AFTER_EVENT.encode()
        for number, line in self.whole_lines():
            text = line[: line.index(after_event)]
            event = known.get(text) or decode(text + b"}", number)
            if len(text) <= _LONGEST_KNOWN and len(known) < _MOST_KNOWN:
                known[text] = event
            yield event  # type: ignore[misc]  # the game refuses what is no event
        self.elapsed_ms = int(decode(line)["ms"]) if line else 0

    def whole_lines(self) -> "Iterator[tuple[int, bytes]]":
        cut_short = 0
        for number, raw in enumerate(self._lines, self._read + 1):
            if raw.endswith(b"}}\n") and not cut_short:  # as the box writes them
                yield number, raw
                continue
            line = raw.strip()
            if not line:
                continue
            self.mend = "" if raw.endswith(b"\n") else "\n"
            if TORN_MARK.encode().startswith(line):  # a second cut may have torn the mark itself
                cut_short = 0
            elif cut_short:
                raise DamagedError("this line cannot be read", cut_short)
            # MicroPython's json takes a line that lacks its last brace, so count them.
            elif line.endswith(b"}") and line.count(b"{") == line.count(b"}"):
                yield number, line
            else:
                cut_short = number
                self.torn.append(number)
        if cut_short:
            self.mend += TORN_MARK + "\n"

    def _next_line(self) -> bytes:
        """Skips blank lines, which an editor or a file transfer may add."""
        for line in self._lines:
            self._read += 1
            if not line.isspace():
                return line
        return b""
