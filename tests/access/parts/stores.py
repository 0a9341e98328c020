from events.models import Role


def add_to(scene):
    """The head judge is standing staff too. The judge and the scorekeeper have a role at the event alone."""
    store = scene.event.store
    standing = store.staff.create(user=scene.staff[Role.HEAD_JUDGE], role=Role.HEAD_JUDGE)
    scene.parts |= {
        "store_code": store.code,
        "regular_id": scene.child.regular_id,
        "standing_id": standing.id,
    }
