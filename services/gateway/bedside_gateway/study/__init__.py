"""A randomised study of the rules alone against the hybrid: its blind sample, tables and tests."""
