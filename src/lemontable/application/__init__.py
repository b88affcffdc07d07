"""Private. The application layer. It depends only on asyncio and the protocols in `ports`."""
