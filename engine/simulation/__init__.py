"""Whole games in a lobby of scripted players, with fights estimated from board strength."""
