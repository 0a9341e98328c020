"""A board as a judge enters it and sees it."""
