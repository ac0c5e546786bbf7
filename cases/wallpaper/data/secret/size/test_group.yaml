max_score: 25
score_aggregation: pass-fail
