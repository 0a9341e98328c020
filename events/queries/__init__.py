"""Reading an event, for pages, the API and services alike."""
