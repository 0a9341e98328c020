class UnreadableError(ValueError):
    """Text that cannot be understood. `line` is None when the cause is the whole file, or is not from one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line


def quoted(text: str) -> str:
    """Someone's words, short enough for a message."""
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"
