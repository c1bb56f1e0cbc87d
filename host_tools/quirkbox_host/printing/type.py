"""The typeface, and setting a table's words in it. The words are never read as markup."""

from importlib.resources import files
from xml.sax.saxutils import escape

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

# The fonts that every PDF reader has stop at Latin-1. This one's licence allows embedding.
REGULAR = "SourceSansPro-Regular"
BOLD = "SourceSansPro-Bold"

for _name in (REGULAR, BOLD):
    _file = files("font_source_sans_pro") / "files" / f"{_name}.ttf"
    pdfmetrics.registerFont(TTFont(_name, str(_file)))
pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)

BODY = ParagraphStyle("body", fontName=REGULAR, fontSize=10, leading=12.5, spaceAfter=3)
TITLE = ParagraphStyle("title", BODY, fontName=BOLD, fontSize=20, leading=24, spaceAfter=4)
HEADING = ParagraphStyle(
    "heading", TITLE, fontSize=13, leading=16, spaceBefore=8, spaceAfter=2, keepWithNext=True
)
ON_A_CARD = ParagraphStyle("card", BODY, fontSize=11.5, leading=13.5)  # read across a table
SMALL = ParagraphStyle("small", BODY, fontSize=8.5, leading=10.2)
CENTRED = ParagraphStyle("centred", SMALL, alignment=TA_CENTER)


def paragraph(words: str, style: ParagraphStyle = BODY, lead: str = "") -> Paragraph:
    """`lead` goes first, in bold."""
    return Paragraph((lead and f"<b>{escape(lead)}</b> ") + escape(words), style)


def line(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    room: float,
    size: float,
    font: str = REGULAR,
    centred: bool = False,
) -> None:
    """One line, in smaller type if it would be wider than `room`."""
    wide = pdfmetrics.stringWidth(words, font, size)
    canvas.setFont(font, size * room / max(room, wide))
    (canvas.drawCentredString if centred else canvas.drawString)(x, y, words)
