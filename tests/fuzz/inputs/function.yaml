# Beside a function.
values:
  n: {range: [2, 30], step: 2}
  e: {length: [1, 2 * n], columns: {u: [1, n], v: [u + 1, n], c: {one_of: [1, 5]}}, graph: connected, sorted: c}
  w: {length: [1, "max(n, 3)"], width: [1, 5], alphabet: "a-c ", distinct: [true, inside], guessed: [width]}
  x: {range: [0.5, sum(e)]}
require: ["count(w, 'a') < 9", u != c]
size: w
unread: [a line]
