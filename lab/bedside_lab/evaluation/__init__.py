"""Scoring a case or a recipe on a corpus, with the very code that serves."""
