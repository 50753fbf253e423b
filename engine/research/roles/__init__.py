"""The director, researcher, analyst, reviewer and writer."""
