"""Builds a class's gradebook and its spreadsheet exports."""
