"""Files that go to a player, and those that come from one."""
