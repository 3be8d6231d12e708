"""Offline work: training, evaluation, studies and simulation."""
