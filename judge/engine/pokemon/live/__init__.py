"""Pokémon TCG Live battle logs, read into disputes. docs/live-logs.md says how."""
