"""`make translations`: brings the catalogues up to date with the code, and lists what they lack."""

import os
import sys

import django

from floorjudge.locale import catalogues
from floorjudge.locale.sources import sources


def main() -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "floorjudge.settings")
    django.setup()
    wanted, faults = sources(), list[str]()
    for language in catalogues.TRANSLATED:
        catalogue = catalogues.up_to_date(catalogues.read(language), wanted)
        catalogues.write(language, catalogue)
        faults += (f"{language}: {fault}" for fault in catalogues.faults(catalogue))
    print(*faults, f"{len(wanted)} messages, {len(faults)} faults.", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
