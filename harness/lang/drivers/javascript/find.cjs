// Tells, by asking the engine, whether a file defines the function.
'use strict';

const Module = require('module');
const process = require('process');
const vm = require('vm');

const PATIENCE_MS = 2000;
const READS_INPUT = /\b(?:stdin|readFileSync|readSync|createInterface)\b/;

// Compiles the file behind a first statement, which already sees every name that the file declares.
function behind(statement, source) {
    const body = `${statement};\n${source.replace(/^#!/, '//')}`;
    return vm.compileFunction(body, ['exports', 'require', 'module', 'gridjudge_keep']);
}

function declares(source, name) {
    try {
        behind(`let ${name}`, source);
        return false;
    } catch {
        return true;
    }
}

function valueOf(look) {
    try {
        return look();
    } catch {
        return undefined;
    }
}

module.exports = (source, path, name, parameters, found) => {
    const takesNothing = value => /^[^(=]*\(\s*\)/.test(value) && !/\barguments\b/.test(value);
    const fits = value => typeof value === 'function' && !(parameters && takesNothing(value));
    const hoisted = valueOf(behind(`return ${name}`, source));
    const named = declares(source, name) || RegExp(`\\b(?:${name}\\s*=|exports\\b)`).test(source);
    if (typeof hoisted === 'function' ? fits(hoisted) : named && !READS_INPUT.test(source))
        return found();
    if (hoisted || !named)
        return;

    // It may be a whole program's variable, and only running the file tells. There is no input to read.
    const own = {exports: {}}, exit = process.reallyExit.bind(process);
    let look;
    const finish = () => {
        if ([valueOf(look), own.exports?.[name], own.exports].some(fits))
            found();
        exit(0);
    };
    process.exit = finish;
    const run = behind(`gridjudge_keep(() => ${name})`, source);
    const load = () => run(own.exports, Module.createRequire(path), own, getter => look = getter);
    process.stdout.write = process.stderr.write = () => true;
    valueOf(() => vm.runInNewContext('load()', {load}, {timeout: PATIENCE_MS}));
    finish();
};
