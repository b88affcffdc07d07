"""Private. The adapter that serves the application over HTTP and WebSockets."""
