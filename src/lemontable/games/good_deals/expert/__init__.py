"""Good Deals' expert, and the learnt evaluator that it shares with the coach. NumPy alone."""
