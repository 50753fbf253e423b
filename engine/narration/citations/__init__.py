"""The citation check: whether a model's sentence says only what the statements that it cites say."""
