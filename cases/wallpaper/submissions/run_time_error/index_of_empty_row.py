# The mistake: index() raises ValueError on a row with no file, and such a row can lie between two files.
def solution(wallpaper):
    rows = [r for r, row in enumerate(wallpaper) if "#" in row]
    used = wallpaper[rows[0] : rows[-1] + 1]
    return [rows[0], min(row.index("#") for row in used), rows[-1] + 1, max(row.rindex("#") for row in used) + 1]
