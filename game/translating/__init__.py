"""Finds the texts that can be translated, and keeps .po files up to date with them."""
