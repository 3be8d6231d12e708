"""Learn and evaluate the two stages of trouble prediction."""
