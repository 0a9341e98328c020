import pytest

from foundation.text import decode


def roster(names):
    return "Name,Player ID\r\n" + "".join(
        f"{name},{1234567 + n}\r\n" for n, name in enumerate(names.split(","))
    )


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", roster("Łukasz Wójcik,Małgorzata Zając,Paweł Dąbrowski")),
        ("cp1250", roster("Jiří Dvořák,Tomáš Novák,Lucie Černá")),
        ("cp1254", roster("Ayşe Yılmaz,Mehmet Öztürk,Çağla Şahin,İbrahim Doğan,Gül Aydın,Barış Koç")),
        ("cp1251", roster("Иван Петров,Ольга Смирнова")),
        ("cp1252", roster("Jürgen Müller,Hélène Noël,João Conceição")),
        ("cp1252", roster("Begoña Ruiz,Toño Ordóñez")),
        ("cp1252", roster("Ana Muñoz,Luis Peña,Iñaki Ibáñez,Carlos Castaño,Marta Gil")),
        ("cp932", roster("山田 太郎,佐藤 花子")),
        ("cp1252", "Pokémon: 4\n4 Flabébé SVI 91\n\nTrainer: 4\n4 Boss’s Orders PAL 172\n"),
        ("cp1252", "4 Boss’s Orders PAL 172\n4 Professor’s Research SVI 189\n"),
        *((each, roster("Zoë,Łukasz")) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
    ],
    ids=lambda value: value[:9],
)
def test_text_reads_as_it_was_saved(encoding, text):
    assert decode(text.encode(encoding)) == text


def test_an_accent_far_into_a_file_counts():
    text = "4 Ultra Ball\n" * 20_000 + "4 Poké Pad\n"
    assert decode(text.encode()) == text


def test_what_is_not_text_does_not_raise():
    assert decode(b"") == ""
    assert "\ufffd" in decode(b"\x89PNG\r\n\x1a\n\0\0\0\xff")
