"""Each game's floor rules as plain values: what a penalty starts at, and what happens at time."""
