from events.models import Event


def lock(event: Event) -> Event:
    """The event as it is now, with its other writers held off until the transaction ends.

    On SQLite the transaction already holds the only write lock.
    """
    return Event.objects.select_for_update(no_key=True).get(id=event.id)
