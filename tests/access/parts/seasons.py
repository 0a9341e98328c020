from events.services import seasons


def add_to(scene):
    """The event is a season's only night."""
    organiser = scene.staff["organiser"]
    season = seasons.create_season(organiser, scene.event.store, name=scene.event.name)
    seasons.set_events(organiser, season, add=[scene.event.code])
    scene.event.season = season
    scene.parts["season_code"] = season.code
