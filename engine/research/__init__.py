"""The roles that write briefs and answer questions."""
