name: solution
parameters:
  - {name: numbers, type: "int[]"}
returns: "int[]"
