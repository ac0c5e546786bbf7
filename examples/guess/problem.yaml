# Find a number from 1 to 100 in seven guesses. Each guess is answered with more, less or yes.
problem_format_version: 2025-09
name: Guess the number
type: interactive
limits:
  time_limit: 1
