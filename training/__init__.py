"""Trains Good Deals' expert by self-play. See docs/bot-writers/bots-money-games.md."""
