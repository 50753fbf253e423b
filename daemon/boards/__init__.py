"""The named boards that the daemon keeps, with their versions and their files."""
