var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
for (var name in all)
__defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames(from))
if (!__hasOwnProp.call(to, key) && key !== except)
__defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
}
return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
Refusal: () => Refusal,
asRefusal: () => asRefusal,
messageOf: () => messageOf,
refusal: () => refusal,
unlessRefused: () => unlessRefused
});
module.exports = __toCommonJS(stdin_exports);
//! src/model/refusal.ts
var Refusal = class extends Error {
constructor(rule, message, fix, location = {}) {
super(message);
this.rule = rule;
this.fix = fix;
this.location = location;
}
rule;
fix;
location;
toFinding() {
return { rule: this.rule, severity: "error", message: this.message, fix: this.fix, ...this.location };
}
};
function refusal(message, fix, location) {
return new Refusal("evidence-incomplete", message, fix, location);
}
function messageOf(error) {
return error instanceof Error ? error.message : String(error);
}
function asRefusal(error) {
if (error instanceof Refusal) return error;
return refusal(
"mnm-gate stopped unexpectedly: ".concat(messageOf(error)),
"Run it again. If it stops again, report this message as a bug."
);
}
function unlessRefused(attempt) {
try {
return attempt();
} catch (error) {
if (error instanceof Refusal) return void 0;
throw error;
}
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
Refusal,
asRefusal,
messageOf,
refusal,
unlessRefused
});
