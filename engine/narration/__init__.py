"""The coaching text: statements, templates, the prompt and the citation check."""
