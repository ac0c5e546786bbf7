puzzle: block-move
groups:
  speed: {efficiency: true}
