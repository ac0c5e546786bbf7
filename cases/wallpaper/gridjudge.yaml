puzzle: wallpaper
groups:
  speed: {efficiency: true}
  large:
    beyond: true
    time_limit: 5
    cases:
      - name: dense
        family: "dense"
        size: 1000
        seed: 1
        sha256: 61450af71ac9523c129aaa36bd6f88aa03705edd7d833319274a3b7fd19e8201
        answer: [0, 0, 1000, 1000]
      - name: single
        family: "single"
        size: 1000
        seed: 1
        sha256: c2896f10bddad157d1bcacf082cbab8609f1bef9b3937682c86ea1483227bf3b
        answer: [566, 745, 567, 746]
      - name: sparse
        family: "sparse"
        size: 1000
        seed: 1
        sha256: 27f8a990ebb779aa657da02dcc9e8ad1ce7dd3ec14bd47e72507f6929abf612f
        answer: [141, 187, 890, 935]
