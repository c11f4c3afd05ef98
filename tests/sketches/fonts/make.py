"""Makes the fonts in this folder, in which every letter is a bar. It needs fonttools and brotli."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

FOLDER = Path(__file__).parent
LATIN = [*range(0x41, 0x5B), *range(0x61, 0x7B)]
HEBREW_AND_ARABIC = [*range(0x5D0, 0x5EB), *range(0x621, 0x64B)]
HEIGHT = 700
GAP = 100


def face(family: str, style: str, advance: int) -> TTFont:
    is_bold = "Bold" in style
    is_italic = "Italic" in style
    slant = 150 if is_italic else 0
    bar = TTGlyphPen(None)
    bar.moveTo((0, 0))
    for corner in [(slant, HEIGHT), (slant + advance - GAP, HEIGHT), (advance - GAP, 0)]:
        bar.lineTo(corner)
    bar.closePath()

    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(LATIN + HEBREW_AND_ARABIC, "bar"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": bar.glyph()})
    builder.setupHorizontalMetrics({".notdef": (advance, 0), "bar": (advance, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": f"{family}-{style}".replace(" ", "")})
    builder.setupOS2(usWeightClass=700 if is_bold else 400, fsSelection=is_italic + 32 * is_bold)
    builder.updateHead(macStyle=is_bold + 2 * is_italic)
    builder.setupPost()
    return builder.font


def variable_face() -> TTFont:
    """Its bars are 200 wide at the weight 400, and 700 wide at 900."""
    builder = FontBuilder(font=face("Test Growing", "Regular", 300))
    builder.setupFvar([("wght", 400, 400, 900, "Weight")], [])
    # The bar's four corners, and then the four points that give its advances.
    shifts = [(x, 0) for x in [0, 0, 500, 500, 0, 500, 0, 0]]
    builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, shifts)]})
    return builder.font


def main() -> None:
    collection = TTCollection()
    styles = {"Bold": 600, "Regular": 300, "Bold Italic": 700, "Italic": 400}
    collection.fonts = [face("Test Bars", style, advance) for style, advance in styles.items()]
    collection.save(FOLDER / "installed/bars.ttc")
    face("Test Posts", "Regular", 200).save(FOLDER / "installed/posts.ttf")
    variable_face().save(FOLDER / "growing.ttf")
    for flavour in ["woff", "woff2"]:
        font = face("Test Posts", "Regular", 200)
        font.flavor = flavour
        font.save(FOLDER / f"posts.{flavour}")


main()
