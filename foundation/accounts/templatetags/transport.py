from django import template
from django.conf import settings
from django.template.context import RequestContext

from foundation.accounts import transport

register = template.Library()

register.filter(transport.is_in_clear)


@register.simple_tag(takes_context=True)
def private_url(context: RequestContext, path: str) -> str:
    return transport.private_url(context.request, path)


@register.inclusion_tag("accounts/certificate_warning.html")
def certificate_warning() -> dict[str, bool]:
    return {"is_expected": bool(settings.PRIVATE_URL) and not settings.CERTIFICATE_FILE}
