"""Bots that play a Disciple Detective table, and what their games say about it. Internal."""
