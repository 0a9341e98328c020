"""The error that a command reports with no traceback."""


class UsageError(Exception):
    """Wrong usage, or an input that cannot be read: exit code 2, with the message on standard error."""
