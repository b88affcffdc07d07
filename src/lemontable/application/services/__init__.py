"""The workflows that routes call."""
