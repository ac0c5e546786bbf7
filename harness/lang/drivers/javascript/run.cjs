// Runs a JavaScript file as a program, or calls its function; docs/languages.md has the protocol.
'use strict';

const fs = require('fs');
const Module = require('module');
const vm = require('vm');

// The user's file may assign to any global, so those that are needed after it has run are kept here.
// Node 18 answers require('process') by opening standard input, which then no longer waits for a request.
const {Buffer, Object, Set, String, globalThis, parseInt, process} = global;
const {parse, stringify} = JSON, {isArray} = Array, {isView} = ArrayBuffer;

const CHANNEL_FD = 3;
const source = fs.readFileSync(process.argv[2], 'utf8');
const path = process.env.GRIDJUDGE_ORIGIN ?? process.argv[2];
const folder = path.slice(0, path.lastIndexOf('/'));
const name = process.env.GRIDJUDGE_FUNCTION;
const timed = 'GRIDJUDGE_TIMED' in process.env;

function report(line) {
    fs.writeFileSync(CHANNEL_FD, line + '\n');
}

// JSON.stringify refuses a BigInt, hides NaN and undefined, and takes a typed array for an object.
function encode(value) {
    if (!isArray(value) && !isView(value))
        return typeof value === 'string' || typeof value === 'object' ? stringify(value) : String(value);
    let items = '';
    for (let i = 0; i < value.length; i++)
        items += (i ? ', ' : '') + encode(value[i]);
    return `[${items}]`;
}

// Gives a function that runs the whole file afresh and returns the solution that it defines or exports.
function compile(parsingContext) {
    const body = `${source}\n;return typeof ${name} === 'function' ? ${name} : null;`;
    const run = vm.compileFunction(body, ['exports', 'require', 'module'], {filename: path, parsingContext});
    return (ownRequire, module) => run.call(module.exports, module.exports, ownRequire, module) ||
                                   module.exports[name] || module.exports;
}

// The same, in this realm.
function compileHere() {
    const load = compile(), ownRequire = Module.createRequire(path);
    globalThis.__filename = path;
    globalThis.__dirname = folder;
    return () => load(ownRequire, {exports: {}});
}

// Before the user's file runs, since it may replace the methods of strings and arrays.
function readArguments(request, read = parse) {
    return request.split('\n').filter(line => line).map(line => read(line));
}

function call(solution, values) {
    if (typeof solution !== 'function')
        return `error ${name} is not a function once the file has run`;
    const cpuBefore = timed && process.cpuUsage();
    const start = process.hrtime.bigint();
    const result = solution(...values);
    const elapsed = process.hrtime.bigint() - start;
    if (timed) {
        const {user, system} = process.cpuUsage(cpuBefore);
        report(`cpu ${(user + system) * 1000}`);
    }
    return `result ${elapsed} ${encode(result)}`;
}

function ownFrames(error) {
    return String(error?.stack).split('\n').filter(line => /^ +at /.test(line) && line.includes(folder));
}

function describe(error) {
    const text = String(error).split('\n')[0];
    if (text === 'RangeError: Maximum call stack size exceeded')
        return 'stack';
    if (/^RangeError: (Array buffer allocation failed|Invalid string length)/.test(text))
        return 'memory';
    const frame = ownFrames(error)[0];
    const place = frame ? ` at ${frame.slice(frame.indexOf(folder)).replace(/:\d+\)?$/, '')}` : '';
    return `error ${text}${place}`;
}

// Yields each request's bytes, and the words after their count. The judge sends one only after the last was
// answered.
function* requests() {
    const piece = Buffer.alloc(1 << 16);
    for (let size; (size = fs.readSync(0, piece)) > 0;) {
        const start = piece.indexOf('\n') + 1;
        const request = Buffer.allocUnsafe(parseInt(piece.latin1Slice(0, start)));
        for (let filled = piece.copy(request, 0, start, size); filled < request.length && size > 0;
             filled += size)
            size = fs.readSync(0, request, filled, request.length - filled);
        yield [request, ...piece.latin1Slice(0, start).trim().split(' ').slice(1)];
    }
}

// An assignment with no declaration makes a global, which would outlive the call.
function forgetNew(object, known) {
    for (const key of Object.keys(object))
        if (!known.has(key))
            delete object[key];
}

function serve(load) {
    const known = new Set(Object.keys(globalThis));
    report('ready');
    for (const [request] of requests()) {
        try {
            const values = readArguments(request.toString());
            report(call(load(), values));
        } catch (error) {
            report(describe(error));
        }
        forgetNew(globalThis, known);
    }
}

function serveIsolated() {
    const newRealm = require('./realm.cjs');
    report('ready');
    for (const [request] of requests()) {
        try {
            const realm = newRealm(path, folder, () => process.exit(0));
            const values = readArguments(request.toString(), realm.parse);
            const ending = call(compile(realm.context)(realm.require, realm.module), values);
            realm.leave();
            report(ending);
        } catch {
            // A fresh process will name it.
        }
        report(`done ${process.resourceUsage().maxRSS}`);
    }
}

function answerOnce(load) {
    const values = readArguments(fs.readFileSync(0, 'utf8'));
    const solution = load();
    if (typeof solution === 'function')
        report('loaded');
    report(call(solution, values));
    process.exit(0);
}

// As Node would run the file, had it been started where the user keeps it.
function runProgram() {
    const module = process.mainModule = new Module('.');
    module.filename = process.argv[1] = path;
    module.paths = Module._nodeModulePaths(folder);
    module._compile(source, path);
}

// Descriptor 0 brings the requests, so the usual ways to read it are given the input instead.
function replaceInput(input, readFile) {
    fs.readFileSync = (file, options) => {
        if (file !== 0 && !/^\.?\/?dev\/stdin$/.test(file))
            return readFile(file, options);
        const encoding = options?.encoding ?? options;
        return typeof encoding === 'string' ? input.toString(encoding) : input;
    };
    let stream;
    const open = () => Object.assign(require('stream').Readable.from([input], {objectMode: false}), {fd: 0});
    Object.defineProperty(process, 'stdin', {configurable: true, get: () => stream ??= open()});
}

// A run is over when it has left nothing to wait for. One that exits or fails is only silenced until then.
function serveProgram() {
    const known = new Set(Object.keys(globalThis)), pending = requests();
    const {readFileSync} = fs, {random} = Math, {stdout} = process, {write} = stdout;
    let ending;
    const end = line => {
        ending ??= line;
        stdout.write = () => true;
    };
    const exit = status => {
        if (!ending)
            process.emit('exit', status ?? 0);
        end(`exit ${status ?? process.exitCode ?? 0}`);
    };
    const runNext = () => {
        const {done, value} = pending.next();
        if (done)
            return;
        process.once('beforeExit', () => {
            exit();
            report(ending);
            process.removeAllListeners('exit');
            ending = process.exitCode = undefined;
            stdout.write = write;
            Math.random = random;
            forgetNew(globalThis, known);
            forgetNew(require.cache, new Set());
            setImmediate(runNext);
        });
        process.argv.splice(2, Infinity, ...value.slice(1));
        replaceInput(value[0], readFileSync);
        runProgram();
    };
    process.off('uncaughtException', fail).on('uncaughtException', error => end(describe(error)));
    process.exit = status => {
        exit(status);
        throw new Error('exited');
    };
    report('ready');
    runNext();
}

function fail(error) {
    report(describe(error));
    fs.writeFileSync(2, [String(error), ...ownFrames(error), ''].join('\n'));
    process.exit(1);
}

if (process.env.GRIDJUDGE_FIND) {
    require('./find.cjs')(source, path, name, Number(process.env.GRIDJUDGE_FIND), () => report('function'));
} else {
    process.on('uncaughtException', fail);
    process.argv.splice(1, 1);
    if (!name)
        (process.env.GRIDJUDGE_SERVE ? serveProgram : runProgram)();
    else if (process.env.GRIDJUDGE_SERVE === 'isolated')
        serveIsolated();
    else
        (process.env.GRIDJUDGE_SERVE ? serve : answerOnce)(compileHere());
}
