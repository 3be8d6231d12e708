"""One module for each command or group of commands, with a `register(app)` that adds it."""
