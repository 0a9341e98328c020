"""Reading text as people really save it."""

from contextlib import suppress

# What editors and spreadsheets save where the games are played. Each further one costs the others some
# accuracy, since a list or a roster has few letters to tell them by.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1254", "cp1257", "cp932", "cp949", "gb18030"),
)


def decode(data: bytes) -> str:
    """Never raises: what cannot be read becomes U+FFFD."""
    if b"\0" not in data:  # which UTF-16 has, though it may be valid UTF-8 too
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet  # it takes longer to start than a list takes to check

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False)
    return data.decode(found["encoding"] or "utf-8", errors="replace")
