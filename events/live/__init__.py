"""Pushing an event's changes to the pages that are open."""
