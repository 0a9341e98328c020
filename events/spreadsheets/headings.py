"""What a roster's column holds, going by its heading alone."""

import re
from enum import IntEnum, StrEnum
from typing import NamedTuple

from events.spreadsheets.rows import heading, letters


class Fact(StrEnum):
    NAME = "name"
    FIRST = "first_name"
    LAST = "last_name"
    ID = "official_id"
    BORN = "birth_year"
    BYES = "awarded_byes"
    TABLE = "fixed_table"


class Claim(IntEnum):
    """How strongly a heading says that it holds the player's own fact."""

    VAGUE = 1
    PLAIN = 2
    PLAYERS_OWN = 3


class Meaning(NamedTuple):
    fact: Fact
    claim: Claim


# The patterns match a heading's letters and digits, without accents or spaces.
_PLAYER = (
    "(?:player|participant|competitor|attendee|child|fighter|spieler|teilnehmer|joueur|jugador|jogador"
    "|giocatore|プレイヤー|参加者|選手)s?"
)
_WHOSE = re.compile(f"(?:of(?:the)?|del?|du|des|do)?{_PLAYER}$|^{_PLAYER}")
_ASKING = re.compile(
    "^(?:q?[0-9]+(?=[a-z]))?(?:please)?(?:whatis|whats|enter)?(?:your|the)?|(?:required|optional)$"
)
_SOMEONE_ELSES = re.compile("parent|guardian|emergency|mother|father|eltern|erziehung|tutor|responsa|保護者")
_NUMBER = "(?:id(?:number|no|nr)?|number|no|nr|nummer|番号)"
_ISSUER = "(?:play)?(?:pokemon|pop|bushinavi|bushiroad|official|ポケモン|ブシナビ|ブシロード)(?:tcg)?"
_HEADINGS = [
    (Fact.NAME, Claim.PLAIN, "full(?:legal)?name|(?:firstandlast|firstlast|real|legal)name|氏名|姓名|お名前"),
    (Fact.NAME, Claim.PLAIN, "nombrecompleto|nombreyapellidos?|nomecompleto|nomeecognome|imieinazwisko"),
    (
        Fact.NAME,
        Claim.PLAIN,
        "nom(?:complet|(?:et)?prenom)|prenom(?:et)?nom|vorundnachname|ad[iı]?soyad[iı]?",
    ),
    (Fact.NAME, Claim.VAGUE, "names?|nom|nombres?|nome|naam|名前|이름|имя"),
    (Fact.FIRST, Claim.PLAIN, "(?:first|given|fore)names?|vorname|prenom|voornaam|imie|jmeno|名"),
    (Fact.FIRST, Claim.VAGUE, "first|ad[iı]?"),
    (Fact.LAST, Claim.PLAIN, "(?:last|sur|family|nach|familien)names?|nomdefamille|cognome|sobrenome|姓"),
    (Fact.LAST, Claim.PLAIN, "(?:primer|segundo)?apellidos?(?:[pm]aterno|[12])?"),
    (Fact.LAST, Claim.PLAIN, "achternaam|nazwisko|prijmeni|soyad[iı]?|фамилия"),
    (Fact.LAST, Claim.VAGUE, "last"),
    (Fact.ID, Claim.PLAYERS_OWN, f"{_ISSUER}(?:{_PLAYER}|user|member|trainer)?{_NUMBER}|id(?:de)?{_ISSUER}"),
    (Fact.ID, Claim.PLAYERS_OWN, f"{_PLAYER}id(?:number|no|nr)?|id(?:del?|du|do)?{_PLAYER}"),
    (Fact.ID, Claim.VAGUE, f"id(?:number|no|nr)?|(?:user|member(?:ship)?|trainer|{_PLAYER}){_NUMBER}"),
    (Fact.BORN, Claim.PLAIN, "yearofbirth|birthyear|yearborn|yob|geburtsjahr|jahrgang|生年"),
    (Fact.BORN, Claim.PLAIN, "(?:ano|annee|anno)(?:de|di)?(?:nacimiento|naissance|nascita|nascimento)"),
    (Fact.BORN, Claim.VAGUE, "dateofbirth|birth(?:date|day)?|dob|born|geburts(?:datum|tag)|geboortedatum"),
    (Fact.BORN, Claim.VAGUE, "(?:fecha|dat[ae])?(?:de|di)?(?:nacimiento|naissance|nascita|nascimento)"),
    (Fact.BORN, Claim.VAGUE, "(?:data|rok)urodzenia|datumnarozeni|dogumtarihi|生年月日|誕生日|датарождения"),
    (Fact.BYES, Claim.PLAIN, "awardedbyes"),
    (Fact.BYES, Claim.VAGUE, "byes"),
    (Fact.TABLE, Claim.PLAIN, "fixedtable|staticseat|fixedseat"),
]
_PATTERNS = [(Meaning(fact, claim), re.compile(pattern)) for fact, claim, pattern in _HEADINGS]
_HINTS = {
    Fact.ID: re.compile(r"\bid\b|(?-i:[^A-Z]ID\b)", re.IGNORECASE),
    Fact.BORN: re.compile(r"birth|\bborn\b|\b[dy]\.?o\.?b\b|geburt|naiss|na[cs]+im|nascita", re.IGNORECASE),
}
_NOT_A_PLAYERS = re.compile(
    "order|ticket|transaction|payment|booking|respon|submission|entry|event|deck|discord|phone|mobile"
    "|place|city|country|zip|post"
)


def meaning_of(cell: str) -> Meaning | None:
    if _is_someone_elses(cell):
        return None
    word = _ASKING.sub("", heading(cell))
    if meaning := _look_up(word):
        return meaning
    if word == (rest := _WHOSE.sub("", word)):
        return None
    if not rest:
        return Meaning(Fact.NAME, Claim.VAGUE)
    meaning = _look_up(rest)
    return meaning and Meaning(meaning.fact, Claim.PLAYERS_OWN)


def is_about_something_else(cell: str) -> bool:
    return _is_someone_elses(cell) or bool(_NOT_A_PLAYERS.search(heading(cell)))


def hint_in(cell: str) -> Fact | None:
    """What a heading that is not understood might still hold."""
    return next((fact for fact, hint in _HINTS.items() if hint.search(cell.replace("_", " "))), None)


def _is_someone_elses(cell: str) -> bool:
    """As “Name (parent)” is, and “Name (not the parent's)” is not."""
    asides = map(letters, re.findall(r"[(\[].*", cell))
    return bool(_SOMEONE_ELSES.search(heading(cell)) or any(map(_SOMEONE_ELSES.match, asides)))


def _look_up(word: str) -> Meaning | None:
    return next((meaning for meaning, pattern in _PATTERNS if pattern.fullmatch(word)), None)
