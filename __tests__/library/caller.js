// Calls one function of the built library, and prints its outcome with the process's state before and after.
import diagnostics from "node:diagnostics_channel";
import v8 from "node:v8";
import * as z from "zod/mini";

const children = [];
diagnostics.subscribe("child_process", ({ process: child }) => children.push(child));
// Every copy of zod in a process shares these settings.
z.config({ customError: () => "The caller's own words." });
// Node sets its dispatcher when fetch is first used. One test leaves that to happen during the call.
if (!process.env.CALLER_NEVER_FETCHED) new Response();
const DISPATCHER = Symbol.for("undici.globalDispatcher.1");

const state = () => ({
  globals: Reflect.ownKeys(globalThis).map(String),
  zod: Object.entries(z.config()).map(String),
  dispatcher: String(globalThis[DISPATCHER]?.constructor),
  listeners: process.eventNames().map((name) => [String(name), process.listenerCount(name)]),
  v8Flags: v8.cachedDataVersionTag(),
  env: { ...process.env },
  exitCode: process.exitCode,
  running: children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null).length,
});

const before = state();
const library = await import("mnm-gate");
const outcome = await library[process.argv[2]](...JSON.parse(process.argv[3])).then(
  (value) => ({ value }),
  (error) => ({ error: { ...error, isError: error instanceof Error } }),
);
const after = state();
console.log(JSON.stringify({ before, after, outcome }));
