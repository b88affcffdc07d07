"""Holds the marks and tallies that measure pupils' work."""
