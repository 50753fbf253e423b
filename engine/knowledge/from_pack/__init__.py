"""A set's metagame from its pack alone, for sets without matches."""
