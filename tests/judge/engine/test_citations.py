import re
from pathlib import Path

import judge.engine
from judge.rulings.library import entries_citing


def test_every_id_in_the_engine_opens_a_digest_entry():
    code = "".join(path.read_text("utf-8") for path in Path(judge.engine.__file__).parent.rglob("*.py"))
    cited = set(re.findall(r'"((?:palworld|pokemon):[a-z]+:[^"]+)"', code))
    assert len(cited) > 100
    assert sorted(source for source in cited if not entries_citing(source)) == []
