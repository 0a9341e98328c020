"""What an installation has added to the catalogue that ships with the package."""

from django.db import models


class CatalogueState(models.Model):
    """One row. Its generation rises with every change, which is how other processes notice one."""

    generation = models.PositiveIntegerField(default=0)
    shipped_fingerprint = models.CharField(max_length=64, blank=True)
    synced_on = models.JSONField(default=dict)
    """By source, the day when it last answered in full."""

    def __str__(self) -> str:
        return f"generation {self.generation}"


class ImportedRecord(models.Model):
    """A set, printing or name as a source gave it. Only records that told us something new are kept."""

    kind = models.CharField(max_length=20)
    """A key of `cards.importing.records.KINDS`."""
    source = models.CharField(max_length=20)
    cells = models.JSONField()
    """By column name, as in the shipped tables."""
    imported_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.cells.get("name", ""))


class CardText(models.Model):
    """Printed text, which belongs to its publisher and is here only because the operator loaded it."""

    game = models.CharField(max_length=20)
    card_id = models.CharField(max_length=80)
    text = models.TextField()
    source = models.CharField(max_length=20)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "card_id"], name="one_text_for_a_printing")]

    def __str__(self) -> str:
        return self.card_id
