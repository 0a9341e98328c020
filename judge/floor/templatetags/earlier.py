from django import template

from judge.floor.earlier import earlier_penalties, penalties_at_store

register = template.Library()
register.simple_tag(earlier_penalties)
register.simple_tag(penalties_at_store)
