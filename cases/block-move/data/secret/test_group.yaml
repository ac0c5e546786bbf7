max_score: 100
score_aggregation: sum
