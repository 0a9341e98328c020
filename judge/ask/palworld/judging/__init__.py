"""From clauses to deeds, and from what the engine did to a finding. A module for each kind of question."""
