"""The adapter that runs the application in a Web Worker, for the browser editions."""
