# The mistake: index() gives the number of the first row that is equal to this one, which may be an earlier row.
def solution(wallpaper):
    rows = [wallpaper.index(row) for row in wallpaper if "#" in row]
    columns = [c for row in wallpaper for c, cell in enumerate(row) if cell == "#"]
    return [min(rows), min(columns), max(rows) + 1, max(columns) + 1]
