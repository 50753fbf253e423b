"""Builds the priors that carry over to sets without matches, and measures how well they do."""
