"""The review queue: questions whose label a person should check."""
