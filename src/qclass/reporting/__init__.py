"""What is shown of the results: plots, the leaderboard, mistakes, and the record kept in git."""
