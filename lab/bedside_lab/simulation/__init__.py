"""Simulated students, and the comparison of corpora (Ai and Litman 2006)."""
