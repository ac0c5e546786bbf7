// Stands in for a compiler: fails, with Node's own words, on a file that does not parse.
'use strict';

const path = process.argv[2];
try {
    const source = require('fs').readFileSync(path, 'utf8');
    require('vm').compileFunction(source, ['exports', 'require', 'module'], {filename: path});
} catch (error) {
    console.error(error.stack.replace(/\n +at .*/g, ''));
    process.exitCode = 1;
}
