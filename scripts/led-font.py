"""Draws the Classic skin's seven-segment digits into public/led.woff2. It needs `fonttools[woff]`."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

Outline = list[tuple[int, int]]

WIDTH = 580
LEFT, RIGHT, BOTTOM, MIDDLE, TOP = 110, 470, 50, 420, 790
HALF_THICKNESS, GAP = 62, 16
# Segments go by their usual letters: a is the top, then clockwise, and g is the middle.
LIT = {
    "0": "abcdef", "1": "bc", "2": "abdeg", "3": "abcdg", "4": "bcfg", "5": "acdfg",
    "6": "acdefg", "7": "abc", "8": "abcdefg", "9": "abcdfg", "-": "g", ".": "p", ",": "p",
}  # fmt: skip


def segment(start: int, end: int, across: int) -> Outline:
    """A bar along the x axis with pointed ends, clockwise."""
    start, end, half = start + GAP, end - GAP, HALF_THICKNESS
    upper = [(start + half, across + half), (end - half, across + half)]
    lower = [(end - half, across - half), (start + half, across - half)]
    return [(start, across), *upper, (end, across), *lower]


def upright(start: int, end: int, across: int) -> Outline:
    return [(y, x) for x, y in reversed(segment(start, end, across))]


SEGMENTS = {
    "a": segment(LEFT, RIGHT, TOP),
    "b": upright(MIDDLE, TOP, RIGHT),
    "c": upright(BOTTOM, MIDDLE, RIGHT),
    "d": segment(LEFT, RIGHT, BOTTOM),
    "e": upright(BOTTOM, MIDDLE, LEFT),
    "f": upright(MIDDLE, TOP, LEFT),
    "g": segment(LEFT, RIGHT, MIDDLE),
    # The point takes no room, so the digits keep their places.
    "p": [(-45, -20), (-45, 70), (45, 70), (45, -20)],
}


def main() -> None:
    names = {character: f"uni{ord(character):04X}" for character in LIT}
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (WIDTH, 0)}
    for character, lit in LIT.items():
        pen = TTGlyphPen(None)
        for first, *rest in (SEGMENTS[letter] for letter in lit):
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        left = min(x for letter in lit for x, _ in SEGMENTS[letter])
        glyphs[names[character]] = pen.glyph()
        metrics[names[character]] = (0 if lit == "p" else WIDTH, left)
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(character): name for character, name in names.items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=920, descent=-80)
    font.setupNameTable({"familyName": "LED", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.font.flavor = "woff2"
    font.save(Path(__file__).parent.parent / "public/led.woff2")


if __name__ == "__main__":
    main()
