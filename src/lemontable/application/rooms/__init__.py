"""Rooms: the tables and classes in memory, each of which serializes its changes in a mailbox."""
