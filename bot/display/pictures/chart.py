"""A line chart, with each line named at its end."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle, groupby

from PIL import Image, ImageDraw

from bot.display.pictures.canvas import WIDTH, encode
from bot.display.pictures.lettering import alt_text, font, legible, shorten
from bot.display.pictures.palette import FELT, GOLD, MUTED, WHITE, Colour, blend

Values = tuple[int | None, ...]
Point = tuple[float, float]

_HEIGHT = 456
_TOP, _BOTTOM = 70, 386
_BORDER = 16
_TEXT_SIZE = 21
_NAME_ROOM = 150
_OVERSAMPLE = 2
_GRID = blend(FELT, MUTED, 0.16)
_INKS = (
    *(GOLD, (92, 190, 255), (255, 116, 116), (112, 228, 140), (200, 156, 255), (255, 160, 72)),
    *(WHITE, (255, 150, 214), (72, 226, 218), (200, 228, 84), (132, 148, 255), (204, 172, 140)),
)


@dataclass(frozen=True, slots=True)
class LineChart:
    """A chart that has yet to be drawn."""

    title: str
    series: tuple[tuple[str, Values], ...]
    x_label: str

    @property
    def alt(self) -> str:
        lines = [
            f"{name}: from {values[0]:,} to {values[-1]:,}, lowest {min(values):,}, highest {max(values):,}."
            for name, gapped in self.series
            if (values := _present(gapped))
        ]
        return alt_text(" ".join([f"Line chart: {self.title}.", *lines]))

    def png(self) -> bytes:
        lines = [
            (shorten(legible(name, f"Player {place}"), _TEXT_SIZE, _NAME_ROOM), values, ink)
            for place, (name, values), ink in zip(count(1), self.series, cycle(_INKS))
            if _present(values)
        ]
        length = font(_TEXT_SIZE).getlength
        everything = [0, *(value for _, values, _ in lines for value in _present(values))]
        levels = _levels(min(everything), max(everything))
        plot = _Plot(
            left=_BORDER + 10 + max(length(_amount(level)) for level in levels),
            right=WIDTH - _BORDER - 22 - max((length(name) for name, _, _ in lines), default=0),
            last=max([1, *(len(values) - 1 for _, values, _ in lines)]),
            levels=levels,
        )
        title = shorten(legible(self.title, "Chart"), 27, WIDTH - 2 * _BORDER)
        plot.write(title, (_BORDER, 32), WHITE, "lm", 27)
        plot.draw_axes(shorten(legible(self.x_label, ""), _TEXT_SIZE, WIDTH // 2))
        # The first line is drawn last, on top.
        ends = [(plot.draw_line(values, ink), name, ink) for name, values, ink in reversed(lines)]
        plot.name_lines(ends)
        return encode(plot.image.reduce(_OVERSAMPLE).quantize(256, Image.Quantize.FASTOCTREE))


class _Plot:
    """Drawn larger and then reduced, since Pillow does not smooth lines."""

    def __init__(self, left: float, right: float, last: int, levels: range) -> None:
        self.left, self.right, self.last, self.levels = left, right, last, levels
        self.image = Image.new("RGB", (WIDTH * _OVERSAMPLE, _HEIGHT * _OVERSAMPLE), FELT)
        self._pen = ImageDraw.Draw(self.image)

    def write(self, text: str, at: Point, ink: Colour, anchor: str, size: int = _TEXT_SIZE) -> None:
        self._pen.text(_enlarge(at), text, ink, font(size * _OVERSAMPLE), anchor)

    def draw_axes(self, x_label: str) -> None:
        for level in self.levels:
            y = self._y(level)
            self._stroke([(self.left, y), (self.right, y)], _GRID if level else MUTED, 1 if level else 2)
            self.write(_amount(level), (self.left - 10, y), MUTED, "rm")
        for step in range(0, self.last + 1, _round_step(self.last / 5)):
            self.write(_amount(step), (self._x(step), _BOTTOM + 22), MUTED, "mm")
        self.write(x_label, ((self.left + self.right) / 2, _BOTTOM + 50), MUTED, "mm")

    def draw_line(self, values: Values, ink: Colour) -> Point:
        """Returns where it ends."""
        for run in self._runs(values):
            self._stroke(run, ink, 4 if self.last < 150 else 2.5)
            self._pen.circle(_enlarge(run[-1]), 5 * _OVERSAMPLE, ink)
        return run[-1]

    def name_lines(self, ends: list[tuple[Point, str, Colour]]) -> None:
        ends = sorted(ends, key=lambda end: end[0][1])
        pitch = min(_TEXT_SIZE + 4, (_BOTTOM - _TOP) / max(1, len(ends) - 1))
        above = _TOP - pitch
        for place, ((x, y), name, ink) in enumerate(ends):
            # As near its line as it can be, clear of the name above and with room for those below.
            above = min(max(y, above + pitch), _BOTTOM - pitch * (len(ends) - 1 - place))
            if x > self.right - 1:
                self._stroke([(x, y), (self.right + 18, above)], ink, 1)
            self.write(name, (self.right + 22, above), ink, "lm")

    def _runs(self, values: Values) -> Iterator[list[Point]]:
        """Unbroken stretches. Of the points in one pixel column, only the extremes and the last are kept."""
        for absent, stretch in groupby(enumerate(values), lambda entry: entry[1] is None):
            if not absent:
                points = [(self._x(step), self._y(value)) for step, value in stretch if value is not None]
                run = []
                for _, group in groupby(points, lambda point: int(point[0])):
                    column = list(group)
                    run += sorted({min(column, key=_height), max(column, key=_height), column[-1]})
                yield run

    def _stroke(self, points: list[Point], ink: Colour, width: float) -> None:
        self._pen.line(list(map(_enlarge, points)), ink, round(width * _OVERSAMPLE), "curve")

    def _x(self, step: int) -> float:
        return self.left + (self.right - self.left) * step / self.last

    def _y(self, value: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - self.levels[0]) / (self.levels[-1] - self.levels[0])


def line_chart(title: str, series: Mapping[str, Sequence[int | None]], x_label: str) -> LineChart:
    """A line's first value is at 0 on the x axis. None leaves a gap."""
    return LineChart(title, tuple((name, tuple(values)) for name, values in series.items()), x_label)


def _present(values: Values) -> list[int]:
    return [value for value in values if value is not None]


def _height(point: Point) -> float:
    return point[1]


def _enlarge(point: Point) -> Point:
    return point[0] * _OVERSAMPLE, point[1] * _OVERSAMPLE


def _round_step(least: float) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _levels(low: int, high: int) -> range:
    step = _round_step((high - low) / 6)
    return range(low // step * step, max(high, low + 1) + step, step)


def _amount(value: int) -> str:
    size = abs(value)
    unit, suffix = next(
        ((unit, suffix) for unit, suffix in ((10**9, "B"), (10**6, "M"), (10**3, "k")) if size >= unit),
        (1, ""),
    )
    return f"{'−' * (value < 0)}{size / unit:g}{suffix}"
