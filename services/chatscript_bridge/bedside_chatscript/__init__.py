"""Text to ranked rule matches."""
