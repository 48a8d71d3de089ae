"""Draws invented PDFs, in points from the top left corner of a letter page."""

from fpdf import FPDF
from invented_documents import save

from reno_build.documents.parsing import parse_document
from reno_build.documents.readers import read_pages

PROSE = (
    "The footbridge at Heron Park has been closed since the spring flood washed out its eastern footing, "
    "and the crew has since swept the paths and fenced off both of the approaches to it."
)


class Paper(FPDF):
    def __init__(self, font="helvetica", **options):
        super().__init__(unit="pt", format="letter", **options)
        self.core_fonts_encoding, self.face, self.c_margin = "cp1252", font, 0
        self.set_margins(72, 72)
        self.set_auto_page_break(True, 72)
        self.add_page()
        self.style()

    def style(self, style="", size=11):
        self.set_font(self.face, style, size)
        return self

    def put(self, x, y, text, style="", size=11, width=None, align="L"):
        """Write text that wraps within `width`, with its top at y."""
        self.style(style, size).set_xy(x, y)
        self.set_auto_page_break(False)
        self.multi_cell(
            width or self.w - 60 - x, size * 1.2, text, align=align, new_x="LMARGIN", new_y="NEXT"
        )
        self.set_auto_page_break(True, 72)
        return self.style()

    def paragraph(self, text=PROSE, style="", align="L"):
        self.style(style).ln(11)
        self.multi_cell(0, 13.2, text, align=align, new_x="LMARGIN", new_y="NEXT")
        return self.style()

    def fields(self, y, *pairs, x=72, indent=110, gap=6):
        """Write labels with their values hanging beside them."""
        for label, value in pairs:
            self.put(x, y, label, "B").put(x + indent, y, value)
            y = self.y + gap
        return self

    def grid(self, rows, **options):
        self.ln(11)
        with self.table(**{"line_height": 13.2, "padding": 3, "text_align": "LEFT"} | options) as table:
            for cells in rows:
                row = table.row()
                for cell in cells:
                    row.cell(**cell) if isinstance(cell, dict) else row.cell(cell)
        return self

    def typed(self, rows, xs, align="R", drop=14):
        """Write a table with no rules, whose columns after the first end at `xs`."""
        y = self.y + 14
        for first, *rest in rows:
            self.put(72, y, first)
            for x, text in zip(xs, rest, strict=False):
                self.put(x - 100, y, text, width=100, align=align)
            y += drop
        return self

    def memo_header(self):
        pairs = [
            ("DATE:", "June 3, 2027"),
            ("FROM:", "Ada Marsh, Engineer"),
            ("SUBJECT:", "Heron Park Footbridge"),
        ]
        return self.fields(110, *pairs)

    def body(self):
        return self.paragraph("BACKGROUND", "B").paragraph()

    def next_page(self):
        self.add_page()
        return self

    def texts(self):
        return read_pages(save("a.pdf", bytes(self.output())))

    def parsed(self):
        return parse_document(self.texts(), paged=True)


def tables_in(*texts):
    """Return each table of the texts as rows of cells."""
    blocks = (block.strip("\n") for text in texts for block in text.split("\n\n"))
    return [[line.split("\t") for line in block.split("\n")] for block in blocks if "\t" in block]
