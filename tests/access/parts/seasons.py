def add_to(scene):
    """Adds records to the scene, and their ids to its parts."""
