"""Every card's text, run from boards that are generated to suit it."""
