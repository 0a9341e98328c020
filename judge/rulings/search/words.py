"""Text as words and stems. `offline-search.js` splits words the same way."""

import re
import unicodedata
from functools import lru_cache

import tantivy

_FILLER = (
    "a about also am an and any anything are as at be been being but by can could did do does doing for from "
    "get gets got guy had has have he her here hers hes him his how i if im in into is it its just me my of "
    "ok okay on or our please s she shes should so some someone that thats the their them then there "
    "theres these they this those to us want wants was we were what whats when where which who will with "
    "would you your"
)
FILLER = frozenset(_FILLER.split())
SPELLINGS = {
    **{
        word: str(n) for n, word in enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])
    },
    "1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth", "6th": "sixth",
    **dict.fromkeys(["cant", "cannot", "doesnt", "dont", "didnt", "isnt", "wont", "hasnt", "havent", "wasnt", "arent", "never"], "not"),
    "drew": "draw", "drawn": "draw", "took": "take", "taken": "take", "paid": "pay", "won": "win",
    "lost": "lose", "chose": "choose", "chosen": "choose", "forgot": "forget", "forgotten": "forget",
    "saw": "see", "seen": "see", "went": "go", "goes": "go", "gave": "give", "given": "give",
    "wrote": "write", "written": "write", "told": "tell", "said": "say", "dealt": "deal", "ran": "run",
    "came": "come", "kept": "keep", "found": "find", "shown": "show", "stood": "stand", "held": "hold",
    "swung": "swing", "sent": "send", "brought": "bring", "began": "begin", "stole": "steal",
    "min": "minute", "mins": "minute", "sec": "second", "secs": "second", "vs": "against",
}
"""Forms that a stemmer cannot bring together."""

_DROPPED = re.compile("['’\u0300-\u036f]")
_WORD = re.compile(r"[a-z0-9]{1,40}")
_stemmer = (
    tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.raw()).filter(tantivy.Filter.stemmer("english")).build()
)


def words(text: str) -> list[str]:
    plain = _DROPPED.sub("", unicodedata.normalize("NFKD", text).lower())
    return [SPELLINGS.get(word, word) for word in _WORD.findall(plain)]


@lru_cache(maxsize=32768)
def stem(word: str) -> str:
    return _stemmer.analyze(word)[0]
