max_score: 10
score_aggregation: pass-fail
