"""What a question asks: whether something may be done, stops another, happens, or how much."""

import re
from collections.abc import Callable

from judge.ask.pokemon.casting import deeds_of, standing_parts
from judge.ask.pokemon.reading.details import CONDITION, CONDITIONS
from judge.ask.pokemon.reading.sentence import CARD, Match, Sentence, owner_in
from judge.ask.pokemon.reading.subjects import TYPE
from judge.ask.pokemon.story import Claim, Subject, Verb
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.vocabulary.lasting import Lasting

AUX = r"(?:does|do|did|will|would|can|could|is|are|was|should)"
_MAY = r"(?:can|could|may|am|is|are)"
_ALLOWED = r"(?:(?:allowed|able|permitted) to )?"
_WITH = rf"(?:(?<=\d) {CARD})*"
_STOP = (
    r"stop|block|prevent|negate|cancel|nullify|counter|deny|disable|lock(?: out| down)?|wall|override|"
    r"(?:shut|turn|switch) (?:off|down)|keep|protect|shield|save|guard|defend"
)
_STOPPED = (
    r"stopped|blocked|prevented|negated|cancell?ed|nullified|disabled|locked|(?:shut|turned"
    r"|switched) (?:off|down)"
)
_THROUGH = r"(?:get|go|hit|punch|break|work|land|come)s? (?:through|past|around)|bypass|ignore|pierce|beat"
_WORK = (
    r"work|apply|trigger|activate|go off|proc|count|function|kick in|fire|happen|do anything"
    r"|have (?:any )?effect|matter|help|stay|remain|last|persist|set off|affect|interact"
)
_MORE, _LESS = (
    r"add|boost|increase|raise|buff|double|extra|more|additional|bonus",
    r"reduce|lower|decrease|weaken|cut|fewer|less",
)
_FETCH = (
    r"get|grab|search(?: for| out)?|find|fetch|recover|retrieve|take|pick|pull|move|discard"
    r"|remove|return|(?:get|bring|put|shuffle) back|tutor"
)
_TOUCH = (
    r"hit|snipe|target|choose|select|affect|blast|attack|gust|(?:bring|pull|drag|chain|call"
    r"|boss) (?:up|in|out)|switch in|promote"
)
_TAKEN_KINDS = ("taken",)
_ASPECTS = (
    (r"prizes", ("prizes",)),
    (r"retreat(?:ing)?(?: cost)?", ("retreat",)),
    (r"cost|costs|energy (?:does|do|is|to)", ("cost",)),
    (r"weakness|weak", ("weak",)),
    (r"resistance", ("resisted",)),
    (r"counters?|spread", ("counters",)),
    (r"ko", ("knocked out",)),
    (rf"{CONDITION}|special conditions?|conditions?", ("condition",)),
    (r"heal(?:s|ed|ing)?", ("healed",)),
    (r"draws?|drawing|cards", ("cards",)),
    (r"hp", ("hp",)),
    (r"devolved?", ("devolved",)),
    (r"damage|damaged|hurt", ("damage",)),
    (r"effects?", ("effects",)),
)
_VERBS: dict[str, Verb] = {
    "attack": "attack",
    "retreat": "retreat",
    "evolv": "evolve",
    "attach": "attach",
    "play": "play",
    "bench": "play",
}


class ClaimReader:
    """Each form that it knows gives what is left of the clause unread."""

    def __init__(self, sentence: Sentence, clause: str) -> None:
        self.sentence, self.story, self.cards, self.clause = sentence, sentence.story, sentence.cards, clause
        self.claim = self.story.claim = Claim()

    def read(self) -> str:
        forms: tuple[tuple[str, Callable[[Match], bool]], ...] = (
            (
                r"(?:.* )?(?:how (?:much|many|big|is damage)|what (?:is|are|does|do|will"
                r"|would)(?= .*(?:cost|damage|hp)))(?P<rest>.*)|(?!(?:does|do|did|will|would|can"
                r"|could|is|are) )(?P<all>(?:.* )?(?:damage|cost))",
                self._amount,
            ),
            (
                r".*\b(?:order|(?:happens?|resolves?|goes|comes|applies|applied|resolved) (?:first"
                r"|before|after)|before or after)\b.*",
                self._order,
            ),
            (rf"{AUX} (?P<who>.*?)stack(?P<rest>.*)", self._stack),
            (
                rf"{AUX} (?P<cause>{CARD})(?: {CARD})? (?:let|allow|enable) (?:me|them|it"
                rf"|(?P<who>{CARD}))(?: to)? (?P<rest>.*)",
                self._lets,
            ),
            (rf"{AUX} (?P<cause>{CARD}|it|that)(?: {CARD})? (?P<verb>{_STOP})s? (?P<rest>.*)", self._stops),
            (
                rf"{AUX} (?P<object>.*?) (?:be |get )?(?:{_STOPPED})(?: (?:by|under"
                rf"|with) (?P<cause>{CARD}))?(?P<rest>.*)",
                self._is_stopped,
            ),
            (
                rf"{AUX} (?P<who>{CARD}|it|i)(?: {CARD})? (?:be )?(?:protected|safe|immune"
                r"|shielded)(?P<rest>.*)",
                self._is_protected,
            ),
            (rf"{AUX} (?P<object>.*?) (?:{_THROUGH})(?P<rest>.*)", self._gets_through),
            (
                rf"{_MAY} it (?:legal|allowed|possible|ok|okay"
                r"|(?P<bad>illegal))(?: for (?P<who>\S+))? to (?P<rest>.*)",
                self._may,
            ),
            (rf"{_MAY} (?P<who>i|they|it|{CARD}){_WITH} {_ALLOWED}(?P<rest>.*)", self._may),
            (
                rf"{AUX} (?P<cause>{CARD}|it)(?: {CARD})? (?P<verb>{_MORE}|{_LESS}|change|give"
                r"|make)s? (?P<rest>.*)",
                self._changes,
            ),
            (
                rf"{AUX} (?P<who>.*?(?:{CARD}|it|effect|ability|counters))(?: be)? (?P<verb>{_WORK}"
                r"|active|working)s?(?![^ ])(?P<rest>.*)",
                self._works,
            ),
            (rf"{AUX} (?P<who>i|they|it|{CARD}){_WITH} (?P<rest>.*)", self._happens),
        )
        for pattern, understand in forms:
            if (found := re.fullmatch(pattern, self.clause)) and understand(found):
                return self.clause
            self.claim = self.story.claim = Claim()
        return ""

    def _named(self, text: str | None) -> list[Subject]:
        return self.sentence.subjects_in(text or "")

    def _one(self, word: str | None, *, needs_text: bool = False) -> Subject | None:
        """ "It" is the last card named before the question that could be meant."""
        if named := self._named(word):
            return named[0]
        before = self._named(self.sentence.text.partition(self.clause)[0]) or self.story.subjects
        fitting = [each for each in before if (not each.blank if needs_text else each.is_pokemon)]
        fitting = [each for each in fitting if not needs_text and each.is_target] or fitting
        return (
            (fitting[0] if len(fitting) == 1 or not needs_text else fitting[-1])
            if fitting and word in ("it", "that", "effect", "ability")
            else None
        )

    def _acts(self, subject: Subject) -> bool:
        """Whether it was named for something that it does."""
        has_text_in_use = subject.part or subject.verb or subject.card.kind in ("Item", "Supporter")
        return bool(has_text_in_use and deeds_of(self.cards, subject))

    def _kinds(self, text: str) -> tuple[str, ...]:
        return next((kinds for pattern, kinds in _ASPECTS if re.search(rf"\b(?:{pattern})\b", text)), ())

    def _verb_in(self, text: str) -> Verb | None:
        found = re.search(
            r"\b(?:from|to|me|them|it) (attack|retreat|evolv|attach|play|bench)(?:e|ing)?\b", text
        )
        return _VERBS[found[1]] if found else None

    def _aim_at(self, subjects: list[Subject]) -> None:
        for subject in subjects:
            if subject.is_pokemon and subject is not self.claim.actor:
                subject.is_target = True

    def _amount(self, found: Match) -> bool:
        claim, text = self.claim, found["rest"] or found["all"] or ""
        claim.ask, claim.kinds = (
            "amount",
            self._kinds(text) or (("cost",) if "energy" in text else ("damage",)),
        )
        named = self._named(self.clause)
        claim.actor = next(filter(self._acts, named), None)
        targets = self._named(" ".join(re.findall(rf"(?:to|against|into|on|for) {CARD}", self.clause)))
        if claim.kinds in (("retreat",), ("hp",)):
            claim.about = next((each for each in (*named, *self.story.subjects) if each.is_pokemon), None)
            claim.actor = None
        elif claim.kinds in (("prizes",), ("cards",)):
            claim.about = owner_in(" ".join(re.findall(r"(?:do|does|did|will|would) (?:i|they)", text)))
            for subject in targets or (
                [each for each in named if each.is_pokemon and not self._acts(each)]
                if claim.kinds == ("prizes",)
                else []
            ):
                subject.falls = claim.kinds == ("prizes",)
        else:
            self._aim_at(targets)
            claim.actor = claim.actor or next(
                (
                    each
                    for each in named
                    if each.is_pokemon
                    and not each.is_target
                    and not any(map(self._acts, self.story.subjects))
                ),
                None,
            )
            claim.verb = "attack" if claim.actor and not self._acts(claim.actor) else None
        return True

    def _order(self, found: Match) -> bool:
        self.claim.ask = "order"
        return True

    def _stack(self, found: Match) -> bool:
        named = [each for each in self.story.subjects if not each.blank and not each.is_target]
        copies = [each for each in named if each.original]
        self.claim.ask, self.claim.cause = (
            "changes",
            (copies or self._named(self.clause) or named or [None])[-1 if copies else 0],
        )
        self.claim.needs_all = True
        return bool(self.claim.cause)

    def _lets(self, found: Match) -> bool:
        return self._may_do(self._one(found["who"]), found["rest"])

    def _stops(self, found: Match) -> bool:
        self.claim.cause = self._one(found["cause"], needs_text=True)
        is_guard = found["verb"] in ("protect", "shield", "save", "guard", "defend", "keep")
        return bool(self.claim.cause) and self._stopping(found["rest"], is_guard=is_guard)

    def _is_stopped(self, found: Match) -> bool:
        self.claim.cause = self._one(found["cause"])
        return self._stopping(found["object"] + found["rest"], is_guard=False)

    def _is_protected(self, found: Match) -> bool:
        if guarded := self._one(found["who"]):
            guarded.is_target = True
        return self._stopping(found["rest"], is_guard=True)

    def _gets_through(self, found: Match) -> bool:
        walls = self._named(found["rest"])
        self.claim.cause = next(
            (each for each in walls if standing_parts(self.cards, each)), next(iter(walls), None)
        )
        if re.search("weakness|resistance", found["rest"]):
            self.claim.ask, self.claim.kinds, self.claim.is_opposite = (
                "happens",
                self._kinds(found["rest"]),
                True,
            )
            self.claim.actor, self.claim.cause = self._one(found["object"]), None
            return True
        self.claim.is_opposite = True
        return self._stopping(
            found["object"] + " on " + " ".join(re.findall(CARD, found["rest"])), is_guard=False
        )

    def _stopping(self, text: str, *, is_guard: bool) -> bool:
        claim, text = self.claim, re.split(r" (?:if|when|while|after|since|because) ", text)[0]
        claim.ask, claim.kinds, claim.verb = "stops", self._kinds(text), self._verb_in(text)
        others = [each for each in self._named(text) if each is not claim.cause]
        sources = self._named(" ".join(re.findall(rf"(?:from|against|by|of) {CARD}", text)))
        first = [] if is_guard and not claim.verb else others[:1]
        doers = [
            *filter(self._acts, others),
            *(each for each in (*sources, *first) if each in others and not each.is_target),
        ]
        claim.actor = next(
            (each for each in doers if not (each.blank and each.is_pokemon) or claim.verb or each in sources),
            None,
        )
        if claim.verb:
            claim.kinds = ()
            claim.actor = claim.actor or self._stand_in(claim.verb, text)
        elif not claim.actor and not any(
            self._acts(each) for each in self.story.subjects if each is not claim.cause
        ):
            claim.actor = self._generic_source(text)
        self._aim_at([each for each in others if each is not claim.actor])
        claim.needs_all = bool(re.search(r"\b(?:all of|completely|entirely|whole|fully)\b", text))
        return True

    def _generic_source(self, text: str) -> Subject | None:
        """ "An attack", "damage counters" or "Abilities", with no card named for it."""
        on_bench = " bench" * any(
            each.spot == "Bench" for each in self.story.subjects if each.is_pokemon
        ) or " bench" * (" bench" in text)
        condition = re.search(rf"\b({CONDITION})\b", text)
        if re.search(r"\babilit", text) and not self.claim.kinds:
            return self._stand_in("ability", text)
        if self.claim.kinds == ("condition",):
            return self._attacker(CONDITIONS[condition[1]] if condition else "Poisoned")
        if self.claim.kinds in (("counters",), ("effects",)) and "abilit" not in text:
            return self._attacker(f"5 counters{on_bench}")
        return (
            self._attacker(f"100{on_bench}") if self.claim.kinds == ("damage",) or "attack" in text else None
        )

    def _attacker(self, attack: str) -> Subject:
        blank = Blank(attack=attack)
        self.sentence.add(
            subject := Subject(blank.card, self.cards.script(blank.card).moves[0].part, blank, {"attack"})
        )
        return subject

    def _stand_in(self, verb: Verb, text: str) -> Subject:
        own = [
            each
            for each in self.story.subjects
            if each.is_pokemon and each is not self.claim.cause and not each.verb
        ]
        own = [
            each
            for each in own
            if each.blank
            or each.conditions
            or each.is_new
            or not standing_parts(self.cards, each)
            or each.energy is not None
        ]
        if own and verb in ("attack", "retreat", "evolve"):
            return next((each for each in own if each.player != "B"), own[0])
        blank = Blank("Special Energy") if verb == "attach" else Blank(ability=verb == "ability")
        self.sentence.add(subject := Subject(blank.card, blank=blank))
        self.claim.verb = verb
        return subject

    def _may(self, found: Match) -> bool:
        is_modal = not self.clause.startswith(("am", "is", "are")) or re.search(
            "allowed|able|permitted|legal|possible|ok", self.clause
        )
        self.claim.is_opposite = bool(found.groupdict().get("bad"))
        if not is_modal or not self._may_do(self._one(found["who"]), found["rest"]):
            return False
        if self.claim.actor and found["who"] in ("i", "they"):
            self.claim.actor.player = owner_in(found["who"])
        return True

    def _may_do(self, doer: Subject | None, text: str) -> bool:
        claim = self.claim
        claim.ask = "may"
        text = re.sub(
            r"^(?:(?:declare and|choose to|try to|immediately|subsequently|legally|just|go ahead and) )+",
            "",
            text,
        )
        if found := re.match(
            r"(?:be )?(?P<verb>play|use|activate|cast|bench|drop|put down|declare|attack with"
            rf"|(?={CARD}))(?:ed|d)? ?(?P<card>{CARD}|it|its ability|its attack)?(?![^ ])(?P<rest>.*)",
            text,
        ):
            return self._may_use(doer, found)
        if found := re.match(
            r"(?:be )?(attach|put|evolve|retreat|attack)(?:ed|d)?(?![^ ])(?! .*counters)(?P<rest>.*)", text
        ):
            return self._may_move(doer, _VERBS.get(found[1].removesuffix("e"), "attach"), found["rest"])
        if found := re.match(r"have (\d)", text):
            claim.ask, claim.kinds, claim.figure, claim.about = "happens", ("room",), int(found[1]), "A"
            return " bench" in text
        return self._does(doer, text)

    def _may_use(self, doer: Subject | None, found: Match) -> bool:
        claim, rest = self.claim, found["rest"]
        used = (
            self._one(found["card"], needs_text=True)
            if found["card"] and "its" not in found["card"]
            else doer
        )
        if not used and re.match(r" (?:my |any )?abilit", rest):
            used = doer or self._stand_in("ability", rest)
        if not used or (found["verb"] and not found["card"] and not doer and not used.blank):
            return False
        used = used.original or used
        claim.actor = next((each for each in self.story.subjects if each.original is used), used)
        if claim.actor is not used:
            used.player = "A"
            used.verb = next(
                (
                    deed.verb
                    for deed in deeds_of(self.cards, used, "play" if used.card.kind == "Stadium" else None)
                ),
                None,
            )
        wants_ability = "abilit" in f"{found['card']}{rest[:12]}"
        verbs: dict[str, Verb | None] = {
            "play": "play",
            "bench": "play",
            "drop": "play",
            "put down": "play",
            "attack with": "attack",
        }
        claim.verb = claim.verb or (
            "ability" if wants_ability else verbs.get(found["verb"]) if not used.part else None
        )
        if doer and doer is not used and doer.is_pokemon and used.is_attached:
            used.holder = doer
        if re.match(r" to search (?:my )?deck(?! for)", rest):
            return True
        if purpose := re.match(r"(?: from (?:my )?hand)? to (?!my|their|bench|@)(.*)", rest):
            return self._does(claim.actor, purpose[1]) or self._just_may()
        aimed = self._named(
            re.match(
                rf"(?: (?:on|onto|at|against|up|in|into|to|targeting|for|it)?(?: ?{CARD})?){{0,4}}", rest
            )[0]
        )  # type: ignore[index]
        if re.match(r" (?:it )?(?:to|into) ", rest) or (re.match(rf" {CARD} (?:to|into) ", rest)):
            return self._evolving_by_card(rest, aimed)
        if re.match(r" for ", rest):
            return self._fetches(aimed[:1])
        self._aim_at(aimed)
        claim.is_aimed = bool(aimed)
        return True

    def _just_may(self) -> bool:
        self.claim.ask, self.claim.kinds = "may", ()
        return True

    def _evolving_by_card(self, text: str, named: list[Subject]) -> bool:
        pokemon = [each for each in named if each.is_pokemon]
        if (
            pokemon
            and re.search(rf"(?:to|into) {self.sentence.written(pokemon[-1])}", text)
            and not pokemon[-1].card.is_basic_pokemon
        ):
            pokemon[-1].is_taken = not pokemon[-1].blank
            self.sentence.forgotten += [pokemon[-1]] * bool(pokemon[-1].blank)
        for base in (
            each
            for each in self.story.subjects
            if each.is_pokemon and not each.is_taken and each is not self.claim.actor
        ):
            base.player = base.player or (self.claim.actor and self.claim.actor.player) or "A"
        return self._just_may()

    def _may_move(self, doer: Subject | None, verb: Verb, text: str) -> bool:
        claim, near = self.claim, re.split(r" (?:if|when|while|after|under|since|because) ", text + " ")[0]
        named = self._named(near) or list(filter(None, [self._one("it")] if re.match(r" it\b", text) else []))
        claim.verb = verb
        if verb == "attach":
            pool = [doer, *named] if doer else named
            claim.actor = next((each for each in pool if each.is_attached), None) or self._stand_in(
                "attach", text
            )
            claim.actor.holder = claim.actor.holder or next((each for each in pool if each.is_pokemon), None)
            self._aim_at([claim.actor.holder] if claim.actor.holder else [])
            return "energy" in text or not claim.actor.blank or bool(named)
        if verb == "evolve":
            return self._may_evolve(doer, named, near)
        direct = (
            named[:1]
            if re.match(rf" (?:with )?(?:{CARD}|it)", text) and not (doer and verb == "attack")
            else []
        )
        claim.actor = (
            doer or next((each for each in direct if each.is_pokemon), None) or self._stand_in(verb, text)
        )
        if verb == "attack" and re.match(" twice", text):
            claim.ask, claim.kinds, claim.figure = "happens", ("attacks",), 2
        elif verb == "attack" and doer and re.match(rf" {CARD}", text):
            self._aim_at(named[:1])
            claim.is_aimed = True
        return True

    def _may_evolve(self, doer: Subject | None, named: list[Subject], text: str) -> bool:
        into = self._named(" ".join(re.findall(rf"(?:into|to) {CARD}", text)))
        base = doer or next((each for each in named if each.is_pokemon and each not in into), None)
        if not into and base and not base.blank and not self.cards.heir_of(base.card):
            into, base = [base], None
        if not into:
            base = base or self._stand_in("evolve", text)
            heir = None if base.blank else self.cards.heir_of(base.card)
            into = [Subject(heir) if heir else Subject(Blank("Stage 1").card, blank=Blank("Stage 1"))]
            self.sentence.add(into[0])
        self.claim.actor, into[0].holder, self.claim.verb = into[0], base, "evolve"
        means = [
            each
            for each in self._named(" ".join(re.findall(rf"(?:with|using) {CARD}", text)))
            if self._acts(each)
        ]
        if means:
            self.claim.actor, self.claim.verb, into[0].holder, into[0].is_taken = means[0], None, None, True
        elif base and into[0].is_new:
            base.is_new, into[0].is_new = True, False
        return True

    def _fetches(self, wanted: list[Subject]) -> bool:
        for subject in wanted:
            subject.is_taken = True
        self.claim.ask, self.claim.kinds = "happens", _TAKEN_KINDS
        return bool(wanted)

    def _does(self, doer: Subject | None, text: str) -> bool:
        """Whether a card does something, to a card or at all."""
        claim, near = (
            self.claim,
            re.split(r" (?:if|when|while|after|under|since|because|that|which) ", text + " ")[0],
        )
        means = [
            each
            for each in self._named(" ".join(re.findall(rf"(?:with|using|off|from|by) {CARD}", near)))
            if self._acts(each)
        ]
        objects = [each for each in self._named(near) if each is not doer and each not in means] or list(
            filter(None, [self._one("it")] if re.search(r"\bit\b", near) else [])
        )
        doer = next(iter(means), None) if doer is None or (means and not self._acts(doer)) else doer
        claim.ask, claim.kinds = "happens", self._kinds(near)
        if doer and deeds_of(self.cards, doer) and doer.card.kind != "Stadium" and not doer.is_attached:
            claim.actor = doer
        else:
            claim.cause = doer
        if re.match(r"(?:bring|pull|drag|chain|call|boss) (?:up|in|out)|gust|switch in|promote", near):
            claim.kinds = ("switched",)
        if re.match("evolve", near) and doer:
            return self._evolving_by_card(near, objects)
        if (
            re.match(rf"(?:{_FETCH})s?(?: back| up| out)? {CARD}", near)
            and doer
            and objects[0:1]
            and not claim.kinds
        ):
            return self._fetches(objects[:1])
        if re.match(r"end (?:my|their)? ?turn", near):
            claim.kinds = ("turn ends",)
        elif not claim.kinds and not (
            re.match(rf"(?:{_TOUCH}|shuffle|put|place|switch|move)s?\b", near) and objects
        ):
            return False
        targets = [each for each in objects if each.is_pokemon][:1]
        self._aim_at(targets)
        claim.about, claim.is_loose = (
            next(iter(targets), None),
            claim.kinds == ("damage",) and not re.search(r"(?:do|deal|does) damage", near),
        )
        self._figure_in(near)
        return doer is not None

    def _figure_in(self, text: str) -> None:
        claim = self.claim
        claim.direction = (
            1 if re.search(rf"\b(?:{_MORE})\b", text) else -1 if re.search(rf"\b(?:{_LESS})\b", text) else 0
        )
        number = re.search(r"(?<![@\d])(\d+)\b", text)
        claim.figure = int(number[1]) if number else 0 if re.search(r"\bfree\b", text) else None

    def _changes(self, found: Match) -> bool:
        claim, text = self.claim, re.split(r" (?:if|when|while|after) ", found["rest"])[0]
        claim.cause, claim.kinds = self._one(found["cause"], needs_text=True), self._kinds(text)
        self._figure_in(f"{found['verb']} {text}")
        others = [each for each in self._named(text) if each is not claim.cause]
        if (
            claim.cause
            and self._acts(claim.cause)
            and not any(deed.has(Lasting) for deed in deeds_of(self.cards, claim.cause))
        ):
            claim.actor, claim.cause, claim.ask = claim.cause, None, "happens"
            self._aim_at(others)
            return bool(claim.kinds)
        claim.ask, claim.actor = "changes", next(filter(self._acts, others), None)
        self._aim_at(self._named(" ".join(re.findall(rf"(?:against|into) {CARD}", text))))
        if claim.kinds in (("retreat",), ("hp",), ("weak",)):
            claim.about = next((each for each in others if each.is_pokemon), None)
            claim.kinds = ("weakness",) if claim.kinds == ("weak",) else claim.kinds
        return claim.cause is not None and (bool(claim.kinds) or found["verb"] not in ("give", "make"))

    def _works(self, found: Match) -> bool:
        claim, text = self.claim, re.split(r" (?:if|when|while|after|under) ", found["rest"] + " ")[0]
        named, others = self._named(found["who"]), self._named(text)
        subject = named[0] if named else self._one(found["who"].split()[-1], needs_text=True)
        if found["verb"] in ("trigger", "activate", "set off") and re.match(rf" {CARD}", text):
            subject, others = others[0], [*named, *others[1:]]
            if not subject.is_attached and "counters" in found["who"] and not named:
                claim.actor = self._attacker("5 counters")
            claim.verb = None
        elif not named and found["who"] not in ("it", "effect", "ability", "its ability", "its effect"):
            return False
        if subject is None or subject.blank or (found["verb"] == "count" and " as " in f"{text} "):
            return False
        if found["verb"] == "apply" and re.match(" (?:weakness|resistance)", text):
            claim.ask, claim.actor, claim.kinds = "happens", subject, self._kinds(text)
            return True
        claim.ask, claim.cause, claim.kinds = (
            "works",
            subject,
            self._kinds(found["who"] + text * (found["verb"] == "affect")),
        )
        claim.actor = claim.actor or next(filter(self._acts, others), None)
        if (
            re.match(rf" (?:on|for|with|to) {CARD}", text)
            and subject.is_attached
            and others[0].is_pokemon
            and not others[0].is_target
        ):
            subject.holder = subject.holder or (
                others[0] if "attack" in text or not self._acts(others[0]) else None
            )
        self._aim_at([each for each in others if self._acts(subject) or re.match(" against", text)][:1])
        return True

    def _happens(self, found: Match) -> bool:
        claim, text, who = self.claim, found["rest"], self._one(found["who"])
        near = re.split(r" (?:if|when|while|after|under|since|because) ", text + " ")[0]
        is_received = re.match(
            rf"(?:be |get |become |take |receive |have |has |give up |give |draw |weak|ko(?! {CARD}"
            rf"| it)|(?:{CONDITION})(?! {CARD})|worth)",
            near,
        )
        if not is_received:
            return found["who"] not in ("i", "they") and self._does(who, text)
        claim.ask, claim.kinds = "happens", self._kinds(near)
        self._figure_in(near)
        claim.about = who if claim.kinds not in (("prizes",), ("cards",)) else owner_in(found["who"])
        if claim.kinds == ("weak",) and (weak_to := re.search(rf"weak to ({TYPE})", near)):
            claim.kinds, claim.detail = ("weakness",), weak_to[1]
        elif who and claim.kinds == ("prizes",):
            who.falls = True
        elif who and self._acts(who) and claim.direction:
            claim.actor, claim.about = who, None
        elif who and claim.kinds not in (("retreat",), ("hp",)):
            who.is_target, claim.is_loose = True, claim.kinds == ("damage",)
        return bool(claim.kinds)
