"""What the leaderboard ranks, the rules that a log must meet, and what it shows of a run."""
