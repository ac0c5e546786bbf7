// The mistake: sort() with no comparison orders numbers as text, so 10 comes before 9.
function solution(wallpaper) {
    const rows = [], columns = [];
    wallpaper.forEach((row, r) => [...row].forEach((cell, c) => {
        if (cell === "#") {
            rows.push(r);
            columns.push(c);
        }
    }));
    columns.sort();
    return [rows[0], columns[0], rows.at(-1) + 1, columns.at(-1) + 1];
}
