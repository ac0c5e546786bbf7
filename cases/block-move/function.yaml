name: solution
parameters:
  - {name: board, type: "int[][]"}
returns: int
