import io

from PIL import Image
from pypdf import PdfReader

from foundation.printing.paper import usual_paper
from foundation.printing.pdf import render_pdf


def test_parts_are_joined_in_order():
    pdf = PdfReader(io.BytesIO(render_pdf(["<p>one</p>", "<p>two</p>"])))
    assert [page.extract_text() for page in pdf.pages] == ["one", "two"]


def test_a_printout_fetches_nothing(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "private.png")
    pdf = PdfReader(io.BytesIO(render_pdf([f'<img src="{(tmp_path / "private.png").as_uri()}">'])))
    assert list(pdf.pages[0].images) == []


def test_the_paper_follows_the_place():
    zones = ["Europe/Paris", "America/Toronto", "America/Sao_Paulo", "America/Argentina/Salta"]
    assert [usual_paper(zone) for zone in zones] == ["a4", "letter", "a4", "a4"]
