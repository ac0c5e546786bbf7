name: solution
parameters:
  - {name: wallpaper, type: "string[]"}
returns: "int[]"
