from events.models import Role
from events.services import standing_staff, stores
from tests.events.stores.pictures import picture


def add_to(scene):
    """The head judge is standing staff too. The judge and the scorekeeper have a role at the event alone."""
    organiser, head = scene.staff[Role.ORGANISER], scene.staff[Role.HEAD_JUDGE]
    store = stores.change_store(organiser, scene.event.store, name=scene.event.name, logo=picture())
    standing = standing_staff.set_standing_role(organiser, store, head.username, Role.HEAD_JUDGE)
    scene.event.store = store
    scene.parts |= {
        "store_code": store.code,
        "store_id": store.id,
        "regular_id": scene.child.regular_id,
        "standing_id": standing.id,
        "standing_name": head.username,
    }
