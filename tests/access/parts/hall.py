from events.services import announcements


def add_to(scene):
    """Adds records to the scene, and their ids to its parts."""
    from tests.access.scene import MARKUP

    event, organiser = scene.event, scene.staff["organiser"]
    scene.parts["announcement_id"] = announcements.post(organiser, event, f"Lunch {MARKUP}").id
