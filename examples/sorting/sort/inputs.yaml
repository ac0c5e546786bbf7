values:
  numbers: {length: [1, 1000000], range: [0, 1000000000]}
