from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

MEGABYTE = 2**20


def size_in_words(size: int) -> str:
    return f"{round(size / 1024)} KB" if size < 1_000_000 else f"{round(size / MEGABYTE, 1):g} MB"


class LimitedFileField(forms.FileField):
    """States its limit, and lets `site.js` refuse a larger file before any of it is sent."""

    def __init__(self, max_bytes: int, *, help_text: Any = "", **options: Any) -> None:
        self.max_bytes = max_bytes
        self.too_large = format_lazy(_("The file is over {}, which is the limit."), size_in_words(max_bytes))
        stated = format_lazy(_("{} At most {}."), help_text, size_in_words(max_bytes))
        super().__init__(help_text=stated, **options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"data-max-bytes": self.max_bytes, "data-too-large": self.too_large}

    def validate(self, value: UploadedFile | None) -> None:
        super().validate(value)
        if value and (value.size or 0) > self.max_bytes:
            raise forms.ValidationError(str(self.too_large), code="too-large")
