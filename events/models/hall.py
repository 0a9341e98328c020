from events.models import announcement, claim, team  # noqa: F401
