"""The Palworld Official Card Game, by Comprehensive Rules 1.01 and the official Q&A."""
