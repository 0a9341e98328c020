"""What the replay's pages have for Palworld alone."""
