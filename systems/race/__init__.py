"""Races: run from a seed whether or not anyone watches, and replayed by the scene."""
