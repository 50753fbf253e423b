"""Answers about the player's board. Each opens with the answer itself, and never goes against the plan."""
