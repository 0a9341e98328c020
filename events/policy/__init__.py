"""What each game's publisher asks of an event, and how much of a name may be public."""
