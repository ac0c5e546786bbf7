values:
  n: {type: int, range: [1, 9]}
  p: {type: "int[]", length: n, permutation: true}
  m: {type: "long[][]", range: [-9, 1e18], length: len(p), symmetric: true, diagonal: 0}
  g: {type: "string[]", length: [2, 5], width: n + 1, alphabet: ".#", once: SE}
  t: {type: string, pattern: '([01]\d|2[0-3]):[0-5]\d( [a-z]{1,3})?'}
  k: {type: "int[]", length: [0, 3], one_of: p}
lines: [n p, m, g, t, k]
