"""A set's metagame from a digest of its matches."""
