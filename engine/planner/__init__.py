"""Deciding the turn: what things are worth, the search, and the simulated lobby."""
