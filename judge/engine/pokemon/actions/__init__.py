"""What a player or a judge can do."""
