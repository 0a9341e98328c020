"""Documents in the publishers' layouts. Every sentence in them is made up."""

import json

RULEBOOK = """Palworld Official Card Game Comprehensive Rules ver. 1.01
Last Update: November 2, 2026

6 Getting Ready
6.1 Building
6.1.1 A made-up rule about building, which points to a later one (9.2.3).
6.1.1.1 A made-up rule that counts to fifty.
9 Fighting
9.2.3 A made-up rule about <b>targets</b>.
9.99 A made-up rule about juggling marmalade.
"""

HANDBOOK = """[[page 1]]
TCG Tournament
Handbook
LAST REVISION: September 1st, 2026
[[page 2]]
1
2.2 Sleeves ............................ 4
7.4.3 Time ............................. 9
[[page 3]]
2
2.2 Sleeves
A made-up sentence that is long enough to have been wrapped by the page, and so it
Runs on. It points to section 5.6.1 of the Play! Pokémon Penalty Guidelines and to section
7.4.3 below.
•
A made-up bullet.
1. First made-up step.
2. Second made-up step.
2.4 Proxies
Made-up words.
7.4.3 Time
More made-up words, with section 2.2 of the Video Game Handbook.
"""


def compendium_page(answer="Yes, but only on a Tuesday."):
    return f"""<html><body><div class="entry-summary"><div class="ruling ruling-9001">
<div class="ruling-categories"><a href="#">Trainers</a> » <a href="#">Rare Candy</a></div>
<dl class="q-and-a"><dt>Can Rare Candy feed a
walrus?</dt><dd><p>{answer}</p></dd></dl><div id="source">Source: made up (2026-08-01)</div></div></div>
<div class="entry-summary"><div class="ruling-2301"><dl class="single-entry">
<dd>Up to &amp; beyond.</dd></dl></div></div>
<footer>Not a ruling</footer></body></html>""".encode()


def questions_reply(*numbers):
    items = [
        {"id": n, "question": f"Made-up question {n}?", "answer": "Yes.<br>Truly.", "disp_flg": 1}
        for n in numbers
    ]
    return json.dumps(
        {"items": [*items, {"id": 500, "question": "Hidden?", "answer": "Yes.", "disp_flg": 0}]}
    ).encode()
