"""Listening sockets, network addresses and origin checks."""
