"""The API's routes and the server-only routes, served by Litestar."""
