"""From cards and deeds to a dispute that the engine has played."""
