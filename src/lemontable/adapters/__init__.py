"""What connects the application to a server, a browser and a database."""
