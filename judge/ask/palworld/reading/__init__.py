"""From the words of a question to its clauses: who does what to whom."""
