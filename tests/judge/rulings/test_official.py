import io
from html import escape

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from pypdf import PdfWriter

from foundation.accounts.models import User
from foundation.jobs.models import Job
from foundation.printing.pdf import missing_libraries_advice, render_pdf
from judge.rulings.models import OfficialDocument, OfficialSection
from judge.rulings.official.loading import NotADocumentError, load_document
from judge.rulings.official.recognise import recognise
from judge.rulings.official.references import split_at_references
from tests.judge.rulings.samples import HANDBOOK, RULEBOOK, compendium_page, questions_reply
from tests.shared_data import SHARED_DATA, needs_shared_data


def stored():
    return {section.source: (section.heading, section.text) for section in OfficialSection.objects.all()}


def blank_pdf():
    writer, output = PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    writer.write(output)
    return output.getvalue()


def test_a_handbook_is_split_at_its_sections_and_not_at_lists_or_references():
    (document,) = recognise(HANDBOOK)
    assert (document.key, document.edition) == ("pokemon-tcg", "1 September 2026")
    assert [section.anchor for section in document.sections] == ["2.2", "2.4", "7.4.3"]
    paragraph, *rest = document.sections[0].text.splitlines()
    assert paragraph.endswith("Guidelines and to section 7.4.3 below.")
    assert rest == ["• A made-up bullet.", "1. First made-up step.", "2. Second made-up step."]


def test_a_typesetters_ligature_does_not_hide_the_title():
    assert recognise(RULEBOOK.replace("ffi", "ﬃ")) == recognise(RULEBOOK) != []


def test_references_point_into_the_document_that_they_name():
    (document,) = recognise(HANDBOOK)
    targets = [
        [to for _, to in split_at_references(each.text, each.source) if to] for each in document.sections
    ]
    assert targets == [["pokemon:penalty:5.6.1", "pokemon:tcg:7.4.3"], [], []]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(db, encoding):
    load_document(None, HANDBOOK.encode())
    resaved = f"\n{HANDBOOK}".replace("\n", " \r\n").encode(encoding)
    assert load_document(None, resaved).endswith("3 sections, 0 new or changed")


def test_a_new_edition_replaces_the_old(db):
    load_document(None, RULEBOOK.encode())
    assert OfficialDocument.objects.get().other_digest_edition == ""
    newer = RULEBOOK.replace("1.01", "1.02").replace("9.99 A made-up", "9.98 Another")
    assert load_document(None, newer.encode()).endswith(
        "(1.02, 2 November 2026): 7 sections, 1 new or changed"
    )
    assert [source[-4:] for source in stored() if ":9.9" in source] == ["9.98"]
    assert OfficialDocument.objects.get().other_digest_edition == "1.01, 2 November 2026"


def test_pages_of_rulings_add_up_and_revise(db):
    for content in (questions_reply(1, 2), questions_reply(2, 3), compendium_page(), compendium_page("No.")):
        load_document(None, content)
    assert stored() == {
        **{f"palworld:qa:{n}": ("", f"Q: Made-up question {n}?\nA: Yes.\nTruly.") for n in (1, 2, 3)},
        "pokemon:ruling:2301": ("", "Up to & beyond."),
        "pokemon:ruling:9001": (
            "Trainers » Rare Candy",
            "Q: Can Rare Candy feed a walrus?\nNo.\nSource: made up (2026-08-01)",
        ),
    }


@pytest.mark.skipif(bool(missing_libraries_advice()), reason="WeasyPrint's libraries are not installed")
def test_a_pdf_reads_as_its_text_does(db):
    load_document(None, RULEBOOK.encode())
    pdf = render_pdf(["".join(f"<p>{escape(line)}</p>" for line in RULEBOOK.splitlines())])
    assert load_document(None, pdf).endswith("7 sections, 0 new or changed")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is not a rules document"),
        (b"4 Ultra Ball MEG 131", "is not a rules document"),
        (b'{"total": 1, "items": [{"id": 1, "card_name": "Lamball"}, 7]}', "is not a rules document"),
        (b"[" * 100_000, "is not a rules document"),
        (b"<![ruling-1 <div class='ruling-1'>", "is not a rules document"),
        (f"My notes on the {RULEBOOK}".encode(), "is not a rules document"),
        (b"%PDF-1.7 and then nothing", "damaged"),
        (blank_pdf(), "no text"),
    ],
    ids=range(8),
)
def test_other_files_are_refused_with_the_cause(content, words):
    with pytest.raises(NotADocumentError, match=words):
        load_document(None, content)


def test_only_a_site_manager_loads_documents(db, client):
    judge = User.objects.create_user("judge")
    with pytest.raises(PermissionDenied):
        load_document(judge, RULEBOOK.encode())
    client.force_login(judge)
    assert (
        client.post("/library/", {"file": SimpleUploadedFile("a.txt", RULEBOOK.encode())}).status_code == 403
    )


def test_an_upload_is_read_by_a_worker(finish_jobs, staff_client):
    for name, content in (("rules.txt", RULEBOOK.encode()), ("menu.txt", b"Soup")):
        staff_client.post("/library/", {"file": SimpleUploadedFile(name, content)})
    finish_jobs()
    assert Job.objects.get(state="failed").message == "menu.txt is not a rules document."
    assert len(stored()) == 7
    staff_client.post("/library/palworld-cr/remove/")
    assert stored() == {}


@needs_shared_data
def test_the_real_documents_load_and_the_paraphrases_do_not(db):
    folders = ("palworld", "palworld/as-found", "pokemon", "pokemon/documents")
    passed_over = []
    for path in (path for folder in folders for path in (SHARED_DATA / folder).glob("*.*")):
        try:
            load_document(None, path.read_bytes())
        except NotADocumentError:
            passed_over.append(path.name)
    assert {"rulings.jsonl", "floor-rules-1.2.12-penalties.csv", "cards.json"} <= set(passed_over)
    counts = {document.key: document.sections.count() for document in OfficialDocument.objects.all()}
    assert {
        "palworld-cr": 596,
        "palworld-qa": 97,
        "palworld-qa-ja": 97,
        "palworld-floor": 18,
    }.items() <= counts.items()
    assert len(counts) == 10
    assert not any(document.other_digest_edition for document in OfficialDocument.objects.all())
    sections = stored()
    assert [sections[source][0] for source in ("pokemon:penalty:5.2", "pokemon:tcg:2.4")] == [
        "Tardiness",
        "Proxies",
    ]
    assert "Retreat" in sections["pokemon:rules:retreat"][0]
