"""What the research roles need from the outside: memory, the web and a place for their briefs."""
