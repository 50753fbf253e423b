"""Starting the daemon: the lock, settings, schedules and third-party agents."""
