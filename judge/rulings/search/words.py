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
_FORMS = (
    "0=zero 1=one 2=two 3=three 4=four 5=five 6=six 7=seven 8=eight 9=nine 10=ten first=1st "
    "second=2nd=sec=secs third=3rd fourth=4th fifth=5th sixth=6th minute=min=mins against=vs "
    "not=cant=cannot=doesnt=dont=didnt=isnt=wont=hasnt=havent=wasnt=arent=never "
    "begin=began bring=brought choose=chose=chosen come=came deal=dealt draw=drew=drawn find=found "
    "forget=forgot=forgotten give=gave=given go=went=goes hold=held keep=kept lose=lost pay=paid run=ran "
    "say=said see=saw=seen send=sent show=shown stand=stood steal=stole swing=swung take=took=taken "
    "tell=told win=won write=wrote=written"
)
SPELLINGS = {form: group.split("=")[0] for group in _FORMS.split() for form in group.split("=")[1:]}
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
