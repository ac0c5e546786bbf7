puzzle: wallpaper
groups:
  speed: {efficiency: true}
