function solution(wallpaper) {
    let top = Infinity, left = Infinity, bottom = 0, right = 0;
    wallpaper.forEach((line, row) => {
        if (!line.includes('#'))
            return;
        top = Math.min(top, row);
        left = Math.min(left, line.indexOf('#'));
        bottom = row + 1;
        right = Math.max(right, line.lastIndexOf('#') + 1);
    });
    return [top, left, bottom, right];
}
