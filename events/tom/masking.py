"""Taking people out of a TOM file, and leaving their matches in."""

from collections.abc import Mapping
from xml.etree.ElementTree import tostring

from events.tom.document import MAX_BYTES, parse_document

_PERSONAL = ("firstname", "lastname", "birthdate", "staticseat")


def masked(data: bytes, stand_ins: Mapping[str, str]) -> bytes:
    """Each ID becomes its stand-in, and loses the details that went with it."""
    root = parse_document(data, MAX_BYTES)
    for element in root.iter():
        if stand_in := stand_ins.get(element.get("userid", "").strip()):
            element.set("userid", stand_in)
            element[:] = [each for each in element if each.tag not in _PERSONAL]
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True))
