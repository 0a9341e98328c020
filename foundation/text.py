"""Reading text as people really save it."""

import chardet

# What editors and spreadsheets save where the games are played. Each further one costs the others some
# accuracy, since a list or a roster has few letters to tell them by.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1254", "iso8859-9", "cp1257", "cp932", "cp949", "gb18030"),
)


def decode(data: bytes) -> str:
    """Never raises: what cannot be read becomes U+FFFD."""
    ranked = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        include_encodings=_ENCODINGS,
    )
    # A few names often score the same in two, and chardet has no setting for which is likelier.
    best = max(ranked, key=lambda each: (each["confidence"], each["encoding"] == "cp1252"))
    return data.decode(best["encoding"] or "utf-8", errors="replace")
