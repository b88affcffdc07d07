"""The routes and sockets. Each parses a request, authorizes it and calls the application."""
