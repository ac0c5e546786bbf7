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
    const prototypes = [Object, Array, String, Number, Function, Map, Set].map(type => type.prototype);
    return {parse: JSON.parse, module: {exports: {}}, require, prototypes};
}

const FURNISH = new vm.Script(`(${furnish})`);
const PRINTERS = ['log', 'error', 'warn', 'info', 'debug', 'table', 'dir', 'assert'];
const KNOWN = new Set([...vm.runInNewContext('Object.getOwnPropertyNames(globalThis)'), 'global']);
const MISSING = Object.getOwnPropertyNames(globalThis).filter(name => !KNOWN.has(name));

function methodsOf(prototypes) {
    return prototypes.flatMap(
        owner => Object.values(Object.getOwnPropertyDescriptors(owner)).map(property => property.value));
}

// `escape` is called, and must not return, when the file asks for `process`, a module, a timer or the like.
module.exports = (filename, dirname, escape) => {
    // Without an object of ours behind them, the realm's globals are as fast as a process's.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? Object.create(null));
    let printed = false;
    const print = (name, values) => {
        printed = true;
        console[name](...values);
    };
    const realm = FURNISH.runInContext(context)(MISSING, PRINTERS, print, escape, filename, dirname);
    const prototypes = Array.from(realm.prototypes), before = methodsOf(prototypes);
    // In a process of its own, the console would have met the built-ins as the file has patched them.
    const leave = () => {
        const after = printed ? methodsOf(prototypes) : before;
        if (after.length !== before.length || after.some((method, i) => method !== before[i]))
            escape();
    };
    return {context, leave, ...realm};
};
