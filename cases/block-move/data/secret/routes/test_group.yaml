max_score: 20
score_aggregation: pass-fail
