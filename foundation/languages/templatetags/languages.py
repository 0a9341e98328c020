from django import template

from foundation.languages.showing import said

register = template.Library()
register.filter(said)
