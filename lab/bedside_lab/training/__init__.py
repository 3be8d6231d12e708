"""From phrasings and corpora to a bundle."""
