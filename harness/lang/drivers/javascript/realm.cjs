// A realm for one call: its own globals and built-ins, with no way to what Node shares between realms.
'use strict';

const vm = require('vm');

// Runs inside the realm, so that every object which the user's code can reach is the realm's own.
function furnish(missing, printers, print, escape, filename, dirname) {
    for (const name of missing)
        Object.defineProperty(globalThis, name,
                              {configurable: true, get: () => escape(), set: () => escape()});
    for (const name of Object.keys(console))
        console[name] = printers.includes(name) ? (...values) => print(name, values) : () => escape();
    Object.assign(globalThis, {global: globalThis, __filename: filename, __dirname: dirname});
    const require = () => escape();
    return {parse: JSON.parse, module: {exports: {}}, require};
}

const FURNISH = new vm.Script(`(${furnish})`);
const PRINTERS = ['log', 'error', 'warn', 'info', 'debug', 'table', 'dir', 'assert'];
const KNOWN = new Set([...vm.runInNewContext('Object.getOwnPropertyNames(globalThis)'), 'global']);
const MISSING = Object.getOwnPropertyNames(globalThis).filter(name => !KNOWN.has(name));

// `escape` is called, and must not return, when the file asks for `process`, a module, a timer or the like.
module.exports = (filename, dirname, escape) => {
    // Without an object of ours behind them, the realm's globals are as fast as a process's.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? Object.create(null));
    const print = (name, values) => void console[name](...values);
    return {context, ...FURNISH.runInContext(context)(MISSING, PRINTERS, print, escape, filename, dirname)};
};
