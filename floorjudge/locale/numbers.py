"""A number in a template may be bound for CSS, an address or a form, so no language gives it a comma."""

DECIMAL_SEPARATOR = "."
