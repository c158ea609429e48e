"use strict";

const require_wording = require("./shared-report-wording.js");
let node_path = require("node:path");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_crypto = require("node:crypto");
node_path = require_wording.__toESM(node_path, 1);
node_fs = require_wording.__toESM(node_fs, 1);
node_os = require_wording.__toESM(node_os, 1);

// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
	const numericValues = Object.values(entries).filter((v) => typeof v === "number");
	return Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
}
function joinValues(array, separator = "|") {
	return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
	if (typeof value === "bigint") return value.toString();
	return value;
}
var Cached = class {
	constructor(getter) {
		this._getter = getter;
		this._value = void 0;
	}
	get value() {
		const getter = this._getter;
		if (getter !== void 0) {
			this._value = getter();
			this._getter = void 0;
		}
		return this._value;
	}
};
function cached(getter) {
	return new Cached(getter);
}
function nullish$1(input) {
	return input === null || input === void 0;
}
function cleanRegex(source) {
	const start = source.startsWith("^") ? 1 : 0;
	const end = source.endsWith("$") ? source.length - 1 : source.length;
	return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
	const ratio = val / step;
	const roundedRatio = Math.round(ratio);
	const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
	if (Math.abs(ratio - roundedRatio) < tolerance) return 0;
	return ratio - roundedRatio;
}
function assignProp(target, prop, value) {
	Object.defineProperty(target, prop, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
function rawShape(def) {
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
	return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
	Object.defineProperty(target, key, {
		get() {
			const value = getter();
			assignProp(this, key, value);
			return value;
		},
		enumerable: true,
		configurable: true
	});
}
function putProp(target, key, value) {
	if (key in target) assignProp(target, key, value);
	else target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
	const raw = sourceShape(source);
	for (const key of keys) {
		const desc = Object.getOwnPropertyDescriptor(raw, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => {
			const value = source._zod.def.shape[key];
			return wrap ? wrap(value, key) : value;
		});
		else putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
	}
}
function mirrorProps(target, source) {
	for (const key of Reflect.ownKeys(source)) {
		const desc = Object.getOwnPropertyDescriptor(source, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => source[key]);
		else putProp(target, key, desc.value);
	}
}
function mergeDefs(...defs) {
	const mergedDescriptors = {};
	for (const def of defs) {
		const descriptors = Object.getOwnPropertyDescriptors(def);
		Object.assign(mergedDescriptors, descriptors);
	}
	return Object.defineProperties({}, mergedDescriptors);
}
function esc(str) {
	return JSON.stringify(str);
}
function slugify(input) {
	return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
const captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {};
function isObject(data) {
	return typeof data === "object" && data !== null && !Array.isArray(data);
}
const allowsEval = /* @__PURE__*/ cached(() => {
	if (globalConfig.jitless) return false;
	if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) return false;
	try {
		new Function("");
		return true;
	} catch (_) {
		return false;
	}
});
function isPlainObject(o) {
	if (isObject(o) === false) return false;
	const ctor = o.constructor;
	if (ctor === void 0) return true;
	if (typeof ctor !== "function") return true;
	const prot = ctor.prototype;
	if (isObject(prot) === false) return false;
	if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) return false;
	return true;
}
function shallowClone(o) {
	if (isPlainObject(o)) return { ...o };
	if (Array.isArray(o)) return [...o];
	if (o instanceof Map) return new Map(o);
	if (o instanceof Set) return new Set(o);
	return o;
}
const propertyKeyTypes = /* @__PURE__*/ new Set([
	"string",
	"number",
	"symbol"
]);
function escapeRegex(str) {
	return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
	const cl = new inst._zod.constr(def ?? inst._zod.def);
	if (!def || params?.parent) cl._zod.parent = inst;
	return cl;
}
function normalizeParams(_params) {
	const params = _params;
	if (!params) return {};
	if (typeof params === "string") return { error: () => params };
	if (params?.message !== void 0) {
		if (params?.error !== void 0) throw new Error("Cannot specify both `message` and `error` params");
		params.error = params.message;
	}
	delete params.message;
	if (typeof params.error === "string") return {
		...params,
		error: () => params.error
	};
	return params;
}
function stringifyPrimitive(value) {
	if (typeof value === "bigint") return value.toString() + "n";
	if (typeof value === "string") return `"${value}"`;
	return `${value}`;
}
function optionalKeys(shape) {
	return Object.keys(shape).filter((k) => {
		return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
	});
}
const NUMBER_FORMAT_RANGES = /*@__PURE__*/ (() => ({
	safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
	int32: [-0x80000000, 0x7fffffff],
	uint32: [0, 0xffffffff],
	float32: [-34028234663852886e22, 34028234663852886e22],
	float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
const BIGINT_FORMAT_RANGES = {
	int64: [/* @__PURE__*/ BigInt("-9223372036854775808"), /* @__PURE__*/ BigInt("9223372036854775807")],
	uint64: [/* @__PURE__*/ BigInt(0), /* @__PURE__*/ BigInt("18446744073709551615")]
};
function pick$1(schema, mask) {
	const currDef = schema._zod.def;
	const checks = currDef.checks;
	if (checks && checks.length > 0) throw new Error(".pick() cannot be used on object schemas containing refinements");
	const newShape = {};
	mirrorShape(newShape, schema, maskedKeys(schema, mask));
	return clone(schema, mergeDefs(currDef, {
		shape: newShape,
		checks: []
	}));
}
function maskedKeys(schema, mask) {
	const raw = sourceShape(schema);
	const keys = [];
	for (const key of Reflect.ownKeys(mask)) {
		if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) throw new Error(`Unrecognized key: "${String(key)}"`);
		if (mask[key]) keys.push(key);
	}
	return keys;
}
function omit(schema, mask) {
	const currDef = schema._zod.def;
	const checks = currDef.checks;
	if (checks && checks.length > 0) throw new Error(".omit() cannot be used on object schemas containing refinements");
	const omitted = new Set(maskedKeys(schema, mask));
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
	return clone(schema, mergeDefs(currDef, {
		shape: newShape,
		checks: []
	}));
}
function extend$1(schema, shape) {
	if (!isPlainObject(shape)) throw new Error("Invalid input to extend: expected a plain object");
	const checks = schema._zod.def.checks;
	if (checks && checks.length > 0) {
		const existingShape = sourceShape(schema);
		for (const key of Reflect.ownKeys(shape)) if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
	}
	return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
	mirrorProps(newShape, shape);
	return newShape;
}
function safeExtend(schema, shape) {
	if (!isPlainObject(shape)) throw new Error("Invalid input to safeExtend: expected a plain object");
	return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
	if (!b?._zod?.def) throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
	if (a._zod.def.checks?.length) throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
	const newShape = {};
	mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
	mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
	return clone(a, mergeDefs(a._zod.def, {
		shape: newShape,
		get catchall() {
			return b._zod.def.catchall;
		},
		checks: b._zod.def.checks ?? []
	}));
}
function partial(Class, schema, mask, name = "partial") {
	const checks = schema._zod.def.checks;
	if (checks && checks.length > 0) throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
	const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class && ((value, key) => selected && !selected.has(key) ? value : new Class({
		type: "optional",
		innerType: value
	})));
	return clone(schema, mergeDefs(schema._zod.def, {
		shape: newShape,
		checks: []
	}));
}
function required(Class, schema, mask) {
	const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => selected && !selected.has(key) ? value : new Class({
		type: "nonoptional",
		innerType: value
	}));
	return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue !== true) return true;
	return false;
}
function explicitlyAborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue === false) return true;
	return false;
}
function prefixIssues(path, issues) {
	return issues.map((iss) => {
		var _a;
		(_a = iss).path ?? (_a.path = []);
		iss.path.unshift(path);
		return iss;
	});
}
function unwrapMessage(message) {
	return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
	const caps = [];
	for (const ch of defChecks ?? []) {
		const d = ch._zod.def;
		if (!/_(length|size)$|_equals$/.test(d.check)) break;
		const max = d.maximum ?? d.length ?? d.size;
		if (max >= 0) caps.push([max, ch]);
	}
	return caps;
}
function attachSchema(issues, start, inst) {
	var _a;
	for (let i = start; i < issues.length; i++) (_a = issues[i]).schema ?? (_a.schema = inst);
}
function finalizeIssue(iss, ctx, config) {
	var _a;
	const traits = iss.inst?._zod?.traits;
	if (traits?.has("$ZodType")) {
		if (traits.has("$ZodCheck")) (_a = iss).schema ?? (_a.schema = iss.inst);
		else iss.schema = iss.inst;
	}
	const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
	const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config.customError?.(iss)) ?? unwrapMessage(config.localeError?.(iss)) ?? "Invalid input";
	const full = {};
	for (const k of Object.keys(iss)) {
		if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__") continue;
		full[k] = iss[k];
	}
	full.path ?? (full.path = []);
	full.message = message;
	if (ctx?.reportInput) full.input = iss.input;
	return full;
}
const highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
	const units = str.length;
	if (!highSurrogate.test(str)) return units;
	let count = units;
	for (let i = 0; i < units - 1; i++) if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
		count--;
		i++;
	}
	return count;
}
function getLengthableOrigin(input) {
	if (Array.isArray(input)) return "array";
	if (typeof input === "string") return "string";
	return "unknown";
}
function parsedType(data) {
	const t = typeof data;
	switch (t) {
		case "number": return Number.isNaN(data) ? "nan" : "number";
		case "object": {
			if (data === null) return "null";
			if (Array.isArray(data)) return "array";
			const obj = data;
			if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) return obj.constructor.name;
		}
	}
	return t;
}
function issue(...args) {
	const [iss, input, inst] = args;
	if (typeof iss === "string") return {
		message: iss,
		code: "custom",
		input,
		inst
	};
	return { ...iss };
}
function members(proto, table) {
	for (const key in table) {
		const desc = Object.getOwnPropertyDescriptor(table, key);
		if (desc.get) Object.defineProperty(proto, key, {
			...desc,
			enumerable: false
		});
		else defineBound(proto, key, desc.value);
	}
}
function own(inst, key, value, enumerable = true) {
	Object.defineProperty(inst, key, {
		configurable: true,
		writable: true,
		enumerable,
		value
	});
	return value;
}
function hide(inst, key, value) {
	return own(inst, key, value, false);
}
/*@__NO_SIDE_EFFECTS__*/
function derived(computes, table) {
	for (const key in computes) {
		const compute = computes[key];
		Object.defineProperty(table, key, {
			configurable: true,
			enumerable: true,
			get() {
				return own(this, key, compute(this));
			},
			set(value) {
				own(this, key, value);
			}
		});
	}
	return table;
}
function defineBound(proto, key, fn) {
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			return this == null ? fn : own(this, key, fn.bind(this));
		},
		set(value) {
			own(this, key, value);
		}
	});
}
function claim(inst, sentinel) {
	const proto = Object.getPrototypeOf(inst);
	return sentinel in proto ? void 0 : proto;
}
let installing;
let broke = false;
const breaker = {
	configurable: true,
	get() {
		broke = true;
	}
};
function defineLazyInternal(inst, key, compute) {
	const proto = Object.getPrototypeOf(inst._zod);
	if (key in proto && installing !== inst._zod) {
		installing = void 0;
		return;
	}
	installing = inst._zod;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			Object.defineProperty(this, key, breaker);
			const outer = broke;
			broke = false;
			try {
				const value = compute(this);
				if (broke) delete this[key];
				else Object.defineProperty(this, key, {
					configurable: true,
					writable: true,
					value
				});
				broke = broke || outer;
				return value;
			} catch (err) {
				delete this[key];
				broke = broke || outer;
				throw err;
			}
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				value
			});
		}
	});
}
function installLazyProp(inst, key, make, enumerable) {
	const proto = claim(inst, key);
	if (!proto) return;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			const desc = {
				configurable: true,
				writable: true,
				enumerable,
				value: void 0
			};
			Object.defineProperty(this, key, desc);
			desc.value = make(this);
			Object.defineProperty(this, key, desc);
			return desc.value;
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				enumerable,
				value
			});
		}
	});
}
const CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
	const fn = () => value;
	fn[CONSTANT_CATCH] = true;
	return fn;
}

// node_modules/zod/v4/core/core.js
var _a$1;
const _zodDesc = {
	value: void 0,
	enumerable: false
};
let _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
	const E = _E;
	if (E) {
		const saved = E.stackTraceLimit;
		if (typeof saved === "number") {
			try {
				E.stackTraceLimit = 0;
			} catch {
				_E = null;
				return new Definition();
			}
			try {
				return new Definition();
			} finally {
				E.stackTraceLimit = saved;
			}
		}
	}
	return new Definition();
}
/*@__NO_SIDE_EFFECTS__*/
function $constructor(name, initializer, proto, params) {
	function Internals(def) {
		this.def = def;
		this.constr = _;
		this.traits = /* @__PURE__ */ new Set();
	}
	Internals.prototype = {};
	const protoMembers = proto;
	const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
	function init(inst, def) {
		if (!inst._zod) {
			_zodDesc.value = new Internals(def);
			try {
				Object.defineProperty(inst, "_zod", _zodDesc);
			} finally {
				_zodDesc.value = void 0;
			}
		} else if (inst._zod.traits.has(name)) return;
		inst._zod.traits.add(name);
		initializer(inst, def);
		if (initialized) {
			const own = Object.getPrototypeOf(inst);
			const ctorProto = inst._zod.constr.prototype;
			let up = own;
			while (up && up !== ctorProto) up = Object.getPrototypeOf(up);
			const target = up ?? own;
			if (!initialized.has(target)) {
				initialized.add(target);
				members(target, protoMembers);
			}
		}
		const proto = _.prototype;
		for (const k in proto) {
			if (!Object.prototype.hasOwnProperty.call(proto, k)) continue;
			if (!(k in inst)) inst[k] = proto[k].bind(inst);
		}
	}
	const Parent = params?.Parent ?? Object;
	class Definition extends Parent {}
	Object.defineProperty(Definition, "name", { value: name });
	function _(def) {
		const inst = params?.Parent ? newError(Definition) : this;
		init(inst, def);
		const deferred = inst._zod.deferred;
		if (deferred) {
			for (const fn of deferred) fn();
			inst._zod.deferred = void 0;
		}
		const pp = globalThis.__zod_globalConfig?.postProcessor;
		if (pp) pp(inst);
		return inst;
	}
	Object.defineProperty(_, "init", { value: init });
	Object.defineProperty(_, Symbol.hasInstance, { value: (inst) => {
		if (params?.Parent && inst instanceof params.Parent) return true;
		return inst?._zod?.traits?.has(name);
	} });
	Object.defineProperty(_, "name", { value: name });
	return _;
}
var $ZodAsyncError = class extends Error {
	constructor() {
		super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
	}
};
var $ZodEncodeError = class extends Error {
	constructor(name) {
		super(`Encountered unidirectional transform during encode: ${name}`);
		this.name = "ZodEncodeError";
	}
};
(_a$1 = globalThis).__zod_globalConfig ?? (_a$1.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
	if (newConfig) Object.assign(globalConfig, newConfig);
	return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
	const internals = this._zod;
	internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
	return internals.message;
}
function _setMessage(value) {
	this._zod.message = value;
}
const _messageDesc = {
	get: _getMessage,
	set: _setMessage,
	enumerable: true,
	configurable: true
};
const _issuesDesc = {
	value: void 0,
	enumerable: false
};
const _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
	inst.name = "$ZodError";
	_issuesDesc.value = def;
	Object.defineProperty(inst, "issues", _issuesDesc);
	_issuesDesc.value = void 0;
	Object.defineProperty(inst, "message", _messageDesc);
	const proto = Object.getPrototypeOf(inst);
	if (!_installedToString.has(proto)) {
		_installedToString.add(proto);
		Object.defineProperty(proto, "toString", {
			configurable: true,
			enumerable: false,
			get() {
				const value = () => this.message;
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
				return value;
			},
			set(value) {
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
			}
		});
	}
};
const $ZodError = /* @__PURE__ */ $constructor("$ZodError", initializer);
const $ZodRealError = /* @__PURE__ */ $constructor("$ZodError", initializer, void 0, { Parent: Error });
function node(obj, key, make) {
	if (!Object.prototype.hasOwnProperty.call(obj, key)) {
		if (key === "__proto__") Object.defineProperty(obj, key, {
			value: make(),
			writable: true,
			enumerable: true,
			configurable: true
		});
		else obj[key] = make();
	}
	return obj[key];
}
function flattenError(error, mapper = (issue) => issue.message) {
	const fieldErrors = {};
	const formErrors = [];
	for (const sub of error.issues) if (sub.path.length > 0) node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
	else formErrors.push(mapper(sub));
	return {
		formErrors,
		fieldErrors
	};
}
function formatError(error, mapper = (issue) => issue.message) {
	const fieldErrors = { _errors: [] };
	const processError = (error, path = []) => {
		for (const issue of error.issues) if (issue.code === "invalid_union" && issue.errors.length) issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
		else if (issue.code === "invalid_key") processError({ issues: issue.issues }, [...path, ...issue.path]);
		else if (issue.code === "invalid_element") processError({ issues: issue.issues }, [...path, ...issue.path]);
		else {
			const fullpath = [...path, ...issue.path];
			if (fullpath.length === 0) fieldErrors._errors.push(mapper(issue));
			else {
				let curr = fieldErrors;
				let i = 0;
				while (i < fullpath.length) {
					const el = fullpath[i];
					const terminal = i === fullpath.length - 1;
					if (el === "_errors") {
						if (terminal) curr._errors.push(mapper(issue));
						i++;
						continue;
					}
					if (!Object.prototype.hasOwnProperty.call(curr, el)) Object.defineProperty(curr, el, {
						value: { _errors: [] },
						enumerable: true,
						writable: true,
						configurable: true
					});
					const node = curr[el];
					if (terminal) node._errors.push(mapper(issue));
					curr = node;
					i++;
				}
			}
		}
	};
	processError(error);
	return fieldErrors;
}
function toDotPath(_path) {
	const segs = [];
	const path = _path.map((seg) => typeof seg === "object" ? seg.key : seg);
	for (const seg of path) if (typeof seg === "number") segs.push(`[${seg}]`);
	else if (typeof seg === "symbol") segs.push(`[${JSON.stringify(String(seg))}]`);
	else if (/[^\w$]/.test(seg)) segs.push(`[${JSON.stringify(seg)}]`);
	else {
		if (segs.length) segs.push(".");
		segs.push(seg);
	}
	return segs.join("");
}

// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
	return {
		callee: params?.callee ?? callee,
		Err: params?.Err
	};
}
const _parse = (_Err) => {
	const fn = (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: false
		} : { async: false };
		const result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) throw new $ZodAsyncError();
		if (result.issues.length) {
			const e = new ((_params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, _params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parse$2 = /* @__PURE__*/ _parse($ZodRealError);
const _parseAsync = (_Err) => {
	const fn = async (schema, value, _ctx, params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: true
		} : { async: true };
		let result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) result = await result;
		if (result.issues.length) {
			const e = new ((params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parseAsync = /* @__PURE__*/ _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: false
	} : { async: false };
	const result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) throw new $ZodAsyncError();
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParse = /* @__PURE__*/ _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
	let error;
	return {
		success: false,
		get error() {
			if (!error) {
				error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
				issues = void 0;
				ctx = void 0;
			}
			return error;
		},
		set error(e) {
			error = e;
			issues = void 0;
			ctx = void 0;
		}
	};
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: true
	} : { async: true };
	let result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) result = await result;
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParseAsync = /* @__PURE__*/ _safeParseAsync($ZodRealError);
const COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
const COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
const validate$1 = ((schema, value, _ctx) => {
	const validator = schema._zod.bag.validator;
	if (validator !== void 0) {
		if (validator(value) !== COMPILE_INVALID) return true;
		if (validator.definite === true && _ctx === void 0) return false;
	}
	return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
	const ctx = _ctx ? {
		..._ctx,
		async: false,
		abortEarly: true
	} : {
		async: false,
		abortEarly: true
	};
	const fallbackRun = schema._zod.bag.fallbackRun;
	let result;
	if (fallbackRun) {
		ctx[COMPILE_FALLBACK] = true;
		result = fallbackRun({
			value,
			issues: []
		}, ctx);
	} else result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) throw new $ZodAsyncError();
	return result.issues.length === 0;
}
const validateAsync$1 = async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: true,
		abortEarly: true
	} : {
		async: true,
		abortEarly: true
	};
	let result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) result = await result;
	return result.issues.length === 0;
};
const _encode = (_Err) => {
	const parse = _parse(_Err);
	const fn = (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			direction: "backward"
		} : { direction: "backward" };
		return parse(schema, value, ctx, finalizeParams(fn, _params));
	};
	return fn;
};
const _decode = (_Err) => {
	const parse = _parse(_Err);
	const fn = (schema, value, _ctx, _params) => {
		return parse(schema, value, _ctx, finalizeParams(fn, _params));
	};
	return fn;
};
const _encodeAsync = (_Err) => {
	const parseAsync = _parseAsync(_Err);
	const fn = async (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			direction: "backward"
		} : { direction: "backward" };
		return await parseAsync(schema, value, ctx, finalizeParams(fn, _params));
	};
	return fn;
};
const _decodeAsync = (_Err) => {
	const parseAsync = _parseAsync(_Err);
	const fn = async (schema, value, _ctx, _params) => {
		return await parseAsync(schema, value, _ctx, finalizeParams(fn, _params));
	};
	return fn;
};
const _safeEncode = (_Err) => (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		direction: "backward"
	} : { direction: "backward" };
	return _safeParse(_Err)(schema, value, ctx);
};
const _safeDecode = (_Err) => (schema, value, _ctx) => {
	return _safeParse(_Err)(schema, value, _ctx);
};
const _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		direction: "backward"
	} : { direction: "backward" };
	return _safeParseAsync(_Err)(schema, value, ctx);
};
const _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
	return _safeParseAsync(_Err)(schema, value, _ctx);
};

// node_modules/zod/v4/core/regexes.js
const cuid = /^[cC][0-9a-z]{6,}$/;
const cuid2 = /^[0-9a-z]+$/;
const ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
const xid = /^[0-9a-vA-V]{20}$/;
const ksuid = /^[A-Za-z0-9]{27}$/;
const nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
	return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
const duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
const guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
const uuid = (version) => {
	if (!version) return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
	return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
const email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
const _emoji$1 = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
	return new RegExp(_emoji$1, "u");
}
const ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
const ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
const cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
const cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
const base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
const base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
const httpProtocol = /^https?$/;
const e164 = /^\+[1-9]\d{6,14}$/;
const dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
	return new RegExp(`^${source}$`);
}
const date = /*@__PURE__*/ anchor(dateSource);
function timeSource(args) {
	const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
	return typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
}
function time(args) {
	return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
	const opts = ["Z"];
	if (args.offset) opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
	const qualified = `${timeSource({
		precision: args.precision,
		seconds: true
	})}(?:${opts.join("|")})`;
	const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
	return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
const anyString = /^[\s\S]{0,}$/;
const integer = /^-?\d+$/;
const number$1 = /^-?\d+(?:\.\d+)?$/;
const boolean$1 = /^(?:true|false)$/i;
const _null$1 = /^null$/i;
const lowercase = /^[^A-Z]*$/;
const uppercase = /^[^a-z]*$/;

// node_modules/zod/v4/core/checks.js
const $ZodCheck = /*@__PURE__*/ $constructor("$ZodCheck", (inst, def) => {
	var _a;
	inst._zod ?? (inst._zod = {});
	inst._zod.def = def;
	(_a = inst._zod).onattach ?? (_a.onattach = []);
});
const _whenHasLength = (payload) => {
	const val = payload.value;
	return !nullish$1(val) && val.length !== void 0;
};
const numericOriginMap = {
	number: "number",
	bigint: "bigint",
	object: "date"
};
const $ZodCheckLessThan = /*@__PURE__*/ $constructor("$ZodCheckLessThan", (inst, def) => {
	$ZodCheck.init(inst, def);
	const origin = numericOriginMap[typeof def.value];
	inst._zod.check = (payload) => {
		if (def.inclusive ? payload.value <= def.value : payload.value < def.value) return;
		payload.issues.push({
			origin: numericOriginMap[typeof payload.value] ?? origin,
			code: "too_big",
			maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
			input: payload.value,
			inclusive: def.inclusive,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckGreaterThan = /*@__PURE__*/ $constructor("$ZodCheckGreaterThan", (inst, def) => {
	$ZodCheck.init(inst, def);
	const origin = numericOriginMap[typeof def.value];
	inst._zod.check = (payload) => {
		if (def.inclusive ? payload.value >= def.value : payload.value > def.value) return;
		payload.issues.push({
			origin: numericOriginMap[typeof payload.value] ?? origin,
			code: "too_small",
			minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
			input: payload.value,
			inclusive: def.inclusive,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMultipleOf = /*@__PURE__*/ $constructor("$ZodCheckMultipleOf", (inst, def) => {
	$ZodCheck.init(inst, def);
	inst._zod.check = (payload) => {
		if (typeof payload.value !== typeof def.value) throw new Error("Cannot mix number and bigint in multiple_of check.");
		if (typeof payload.value === "bigint" ? def.value !== BigInt(0) && payload.value % def.value === BigInt(0) : floatSafeRemainder(payload.value, def.value) === 0) return;
		payload.issues.push({
			origin: typeof payload.value,
			code: "not_multiple_of",
			divisor: def.value,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckNumberFormat = /*@__PURE__*/ $constructor("$ZodCheckNumberFormat", (inst, def) => {
	$ZodCheck.init(inst, def);
	def.format = def.format || "float64";
	const isInt = def.format?.includes("int");
	const origin = isInt ? "int" : "number";
	const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
	inst._zod.check = (payload) => {
		const input = payload.value;
		if (isInt) {
			if (!Number.isInteger(input)) {
				payload.issues.push({
					expected: origin,
					format: def.format,
					code: "invalid_type",
					continue: false,
					input,
					inst
				});
				return;
			}
			if (!Number.isSafeInteger(input)) {
				if (input > 0) payload.issues.push({
					input,
					code: "too_big",
					maximum: Number.MAX_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				else payload.issues.push({
					input,
					code: "too_small",
					minimum: Number.MIN_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				return;
			}
		}
		if (input < minimum) payload.issues.push({
			origin: "number",
			input,
			code: "too_small",
			minimum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
		if (input > maximum) payload.issues.push({
			origin: "number",
			input,
			code: "too_big",
			maximum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMaxLength = /*@__PURE__*/ $constructor("$ZodCheckMaxLength", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		if ((typeof input === "string" && units > def.maximum ? codePointLength(input) : units) <= def.maximum) return;
		const origin = getLengthableOrigin(input);
		payload.issues.push({
			origin,
			code: "too_big",
			maximum: def.maximum,
			inclusive: true,
			input,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckMinLength = /*@__PURE__*/ $constructor("$ZodCheckMinLength", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		if ((typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units) >= def.minimum) return;
		const origin = getLengthableOrigin(input);
		payload.issues.push({
			origin,
			code: "too_small",
			minimum: def.minimum,
			inclusive: true,
			input,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckLengthEquals = /*@__PURE__*/ $constructor("$ZodCheckLengthEquals", (inst, def) => {
	var _a;
	$ZodCheck.init(inst, def);
	(_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
	inst._zod.check = (payload) => {
		const input = payload.value;
		const units = input.length;
		const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
		if (length === def.length) return;
		const origin = getLengthableOrigin(input);
		const tooBig = length > def.length;
		payload.issues.push({
			origin,
			...tooBig ? {
				code: "too_big",
				maximum: def.length
			} : {
				code: "too_small",
				minimum: def.length
			},
			inclusive: true,
			exact: true,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckStringFormat = /*@__PURE__*/ $constructor("$ZodCheckStringFormat", (inst, def) => {
	var _a, _b;
	$ZodCheck.init(inst, def);
	if (def.pattern) (_a = inst._zod).check ?? (_a.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: def.format,
			input: payload.value,
			...def.pattern ? { pattern: def.pattern.toString() } : {},
			inst,
			continue: !def.abort
		});
	});
	else (_b = inst._zod).check ?? (_b.check = () => {});
});
const $ZodCheckRegex = /*@__PURE__*/ $constructor("$ZodCheckRegex", (inst, def) => {
	$ZodCheckStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "regex",
			input: payload.value,
			pattern: def.pattern.toString(),
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckLowerCase = /*@__PURE__*/ $constructor("$ZodCheckLowerCase", (inst, def) => {
	def.pattern ?? (def.pattern = lowercase);
	$ZodCheckStringFormat.init(inst, def);
});
const $ZodCheckUpperCase = /*@__PURE__*/ $constructor("$ZodCheckUpperCase", (inst, def) => {
	def.pattern ?? (def.pattern = uppercase);
	$ZodCheckStringFormat.init(inst, def);
});
const $ZodCheckIncludes = /*@__PURE__*/ $constructor("$ZodCheckIncludes", (inst, def) => {
	$ZodCheck.init(inst, def);
	const escapedRegex = escapeRegex(def.includes);
	def.pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
	inst._zod.check = (payload) => {
		if (payload.value.includes(def.includes, def.position)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "includes",
			includes: def.includes,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckStartsWith = /*@__PURE__*/ $constructor("$ZodCheckStartsWith", (inst, def) => {
	$ZodCheck.init(inst, def);
	const pattern = new RegExp(`^${escapeRegex(def.prefix)}.*`);
	def.pattern ?? (def.pattern = pattern);
	inst._zod.check = (payload) => {
		if (payload.value.startsWith(def.prefix)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "starts_with",
			prefix: def.prefix,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckEndsWith = /*@__PURE__*/ $constructor("$ZodCheckEndsWith", (inst, def) => {
	$ZodCheck.init(inst, def);
	const pattern = new RegExp(`.*${escapeRegex(def.suffix)}$`);
	def.pattern ?? (def.pattern = pattern);
	inst._zod.check = (payload) => {
		if (payload.value.endsWith(def.suffix)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "ends_with",
			suffix: def.suffix,
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckOverwrite = /*@__PURE__*/ $constructor("$ZodCheckOverwrite", (inst, def) => {
	$ZodCheck.init(inst, def);
	inst._zod.check = (payload) => {
		payload.value = def.tx(payload.value);
	};
});

// node_modules/zod/v4/core/doc.js
var Doc = class {
	constructor(args = [], closed = {}) {
		this.content = [];
		this.indent = 0;
		this.args = args;
		this.closed = closed;
	}
	indented(fn) {
		this.indent += 1;
		try {
			fn(this);
		} finally {
			this.indent -= 1;
		}
	}
	write(arg) {
		if (typeof arg === "function") {
			arg(this, { execution: "sync" });
			arg(this, { execution: "async" });
			return;
		}
		const lines = arg.split("\n").filter((x) => x);
		const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
		const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
		for (const line of dedented) this.content.push(line);
	}
	compile() {
		const F = Function;
		const content = this?.content ?? [``];
		return new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {\n${content.join("\n")}\n};`)(...Object.values(this.closed));
	}
};

// node_modules/zod/v4/core/versions.js
const version = {
	major: 4,
	minor: 6,
	patch: 7
};

// node_modules/zod/v4/core/schemas.js
const $ZodType = /*@__PURE__*/ $constructor("$ZodType", (inst, def) => {
	var _a;
	inst ?? (inst = {});
	inst._zod.def = def;
	inst._zod.bag = inst._zod.bag || {};
	inst._zod.version = version;
	const defChecks = inst._zod.def.checks;
	const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
	for (const ch of checks) for (const fn of ch._zod.onattach) fn(inst);
	if (checks.length === 0) {
		(_a = inst._zod).deferred ?? (_a.deferred = []);
		inst._zod.deferred?.push(() => {
			inst._zod.run = inst._zod.parse;
		});
	} else {
		const runChecks = (payload, checks, ctx) => {
			if (payload.memo) return payload;
			let isAborted = aborted(payload);
			let asyncResult;
			for (const ch of checks) {
				if (ch._zod.def.when) {
					if (explicitlyAborted(payload)) continue;
					if (!ch._zod.def.when(payload)) continue;
				} else if (isAborted) continue;
				const currLen = payload.issues.length;
				const _ = ch._zod.check(payload);
				if (_ instanceof Promise && ctx?.async === false) throw new $ZodAsyncError();
				if (asyncResult || _ instanceof Promise) asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
					await _;
					if (payload.issues.length === currLen) return;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				});
				else {
					if (payload.issues.length === currLen) continue;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				}
			}
			if (asyncResult) return asyncResult.then(() => {
				return payload;
			});
			return payload;
		};
		const handleCanaryResult = (canary, payload, ctx) => {
			if (aborted(canary)) {
				canary.aborted = true;
				return canary;
			}
			const checkResult = runChecks(payload, checks, ctx);
			if (checkResult instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
			}
			return inst._zod.parse(checkResult, ctx);
		};
		inst._zod.run = (payload, ctx) => {
			if (ctx.skipChecks) return inst._zod.parse(payload, ctx);
			if (ctx.direction === "backward") {
				const canary = inst._zod.parse({
					value: payload.value,
					issues: []
				}, {
					...ctx,
					skipChecks: true
				});
				if (canary instanceof Promise) return canary.then((canary) => {
					return handleCanaryResult(canary, payload, ctx);
				});
				return handleCanaryResult(canary, payload, ctx);
			}
			const result = inst._zod.parse(payload, ctx);
			if (result instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return result.then((result) => runChecks(result, checks, ctx));
			}
			return runChecks(result, checks, ctx);
		};
	}
}, {
	get "~standard"() {
		return hide(this, "~standard", standardProps(this));
	},
	set "~standard"(value) {
		own(this, "~standard", value);
	}
});
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
	const ctx = { async: true };
	return toStandardResult(await inst._zod.run({
		value,
		issues: []
	}, ctx), ctx);
}
function standardProps(inst) {
	return {
		validate: (value) => {
			const ctx = { async: false };
			try {
				const r = inst._zod.run({
					value,
					issues: []
				}, ctx);
				if (!(r instanceof Promise)) return toStandardResult(r, ctx);
			} catch (_) {}
			return validateAsync(inst, value);
		},
		vendor: "zod",
		version: 1
	};
}
const $ZodString = /*@__PURE__*/ $constructor("$ZodString", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = def.pattern ?? anyString;
	inst._zod.parse = (payload, _) => {
		if (def.coerce) try {
			payload.value = String(payload.value);
		} catch (_) {}
		if (typeof payload.value === "string") return payload;
		payload.issues.push({
			expected: "string",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
const $ZodStringFormat = /*@__PURE__*/ $constructor("$ZodStringFormat", (inst, def) => {
	$ZodCheckStringFormat.init(inst, def);
	$ZodString.init(inst, def);
});
const $ZodGUID = /*@__PURE__*/ $constructor("$ZodGUID", (inst, def) => {
	def.pattern ?? (def.pattern = guid);
	$ZodStringFormat.init(inst, def);
});
const $ZodUUID = /*@__PURE__*/ $constructor("$ZodUUID", (inst, def) => {
	if (def.version) {
		const v = {
			v1: 1,
			v2: 2,
			v3: 3,
			v4: 4,
			v5: 5,
			v6: 6,
			v7: 7,
			v8: 8
		}[def.version];
		if (v === void 0) throw new Error(`Invalid UUID version: "${def.version}"`);
		def.pattern ?? (def.pattern = uuid(v));
	} else def.pattern ?? (def.pattern = uuid());
	$ZodStringFormat.init(inst, def);
});
const $ZodEmail = /*@__PURE__*/ $constructor("$ZodEmail", (inst, def) => {
	def.pattern ?? (def.pattern = email);
	$ZodStringFormat.init(inst, def);
});
const URL_BAD_FORMAT = 1;
const URL_UNPARSEABLE = 2;
function canParseURL(input) {
	try {
		if (typeof URL !== "undefined" && typeof URL.canParse === "function") return URL.canParse(input);
		new URL(input);
		return true;
	} catch {
		return false;
	}
}
function validateURL(trimmed, def) {
	if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) return canParseURL(trimmed) || 2;
	return parseURLObject(trimmed, def);
}
function parseURLObject(trimmed, def) {
	if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) return 1;
	try {
		if (typeof URL !== "undefined") {
			const URLStatic = URL;
			if (typeof URLStatic.parse === "function") return URLStatic.parse(trimmed) ?? 2;
		}
		return new URL(trimmed);
	} catch {
		return 2;
	}
}
const asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
	return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
	hostname.lastIndex = 0;
	return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
	protocol.lastIndex = 0;
	return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
const $ZodURL = /*@__PURE__*/ $constructor("$ZodURL", (inst, def) => {
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		try {
			const trimmed = payload.value.trim();
			const url = validateURL(trimmed, def);
			if (url === 1) {
				payload.issues.push({
					code: "invalid_format",
					format: "url",
					note: "Invalid URL format",
					input: payload.value,
					inst,
					continue: !def.abort
				});
				return;
			}
			if (url === 2) {
				payload.issues.push({
					code: "invalid_format",
					format: "url",
					input: payload.value,
					inst,
					continue: !def.abort
				});
				return;
			}
			if (url === true) {
				payload.value = stripTabAndNewline(trimmed);
				return;
			}
			if (def.hostname && !urlHostnameOk(url, def.hostname)) payload.issues.push({
				code: "invalid_format",
				format: "url",
				note: "Invalid hostname",
				pattern: def.hostname.source,
				input: payload.value,
				inst,
				continue: !def.abort
			});
			if (def.protocol && !urlProtocolOk(url, def.protocol)) payload.issues.push({
				code: "invalid_format",
				format: "url",
				note: "Invalid protocol",
				pattern: def.protocol.source,
				input: payload.value,
				inst,
				continue: !def.abort
			});
			payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
			return;
		} catch (_) {
			payload.issues.push({
				code: "invalid_format",
				format: "url",
				input: payload.value,
				inst,
				continue: !def.abort
			});
		}
	};
});
const $ZodEmoji = /*@__PURE__*/ $constructor("$ZodEmoji", (inst, def) => {
	def.pattern ?? (def.pattern = emoji());
	$ZodStringFormat.init(inst, def);
});
const $ZodNanoID = /*@__PURE__*/ $constructor("$ZodNanoID", (inst, def) => {
	if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1)) throw new Error(`Invalid nanoid length: ${def.length}`);
	def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
	$ZodStringFormat.init(inst, def);
});
const $ZodCUID = /*@__PURE__*/ $constructor("$ZodCUID", (inst, def) => {
	def.pattern ?? (def.pattern = cuid);
	$ZodStringFormat.init(inst, def);
});
const $ZodCUID2 = /*@__PURE__*/ $constructor("$ZodCUID2", (inst, def) => {
	def.pattern ?? (def.pattern = cuid2);
	$ZodStringFormat.init(inst, def);
});
const $ZodULID = /*@__PURE__*/ $constructor("$ZodULID", (inst, def) => {
	def.pattern ?? (def.pattern = ulid);
	$ZodStringFormat.init(inst, def);
});
const $ZodXID = /*@__PURE__*/ $constructor("$ZodXID", (inst, def) => {
	def.pattern ?? (def.pattern = xid);
	$ZodStringFormat.init(inst, def);
});
const $ZodKSUID = /*@__PURE__*/ $constructor("$ZodKSUID", (inst, def) => {
	def.pattern ?? (def.pattern = ksuid);
	$ZodStringFormat.init(inst, def);
});
const $ZodISODateTime = /*@__PURE__*/ $constructor("$ZodISODateTime", (inst, def) => {
	def.pattern ?? (def.pattern = datetime(def));
	$ZodStringFormat.init(inst, def);
});
const $ZodISODate = /*@__PURE__*/ $constructor("$ZodISODate", (inst, def) => {
	def.pattern ?? (def.pattern = date);
	$ZodStringFormat.init(inst, def);
});
const $ZodISOTime = /*@__PURE__*/ $constructor("$ZodISOTime", (inst, def) => {
	def.pattern ?? (def.pattern = time(def));
	$ZodStringFormat.init(inst, def);
});
const $ZodISODuration = /*@__PURE__*/ $constructor("$ZodISODuration", (inst, def) => {
	def.pattern ?? (def.pattern = duration);
	$ZodStringFormat.init(inst, def);
});
const $ZodIPv4 = /*@__PURE__*/ $constructor("$ZodIPv4", (inst, def) => {
	def.pattern ?? (def.pattern = ipv4);
	$ZodStringFormat.init(inst, def);
});
const ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
	if (!ipv6Alphabet.test(value)) return false;
	return canParseURL(`http://[${value}]`);
}
const $ZodIPv6 = /*@__PURE__*/ $constructor("$ZodIPv6", (inst, def) => {
	def.pattern ?? (def.pattern = ipv6);
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (!isValidIPv6(payload.value)) payload.issues.push({
			code: "invalid_format",
			format: "ipv6",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCIDRv4 = /*@__PURE__*/ $constructor("$ZodCIDRv4", (inst, def) => {
	def.pattern ?? (def.pattern = cidrv4);
	$ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
	const parts = value.split("/");
	if (parts.length !== 2) return false;
	const [address, prefix] = parts;
	if (!prefix) return false;
	const prefixNum = Number(prefix);
	if (`${prefixNum}` !== prefix) return false;
	if (prefixNum < 0 || prefixNum > 128) return false;
	return isValidIPv6(address);
}
const $ZodCIDRv6 = /*@__PURE__*/ $constructor("$ZodCIDRv6", (inst, def) => {
	def.pattern ?? (def.pattern = cidrv6);
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (!isValidCIDRv6(payload.value)) payload.issues.push({
			code: "invalid_format",
			format: "cidrv6",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
function isValidBase64(data) {
	if (data === "") return true;
	if (/\s/.test(data)) return false;
	if (data.length % 4 !== 0) return false;
	try {
		atob(data);
		return true;
	} catch {
		return false;
	}
}
const base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
const $ZodBase64 = /*@__PURE__*/ $constructor("$ZodBase64", (inst, def) => {
	def.pattern ?? (def.pattern = base64Charset);
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (isValidBase64(payload.value)) return;
		payload.issues.push({
			code: "invalid_format",
			format: "base64",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
	if (!base64urlCharset.test(data)) return false;
	const base64 = data.replace(/[-_]/g, (c) => c === "-" ? "+" : "/");
	return isValidBase64(base64.padEnd(Math.ceil(base64.length / 4) * 4, "="));
}
const $ZodBase64URL = /*@__PURE__*/ $constructor("$ZodBase64URL", (inst, def) => {
	def.pattern ?? (def.pattern = base64urlCharset);
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (isValidBase64URL(payload.value)) return;
		payload.issues.push({
			code: "invalid_format",
			format: "base64url",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodE164 = /*@__PURE__*/ $constructor("$ZodE164", (inst, def) => {
	def.pattern ?? (def.pattern = e164);
	$ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
	try {
		const tokensParts = token.split(".");
		if (tokensParts.length !== 3) return false;
		const [header] = tokensParts;
		if (!header) return false;
		const parsedHeader = JSON.parse(atob(header));
		if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT") return false;
		if (!parsedHeader.alg) return false;
		if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm)) return false;
		return true;
	} catch {
		return false;
	}
}
const $ZodJWT = /*@__PURE__*/ $constructor("$ZodJWT", (inst, def) => {
	$ZodStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		if (isValidJWT(payload.value, def.alg)) return;
		payload.issues.push({
			code: "invalid_format",
			format: "jwt",
			input: payload.value,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodNumber = /*@__PURE__*/ $constructor("$ZodNumber", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = number$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Number(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) return payload;
		const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
		payload.issues.push({
			expected: "number",
			code: "invalid_type",
			input,
			inst,
			...received ? { received } : {}
		});
		return payload;
	};
});
const $ZodNumberFormat = /*@__PURE__*/ $constructor("$ZodNumberFormat", (inst, def) => {
	$ZodCheckNumberFormat.init(inst, def);
	$ZodNumber.init(inst, def);
});
const $ZodBoolean = /*@__PURE__*/ $constructor("$ZodBoolean", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = boolean$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Boolean(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "boolean") return payload;
		payload.issues.push({
			expected: "boolean",
			code: "invalid_type",
			input,
			inst
		});
		return payload;
	};
});
const $ZodNull = /*@__PURE__*/ $constructor("$ZodNull", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = _null$1;
	inst._zod.values = /* @__PURE__ */ new Set([null]);
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (input === null) return payload;
		payload.issues.push({
			expected: "null",
			code: "invalid_type",
			input,
			inst
		});
		return payload;
	};
});
const $ZodUnknown = /*@__PURE__*/ $constructor("$ZodUnknown", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload) => payload;
});
const $ZodNever = /*@__PURE__*/ $constructor("$ZodNever", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, _ctx) => {
		payload.issues.push({
			expected: "never",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
function capSize(inst, size) {
	const caps = sizeCaps(inst._zod.def.checks);
	if (!caps.length) return;
	const cap = Math.min(...caps.map((c) => c[0]));
	const parse = inst._zod.parse;
	inst._zod.parse = (payload, ctx) => {
		const n = size(payload.value);
		if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
			for (const [max, ch] of sizeCaps(inst._zod.def.checks)) if (n > max && ch._zod.def.when(payload)) {
				const start = payload.issues.length;
				ch._zod.check(payload);
				payload.issues[start].continue = false;
				attachSchema(payload.issues, start, inst);
				return payload;
			}
		}
		return parse(payload, ctx);
	};
}
const arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
const $ZodArray = /*@__PURE__*/ $constructor("$ZodArray", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				expected: "array",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
		const proms = [];
		const abortEarly = ctx?.abortEarly;
		for (let i = 0; i < input.length; i++) {
			const item = input[i];
			const result = def.element._zod.run({
				value: item,
				issues: []
			}, ctx);
			if (result instanceof Promise) proms.push(result.then((result) => handleArrayResult(result, payload, i)));
			else {
				handleArrayResult(result, payload, i);
				if (abortEarly && result.issues.length !== 0 && aborted(result)) break;
			}
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
	capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
	const isPresent = key in input;
	const isOptionalOut = optout === "optional";
	if (!isPresent && isOptionalOut && optin === "optional") return;
	if (result.issues.length) {
		if (optin !== void 0 && isOptionalOut && !isPresent) return;
		final.issues.push(...prefixIssues(key, result.issues));
	}
	if (!isPresent && optin === void 0) {
		if (!result.issues.length) final.issues.push({
			code: "invalid_type",
			expected: "nonoptional",
			input: void 0,
			path: [key]
		});
		return;
	}
	if (result.value === void 0) {
		if (isPresent || optin === "defaulted" && !isOptionalOut) final.value[key] = void 0;
	} else final.value[key] = result.value;
}
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
	const keys = Object.keys(def.shape);
	const ownSymbols = Object.getOwnPropertySymbols(def.shape);
	const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
	const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
	for (const k of allKeys) if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
	const okeys = optionalKeys(def.shape);
	return {
		...def,
		allKeys,
		symbolKeys,
		keySet: new Set(keys),
		numKeys: keys.length,
		optionalKeys: new Set(okeys)
	};
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
	const unrecognized = [];
	const keySet = def.keySet;
	const _catchall = def.catchall._zod;
	const t = _catchall.def.type;
	const optin = _catchall.optin;
	const optout = _catchall.optout;
	let seen = 0;
	for (const key in input) {
		if (abortEarly && payload.issues.length !== seen) {
			if (aborted(payload, seen)) break;
			seen = payload.issues.length;
		}
		if (keySet.has(key)) continue;
		if (key === "__proto__") {
			if (t === "never") unrecognized.push(key);
			continue;
		}
		if (t === "never") {
			unrecognized.push(key);
			continue;
		}
		const r = _catchall.run({
			value: input[key],
			issues: []
		}, ctx);
		if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
		else handlePropertyResult(r, payload, key, input, optin, optout);
	}
	if (unrecognized.length) payload.issues.push({
		code: "unrecognized_keys",
		keys: unrecognized,
		input,
		inst,
		continue: true
	});
	if (!proms.length) return payload;
	return Promise.all(proms).then(() => {
		return payload;
	});
}
const $ZodObject = /*@__PURE__*/ $constructor("$ZodObject", (inst, def) => {
	$ZodType.init(inst, def);
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	const sh = desc?.get ? desc.get.raw : def.shape ?? {};
	if (sh) {
		const get = () => {
			const newSh = { ...sh };
			Object.defineProperty(def, "shape", { value: newSh });
			get.raw = newSh;
			return newSh;
		};
		get.raw = sh;
		Object.defineProperty(def, "shape", { get });
	}
	const _normalized = cached(() => normalizeDef(def));
	defineLazyInternal(inst, "propValues", (zod) => {
		const shape = zod.def.shape;
		const propValues = {};
		for (const key in shape) {
			const field = shape[key]._zod;
			if (field.values) {
				if (!Object.prototype.hasOwnProperty.call(propValues, key)) assignProp(propValues, key, /* @__PURE__ */ new Set());
				for (const v of field.values) propValues[key].add(v);
				if (field.optin !== void 0) propValues[key].add(void 0);
			}
		}
		return propValues;
	});
	const isObject$2 = isObject;
	const catchall = def.catchall;
	let value;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		value ?? (value = _normalized.value);
		const input = payload.value;
		if (!isObject$2(input)) {
			payload.issues.push({
				expected: "object",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
		const proms = [];
		const shape = value.shape;
		const abortEarly = ctx?.abortEarly;
		let seen = payload.issues.length;
		for (const key of value.allKeys) {
			if (abortEarly && payload.issues.length !== seen) {
				if (aborted(payload, seen)) break;
				seen = payload.issues.length;
			}
			if (key === "__proto__") continue;
			const el = shape[key];
			const optin = el._zod.optin;
			const optout = el._zod.optout;
			const r = el._zod.run({
				value: input[key],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
			else handlePropertyResult(r, payload, key, input, optin, optout);
		}
		if (!catchall) return proms.length ? Promise.all(proms).then(() => payload) : payload;
		return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
	};
});
const $ZodObjectJIT = /*@__PURE__*/ $constructor("$ZodObjectJIT", (inst, def) => {
	$ZodObject.init(inst, def);
	const superParse = inst._zod.parse;
	const _normalized = cached(() => normalizeDef(def));
	const memo = globalConfig.memoizer;
	const generateFastpass = (shape) => {
		const normalized = _normalized.value;
		const syms = normalized.symbolKeys;
		const doc = new Doc(["payload", "ctx"], {
			shape,
			inst,
			memo,
			syms
		});
		const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
		const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
		doc.write(`const input = payload.value;`);
		const ids = Object.create(null);
		let counter = 0;
		for (const key of normalized.allKeys) ids[key] = `key_${counter++}`;
		doc.write(memo ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
		for (const key of normalized.allKeys) {
			if (key === "__proto__") continue;
			const id = ids[key];
			const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
			const isPresent = `${k} in input`;
			const schema = shape[key];
			const optin = schema?._zod?.optin;
			const isOptionalIn = optin !== void 0;
			const isOptionalOut = schema?._zod?.optout === "optional";
			doc.write(`const ${id} = ${parseStr(k)};`);
			if (isOptionalIn && isOptionalOut) {
				const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
				doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
			} else if (!isOptionalIn) doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
			else {
				doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
				if (optin === "defaulted") doc.write(`newResult[${k}] = ${id}.value;`);
				else doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
			}
		}
		doc.write(`payload.value = newResult;`);
		doc.write(`return payload;`);
		return doc.compile();
	};
	let fastpass;
	const isObject$1 = isObject;
	const jit = !globalConfig.jitless;
	const allowsEval$1 = allowsEval;
	const fastEnabled = jit && allowsEval$1.value;
	const catchall = def.catchall;
	let value;
	inst._zod.parse = (payload, ctx) => {
		value ?? (value = _normalized.value);
		const input = payload.value;
		if (!isObject$1(input)) {
			payload.issues.push({
				expected: "object",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
			if (!fastpass) fastpass = generateFastpass(def.shape);
			payload = fastpass(payload, ctx);
			if (!catchall) return payload;
			return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
		}
		return superParse(payload, ctx);
	};
});
function handleUnionResults(results, final, inst, ctx) {
	for (const result of results) if (result.issues.length === 0) {
		final.value = result.value;
		return final;
	}
	const nonaborted = results.filter((r) => !aborted(r));
	if (nonaborted.length === 1) {
		final.value = nonaborted[0].value;
		return nonaborted[0];
	}
	final.issues.push({
		code: "invalid_union",
		input: final.value,
		inst,
		errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
	});
	return final;
}
const $ZodUnion = /*@__PURE__*/ $constructor("$ZodUnion", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
	defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
	defineLazyInternal(inst, "values", (zod) => {
		if (zod.def.options.every((o) => o._zod.values)) return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		if (zod.def.options.every((o) => o._zod.pattern)) {
			const patterns = zod.def.options.map((o) => o._zod.pattern);
			return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
		}
	});
	const first = def.options.length === 1 ? def.options[0]._zod.run : null;
	inst._zod.parse = (payload, ctx) => {
		if (first) return first(payload, ctx);
		let async = false;
		const results = [];
		for (const option of def.options) {
			const result = option._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) {
				results.push(result);
				async = true;
			} else {
				if (result.issues.length === 0) return result;
				results.push(result);
			}
		}
		if (!async) return handleUnionResults(results, payload, inst, ctx);
		return Promise.all(results).then((results) => {
			return handleUnionResults(results, payload, inst, ctx);
		});
	};
});
function discriminatorMap(def) {
	const map = /* @__PURE__ */ new Map();
	for (const option of def.options) {
		const values = option._zod.propValues?.[def.discriminator];
		if (!values || values.size === 0) throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
		for (const value of values) if (map.has(value)) {
			if (value !== void 0) throw new Error(`Duplicate discriminator value "${String(value)}"`);
			map.set(value, null);
		} else map.set(value, option);
	}
	return map;
}
const $ZodDiscriminatedUnion = /*@__PURE__*/ $constructor("$ZodDiscriminatedUnion", (inst, def) => {
	def.inclusive = false;
	$ZodUnion.init(inst, def);
	const _super = inst._zod.parse;
	defineLazyInternal(inst, "propValues", (zod) => {
		const propValues = {};
		let undefinedCount = 0;
		for (const option of zod.def.options) {
			const pv = option._zod.propValues;
			if (!pv || Object.keys(pv).length === 0) throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
			if (pv[zod.def.discriminator]?.has(void 0)) undefinedCount++;
			for (const [k, v] of Object.entries(pv)) {
				if (!Object.prototype.hasOwnProperty.call(propValues, k)) assignProp(propValues, k, /* @__PURE__ */ new Set());
				for (const val of v) propValues[k].add(val);
			}
		}
		if (!zod.def.unionFallback && undefinedCount > 1) propValues[zod.def.discriminator]?.delete(void 0);
		return propValues;
	});
	def.options.forEach((option, i) => {
		const propShape = rawShape(option._zod.def);
		if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) throw new Error(`Invalid discriminated union option at index "${i}"`);
	});
	const disc = cached(() => discriminatorMap(def));
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!isObject(input)) {
			payload.issues.push({
				code: "invalid_type",
				expected: "object",
				input,
				inst
			});
			return payload;
		}
		const value = input?.[def.discriminator];
		const opt = disc.value.get(value);
		if (opt && (value !== void 0 || ctx.direction !== "backward")) return opt._zod.run(payload, ctx);
		if (def.unionFallback || ctx.direction === "backward") return _super(payload, ctx);
		payload.issues.push({
			code: "invalid_union",
			errors: [],
			note: "No matching discriminator",
			discriminator: def.discriminator,
			options: Array.from(disc.value.keys()).filter((value) => disc.value.get(value) !== null),
			input,
			path: [def.discriminator],
			inst
		});
		return payload;
	};
});
const $ZodIntersection = /*@__PURE__*/ $constructor("$ZodIntersection", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		const left = def.left._zod.run({
			value: input,
			issues: []
		}, ctx);
		const right = def.right._zod.run({
			value: input,
			issues: []
		}, ctx);
		if (left instanceof Promise || right instanceof Promise) return Promise.all([left, right]).then(([left, right]) => {
			return handleIntersectionResults(payload, left, right);
		});
		return handleIntersectionResults(payload, left, right);
	};
});
function mergeValues(a, b) {
	if (a === b) return {
		valid: true,
		data: a
	};
	if (a instanceof Date && b instanceof Date && +a === +b) return {
		valid: true,
		data: a
	};
	if (isPlainObject(a) && isPlainObject(b)) {
		const bKeys = Object.keys(b);
		const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
		const newObj = {
			...a,
			...b
		};
		if (Object.prototype.hasOwnProperty.call(newObj, "__proto__")) delete newObj.__proto__;
		for (const key of sharedKeys) {
			if (key === "__proto__") continue;
			const sharedValue = mergeValues(a[key], b[key]);
			if (!sharedValue.valid) return {
				valid: false,
				mergeErrorPath: [key, ...sharedValue.mergeErrorPath]
			};
			newObj[key] = sharedValue.data;
		}
		return {
			valid: true,
			data: newObj
		};
	}
	if (Array.isArray(a) && Array.isArray(b)) {
		if (a.length !== b.length) return {
			valid: false,
			mergeErrorPath: []
		};
		const newArray = [];
		for (let index = 0; index < a.length; index++) {
			const sharedValue = mergeValues(a[index], b[index]);
			if (!sharedValue.valid) return {
				valid: false,
				mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
			};
			newArray.push(sharedValue.data);
		}
		return {
			valid: true,
			data: newArray
		};
	}
	return {
		valid: false,
		mergeErrorPath: []
	};
}
function handleIntersectionResults(result, left, right) {
	const unrecKeys = /* @__PURE__ */ new Map();
	let unrecIssue;
	const keyIssues = /* @__PURE__ */ new Map();
	const collect = (iss, side) => {
		let keys;
		if (iss.code === "unrecognized_keys" && !iss.path?.length) {
			unrecIssue ?? (unrecIssue = iss);
			keys = iss.keys;
		} else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
			const k = String(iss.path[0]);
			if (!keyIssues.has(k)) keyIssues.set(k, iss);
			keys = [k];
		} else return false;
		for (const k of keys) {
			if (!unrecKeys.has(k)) unrecKeys.set(k, {});
			unrecKeys.get(k)[side] = true;
		}
		return true;
	};
	for (const iss of left.issues) if (!collect(iss, "l")) result.issues.push(iss);
	for (const iss of right.issues) if (!collect(iss, "r")) result.issues.push(iss);
	const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
	if (bothKeys.length) {
		const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
		if (aggregated.length) result.issues.push({
			...unrecIssue,
			keys: aggregated
		});
		for (const k of bothKeys) if (!aggregated.includes(k) && keyIssues.has(k)) result.issues.push(keyIssues.get(k));
	}
	const merged = mergeValues(left.value, right.value);
	if (!merged.valid) {
		if (aborted(result)) return result;
		throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`);
	}
	result.value = merged.data;
	return result;
}
const $ZodTuple = /*@__PURE__*/ $constructor("$ZodTuple", (inst, def) => {
	$ZodType.init(inst, def);
	const items = def.items;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				input,
				inst,
				expected: "tuple",
				code: "invalid_type"
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
		const proms = [];
		const optinStart = getTupleOptStart(items, "optin");
		const optoutStart = getTupleOptStart(items, "optout");
		if (!def.rest) {
			if (input.length < optinStart) {
				payload.issues.push({
					code: "too_small",
					minimum: optinStart,
					inclusive: true,
					input,
					inst,
					origin: "array"
				});
				return payload;
			}
			if (input.length > items.length) payload.issues.push({
				code: "too_big",
				maximum: items.length,
				inclusive: true,
				input,
				inst,
				origin: "array"
			});
		}
		const itemResults = new Array(items.length);
		const abortEarly = def.rest ? ctx?.abortEarly : void 0;
		let itemAborted = false;
		for (let i = 0; i < items.length; i++) {
			const r = items[i]._zod.run({
				value: input[i],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((rr) => {
				itemResults[i] = rr;
			}));
			else {
				itemResults[i] = r;
				if (abortEarly && !itemAborted && r.issues.length) itemAborted = aborted(r);
			}
		}
		if (def.rest && !itemAborted) {
			let i = items.length - 1;
			const rest = input.slice(items.length);
			let seen = payload.issues.length;
			for (const el of rest) {
				if (abortEarly && payload.issues.length !== seen) {
					if (aborted(payload, seen)) break;
					seen = payload.issues.length;
				}
				i++;
				const result = def.rest._zod.run({
					value: el,
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((r) => handleTupleResult(r, payload, i)));
				else handleTupleResult(result, payload, i);
			}
		}
		if (proms.length) return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
		return handleTupleResults(itemResults, payload, items, input, optoutStart);
	};
});
function getTupleOptStart(items, key) {
	for (let i = items.length - 1; i >= 0; i--) if (!(key === "optin" ? items[i]._zod.optin !== void 0 : items[i]._zod.optout === "optional")) return i + 1;
	return 0;
}
function handleTupleResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
	for (let i = 0; i < items.length; i++) {
		const r = itemResults[i];
		const isPresent = i < input.length;
		if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
			final.value.length = i;
			break;
		}
		if (r.issues.length) {
			if (!isPresent && i >= optoutStart) {
				final.value.length = i;
				break;
			}
			final.issues.push(...prefixIssues(i, r.issues));
		}
		final.value[i] = r.value;
	}
	for (let i = final.value.length - 1; i >= input.length; i--) if (items[i]._zod.optout === "optional" && final.value[i] === void 0) final.value.length = i;
	else break;
	return final;
}
const $ZodRecord = /*@__PURE__*/ $constructor("$ZodRecord", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!isPlainObject(input)) {
			payload.issues.push({
				expected: "record",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		const proms = [];
		const values = def.keyType._zod.values;
		if (values && !def.partial) {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			const recordKeys = /* @__PURE__ */ new Set();
			for (const key of values) if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
				recordKeys.add(typeof key === "number" ? key.toString() : key);
				if (key === "__proto__") continue;
				const keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (keyResult.issues.length) {
					payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			let unrecognized;
			for (const key in input) if (!recordKeys.has(key)) {
				if (def.mode === "loose") {
					if (key === "__proto__") continue;
					payload.value[key] = input[key];
				} else {
					unrecognized = unrecognized ?? [];
					unrecognized.push(key);
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		} else {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			let unrecognized;
			for (const key of Reflect.ownKeys(input)) {
				if (key === "__proto__") continue;
				if (!Object.prototype.propertyIsEnumerable.call(input, key)) continue;
				let keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (typeof key === "string" && number$1.test(key) && keyResult.issues.length) {
					const retryResult = def.keyType._zod.run({
						value: Number(key),
						issues: []
					}, ctx);
					if (retryResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
					if (retryResult.issues.length === 0) keyResult = retryResult;
				}
				if (keyResult.issues.length) {
					if (def.mode === "loose") payload.value[key] = input[key];
					else if (values) {
						unrecognized = unrecognized ?? [];
						unrecognized.push(key);
					} else payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
});
const $ZodEnum = /*@__PURE__*/ $constructor("$ZodEnum", (inst, def) => {
	$ZodType.init(inst, def);
	const values = getEnumValues(def.entries);
	const valuesSet = new Set(values);
	inst._zod.values = valuesSet;
	defineLazyInternal(inst, "pattern", (zod) => {
		const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
		return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (valuesSet.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodLiteral = /*@__PURE__*/ $constructor("$ZodLiteral", (inst, def) => {
	$ZodType.init(inst, def);
	const values = new Set(def.values);
	inst._zod.values = values;
	defineLazyInternal(inst, "pattern", (zod) => {
		const vals = zod.def.values;
		return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (values.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values: def.values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodTransform = /*@__PURE__*/ $constructor("$ZodTransform", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "optional";
	globalConfig.memoizer?.guard(inst);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") throw new $ZodEncodeError(inst.constructor.name);
		const _out = def.transform(payload.value, payload);
		if (ctx.async) return (_out instanceof Promise ? _out : Promise.resolve(_out)).then((output) => {
			payload.value = output;
			return payload;
		});
		if (_out instanceof Promise) throw new $ZodAsyncError();
		payload.value = _out;
		return payload;
	};
});
function handleOptionalResult(payload, result) {
	payload.value = result.issues.length ? void 0 : result.value;
	return payload;
}
const $ZodOptional = /*@__PURE__*/ $constructor("$ZodOptional", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	inst._zod.optout = "optional";
	defineLazyInternal(inst, "values", (zod) => {
		const values = zod.def.innerType._zod.values;
		return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === void 0) {
			if (def.innerType._zod.optin !== "defaulted") return payload;
			const result = def.innerType._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) return result.then((result) => handleOptionalResult(payload, result));
			return handleOptionalResult(payload, result);
		}
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodExactOptional = /*@__PURE__*/ $constructor("$ZodExactOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
	inst._zod.parse = (payload, ctx) => {
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodNullable = /*@__PURE__*/ $constructor("$ZodNullable", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
	});
	defineLazyInternal(inst, "values", (zod) => {
		return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === null) return payload;
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodDefault = /*@__PURE__*/ $constructor("$ZodDefault", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "defaulted";
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		if (payload.value === void 0) {
			payload.value = def.defaultValue;
			return payload;
		}
		const result = def.innerType._zod.run(payload, ctx);
		if (result instanceof Promise) return result.then((result) => handleDefaultResult(result, def));
		return handleDefaultResult(result, def);
	};
});
function handleDefaultResult(payload, def) {
	if (payload.value === void 0) payload.value = def.defaultValue;
	return payload;
}
const $ZodPrefault = /*@__PURE__*/ $constructor("$ZodPrefault", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "defaulted";
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		if (payload.value === void 0) payload.value = def.defaultValue;
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodNonOptional = /*@__PURE__*/ $constructor("$ZodNonOptional", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "values", (zod) => {
		const v = zod.def.innerType._zod.values;
		return v ? new Set([...v].filter((x) => x !== void 0)) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		const result = def.innerType._zod.run(payload, ctx);
		if (result instanceof Promise) return result.then((result) => handleNonOptionalResult(result, inst));
		return handleNonOptionalResult(result, inst);
	};
});
function handleNonOptionalResult(payload, inst) {
	if (!payload.issues.length && payload.value === void 0) payload.issues.push({
		code: "invalid_type",
		expected: "nonoptional",
		input: payload.value,
		inst
	});
	return payload;
}
function handleCatchResult(payload, result, def, ctx) {
	if (!result.issues.length) {
		payload.value = result.value;
		if (result.memo) payload.memo = true;
		return payload;
	}
	payload.value = def.catchValue({
		...result,
		value: payload.value,
		error: { issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config())) },
		input: payload.value
	});
	return payload;
}
const $ZodCatch = /*@__PURE__*/ $constructor("$ZodCatch", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		const result = def.innerType._zod.run({
			value: payload.value,
			issues: []
		}, ctx);
		if (result instanceof Promise) return result.then((result) => handleCatchResult(payload, result, def, ctx));
		return handleCatchResult(payload, result, def, ctx);
	};
});
const $ZodPipe = /*@__PURE__*/ $constructor("$ZodPipe", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
	defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
	defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") {
			const right = def.out._zod.run(payload, ctx);
			if (right instanceof Promise) return right.then((right) => handlePipeResult(right, def.in, ctx));
			return handlePipeResult(right, def.in, ctx);
		}
		const left = def.in._zod.run(payload, ctx);
		if (left instanceof Promise) return left.then((left) => handlePipeResult(left, def.out, ctx));
		return handlePipeResult(left, def.out, ctx);
	};
});
function handlePipeResult(left, next, ctx) {
	if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
		left.aborted = true;
		return left;
	}
	return next._zod.run({
		value: left.value,
		issues: left.issues
	}, ctx);
}
const $ZodPreprocess = /*@__PURE__*/ $constructor("$ZodPreprocess", (inst, def) => {
	$ZodPipe.init(inst, def);
});
const $ZodReadonly = /*@__PURE__*/ $constructor("$ZodReadonly", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		const result = def.innerType._zod.run(payload, ctx);
		if (result instanceof Promise) return result.then(handleReadonlyResult);
		return handleReadonlyResult(result);
	};
});
function handleReadonlyResult(payload) {
	if (!payload.memo) payload.value = Object.freeze(payload.value);
	return payload;
}
const $ZodCustom = /*@__PURE__*/ $constructor("$ZodCustom", (inst, def) => {
	$ZodCheck.init(inst, def);
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, _) => {
		return payload;
	};
	inst._zod.check = (payload) => {
		const input = payload.value;
		const r = def.fn(input);
		if (r instanceof Promise) return r.then((r) => handleRefineResult(r, payload, input, inst));
		handleRefineResult(r, payload, input, inst);
	};
});
function handleRefineResult(result, payload, input, inst) {
	if (!result) {
		const _iss = {
			code: "custom",
			input,
			inst,
			path: [...inst._zod.def.path ?? []],
			continue: !inst._zod.def.abort
		};
		if (inst._zod.def.params) _iss.params = inst._zod.def.params;
		payload.issues.push(issue(_iss));
	}
}

// node_modules/zod/v4/core/registries.js
var _a;
var $ZodRegistry = class {
	constructor() {
		this._map = /* @__PURE__ */ new WeakMap();
		this._idmap = /* @__PURE__ */ new Map();
	}
	add(schema, ..._meta) {
		const meta = _meta[0];
		this._map.set(schema, meta);
		if (meta && typeof meta === "object" && "id" in meta) this._idmap.set(meta.id, schema);
		return this;
	}
	clear() {
		this._map = /* @__PURE__ */ new WeakMap();
		this._idmap = /* @__PURE__ */ new Map();
		return this;
	}
	remove(schema) {
		const meta = this._map.get(schema);
		if (meta && typeof meta === "object" && "id" in meta) this._idmap.delete(meta.id);
		this._map.delete(schema);
		return this;
	}
	get(schema) {
		const p = schema._zod.parent;
		if (p) {
			const pm = { ...this.get(p) ?? {} };
			delete pm.id;
			const f = {
				...pm,
				...this._map.get(schema)
			};
			return Object.keys(f).length ? f : void 0;
		}
		return this._map.get(schema);
	}
	has(schema) {
		return this._map.has(schema);
	}
};
function registry() {
	return new $ZodRegistry();
}
(_a = globalThis).__zod_globalRegistry ?? (_a.__zod_globalRegistry = registry());
const globalRegistry = globalThis.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
	if (def.checks) def.checks = [...def.checks];
	return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
	return new Class(snapshotChecks({
		type: "string",
		...normalizeParams(params)
	}));
}
// @__NO_SIDE_EFFECTS__
function _email(Class, params) {
	return new Class({
		type: "string",
		format: "email",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _guid(Class, params) {
	return new Class({
		type: "string",
		format: "guid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class, params) {
	return new Class({
		type: "string",
		format: "uuid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class, params) {
	return new Class({
		type: "string",
		format: "uuid",
		check: "string_format",
		abort: false,
		version: "v4",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class, params) {
	return new Class({
		type: "string",
		format: "uuid",
		check: "string_format",
		abort: false,
		version: "v6",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class, params) {
	return new Class({
		type: "string",
		format: "uuid",
		check: "string_format",
		abort: false,
		version: "v7",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _url(Class, params) {
	return new Class({
		type: "string",
		format: "url",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _emoji(Class, params) {
	return new Class({
		type: "string",
		format: "emoji",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class, params) {
	return new Class({
		type: "string",
		format: "nanoid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _cuid(Class, params) {
	return new Class({
		type: "string",
		format: "cuid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class, params) {
	return new Class({
		type: "string",
		format: "cuid2",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class, params) {
	return new Class({
		type: "string",
		format: "ulid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _xid(Class, params) {
	return new Class({
		type: "string",
		format: "xid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class, params) {
	return new Class({
		type: "string",
		format: "ksuid",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class, params) {
	return new Class({
		type: "string",
		format: "ipv4",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class, params) {
	return new Class({
		type: "string",
		format: "ipv6",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class, params) {
	return new Class({
		type: "string",
		format: "cidrv4",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class, params) {
	return new Class({
		type: "string",
		format: "cidrv6",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _base64(Class, params) {
	return new Class({
		type: "string",
		format: "base64",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class, params) {
	return new Class({
		type: "string",
		format: "base64url",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _e164(Class, params) {
	return new Class({
		type: "string",
		format: "e164",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class, params) {
	return new Class({
		type: "string",
		format: "jwt",
		check: "string_format",
		abort: false,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class, params) {
	return new Class({
		type: "string",
		format: "datetime",
		check: "string_format",
		offset: false,
		local: false,
		precision: null,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class, params) {
	return new Class({
		type: "string",
		format: "date",
		check: "string_format",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class, params) {
	return new Class({
		type: "string",
		format: "time",
		check: "string_format",
		precision: null,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class, params) {
	return new Class({
		type: "string",
		format: "duration",
		check: "string_format",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
	return new Class(snapshotChecks({
		type: "number",
		checks: [],
		...normalizeParams(params)
	}));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
	return new Class({
		type: "number",
		check: "number_format",
		abort: false,
		format: "safeint",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
	return new Class({
		type: "boolean",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _null(Class, params) {
	return new Class({
		type: "null",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
	return new Class({ type: "unknown" });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
	return new Class({
		type: "never",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
	return new $ZodCheckLessThan({
		check: "less_than",
		...normalizeParams(params),
		value,
		inclusive: false
	});
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
	return new $ZodCheckLessThan({
		check: "less_than",
		...normalizeParams(params),
		value,
		inclusive: true
	});
}
// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
	return new $ZodCheckGreaterThan({
		check: "greater_than",
		...normalizeParams(params),
		value,
		inclusive: false
	});
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
	return new $ZodCheckGreaterThan({
		check: "greater_than",
		...normalizeParams(params),
		value,
		inclusive: true
	});
}
// @__NO_SIDE_EFFECTS__
function _positive(params) {
	return /* @__PURE__ */ _gt(0, params);
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
	return new $ZodCheckMultipleOf({
		check: "multiple_of",
		...normalizeParams(params),
		value
	});
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
	return new $ZodCheckMaxLength({
		check: "max_length",
		...normalizeParams(params),
		maximum
	});
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
	return new $ZodCheckMinLength({
		check: "min_length",
		...normalizeParams(params),
		minimum
	});
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
	return new $ZodCheckLengthEquals({
		check: "length_equals",
		...normalizeParams(params),
		length
	});
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
	return new $ZodCheckRegex({
		check: "string_format",
		format: "regex",
		...normalizeParams(params),
		pattern
	});
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
	return new $ZodCheckLowerCase({
		check: "string_format",
		format: "lowercase",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
	return new $ZodCheckUpperCase({
		check: "string_format",
		format: "uppercase",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
	return new $ZodCheckIncludes({
		check: "string_format",
		format: "includes",
		...normalizeParams(params),
		includes
	});
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
	return new $ZodCheckStartsWith({
		check: "string_format",
		format: "starts_with",
		...normalizeParams(params),
		prefix
	});
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
	return new $ZodCheckEndsWith({
		check: "string_format",
		format: "ends_with",
		...normalizeParams(params),
		suffix
	});
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
	return new $ZodCheckOverwrite({
		check: "overwrite",
		tx
	});
}
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
	return /* @__PURE__ */ _overwrite((input) => input.normalize(form));
}
// @__NO_SIDE_EFFECTS__
function _trim() {
	return /* @__PURE__ */ _overwrite((input) => input.trim());
}
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
	return /* @__PURE__ */ _overwrite((input) => input.toLowerCase());
}
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
	return /* @__PURE__ */ _overwrite((input) => input.toUpperCase());
}
// @__NO_SIDE_EFFECTS__
function _slugify() {
	return /* @__PURE__ */ _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class, element, params) {
	return new Class({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _custom(Class, fn, _params) {
	const norm = normalizeParams(_params);
	norm.abort ?? (norm.abort = true);
	return new Class({
		type: "custom",
		check: "custom",
		fn,
		...norm
	});
}
// @__NO_SIDE_EFFECTS__
function _refine(Class, fn, _params) {
	return new Class({
		type: "custom",
		check: "custom",
		fn,
		...normalizeParams(_params)
	});
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
	const ch = /* @__PURE__ */ _check((payload) => {
		payload.addIssue = (issue$1) => {
			if (typeof issue$1 === "string") payload.issues.push(issue(issue$1, payload.value, ch._zod.def));
			else {
				const _issue = issue$1;
				if (_issue.fatal) _issue.continue = false;
				_issue.code ?? (_issue.code = "custom");
				if (!("input" in _issue)) _issue.input = payload.value;
				_issue.inst ?? (_issue.inst = ch);
				_issue.continue ?? (_issue.continue = !ch._zod.def.abort);
				payload.issues.push(issue(_issue));
			}
		};
		return fn(payload.value, payload);
	}, params);
	return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
	const ch = new $ZodCheck({
		check: "custom",
		...normalizeParams(params)
	});
	ch._zod.check = fn;
	return ch;
}
// @__NO_SIDE_EFFECTS__
function describe$3(description) {
	const ch = new $ZodCheck({ check: "describe" });
	ch._zod.onattach = [(inst) => {
		const existing = globalRegistry.get(inst) ?? {};
		globalRegistry.add(inst, {
			...existing,
			description
		});
	}];
	ch._zod.check = () => {};
	return ch;
}

// node_modules/zod/v4/mini/schemas.js
const ZodMiniType = /*@__PURE__*/ $constructor("ZodMiniType", (inst, def) => {
	if (!inst._zod) throw new Error("Uninitialized schema in ZodMiniType.");
	$ZodType.init(inst, def);
	inst.def = def;
	inst.type = def.type;
}, {
	get with() {
		return this.check;
	},
	set with(value) {
		own(this, "with", value);
	},
	parse(data, params) {
		return parse$2(this, data, params, { callee: this.parse });
	},
	parseAsync(data, params) {
		return parseAsync(this, data, params, { callee: this.parseAsync });
	},
	safeParse(data, params) {
		return safeParse(this, data, params);
	},
	safeParseAsync(data, params) {
		return safeParseAsync(this, data, params);
	},
	check(...checks) {
		const def = this.def;
		return this.clone({
			...def,
			checks: [...def.checks ?? [], ...checks.map((ch) => typeof ch === "function" ? { _zod: {
				check: ch,
				def: { check: "custom" },
				onattach: []
			} } : ch)]
		}, { parent: true });
	},
	clone(_def, params) {
		return clone(this, _def, params);
	},
	brand() {
		return this;
	},
	register(reg, meta) {
		reg.add(this, meta);
		return this;
	},
	apply(fn, ...args) {
		return args.length === 0 ? fn(this) : fn(this, ...args);
	}
});
const ZodMiniString = /*@__PURE__*/ $constructor("ZodMiniString", (inst, def) => {
	$ZodString.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string(params) {
	return _string(ZodMiniString, params);
}
const ZodMiniNumber = /*@__PURE__*/ $constructor("ZodMiniNumber", (inst, def) => {
	$ZodNumber.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number(params) {
	return _number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = /*@__PURE__*/ $constructor("ZodMiniNumberFormat", (inst, def) => {
	$ZodNumberFormat.init(inst, def);
	ZodMiniNumber.init(inst, def);
});
function int(params) {
	return _int(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = /*@__PURE__*/ $constructor("ZodMiniBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean(params) {
	return _boolean(ZodMiniBoolean, params);
}
const ZodMiniUnknown = /*@__PURE__*/ $constructor("ZodMiniUnknown", (inst, def) => {
	$ZodUnknown.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
	return _unknown(ZodMiniUnknown);
}
const ZodMiniNever = /*@__PURE__*/ $constructor("ZodMiniNever", (inst, def) => {
	$ZodNever.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function never(params) {
	return _never(ZodMiniNever, params);
}
const ZodMiniArray = /*@__PURE__*/ $constructor("ZodMiniArray", (inst, def) => {
	$ZodArray.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
	return new ZodMiniArray({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
const ZodMiniObject = /*@__PURE__*/ $constructor("ZodMiniObject", (inst, def) => {
	$ZodObject.init(inst, def);
	ZodMiniType.init(inst, def);
	installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
	const def = {
		type: "object",
		shape: shape ?? {},
		...normalizeParams(params)
	};
	return new ZodMiniObject(def);
}
// @__NO_SIDE_EFFECTS__
function strictObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: /* @__PURE__ */ never(),
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: /* @__PURE__ */ unknown(),
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function extend(schema, shape) {
	return extend$1(schema, shape);
}
// @__NO_SIDE_EFFECTS__
function pick(schema, mask) {
	return pick$1(schema, mask);
}
const ZodMiniUnion = /*@__PURE__*/ $constructor("ZodMiniUnion", (inst, def) => {
	$ZodUnion.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
	return new ZodMiniUnion({
		type: "union",
		options,
		...normalizeParams(params)
	});
}
const ZodMiniTuple = /*@__PURE__*/ $constructor("ZodMiniTuple", (inst, def) => {
	$ZodTuple.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function tuple(items, _paramsOrRest, _params) {
	const hasRest = _paramsOrRest instanceof $ZodType;
	const params = hasRest ? _params : _paramsOrRest;
	return new ZodMiniTuple({
		type: "tuple",
		items,
		rest: hasRest ? _paramsOrRest : null,
		...normalizeParams(params)
	});
}
const ZodMiniRecord = /*@__PURE__*/ $constructor("ZodMiniRecord", (inst, def) => {
	$ZodRecord.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
	if (!valueType || !valueType._zod) return new ZodMiniRecord({
		type: "record",
		keyType: /* @__PURE__ */ string(),
		valueType: keyType,
		...normalizeParams(valueType)
	});
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
const ZodMiniEnum = /*@__PURE__*/ $constructor("ZodMiniEnum", (inst, def) => {
	$ZodEnum.init(inst, def);
	ZodMiniType.init(inst, def);
	inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
	const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
	return new ZodMiniEnum({
		type: "enum",
		entries,
		...normalizeParams(params)
	});
}
const ZodMiniLiteral = /*@__PURE__*/ $constructor("ZodMiniLiteral", (inst, def) => {
	$ZodLiteral.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
	return new ZodMiniLiteral({
		type: "literal",
		values: Array.isArray(value) ? value : [value],
		...normalizeParams(params)
	});
}
const ZodMiniOptional = /*@__PURE__*/ $constructor("ZodMiniOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
	return new ZodMiniOptional({
		type: "optional",
		innerType
	});
}
const ZodMiniNullable = /*@__PURE__*/ $constructor("ZodMiniNullable", (inst, def) => {
	$ZodNullable.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
	return new ZodMiniNullable({
		type: "nullable",
		innerType
	});
}
// @__NO_SIDE_EFFECTS__
function nullish(innerType) {
	return /* @__PURE__ */ optional(/* @__PURE__ */ nullable(innerType));
}
const ZodMiniDefault = /*@__PURE__*/ $constructor("ZodMiniDefault", (inst, def) => {
	$ZodDefault.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _default(innerType, defaultValue) {
	return new ZodMiniDefault({
		type: "default",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const describe$2 = describe$3;

// src/model/paths/shared-scope.ts
var ScopeLists = class {
	#matchers;
	entries;
	constructor(lists) {
		const granting = lists.filter((list) => list.some(({ negated }) => !negated));
		this.#matchers = granting.map((list) => new require_wording.Matcher(list));
		this.entries = granting.flat().filter(({ negated }) => !negated);
	}
	allows(path) {
		return this.#matchers.every((matcher) => matcher.matches(path));
	}
};
function sharedEntries(a, b) {
	const budget = new require_wording.Budget();
	const meets = (one, other) => one.alternatives.some((x) => other.alternatives.some((y) => require_wording.commonPaths(x, y, budget).some((path) => a.allows(path) && b.allows(path))));
	const shared = require_wording.unique(a.entries.flatMap((one) => budget.isSpent ? [] : b.entries.filter((other) => meets(one, other)).map((other) => covers(one, other) ? other : one)));
	if (budget.isSpent) return require_wording.unique(a.entries.map(({ text }) => text));
	const isWider = (entry) => shared.some((other) => budget.take() && covers(entry, other) && !covers(other, entry));
	return require_wording.unique(shared.filter((entry) => !isWider(entry)).map(({ text }) => text));
}
function covers(wide, narrow) {
	const matcher = new require_wording.Matcher([wide]);
	return narrow.alternatives.every(({ path }) => matcher.matches(path));
}

// src/plans/mnm/verdict-log.ts
var import_load_minimatch = require_wording.require_load_minimatch();
const terminalSchema = require_wording.once(() => object({
	kind: literal("terminal"),
	dod_hash: string(),
	terminal_state: string()
}));
function lastTerminalRow(log, dodHashes) {
	const rows = log.split(/\r\n?|\n/);
	for (let index = rows.length - 1; index >= 0; index--) {
		const row = parseRow(rows[index] ?? "");
		if (row && dodHashes.includes(row.dod_hash.toLowerCase())) return {
			state: row.terminal_state,
			line: index + 1
		};
	}
}
function parseRow(text) {
	if (!text.includes("\"terminal_state\"")) return void 0;
	try {
		return terminalSchema().safeParse(JSON.parse(text)).data;
	} catch {
		return;
	}
}

// src/git/pattern-files.ts
const MARKED = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s(?:.*\s)?([-!]?)linguist-generated(=\S*)?(?:\s|$)/;
function readGenerated(text, path) {
	return read(text, path, (row) => {
		const [, quoted, bare, unset, value] = MARKED.exec(row) ?? [];
		const written = quoted ?? bare;
		return written === void 0 ? void 0 : {
			written,
			isNegated: unset !== "" || value === "=false"
		};
	});
}
function readIgnored(text, path) {
	return read(text, path, (row) => {
		const [, sign, written] = /^(!?)([^#\s].*?)\/?$/.exec(row.trimEnd()) ?? [];
		return written === void 0 ? void 0 : {
			written,
			isNegated: sign === "!",
			alsoBelow: true
		};
	});
}
function read(text, path, readRow) {
	return text.split(/\r?\n/).flatMap((row, index) => {
		const found = readRow(row.slice(0, 2e3));
		if (!found) return [];
		const { written, isNegated, alsoBelow } = found;
		const glob = (isNegated ? "!" : "") + node_path.posix.join(node_path.posix.dirname(path), written.includes("/") ? written : `**/${written}`);
		return (alsoBelow ? [glob, `${glob}/**`] : [glob]).flatMap((one) => require_wording.unlessRefused(() => require_wording.parsePattern(one, {
			path,
			line: index + 1
		})) ?? []);
	});
}

// src/evidence/git-patterns.ts
const MOST_FILES = 100;
const MOST_FOLDERS$1 = 200;
function generatedOnBase({ repo, span }, paths) {
	return patternsIn(repo, span.base, ".gitattributes", readGenerated, paths);
}
function ignoredOnceMerged({ repo, span }, paths) {
	return patternsIn(repo, span.result, ".gitignore", readIgnored, paths);
}
function ignoredOnBase({ repo, span }, paths) {
	return patternsIn(repo, span.base, ".gitignore", readIgnored, paths);
}
async function patternsIn(repo, commit, name, read, paths) {
	const candidates = (paths && foldersHolding(paths))?.map((folder) => folder + name) ?? (await repo.listFiles(commit, "")).filter((path) => path === name || path.endsWith(`/${name}`));
	const stored = (await Promise.all(candidates.map((path) => repo.entryAt(commit, path)))).flatMap((entry, index) => entry && require_wording.isRegularFile(entry.mode) ? {
		...entry,
		path: candidates[index] ?? ""
	} : []).slice(0, MOST_FILES);
	await repo.prefetch(stored.map(({ oid }) => oid));
	return (await Promise.all(stored.map(async ({ oid, path }) => await repo.blobSize(oid) > require_wording.limitOf("policyBytes") ? [] : read(require_wording.decodeText(await repo.readBlob(oid)), path)))).flat();
}
function foldersHolding(paths) {
	const folders = /* @__PURE__ */ new Set();
	for (const path of paths) {
		folders.add("");
		for (const folder of require_wording.foldersAbove(path)) folders.add(folder);
		if (folders.size > MOST_FOLDERS$1) return void 0;
	}
	return [...folders];
}

// src/model/declarations.ts
const FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
const TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;
const PLAIN_WORD = /^[^\d/_-]+$/;
function trailersIn(message) {
	if (!/mnm-/i.test(message)) return "";
	const text = message.replaceAll("\r\n", "\n").replace(FENCED, "$1");
	return [...text.matchAll(TRAILER)].map(({ 0: whole, 1: key = "", 2: folded = "", index }) => {
		const value = folded.split("\n").map((part) => part.trim()).join(" ").trim();
		return isSentence(value, index === 0 ? void 0 : text.slice(text.lastIndexOf("\n", index - 2) + 1, index - 1), text.slice(index + whole.length + 1)) ? "" : `${key}: ${value}\n`;
	}).join("");
}
function isSentence(value, above, below) {
	const wordsIn = (item) => item.split(" ").filter((word) => PLAIN_WORD.test(word)).length;
	const words = value.split(",").reduce((most, item) => Math.max(most, wordsIn(item)), 0);
	const continuesLineAbove = above === void 0 || /^\w.*[a-z,]$/.test(above) && !/^[\w-]+:/.test(above);
	const goesOnBelow = /^[a-z]+(?:[.,]| [a-z])/.test(below);
	return [
		words >= 3,
		words >= 5,
		/[.,!?]$/.test(value),
		continuesLineAbove,
		goesOnBelow
	].filter(Boolean).length >= 2;
}
function trailerValues(trailers, key) {
	const prefix = `${key.toLowerCase()}:`;
	return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
	const blocks = commits.map(({ trailers }) => trailers);
	if (body && /mnm-/i.test(body)) blocks.push(trailersIn(`\n${visibleLines(body)}`));
	return require_wording.unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}
function visibleLines(body) {
	let fenced = false;
	return body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r\n?|\n/).filter((line) => {
		if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
		return !fenced;
	}).map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*([-*+]\s+)?/, (_, bullet) => bullet ? "\n" : "")).join("\n");
}
const MERGE_SUBJECTS = [
	/^Merge pull request #\d+ from [^/]+\/(\S+)/,
	/^Merge (?:remote-tracking )?branch '([^']+)'/,
	/^Merge pull request '.*' \(#\d+\) from (\S+) into /,
	/^Merged in (\S+) \(pull request #/
];
function mergedBranch(subject) {
	return MERGE_SUBJECTS.map((form) => form.exec(subject)?.[1]).find(Boolean);
}
const CO_AUTHOR = /^[ \t]*Co-authored-by[ \t]*:([^<\n]*)<([^>\n]*)>/gim;
function coAuthorsOf({ message }) {
	return [...message.matchAll(CO_AUTHOR)].map(([, name = "", address = ""]) => ({
		name: name.trim(),
		address: address.trim().toLowerCase()
	}));
}
function addressesOf({ authorAddress, message }) {
	return [authorAddress.trim().toLowerCase(), ...coAuthorsOf({ message }).map(({ address }) => address)];
}
function nameInBranch(branch) {
	return branch ? branch.split("/").slice(-1) : [];
}

// src/evidence/presence.ts
const MOST_NEIGHBOURS = 500;
var Presence = class {
	change;
	contract;
	#matched = /* @__PURE__ */ new Map();
	#index;
	constructor(change, contract) {
		this.change = change;
		this.contract = contract;
	}
	async has(entry) {
		const { repo, span } = this.change;
		const [only, ...others] = entry.alternatives;
		if (only && !only.wild && others.length === 0) return await repo.entryAt(span.result, only.path) !== void 0;
		for (const prefix of entry.alternatives.map(require_wording.literalPrefix)) if ((await require_wording.remember(this.#matched, prefix, () => this.#matchBelow(prefix))).has(entry)) return true;
		return false;
	}
	async neighbours({ alternatives: [first] }) {
		if (!first || first.wild) return [];
		const { repo, span, net } = this.change;
		const folder = node_path.posix.dirname(first.path);
		const tree = folder === "." ? {
			mode: require_wording.MODE.folder,
			oid: span.result
		} : await repo.entryAt(span.result, folder);
		const siblings = tree?.mode === require_wording.MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
		return [...(net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === require_wording.MODE.absent)).map(({ path }) => path), ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => node_path.posix.join(folder, name))];
	}
	async #matchBelow(folder) {
		const { repo, span } = this.change;
		const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
		this.#index ??= new require_wording.PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
		const matched = /* @__PURE__ */ new Set();
		for (const path of await repo.listFiles(span.result, folder)) this.#index.forEachMatch(path, (entry) => matched.add(entry));
		return matched;
	}
};

// src/evidence/trace.ts
const TRACES = /* @__PURE__ */ new WeakMap();
function traceContracts(change, facts) {
	const trace = async (task) => ({
		...task,
		trace: await traceCriteria(change, task, facts.planOnly)
	});
	return require_wording.remember(TRACES, facts, () => Promise.all(facts.contracts.map(trace)));
}
async function traceCriteria(change, task, planOnly) {
	const { contract } = task;
	const { plan, steps } = contract;
	const delivered = new Set(task.delivered);
	const find = require_wording.criterionFinder(contract.criteria);
	const mapped = require_wording.mapCriteria(contract);
	const matches = matchChanges(change, mapped, [...plan?.filesToTouch ?? [], ...plan?.filesToDelete ?? []]);
	const slice = planOnly || !plan || steps || !change.policy.partial ? [] : declaredSlice(change);
	const inSlice = new Set(slice.map(find));
	const faultsOf = faultFinder(new Presence(change, contract), plan?.filesToDelete ?? [], matches);
	const trace = async ({ criterion, files, verifyOnly }) => {
		const as = (status, faults = []) => ({
			criterion,
			status,
			files,
			faults
		});
		if (!plan) return as("unchecked");
		const isTouched = files.some((entry) => matches.touched.has(entry));
		if (steps && !planOnly) return as(statusBySteps(task, criterion, isTouched));
		if (!require_wording.listsPaths(files) && !steps) return as(verifyOnly ? "verify-only" : "unmapped");
		if (planOnly) return as("planned");
		if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion.id) ? "delivered" : "pending");
		const faults = await faultsOf(files);
		if (faults.length > 0) return as("missing", faults);
		if (isTouched) return as("touched");
		return as(verifyOnly ? "verify-only" : delivered.has(criterion.id) ? "delivered" : "untouched");
	};
	const mentions = [
		...(plan?.mappings ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "acceptance_slice_map"
		})),
		...(plan?.verifyOnly ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "verify_only"
		})),
		...slice.map((id) => ({
			id,
			usedIn: "Mnm-Criteria"
		}))
	];
	const criteria = [];
	for (const criterion of mapped) criteria.push(await trace(criterion));
	return {
		criteria,
		unknownIds: mentions.filter(({ id }) => !find(id)),
		touched: matches.touched,
		untraced: matches.untraced,
		served: matches.served
	};
}
function statusBySteps({ contract, ticked, delivered }, { id }, isTouched) {
	if (contract.plan?.mappings.length === 0) return "unchecked";
	const citing = ticked?.steps.filter(({ cites }) => cites.length > 0) ?? [];
	if (citing.some(({ cites }) => cites.includes(id))) return isTouched ? "touched" : "unchecked";
	if (delivered.includes(id)) return "delivered";
	const claimsNothing = ticked?.steps.length === 0 && contract.steps?.some(({ isTicked }) => isTicked) === true;
	return citing.length === 0 && !claimsNothing && isTouched ? "touched" : "pending";
}
function declaredSlice({ commits, context }) {
	const ids = declared("Mnm-Criteria", commits, context.body).flatMap((list) => list.split(/[\s,;]+/));
	return require_wording.unique(ids).filter((id) => id !== "" && id !== "and");
}
function matchChanges({ net }, mapped, others) {
	const lists = /* @__PURE__ */ new Map();
	const owners = /* @__PURE__ */ new Map();
	for (const { criterion, files } of mapped) {
		const list = files.some(({ negated }) => negated) ? new require_wording.Matcher(files) : null;
		for (const entry of files) {
			lists.set(entry, list);
			owners.set(entry, [...owners.get(entry) ?? [], require_wording.labelOf(criterion)]);
		}
	}
	const places = new Map(mapped.map(({ criterion }, place) => [require_wording.labelOf(criterion), place]));
	const inOrder = (a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
	const index = new require_wording.PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
	const matches = {
		touched: /* @__PURE__ */ new Set(),
		written: /* @__PURE__ */ new Set(),
		untraced: /* @__PURE__ */ new Set(),
		served: []
	};
	let last = {
		ids: [],
		served: []
	};
	for (const write of net.values()) {
		const { path, newMode } = write;
		const ids = [];
		index.forEachMatch(path, (entry) => {
			const list = lists.get(entry);
			if (list && !list.matches(path)) return;
			if (list !== void 0) ids.push(...owners.get(entry) ?? []);
			if (matches.written.has(entry)) return;
			matches.touched.add(entry);
			if (newMode !== require_wording.MODE.absent) matches.written.add(entry);
		});
		if (ids.length === 0) matches.untraced.add(write);
		if (ids.length !== last.ids.length || ids.some((id, at) => id !== last.ids[at])) last = {
			ids,
			served: require_wording.unique(ids).sort(inOrder)
		};
		matches.served.push(last.served);
	}
	return matches;
}
function faultFinder(presence, toDelete, { written }) {
	const doomed = new require_wording.Matcher(toDelete);
	const covers = (matcher, { alternatives }) => alternatives.every(({ path }) => matcher.matches(path));
	return async (files) => {
		const entries = files.filter(({ negated }) => !negated);
		const faults = [];
		for (const entry of entries.filter((candidate) => !covers(doomed, candidate))) {
			if (written.has(entry) || await presence.has(entry)) continue;
			faults.push({
				entry,
				fault: "absent",
				neighbours: await presence.neighbours(entry)
			});
		}
		if (toDelete.length === 0) return faults;
		const mustGo = entries.filter((entry) => covers(doomed, entry));
		const kept = new require_wording.Matcher(files.filter((entry) => !mustGo.includes(entry)));
		for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) if (written.has(entry) || await presence.has(entry)) faults.push({
			entry,
			fault: "not-deleted",
			neighbours: []
		});
		return faults;
	};
}

// src/evidence/admissions.ts
async function findUnaccounted(change, facts) {
	const { contracts, planOnly } = facts;
	const scoped = contracts.filter(({ contract, linked }) => planOnly || linked || require_wording.hasScope(contract));
	if (scoped.length === 0) return [];
	const traces = planOnly ? [] : (await traceContracts(change, facts)).filter(({ linked }) => !linked);
	const isUntraced = (write) => write.kind !== "test" && traces.length > 0 && traces.every(({ contract, scope, trace }) => trace.untraced.has(write) && (contract.plan && !contract.steps || !scope.allowlist.matches(write.path)));
	const found = [];
	const ofAll = require_wording.rulingsOn(scoped);
	for (const write of change.net.values()) {
		const { path, kind, oldMode } = write;
		if (!require_wording.isProduct(kind)) continue;
		const rule = planOnly ? require_wording.rulingsOn(scoped.filter(({ contract }) => contract.anchors?.tests.includes(require_wording.toNfc(path)))) : ofAll;
		for (const ruling of rule(path, oldMode === require_wording.MODE.absent)) {
			const isLoose = ruling.admission === "listed" && !ruling.task.linked && isUntraced(write);
			if (isLoose || !require_wording.isGrant(ruling.admission)) found.push({
				...ruling,
				write,
				isUntraced: isLoose
			});
		}
	}
	const paths = found.map(({ write }) => write.path);
	const generated = new require_wording.Matcher(await generatedOnBase(change, paths));
	return found.filter(({ write, admission }) => admission === "denied" || !generated.matches(write.path));
}
async function findGeneratedInPlans(change, { contracts }) {
	const paths = contracts.flatMap(({ contract, scope }) => (contract.plan?.filesToTouch ?? []).flatMap(({ alternatives }) => alternatives.map(({ path }) => path)).filter((path) => !require_wording.isGrant(scope.admissionOf(path, true))));
	return new require_wording.Matcher(await generatedOnBase(change, paths));
}

// src/model/hashes.ts
function sha256(content) {
	return (0, node_crypto.hash)("sha256", content);
}
function* checkoutHashes(content) {
	yield sha256(content);
	if (content.includes(0)) return;
	const text = content.toString("latin1");
	for (const ending of ["\r\n", "\n"]) yield sha256(Buffer.from(text.replace(/\r?\n/g, ending), "latin1"));
}
function hashMatches(sha, content) {
	for (const own of checkoutHashes(content)) if (own === sha) return true;
	return false;
}

// src/change/seen.ts
async function wasSeenAt({ repo, span }, commits, path) {
	if (commits.includes(span.head)) return true;
	const [now, before, ...seen] = await Promise.all([
		span.head,
		span.mergeBase,
		...commits
	].map((commit) => repo.entryAt(commit, path)));
	return !require_wording.isSameVersion(now, before) && seen.some((version) => require_wording.isSameVersion(version, now));
}

// src/evidence/anchors.ts
async function findBrokenAnchors(change, facts) {
	const own = (facts.isSkipped ? [] : facts.contracts).flatMap(({ contract, isFinished, staleAnchors }) => checksOf(contract).filter(({ path }) => (!isFinished || change.net.has(path)) && !staleAnchors.includes(path)));
	const broken = await failuresAmong(change.repo, change.span.result, [...own, ...twinsOf(own, change)]);
	const reported = new Set(broken.map(({ path }) => path));
	const pinned = [...facts.pinnedTests].flatMap(([path, { anchor, anchorsPath, task }]) => reported.has(require_wording.toNfc(path)) ? [] : {
		path,
		sha: anchor.sha,
		anchorsPath,
		task
	});
	const unsigned = await require_wording.filterAsync(pinned, async ({ path }) => !await isSignedOff(change, path));
	return [...broken, ...await failuresAmong(change.repo, change.span.result, unsigned)];
}
function checksOf({ anchors }) {
	return anchors?.entries.flatMap(({ path, sha, outside }) => outside ? [] : {
		path,
		sha,
		anchorsPath: anchors.path
	}) ?? [];
}
async function failuresAmong(repo, commit, checks) {
	const entries = await Promise.all(checks.map(({ path }) => repo.entryAt(commit, path)));
	const blobs = entries.flatMap((entry) => entry && require_wording.isRegularFile(entry.mode) ? entry.oid : []);
	await repo.prefetch(blobs);
	const total = (await Promise.all(blobs.map((oid) => repo.blobSize(oid)))).reduce((sum, size) => sum + size, 0);
	require_wording.enforceLimit("anchoredBytes", total, { path: checks[0]?.anchorsPath });
	const broken = [];
	for (const [index, { sha, ...check }] of checks.entries()) {
		const entry = entries[index];
		if (!entry) broken.push({
			...check,
			fault: "gone"
		});
		else if (!require_wording.isRegularFile(entry.mode)) broken.push({
			...check,
			fault: "no-file"
		});
		else if (!hashMatches(sha, await repo.readBlob(entry.oid))) broken.push({
			...check,
			fault: "changed"
		});
	}
	return broken;
}
function twinsOf(checks, { net, layout }) {
	const byCase = require_wording.groupBy(checks, ({ path }) => require_wording.caseKey(path));
	return [...checks.length > 0 ? net.values() : []].flatMap(({ path, newMode }) => {
		const alike = newMode === require_wording.MODE.absent ? void 0 : byCase.get(require_wording.caseKey(path));
		return alike?.every((check) => check.path !== require_wording.toNfc(path)) && !layout.isTwin(path) && alike?.[0] ? {
			...alike[0],
			path
		} : [];
	});
}
async function isSignedOff(change, path) {
	const { repo, policy, context } = change;
	const approvals = context.approvals?.filter(({ login }) => require_wording.objectionTo(login, policy, context) === void 0) ?? [];
	const commits = await Promise.all(approvals.map(({ commit }) => repo.findCommit(commit)));
	return wasSeenAt(change, commits.filter((commit) => commit !== void 0), path);
}

// src/model/policy/copilot-set-up.ts
const COPILOT_SET_UP = /^\.github\/workflows\/copilot-setup-steps\.ya?ml$/;
const COPILOT_SET_UP_START = `name: Copilot setup steps

on: workflow_dispatch

permissions: {}

jobs:
  # Copilot's cloud agent runs the job of this name before it starts to work.
  copilot-setup-steps:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
`;
function installStep(address) {
	return ["- name: Install mnm-gate", `  run: npm install --global --allow-git=root --engine-strict "${address}"`];
}
function onlyInstallsTheCli(text, before = COPILOT_SET_UP_START) {
	if (text === "") return false;
	const address = /--engine-strict "(git\+https:\/\/github\.com\/[\w.+/#-]+)"/.exec(text)?.[1] ?? "";
	const step = new Set(installStep(address).map((line) => line.trim()));
	const linesOf = (whole) => whole.trimEnd().split(/\r?\n/);
	return linesOf(text).filter((line) => !step.has(line.trim())).join("\n") === linesOf(before).join("\n");
}

// src/model/policy/adoption.ts
const WORKFLOWS_FOLDER = ".github/workflows";
const ISSUE_FORM_PATH = ".github/ISSUE_TEMPLATE/mnm-task.yml";
const WRITTEN_BY_INIT = [
	/^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
	/^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
	/^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
	/^\.opencode\/plugins\/mnm-gate\.js$/,
	COPILOT_SET_UP
];
function isWrittenByInit(path) {
	return path === ".github/mnm-gate.yml" || path === ".github/ISSUE_TEMPLATE/mnm-task.yml" || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}
function isWorkflowPath(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function gateActionIn(text) {
	const lastStep = [...(/^ {2}mnm-gate:\r?\n(?:(?: {4}.*)?\r?\n)*/m.exec(text)?.[0] ?? "").matchAll(/uses: *(?!actions\/)(\S+@\S+)/g)].at(-1)?.[1];
	return /uses: *["']?([^\s"']*\/mnm-gate@[^\s"']*)/.exec(text)?.[1] ?? lastStep;
}
function isGateWorkflow(text) {
	return gateActionIn(text) !== void 0 && text.includes("pull_request") && !isRerunWorkflow(text);
}
function isRerunWorkflow(text) {
	return /^ +rerun: *\S+\.ya?ml\b/m.test(text);
}

// src/evidence/breadth.ts
const MOST_ASKED = 500;
function findAllAdmitting(change, { contracts }) {
	const withFolders = contracts.filter(({ contract: { scope } }) => scope.strictness === "exact" && [...scope.allowlist, ...scope.generated].some(({ alternatives }) => alternatives.some((one) => one.wild || one.folder)));
	return require_wording.filterAsync(withFolders, (task) => admitsAll(change, task));
}
function shareAdmitted(files, { scope }) {
	const asked = Math.min(files.length, MOST_ASKED);
	let admitted = 0;
	for (let index = 0; index < asked; index++) {
		const path = files[Math.floor((index + .5) * files.length / asked)] ?? "";
		admitted += Number(require_wording.isGrant(scope.admissionOf(path, false)));
	}
	return {
		files: Math.round(admitted * files.length / asked),
		of: files.length
	};
}
async function admitsAll({ repo, span, layout, policy, net }, { scope }) {
	const needsScope = (path) => require_wording.isProduct(layout.kindOf(path)) && !policy.protected.matches(path) && !isWrittenByInit(path);
	const kept = (await repo.listFiles(span.result, "")).filter((path) => net.get(path)?.oldMode !== require_wording.MODE.absent);
	const deleted = [...net.values()].filter(({ newMode }) => newMode === require_wording.MODE.absent).map(({ path }) => path);
	const onBase = kept.concat(deleted);
	return onBase.every((path) => require_wording.isGrant(scope.admissionOf(path, false)) || !needsScope(path)) && onBase.some(needsScope);
}

// src/evidence/roles.ts
function attributeCommits({ commits, context, policy }, { contracts, orderKnown }) {
	const authority = {
		roles: policy.roles,
		held: context.author ? policy.identities.get(require_wording.loginKey(context.author)) : void 0,
		mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0)
	};
	const squashes = new Set(contracts.map(({ squashedIn }) => squashedIn));
	return orderKnown ? commits.flatMap((commit) => squashes.has(commit.oid) ? [] : attribute(commit, authority)) : [];
}
function attribute(commit, { roles, held, mayMix }) {
	const names = require_wording.unique(trailerValues(commit.trailers, "Mnm-Role"));
	const stated = names.flatMap((name) => roles.find(name) ?? []).filter((role) => role !== roles.orchestrator || held?.includes(role));
	const anchored = stated.length === 0 ? testsAnchoredWithPlan(commit.writes, roles, held) : /* @__PURE__ */ new Set();
	const judged = anchored.size === 0 ? commit.writes : commit.writes.filter((write) => !anchored.has(write));
	const inferred = roles.infer(judged, held);
	const isGranted = stated.some((role) => held?.includes(role));
	const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);
	const violations = judged.flatMap((write) => {
		const broken = stated.find((role) => !role.mayWrite(write));
		if (broken) return {
			write,
			role: broken,
			stated: true
		};
		return isGranted || mixes && !require_wording.isProduct(write.kind) && roles.planner.mayWrite(write) || inferred.mayWrite(write) ? [] : {
			write,
			role: inferred,
			stated: false
		};
	});
	return {
		...commit,
		oid: commit.isUncommitted ? void 0 : commit.oid,
		role: stated[0] ?? inferred,
		stated: stated.length > 0,
		unknownRoles: names.filter((name) => !roles.find(name)),
		violations
	};
}
function testsAnchoredWithPlan(writes, { planner, testAuthor }, held) {
	const has = (wanted) => writes.some(({ kind }) => kind === wanted);
	if (![planner, testAuthor].every((role) => held?.includes(role) ?? true) || has("product") || !has("planning") || !has("test-record")) return /* @__PURE__ */ new Set();
	return new Set(writes.filter((write) => write.kind === "test" && testAuthor.mayWrite(write)));
}

// src/git/raw-output.ts
const RAW_OPTIONS = [
	"--raw",
	"-r",
	"-z",
	"--no-abbrev",
	"--no-renames",
	"--ignore-submodules=none"
];
const LOG_FORMAT = "--format=%H %P%x00%ct%x00%at%x00%an%x00%ae%x00%ce%x00%s%x00%b%x00%B";
const CHANGE_HEADER = /:\d{6} \d{6} [0-9a-f]+ [0-9a-f]+ [A-Z]\0/y;
const COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;
var Fields = class {
	text;
	#offset = 0;
	constructor(text) {
		this.text = text;
	}
	get done() {
		return this.#offset >= this.text.length;
	}
	next(shape, terminator = "\0") {
		const end = this.text.indexOf(terminator, this.#offset);
		const field = this.text.slice(this.#offset, end);
		if (end < 0 || shape?.test(field) === false) throw unreadable("a list of changes");
		this.#offset = end + 1;
		return field;
	}
	changes() {
		const { text } = this;
		if (text.startsWith("\n:", this.#offset)) this.#offset++;
		const changes = [];
		while (text[this.#offset] === ":") {
			const start = CHANGE_HEADER.lastIndex = this.#offset;
			if (!CHANGE_HEADER.test(text)) throw unreadable("a list of changes");
			const end = this.#offset = CHANGE_HEADER.lastIndex;
			const split = text.indexOf(" ", start + 15);
			const count = changes.push({
				path: this.next(),
				oldMode: modeAt(text, start + 1),
				newMode: modeAt(text, start + 8),
				oldOid: text.slice(start + 15, split),
				newOid: text.slice(split + 1, end - 3)
			});
			require_wording.enforceLimit("changedFiles", count);
		}
		return changes;
	}
};
function modeAt(text, start) {
	return text.startsWith(require_wording.MODE.file, start) ? require_wording.MODE.file : text.slice(start, start + require_wording.MODE.file.length);
}
function parseDiff(output) {
	const fields = new Fields(output);
	const changes = fields.changes();
	if (!fields.done) throw unreadable("a list of changes");
	return changes;
}
function parseLog(output) {
	const fields = new Fields(output);
	const commits = [];
	while (!fields.done) {
		const parents = fields.next(COMMIT_HEADER).trimEnd().split(" ");
		const commit = {
			oid: parents.shift() ?? "",
			parents,
			committedAt: Number(fields.next()),
			authoredAt: Number(fields.next()),
			author: fields.next(),
			authorAddress: fields.next(),
			committerAddress: fields.next(),
			subject: fields.next(),
			body: fields.next(),
			message: fields.next(),
			trailers: "",
			writes: fields.changes()
		};
		commit.trailers = trailersIn(commit.message);
		commits.push(commit);
	}
	return commits;
}
function parseTree$2(content, oidBytes) {
	const entries = /* @__PURE__ */ new Map();
	for (let start = 0; start < content.length;) {
		const space = content.indexOf(32, start);
		const nul = content.indexOf(0, start);
		const end = nul + 1 + oidBytes;
		if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
		const mode = content.toString("latin1", start, space).padStart(6, "0");
		entries.set(content.toString("utf8", space + 1, nul), {
			mode,
			oid: content.toString("hex", nul + 1, end)
		});
		start = end;
	}
	return entries;
}
function unreadable(what) {
	return require_wording.refusal(`git gave ${what} that could not be read.`, "Check the repository with git fsck, or clone it again.");
}

// src/git/changes.ts
const LOG_OPTIONS = [
	...[
		LOG_FORMAT,
		"--root",
		"--encoding=UTF-8",
		`-O${process.platform === "win32" ? "/dev/null" : node_os.default.devNull}`
	],
	...[
		"--no-color",
		"--no-ext-diff",
		"--no-textconv",
		"--no-relative",
		"--no-notes",
		"--no-show-signature"
	],
	...["--no-decorate", "--no-mailmap"]
];
const PAIR_HEADER = /^[0-9a-f]+ [0-9a-f]+$/;
async function diffTrees(repo, from, to) {
	return parseDiff(await repo.git.output([
		"diff-tree",
		...RAW_OPTIONS,
		from,
		to,
		"--"
	]));
}
async function diffPairs(repo, pairs) {
	if (pairs.length === 0) return [];
	const input = (await Promise.all(pairs.map((pair) => Promise.all(pair.map((side) => repo.treeOf(side)))))).map((pair) => `${pair.join(" ")}\n`).join("");
	const fields = new Fields(await repo.git.output([
		"diff-tree",
		...RAW_OPTIONS,
		"--stdin"
	], { input }));
	return pairs.map(() => {
		fields.next(PAIR_HEADER, "\n");
		return fields.changes();
	});
}
async function readLog({ git }, selection, { paths = [], ...options } = {}) {
	return parseLog(await git.output([
		"log",
		...RAW_OPTIONS,
		...LOG_OPTIONS,
		...selection,
		"--",
		...paths
	], options));
}
async function describeCommits(repo, selection) {
	return parseLog(await repo.git.output([
		"log",
		"-z",
		...LOG_OPTIONS,
		...selection,
		"--"
	]));
}
async function leavesAs(repo, commits, { path, newMode, newOid }) {
	return (await Promise.all(commits.map((commit) => repo.fileAt(commit, path)))).some((file) => file ? file.oid === newOid && file.mode === newMode : newMode === require_wording.MODE.absent);
}
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...require_wording.isRegularFile(oldMode) ? [oldOid] : [], ...require_wording.isRegularFile(newMode) ? [newOid] : []];
}

// src/git/shallow.ts
async function readDeepEnough(repo, read, isCut) {
	for (;;) {
		const answer = await read();
		if (!isCut(answer) || repo.shallowCommits().size === 0 || !await repo.upstream?.deepen()) return answer;
	}
}
async function reachBetween(repo, base, head) {
	return !await readDeepEnough(repo, () => isCutBetween(repo, base, head), Boolean);
}
async function isCutBetween(repo, base, head) {
	const shallow = repo.shallowCommits();
	if (shallow.size === 0) return false;
	const graph = (await repo.git.lines([
		"rev-list",
		"--topo-order",
		"--parents",
		base,
		head,
		"--"
	])).map((line) => line.split(" "));
	const onBase = /* @__PURE__ */ new Set([base]);
	for (const [oid, ...parents] of graph) if (onBase.has(oid)) for (const parent of parents) onBase.add(parent);
	const cuts = /* @__PURE__ */ new Map();
	let cutCount = 0n;
	for (const [oid, ...parents] of graph.toReversed()) {
		const own = shallow.has(oid) ? 1n << cutCount++ : 0n;
		const bits = parents.reduce((all, parent) => all | (cuts.get(parent) ?? 0n), own);
		cuts.set(oid, bits);
	}
	const missesCut = (oid) => cuts.get(oid) !== (1n << cutCount) - 1n;
	return graph.some(([oid, ...parents]) => !onBase.has(oid) && (shallow.has(oid) || missesCut(oid) || parents.some(missesCut)));
}

// src/evidence/steps.ts
const MOST_LANDINGS = 200;
const MOST_PATHS = 200;
const SERIAL_NUMBER = /\d{3,}/g;
async function findUnprovenSteps(change, { contracts }) {
	const { repo, span, net } = change;
	const ticked = contracts.flatMap(({ ticked }) => ticked?.steps.map((step) => ({
		step,
		plan: ticked.documentsOnBase
	})) ?? []);
	if (ticked.length === 0) return [];
	const kept = (await repo.listFiles(span.base, "")).filter((path) => !net.has(path));
	const tree = [...kept, ...[...net.values()].flatMap(({ path, newMode }) => newMode === require_wording.MODE.absent ? [] : path)];
	const names = new Set(tree.map(nameOf));
	const isAbsent = (pattern) => !pattern.alternatives.some(({ path }) => names.has(nameOf(path))) && matched([pattern], tree).size === 0;
	const written = matched(ticked.flatMap(({ step }) => step.files), net.keys());
	const doubted = ticked.filter(({ step }) => !step.isOptional && (step.owes.some(isAbsent) || step.files.length > 0 && !step.files.some((entry) => written.has(entry))));
	const entries = doubted.flatMap(({ step }) => step.files.flatMap(({ alternatives }) => alternatives));
	const ignored = new require_wording.Matcher(await ignoredOnBase(change, entries.map(({ path }) => path)));
	const removed = new require_wording.Matcher(contracts.flatMap(({ contract, proposed = contract }) => proposed.plan?.filesToDelete ?? []));
	const isUnseen = (pattern) => (require_wording.textsOf(removed.patterns).includes(pattern.text) || pattern.alternatives.every(({ path }) => ignored.matches(path) || removed.matches(path))) && isAbsent(pattern);
	const strays = [...net.values()].filter(({ path, kind }) => kind === "product" && !contracts.some(({ scope }) => scope.names(path)));
	const strayFolders = new Set(strays.map(({ path }) => node_path.posix.dirname(path)));
	const documents = require_wording.unique(doubted.flatMap(({ plan }) => plan));
	const landings = documents.length > 0 ? await lastLandings(change, [...documents, ...entries.map(placeOf)]) : [];
	return doubted.map(({ step, plan }) => {
		const seen = step.files.filter((pattern) => !isUnseen(pattern));
		const landed = writtenSince(plan, landings);
		const all = [...net.keys(), ...landed ?? []];
		const isWritten = (pattern) => matched([pattern], all).size > 0 || !kept.includes(pattern.text) && all.some((path) => nameOf(path) === nameOf(pattern.text));
		const wasThere = ({ text }) => !net.has(text) && all.includes(text);
		const missing = step.owes.filter((pattern) => isAbsent(pattern) && !isUnseen(pattern) && !wasThere(pattern));
		const mayBeMisnamed = missing.every(({ text }) => !require_wording.textsOf(step.creates).includes(text) && strayFolders.has(node_path.posix.dirname(text)));
		return {
			...step,
			missing,
			mayBeMisnamed,
			unchanged: !landed || seen.some(isWritten) ? [] : seen
		};
	});
}
function nameOf(path) {
	return require_wording.caseKey(node_path.posix.basename(path)).replace(SERIAL_NUMBER, "0");
}
function placeOf(entry) {
	const place = require_wording.literalPrefix(entry);
	return node_path.posix.basename(place).search(SERIAL_NUMBER) < 0 ? place : node_path.posix.dirname(place);
}
function matched(patterns, paths) {
	const index = new require_wording.PatternIndex(patterns);
	const found = /* @__PURE__ */ new Set();
	for (const path of paths) index.forEachMatch(path, (entry) => found.add(entry));
	return found;
}
async function lastLandings({ repo, span }, wanted) {
	const selection = [
		"--first-parent",
		"--diff-merges=first-parent",
		"--sparse",
		`--max-count=${MOST_LANDINGS}`
	];
	const paths = wanted.includes("") || wanted.length > MOST_PATHS ? [] : require_wording.unique(wanted);
	return (await readDeepEnough(repo, () => readLog(repo, [...selection, span.base], { paths }), (found) => found.length < MOST_LANDINGS)).map(({ writes }) => writes);
}
function writtenSince(documents, landings) {
	if (documents.length === 0) return [];
	const arrival = landings.findLastIndex((writes) => writes.some(({ path, oldMode }) => oldMode === require_wording.MODE.absent && documents.includes(path)));
	return arrival < 0 ? void 0 : landings.slice(0, arrival + 1).flatMap((writes) => writes.map(({ path }) => path));
}

// src/evidence/versions.ts
const REASONS = {
	size: "over the size limit",
	minified: "minified",
	binary: "binary",
	tangled: "too deeply nested, or too slow to parse",
	total: "past the limit for one change",
	language: "in another language"
};
const READERS = /* @__PURE__ */ new WeakMap();
function readerOf(change) {
	return require_wording.remember(READERS, change, () => new VersionReader(change.repo));
}
var VersionReader = class VersionReader {
	repo;
	#contents;
	#fetched;
	#faulty = /* @__PURE__ */ new Set();
	#unread = /* @__PURE__ */ new Map();
	constructor(repo, shared) {
		this.repo = repo;
		this.#contents = shared ? shared.#contents : /* @__PURE__ */ new Map();
		this.#fetched = shared ? shared.#fetched : /* @__PURE__ */ new Set();
	}
	apart() {
		return new VersionReader(this.repo, this);
	}
	async prefetch(...lists) {
		const wanted = lists.flatMap((writes) => writes.slice(0, require_wording.limitOf("sourceFiles")).flatMap(blobsOf));
		const missing = require_wording.unique(wanted).filter((oid) => !this.#fetched.has(oid));
		for (const oid of missing) this.#fetched.add(oid);
		if (missing.length > 0) await this.repo.prefetch(missing);
	}
	async read(writes) {
		await this.prefetch(writes);
		const sizes = await Promise.all(writes.slice(0, require_wording.limitOf("sourceFiles")).map((write) => Promise.all(blobsOf(write).map((oid) => this.repo.blobSize(oid)))));
		let room = require_wording.limitOf("sourcesBytes");
		return (await Promise.all(writes.slice(0, sizes.length).map(async (write, index) => {
			const own = sizes[index] ?? [];
			for (const size of own) if (size <= require_wording.limitOf("sourceBytes")) room -= size;
			return room < 0 ? this.skip(write, "total") : this.#readBoth(write, own);
		}))).concat(writes.slice(sizes.length).map((write) => this.skip(write, "total")));
	}
	skip(write, unread) {
		this.#unread.set(write.path, unread);
		return {
			write,
			before: "",
			after: "",
			unread
		};
	}
	noteErrors({ path }) {
		this.#faulty.add(path);
	}
	notes() {
		const faulty = [...this.#faulty];
		const inPart = `Read only in part: ${require_wording.counted(faulty.length, "file")}, with syntax that the parser does not know (${require_wording.listed(faulty, 3)}).`;
		const unread = [...require_wording.groupBy(this.#unread.keys(), (path) => this.#unread.get(path) ?? "total")].map(([reason, paths]) => `Not read as code: ${require_wording.counted(paths.length, "file")}, ${REASONS[reason]} (${require_wording.listed(paths, 3)}).`);
		return faulty.length > 0 ? [...unread, inPart] : unread;
	}
	async #readBoth(write, sizes) {
		const [before, after] = await Promise.all([this.#content(write.oldMode, write.oldOid, sizes[0]), this.#content(write.newMode, write.newOid, sizes.at(-1))]);
		if (before.unread) return this.skip(write, before.unread);
		if (after.unread) return {
			...this.skip(write, after.unread),
			becameUnreadable: require_wording.isRegularFile(write.oldMode)
		};
		return {
			write,
			before: before.text,
			after: after.text
		};
	}
	async #content(mode, oid, size = 0) {
		if (!require_wording.isRegularFile(mode)) return { text: "" };
		if (size > require_wording.limitOf("sourceBytes")) return { unread: "size" };
		return require_wording.remember(this.#contents, oid, async () => {
			const text = require_wording.decodeText(await this.repo.readBlob(oid));
			if (text.includes("\0")) return { unread: "binary" };
			return isMinified(text) ? { unread: "minified" } : { text };
		});
	}
};
function isMinified(text) {
	const lines = Math.ceil(text.length / 1e3);
	return lines > 20 && text.split("\n", lines).length < lines;
}

// src/evidence/gather.ts
const GATHERERS = {
	commits: attributeCommits,
	unaccounted: findUnaccounted,
	allAdmitting: findAllAdmitting,
	generatedInPlans: findGeneratedInPlans,
	unprovenSteps: findUnprovenSteps,
	traces: traceContracts,
	brokenAnchors: findBrokenAnchors,
	lastRuns: readLastRuns,
	weakenedTests: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakenedTests(change, facts),
	hollowTests: async (change) => (await Promise.resolve().then(() => require("./evidence-hollow-tests.js"))).findHollowTests(change),
	hollowWork: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findHollowWork(change, facts),
	weakerChecks: async (change) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakerChecks(change),
	fakedCode: async (change) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findFakedCode(change),
	falseClaims: checkDescription,
	results: readResults,
	oldTests: readOldTests
};
const READ_CODE = [
	"weakenedTests",
	"hollowWork",
	"weakerChecks",
	"fakedCode"
];
async function gather(change, facts, needs) {
	const gathered = {};
	const reading = READ_CODE.filter((need) => needs.includes(need));
	if (reading.length > 0) {
		const { READS } = await Promise.resolve().then(() => require("./evidence-substance.js"));
		await readerOf(change).prefetch(...reading.map((need) => READS[need](change, facts)));
	}
	for (const need of require_wording.unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
	return {
		...facts,
		...gathered
	};
}
async function readLastRuns({ repo, span }, { contracts }) {
	const runs = [];
	for (const { logPath: path, digests } of contracts.map(({ contract }) => contract)) {
		if (path === void 0) continue;
		const log = await repo.entryAt(span.result, path);
		if (!log || !require_wording.isRegularFile(log.mode)) continue;
		require_wording.enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
		const row = lastTerminalRow(require_wording.decodeText(await repo.readBlob(log.oid)), digests);
		if (row) runs.push({
			...row,
			path
		});
	}
	return runs;
}
const MAY_CLAIM = /\w\.[a-z]|\w\/|test|\bdoc|no code|file|licen[cs]e|codeowners|\s\.\w/i;
async function checkDescription(change, { planOnly }) {
	const description = change.context.body ?? "";
	if (planOnly || description.length > require_wording.limitOf("descriptionLength") || !MAY_CLAIM.test(description)) return [];
	return (await Promise.resolve().then(() => require("./evidence-claims.js"))).findFalseClaims(change, description);
}
async function readResults(change, { contracts, planOnly }) {
	if (contracts.length === 0 || planOnly) return void 0;
	const results = await change.request.results?.read();
	const read = contracts.map(({ contract }) => contract);
	return results && (await Promise.resolve().then(() => require("./evidence-results-tie.js"))).tieResults(change, read, results);
}
async function readOldTests(change, { planOnly }) {
	const cases = planOnly ? void 0 : await change.request.results?.readOld?.();
	return cases && (await Promise.resolve().then(() => require("./shared-evidence-results-old-tests.js")).then((n) => n.old_tests_exports)).compareOldTests(change, cases);
}

// src/engine/quotes.ts
const MOST_LINES = 8;
const LONGEST_LINE = 200;
const SECRET_FILE = /(^|\/)(\.env[^/]*|\.(npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dev\.vars)|id_(rsa|dsa|ecdsa|ed25519)|kubeconfig|[^/]*(secret|credential)s?[^/]*\.(json|ya?ml|toml|ini|txt|xml|properties|conf)|\.?(secret|credential)s?(\/.*)?|[^/]*\.(env|pem|key|p8|p12|pfx|jks|tfvars|tfstate))$/i;
const SECRET_VALUE = /(?<=(?:passw(?:or)?d|secret|token|key)\w{0,20}["']?\s{0,3}[:=]{1,2}\s{0,3}["']?)(?=[\w+/=-]{0,99}\d)[\w+/=-]{12,}|(?<=:\/\/[^\s:/]{1,50}:)[^\s@/]+(?=@)|\b(?:gh[pousr]_|github_pat_|sk[-_]|xox\w-|AKIA|eyJ)[\w.-]{16,}/gi;
function quotable({ path, before, after }) {
	if (!before && !after) return {};
	if ([before, after].some((one) => one && SECRET_FILE.test(one.path ?? path ?? ""))) return {};
	const [old, now] = [linesOf$1(before?.text), linesOf$1(after?.text)];
	const shared = sharedEnds(old, now);
	const [start, end] = old.length === now.length && shared.start === old.length ? [0, 0] : [Math.max(0, shared.start - 1), Math.max(0, shared.end - 1)];
	const cut = (excerpt, lines) => {
		const kept = lines.slice(start, lines.length - end);
		const masked = (kept.length > MOST_LINES ? [...kept.slice(0, 7), "\u2026"] : kept).map((line) => require_wording.shortened(line.slice(0, 400).replace(SECRET_VALUE, "\u2022\u2022\u2022"), LONGEST_LINE));
		return excerpt && {
			...excerpt,
			line: excerpt.line + start,
			text: masked.join("\n")
		};
	};
	return {
		before: cut(before, old),
		after: cut(after, now)
	};
}
function linesOf$1(text) {
	return text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
}
function sharedEnds(old, now) {
	const most = Math.min(old.length, now.length);
	let [start, end] = [0, 0];
	while (start < most && old[start] === now[start]) start++;
	while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
	return {
		start,
		end
	};
}
async function quoteFirstChange({ repo, net }, finding) {
	const write = finding.before || finding.after || finding.file ? void 0 : net.get(finding.path ?? "");
	if (!write || !require_wording.isRegularFile(write.oldMode) || !require_wording.isRegularFile(write.newMode)) return;
	const oids = [write.oldOid, write.newOid];
	const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
	if (Math.max(...sizes) > require_wording.limitOf("sourceBytes")) return;
	const texts = await Promise.all(oids.map(async (oid) => require_wording.decodeText(await repo.readBlob(oid))));
	const [old = [], now = []] = texts.map(linesOf$1);
	const { start } = sharedEnds(old, now);
	if (!(finding.line !== void 0 && Math.abs(finding.line - (start + 1)) <= 1) || texts.some((text) => text.includes("\0") || text.includes("PRIVATE KEY-----"))) return;
	const [removed, added] = lengthOfChange(old, now, start);
	const excerpt = (lines, length) => length > 0 ? {
		line: start + 1,
		text: lines.slice(start, start + length).join("\n")
	} : void 0;
	Object.assign(finding, quotable({
		path: write.path,
		before: excerpt(old, removed),
		after: excerpt(now, added)
	}));
}
function lengthOfChange(old, now, start) {
	for (let total = 0; total <= 80; total++) for (let removed = 0; removed <= total; removed++) {
		const agrees = (offset) => old[start + removed + offset] === now[start + total - removed + offset];
		if (agrees(0) && agrees(1)) return [removed, total - removed];
	}
	return [0, 0];
}

// src/engine/findings.ts
const SUBJECTS = /* @__PURE__ */ new WeakMap();
function subjectsOf(finding) {
	return SUBJECTS.get(finding) ?? [finding.message];
}
async function applyRules(rules, change, facts, also = []) {
	const active = rules.flatMap((rule) => {
		const level = require_wording.levelOf(rule, facts.policy);
		return level === "off" ? [] : {
			rule,
			level
		};
	});
	const evidence = await gather(change, facts, [...also, ...active.flatMap(({ rule }) => rule.needs ?? [])]);
	const isGuess = facts.contracts.length > 0 && facts.contracts.every(({ isGuessed }) => isGuessed);
	const found = {
		error: [],
		warning: [],
		notice: []
	};
	for (const { rule, level: usual } of active) for (const observed of rule.judgeChange(evidence)) {
		const observation = offLinked(observed, facts);
		const level = rule.id in facts.policy.rules ? usual : observation.byDefault ?? usual;
		const { message, path, line, file, commit, role, criterion, entry, command } = observation;
		const fix = command === void 0 ? observation.fix : beginWith(command, observation.fix);
		const ofDoubt = observation.isDoubt && !facts.policy.blockDoubts ? "warning" : void 0;
		const ofGuess = isGuess && (criterion !== void 0 || rule.restsOnPlan) ? "warning" : void 0;
		const severity = mildest(level, observation.atMost, ofDoubt, ofGuess);
		const finding = {
			rule: rule.id,
			severity,
			message,
			fix,
			path,
			line,
			file,
			commit,
			role,
			criterion,
			entry,
			command,
			isDoubt: observation.isDoubt || void 0,
			...quotable(observation)
		};
		if (observation.subjects) SUBJECTS.set(finding, observation.subjects);
		found[severity].push(finding);
	}
	return {
		findings: require_wording.SEVERITIES.flatMap((severity) => found[severity]),
		evidence
	};
}
function offLinked(observation, { contracts, net }) {
	const { path = "", message, atMost } = observation;
	const { linked } = contracts.find((task) => task.linked && task.contract.path === path) ?? {};
	if (!linked || net.has(path)) return observation;
	return {
		...observation,
		path: void 0,
		line: void 0,
		message: message.includes(path) ? message : `In ${path}: ${message}`,
		atMost: atMost ?? (linked.onlyWarns ? "warning" : void 0)
	};
}
function mildest(level, ...caps) {
	return require_wording.SEVERITIES.findLast((one) => one === level || caps.includes(one)) ?? level;
}
function offerAcceptance(findings, { span, policy }) {
	const command = require_wording.acceptLine(span.head);
	const fixes = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		if (finding.severity !== "error" || finding.command !== void 0) continue;
		const { fix } = finding;
		const { reviewAccepts, findsFakedWork } = require_wording.FINDING_KINDS[finding.rule];
		const orReview = policy.reviewAccepts && reviewAccepts ? require_wording.BY_REVIEW : "";
		if (findsFakedWork) {
			finding.fix = fix + require_wording.TO_ACCEPT + command;
			continue;
		}
		finding.command = command;
		finding.fix = require_wording.remember(fixes, orReview + fix, () => beginWith(command, `That comment, from an approver, lets it through.${orReview}${require_wording.TO_MEND}${fix}`));
	}
}
function beginWith(command, fix) {
	return command + " - " + fix;
}
async function locate({ repo, span, net }, findings) {
	const changes = /* @__PURE__ */ new Set();
	for (const { path, line } of findings) {
		const change = path !== void 0 && line === void 0 ? net.get(path) : void 0;
		if (change) changes.add(change);
	}
	if (changes.size === 0) return;
	const { firstChangedLines } = await Promise.resolve().then(() => require("./git-first-changed-line.js"));
	const lines = await firstChangedLines(repo, span, [...changes]);
	for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}

// src/report/lead.ts
const MOST_ALIKE = 5;
function leadsOf(report) {
	const places = require_wording.placesOf(report);
	const leads = places.map((place, index) => {
		const alike = alikeIn(place);
		const matches = ({ lead }) => lead.rule === place.lead.rule && lead.severity === place.lead.severity && lead.fix === place.lead.fix;
		const [previous, next] = [places[index - 1], places[index + 1]];
		const runStart = places.slice(0, index).findLastIndex((one) => !matches(one)) + 1;
		const fix = next && matches(next) ? "below" : places.slice(0, runStart).some(matches) ? "as above" : "given";
		const hasTitle = !previous || !matches(previous);
		const isCut = alike.length < place.others.length;
		const count = require_wording.describeOthers(place);
		const others = count !== void 0 && alike.length === 0 ? `${count}, under "Also found"` : count;
		return {
			finding: place.lead,
			others,
			alike,
			isCut,
			hasTitle,
			fix
		};
	});
	const shown = new Set(leads.flatMap(({ finding, alike }) => [finding, ...alike]));
	return {
		leads,
		rest: require_wording.openFindings(report).filter((finding) => !shown.has(finding) && !isExpected(finding))
	};
}
function alikeIn({ lead, others }) {
	const isAlike = ({ message, fix, severity, path }) => message === lead.message && fix === lead.fix && severity === lead.severity && path !== void 0;
	return others.filter(isAlike).slice(0, MOST_ALIKE);
}
function isExpected({ rule, severity }) {
	return rule === "contract-missing" && severity === "notice";
}
function quotedLines({ before, after }) {
	const spaced = (text) => linesOf$1(text?.replaceAll("	", "    "));
	const [old, now] = [spaced(before?.text), spaced(after?.text)];
	const { start, end } = sharedEnds(old, now);
	const indent = Math.min(...[...old, ...now].map((line) => line.search(/\S/)).filter((at) => at >= 0));
	const marked = (mark, lines) => lines.map((line) => `${mark} ${line.slice(indent)}`.trimEnd());
	return [
		...marked(" ", now.slice(0, start)),
		...marked("-", old.slice(start, old.length - end)),
		...marked("+", now.slice(start, now.length - end)),
		...marked(" ", now.slice(now.length - end))
	];
}
function removedAt({ rule, path, before, after }) {
	return before && !after && require_wording.FINDING_KINDS[rule].findsFakedWork ? {
		path: before.path ?? path,
		line: before.line
	} : void 0;
}

// src/change/commits.ts
function outsetOf(commits) {
	const starts = [];
	const written = /* @__PURE__ */ new Map();
	const withWork = /* @__PURE__ */ new Set();
	for (const { oid, parents, writes } of commits) {
		const followsWork = parents.some((parent) => withWork.has(parent));
		if (followsWork || writes.some(({ kind }) => kind === "product")) {
			withWork.add(oid);
			if (!followsWork) starts.push(parents[0]);
		} else for (const write of writes) if (!written.has(write.path)) written.set(write.path, write);
	}
	return {
		commits: starts,
		written
	};
}
const SQUASH_SUBJECT = /\([#!]\d+\)$|^Squashed commit of/;
function innerChangeOf(commits, paths) {
	const first = commits.find(({ writes }) => writes.some(({ path }) => paths.includes(path)));
	if (!first) return void 0;
	const asLanded = ({ oid }) => ({
		commits: [oid],
		written: new Map(first.writes.map((write) => [write.path, write]))
	});
	if (first.parents.length === 1 && SQUASH_SUBJECT.test(first.subject)) return {
		outset: asLanded(first),
		squash: first
	};
	const merge = ancestry(commits, [commits.at(-1)?.oid ?? ""], 1).has(first.oid) ? void 0 : mergeThatBrought(commits, first);
	if (!merge) return void 0;
	const [before, brought] = [ancestry(commits, merge.parents.slice(0, 1)), ancestry(commits, merge.parents.slice(1))];
	const outset = outsetOf(commits.filter(({ oid }) => brought.has(oid) && !before.has(oid)));
	return { outset: outset.commits.length > 0 ? outset : {
		commits: [merge.oid],
		written: outset.written
	} };
}
function mergeThatBrought(commits, brought) {
	const holders = /* @__PURE__ */ new Set([brought.oid]);
	return commits.find(({ oid, parents: [main = "", ...merged] }) => {
		if (holders.has(main)) holders.add(oid);
		return !holders.has(oid) && merged.some((parent) => holders.has(parent));
	});
}
function ancestry(commits, tips, width = 1e400) {
	const reached = new Set(tips);
	for (const { oid, parents } of commits.toReversed()) if (reached.has(oid)) for (const parent of parents.slice(0, width)) reached.add(parent);
	return reached;
}
function uncommittedWrites({ commits }) {
	return commits.flatMap(({ isUncommitted, writes }) => isUncommitted ? writes : []);
}

// src/change/change.ts
function buildChange(request, span, layout) {
	const commits = span.commits.map((commit) => {
		const { oid, parents, subject, committerAddress, trailers, takenFromBase } = commit;
		const [isUncommitted, writes] = [oid === request.workTree, layout.classify(commit.writes)];
		return {
			oid,
			parents,
			isUncommitted,
			subject,
			committerAddress,
			trailers,
			writes,
			takenFromBase
		};
	});
	const net = /* @__PURE__ */ new Map();
	const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : void 0;
	for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
	return {
		request,
		context: withRequesters(request.context ?? {}, span),
		policy: layout.policy,
		layout,
		span,
		net,
		commits,
		outset: outsetOf(commits)
	};
}
function withRequesters(context, { commits }) {
	if (!/^copilot(-swe-agent\[bot\])?$/i.test(context.author ?? "")) return context;
	const logins = commits.filter(({ authorAddress }) => /\+copilot@users\.noreply\./i.test(authorAddress)).flatMap(addressesOf).flatMap((address) => /^(?:\d+\+)?(.+)@users\.noreply\./.exec(address)?.[1] ?? []);
	return {
		...context,
		coAuthors: [...context.coAuthors ?? [], ...logins]
	};
}
function declaredNames({ request, commits, context }) {
	return request.task === void 0 ? declared("Mnm-Task", commits, context.body) : [request.task];
}
function branchNames({ request, context }) {
	return nameInBranch(context.branch ?? request.branch);
}

// src/git/synthetic.ts
const COMMITTER = "mnm-gate <mnm-gate@invalid> 4070908800 +0000";
const REF = "refs/mnm/scratch";
const ATTRIBUTES = {
	none: "",
	union: "* merge=union\n"
};
function isolatedGit(repo, anyOid, attributes = "none") {
	const { scratch, commonDir } = repo.places;
	const folder = node_path.default.join(scratch, "isolated");
	if (!node_fs.default.existsSync(folder)) {
		node_fs.default.mkdirSync(node_path.default.join(folder, "refs"), { recursive: true });
		const config = `[core]\nbare = true\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${hashOf(anyOid)}\n`;
		for (const [name, text] of Object.entries({
			...ATTRIBUTES,
			config,
			HEAD: "ref: refs/heads/unborn\n"
		})) node_fs.default.writeFileSync(node_path.default.join(folder, name), text);
	}
	const config = {
		"core.attributesFile": node_path.default.join(folder, attributes),
		"merge.directoryRenames": "conflict",
		"merge.renameLimit": "7000",
		"fastimport.unpackLimit": "0",
		"core.fsync": "none"
	};
	const env = {
		GIT_DIR: folder,
		GIT_OBJECT_DIRECTORY: repo.git.settings.env?.GIT_OBJECT_DIRECTORY ?? node_path.default.join(commonDir, "objects"),
		GIT_SHALLOW_FILE: node_path.default.join(commonDir, "shallow"),
		GIT_CONFIG_GLOBAL: node_path.default.join(folder, "none"),
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_CONFIG_COUNT: "0",
		GIT_CONFIG_PARAMETERS: "",
		GIT_ATTR_NOSYSTEM: "1"
	};
	return repo.git.with({
		config,
		env
	}, folder);
}
async function scratchCommits(repo, drafts) {
	if (!drafts[0]) return [];
	const commands = drafts.flatMap(({ tree, parents, message, edits = [] }) => [
		...[
			`commit ${REF}`,
			"mark :1",
			`committer ${COMMITTER}`,
			"data <<END",
			message,
			"END"
		],
		...parents.map((parent, index) => `${index === 0 ? "from" : "merge"} ${parent}`),
		`M ${require_wording.MODE.folder} ${tree} ""`,
		...edits.map(({ path, mode, oid }) => `${mode === require_wording.MODE.absent ? "D" : `M ${mode} ${oid}`} ${quoted$1(path)}`),
		...[
			"",
			"get-mark :1",
			`reset ${REF}`,
			""
		]
	]);
	return isolatedGit(repo, drafts[0].tree).lines(["fast-import", "--quiet"], { input: `${commands.join("\n")}\n` });
}
async function scratchCommit(repo, draft) {
	return (await scratchCommits(repo, [draft])).join("");
}
function hashOf(oid) {
	return oid.length === 40 ? "sha1" : "sha256";
}
function quoted$1(bytes) {
	return `"${bytes.replace(/[^\w/.-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

// src/git/line-counts.ts
const LARGEST_COUNTED = "8m";
const MOST_COMPARED_MOVES = 200;
async function countLines(repo, from, to) {
	const git = isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
	const options = [
		"--numstat",
		"-r",
		"-z",
		"--find-renames",
		`-l${MOST_COMPARED_MOVES}`,
		"--ignore-submodules=none"
	];
	const fields = new Fields(await git.output([
		"diff-tree",
		...options,
		from,
		to,
		"--"
	]));
	const counts = {
		lines: /* @__PURE__ */ new Map(),
		moves: /* @__PURE__ */ new Map()
	};
	while (!fields.done) {
		const added = fields.next(void 0, "	");
		const removed = fields.next(void 0, "	");
		let path = fields.next();
		if (path === "") {
			const old = fields.next();
			path = fields.next();
			counts.moves.set(path, old);
		}
		counts.lines.set(path, added === "-" ? { binary: true } : {
			added: Number(added),
			removed: Number(removed)
		});
	}
	return counts;
}

// src/evidence/measures.ts
const MOST_COUNTED_FILES = 3e3;
const MOST_MANIFESTS = 500;
const MOST_MANIFEST_BYTES = 524288;
async function measureChange(repo, { net, base, result }) {
	const isCounted = net.length > 0 && net.length <= MOST_COUNTED_FILES;
	const manifests = net.filter(({ path, newMode }) => require_wording.isManifest(path) && require_wording.isRegularFile(newMode));
	const read = manifests.slice(0, MOST_MANIFESTS);
	try {
		if (repo.isPartial()) await repo.prefetch(isCounted ? net.flatMap(objectsOf) : read.flatMap(blobsOf));
		const counts = isCounted ? await countLines(repo, base, result) : uncounted(net);
		const added = await Promise.all(read.map((manifest) => {
			const origin = counts.moves.get(manifest.path);
			const { oldMode, oldOid } = origin && net.find(({ path }) => path === origin) || manifest;
			return findNewDependencies(repo, {
				...manifest,
				oldMode,
				oldOid
			});
		}));
		const newDependencies = /* @__PURE__ */ new Map();
		const unread = [];
		for (const [index, { path }] of manifests.entries()) {
			const names = added[index];
			if (!names) unread.push(path);
			else if (names.length > 0) newDependencies.set(path, names);
		}
		const note = `These files are malformed or past a limit, so they were not searched for new dependencies: ${require_wording.listed(unread)}.`;
		return {
			...counts,
			newDependencies,
			notes: unread.length > 0 ? [note] : []
		};
	} catch (error) {
		const note = `Sizes, binaries and new dependencies are not shown. ${require_wording.messageOf(error)}`;
		return {
			...uncounted(net),
			newDependencies: /* @__PURE__ */ new Map(),
			notes: [note]
		};
	}
}
function uncounted(net) {
	const deleted = require_wording.groupBy(net.filter(({ newMode }) => newMode === require_wording.MODE.absent), ({ oldOid }) => oldOid);
	const moves = /* @__PURE__ */ new Map();
	for (const { path, oldMode, newOid } of deleted.size > 0 ? net.toReversed() : []) {
		const origin = oldMode === require_wording.MODE.absent ? deleted.get(newOid)?.pop() : void 0;
		if (origin) moves.set(path, origin.path);
	}
	return {
		lines: /* @__PURE__ */ new Map(),
		moves
	};
}
function objectsOf({ oldMode, oldOid, newMode, newOid }) {
	const isBlob = (mode) => require_wording.isRegularFile(mode) || mode === require_wording.MODE.symlink;
	return [...isBlob(oldMode) ? [oldOid] : [], ...isBlob(newMode) ? [newOid] : []];
}
async function findNewDependencies(repo, manifest) {
	const namesAt = async (oid) => {
		if (await repo.blobSize(oid) > MOST_MANIFEST_BYTES) return void 0;
		const text = require_wording.decodeText(await repo.readBlob(oid)).replaceAll("\r\n", "\n");
		return require_wording.dependenciesIn(manifest.path, text).catch(() => void 0);
	};
	const [before, after] = await Promise.all([require_wording.isRegularFile(manifest.oldMode) ? namesAt(manifest.oldOid) : /* @__PURE__ */ new Set(), namesAt(manifest.newOid)]);
	return before && after && [...after].filter((name) => !before.has(name));
}

// src/git/bounded-log.ts
const PATIENCE_MS = 600;
async function readWithinLimits(repo, base, head) {
	const range = [`--max-count=${require_wording.limitOf("commits") + 1}`, `${base}..${head}`];
	const git = repo.git.with({});
	const logging = readLog({ git }, [
		"--diff-merges=off",
		"--date-order",
		...range
	]);
	let patience;
	const countIfSlow = async () => {
		await new Promise((resolve) => patience = setTimeout(resolve, PATIENCE_MS));
		require_wording.enforceLimit("commits", Number(await git.output([
			"rev-list",
			"--count",
			...range,
			"--"
		])));
		await enforceFileLimit(repo, base, head, git);
		return logging;
	};
	try {
		const commits = await Promise.race([logging, countIfSlow()]);
		require_wording.enforceLimit("commits", commits.length);
		if (commits.some(({ parents }) => parents.length > 1)) await enforceFileLimit(repo, base, head, git);
		return commits;
	} finally {
		clearTimeout(patience);
		git.stop();
	}
}
async function enforceFileLimit(repo, base, head, git) {
	if (await countChanges(repo, base, head, git) <= require_wording.limitOf("changedFiles")) return;
	const [mergeBase = base] = await git.lines([
		"merge-base",
		base,
		head
	]);
	require_wording.enforceLimit("changedFiles", await countChanges(repo, mergeBase, head, git));
}
function countChanges(repo, from, to, git) {
	const counts = /* @__PURE__ */ new Map();
	const entriesOf = async (tree) => tree === void 0 ? /* @__PURE__ */ new Map() : repo.readTree(tree);
	const treeOf = (entry) => entry?.mode === require_wording.MODE.folder ? entry.oid : void 0;
	const count = (before, after) => require_wording.remember(counts, [before, after].join(), async () => {
		git.throwIfStopped();
		const [old, now] = await Promise.all([entriesOf(before), entriesOf(after)]);
		let total = 0;
		for (const name of /* @__PURE__ */ new Set([...old.keys(), ...now.keys()])) {
			const [was, is] = [old.get(name), now.get(name)];
			if (was?.oid === is?.oid) continue;
			if (was && !treeOf(was) || is && !treeOf(is)) total++;
			if (treeOf(was) ?? treeOf(is)) total += await count(treeOf(was), treeOf(is));
			if (total > require_wording.limitOf("changedFiles")) break;
		}
		return total;
	});
	return count(from, to);
}

// src/git/span.ts
const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";
async function readSpan(repo, base, head) {
	if (!await reachBetween(repo, base, head)) throw require_wording.refusal(`This shallow clone lacks history between ${require_wording.shortOid(base)} and ${require_wording.shortOid(head)}.`, UNSHALLOW_FIX);
	const logged = (await readWithinLimits(repo, base, head)).reverse();
	const merged = await (logged.every(({ parents }) => parents.length === 1) && (logged[0]?.parents[0] ?? head) === base ? readLine : (await Promise.resolve().then(() => require("./git-branched.js"))).readBranched)(repo, base, head, logged);
	const isStacked = merged.commits.length < logged.length;
	return {
		...merged,
		base,
		head,
		isStacked,
		fork: logged[0]?.parents[0] ?? merged.mergeBase
	};
}
async function readLine(repo, base, head, commits) {
	const net = sumOf(commits) ?? await diffTrees(repo, base, head);
	require_wording.enforceLimit("changedFiles", net.length);
	return {
		mergeBase: base,
		result: head,
		conflicts: [],
		net,
		commits
	};
}
function sumOf(commits) {
	if (commits.length === 1) return commits[0]?.writes;
	const sum = /* @__PURE__ */ new Map();
	for (const { writes } of commits) for (const write of writes) {
		if (write.path.includes("\uFFFD")) return void 0;
		const earlier = sum.get(write.path);
		sum.set(write.path, earlier ? {
			...write,
			oldMode: earlier.oldMode,
			oldOid: earlier.oldOid
		} : write);
	}
	return [...sum.values()].filter(({ oldMode, newMode, oldOid, newOid }) => oldMode !== newMode || oldOid !== newOid).sort((a, b) => require_wording.byCodeUnit(a.path, b.path));
}

// src/change/layout.ts
var Layout = class {
	policy;
	sources;
	constructor(policy, sources) {
		this.policy = policy;
		this.sources = sources;
	}
	kindOf(path) {
		for (const source of this.sources) {
			const kind = source.kindOf(path);
			if (kind) return kind;
		}
		return this.policy.tests.matches(path) ? "test" : "product";
	}
	classify(changes) {
		const moved = new Set(this.sources.flatMap((source) => [...source.movesAmong?.(changes) ?? []]));
		return changes.map((change) => {
			const { path, oldMode, newMode, oldOid, newOid } = change;
			return {
				path,
				oldMode,
				newMode,
				oldOid,
				newOid,
				kind: moved.has(change) ? "trace" : this.kindOf(path)
			};
		});
	}
	isContract(path) {
		return this.sources.some((source) => source.isContract?.(path));
	}
	isTwin(path) {
		return this.sources.some((source) => source.isTwin?.(path));
	}
	isExempt(path) {
		return this.policy.exempt.paths.matches(path) && !this.isContract(path);
	}
};

// src/engine/files.ts
const SPECIAL_MODES = {
	"100755": "executable",
	[require_wording.MODE.symlink]: "symlink",
	[require_wording.MODE.submodule]: "submodule"
};
async function addShares({ repo, span }, tasks, { contract, otherContracts = [] }) {
	for (const [index, summary] of [contract, ...otherContracts].entries()) {
		const task = tasks[index];
		if (!summary || !task || !require_wording.listsPaths(task.contract.scope.allowlist)) continue;
		const files = await repo.listFiles(span.result, "").catch(() => []);
		if (files.length > 0) summary.admits = shareAdmitted(files, task);
	}
}
function listFiles({ net }, traces, measures) {
	const [only] = traces.length === 1 ? traces : [];
	const destinations = new Map([...measures.moves].map(([to, from]) => [from, to]));
	return [...net.values()].map(({ path, oldMode, newMode, kind }, index) => {
		const status = oldMode === require_wording.MODE.absent ? "added" : newMode === require_wording.MODE.absent ? "deleted" : "modified";
		const criteria = only?.served[index] ?? require_wording.unique(traces.flatMap(({ served }) => served[index] ?? []));
		const lines = measures.lines.get(path);
		const file = lines ? {
			path,
			status,
			...lines,
			criteria
		} : {
			path,
			status,
			criteria
		};
		const [movedFrom, movedTo] = [measures.moves.get(path), destinations.get(path)];
		const becomes = (movedFrom === void 0 ? oldMode : net.get(movedFrom)?.oldMode) === newMode ? void 0 : SPECIAL_MODES[newMode];
		const newDependencies = measures.newDependencies.get(path);
		if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
		if (movedFrom !== void 0) file.movedFrom = movedFrom;
		if (movedTo !== void 0) file.movedTo = movedTo;
		if (becomes) file.becomes = becomes;
		if (newDependencies) file.newDependencies = newDependencies;
		return file;
	});
}

// src/plans/naming.ts
const HOW_TO_NAME = "with a line \"Mnm-Task: <task>\" in a commit trailer or the pull request's description, or with --task";
function severalTasks(lead, catalogue, tasks) {
	const names = tasks.map((task) => `${catalogue.idOf(task)} (${task.folder})`);
	const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
	return new require_wording.Refusal("task-ambiguous", `${lead} several tasks: ${require_wording.listed(names, 10)}.`, fix);
}

// src/plans/mnm/snapshots.ts
const MOST_KEPT = 16;
function filesIn(snapshot, place) {
	return snapshot.get(place.key) ?? { place };
}
function filesOf$1(snapshot) {
	return [...snapshot.values()].flatMap((files) => require_wording.PARTS.flatMap((part) => files[part] ?? []));
}
var Snapshots = class {
	repo;
	#known = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async at(commit, mnmFiles) {
		const { folders, relocated } = mnmFiles;
		const tops = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder.replace(/\/\*.*/, ""))));
		if (this.#known.size > MOST_KEPT) this.#known.clear();
		return require_wording.remember(this.#known, JSON.stringify([tops, relocated]), async () => {
			const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
			return tasksAmong(await this.#entriesOf(found.flat()), mnmFiles);
		});
	}
	async #foldersAt(commit, pattern) {
		let folders = [{
			path: "",
			mode: require_wording.MODE.folder,
			oid: commit
		}];
		for (const name of pattern.split("/").filter(Boolean)) folders = (await this.#entriesOf(folders, name)).filter(({ mode }) => mode === require_wording.MODE.folder);
		return folders;
	}
	async #entriesOf(folders, only = "*") {
		const trees = await Promise.all(folders.map(({ oid }) => this.repo.readTree(oid)));
		const entries = [];
		folders.forEach(({ path }, index) => {
			for (const [name, { mode, oid }] of trees[index] ?? []) if (only === "*" || require_wording.toNfc(name) === require_wording.toNfc(only)) entries.push({
				path: path ? `${path}/${name}` : name,
				mode,
				oid
			});
		});
		return entries;
	}
};
function tasksAmong(entries, mnmFiles) {
	const parts = [...new Map(entries.map((file) => [file.path, file])).values()].flatMap((file) => {
		const found = mnmFiles.partOf(file.path);
		return found ? {
			place: found.place,
			part: found.part,
			file
		} : [];
	});
	const snapshot = /* @__PURE__ */ new Map();
	for (const own of require_wording.groupBy(parts, ({ place }) => place.key).values()) for (const { place, part, file } of own) if (file.path === place.paths[part] || own.every((other) => other.file === file || other.part !== part)) require_wording.remember(snapshot, place.key, () => ({ place }))[part] = file;
	return snapshot;
}

// src/plans/mnm/timeline.ts
const ONCE_MERGED = 0;
const NOW = 1;
var HistoryNeeded = class extends Error {
	files;
	tasks;
	constructor(files, tasks = []) {
		super("more history is needed");
		this.files = files;
		this.tasks = tasks;
	}
};
var Timeline = class {
	tasks;
	places = /* @__PURE__ */ new Map();
	#edits = /* @__PURE__ */ new Map();
	#editsByTime = /* @__PURE__ */ new Map();
	#work = /* @__PURE__ */ new Map();
	#named = /* @__PURE__ */ new Map();
	#wanted = /* @__PURE__ */ new Set();
	#byFolder;
	#byId;
	constructor(tasks) {
		this.tasks = tasks;
		for (const [key, { place }] of tasks.base) this.places.set(key, place);
		for (let time = 0; time <= this.oldest; time++) this.#recordEdits(time);
	}
	get oldest() {
		return this.tasks.landings.length;
	}
	touchedAt(time) {
		return this.#editsByTime.get(time)?.map(({ after }) => after.place) ?? [];
	}
	filesAt(place, time) {
		const edits = this.#edits.get(place.key);
		return edits?.find((edit) => edit.time >= time)?.after ?? edits?.at(-1)?.before ?? filesIn(this.tasks.base, place);
	}
	lastEdit({ key }, part, time) {
		return this.#edits.get(key)?.find((edit) => edit.time >= time && !require_wording.isSameVersion(edit.before[part], edit.after[part]));
	}
	changesAt(time) {
		return this.tasks.landings[time - 1]?.changes ?? this.tasks.change.net.values();
	}
	workAt(time) {
		const { layout } = this.tasks.change;
		return require_wording.remember(this.#work, time, () => [...this.changesAt(time)].filter(({ path }) => require_wording.isProduct(layout.kindOf(path))));
	}
	writtenSinceDod(place) {
		const since = this.lastEdit(place, "dod", 1)?.time ?? this.needMore(this.filesAt(place, 1));
		return () => this.tasks.landings.slice(0, since).flatMap(({ changes }) => changes.map(({ path }) => path));
	}
	namedAt(time) {
		return require_wording.remember(this.#named, time, () => {
			const keysOf = (places) => require_wording.unique(places.flatMap((place) => this.filesAt(place, time).dod ? place.key : []));
			const { commits, context } = this.tasks.change;
			const landing = this.tasks.landings[time - 1];
			let named = landing ? keysOf(this.touchedAt(time)) : [];
			if (named.length === 1) return named;
			const brought = landing ? keysOf(this.touchedAt(time).filter((place) => this.#brings(place, time))) : [];
			for (const names of landing ? namesIn$1(landing) : [declared("Mnm-Task", commits, context.body)]) {
				const found = keysOf(names.flatMap((name) => this.#placesCalled(name, time)));
				const narrowed = named.length === 0 ? found : named.filter((key) => found.includes(key));
				if (narrowed.length > 0) named = require_wording.unique([...narrowed, ...brought]);
			}
			return named;
		});
	}
	claims(place, time) {
		const named = this.namedAt(time);
		return named.length === 1 ? named[0] === place.key : named.includes(place.key) && this.#brings(place, time);
	}
	#brings(place, time) {
		const edit = this.lastEdit(place, "dod", time);
		return edit?.time === time && !edit.before.dod;
	}
	expect(tasks) {
		for (const files of tasks) this.#wanted.add(files);
	}
	needMore(files) {
		const unseen = [files, ...this.#wanted].flatMap((one) => {
			const oldest = this.filesAt(one.place, 1e400);
			return require_wording.PARTS.flatMap((part) => require_wording.isSameVersion(one[part], oldest[part]) ? oldest[part] ?? [] : []);
		});
		throw new HistoryNeeded(unseen, [...this.#wanted]);
	}
	#recordEdits(time) {
		const { base, result, mnmFiles } = this.tasks;
		const parts = [];
		for (const file of this.changesAt(time)) {
			const found = mnmFiles.partOf(file.path);
			if (found) parts.push({
				place: found.place,
				part: found.part,
				file
			});
		}
		for (const [key, changes] of require_wording.groupBy(parts, ({ place }) => place.key)) {
			const place = this.places.get(key) ?? changes[0]?.place;
			if (!place) continue;
			const edit = time === 0 ? {
				time,
				before: filesIn(base, place),
				after: filesIn(result, place)
			} : undo(time, this.filesAt(place, 1e400), changes);
			this.places.set(key, place);
			require_wording.remember(this.#edits, key, () => []).push(edit);
			require_wording.remember(this.#editsByTime, time, () => []).push(edit);
		}
	}
	#placesCalled(name, time) {
		const { reader, base } = this.tasks;
		this.#byFolder ??= require_wording.groupBy(this.places.values(), ({ folder }) => require_wording.nameKey(node_path.posix.basename(folder)));
		const inFolder = this.#byFolder.get(require_wording.nameKey(name.startsWith(".") ? node_path.posix.basename(name) : name));
		if (inFolder?.some((place) => this.filesAt(place, time).dod)) return inFolder;
		this.#byId ??= require_wording.groupBy([...base.values(), ...[...this.#edits.values()].flat().flatMap(({ before, after }) => [before, after])], (files) => require_wording.nameKey(reader.idOf(files) ?? ""));
		return (this.#byId.get(require_wording.nameKey(name))?.map(({ place }) => place) ?? []).filter((place) => require_wording.isSameName(reader.idOf(this.filesAt(place, time)), name));
	}
};
function namesIn$1({ merged, subject, message }) {
	if (!merged) throw new HistoryNeeded([]);
	return [declared("Mnm-Task", merged, message), nameInBranch(mergedBranch(subject))];
}
function undo(time, after, changes) {
	const { place, dod, plan, anchors, manifest } = after;
	const before = {
		place,
		dod,
		plan,
		anchors,
		manifest
	};
	for (const { part, file } of changes) if (after[part]?.path === file.path) before[part] = void 0;
	for (const { part, file } of changes) if (file.oldMode !== require_wording.MODE.absent) before[part] ??= {
		path: file.path,
		mode: file.oldMode,
		oid: file.oldOid
	};
	return {
		time,
		before,
		after
	};
}

// src/plans/mnm/unlocks.ts
function findNewUnlocks(history, isApproved) {
	const { timeline } = history;
	const gained = timeline.touchedAt(0).flatMap((place) => {
		if (isApproved(place)) return [];
		const after = unlockedAt(history, place, 0);
		const isSameTask = history.isSameTask(timeline.filesAt(place, 1), timeline.filesAt(place, 0));
		const before = after.size > 0 && isSameTask ? unlockedAt(history, place, 1) : void 0;
		return [...after].filter(([path]) => !before?.has(path));
	});
	return new Map(gained);
}
function protectedEntries(policy, allowlist = []) {
	return new Map([...require_wording.exactPaths(allowlist)].filter(([path]) => policy.protected.matches(path)));
}
function unlockedAt(history, place, time) {
	const { reader, change } = history.tasks;
	const { policy } = change;
	const all = history.timeline.filesAt(place, time);
	const inPlan = protectedEntries(policy, require_wording.unlessRefused(() => reader.plan(all))?.allowlist);
	const inDod = protectedEntries(policy, require_wording.unlessRefused(() => reader.dod(all, policy))?.dod.scope);
	if (inPlan.size + inDod.size === 0) return inPlan;
	const { files, inheritsPlan } = history.ownFiles(place, time);
	const contract = require_wording.unlessRefused(() => reader.contract(files, policy));
	if (!contract) return time === 0 ? inPlan : /* @__PURE__ */ new Map();
	const scope = new require_wording.WriteScope(contract, { policy });
	const isOver = inheritsPlan || history.isUsedUp(files, time);
	return new Map([...protectedEntries(policy, contract.scope.allowlist)].filter(([path]) => !isOver && require_wording.isGrant(scope.admissionOf(path, false))));
}

// src/plans/mnm/deliveries.ts
var Deliveries = class {
	timeline;
	files;
	counts;
	#debts;
	#anchoredTests;
	#open;
	#next;
	constructor(timeline, files, since, counts) {
		this.timeline = timeline;
		this.files = files;
		this.counts = counts;
		const { reader, change } = timeline.tasks;
		const anchored = require_wording.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
		this.#anchoredTests = new Set(anchored.map(({ path }) => path));
		this.#open = this.#debts = require_wording.unlessRefused(() => this.#debtsOf(files)) ?? [];
		this.#next = since;
	}
	deliveredBy(time) {
		this.#advanceTo(time);
		return this.#debts.flatMap(({ id, cameAt, deliveredAt }) => isBy(deliveredAt, time) || isBy(cameAt, time) ? id ?? [] : []);
	}
	isFinishedBy(time) {
		this.#advanceTo(time);
		return this.isKnownFinishedBy(time);
	}
	isKnownFinishedBy(time) {
		const isDelivered = ({ deliveredAt }) => isBy(deliveredAt, time);
		const criteria = this.#debts.filter((debt) => debt.id && (isDelivered(debt) || !isBy(debt.cameAt, time)));
		return criteria.length > 0 ? criteria.every(isDelivered) : this.#debts.some(isDelivered);
	}
	#debtsOf(files) {
		const { reader, change } = this.timeline.tasks;
		const { layout, policy } = change;
		const namesWork = ({ path, wild }) => wild ? layout.kindOf(path) === "product" : require_wording.isProduct(layout.kindOf(path)) && !this.#anchoredTests.has(path);
		const alike = /* @__PURE__ */ new Map();
		const debts = (reader.owed(files) ?? []).map(({ id, files: mapped }) => {
			const debt = require_wording.remember(alike, mapped, () => ({
				files: new require_wording.Matcher(mapped),
				comesWithTask: mapped.every(({ negated, alternatives }) => negated || !alternatives.some(namesWork))
			}));
			return {
				id,
				files: debt.files,
				comesWithTask: debt.comesWithTask
			};
		});
		if (debts.some(({ comesWithTask }) => !comesWithTask)) return debts;
		const allowlist = reader.plan(files)?.allowlist ?? reader.dod(files, policy)?.dod.scope ?? [];
		return [...debts, {
			files: new require_wording.Matcher(allowlist),
			endsWithAnyWork: !files.plan
		}];
	}
	#isNamedAt(time) {
		const { timeline, files } = this;
		const { place } = files;
		if (!timeline.claims(place, time)) return false;
		if (!timeline.touchedAt(time).some(({ key }) => key === place.key)) return true;
		const contract = require_wording.unlessRefused(() => timeline.tasks.reader.contract(files, timeline.tasks.change.policy));
		return !place.isSpec && contract !== void 0 && contract.missingPlan === void 0;
	}
	#advanceTo(until) {
		const { timeline } = this;
		for (; this.#next >= until && this.#open.length > 0; this.#next--) {
			const time = this.#next;
			const work = timeline.workAt(time).filter(({ path }) => !this.#anchoredTests.has(path));
			for (const debt of this.#open) {
				const { files, comesWithTask } = debt;
				if (comesWithTask && [...timeline.changesAt(time)].some(({ path }) => files.matches(path))) debt.cameAt ??= time;
				if (!(work.some(({ path }) => files.matches(path)) ? this.counts(time) : debt.endsWithAnyWork && work.some(isBeyondSetUp) && this.#isNamedAt(time))) continue;
				debt.deliveredAt = time;
				this.#open = this.#open.filter((other) => other !== debt);
			}
		}
	}
};
function isBeyondSetUp({ path }) {
	return !isWrittenByInit(path) && !isWorkflowPath(path);
}
function isBy(event, time) {
	return event !== void 0 && event >= time;
}

// src/plans/mnm/history.ts
var TaskHistory = class {
	tasks;
	timeline;
	#own = /* @__PURE__ */ new Map();
	#deliveries = /* @__PURE__ */ new Map();
	#scopes = /* @__PURE__ */ new Map();
	#allowlists = /* @__PURE__ */ new Map();
	#owners = /* @__PURE__ */ new Map();
	constructor(tasks) {
		this.tasks = tasks;
		this.timeline = new Timeline(tasks);
	}
	get fork() {
		return 1 + this.tasks.landedSinceFork;
	}
	isSameTask(a, b) {
		const { reader } = this.tasks;
		if (!a.dod || !b.dod) return false;
		return a.dod.oid === b.dod.oid || require_wording.isSameName(reader.idOf(a), reader.idOf(b));
	}
	liveAmong(places, time = 1, asOf = time) {
		const tasks = places.map((place) => this.timeline.filesAt(place, time)).filter(({ dod }) => dod);
		this.timeline.expect(tasks);
		return tasks.map(({ place }) => place).filter((place) => !this.deliveriesOf(this.ownFiles(place, time).files, time).isFinishedBy(asOf));
	}
	isLive(place) {
		return this.liveAmong([place]).length > 0;
	}
	deliveriesOf(files, time = 1) {
		const { place } = files;
		return require_wording.remember(this.#deliveries, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
	}
	isUsedUp(files, time, since = "dod") {
		const counts = (at) => {
			const named = this.timeline.namedAt(at);
			if (at === 0) return named.every((key) => key === files.place.key);
			return named.length === 0 || named.includes(files.place.key);
		};
		return this.#follow(files, since, time, counts).isFinishedBy(time);
	}
	ownFiles(place, time = 1) {
		const all = this.timeline.filesAt(place, time);
		return require_wording.remember(this.#own, all, () => {
			const leftovers = this.#leftoversIn(all, time);
			const inheritsPlan = leftovers.includes("plan") && !this.#standsAlone(all);
			const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
			return {
				files: ignored.length > 0 ? without(all, ignored) : all,
				inheritsPlan
			};
		});
	}
	firstCommitOf(place) {
		const { timeline, tasks } = this;
		const merged = timeline.filesAt(place, 0);
		if (merged.dod && !this.isSameTask(timeline.filesAt(place, 1), merged)) {
			const commit = tasks.change.commits.find(({ writes }) => writes.some(({ path }) => path === merged.dod?.path));
			return commit?.isUncommitted ? void 0 : commit?.oid;
		}
		for (let time = 1;;) {
			const edit = timeline.lastEdit(place, "dod", time) ?? timeline.needMore(timeline.filesAt(place, time));
			if (!this.isSameTask(edit.before, edit.after)) return tasks.landings[edit.time - 1]?.oid;
			time = edit.time + 1;
		}
	}
	#follow(files, since, time, counts) {
		const { timeline } = this;
		const start = timeline.lastEdit(files.place, since, time)?.time;
		if (start !== void 0) return new Deliveries(timeline, files, start, counts);
		const recent = timeline.oldest >= this.fork ? new Deliveries(timeline, files, timeline.oldest, counts) : void 0;
		if (recent?.isFinishedBy(Math.max(time, this.fork))) return recent;
		return timeline.needMore(timeline.filesAt(files.place, time));
	}
	#owns(place, time) {
		const named = this.timeline.namedAt(time);
		if (this.timeline.claims(place, time)) return true;
		if (named.length === 1) return false;
		const isInQuestion = ({ key }) => named.length === 0 || named.includes(key);
		return require_wording.remember(this.#owners, `${time} ${place.key}`, () => {
			const fit = isInQuestion(place) ? this.#fit(place, time) : 0;
			if (fit === 0) return false;
			const rivals = [...this.timeline.places.values()].filter((other) => other.key !== place.key && isInQuestion(other) && this.#mayAdmit(other, time));
			return this.liveAmong(rivals, time, time + 1).every((rival) => this.#fit(rival, time) < fit);
		});
	}
	#mayAdmit(place, time) {
		const { timeline, tasks } = this;
		const files = timeline.filesAt(place, time);
		if (!files.dod || this.#deliveries.get(files)?.isKnownFinishedBy(time + 1)) return false;
		const [dod, plan] = ["dod", "plan"].map((part) => timeline.lastEdit(place, part, time)?.time ?? 1e400);
		if (!files.plan || (plan ?? 0) > (dod ?? 0)) return true;
		const allowlist = require_wording.remember(this.#allowlists, files, () => {
			const listed = require_wording.unlessRefused(() => tasks.reader.plan(files))?.allowlist;
			return listed ? new require_wording.Matcher(listed) : null;
		});
		return timeline.workAt(time).some(({ path }) => allowlist?.matches(path));
	}
	#fit(place, time) {
		const { reader, change } = this.tasks;
		const { files } = this.ownFiles(place, time);
		const scope = require_wording.remember(this.#scopes, files, () => {
			const contract = require_wording.unlessRefused(() => reader.contract(files, change.policy));
			return contract ? new require_wording.WriteScope(contract, { policy: change.policy }) : null;
		});
		if (!scope) return 0;
		const work = this.timeline.workAt(time);
		const paths = work.map(({ path }) => path);
		const along = paths.some(require_wording.isLockfile) ? new require_wording.WriteScope(scope.contract, {
			policy: change.policy,
			changed: paths
		}) : scope;
		const admitted = work.filter(({ path, oldMode }) => require_wording.isGrant(along.admissionOf(path, oldMode === require_wording.MODE.absent)));
		if (admitted.length * 2 <= work.length) return 0;
		const mapped = new require_wording.Matcher(scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.scope.stated);
		return (admitted.length === work.length ? 3 : 1) + Number(paths.some((path) => mapped.matches(path)));
	}
	#leftoversIn(files, now) {
		const { timeline } = this;
		const { place } = files;
		const found = [];
		let parts = files.dod ? require_wording.PARTS.filter((part) => part !== "dod" && files[part]) : [];
		for (let time = now; parts.length > 0;) {
			const edit = timeline.lastEdit(place, "dod", time);
			parts = parts.filter((part) => (timeline.lastEdit(place, part, time)?.time ?? 1e400) > (edit?.time ?? 2 ** 32));
			if (!edit && parts.length > 0 && (time !== now || !this.#canDoWithoutHistory(files, parts, now))) timeline.needMore(timeline.filesAt(place, time));
			if (!edit?.before.dod) break;
			const { before } = edit;
			time = edit.time + 1;
			if (this.isSameTask(before, files) || this.isSameTask({
				place,
				dod: before.dod
			}, {
				place,
				dod: files.dod
			})) continue;
			found.push(...parts.filter((part) => this.isUsedUp(before, time, part)));
			parts = parts.filter((part) => !found.includes(part));
		}
		return found;
	}
	#canDoWithoutHistory(files, parts, time) {
		return this.timeline.oldest > 0 && parts.join() === "plan" && !this.#standsAlone(files) && this.isUsedUp(files, time);
	}
	#standsAlone({ place, dod }) {
		const { reader, change } = this.tasks;
		const contract = require_wording.unlessRefused(() => reader.contract({
			place,
			dod
		}, change.policy));
		return contract !== void 0 && !contract.missingPlan && require_wording.listsPaths(contract.scope.stated);
	}
};
function without(files, parts) {
	return {
		...files,
		...Object.fromEntries(parts.map((part) => [part, void 0]))
	};
}

// src/plans/mnm/versions.ts
function versionsAt(history, place) {
	const { tasks } = history;
	const [base, merged] = [filesIn(tasks.base, place), filesIn(tasks.result, place)];
	const [mergeBase, head] = [filesIn(tasks.mergeBase, place), filesIn(tasks.head, place)];
	const changed = require_wording.PARTS.filter((part) => !require_wording.isSameVersion(base[part], merged[part]));
	const isNewTask = changed.includes("dod") && merged.dod !== void 0 && !history.isSameTask(base, merged);
	const untouched = require_wording.PARTS.filter((part) => !changed.includes(part));
	return {
		place,
		base,
		mergeBase,
		head,
		merged,
		latest: isNewTask && base.dod ? without(merged, untouched) : merged,
		changed,
		isNewTask,
		inheritsPlan: false
	};
}
function withoutLeftovers(history, versions) {
	if (versions.isNewTask || !versions.base.dod) return versions;
	const { files: base, inheritsPlan } = history.ownFiles(versions.place);
	const { changed } = versions;
	const keepsOldPlan = inheritsPlan && !changed.includes("plan");
	const ignored = require_wording.PARTS.filter((part) => !changed.includes(part) && !base[part]);
	return {
		...versions,
		base: inheritsPlan && !keepsOldPlan ? without(base, ["plan"]) : base,
		latest: without(versions.latest, ignored),
		inheritsPlan: keepsOldPlan
	};
}
function notesOnLeftovers({ merged, latest, inheritsPlan }) {
	const notes = require_wording.PARTS.flatMap((part) => latest[part] ? [] : merged[part]?.path ?? []).map((path) => `${path} is an earlier task's, and is ignored until it changes.`);
	if (inheritsPlan && latest.plan) notes.push(`${latest.plan.path} has not changed since an earlier task. If it is not this task's, replace it.`);
	return notes;
}

// src/plans/mnm/guards.ts
function findGuards(history, { paths, planOnly, expectsWork }, isApproved) {
	return {
		amendments: [...planOnly ? findFreedTests(history, isApproved) : [], ...findTwins(history)],
		pinnedTests: findPinnedTests(history, paths, isApproved),
		newUnlocks: expectsWork ? /* @__PURE__ */ new Map() : findNewUnlocks(history, isApproved)
	};
}
function anchoredOnBase(tasks) {
	const anchored = [...tasks.base.values()].flatMap((files) => testsIn(tasks, files).map((anchor) => ({
		anchor,
		place: files.place,
		anchorsPath: files.anchors?.path ?? ""
	})));
	return require_wording.groupBy(anchored, ({ anchor }) => require_wording.caseKey(anchor.path));
}
function newlyAnchoredTests(history, places) {
	return new Set(places.flatMap((place) => {
		const { base, latest, isNewTask } = versionsAt(history, place);
		return missingFrom(isNewTask ? [] : testsIn(history.tasks, base), testsIn(history.tasks, latest));
	}));
}
function testsIn({ reader, change }, files) {
	return files.dod ? require_wording.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [] : [];
}
function missingFrom(these, those) {
	const hashes = new Map(these.map(({ path, sha }) => [path, sha]));
	return those.flatMap(({ path, sha }) => hashes.get(path) === sha ? [] : path);
}
function findPinnedTests(history, paths, isApproved) {
	const { tasks } = history;
	const anchored = anchoredOnBase(tasks);
	if (anchored.size === 0) return /* @__PURE__ */ new Map();
	const found = paths.flatMap((path) => anchored.get(require_wording.caseKey(path))?.map((one) => ({
		path,
		...one
	})) ?? []);
	const isReleased = (place) => tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid && isApproved(place);
	const live = new Set(history.liveAmong(found.map(({ place }) => place)).map(({ key }) => key));
	const pinned = /* @__PURE__ */ new Map();
	for (const { path, place, anchor, anchorsPath } of found) {
		const own = live.has(place.key) && !isReleased(place) ? history.ownFiles(place).files : void 0;
		if (own?.anchors) pinned.set(path, {
			anchor,
			anchorsPath,
			task: tasks.reader.idOf(own) ?? place.folder
		});
	}
	return pinned;
}
function findFreedTests(history, isApproved) {
	const { tasks, timeline } = history;
	return timeline.touchedAt(0).flatMap((place) => {
		const freed = missingFrom(testsIn(tasks, versionsAt(history, place).latest), testsIn(tasks, filesIn(tasks.base, place))).filter((path) => !tasks.change.net.has(path));
		const own = freed.length > 0 && !isApproved(place) && history.isLive(place) && history.ownFiles(place).files.anchors;
		return own ? {
			path: own.path,
			kind: "frees-test",
			status: "refused",
			added: [],
			removed: freed
		} : [];
	});
}
function findTwins({ tasks: { change, base, result, mnmFiles }, timeline }) {
	const twins = [];
	for (const { path, kind, newMode } of change.net.values()) if (!require_wording.isProduct(kind) && newMode !== require_wording.MODE.absent && mnmFiles.isTwin(path)) twins.push(path);
	const added = timeline.touchedAt(0).flatMap(({ key }) => base.has(key) ? [] : result.get(key) ?? []);
	const folders = require_wording.groupBy(added.length > 0 ? result.keys() : [], require_wording.caseKey);
	for (const files of added.filter(({ place }) => folders.get(require_wording.caseKey(place.key))?.[1])) twins.push(...require_wording.PARTS.flatMap((part) => files[part]?.path ?? []));
	return require_wording.unique(twins).map((path) => ({
		path,
		kind: "twin",
		status: "refused",
		added: [],
		removed: []
	}));
}

// src/model/dod.ts
const TIERS = [
	"T",
	"L",
	"M",
	"H",
	"C"
];

// src/model/parse/load-yaml.cjs
var require_load_yaml = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	exports.loadYaml = () => require("../packages/yaml.js");
}));

// src/model/parse/yaml.ts
var import_load_yaml = require_load_yaml();
const QUOTING_FIX = "Quote values that start with * or ! or hold brackets, as in [\"**/*.md\", \"bot[bot]\"].";
const FIXES = {
	DUPLICATE_KEY: "Keep one of the two.",
	TAB_AS_INDENT: "Indent with spaces.",
	MULTIPLE_DOCS: "Remove the \"---\" line."
};
function parseYaml(written, { path, rule, firstLine = 1 }) {
	const text = written.replace(/\r\n?/g, "\n");
	require_wording.enforceLimit("policyBytes", text.length, { path });
	refuseDeepNesting(text, path);
	const { LineCounter, parseDocument } = import_load_yaml.loadYaml();
	const lineCounter = new LineCounter();
	const lineAt = (offset) => lineCounter.linePos(offset).line + firstLine - 1;
	const document = parseDocument(text, {
		lineCounter,
		prettyErrors: false,
		merge: true,
		logLevel: "error"
	});
	const [fault] = [...document.errors, ...document.warnings];
	if (fault) {
		const line = text.split("\n")[lineCounter.linePos(fault.pos[0]).line - 1] ?? "";
		const fix = FIXES[fault.code] ?? cureFor$1(line);
		throw new require_wording.Refusal(rule, `Not valid YAML: ${fault.message}.`, fix, {
			path,
			line: lineAt(fault.pos[0])
		});
	}
	let value;
	try {
		value = document.toJS({ maxAliasCount: require_wording.limitOf("yamlAliases") });
	} catch (error) {
		const cause = require_wording.messageOf(error);
		if (cause.includes("Excessive alias count")) throw require_wording.limitExceeded("yamlAliases", { path });
		const line = lineAt(Math.max(0, text.indexOf(`*${cause.slice(cause.lastIndexOf(" ") + 1)}`)));
		throw new require_wording.Refusal(rule, `Not valid YAML: ${cause}.`, QUOTING_FIX, {
			path,
			line
		});
	}
	return {
		value,
		lineOf: (keys) => lineAt(offsetOf(document.contents, keys))
	};
}
function cureFor$1(line) {
	if (line.startsWith("```")) return "Remove the Markdown fence around the YAML.";
	if (line.includes("\u00A0")) return "Replace the non-breaking space with an ordinary one.";
	if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	return `Check the indentation and the brackets. ${QUOTING_FIX}`;
}
function refuseDeepNesting(text, path) {
	if (text.split(/[-?:[{]/, require_wording.limitOf("nesting") + 1).length <= require_wording.limitOf("nesting")) return;
	const { CST, Lexer, Parser } = import_load_yaml.loadYaml();
	const parser = new Parser();
	for (const lexeme of new Lexer().lex(text)) {
		Array.from(parser.next(lexeme));
		require_wording.enforceLimit("nesting", parser.stack.filter(CST.isCollection).length, { path });
	}
}
function offsetOf(root, keys) {
	const { isMap, isNode, isScalar, isSeq } = import_load_yaml.loadYaml();
	let node = root;
	let offset = 0;
	for (const key of keys) {
		const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key) : null;
		node = isSeq(node) ? node.items[Number(key)] : pair?.value;
		const marker = pair?.key ?? node;
		if (isNode(marker) && marker.range) offset = marker.range[0];
	}
	return offset;
}

// src/plans/markdown/faults.ts
const QUOTE_LENGTH = 80;
const FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
function malformed(cause, cure, { path, line }) {
	return new require_wording.Refusal("contract-malformed", cause, cure, {
		path,
		line
	});
}
function quoted(text) {
	return `"${require_wording.shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}
function unfilled(placeholder, location, cure = FILL_IN) {
	return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}

// src/plans/markdown/outline/source.ts
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;
function normalise(text) {
	return text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "").replace(/[^\S\n\t ]/g, " ").replace(/[\u2010\u2011]/g, "-").replace(/^#{2,6}(?=\p{L})/gmu, "$& ").replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level, title) => `${"#".repeat(+level)} ${title}`).replace(/^([ \t]{0,40})[\u2022\u25E6\u25AA\u25CF]\uFE0F?[ \t]?/gm, "$1- ");
}
function sourceLines(text) {
	return text.split("\n").map((written, index) => ({
		text: written,
		line: index + 1
	}));
}
function lineBreaksOf(text) {
	return text.replace(/[^\n]+/g, "");
}
function splitFrontMatter(text) {
	const [whole = "", opening = "", inner = ""] = FRONT_MATTER.exec(text) ?? [];
	if (!/^["'{]?[\w -]{1,80}["']? ?:/.test(inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? "") || /^## /m.test(inner) && /^- /m.test(inner)) return {
		frontMatter: "",
		body: text
	};
	return {
		frontMatter: lineBreaksOf(opening).slice(1) + inner,
		body: lineBreaksOf(whole) + text.slice(whole.length)
	};
}

// src/plans/markdown/outline/inline.ts
const MARKER$2 = /^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}\u2610\u2713\u2717]\uFE0F? {0,2}){0,3}/u;
const BETWEEN_WORDS = /[^\p{L}\p{N}]+/gu;
function tidy(text) {
	return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}
const CODE_SPAN = /(?<!`)(`{1,12})(?!`)[^]*?(?<!`)\1(?!`)/g;
const CODE_OR_COMMENT = new RegExp(`${CODE_SPAN.source}|<!(?=--)([^]*?)(-->|$)`, "g");
function maskCode(text) {
	return text.includes("`") ? text.replace(CODE_SPAN, (span) => "`".repeat(span.length)) : text;
}
function withoutComments$1(text) {
	if (!text.includes("<!--")) return text;
	return text.replace(CODE_OR_COMMENT, (found, _ticks, _comment, close) => close ? lineBreaksOf(found) : found);
}
function commentsIn(line) {
	return (line.includes("<!--") ? [...line.matchAll(CODE_OR_COMMENT)] : []).flatMap(([, , comment]) => comment?.slice(2) ?? []).join(";");
}
function splitOutsideCode(text, separator, isWanted) {
	const parts = [];
	let from = 0;
	for (const match of maskCode(text).matchAll(separator)) {
		if (isWanted?.(match) === false) continue;
		parts.push(text.slice(from, match.index).trim());
		from = match.index + match[0].length;
	}
	return [...parts, text.slice(from).trim()];
}
function withoutBold(text) {
	return text.replaceAll("**", "").trim();
}
function unwrapped(text) {
	return text.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}
function withoutMarker(text) {
	return text.replace(MARKER$2, "");
}
function spelledOut(text) {
	return text.normalize("NFC").toLowerCase().replace(/n['\u2019]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not");
}
function plainWords(text) {
	return spelledOut(text).replace(BETWEEN_WORDS, " ").trim();
}
const LONGEST_NAME = 200;
function labelOf(line) {
	if (!/[:\uFF1A]|\*\*|__/.test(line)) return void 0;
	const text = withoutMarker(line);
	const start = maskCode(text.slice(0, LONGEST_NAME));
	const end = (/^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:\uFF1A]| {1,2}[\u2014\u2013-] |$|(?<=[:\uFF1A]..))/.exec(start) ?? /^[^:\uFF1A]+(?::[*_]{0,2}(?= |$)|:(?=`)|\uFF1A)/.exec(start))?.[0].length;
	if (end === void 0) return void 0;
	const name = text.slice(0, end).replace(/\*\*|[:\uFF1A\u2014\u2013-][*_ ]{0,2}$/g, "");
	const rest = text.slice(end).trim();
	return {
		name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:\uFF1A]$/, "")),
		rest
	};
}

// src/plans/markdown/outline/containers.ts
const MOST_CONTAINERS = 64;
const MARKER$1 = /^ *(?:(>) ?|(?:[-*+]|(\d{1,9})[.)])(?: {1,4}(?=\S)| |$))/;
const RULE = /^ *([-*_])(?:[ \t]*\1){2,}[ \t]*$/;
const TAB_STOP = 4;
function withoutTabs(line) {
	if (!line.includes("	")) return line;
	return line.replace(/^[-*+>\d.) \t]*\t/, (start) => start.replace(/[^\t]*\t/g, (cell) => cell.slice(0, -1) + " ".repeat(TAB_STOP - (cell.length - 1) % TAB_STOP)));
}
function indentOf(line) {
	return withoutTabs(line).search(/\S|$/);
}
function continuedBy(line, containers) {
	let rest = line;
	let count = 0;
	for (const { isQuote, width } of containers) {
		const indent = indentOf(rest);
		const taken = isQuote ? /^ {0,3}> ?/.exec(rest)?.[0].length : width;
		if (taken === void 0 || !isQuote && indent < width && indent < rest.length) break;
		rest = rest.slice(taken);
		count++;
	}
	return {
		count,
		rest
	};
}
function openedBy(line, depth, mode, inParagraph) {
	const opened = [];
	let text = line;
	while (depth + opened.length < MOST_CONTAINERS && (mode === "lenient" || indentOf(text) <= 3)) {
		if (RULE.test(text)) return {
			opened,
			text,
			isRule: true
		};
		const [marker, quote, number] = MARKER$1.exec(text) ?? [];
		if (marker === void 0) break;
		const ordinal = number === void 0 ? void 0 : Number(number);
		const rest = text.slice(marker.length);
		if (inParagraph && opened.length === 0 && !quote && ((ordinal ?? 1) !== 1 || rest.trim() === "") && mode === "strict") break;
		opened.push({
			isQuote: quote !== void 0,
			width: marker.trimEnd() === text ? text.length + 1 : marker.length,
			ordinal
		});
		text = rest;
	}
	return {
		opened,
		text,
		isRule: false
	};
}

// src/plans/markdown/outline/blocks.ts
const HEADING = /^(#{1,6})(?:[ \t]|$)/;
const FENCE = /^(`{3,}(?![^`]*`)|~{3,})\s*(\S*)/;
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;
function blocksOf(source, mode) {
	const blocks = [];
	let containers = [];
	let open;
	for (const { text: written, line, level } of source) {
		if (level !== void 0) {
			[containers, open] = [[], void 0];
			blocks.push({
				kind: "heading",
				line,
				level,
				containers,
				lines: [{
					text: written,
					written,
					line
				}]
			});
			continue;
		}
		const { count, rest } = continuedBy(withoutTabs(written), containers);
		const isInside = count === containers.length;
		const leavesQuote = !isInside && containers.slice(count).some(({ isQuote }) => isQuote);
		const paragraph = open?.kind === "paragraph" && !leavesQuote ? open : void 0;
		const isCutShort = open?.kind === "fence" && mode === "strict" ? !isInside : leavesQuote;
		if (open?.closers && !isCutShort) open = addLine(open, {
			text: count > 0 ? rest : written,
			written,
			line
		}, mode);
		else if (paragraph && isInside && UNDERLINE.test(rest)) {
			paragraph.underline = rest.trim().charAt(0);
			open = void 0;
		} else {
			const { opened, text, isRule } = openedBy(rest, count, mode, isInside && paragraph !== void 0);
			const content = {
				text,
				written,
				line
			};
			const block = isRule ? { kind: "rule" } : blockStartedBy(text, mode);
			if (paragraph && opened.length === 0 && (block?.kind === "paragraph" || block?.kind === "indented")) {
				paragraph.lines.push(content);
				continue;
			}
			if (!isInside || opened.length > 0) containers = [...containers.slice(0, count), ...opened];
			const goesOn = open?.kind === "indented" && open.containers === containers && (!block || block.kind === open.kind);
			if (!goesOn) open = block && Object.assign(block, {
				line,
				containers,
				lines: []
			});
			if (open && !goesOn) blocks.push(open);
			if (open && open.kind !== "fence") open = addLine(open, content, mode);
		}
	}
	return blocks;
}
function blockStartedBy(line, mode) {
	const text = line.trimStart();
	if (text === "") return void 0;
	if (mode === "strict" && indentOf(line) > 3) return { kind: "indented" };
	if (text.startsWith("<!--")) return {
		kind: "comment",
		closers: [{ mark: "-->" }]
	};
	const [, mark, info = ""] = FENCE.exec(text) ?? [];
	const language = info.toLowerCase();
	if (mark !== void 0) return {
		kind: "fence",
		language,
		closers: [{
			mark,
			language
		}]
	};
	const level = HEADING.exec(text)?.[1]?.length;
	return level === void 0 ? { kind: "paragraph" } : {
		kind: "heading",
		level
	};
}
function addLine(block, content, mode) {
	const { kind, lines, closers = [], level } = block;
	const { written, line } = content;
	const text = content.text.trim();
	if (kind === "heading") lines.push({
		written,
		line,
		text: text.slice(level).replace(/[ \t]#+$/, "")
	});
	if (kind === "rule") lines.push({
		written,
		line,
		text: ""
	});
	if (kind === "heading" || kind === "rule") return void 0;
	if (kind === "comment" && text.includes("-->")) closers.pop();
	if (kind === "fence") trackFences(closers, content.text, mode);
	if (kind !== "fence" || closers.length > 0) lines.push(content);
	return block.closers?.length === 0 ? void 0 : block;
}
function trackFences(closers, line, mode) {
	const [, mark = "", language] = FENCE.exec(line.trimStart()) ?? [];
	const inner = closers.at(-1);
	if (!inner || !mark.startsWith(inner.mark) || mode === "strict" && indentOf(line) > 3) return;
	if (language === "") closers.pop();
	else if (mode === "lenient" && /^(?:md|markdown)$/i.test(inner.language ?? "")) closers.push({
		mark,
		language
	});
}

// src/plans/markdown/outline/lines.ts
const LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
function readLines(source, path, mode) {
	const lines = [];
	const comments = /* @__PURE__ */ new Map();
	const begun = /* @__PURE__ */ new Set();
	for (const block of blocksOf(source, mode)) {
		if (mode === "strict") refuseUnreadable(block, path);
		const above = lines.at(-1);
		const items = block.containers.filter(({ isQuote }) => !isQuote);
		const item = items.findLast((one) => !begun.has(one));
		const touchesQuote = !item && block.kind === "paragraph" && above?.quoted === true && above.line === block.line - 1;
		const found = linesOf(block, {
			path,
			depth: items.length,
			quoted: touchesQuote || items.length < block.containers.length
		});
		const [first] = found;
		markHeading(found, block);
		if (mode === "strict") attachComments(block, found, above, comments);
		if (first && item && first.kind !== "code" && first.kind !== "rule") {
			Object.assign(first, {
				kind: "item",
				ordinal: item.ordinal,
				level: void 0
			});
			for (const one of items) begun.add(one);
		}
		for (const line of found) lines.push(line);
	}
	return withRows(lines);
}
function standsApart(line) {
	return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}
function runsOf(lines, goesOn) {
	const runs = [];
	for (const line of lines) {
		const run = runs.at(-1);
		if (run && line.continues && goesOn(line, run)) run.push(line);
		else runs.push([line]);
	}
	return runs;
}
function linesOf(block, { path, depth, quoted }) {
	const { language = "", closers = [] } = block;
	if (block.kind === "comment" && closers.length > 0) return [];
	const kind = block.kind === "fence" || block.kind === "indented" ? "code" : block.kind === "rule" ? "rule" : "text";
	const content = block.lines.map(({ text }) => text).join("\n");
	const shown = (kind === "code" ? content : withoutComments$1(content)).split("\n");
	const lines = [];
	for (const [index, { written, line }] of block.lines.entries()) {
		const whole = tidy(shown[index] ?? "");
		const text = kind === "code" || !whole.includes("<") ? whole : whole.replace(LAYOUT_TAGS, "");
		const [indent, continues] = [indentOf(written), lines.length > 0];
		if (text !== "" || kind === "rule") lines.push({
			kind,
			text,
			written,
			path,
			line,
			depth,
			indent,
			quoted,
			continues,
			language
		});
	}
	return lines;
}
function markHeading(lines, { level, underline }) {
	const last = lines.at(-1);
	if (!last || last.quoted || level === void 0 && underline === void 0) return;
	if (underline === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return;
	Object.assign(last, {
		kind: "heading",
		level: level ?? (underline === "=" ? 1 : 2),
		continues: false
	});
}
function attachComments(block, found, above, waiting) {
	for (const { line } of block.lines) if (waiting.has(line)) waiting.set(line + 1, waiting.get(line) ?? "");
	for (const one of found) one.comment = [commentsIn(one.written), waiting.get(one.line)].filter(Boolean).join(";");
	if (block.kind !== "comment" || found.length > 0 || !above) return;
	const comment = commentsIn(block.lines.map(({ text }) => text).join("\n")).trim();
	const inItem = block.containers.some(({ isQuote }) => !isQuote);
	if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment)) return;
	if (inItem || above.line === block.line - 1) above.comment = `${comment};${above.comment ?? ""}`;
	if (!inItem) waiting.set(block.line + block.lines.length, comment);
}
function refuseUnreadable({ kind, line, lines, closers = [], containers }, path) {
	const at = {
		path,
		line
	};
	require_wording.enforceLimit("dodNesting", containers.length, at);
	if (closers.length === 0) return;
	if (kind === "comment") throw malformed("This comment is never closed, so it hides what follows.", "End it with \"-->\".", at);
	if (lines.some(({ text }) => /^ {0,3}#{2,6} /.test(text))) throw malformed("This code fence is never closed, so it hides the sections that follow.", "Close the fence.", at);
}
function isDelimiterRow(line) {
	return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}
function cellsOf(text) {
	const cells = splitOutsideCode(text, /(?<!\\)\|/g);
	return cells.slice(text.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : void 0);
}
function withRows(lines) {
	let columns;
	return lines.flatMap((line, index) => {
		const piped = line.kind === "text" && line.text.includes("|");
		if (isDelimiterRow(line)) return [];
		if (piped && isDelimiterRow(lines[index + 1])) {
			columns = cellsOf(line.text);
			return [];
		}
		if (!piped || !(line.continues || line.text.startsWith("|"))) columns = void 0;
		return [columns ? {
			...line,
			kind: "row",
			cells: cellsOf(line.text),
			columns,
			continues: false
		} : line];
	});
}

// src/plans/markdown/vocabulary/placeholders.ts
const HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
const ANGLE_BRACKETS = /(?<![\p{L}\p{N}_/\\<])<(?:\p{L}|\.{3}|\u2026)[^<>]{0,1000}(?<![ =-])>/gu;
const PROMPT = /^\[\p{L}[^\][]* [^\][]*\]$/u;
const OPENS_ANGLE = /^<(?:\p{L}|\.{3}|\u2026)/u;
const MARKER = /(?<![\w/.-])(?:TBD|TBC|TODO)(?![\w/-]|\.\w)/g;
const SPOKEN_OF = /\b(?:no|a|the|any|every|each) TODO|TODO (?:comments?|markers?|items?|lists?|app|or|and)\b/gi;
function leadingPlaceholder(text) {
	const start = unwrapped(text.slice(0, 400));
	if (/^\[?(?:tbd|tbc|todo)\]?(?:$|[.:]? ?$|:| [\u2014\u2013(-])/i.test(start)) return start;
	if (PROMPT.test(start)) return start;
	if (!OPENS_ANGLE.test(start) || HTML_TAG.test(start)) return void 0;
	return /^<[^<>]*>/.exec(start)?.[0] ?? start;
}
function isPlaceholder(text) {
	const placeholder = text.startsWith("`") ? void 0 : leadingPlaceholder(text);
	return placeholder !== void 0 && unwrapped(text).length <= placeholder.length + 1;
}
function placeholdersIn(text) {
	const masked = maskCode(text);
	const bracketed = [...masked.matchAll(ANGLE_BRACKETS)].filter(({ 0: found, index }) => {
		const before = masked.slice(Math.max(0, index - 200), index);
		const after = masked.charAt(index + found.length);
		const alone = /(?:^|[\n:(\u2014\u2013-]|\*\*) {0,2}$/.test(before.slice(-4)) && /^(?:$|[\n)])/.test(after);
		const isName = /^<(?:[a-z]+[A-Z_]\w*|[A-Z][a-z]\w*(?: ?\/)?)>$/.test(found);
		const inNote = before.lastIndexOf("(") > before.lastIndexOf(")") && !found.includes(" ");
		const isComparison = /^[\w=]/.test(after);
		return !HTML_TAG.test(found) && !isComparison && (alone || !(isName || inNote));
	});
	const markers = masked.replace(SPOKEN_OF, (words) => " ".repeat(words.length)).matchAll(MARKER);
	return [...bracketed, ...markers].map(({ 0: found, index }) => ({
		text: text.slice(index, index + found.length),
		offset: index
	})).sort((a, b) => a.offset - b.offset);
}
function isUnfilledPath(path) {
	return /[<>\u2026]|\$[A-Z{]|\.\.\.(?!\w+\])|\{[^,}]*\}|path\/to\/|(?:^|[/_-])(?:[Xx]{3,}|N{3,}|YYYY|timestamp)|[^/[]\[|\d[xX]{1,3}[_-]/.test(path);
}
function withAnyNumber(path) {
	return path.replace(/(?<=\/)(?:<[\w-]+>|\{[\w-]+\}|\[\w+\]|[\dV]*(?:[XxN]{2,}|YYYY[A-Z_]*?|timestamp|TIMESTAMP))(?=[_-]+[a-z]{3})/, "*");
}

// src/plans/markdown/vocabulary/patterns.ts
const TITLE_TAIL = "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
function wholeTitle(names) {
	return new RegExp(`^(${names})${TITLE_TAIL}$`);
}
function anyOf(...alternatives) {
	return `(${alternatives.join("|")})`;
}
function anyWord(words, unspaced = "(?!)") {
	return new RegExp(`\\b(?:${words})\\b|${unspaced}`, "i");
}

// src/plans/markdown/vocabulary/bans.ts
const CHANGE$1 = "(?:touch(?:ed|ing)?|edit(?:s|ed|ing|able)?|modif(?:y|ied|ying|ications?)|chang(?:e|es|ed|ing)|alter(?:ed|ing)?)";
const EDIT = anyOf(CHANGE$1, "writ(e|es|ten|ing|able)|updat(e|es|ed|ing)|create|add");
const WRITE$1 = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const WRITES = `(be )?(${WRITE$1}|${WRITTEN})( (or |and )?(to )?(${WRITE$1}|${WRITTEN})){0,3}`;
const BANNED = anyOf("forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted", "untouchable|no go|(deny|block|black) ?list(ed)?");
const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WHOLE_FILES = "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
const NEVER = "(do not|never|must not)";
const CERTAIN_TITLES = `(files? (that |you )?)?((${NEVER}|must not be|not to|to not) ${CHANGE$1}|off[- ]limits|forbidden files)( these)?( files)?`;
const LIKELY_TITLES = anyOf(`(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE$1}|changes|edits|writes|actions|operations|zones|scope|by default))?`, `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`, `(out of scope|not in scope|excluded|no touch) ${PATHS}|avoid (touching|editing|modifying|changing)`, `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS})?`, `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`);
const BAN_TITLE = {
	strict: wholeTitle(`${CERTAIN_TITLES}|${LIKELY_TITLES}`),
	lenient: new RegExp(`^${CERTAIN_TITLES}$`)
};
const BAN_BEFORE = {
	strict: new RegExp(`\\b(not|never|no|avoid|without) (\\w+ ){0,2}${EDIT}( (or |and )?\\w+ (or|and) \\w+| (or|and) \\w+)?${WHOLE_FILES}$`),
	lenient: new RegExp(`^(you )?${NEVER} ${CHANGE$1}((,| or|, or) \\w+){0,3}:?$`)
};
const BAN_AFTER = new RegExp(`^ ?((must|shall) not be ${CHANGE$1}|(is|are) off[- ]limits|[(\u2014\u2013-] ?do not ${CHANGE$1}\\)?)\\.?$`, "i");

// src/plans/markdown/vocabulary/titles.ts
const SCOPE = anyOf(`(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`, `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE$1})?`, `(${PATHS} )?((you|i|we|the agent|this task|agent) )?(may|can|allowed to) ${WRITES}|${PATHS} (expected )?to ${WRITES}`);
const NAMES = [
	[
		"deny",
		new RegExp(`${BANNED}|not|never|out of|excluded|no touch|avoid|alone`),
		BAN_TITLE.strict
	],
	[
		"generated",
		/generated/,
		wholeTitle(`allowed generated ${PATHS}`)
	],
	[
		"scope",
		/scope|allow|writable|editable|may|can|to /,
		wholeTitle(SCOPE)
	],
	[
		"criteria",
		/acceptance/,
		wholeTitle("((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?")
	],
	[
		"fallback",
		/criteria|done/,
		wholeTitle("(success|done|exit) criteria|done when|definition of done")
	]
];
const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE = 200;
const NUMBERING = /^[^\p{L}\p{N}]{0,8}(?:(?:section |part |step )?\d[\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[\u2014\u2013-] )?/iu;
const SUFFIX_START = /(?<=[\p{L}\p{N}][^\p{L}\p{N}]{0,4})(?:[(\uFF08[{:\uFF1A\u2014\u2013]| --? )|$/u;
function splitTitle(title) {
	const text = title.slice(0, 200).replace(NUMBERING, "");
	const cut = text.search(SUFFIX_START);
	return {
		name: plainWords(text.slice(0, cut)),
		suffix: text.slice(cut)
	};
}
function kindOfName(name) {
	const forms = (kind) => kind === "deny" ? [name, name.replace(STAGE, "")] : [name];
	return NAMES.find(([kind, word, names]) => word.test(name) && forms(kind).some((form) => names.test(form)))?.[0];
}
function holdsPaths(kind) {
	return kind === "scope" || kind === "deny" || kind === "generated";
}
function holdsCriteria(kind) {
	return kind === "criteria" || kind === "fallback";
}

// src/plans/markdown/vocabulary/ids.ts
const ID = /^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\d{1,4}(?:\.\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\p{L}\p{N}]|[-./]\w)/u;
const SET_OFF = /^(?:$|[*_`\])]|[.:\uFF1A]| {0,2}[\u2014\u2013([]| --? | {2})/;
const AFTER_ID = /^[*_`\])]{0,4}[.:\uFF1A]?[*_]{0,2} {0,2}(?:[\u2014\u2013:]|--? )? {0,2}/;
function leadingId(line) {
	const text = withoutMarker(line);
	const [whole, opening = "", id] = ID.exec(text) ?? [];
	if (whole === void 0 || id === void 0) return void 0;
	const after = text.slice(whole.length);
	const series = (/^\D*/.exec(id)?.[0] ?? "").replace(/[^A-Za-z]/g, "").toUpperCase();
	const rest = (opening.includes("**") ? after.replace("**", "") : after).replace(AFTER_ID, "");
	return {
		id,
		series,
		marked: SET_OFF.test(after) || isWellKnown(series),
		rest
	};
}
function isWellKnown(series) {
	return /^(?!ACCE|ACT|SCR|SCH|FRA|FRO|REQUE)(?:AC|FR|SC|NFR|REQ|DOD)/.test(series);
}

// src/plans/markdown/strict/criteria-list.ts
const ASIDE = /^(?:(?:\w+ )?(?:notes?|verification|commands?|evidence|methods?|examples?|references?)|test (?:plan|strategy)|how to \w+|out of scope|non goals|tasks|assumptions|dependencies|risks|(?:open )?questions|rationale|legend|relevant files)$/;
function criteriaOf(sections) {
	const candidates = sections.flatMap(candidatesOf);
	const series = seriesInUse(candidates);
	const identified = candidates.find(({ start }) => start && series.has(start.series));
	return candidates.map((candidate, index) => {
		const { text, line, start } = candidate;
		if (!identified) return {
			id: String(index + 1),
			text,
			line
		};
		if (start && (start.marked || series.has(start.series))) return {
			id: start.id,
			text: start.rest,
			line
		};
		const cause = `The criterion ${quoted(text)} has no id, but the one on line ${identified.line} has.`;
		throw malformed(cause, "Give every criterion an id, or indent this one under the criterion that it details.", candidate);
	});
}
function seriesInUse(candidates) {
	const starts = candidates.flatMap(({ start }) => start ?? []);
	const everyOne = starts.length === candidates.length;
	const distinct = new Set(starts.map(({ id }) => id)).size;
	const ids = /* @__PURE__ */ new Map();
	for (const { series, id } of starts) ids.set(series, (ids.get(series) ?? /* @__PURE__ */ new Set()).add(id));
	const isId = ({ series, id, marked }) => {
		const repeats = (ids.get(series)?.size ?? 0) > 1;
		const isFirst = /^\D*0*[01](?!\d)/.test(id);
		if (series === "") return everyOne && distinct === starts.length && (isFirst || id.includes(".")) && (marked || repeats);
		if (isWellKnown(series)) return true;
		if (!marked) return everyOne && repeats && (isFirst || id.includes("-"));
		return repeats || series.length <= 2 && isFirst || everyOne && (starts.length === 1 || distinct > 1);
	};
	return new Set(starts.filter(isId).map(({ series }) => series));
}
function candidatesOf({ lines, opener }) {
	const top = opener.kind === "item" ? opener.depth : 0;
	const candidates = [];
	let skipBelow;
	let underId = false;
	let ended = false;
	let grouped = false;
	for (const [index, line] of lines.entries()) {
		if (line.kind === "heading") {
			if (skipBelow !== void 0 && (line.level ?? 0) > skipBelow) continue;
			const candidate = headingCandidate(line, lines[index + 1]);
			if (candidate) candidates.push(candidate);
			skipBelow = candidate || ASIDE.test(splitTitle(line.text).name) ? line.level : void 0;
			underId = ended = grouped = false;
			continue;
		}
		if (skipBelow !== void 0 || line.quoted || line.kind === "code" || line.kind === "rule") continue;
		if (standsApart(line) && !isBareCheckbox(line)) {
			const label = labelOf(line.text);
			if (!ended && startsParagraphCriterion(line, candidates)) {
				candidates.push(withId(line, textAt(lines, index)));
				underId = true;
			} else if (label && (!line.continues || label.rest === "") && !underId) {
				const isGroup = !ASIDE.test(plainWords(label.name)) && label.rest === "" && label.name.split(" ").length <= 5;
				if (candidates.length === 0 || lines[index - 1]?.kind === "heading") grouped = isGroup;
				else if (label.rest === "") ended = !(isGroup && (grouped || continuesSeries(candidates, lines[index + 1])));
			}
		} else if (!ended && isOutermost(line, top)) {
			const candidate = withId(line, textAt(lines, index));
			const isDetail = underId && !(candidate.start?.marked && isWellKnown(candidate.start.series));
			if (candidate.text !== "" && !isDetail) candidates.push(candidate);
		}
	}
	return candidates;
}
function withId(line, text) {
	return {
		...line,
		text,
		start: leadingId(text)
	};
}
function isOutermost(line, top) {
	return line.depth <= top + Number(line.kind !== "row") && (line.kind !== "text" || isBareCheckbox(line));
}
function headingCandidate(heading, next) {
	const firstItem = next?.kind === "item" ? next.text : void 0;
	const inner = leadingId(firstItem ?? "");
	const start = leadingId(heading.text);
	if (inner && isWellKnown(inner.series) && inner.series !== start?.series) return void 0;
	if (/^(?:scenario|criterion)(?: \d|:)/i.test(heading.text)) return {
		...heading,
		start: void 0
	};
	if (!start) return void 0;
	return (start.series === "" ? firstItem === void 0 || /^\W{0,2}Given\b/i.test(firstItem) : start.marked || start.series.length === 1) ? {
		...heading,
		start: {
			...start,
			marked: true
		}
	} : void 0;
}
function startsParagraphCriterion(line, before) {
	const { id, series = "", marked, rest = "" } = leadingId(line.text) ?? {};
	if (!marked || series === "") return false;
	return (!line.text.startsWith(`${id} ${rest.slice(0, 1)}`) || /^\p{Lu}/u.test(rest)) && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
}
function continuesSeries(candidates, next) {
	const last = candidates.at(-1)?.start;
	const start = leadingId(next?.text ?? "");
	return start !== void 0 && start.series === last?.series && start.id !== candidates[0]?.start?.id;
}
function isBareCheckbox({ kind, text, depth }) {
	return kind === "text" && depth === 0 && /^(?:\[[ xX]\]|[\u2610\u2611\u2705\u2713\u2714])/u.test(text);
}
function textAt(lines, index) {
	const { cells, text = "" } = lines[index] ?? {};
	const parts = (cells ?? [text]).map(withoutMarker).filter((part) => part !== "");
	if (cells) return parts.join(" \u2014 ");
	for (let next = lines[++index]; next?.kind === "text" && next.continues; next = lines[++index]) {
		const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf(next.text)?.rest === "";
		if (standsApart(next) && startsAnew) break;
		parts.push(next.text);
	}
	return parts.join(" ").trim();
}

// src/plans/markdown/strict/tool-specs.ts
const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const LETTER = /\p{L}/u;
function toolCriteria(lines, sections) {
	return [
		kiro(sections),
		openSpec(lines, sections),
		specKit(lines, sections)
	].find(({ length }) => length > 0);
}
function kiro(sections) {
	const lists = sections.flatMap(({ kind, parent, lines }) => {
		const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
		return kind === "criteria" && requirement !== void 0 ? {
			lines,
			criteria: kiroItems(lines, requirement)
		} : [];
	});
	const criteria = lists.flatMap((list) => list.criteria);
	const unread = lists.flatMap((list) => list.criteria[0] ? [] : list.lines).find(({ kind }) => kind !== "rule");
	if (criteria.length === 0 || !unread) return criteria;
	throw malformed("This requirement's criteria are not a list.", "Number each criterion, as under the other requirements: \"1. WHEN \u2026 THEN \u2026\".", unread);
}
function kiroItems(source, requirement) {
	const lines = source.map((line) => {
		const [marker, own, ordinal] = /^\**(\d{1,4})\.(\d{1,4})[.:*]* +/.exec(line.text) ?? [];
		if (marker === void 0 || own !== requirement || !standsApart(line)) return line;
		return {
			...line,
			kind: "item",
			depth: 1,
			ordinal: Number(ordinal),
			text: line.text.slice(marker.length)
		};
	});
	let number = 0;
	return lines.flatMap(({ kind, depth, ordinal, line }, index) => {
		if (kind !== "item" || depth !== 1) return [];
		const isFirst = (source[index - 1]?.depth ?? 0) === 0 || source[index]?.kind !== "item";
		number = Math.max(number + 1, isFirst ? ordinal ?? 0 : 0);
		return {
			id: `${requirement}.${number}`,
			text: textAt(lines, index),
			line
		};
	});
}
function openSpec(lines, sections) {
	if (hasOwnCriteria(sections)) return [];
	return lines.filter(({ kind, level, text }) => kind === "heading" && level !== 1 && /^Requirement:/i.test(text)).map(({ text, line }, index) => ({
		id: `${index + 1}`,
		text: unwrapped(text.replace(/^\w+:/, "")),
		line
	}));
}
function specKit(lines, sections) {
	const criteria = [];
	const ids = /* @__PURE__ */ new Set();
	let listLevel = 1e400;
	let fromTemplate = false;
	for (const [index, { kind, level = 0, text, line, depth, continues, cells }] of lines.entries()) {
		const name = kind === "heading" ? splitTitle(text).name : "";
		fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
		if (kind === "heading" && level <= listLevel) listLevel = SPEC_KIT_LIST.test(name) ? level : 1e400;
		const isOutermost = kind === "item" ? depth === 1 : kind !== "code" && depth === 0;
		const isProse = kind === "text" && !text.startsWith("**") && (continues || !/^\S+:/.test(text));
		if (listLevel === 1e400 || !isOutermost || isProse) continue;
		const { id = "" } = leadingId(cells?.find((cell) => LETTER.test(cell)) ?? text) ?? {};
		if (!/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || cells && ids.has(id)) continue;
		ids.add(id);
		const written = textAt(lines, index);
		const fromId = cells ? written.slice(written.indexOf(id)).replace(/^(\S+?)[*`]+/, "$1") : written;
		criteria.push({
			id,
			text: leadingId(fromId)?.rest ?? "",
			line
		});
	}
	return criteria.some(({ id }) => id.startsWith("FR")) && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}
function hasOwnCriteria(sections) {
	return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}

// src/plans/markdown/strict/criteria.ts
const ADD_SECTION = "Add \"## Acceptance criteria\" with one bullet for each, or name your heading under headings.criteria in the policy.";
const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;
function chooseCriteria(lines, sections, path) {
	const criteria = toolCriteria(lines, sections) ?? generalCriteria(sections, path);
	require_wording.enforceLimit("criteria", criteria.length, { path });
	const lineOfKey = /* @__PURE__ */ new Map();
	for (const { id, text, line } of criteria) {
		if (isPlaceholder(text)) throw unfilled(text, {
			path,
			line
		});
		const earlier = lineOfKey.get(require_wording.criterionKey(id));
		const cure = "Give each criterion its own id.";
		if (earlier) throw malformed(`The id ${id} is already used on line ${earlier}.`, cure, {
			path,
			line
		});
		lineOfKey.set(require_wording.criterionKey(id), line);
	}
	return criteria;
}
function generalCriteria(sections, path) {
	const firstChoice = sections.filter(({ kind }) => kind === "criteria");
	const fallbacks = sections.filter(({ kind }) => kind === "fallback");
	refuseSeveralTasks(sections);
	const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
	for (const choice of firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks]) {
		const criteria = criteriaOf(choice);
		if (criteria.length > 0) return criteria;
	}
	const section = firstChoice[0] ?? fallbacks.find(({ name }) => name !== "");
	throw section ? noList(section) : malformed("There are no acceptance criteria.", ADD_SECTION, {
		path,
		line: 1
	});
}
function refuseSeveralTasks(sections) {
	const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
	const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
	const [first, second] = (scope && criteria ? scope : [scope, criteria].find(underTwoTasks)) ?? [];
	if (!first || !second) return;
	const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
	throw malformed(cause, "Put each task in a file of its own.", second.opener);
}
function firstRepeat(sections) {
	const firsts = new Map(sections.toReversed().map((section) => [section.name, section]));
	const again = sections.find(({ name, opener, parent }) => ![opener, parent].includes(firsts.get(name)?.opener));
	return again && [firsts.get(again.name) ?? again, again];
}
function underTwoTasks(pair = []) {
	const [first, second] = pair.map(({ parent }) => parent);
	if (!first || !second || first === second || first.level !== second.level) return false;
	return first.level === 1 || TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text);
}
function noList({ name, opener, lines }) {
	const cure = "Write each criterion as a bullet: \"- Given \u2026, When \u2026, Then \u2026\".";
	const prose = lines.find(({ kind }) => kind === "text" || kind === "code");
	if (!prose) return malformed(`The section ${quoted(name)} lists no criteria.`, cure, opener);
	if (isPlaceholder(prose.text)) return unfilled(prose.text, prose);
	return malformed(`The criteria are a ${prose.kind === "code" ? "code block" : "paragraph"}, not a list.`, cure, prose);
}

// src/plans/markdown/vocabulary/paths.ts
const EXTENSIONS = new Set("astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart ejs erb erl ex example exs feature fs gd go gql gradle graphql h hbs hcl heex hpp hs htm html ini ipynb j2 java jl js json jsonc jsx kt kts less lock lua md mdc mdx mjs mk mod mts nix php plist png prisma properties proto ps1 py pyi razor rb rs rst sass scala scss sh sln sol sql svelte svg swift tf tmpl toml tpl ts tscn tsx txt vue xaml xml yaml yml zig zsh".split(" "));
const ALWAYS_A_FILE = /^(?:(?:Docker|Make|Gem|Rake|Proc|[Jj]ust)file|LICENSE|CODEOWNERS|\.[a-z]+(?:ignore|rc|attributes|keep|config)|\.env)$/;
const FILE_OR_WORD = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|nest|three|chart|d3|alpine|auth|ember|p5|pdf|video)\.js$/i;
const PLACE_IN_FILE = {
	strict: /(?:::[\w:.]{1,200}|:L?\d[\d,L\u2013-]{0,40}|#L\d[\dL-]{0,20})$/,
	lenient: /(?:::|#|:(?=[~L]?\d)|(?<=\.\w{1,6}):).*$/
};
const PATH_COLUMN = {
	strict: /\b(?:files?|paths?|locations?|globs?|patterns?|director(?:y|ies)|folders?|filename)\b/,
	lenient: /\b(?:files?|paths?|locations?|modules?)\b|\u30D5\u30A1\u30A4\u30EB|\u6587\u4EF6|\uD30C\uC77C/i
};
function looksLikePath(text) {
	return /[/\\*]|\.[\p{L}{]/u.test(text) || FILE_OR_WORD.test(text);
}
function isUnmistakablePath(text) {
	return /\/$|\*|^\.[\w/]/.test(text) || text.includes("/") && /\.\w{1,10}$/.test(text);
}
function looksLikeFile(path) {
	const name = baseName(path);
	if (ALWAYS_A_FILE.test(name)) return true;
	const extension = /[^.]\.([a-z][a-z\d]{0,11})$/.exec(name)?.[1];
	if (extension === void 0) return false;
	return name === path ? EXTENSIONS.has(extension) && !PRODUCT.test(name) && !name.startsWith(".test") : true;
}
function hasKnownExtension(path) {
	return looksLikeFile(baseName(path));
}
function mayHoldOtherPaths(path) {
	if (path === void 0) return false;
	return path.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path) || FILE_OR_WORD.test(path));
}
function baseName(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}

// src/plans/markdown/file-index.ts
var FileIndex = class {
	#paths;
	#byName;
	#byEnding = /* @__PURE__ */ new Map();
	constructor(files) {
		this.#paths = /* @__PURE__ */ new Set();
		for (const file of files) for (let path = file; path !== "" && !this.#paths.has(path); path = folderOf(path)) this.#paths.add(path);
		this.#byName = require_wording.groupBy(this.#paths, lastSegment);
	}
	has(path) {
		return this.#paths.has(path);
	}
	endingIn(ending) {
		const name = lastSegment(ending);
		return require_wording.remember(this.#byEnding, name, () => {
			const found = /* @__PURE__ */ new Map();
			for (const path of this.#byName.get(name) ?? []) for (const end of require_wording.endingsOf(path)) require_wording.remember(found, end, () => []).push(path);
			return found;
		}).get(ending) ?? [];
	}
};
const oddLists = /* @__PURE__ */ new WeakMap();
const indexes = /* @__PURE__ */ new WeakMap();
function indexOf(files) {
	return require_wording.remember(indexes, files, () => new FileIndex(files));
}
let lastOddFiles = /* @__PURE__ */ new Set();
function oddFilesOf(files, project) {
	const odd = require_wording.remember(oddLists, files, () => files.filter((path) => !looksLikeFile(path)));
	const names = new Set(odd.flatMap((path) => path.startsWith(project) ? [path, path.slice(project.length)] : path));
	if (names.size !== lastOddFiles.size || [...names].some((name) => !lastOddFiles.has(name))) lastOddFiles = names;
	return lastOddFiles;
}
function folderOf(path) {
	return path.slice(0, path.slice(0, -1).lastIndexOf("/") + 1);
}
function lastSegment(path) {
	return path.endsWith("/") ? `${baseName(path.slice(0, -1))}/` : baseName(path);
}

// src/plans/markdown/vocabulary/rulings.ts
const ACCESSES = [
	"write",
	"generated",
	"none",
	"read",
	"deny"
];
function closes(ruling) {
	return ruling?.access === "read" || ruling?.access === "deny";
}
function strictest(first, ...others) {
	const rank = (ruling) => ruling ? ACCESSES.indexOf(ruling.access) : -1;
	return others.reduce((most, other) => other && rank(other) > rank(most) ? other : most, first);
}

// src/plans/markdown/strict/path-runs.ts
const DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["\u201C']([^"\u201D'`]{1,1000})["\u201D'])\1/y;
const BARE = /(?:\{[^{}]{0,1000}\}|[^ ,;`\u00B7\u3001\uFF0C\uFF08\u2014\u2013\p{So}]|(?<=\*)\p{So})+/uy;
const JOINER = /(?: {0,2}[,;\u00B7\u3001\uFF0C] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
const SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;\u00B7\u3001] | and )/y;
const NOTE_START = /^(?: {0,2}(?:$|[\u2014\u2013(\uFF08[:\uFF1A,;#\u00A7\u2190\u2192\p{So}]|\.(?: |$)|[*_]{1,2}\(|\/\/|<-|->|=>|--? )| {2})/u;
const NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
const STRAY_EMPHASIS = /^\*{1,2}\p{L}+$|^\*\*\p{L}[\w-]*$|^\p{L}+\*\*$|^\*{3}|\p{So}/u;
const PART_OF_NAME = /[\p{L}\p{N}*]/u;
const STARTS_AS_PATH = /^[^.].*\/|^\p{Lu}/u;
function leadingPaths(text) {
	const paths = [];
	let innerNotes = "";
	let end = 0;
	let at = 0;
	for (let word = wordAt(text, at); word; word = wordAt(text, at)) {
		const found = pathsIn(word, text.slice(word.end, word.end + 8), paths.length === 0);
		if (found.length === 0) break;
		for (const path of found) paths.push(path);
		innerNotes += at > end && text.slice(end, at).includes("(") ? text.slice(end, at) : "";
		end = word.end;
		const next = matchEnd(JOINER, text, matchEnd(SHORT_NOTE, text, end) ?? end);
		if (next === void 0) break;
		at = next;
	}
	const note = text.slice(end);
	return {
		paths,
		note: (note + innerNotes).trim(),
		length: end,
		runsOn: !NOTE_START.test(note)
	};
}
function matchEnd(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text) ? pattern.lastIndex : void 0;
}
function wordAt(text, at) {
	DELIMITED.lastIndex = at;
	const match = DELIMITED.exec(text);
	const inner = match?.[3] ?? match?.[4] ?? match?.[5];
	if (inner) return {
		text: inner.trim(),
		end: DELIMITED.lastIndex,
		form: inner === match?.[3] ? "code" : "quoted"
	};
	const end = matchEnd(BARE, text, at);
	if (end === void 0) return void 0;
	const written = text.slice(at, end).replace(/(?<![.:\uFF1A\u3002])[.:\uFF1A\u3002]+$/, "");
	const word = written.includes("(") ? written : written.replace(/(?<!\))\)+$/, "");
	return {
		text: (/^\*\*([^*/.][^*]*?|\.\w[^*]*\.\w+):?\*\*$/.exec(word.length > 2e3 ? "" : word)?.[1] ?? word).replace(/\\(?=[_[\]])|(?<=[/*]|^)\\(?=\*)/g, ""),
		end: at + word.length,
		form: "bare"
	};
}
function pathsIn({ text, form }, following, first) {
	const delimited = form !== "bare";
	const setOff = NOTE_START.test(following);
	const paths = (delimited && !text.includes("{") ? text.split(/, /) : [text]).map((part) => part.replace(PLACE_IN_FILE.strict, ""));
	const isPath = (path) => {
		if (!couldBePath(path, delimited)) return false;
		if (delimited) return looksLikePath(path) || form === "code" && (setOff || following.startsWith(" and `"));
		if (looksLikePath(path)) return setOff || isUnmistakablePath(path) || /^ (?:and|or|&) /.test(following);
		return first && /^!?[a-z_][\w-]*$/.test(path) && /^(?:$| {1,2}(?:[\u2014\u2013(#]|--? ))/.test(following);
	};
	return paths.every(isPath) ? paths : [];
}
function couldBePath(text, delimited) {
	if (text === "" || NOT_PATHS.test(text) || /^[~$#-]|[:|="]|\(\)|\.{3}(?!\w)|\u2026/.test(text)) return false;
	if (!delimited) return !STRAY_EMPHASIS.test(text) && !/^\([^)]*$|^\([^/]*\)$/.test(text) && PART_OF_NAME.test(text);
	const [start = ""] = text.split(" ", 1);
	const startsAsPath = STARTS_AS_PATH.test(start) && !text.includes(" -");
	return start === text || startsAsPath && /\.\w{1,10}$|\/\*{0,2}$/.test(text);
}

// src/plans/markdown/vocabulary/marks.ts
const LEADING_MARK = /^(?:\[ ?\]|[\p{So}\p{Extended_Pictographic}\u00D7\u2212\u2298\u2297\u00AC][\uFE0E\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\])]|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\u200D) {0,2}/u;
const MARK_IN_BOLD = /^(\*\*|__)(\p{So}\uFE0F?) ?/u;
const YES = /^(?:[\uD83D\uDD36-\uD83D\uDD39\u25A0-\u25B1\u25B6-\u25BB\u25C6-\u25CF\u25FB-\u25FE\u2798-\u27AF\u2705\u2714\u2713\u2611\u2610\u2B1C\u2795\u270F\u270D\uD83D\uDCDD\uD83C\uDD95\u2728\uD83D\uDCC4\uD83D\uDCC1\uD83D\uDCC2\uD83D\uDD27\uD83D\uDEE0\uD83D\uDDD1\uD83D\uDFE2\uD83D\uDC4D\uD83D\uDC49\u27A1+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
const NO = /[\u274C\u274E\u2717\u2718\u2716\u2715\u2612\uD83D\uDEAB\u26D4\uD83D\uDED1\uD83D\uDD12\uD83D\uDD10\uD83D\uDD34\uD83D\uDFE5\uD83D\uDE45\u270B\uD83D\uDC4E\uD83D\uDEB7\uD83E\uDDCA\u2744\u2298]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;
function withoutMarks(text) {
	let refusal;
	let rest = text.replace(MARK_IN_BOLD, "$2 $1");
	for (let mark = LEADING_MARK.exec(rest)?.[0]; mark !== void 0; mark = LEADING_MARK.exec(rest)?.[0]) {
		const reason = `it is marked "${mark.trim()}"`;
		if (!YES.test(mark)) refusal = strictest(refusal, {
			access: NO.test(mark) ? "deny" : "read",
			reason
		});
		rest = rest.slice(mark.length);
	}
	return {
		rest: refusal ? rest.replace(/~~|<\/(?:s|del|strike)>/, "") : rest,
		refusal
	};
}
function refusingMark(text) {
	const mark = NO.exec(maskCode(text))?.[0];
	return mark === void 0 ? void 0 : withoutMarks(mark).refusal;
}

// src/plans/markdown/vocabulary/refusals.ts
const NOT = anyOf(`not|never|no|nope|nothing|nobody|(avoid|refrain from)(?= ${EDIT})`);
const WORDS_OF_REFUSAL = {
	deny: {
		plain: [
			`${BANNED}|${NOT}( \\w+){0,3} (${EDIT}|allowed|permitted|in scope|access)`,
			`(edits|editing|changes|writes|modifications?)( here)?( is| are)? (${BANNED}|not (allowed|permitted))`,
			"excluded|exclusions?|(out of|outside|beyond|(removed|dropped) from)( \\w+){0,3} (scope|bounds)|descoped",
			"(keep|stay|steer) (\\w+ )?(out|off|away|clear)(?= of| from|$)|(leave|left)( \\w+){0,3} (alone|be)",
			"write protected|(non |un)(editable|writable)|off the table|under no circumstances|on no account",
			"verboten|tabu|gesperrt|prohibid\\w+|proibid\\w+|interdit\\w*|vietat\\w+|\u0437\u0430\u043F\u0440\u0435\u0449\\S+",
			"(fuera|hors|fora) (de|du|do|del)|non (toccare|modificare)|nicht|niet|n\u00E3o|ne pas|\u043D\u0435"
		],
		alone: ["forbid|deny|exclud(e|ing)|except|apart from|other than|avoid|skip|skipped|ignored?|omit|omitted|stop"]
	},
	read: {
		plain: [
			`${NOT}|(read|reading|view|look|reference|context|inspect|inspection) ?only|look but|immutable|sealed|embargoed`,
			"only (for reading|read(?= it| this|$))|to (avoid|skip|ignore|leave|preserve)$|leave (it|this|these|them|to|for)",
			"un(changed|touched|modified|altered)|as (is|it is|they are)|(stays?|remains?) (the same|intact|put)",
			"(owned|managed|maintained|handled) (elsewhere|by(?! (this|you|us|me|the agent)))|belongs? to",
			"(another|other|different) teams?|some(one|body) else|(humans?|maintainers?|admins?) only",
			"(ask|check with)( \\w+){0,3} (first|before)|(code|change|under) freeze",
			"(needs?|requires?|with|after|pending)( \\w+){0,2} (approval|sign off)",
			"n a|deferred|postponed|on hold|(separate|later|future|next|another|follow up) (pr|task|ticket|phase)"
		],
		alone: ["r ?o|na|keep|leave|preserved?|intact|reserved|freeze|ask", "non goals?|unaffected|unrelated|later|future|rejected|withdrawn|cancell?ed"]
	},
	none: {
		plain: ["(for|as) (a |your )?(reference|context|information)|fyi"],
		alone: ["read|reads|reading|refs?|references?|referenced|context|inspect|review|verify|consult"],
		title: [
			"examples?(?! and (docs|documentation|tests|fixtures|demos|samples|scripts)$)",
			"see|look|e g|similar|inspiration|follow|background|related|relevant|depends|uses?|reuse",
			"inputs?|candidates?|maybe|previous|previously|notes?|why|rationale|run|exceptions?|approval"
		]
	}
};
const UNSPACED_REFUSAL = /\u7981\u6B62|\u4E0D[\u53EF\u8981\u5F97\u5141\u8BB8\u8A31\u80FD\u6539\u4FEE]|\u52FF|\u5BFE\u8C61\u5916|\u3057\u306A\u3044|\u306A\u3044$|\u53C2[\u7167\u8003]|\u53EA[\u8BFB\u8B80]|\u8AAD\u307F\u53D6\u308A|\uAE08\uC9C0|\uC81C\uC678|\uCC38\uACE0/;
const PLACE = "(files?|folders?|director(y|ies)|paths?|ones?|areas?|things?|contents?)";
const FILLER = anyOf(`${PLACE}|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should`, "shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just", "only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better");
const BEFORE = `(the(?= (${PLACE}|agents?) )|${FILLER})`;
const AFTER = anyOf(`${FILLER}|${EDIT}|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even`, "again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my", "our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+");
const REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
const MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
const CODE_WORD = "codespan";
const limitsConduct = require_wording.once(() => new RegExp(`^(${BEFORE} )*${NOT} ${anyOf(`(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`, `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`, `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`, `${EDIT} (to )?(${CODE_WORD}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`, `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`)}`));
const ALL_BUT = /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
const NAME_WITH_NO = new RegExp(`\\bno-(code|cache|reply|script|sql)\\b(?! ${EDIT}\\b)`, "gi");
const LONGEST_CLAUSE = 400;
const ALL_WORDS = Object.values(WORDS_OF_REFUSAL).flatMap((words) => Object.values(words).flat());
const anyRefusal = require_wording.once(() => new RegExp(`(?<!\\S)${anyOf(...ALL_WORDS)}(?!\\S)`));
const ENDS_TITLE = `(?! (and |or )?${WRITE$1}\\b)(?=$| (${AFTER}|${MATERIAL})\\b)`;
const ENDS_CLAUSE = `(?! (and |or )?${WRITE$1}$)( ${AFTER})*${REASON}$`;
const patterns = require_wording.once(() => Object.entries(WORDS_OF_REFUSAL).map(([access, { plain, alone, title = [] }]) => ({
	access,
	title: new RegExp(`(?<!\\S)${anyOf(...plain)}(?!\\S)|^((${FILLER}|for|the) )*${anyOf(...alone, ...title)}${ENDS_TITLE}`),
	start: new RegExp(`^(${BEFORE} )*${anyOf(...plain)}(?!\\S)`),
	clause: new RegExp(`^((${BEFORE}|for) )*${anyOf(...plain, ...alone)}${ENDS_CLAUSE}`)
})));
function refusalIn(words, place) {
	const unspaced = place === "title" || words.length <= 6 ? UNSPACED_REFUSAL.exec(words)?.[0] : void 0;
	if (unspaced !== void 0) return {
		access: "read",
		reason: `it is marked "${unspaced}"`
	};
	if (!anyRefusal().test(words)) return void 0;
	if (place !== "title" && (limitsConduct().test(words) || ALL_BUT.test(words))) return void 0;
	for (const { access, [place]: pattern } of patterns()) {
		const found = pattern.exec(words)?.[0];
		if (found !== void 0) return {
			access,
			reason: `it is marked "${found.replace(/\bn a$/, "N/A")}"`
		};
	}
}
function clausesOf(text) {
	return maskCode(text).replace(/`+/g, ` ${CODE_WORD} `).replace(NAME_WITH_NO, "no$1").split(/[;,:!()[\]\u2014\u2013|\uFF08\uFF0C\uFF1B\uFF1A]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i).map((clause) => plainWords(clause.slice(0, 400))).filter((words) => words !== "");
}

// src/plans/markdown/strict/wording.ts
const SPEAKS_OF_WRITING = new RegExp(`\\b(${WRITE$1}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(`^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE$1}|new|modified)( files?)?$)`);
const ENDING = /[^\p{L}\p{N}`~]*$/u;
function rulingOfTitle(title) {
	const clauses = clausesOf(title.slice(-400));
	const words = clauses.join(" ");
	if (/\ballowed generated\b/.test(words)) return { access: "generated" };
	const restates = (clause) => ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
	const rulings = clauses.map((clause, index) => {
		const refusal = refusalIn(clause, "title");
		if (!refusal) return void 0;
		if (index > 0 && (refusal.access === "none" ? SPEAKS_OF_WRITING.test(clauses[0] ?? "") : limitsConduct().test(clause))) return void 0;
		if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause))) return void 0;
		return restates(clause) || refusal.access === "read" && words.length > 100 ? {
			...refusal,
			access: "none"
		} : refusal;
	});
	const allows = SPEAKS_OF_WRITING.test(words) || clauses.some(restates);
	return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : void 0);
}
function permits(label) {
	return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}
function refusalOfDescription(description) {
	const start = description.replace(/^(?:[ *_,;\u2014\u2013\u2190\u2192#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "");
	const { rest, refusal } = withoutMarks(`${start} `);
	const [first = ""] = clausesOf(rest.slice(0, 400));
	const ending = refusingMark(ENDING.exec(rest.slice(-12))?.[0] ?? "");
	return strictest(refusal, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}
function refusalOfClauses(text) {
	const clauses = clausesOf(text).map((clause) => clause.replace(`${CODE_WORD} do not`, "do not"));
	const refusal = clauses.reduce((most, clause) => strictest(most, refusalIn(clause, "clause")), void 0);
	return refusal?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? void 0 : refusal;
}

// src/plans/markdown/strict/denials.ts
const BARE_OBJECT = new RegExp(`^(?: |(?: ${EDIT}| leave| nothing)?${WHOLE_FILES})$`);
const TURN = /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
const CONDUCT = /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
const PREDICATE = /^(?:(?:\w+ ){0,3}and (?:\w+ ){1,3}?)?((?:is|are|stays?|remains?|must|should|shall|may|can|do)\b[^,(]*)/;
const WHOLE_OBJECT = /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|untouched|unchanged|itself)\b)/;
const POINTER = /^(?:plan|spec|read|read first|note|notes|why|reason|context|owner|example|source)$/;
const CLAUSE_END = /(?<!\be\.g|\bi\.e)\. |; | ?[\u2014\u2013] ?| --? | # /g;
const LONGEST_LEAD = 200;
const LONGEST_RUN = 4e3;
function deniedByEntry(text, access) {
	const [head = "", ...notes] = splitOutsideCode(text, CLAUSE_END);
	const found = runsIn(head);
	const isAboutPart = found[0] !== void 0 && BAN_BEFORE.strict.test(found[0].lead) && !isWholeObject(found[0]);
	const named = found.flatMap(({ lead, ...run }) => {
		if (/^['\u2019]s/.test(run.note) || POINTER.test(lead)) return [];
		if (BAN_BEFORE.strict.test(lead) || BARE_OBJECT.test(` ${lead}`)) return denying(run.paths, isWholeObject(run) ? access : "prose");
		if (isAboutPart && !/\b(?:or|nor|and)\b/.test(lead)) return [];
		if (CONDUCT.test(lead) && !/\b(?:paths?|files?)$/.test(lead)) return [];
		const isPlace = run.inCode || /\b(?:in|under)$/.test(lead);
		return denying(run.paths.filter((path) => isPlace || isUnmistakablePath(path) || !path.includes("/")));
	});
	const [, ...others] = splitOutsideCode(splitOutsideCode(text, /[\u2014\u2013(]| --? |\. /g)[0] ?? "", /; /g).map(leadingPaths);
	const listed = others.flatMap(({ paths, note }) => note.length <= 1 ? paths.filter(looksLikePath) : []);
	return [
		...named,
		...notes.flatMap((note) => deniedBySentences(note)),
		...denying(listed)
	];
}
function denying(paths, strength = "prose") {
	return paths.map((path) => ({
		path,
		strength
	}));
}
function isWholeObject({ runsOn, note }) {
	return !runsOn || WHOLE_OBJECT.test(plainWords(note.slice(0, 40)));
}
function deniedBySentences(text, isEntry = false) {
	const clauses = splitOutsideCode(text, CLAUSE_END);
	return clauses.flatMap((clause, clauseIndex) => runsIn(clause).flatMap(({ lead, ...run }, index) => {
		const opening = clauseIndex === 0 ? lead : clauseIndex === 1 && lead === "" ? clauses[0] : void 0;
		const isObject = (isEntry && index === 0 && closes(refusalOfClauses(opening ?? "")) || BAN_BEFORE.strict.test(lead)) && isWholeObject(run);
		const isSubject = BARE_OBJECT.test(` ${lead}`) && closes(refusalOfClauses(PREDICATE.exec(run.note.slice(0, 120))?.[1] ?? ""));
		return isObject || isSubject ? denying(run.paths) : [];
	}));
}
function runsIn(clause) {
	const masked = maskCode(clause);
	const found = [];
	let from = 0;
	let readTo = 0;
	for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
		if (index < readTo) continue;
		if (word === "(" && found.length > 0 && index - from <= 2) readTo = masked.indexOf(")", index) + 1 || masked.length;
		if (!word.startsWith("`") && !(looksLikePath(word) && /[/*.]\w|\/[.*)]{0,4}$|file\b/.test(word))) continue;
		const run = leadingPaths(clause.slice(index, index + LONGEST_RUN));
		const paths = run.paths.filter((path) => looksLikePath(path) || index === 0);
		readTo = index + run.length;
		if (paths.length === 0) continue;
		const gap = masked.slice(Math.max(from, index - LONGEST_LEAD), index);
		const words = plainWords(gap);
		if (TURN.test(words)) break;
		const previous = found.at(-1);
		const goesOn = previous && (words === "" || /(?:,|\b(?:or|nor|and)) $/.test(gap));
		found.push({
			...run,
			paths,
			lead: goesOn ? previous.lead : words,
			inCode: word.startsWith("`")
		});
		from = readTo;
	}
	return found;
}

// src/plans/markdown/strict/doubts.ts
const CARVE_OUT = /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
const NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;
const CURES = {
	placeholder: "Write the real path, or * for a part of it that is not known yet.",
	comment: "Start it on a line of its own.",
	choice: "List each path that may change, or only the one.",
	exception: "List the paths themselves, or put each exception on a line of its own with \"!\" before it: `!src/gen/**`.",
	tree: "Write each path in full from the repository's root, one on each line."
};
function refuseDoubtful(entry, granting) {
	const { text, paths, note, label } = entry;
	const placeholder = leadingPlaceholder(withoutMarker(text)) ?? (label === void 0 ? void 0 : leadingPlaceholder(labelOf(text)?.rest ?? "")) ?? paths.find((listed) => /<[^<>]{1,80}>/.test(listed));
	if (placeholder !== void 0) throw unfilled(placeholder, entry, CURES.placeholder);
	const or = granting && paths.length > 0 ? /^[,(]? ?(?:and\/)?or /.exec(note)?.[0] : void 0;
	if (or !== void 0 && leadingPaths(note.slice(or.length)).paths.some(looksLikePath)) throw malformed(`${quoted(text)} offers a choice of paths.`, CURES.choice, entry);
	const wide = paths.filter(mayHoldOtherPaths).slice(0, 20);
	const namesPart = (whole) => note.includes(whole.split("*", 1)[0] ?? "") || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
	const words = maskCode(note);
	if (wide.length > 0 && (CARVE_OUT.test(words) || granting && NARROWING.test(words) && wide.some(namesPart)) || granting && isException(text)) throw malformed(`${quoted(text)} makes an exception in words.`, CURES.exception, entry);
}
function refuseOpenComment(entry) {
	if (maskCode(entry.text).includes("<!--")) throw malformed("This comment does not end in the entry where it starts.", CURES.comment, entry);
}
function isException(text) {
	return /^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text);
}
function refuseTree(entry, parent) {
	const { kind, text, label, runsOn, paths } = entry;
	if (mayHoldOtherPaths(parent) && !parent?.includes("*") && kind !== "text" && label === void 0 && !runsOn && paths.some((child) => looksLikePath(child) && !child.startsWith("!")) || /^(?:[\u2502\u251C\u2514\u2523\u2517\u2503]|[|`+\\]-- )/.test(text)) throw malformed("The paths are drawn as a folder tree.", CURES.tree, entry);
}

// src/plans/markdown/strict/entry.ts
const VERB = new RegExp(`^[*_[(]{0,3}(?:(?:only )?${WRITE$1}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?`, "i");
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;
function readEntry(text) {
	const { rest, refusal: mark } = withoutMarks(text);
	const direct = describedPaths(rest, mark);
	const label = labelOf(rest);
	const isLabel = direct.paths.some(looksLikePath) ? /^[A-Z]\w*\/\w+$/.test(label?.name ?? "") && rulingOfTitle(label?.name ?? "") : label && (direct.paths.length === 0 || !label.name.startsWith("`") || label.rest.startsWith("`"));
	if (direct.paths.length > 0 && !isLabel) return direct;
	const verb = VERB.exec(rest)?.[0];
	const afterVerb = verb === void 0 ? void 0 : describedPaths(rest.slice(verb.length), mark, verb);
	if (afterVerb?.paths.some(looksLikePath)) return afterVerb;
	if (!label) return direct;
	const listed = withoutMarks(label.rest);
	const run = describedPaths(listed.rest, listed.refusal, label.name);
	const refusingMark = mark?.access === "deny" ? mark : void 0;
	const stated = strictest(rulingOfLabel(label.name.replace(/^`(\w+)`$/, "$1")), refusingMark);
	return {
		...run,
		paths: run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [],
		stated
	};
}
function describedPaths(text, mark, label) {
	let run = leadingPaths(text);
	const arrow = /^(?:\u2192|->|=>|to) /.exec(run.note)?.[0];
	if (arrow !== void 0 && run.paths.length === 1 && /\b(?:renam|mov)ed?\b/i.test(`${label ?? ""} ${run.note}`)) {
		const target = leadingPaths(run.note.slice(arrow.length));
		if (target.paths.some(looksLikePath)) run = {
			...target,
			paths: [...run.paths, ...target.paths]
		};
	}
	const description = run.paths.length === 0 ? "" : run.note.replace(`\`${run.paths[0] ?? ""}\``, "it");
	return {
		...run,
		label,
		refusal: description === "" ? mark : strictest(mark, refusalOfDescription(description))
	};
}
function rulingOfLabel(name) {
	return rulingOfTitle(name) ?? (GROUP_NAME.test(name) ? void 0 : {
		access: "none",
		reason: "its label is a sentence that does not speak of writing"
	});
}
function isComment({ kind, text }) {
	return kind === "code" && /^(?:#|\/\/)/.test(text);
}

// src/plans/markdown/strict/rows.ts
const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
const FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
const MOST_COLUMNS = 20;
function entriesInRow(row) {
	const cells = (row.cells ?? []).slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
	const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
	const readings = cells.map(readEntry);
	const holdsPaths = readings.map(({ paths }) => paths.some(looksLikePath));
	const titled = titles.map((title) => PATH_COLUMN.strict.test(plainWords(title)));
	const filled = readings.findIndex(({ paths }, index) => titled[index] && paths.length > 0);
	const unfilled = titled.includes(true) ? titled.indexOf(true) : holdsPaths.slice(0, 2).indexOf(true);
	const column = filled >= 0 ? filled : Math.max(0, unfilled);
	const others = cells.filter((_, index) => index !== column);
	return readings.flatMap((reading, index) => {
		const stated = strictest(reading.stated, rulingOfTitle(titles[index] ?? ""));
		const text = cells[index] ?? "";
		if (index !== column) return holdsPaths[index] && closes(stated) ? {
			...row,
			...reading,
			text,
			stated
		} : [];
		const said = cells.map((cell, at) => at === column ? void 0 : refusalOfCell(cell, titles[at] ?? ""));
		const withOthers = (first) => [first, ...others].join(" \u2014 ");
		const refusal = strictest(reading.refusal, ...said);
		return {
			...row,
			...reading,
			text: withOthers(text),
			note: withOthers(reading.note),
			stated,
			refusal
		};
	});
}
function refusalOfCell(cell, title) {
	const name = plainWords(title);
	const { rest, refusal: mark } = withoutMarks(`${cell} `);
	const words = plainWords(rest);
	const isNo = /^(?:no?|n a|false)$/.test(words) || words === "" && mark !== void 0;
	const isBlank = words === "" && rest.trim() === cell;
	const reason = `its cell under ${quoted(title)} is ${quoted(cell)}`;
	if (closes(rulingOfTitle(title)) && /^(?:|y|yes|true|no?|false)$/.test(words)) return isBlank || isNo && (words !== "" || /[\u274C\u2717\u2718]/u.test(cell)) ? void 0 : {
		access: "read",
		reason
	};
	if (FLAG_COLUMN.test(name) ? isNo || isBlank : MODE_COLUMN.test(name) && /^(?:r|read|none)$/.test(words)) return {
		access: "read",
		reason
	};
	if (isNo && FACT_COLUMN.test(name)) return void 0;
	const mode = MODE_COLUMN.test(name) && cell.split(" ").length <= 2 ? rulingOfTitle(cell) : void 0;
	return strictest(refusalOfDescription(cell), mode?.access === "write" ? void 0 : mode);
}

// src/plans/markdown/strict/entries.ts
const DANGLING = /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;
function entriesOf(lines) {
	let openBrackets = 0;
	const entries = runsOf(lines, (line, run) => {
		const { text } = run.at(-1) ?? run[0];
		const masked = maskCode(text);
		openBrackets = (run.length > 1 ? openBrackets : 0) + masked.split("(").length - masked.split(")").length;
		return line.kind === "text" && (openBrackets > 0 || wraps(run[0], text, line));
	}).map(joined$1).flatMap((line) => line.cells ? entriesInRow(line) : [{
		...line,
		...readEntry(isComment(line) ? "" : line.text)
	}]).filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
	for (const [index, entry] of entries.entries()) {
		const hidden = entry.comment ? refusalOfDescription(entry.comment) : void 0;
		entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
		if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
	}
	return entries;
}
function joined$1(run) {
	const [first] = run;
	const marker = first.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : first.kind === "code" ? /^[-*+] +/ : "";
	const text = run.map(({ text }) => text).join(" ");
	const comments = run.map(({ comment }) => comment).filter(Boolean);
	const depth = standsApart(first) ? 0 : first.depth;
	return {
		...first,
		text: text.replace(marker, ""),
		comment: comments.reverse().join(";"),
		depth
	};
}
function refusalBelow(entry, next) {
	if (!(next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0) || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return void 0;
	return /[,;:(\u2014]/.test(next.text) ? void 0 : refusalOfClauses(next.text);
}
function wraps(entry, previous, line) {
	const label = labelOf(line.text);
	if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
	if (standsApart(line) && withoutMarks(line.text).rest !== line.text && readEntry(line.text).paths.length > 0) return false;
	if (DANGLING.test(previous.slice(-12))) return true;
	const listsPaths = readEntry(previous).paths.length > 0;
	if (labelOf(previous)?.rest === "" && !listsPaths) return false;
	if (entry.kind === "item" || line.indent > entry.indent) return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
	return !listsPaths && !/[.!\u3002]$/.test(previous) && previous.includes(" ");
}

// src/plans/markdown/strict/groups.ts
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
const LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;
const EXCEPTION = /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i;
const LIFTED = {
	access: "none",
	reason: "it stands in a deny list"
};
function enterGroup(open, entry, next) {
	const closeFrom = (rank) => {
		while ((open.at(-1)?.rank ?? 0) >= rank) open.pop();
	};
	const rank = rankOf(entry, next);
	closeFrom(entry.kind === "code" && !entry.continues ? CODE_LABEL_RANK : rank + 1);
	const peer = open.at(-1);
	if (peer?.rank === rank && !outlasts(peer, entry)) open.pop();
	const outer = open.at(-1) ?? {
		rank,
		ruling: { access: "none" }
	};
	const title = entry.label ?? (entry.kind === "heading" ? entry.text : "");
	const ruling = outer.ruling.access === "deny" && EXCEPTION.test(title) ? LIFTED : strictest(outer.ruling, entry.stated);
	const group = {
		...outer,
		rank,
		ruling
	};
	const opened = groupUnder(entry, group);
	if (opened && opened.detailOf === void 0) closeFrom(rank);
	if (opened) open.push(opened);
	return group;
}
function rankOf(entry, next) {
	const { kind, level = 1, depth, indent } = entry;
	if (kind === "heading") return level;
	if (kind === "code") return isCodeLabel(entry) ? CODE_LABEL_RANK : 100 + indent;
	if (kind === "item" && depth === 1 && next?.kind === "item" && next.depth === 1 && opensGroup(entry)) return PARAGRAPH_RANK;
	return PARAGRAPH_RANK + 2 * depth + Number(kind === "row" || kind === "text" && depth > 0);
}
function isCodeLabel(entry) {
	return isComment(entry) ? rulingOfTitle(entry.text) !== void 0 : /^[\w -]+:$/.test(entry.text);
}
function opensGroup({ text, paths }) {
	return paths.length === 0 && (labelOf(text)?.rest === "" || /[:\uFF1A][*_]{0,2}$/.test(text.slice(-3)));
}
function outlasts({ rank, ruling, detailOf }, entry) {
	if (rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK || detailOf !== void 0) return false;
	const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : void 0);
	if (label === void 0) return true;
	const stated = rulingOfTitle(label);
	if (ruling.access === "deny") return !permits(label) && stated?.access !== "generated";
	return ruling.reason !== void 0 && stated === void 0;
}
function groupUnder(entry, group) {
	const { kind, text, line, stated } = entry;
	const [path] = entry.paths;
	const under = (ruling) => {
		const strict = strictest(group.ruling, ruling);
		const isOwn = strict.reason !== void 0 && (strict === ruling || strict === stated);
		return {
			...group,
			ruling: isOwn ? {
				...strict,
				reason: `${strict.reason} on line ${line}`
			} : strict
		};
	};
	if (group.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
		const isAside = /^notes?$/i.test(entry.label ?? "");
		if (stated?.access === "deny" || stated?.reason !== void 0 && path !== void 0 && !isAside) return under(stated);
		if (path !== void 0) return text.endsWith(":") ? {
			...group,
			detailOf: path
		} : void 0;
		const ruling = LEADS_IN.test(text) && !/\b(?:else|others?)\b/i.test(text) && group.ruling.access !== "deny" ? rulingOfTitle(text) : void 0;
		return ruling?.reason === void 0 ? void 0 : under(ruling);
	}
	if (path !== void 0) return {
		...group,
		detailOf: group.detailOf ?? path
	};
	if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || mayHoldOtherPaths(group.detailOf))) return {
		...under(stated),
		detailOf: void 0,
		folder: folderIn(text) ?? group.folder
	};
	if (group.detailOf !== void 0 || kind === "row" || kind === "code" && !isCodeLabel(entry)) return void 0;
	return {
		...under(kind === "heading" || isComment(entry) ? rulingOfTitle(text) : rulingOfLabel(text)),
		folder: folderIn(text) ?? group.folder
	};
}
function folderIn(label) {
	const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
	return leadingPaths(folder?.[0] ?? "").paths[0];
}

// src/plans/markdown/strict/path-lists.ts
function readPathLists(declared, sections) {
	const reader = new ListReader();
	for (const entry of declared) {
		if (leadingPlaceholder(entry.text) !== void 0) throw unfilled(entry.text, entry);
		reader.add(entry.list, entry.text, entry);
	}
	for (const section of sections) if (holdsPaths(section.kind)) reader.read(section);
	return reader.finish();
}
var ListReader = class {
	#lists = {
		scope: [],
		deny: [],
		generated: [],
		inertLines: []
	};
	#strengths = /* @__PURE__ */ new Map();
	#alternatives = 0;
	add(list, text, { path, line }) {
		const pattern = require_wording.parsePattern(text, {
			path,
			line
		});
		require_wording.enforceLimit("patterns", this.#alternatives += pattern.alternatives.length, {
			path,
			line
		});
		this.#lists[list].push(pattern);
		return pattern;
	}
	read({ kind, opener, lines, ruling }) {
		const open = [{
			rank: 0,
			ruling
		}];
		const entries = entriesOf(lines);
		let afterList = false;
		for (const [index, entry] of entries.entries()) {
			const { line, text, paths } = entry;
			const group = enterGroup(open, entry, entries[index + 1]);
			const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf(text)?.rest === "");
			afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
			if (isComment(entry)) continue;
			if (group.ruling.access === "write" || group.ruling.access === "deny") refuseTree(entry, group.detailOf);
			const listed = isListed(line === opener.line ? {
				...entry,
				kind: "item"
			} : entry, afterList);
			if (kind !== "deny" && (listed || entry.kind !== "code")) refuseOpenComment(entry);
			const reason = closes(group.ruling) ? this.#readClosed(entry, group, isGroupName) : this.#readOpen(entry, group, listed);
			const isDetail = group.detailOf !== void 0 && !paths.some(looksLikePath);
			const section = kind === "deny" ? "deny" : "scope";
			if (reason !== void 0 && !isGroupName && !isDetail) this.#lists.inertLines.push({
				section,
				text,
				line,
				reason
			});
		}
	}
	#readOpen(entry, { ruling, detailOf, folder = "" }, listed) {
		const { text, paths, refusal } = entry;
		const isExclusion = paths.length > 0 && paths.every((path) => path.startsWith("!"));
		const reason = strictest(ruling, paths.length > 0 ? refusal : void 0).reason ?? (entry.quoted ? "it is quoted" : void 0) ?? (listed ? void 0 : "it is a sentence, not an entry") ?? (detailOf === void 0 ? void 0 : `it only describes ${detailOf}`);
		if (reason === void 0 || ruling.access !== "none" && mayHoldOtherPaths(detailOf) && isException(text)) refuseDoubtful(entry, true);
		const isRooted = paths.every((path) => path.startsWith(folder));
		const granted = reason === void 0 && isRooted || isExclusion ? paths : [];
		for (const path of granted) this.add(ruling.access === "generated" ? "generated" : "scope", path, entry);
		const strength = refusal?.access === "deny" && detailOf === void 0 && paths.length === 1 ? "refused" : "read";
		const closed = closes(refusal) && (listed || !entry.runsOn) ? paths : [];
		const denied = within(folder, detailOf === void 0 ? closed : closed.filter(looksLikePath));
		const inWords = deniedBySentences(granted.length > 0 ? entry.note : text, paths.length === 0);
		this.#deny([...denying(denied, strength), ...inWords], entry);
		if (granted.length > 0) return void 0;
		return paths.length === 0 ? "it does not start with a path" : reason ?? `its path does not start with ${folder}`;
	}
	#readClosed(entry, { ruling, detailOf, folder = "" }, isGroupName) {
		const { text, paths, stated } = entry;
		const isListedPath = !entry.runsOn && (entry.label === void 0 || closes(stated) || ruling.reason !== void 0);
		if (detailOf !== void 0 && !closes(stated) && !(isListedPath && paths.some(looksLikePath))) {
			this.#deny(deniedBySentences(text), entry);
			return;
		}
		if (ruling.access === "deny") refuseDoubtful(entry, false);
		if (isGroupName && !/^\W{0,2}(?:any|every)thing\b/i.test(text)) return void 0;
		const strength = detailOf === void 0 || closes(stated) ? ruling.access : "prose";
		const listed = isListedPath ? within(folder, paths) : [];
		const named = deniedByEntry(withoutMarker(closes(stated) && labelOf(text)?.rest || text), ruling.access);
		this.#deny([...denying(listed, strength), ...named], entry);
		return ruling.reason ?? (listed.length + named.length > 0 ? void 0 : "it names no whole file or folder");
	}
	#deny(denials, entry) {
		const seen = /* @__PURE__ */ new Set();
		for (const { path, strength } of denials) {
			if (seen.has(path) || strength !== "deny" && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path)) continue;
			seen.add(path);
			this.#strengths.set(this.add("deny", path, entry), strength);
		}
	}
	finish() {
		const { scope, deny, inertLines } = this.#lists;
		const granting = deny.length === 0 ? [] : scope.filter(({ negated }) => !negated);
		const granted = granting.flatMap(({ alternatives }) => alternatives);
		const exact = new Set(granted.map(({ path }) => path.replace(/\/\*\*$/, "")));
		const places = new FileIndex(granted.map((alternative) => `${require_wording.literalPrefix(alternative)}/`));
		let matcher;
		const givesWay = (path, strength = "deny") => {
			if (strength === "deny") return false;
			if (exact.has(path)) return strength !== "refused";
			if (!places.has(`${path}/`)) return false;
			return strength === "prose" || !(matcher ??= new require_wording.Matcher(granting)).matches(`${path}/_`);
		};
		const isKept = (pattern) => !pattern.alternatives.some(({ path }) => givesWay(path.replace(/\/\*\*$/, ""), this.#strengths.get(pattern)));
		for (const { text, line = 1 } of deny.filter((pattern) => !isKept(pattern))) inertLines.push({
			section: "deny",
			text,
			line,
			reason: "the scope lists it, or a path in it"
		});
		return {
			...this.#lists,
			deny: deny.filter(isKept)
		};
	}
};
function within(folder, paths) {
	return paths.flatMap((path) => path.startsWith(folder) ? path : [path, folder + path]);
}
const LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
const SENTENCE_GOES_ON = /^(?:\([^()]*\) )?(?:['\u2019]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;
function isListed({ kind, text, language = "", paths, runsOn, note, label }, afterList) {
	if (kind === "code" && !LIST_LANGUAGE.test(language)) return /^(?:console|bash|sh|shell)$/.test(language) && !runsOn && !text.startsWith("./");
	if (paths.length > 0 && SENTENCE_GOES_ON.test(note)) return false;
	if (paths.length === 0 || kind !== "text" || label !== void 0) return true;
	if (afterList) return !runsOn && !/[.!]$/.test(text);
	return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}

// src/plans/markdown/strict/sections.ts
function sectionNamer(extra) {
	const added = /* @__PURE__ */ new Map();
	for (const kind of [
		"criteria",
		"scope",
		"deny"
	]) for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
	return (title) => {
		const { name, suffix } = splitTitle(title);
		const exact = added.get(plainWords(title.slice(0, 200)));
		if (exact) return exact;
		const kind = added.get(name) ?? kindOfName(name);
		if (kind !== void 0) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
		const bySuffix = kindOfName(plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""));
		return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : void 0;
	};
}
function rulingOfSuffix(suffix) {
	if (suffix === "" || suffix.includes("`")) return void 0;
	return rulingOfTitle(`scope, ${suffix.replace(/\b(?:locked|frozen)\b|\uD83D\uDD12/iu, "")}`);
}
const QUOTED_MATERIAL = /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;
function readSections(lines, kindOf) {
	const sections = [];
	let headings = [];
	let labelled;
	const open = (kind, title, opener, rest = "") => {
		const first = rest === "" ? [] : [{
			...opener,
			kind: "text",
			text: rest,
			continues: false
		}];
		const { name, suffix } = splitTitle(title);
		const section = {
			kind,
			name,
			ruling: kind === "deny" || kind === "generated" ? { access: kind } : rulingOfSuffix(suffix) ?? { access: "write" },
			opener,
			parent: headings.at(-1)?.heading,
			lines: first
		};
		sections.push(section);
		return section;
	};
	const counts = (kind) => kind === "deny" || !headings.at(-1)?.showsOnly;
	for (const line of lines.flatMap((one) => withListsApart(one, kindOf))) {
		if (line.kind === "heading") {
			labelled = void 0;
			headings = headings.filter(({ heading }) => (heading.level ?? 0) < (line.level ?? 0));
			const outer = headings.at(-1);
			if (outer?.section?.name === "") outer.section = void 0;
			const kind = kindOf(line.text);
			const isTitle = kind === "fallback" && line.level === 1 && line === lines[0];
			const grouping = kind === "fallback" && holdsCriteria(outer?.section?.kind);
			const opens = kind !== void 0 && counts(kind) && !grouping;
			const rest = holdsPaths(kind) ? labelOf(line.text)?.rest : void 0;
			const section = opens ? open(kind, isTitle ? "" : line.text, line, rest) : outer?.section;
			if (!opens) section?.lines.push(line);
			const showsOnly = line.level !== 1 && QUOTED_MATERIAL.test(splitTitle(line.text).name);
			headings.push({
				heading: line,
				section,
				showsOnly: showsOnly || (outer?.showsOnly ?? false)
			});
			continue;
		}
		const label = line.kind === "text" || line.kind === "item" ? labelOf(line.text) : void 0;
		if (labelled && endsLabelled(labelled, line, label?.name)) labelled = void 0;
		const current = labelled ?? headings.at(-1)?.section;
		const kind = label && kindOf(label.name);
		if (kind && counts(kind) && labelOpens(kind, line, current)) labelled = open(kind, label.name, line, label.rest);
		else current?.lines.push(line);
	}
	return sections;
}
const LATER_LABEL = /(?:[.;\u00B7|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;
function withListsApart(line, kindOf) {
	const label = labelOf(line.text);
	if (line.kind !== "text" && line.kind !== "item" || !label?.rest.includes(":") || !holdsPaths(kindOf(label.name))) return line;
	return splitOutsideCode(line.text, LATER_LABEL, ([, name = ""]) => holdsPaths(kindOf(name))).map((text) => ({
		...line,
		text
	}));
}
function labelOpens(kind, line, current) {
	if (line.quoted && kind !== "deny" && kind !== "prose") return false;
	if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
	if (!holdsCriteria(current?.kind) || current?.name === "") return true;
	return standsApart(line) && (holdsPaths(kind) || kind === "criteria" && current?.kind === "fallback");
}
function endsLabelled({ kind, opener, lines }, line, label) {
	if (line.kind === "rule") return true;
	const inList = opener.depth > 0 && !standsApart(opener);
	if (inList && (line.depth < opener.depth || line.kind === "item" && line.depth === opener.depth)) return true;
	if (label !== void 0 && standsApart(line)) {
		const goesOn = kind === "scope" ? closes(rulingOfTitle(label)) || permits(label) : holdsCriteria(kind) && /\d/.test(label);
		return inList || kind === "prose" || lines.length > 0 && !goesOn;
	}
	const [first] = lines;
	return first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text) && !inList && !line.continues;
}

// src/plans/markdown/strict/unread-criteria.ts
const TYPED_BULLET = /^(?:[-\u2013\u2014+\u00B7\u2023\u30FB\u25CB\u25A0\u25A1\u2192]|\* |\(?\w{1,2}\) )\s?/;
function unreadCriteria(lines, sections, criteria) {
	const read = new Set(criteria.map(({ line }) => line));
	const keys = new Set(criteria.map(({ id }) => require_wording.criterionKey(id)));
	const series = new Set(criteria.flatMap(({ id }) => leadingId(id)?.series ?? []).filter((name) => name !== ""));
	const unread = /* @__PURE__ */ new Map();
	const note = ({ text, line }, reason) => {
		if (!read.has(line)) unread.set(line, {
			section: "criteria",
			text,
			line,
			reason
		});
	};
	for (const section of sections.filter(({ kind }) => holdsCriteria(kind))) {
		const isUsed = section.lines.some(({ line }) => read.has(line));
		let owner;
		for (const line of section.lines) {
			const isStray = standsApart(line) && TYPED_BULLET.test(line.text);
			if (owner && !describes(line, owner)) owner = void 0;
			if (read.has(line.line)) owner = line;
			else if (owner ? isStray : startsStatement(line, isStray)) note(line, isUsed ? "it stands outside the list of criteria" : "another section holds the criteria");
		}
	}
	for (const line of lines) {
		const start = leadingId(line.text.replace(/^[|~ ]{1,4}/, "").replace(TYPED_BULLET, ""));
		if (start && !keys.has(require_wording.criterionKey(start.id)) && series.has(start.series.replace(/^NFR/, "FR"))) note(line, `${start.id} stands outside the list of criteria`);
	}
	return [...unread.values()];
}
function describes(line, owner) {
	if (owner.kind === "heading") return (line.level ?? 1e400) > (owner.level ?? 0);
	if (owner.kind === "text") return line.kind !== "heading";
	return line.depth > owner.depth || line.kind !== "item" && line.depth > 0 && line.depth === owner.depth;
}
function startsStatement({ kind, text, depth, continues }, isStray) {
	if (kind === "code") return /^(?:[-*] |\d+\. |Scenario\b)/.test(text) || !continues;
	if (kind === "item") return depth <= 1;
	const leadsIn = labelOf(text)?.rest === "" || text.endsWith(":");
	return kind === "row" || isStray || kind === "text" && depth === 0 && !continues && !leadsIn;
}

// src/plans/markdown/dod/fields.ts
function fieldIn(line, name, amongCriteria) {
	const { kind, text, depth, cells, continues } = line;
	if (kind === "code" || depth > 1 || !text.toLowerCase().includes(name)) return [];
	if (amongCriteria && (!standsApart(line) || continues)) return [];
	return splitOutsideCode(cells?.slice(0, 2).join(": ") ?? text, / [|\u00B7] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
		const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
		return label && plainWords(label.name) === name ? label.rest : [];
	});
}

// src/plans/markdown/dod/task-names.ts
const DECLARED_TASK = /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
const MAY_NAME_TASK = /task[^\w\n]{0,12}[:\uFF1A|\u2014\u2013-]/i;
const CRITERIA_TITLE = /^[*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;
function readTaskNames(text) {
	const end = text.indexOf("\n## ");
	const names = end < 0 || /^\W*---/.test(text.slice(0, 200)) ? {} : namesIn(text.slice(0, end));
	return names.title && (names.task || !MAY_NAME_TASK.test(text.slice(end))) ? names : namesIn(text);
}
function namesIn(text) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	let task = declaredTask(frontMatter);
	let title;
	let inCriteria = false;
	for (const line of readLines(sourceLines(body), "", "lenient")) {
		if (line.level === 1) title ??= titleIn(line.text);
		if (line.kind !== "item" && CRITERIA_TITLE.test(line.text)) inCriteria = line.level !== 1;
		else if (line.level !== void 0) inCriteria &&= line.level > 2;
		else if (line.indent <= 3) task ??= fieldIn(line, "task", inCriteria).map(unwrapped).find(Boolean);
	}
	return {
		task,
		title
	};
}
function declaredTask(frontMatter) {
	const [whole = "", double, single, bare = ""] = DECLARED_TASK.exec(frontMatter) ?? [];
	const [plain = ""] = bare.split(whole.startsWith("{") ? /[,}]/ : " #", 1);
	return unwrapped(double ?? single ?? plain.trim().replace(/^null$/, "")) || void 0;
}
function titleIn(heading) {
	const label = labelOf(heading);
	return label?.name.toLowerCase() === "task" && label.rest || heading;
}

// src/plans/markdown/dod/read.ts
const OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
const FIRST_LINE = 2;
const LONGEST_INERT_LINE = 300;
function readDod(text, path, headings) {
	const { lines, sections, tiers, declared } = readParts(text, path, headings);
	const lists = readPathLists(declared, sections);
	const tier = chooseTier(tiers);
	const criteria = chooseCriteria(lines, sections, path);
	const inertLines = [...lists.inertLines, ...unreadCriteria(lines, sections, criteria)].map((inert) => ({
		...inert,
		text: require_wording.shortened(inert.text, LONGEST_INERT_LINE)
	})).sort((a, b) => a.line - b.line);
	return {
		path,
		...readTaskNames(text),
		tier,
		criteria,
		...lists,
		inertLines
	};
}
function readParts(text, path, headings) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	const lines = readLines(sourceLines(body), path, "strict");
	const sections = readSections(lines, sectionNamer(headings));
	const { tiers, declared } = readFrontMatter(frontMatter, path);
	return {
		frontMatter,
		lines,
		sections,
		tiers: [...tiers, ...tierFields(lines, sections)],
		declared
	};
}
function readFrontMatter(text, path) {
	const tiers = [];
	const declared = [];
	if (text === "" || !OUR_KEYS.test(text)) return {
		tiers,
		declared
	};
	const document = parseYaml(text, {
		path,
		rule: "contract-malformed",
		firstLine: FIRST_LINE
	});
	for (const [key, value] of Object.entries(document.value ?? {})) {
		const name = key.replace(/[_-]/g, "").toLowerCase();
		const lineOf = (...keys) => document.lineOf([key, ...keys]) ?? FIRST_LINE;
		if (name === "tier") tiers.push({
			text: typeof value === "string" ? value : JSON.stringify(value),
			path,
			line: lineOf()
		});
		const list = /^(?:allowedpaths|writescope)$/.test(name) ? "scope" : name === "forbiddenpaths" && "deny";
		if (!list || value === null) continue;
		for (const [index, entry] of [value].flat().entries()) {
			const line = lineOf(index);
			const cure = `Write it as a list: ${key}: ["src/**"].`;
			if (typeof entry !== "string") throw malformed(`${key} holds something other than paths.`, cure, {
				path,
				line
			});
			for (const text of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/)) declared.push({
				list,
				text,
				path,
				line
			});
		}
	}
	return {
		tiers,
		declared
	};
}
function tierFields(lines, sections) {
	const inCriteria = new Set(sections.flatMap(({ kind, name, lines }) => holdsCriteria(kind) && name ? lines : []));
	return lines.flatMap((line, index) => {
		if (line.kind !== "heading") return fieldIn(line, "tier", inCriteria.has(line)).map((text) => ({
			...line,
			text
		}));
		if (inCriteria.has(line) || !/tier/i.test(line.text)) return [];
		const { name, suffix } = splitTitle(line.text);
		const next = lines[index + 1];
		const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
		return name === "tier" ? [{
			...line,
			text: suffix.startsWith(":") && suffix.slice(1).trim() || below
		}] : [];
	});
}
function tierIn(value) {
	const [, letter, rest = ""] = /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(\u2014\u2013]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
	return /^[ ,\u2013]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? void 0 : TIERS.find((tier) => tier === letter?.toUpperCase());
}
function chooseTier(fields) {
	const [first, ...others] = fields.filter(({ text }) => tierIn(text));
	const tier = first && tierIn(first.text);
	const other = others.find(({ text }) => tierIn(text) !== tier);
	if (!first || !other) return tier;
	throw malformed(`This tier differs from the one on line ${first.line}.`, "Keep one of the two.", other);
}

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
	const len = text.length;
	let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0;
		let value = 0;
		while (digits < count || !exact) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++;
			digits++;
		}
		if (digits < count) value = -1;
		return value;
	}
	function setPosition(newPosition) {
		pos = newPosition;
		value = "";
		tokenOffset = 0;
		token = 16;
		scanError = 0;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else {
			pos++;
			while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
		}
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
			} else {
				scanError = 3;
				return text.substring(start, pos);
			}
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			pos++;
			if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		while (true) {
			if (pos >= len) {
				result += text.substring(start, pos);
				scanError = 2;
				break;
			}
			const ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos);
				pos++;
				break;
			}
			if (ch === 92) {
				result += text.substring(start, pos);
				pos++;
				if (pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						const ch3 = scanHexDigits(4, true);
						if (ch3 >= 0) result += String.fromCharCode(ch3);
						else scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
				continue;
			}
			if (ch >= 0 && ch <= 31) {
				if (isLineBreak(ch)) {
					result += text.substring(start, pos);
					scanError = 2;
					break;
				} else scanError = 6;
			}
			pos++;
		}
		return result;
	}
	function scanNext() {
		value = "";
		scanError = 0;
		tokenOffset = pos;
		lineStartOffset = lineNumber;
		prevTokenLineStartOffset = tokenLineStartOffset;
		if (pos >= len) {
			tokenOffset = len;
			return token = 17;
		}
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do {
				pos++;
				value += String.fromCharCode(code);
				code = text.charCodeAt(pos);
			} while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) {
			pos++;
			value += String.fromCharCode(code);
			if (code === 13 && text.charCodeAt(pos) === 10) {
				pos++;
				value += "\n";
			}
			lineNumber++;
			tokenLineStartOffset = pos;
			return token = 14;
		}
		switch (code) {
			case 123:
				pos++;
				return token = 1;
			case 125:
				pos++;
				return token = 2;
			case 91:
				pos++;
				return token = 3;
			case 93:
				pos++;
				return token = 4;
			case 58:
				pos++;
				return token = 6;
			case 44:
				pos++;
				return token = 5;
			case 34:
				pos++;
				value = scanString();
				return token = 10;
			case 47:
				const start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					pos += 2;
					while (pos < len) {
						if (isLineBreak(text.charCodeAt(pos))) break;
						pos++;
					}
					value = text.substring(start, pos);
					return token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					const safeLength = len - 1;
					let commentClosed = false;
					while (pos < safeLength) {
						const ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2;
							commentClosed = true;
							break;
						}
						pos++;
						if (isLineBreak(ch)) {
							if (ch === 13 && text.charCodeAt(pos) === 10) pos++;
							lineNumber++;
							tokenLineStartOffset = pos;
						}
					}
					if (!commentClosed) {
						pos++;
						scanError = 1;
					}
					value = text.substring(start, pos);
					return token = 13;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
			case 45:
				value += String.fromCharCode(code);
				pos++;
				if (pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57:
				value += scanNumber();
				return token = 11;
			default:
				while (pos < len && isUnknownContentCharacter(code)) {
					pos++;
					code = text.charCodeAt(pos);
				}
				if (tokenOffset !== pos) {
					value = text.substring(tokenOffset, pos);
					switch (value) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return false;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return false;
		}
		return true;
	}
	function scanNextNonTrivia() {
		let result;
		do
			result = scanNext();
		while (result >= 12 && result <= 15);
		return result;
	}
	return {
		setPosition,
		getPosition: () => pos,
		scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
	CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
	CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
	CharacterCodes[CharacterCodes["space"] = 32] = "space";
	CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
	CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
	CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
	CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
	CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
	CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
	CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
	CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
	CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
	CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
	CharacterCodes[CharacterCodes["a"] = 97] = "a";
	CharacterCodes[CharacterCodes["b"] = 98] = "b";
	CharacterCodes[CharacterCodes["c"] = 99] = "c";
	CharacterCodes[CharacterCodes["d"] = 100] = "d";
	CharacterCodes[CharacterCodes["e"] = 101] = "e";
	CharacterCodes[CharacterCodes["f"] = 102] = "f";
	CharacterCodes[CharacterCodes["g"] = 103] = "g";
	CharacterCodes[CharacterCodes["h"] = 104] = "h";
	CharacterCodes[CharacterCodes["i"] = 105] = "i";
	CharacterCodes[CharacterCodes["j"] = 106] = "j";
	CharacterCodes[CharacterCodes["k"] = 107] = "k";
	CharacterCodes[CharacterCodes["l"] = 108] = "l";
	CharacterCodes[CharacterCodes["m"] = 109] = "m";
	CharacterCodes[CharacterCodes["n"] = 110] = "n";
	CharacterCodes[CharacterCodes["o"] = 111] = "o";
	CharacterCodes[CharacterCodes["p"] = 112] = "p";
	CharacterCodes[CharacterCodes["q"] = 113] = "q";
	CharacterCodes[CharacterCodes["r"] = 114] = "r";
	CharacterCodes[CharacterCodes["s"] = 115] = "s";
	CharacterCodes[CharacterCodes["t"] = 116] = "t";
	CharacterCodes[CharacterCodes["u"] = 117] = "u";
	CharacterCodes[CharacterCodes["v"] = 118] = "v";
	CharacterCodes[CharacterCodes["w"] = 119] = "w";
	CharacterCodes[CharacterCodes["x"] = 120] = "x";
	CharacterCodes[CharacterCodes["y"] = 121] = "y";
	CharacterCodes[CharacterCodes["z"] = 122] = "z";
	CharacterCodes[CharacterCodes["A"] = 65] = "A";
	CharacterCodes[CharacterCodes["B"] = 66] = "B";
	CharacterCodes[CharacterCodes["C"] = 67] = "C";
	CharacterCodes[CharacterCodes["D"] = 68] = "D";
	CharacterCodes[CharacterCodes["E"] = 69] = "E";
	CharacterCodes[CharacterCodes["F"] = 70] = "F";
	CharacterCodes[CharacterCodes["G"] = 71] = "G";
	CharacterCodes[CharacterCodes["H"] = 72] = "H";
	CharacterCodes[CharacterCodes["I"] = 73] = "I";
	CharacterCodes[CharacterCodes["J"] = 74] = "J";
	CharacterCodes[CharacterCodes["K"] = 75] = "K";
	CharacterCodes[CharacterCodes["L"] = 76] = "L";
	CharacterCodes[CharacterCodes["M"] = 77] = "M";
	CharacterCodes[CharacterCodes["N"] = 78] = "N";
	CharacterCodes[CharacterCodes["O"] = 79] = "O";
	CharacterCodes[CharacterCodes["P"] = 80] = "P";
	CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
	CharacterCodes[CharacterCodes["R"] = 82] = "R";
	CharacterCodes[CharacterCodes["S"] = 83] = "S";
	CharacterCodes[CharacterCodes["T"] = 84] = "T";
	CharacterCodes[CharacterCodes["U"] = 85] = "U";
	CharacterCodes[CharacterCodes["V"] = 86] = "V";
	CharacterCodes[CharacterCodes["W"] = 87] = "W";
	CharacterCodes[CharacterCodes["X"] = 88] = "X";
	CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
	CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
	CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
	CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
	CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
	CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
	CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
	CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
	CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
	CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
	CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
	CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
	CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
	CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
	CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
	CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
	CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
const cachedSpaces = new Array(20).fill(0).map((_, index) => {
	return " ".repeat(index);
});
const maxCachedValues = 200;
const cachedBreakLinesWithSpaces = {
	" ": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + " ".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + " ".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + " ".repeat(index);
		})
	},
	"	": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + "	".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + "	".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + "	".repeat(index);
		})
	}
};
const supportedEols = [
	"\n",
	"\r",
	"\r\n"
];

// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText, range, options) {
	let initialIndentLevel;
	let formatText;
	let formatTextStart;
	let rangeStart;
	let rangeEnd;
	if (range) {
		rangeStart = range.offset;
		rangeEnd = rangeStart + range.length;
		formatTextStart = rangeStart;
		while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) formatTextStart--;
		let endOffset = rangeEnd;
		while (endOffset < documentText.length && !isEOL(documentText, endOffset)) endOffset++;
		formatText = documentText.substring(formatTextStart, endOffset);
		initialIndentLevel = computeIndentLevel(formatText, options);
	} else {
		formatText = documentText;
		initialIndentLevel = 0;
		formatTextStart = 0;
		rangeStart = 0;
		rangeEnd = documentText.length;
	}
	const eol = getEOL(options, documentText);
	const eolFastPathSupported = supportedEols.includes(eol);
	let numberLineBreaks = 0;
	let indentLevel = 0;
	let indentValue;
	if (options.insertSpaces) indentValue = cachedSpaces[options.tabSize || 4] ?? repeat(cachedSpaces[1], options.tabSize || 4);
	else indentValue = "	";
	const indentType = indentValue === "	" ? "	" : " ";
	let scanner = createScanner(formatText, false);
	let hasError = false;
	function newLinesAndIndent() {
		if (numberLineBreaks > 1) return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
		const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
		if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) return eol + repeat(indentValue, initialIndentLevel + indentLevel);
		if (amountOfSpaces <= 0) return eol;
		return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
	}
	function scanNext() {
		let token = scanner.scan();
		numberLineBreaks = 0;
		while (token === 15 || token === 14) {
			if (token === 14 && options.keepLines) numberLineBreaks += 1;
			else if (token === 14) numberLineBreaks = 1;
			token = scanner.scan();
		}
		hasError = token === 16 || scanner.getTokenError() !== 0;
		return token;
	}
	const editOperations = [];
	function addEdit(text, startOffset, endOffset) {
		if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text) editOperations.push({
			offset: startOffset,
			length: endOffset - startOffset,
			content: text
		});
	}
	let firstToken = scanNext();
	if (options.keepLines && numberLineBreaks > 0) addEdit(repeat(eol, numberLineBreaks), 0, 0);
	if (firstToken !== 17) {
		let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
		addEdit(indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat(indentValue, initialIndentLevel), formatTextStart, firstTokenStart);
	}
	while (firstToken !== 17) {
		let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
		let secondToken = scanNext();
		let replaceContent = "";
		let needsLineBreak = false;
		while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
			let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
			addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
			firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
			needsLineBreak = secondToken === 12;
			replaceContent = needsLineBreak ? newLinesAndIndent() : "";
			secondToken = scanNext();
		}
		if (secondToken === 2) {
			if (firstToken !== 1) indentLevel--;
			if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) replaceContent = newLinesAndIndent();
			else if (options.keepLines) replaceContent = cachedSpaces[1];
		} else if (secondToken === 4) {
			if (firstToken !== 3) indentLevel--;
			if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) replaceContent = newLinesAndIndent();
			else if (options.keepLines) replaceContent = cachedSpaces[1];
		} else {
			switch (firstToken) {
				case 3:
				case 1:
					indentLevel++;
					if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) replaceContent = newLinesAndIndent();
					else replaceContent = cachedSpaces[1];
					break;
				case 5:
					if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) replaceContent = newLinesAndIndent();
					else replaceContent = cachedSpaces[1];
					break;
				case 12:
					replaceContent = newLinesAndIndent();
					break;
				case 13:
					if (numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (!needsLineBreak) replaceContent = cachedSpaces[1];
					break;
				case 6:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (!needsLineBreak) replaceContent = cachedSpaces[1];
					break;
				case 10:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (secondToken === 6 && !needsLineBreak) replaceContent = "";
					break;
				case 7:
				case 8:
				case 9:
				case 11:
				case 2:
				case 4:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) replaceContent = cachedSpaces[1];
					else if (secondToken !== 5 && secondToken !== 17) hasError = true;
					break;
				case 16: hasError = true;
			}
			if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) replaceContent = newLinesAndIndent();
		}
		if (secondToken === 17) {
			if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
			else replaceContent = options.insertFinalNewline ? eol : "";
		}
		const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
		addEdit(replaceContent, firstTokenEnd, secondTokenStart);
		firstToken = secondToken;
	}
	return editOperations;
}
function repeat(s, count) {
	let result = "";
	for (let i = 0; i < count; i++) result += s;
	return result;
}
function computeIndentLevel(content, options) {
	let i = 0;
	let nChars = 0;
	const tabSize = options.tabSize || 4;
	while (i < content.length) {
		let ch = content.charAt(i);
		if (ch === cachedSpaces[1]) nChars++;
		else if (ch === "	") nChars += tabSize;
		else break;
		i++;
	}
	return Math.floor(nChars / tabSize);
}
function getEOL(options, text) {
	for (let i = 0; i < text.length; i++) {
		const ch = text.charAt(i);
		if (ch === "\r") {
			if (i + 1 < text.length && text.charAt(i + 1) === "\n") return "\r\n";
			return "\r";
		} else if (ch === "\n") return "\n";
	}
	return options && options.eol || "\n";
}
function isEOL(text, offset) {
	return "\r\n".indexOf(text.charAt(offset)) !== -1;
}

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions) {
	ParseOptions.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function parse$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentProperty = null;
	let currentParent = [];
	const previousParents = [];
	function onValue(value) {
		if (Array.isArray(currentParent)) currentParent.push(value);
		else if (currentProperty !== null) currentParent[currentProperty] = value;
	}
	visit$1(text, {
		onObjectBegin: () => {
			const object = {};
			onValue(object);
			previousParents.push(currentParent);
			currentParent = object;
			currentProperty = null;
		},
		onObjectProperty: (name) => {
			currentProperty = name;
		},
		onObjectEnd: () => {
			currentParent = previousParents.pop();
		},
		onArrayBegin: () => {
			const array = [];
			onValue(array);
			previousParents.push(currentParent);
			currentParent = array;
			currentProperty = null;
		},
		onArrayEnd: () => {
			currentParent = previousParents.pop();
		},
		onLiteralValue: onValue,
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	return currentParent[0];
}
function parseTree$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentParent = {
		type: "array",
		offset: -1,
		length: -1,
		children: [],
		parent: void 0
	};
	function ensurePropertyComplete(endOffset) {
		if (currentParent.type === "property") {
			currentParent.length = endOffset - currentParent.offset;
			currentParent = currentParent.parent;
		}
	}
	function onValue(valueNode) {
		currentParent.children.push(valueNode);
		return valueNode;
	}
	visit$1(text, {
		onObjectBegin: (offset) => {
			currentParent = onValue({
				type: "object",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onObjectProperty: (name, offset, length) => {
			currentParent = onValue({
				type: "property",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
			currentParent.children.push({
				type: "string",
				value: name,
				offset,
				length,
				parent: currentParent
			});
		},
		onObjectEnd: (offset, length) => {
			ensurePropertyComplete(offset + length);
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onArrayBegin: (offset, length) => {
			currentParent = onValue({
				type: "array",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onArrayEnd: (offset, length) => {
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onLiteralValue: (value, offset, length) => {
			onValue({
				type: getNodeType(value),
				offset,
				length,
				parent: currentParent,
				value
			});
			ensurePropertyComplete(offset + length);
		},
		onSeparator: (sep, offset, length) => {
			if (currentParent.type === "property") {
				if (sep === ":") currentParent.colonOffset = offset;
				else if (sep === ",") ensurePropertyComplete(offset);
			}
		},
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	const result = currentParent.children[0];
	if (result) delete result.parent;
	return result;
}
function findNodeAtLocation$1(root, path) {
	if (!root) return;
	let node = root;
	for (let segment of path) if (typeof segment === "string") {
		if (node.type !== "object" || !Array.isArray(node.children)) return;
		let found = false;
		for (const propertyNode of node.children) if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
			node = propertyNode.children[1];
			found = true;
			break;
		}
		if (!found) return;
	} else {
		const index = segment;
		if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) return;
		node = node.children[index];
	}
	return node;
}
function visit$1(text, visitor, options = ParseOptions.DEFAULT) {
	const _scanner = createScanner(text, false);
	const _jsonPath = [];
	let suppressedCallbacks = 0;
	function toNoArgVisit(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks++;
			else if (visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === false) suppressedCallbacks = 1;
		} : () => true;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks--;
			if (suppressedCallbacks === 0) visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => true;
	}
	const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
	const disallowComments = options && options.disallowComments;
	const allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		while (true) {
			const token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					if (!disallowComments) handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					if (disallowComments) handleError(10);
					else onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		onError(error);
		if (skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			while (token !== 17) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				} else if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		const value = _scanner.getTokenValue();
		if (isValue) onLiteralValue(value);
		else {
			onObjectProperty(value);
			_jsonPath.push(value);
		}
		scanNext();
		return true;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				const tokenValue = _scanner.getTokenValue();
				let value = Number(tokenValue);
				if (isNaN(value)) {
					handleError(2);
					value = 0;
				}
				onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(true);
				break;
			case 9:
				onLiteralValue(false);
				break;
			default: return false;
		}
		scanNext();
		return true;
	}
	function parseProperty() {
		if (_scanner.getToken() !== 10) {
			handleError(3, [], [2, 5]);
			return false;
		}
		parseString(false);
		if (_scanner.getToken() === 6) {
			onSeparator(":");
			scanNext();
			if (!parseValue()) handleError(4, [], [2, 5]);
		} else handleError(5, [], [2, 5]);
		_jsonPath.pop();
		return true;
	}
	function parseObject() {
		onObjectBegin();
		scanNext();
		let needsComma = false;
		while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 2 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (!parseProperty()) handleError(4, [], [2, 5]);
			needsComma = true;
		}
		onObjectEnd();
		if (_scanner.getToken() !== 2) handleError(7, [2], []);
		else scanNext();
		return true;
	}
	function parseArray() {
		onArrayBegin();
		scanNext();
		let isFirstElement = true;
		let needsComma = false;
		while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 4 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (isFirstElement) {
				_jsonPath.push(0);
				isFirstElement = false;
			} else _jsonPath[_jsonPath.length - 1]++;
			if (!parseValue()) handleError(4, [], [4, 5]);
			needsComma = true;
		}
		onArrayEnd();
		if (!isFirstElement) _jsonPath.pop();
		if (_scanner.getToken() !== 4) handleError(8, [4], []);
		else scanNext();
		return true;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(true);
			default: return parseLiteral();
		}
	}
	scanNext();
	if (_scanner.getToken() === 17) {
		if (options.allowEmptyContent) return true;
		handleError(4, [], []);
		return false;
	}
	if (!parseValue()) {
		handleError(4, [], []);
		return false;
	}
	if (_scanner.getToken() !== 17) handleError(9, [], []);
	return true;
}
function getNodeType(value) {
	switch (typeof value) {
		case "boolean": return "boolean";
		case "number": return "number";
		case "string": return "string";
		case "object":
			if (!value) return "null";
			else if (Array.isArray(value)) return "array";
			return "object";
		default: return "null";
	}
}

// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text, originalPath, value, options) {
	const path = originalPath.slice();
	const root = parseTree$1(text, []);
	let parent = void 0;
	let lastSegment = void 0;
	while (path.length > 0) {
		lastSegment = path.pop();
		parent = findNodeAtLocation$1(root, path);
		if (parent === void 0 && value !== void 0) {
			if (typeof lastSegment === "string") value = { [lastSegment]: value };
			else value = [value];
		} else break;
	}
	if (!parent) {
		if (value === void 0) throw new Error("Can not delete in empty document");
		return withFormatting(text, {
			offset: root ? root.offset : 0,
			length: root ? root.length : 0,
			content: JSON.stringify(value)
		}, options);
	} else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
		const existing = findNodeAtLocation$1(parent, [lastSegment]);
		if (existing !== void 0) {
			if (value === void 0) {
				if (!existing.parent) throw new Error("Malformed AST");
				const propertyIndex = parent.children.indexOf(existing.parent);
				let removeBegin;
				let removeEnd = existing.parent.offset + existing.parent.length;
				if (propertyIndex > 0) {
					let previous = parent.children[propertyIndex - 1];
					removeBegin = previous.offset + previous.length;
				} else {
					removeBegin = parent.offset + 1;
					if (parent.children.length > 1) removeEnd = parent.children[1].offset;
				}
				return withFormatting(text, {
					offset: removeBegin,
					length: removeEnd - removeBegin,
					content: ""
				}, options);
			} else return withFormatting(text, {
				offset: existing.offset,
				length: existing.length,
				content: JSON.stringify(value)
			}, options);
		} else {
			if (value === void 0) return [];
			const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
			const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
			let edit;
			if (index > 0) {
				let previous = parent.children[index - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			} else if (parent.children.length === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty
			};
			else edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty + ","
			};
			return withFormatting(text, edit, options);
		}
	} else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
		const insertIndex = lastSegment;
		if (insertIndex === -1) {
			const newProperty = `${JSON.stringify(value)}`;
			let edit;
			if (parent.children.length === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty
			};
			else {
				const previous = parent.children[parent.children.length - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			}
			return withFormatting(text, edit, options);
		} else if (value === void 0 && parent.children.length >= 0) {
			const removalIndex = lastSegment;
			const toRemove = parent.children[removalIndex];
			let edit;
			if (parent.children.length === 1) edit = {
				offset: parent.offset + 1,
				length: parent.length - 2,
				content: ""
			};
			else if (parent.children.length - 1 === removalIndex) {
				let previous = parent.children[removalIndex - 1];
				let offset = previous.offset + previous.length;
				edit = {
					offset,
					length: parent.offset + parent.length - 2 - offset,
					content: ""
				};
			} else edit = {
				offset: toRemove.offset,
				length: parent.children[removalIndex + 1].offset - toRemove.offset,
				content: ""
			};
			return withFormatting(text, edit, options);
		} else if (value !== void 0) {
			let edit;
			const newProperty = `${JSON.stringify(value)}`;
			if (!options.isArrayInsertion && parent.children.length > lastSegment) {
				const toModify = parent.children[lastSegment];
				edit = {
					offset: toModify.offset,
					length: toModify.length,
					content: newProperty
				};
			} else if (parent.children.length === 0 || lastSegment === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: parent.children.length === 0 ? newProperty : newProperty + ","
			};
			else {
				const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
				const previous = parent.children[index - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			}
			return withFormatting(text, edit, options);
		} else throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
	} else throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
}
function withFormatting(text, edit, options) {
	if (!options.formattingOptions) return [edit];
	let newText = applyEdit(text, edit);
	let begin = edit.offset;
	let end = edit.offset + edit.content.length;
	if (edit.length === 0 || edit.content.length === 0) {
		while (begin > 0 && !isEOL(newText, begin - 1)) begin--;
		while (end < newText.length && !isEOL(newText, end)) end++;
	}
	const edits = format(newText, {
		offset: begin,
		length: end - begin
	}, {
		...options.formattingOptions,
		keepLines: false
	});
	for (let i = edits.length - 1; i >= 0; i--) {
		const edit = edits[i];
		newText = applyEdit(newText, edit);
		begin = Math.min(begin, edit.offset);
		end = Math.max(end, edit.offset + edit.length);
		end += edit.content.length - edit.length;
	}
	const editLength = text.length - (newText.length - end) - begin;
	return [{
		offset: begin,
		length: editLength,
		content: newText.substring(begin, end)
	}];
}
function applyEdit(text, edit) {
	return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError) {
	ScanError[ScanError["None"] = 0] = "None";
	ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
	ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
	ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
	ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
	ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
	ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
	SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
	SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
	SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
	SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
	SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
	SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
	SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
	SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
	SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
	SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
	SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
	SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
	SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
	SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
	SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
	SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
	SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
const parse = parse$1;
const parseTree = parseTree$1;
const findNodeAtLocation = findNodeAtLocation$1;
const visit = visit$1;
var ParseErrorCode;
(function(ParseErrorCode) {
	ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
	ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
	ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
	ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
	ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
	ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
	ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
	ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
	ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
	ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
	ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
	ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
	ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}
function modify(text, path, value, options) {
	return setProperty(text, path, value, options);
}
function applyEdits(text, edits) {
	let sortedEdits = edits.slice(0).sort((a, b) => {
		const diff = a.offset - b.offset;
		if (diff === 0) return a.length - b.length;
		return diff;
	});
	let lastModifiedOffset = text.length;
	for (let i = sortedEdits.length - 1; i >= 0; i--) {
		let e = sortedEdits[i];
		if (e.offset + e.length <= lastModifiedOffset) text = applyEdit(text, e);
		else throw new Error("Overlapping edit");
		lastModifiedOffset = e.offset;
	}
	return text;
}

// src/model/parse/json.ts
function parseJson(text, { path, rule }) {
	require_wording.enforceLimit("jsonBytes", text.length, { path });
	const whole = [];
	const top = {
		value: whole,
		places: /* @__PURE__ */ new Map(),
		key: ""
	};
	const outer = [];
	let current = top;
	const add = (item, line, inside) => {
		const { value, places, key } = current;
		if (Array.isArray(value)) return void places.set(value.push(item) - 1, {
			line: line + 1,
			inside
		});
		value[key] = item;
		places.set(key, {
			line: places.get(key)?.line ?? line + 1,
			inside
		});
	};
	const open = (value, line) => {
		const places = /* @__PURE__ */ new Map();
		add(value, line, places);
		require_wording.enforceLimit("nesting", outer.push(current), {
			path,
			line: line + 1
		});
		current = {
			value,
			places,
			key: ""
		};
	};
	const close = () => void (current = outer.pop() ?? top);
	visit(text, {
		onObjectBegin: (_offset, _length, line) => open(Object.create(null), line),
		onArrayBegin: (_offset, _length, line) => open([], line),
		onObjectEnd: close,
		onArrayEnd: close,
		onLiteralValue: (value, _offset, _length, line) => add(value, line),
		onObjectProperty: (key, _offset, _length, line) => {
			if (current.places.has(key)) {
				const message = `The key "${key}" is written twice, so a reviewer and a parser could read different values.`;
				throw new require_wording.Refusal(rule, message, "Keep one of the two.", {
					path,
					line: line + 1
				});
			}
			current.places.set(current.key = key, { line: line + 1 });
		},
		onError: (code, offset, length, line) => {
			const token = text.slice(offset, offset + length);
			throw new require_wording.Refusal(rule, describeFault(code, token), cureFor(code, token), {
				path,
				line: line + 1
			});
		}
	}, { allowTrailingComma: true });
	return {
		value: whole[0],
		lineOf: (keys) => nearestPlace(top.places.get(0), keys)?.line
	};
}
function nearestPlace(root, keys) {
	let place = root;
	for (const key of keys) {
		const inner = place?.inside?.get(key);
		if (!inner) break;
		place = inner;
	}
	return place;
}
function valueOfJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return parseJson(text, {
			path: "",
			rule: "contract-malformed"
		}).value;
	}
}
function describeFault(code, token) {
	return `Not valid JSON: ${printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase()} at ${token === "" ? "the end of the file" : require_wording.shortened(token, 40)}.`;
}
function cureFor(code, token) {
	if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
	if (/^['\u2018\u2019\u201C\u201D]/.test(token)) return "Use straight double quotes (\") around keys and strings.";
	if (/^\s/.test(token)) return "Replace the non-breaking space with an ordinary one.";
	if (token.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	if (/Escape|Unicode/.test(printParseErrorCode(code))) return "Write paths with forward slashes.";
	return "Correct the JSON at this line: look for a missing comma, quote or bracket.";
}

// src/model/parse/validate.ts
const KINDS = {
	array: "a list",
	object: "a set of keys and values",
	record: "a set of keys and values",
	string: "text",
	boolean: "true or false"
};
function closedObject(shape) {
	return strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? oneOf(issue.keys[0], Object.keys(shape)) : void 0 });
}
function validate(schema, document, { path, rule }) {
	const result = schema.safeParse(document.value, { reportInput: true });
	if (result.success) return result.data;
	throw result.error.issues.map((issue) => {
		const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
		const [message, fix] = describe$1(issue, toDotPath(keys) || "The file", document.value);
		return new require_wording.Refusal(rule, message, fix, {
			path,
			line: document.lineOf(keys)
		});
	}).reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe$1(issue, subject, root) {
	if (issue.code === "unrecognized_keys") return [`${subject} is not a known key.`, issue.message];
	if (issue.input === void 0 && issue.path.length > 0) {
		const written = issue.path.length === 1 ? Object.keys(root) : [];
		const hint = require_wording.didYouMean(subject, written).replace("Did you mean", "Is it misspelt as");
		return [`${subject} is missing.`, `${hint}Add it.`];
	}
	if (issue.code === "invalid_value") return [`${subject} cannot be ${JSON.stringify(issue.input)}.`, oneOf(issue.input, issue.values.map(String))];
	if (issue.code === "invalid_type") {
		const kind = KINDS[issue.expected] ?? issue.expected;
		const example = issue.expected === "array" ? ", as in [\"a\", \"b\"] or []" : "";
		return [`${subject} is not ${kind}.`, `Write it as ${kind}${example}.`];
	}
	return [`${subject} is not valid.`, issue.message];
}
function oneOf(written, accepted) {
	return `${require_wording.didYouMean(String(written), accepted)}Use one of: ${accepted.join(", ")}.`;
}

// src/plans/mnm/anchors.ts
const anchorsSchema = require_wording.once(() => looseObject({ task_id: nullish(union([string(), number()], "Write it in quotes.")) }));
function readAnchors(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const { task_id: taskId } = validate(anchorsSchema(), document, source);
	const entries = [];
	const collect = (value, keys) => {
		if (typeof value !== "object" || value === null) return;
		if ("path" in value && ("sha" in value || keys[0] === "tests")) {
			const sha = "sha" in value ? value.sha : void 0;
			if (typeof value.path !== "string" || typeof sha !== "string") throw new require_wording.Refusal(source.rule, "An anchor needs a path and a sha.", "Write it as { \"path\": \"test/a.test.ts\", \"sha\": \"<SHA-256 of the file>\" }.", {
				path,
				line: document.lineOf(keys)
			});
			require_wording.enforceLimit("patterns", entries.push(toAnchor(value.path, sha, keys)), { path });
		}
		for (const [key, child] of Object.entries(value)) collect(child, [...keys, Array.isArray(value) ? Number(key) : key]);
	};
	collect(document.value, []);
	return {
		taskId: taskId?.toString().trim() || void 0,
		entries
	};
}
function toAnchor(written, sha, keys) {
	const path = require_wording.toNfc(node_path.posix.normalize(written.replaceAll("\\", "/")));
	const outside = /^(\/|~\/|[A-Za-z]:\/|\.\.(\/|$))/.test(path);
	return {
		path,
		sha: sha.trim().toLowerCase().replace(/^sha256:/, ""),
		outside,
		test: keys[0] === "tests",
		keys
	};
}

// src/plans/mnm/manifest.ts
function readManifest(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const manifest = validate(looseObject({}), parseJson(text, source), source);
	return Object.entries(manifest).flatMap(([criterion, tests]) => [tests].flat().flatMap((test) => typeof test === "string" ? {
		criterion,
		test
	} : []));
}

// src/plans/mnm/plan.ts
const pathEntry = union([string(), looseObject({ path: string() })], "Write a path, or { \"path\": \"\u2026\" }.");
const criterionId = union([string(), int()], "Write a criterion's id in quotes.");
const planSchema = looseObject({
	files_to_touch: array(pathEntry).check(describe$2("The files that the work will change, in order.")),
	write_scope_allowlist: array(string()).check(describe$2("Paths, folders and globs that the work may write.")),
	acceptance_slice_map: record(string(), array(string())).check(describe$2("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
	verify_only: optional(array(criterionId).check(describe$2("Ids of criteria that need no change."))),
	files_to_delete: optional(array(pathEntry).check(describe$2("Mapped files that must be gone.")))
});
function readPlan(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const plan = validate(planSchema, document, source);
	let expanded = 0;
	const patterns = (entries, ...keys) => entries.map((entry, index) => {
		const location = {
			path,
			line: document.lineOf([...keys, index])
		};
		const pattern = require_wording.parsePattern(typeof entry === "string" ? entry : entry.path, location);
		require_wording.enforceLimit("patterns", expanded += pattern.alternatives.length, location);
		return pattern;
	});
	const mapped = Object.entries(plan.acceptance_slice_map);
	require_wording.enforceLimit("criteria", mapped.length, { path });
	const mappings = mapped.map(([id, files]) => ({
		id,
		line: document.lineOf(["acceptance_slice_map", id]),
		files: patterns(files, "acceptance_slice_map", id)
	}));
	refuseRepeatedIds(mappings, path);
	return {
		path,
		filesToTouch: patterns(plan.files_to_touch, "files_to_touch"),
		allowlist: patterns(plan.write_scope_allowlist, "write_scope_allowlist"),
		mappings,
		verifyOnly: (plan.verify_only ?? []).map((id, index) => ({
			id: String(id),
			line: document.lineOf(["verify_only", index])
		})),
		filesToDelete: patterns(plan.files_to_delete ?? [], "files_to_delete")
	};
}
function readOwed(text) {
	const { acceptance_slice_map: map, verify_only: verified } = Object(valueOfJson(text));
	const listOf = (value) => Array.isArray(value) ? value.flatMap((one) => typeof one === "string" || typeof one === "number" ? String(one) : []) : [];
	const lists = /* @__PURE__ */ new Map();
	const mappings = Object.entries(Object(map)).map(([id, files]) => {
		const entries = listOf(files);
		return {
			id,
			files: require_wording.remember(lists, entries.join("\0"), () => entries.map((entry) => require_wording.parsePattern(entry)))
		};
	});
	const ids = listOf(verified).map((id) => ({ id }));
	const isVerified = (one) => ids.some((id) => require_wording.criterionFinder([one])(id.id) ?? require_wording.criterionFinder([id])(one.id));
	return mappings.filter((mapping) => !isVerified(mapping));
}
function refuseRepeatedIds(mappings, path) {
	const spellings = /* @__PURE__ */ new Map();
	for (const { id, line } of mappings) {
		const earlier = spellings.get(require_wording.criterionKey(id));
		if (earlier !== void 0) {
			const message = `"${earlier}" and "${id}" are the same criterion, so acceptance_slice_map has it twice.`;
			throw new require_wording.Refusal("contract-malformed", message, "Join their files under one key.", {
				path,
				line
			});
		}
		spellings.set(require_wording.criterionKey(id), id);
	}
}

// src/plans/mnm/reader.ts
const CONVENTIONS = {
	growsWithWork: false,
	howToStart: "run mnm-gate start",
	howToWiden: "run mnm-gate amend --allow PATH --commit"
};
const MOST_KEPT_BYTES = 3e6;
var ContractReader = class {
	contents;
	#read = /* @__PURE__ */ new Map();
	#names = /* @__PURE__ */ new Map();
	#keptBytes = 0;
	constructor(contents) {
		this.contents = contents;
	}
	idOf(files) {
		const { dod, place } = files;
		if (!dod) return void 0;
		const { task, title } = require_wording.remember(this.#names, dod.oid, () => require_wording.unlessRefused(() => readTaskNames(require_wording.decodeText(this.bytes(dod, "dod")))) ?? {});
		return task ?? require_wording.unlessRefused(() => this.anchors(files))?.taskId ?? title ?? node_path.posix.basename(place.folder);
	}
	mentions({ dod, anchors }, word) {
		return [dod, anchors].some((file) => {
			const content = file && this.contents.get(file.oid);
			return typeof content === "object" && word.test(require_wording.decodeText(content));
		});
	}
	dod(files, { headings }) {
		return this.#once(files, "dod", JSON.stringify(headings), (bytes, path) => ({
			dod: readDod(require_wording.decodeText(bytes), path, headings),
			hashes: [...checkoutHashes(bytes)]
		}));
	}
	plan(files) {
		return this.#once(files, "plan", "", (bytes, path) => readPlan(require_wording.decodeText(bytes), path));
	}
	owed(files) {
		return this.#once(files, "plan", "owed", (bytes) => readOwed(require_wording.decodeText(bytes)));
	}
	anchors(files) {
		return this.#once(files, "anchors", "", (bytes, path) => readAnchors(require_wording.decodeText(bytes), path));
	}
	manifest(files) {
		return this.#once(files, "manifest", "", (bytes, path) => readManifest(require_wording.decodeText(bytes), path));
	}
	anchoredTests(files, { tests }) {
		return this.anchors(files)?.entries.filter(({ path, test }) => test && tests.matches(path)) ?? [];
	}
	contract(files, policy, { beforeWork, afterWork } = {}) {
		const { place } = files;
		const read = this.dod(files, policy);
		if (!read) return void 0;
		const plan = this.plan(files);
		const withNew = (known, anchors) => {
			const paths = new Set(known.map(({ path }) => path));
			return [...known, ...this.anchors({
				place,
				anchors
			})?.entries.filter(({ path }) => !paths.has(path)) ?? []];
		};
		const early = withNew(withNew([], files.anchors), beforeWork);
		const { dod } = read;
		const needsPlan = !place.isSpec && dod.tier !== "T" && dod.tier !== "L";
		const { scope: stated, deny, generated } = dod;
		return {
			task: this.idOf(files) ?? place.folder,
			conventions: CONVENTIONS,
			folder: place.folder,
			path: dod.path,
			documents: [
				files.dod,
				files.plan,
				files.anchors
			].flatMap((file) => file?.path ?? []),
			digests: read.hashes,
			tier: dod.tier,
			criteria: dod.criteria,
			scope: {
				strictness: "exact",
				allowlist: plan?.allowlist ?? stated,
				stated,
				deny,
				generated
			},
			inertLines: dod.inertLines,
			plan,
			missingPlan: needsPlan && !plan ? require_wording.pathOf(place, "plan") : void 0,
			anchors: {
				path: require_wording.pathOf(place, "anchors"),
				entries: withNew(early, afterWork),
				tests: early.flatMap(({ path, test }) => test && policy.tests.matches(path) ? path : [])
			},
			manifest: this.manifest(files),
			logPath: `${place.folder}/${require_wording.LOG_NAME}`
		};
	}
	bytes(file, part) {
		require_wording.requireRegularFile(file, "contract-malformed");
		const content = this.contents.get(file.oid);
		const size = typeof content === "number" ? content : content?.length ?? 0;
		require_wording.enforceLimit(part === "dod" ? "dodBytes" : "jsonBytes", size, { path: file.path });
		if (typeof content !== "object") throw new Error(`${file.path} was not loaded`);
		return content;
	}
	#once(files, part, settings, read) {
		const file = files[part];
		if (!file) return void 0;
		return require_wording.remember(this.#read, `${file.oid} ${file.mode} ${part} ${settings} ${file.path}`, () => {
			const bytes = this.bytes(file, part);
			if ((this.#keptBytes += bytes.length) > MOST_KEPT_BYTES) {
				this.#read.clear();
				this.#keptBytes = bytes.length;
			}
			return read(bytes, file.path);
		});
	}
};

// src/plans/mnm/entries.ts
function entriesIn(tasks, part, files, versions) {
	const entries = require_wording.unlessRefused(() => describe(tasks, part, files, versions)) ?? [];
	return new Map(entries.map((entry) => typeof entry === "string" ? [entry, require_wording.shortened(entry, 100)] : entry));
}
function describe(tasks, part, files, versions) {
	const { reader, change } = tasks;
	const labelled = (label, patterns = []) => patterns.map(({ text }) => `${text} (${label})`);
	switch (part) {
		case "dod": {
			const { scope, deny, generated, criteria = [], tier } = reader.dod(files, change.policy)?.dod ?? {};
			return [
				...labelled("write scope", scope),
				...labelled("deny list", deny),
				...labelled("generated", generated),
				...criteria.map(({ id, text }) => `criterion ${id} "${text}"`),
				`tier ${tier ?? "none"}`
			];
		}
		case "plan": {
			const { allowlist, mappings = [], verifyOnly = [], filesToDelete, filesToTouch } = reader.plan(files) ?? {};
			return [
				...labelled("allowlist", allowlist),
				...mappings.flatMap(({ id, files: mapped }) => labelled(`mapped to ${id}`, mapped)),
				...verifyOnly.map(({ id }) => `${id} (verify_only)`),
				...labelled("files_to_delete", filesToDelete),
				...labelled("files_to_touch", filesToTouch)
			];
		}
		case "anchors": {
			const { taskId, entries = [] } = reader.anchors(files) ?? {};
			return [...taskId === void 0 ? [] : [`task_id ${taskId}`], ...entries.map((anchor) => {
				const { path, sha, test } = anchor;
				return [isOwnHash(tasks, anchor, versions) ? path : `${path} ${sha} ${String(test)}`, `${path} at ${require_wording.shortOid(sha)}`];
			})];
		}
		case "manifest": return reader.manifest(files)?.map(({ criterion, test }) => `${test} (for ${criterion})`) ?? [];
	}
}
function isOwnHash({ reader }, { path, sha }, versions) {
	return versions.some((files) => ["dod", "plan"].some((part) => {
		const file = files[part];
		return file?.path === path && require_wording.unlessRefused(() => hashMatches(sha, reader.bytes(file, part)));
	}));
}

// src/plans/mnm/revisions.ts
async function readRevisions(place, { outset, planOnly, keepsOldTask }, store, tasks, ask) {
	const { reader, change } = tasks;
	const versions = await ask((history) => {
		const found = versionsAt(history, place);
		return withoutLeftovers(history, keepsOldTask ? {
			...found,
			isNewTask: false
		} : found);
	});
	const { base, mergeBase, head, merged, latest, changed, isNewTask } = versions;
	const { first, early } = await writtenBeforeWork(store, tasks, versions, outset);
	const parts = new Map(require_wording.PARTS.map((name) => {
		const cameAndWent = name === "plan" && early.plan !== void 0 && !latest.plan && !base.plan;
		return [name, {
			amendedBy: name === "dod" || name === "plan" ? "edit" : "loss",
			isChanged: changed.includes(name) || cameAndWent,
			base: isNewTask ? void 0 : base[name],
			mergeBase: mergeBase[name],
			first: first[name],
			beforeWork: early[name],
			head: head[name],
			latest: latest[name],
			entriesOf: (file) => entriesIn(tasks, name, {
				place,
				[name]: file
			}, [
				base,
				early,
				latest
			])
		}];
	}));
	const filesOf = (edition) => ({
		place,
		...Object.fromEntries([...parts].map(([name, part]) => [name, edition(part)]))
	});
	const readFrozen = (files) => {
		const cameLate = files.anchors?.oid !== base.anchors?.oid && files.anchors?.oid !== early.anchors?.oid;
		const { commitsLost } = change.request;
		const anchors = cameLate && !commitsLost ? void 0 : files.anchors;
		const additions = {
			beforeWork: commitsLost ? latest.anchors : early.anchors,
			afterWork: latest.anchors
		};
		const manifest = latest.manifest ?? files.manifest;
		return reader.contract({
			...files,
			anchors,
			manifest
		}, change.policy, additions);
	};
	const endsTask = base.dod !== void 0 && (isNewTask || !merged.dod);
	const successor = isNewTask ? reader.idOf(merged) : void 0;
	return {
		parts: [...parts.values()],
		ends: endsTask ? {
			task: reader.idOf(base) ?? "",
			path: (merged.dod ?? base.dod)?.path ?? "",
			successor
		} : void 0,
		notes: notesOnLeftovers(versions),
		read(edition, options) {
			const files = filesOf(edition);
			if (options?.isFrozen) return readFrozen(files);
			if (planOnly && !files.dod) reader.plan(files);
			return reader.contract(files, change.policy);
		},
		async progress(contract, edition) {
			if (!(!planOnly && !isNewTask && base.dod !== void 0)) return {
				delivered: [],
				isFinished: false,
				wasFinishedAtStart: false
			};
			const files = changed.length > 0 ? filesOf(edition) : base;
			return ask((history) => progressOf(history, contract, files, versions));
		}
	};
}
function progressOf(history, contract, files, versions) {
	const { timeline, tasks } = history;
	const deliveries = history.deliveriesOf(files);
	const find = require_wording.criterionFinder(contract.criteria);
	const isFinished = deliveries.isFinishedBy(1);
	const hasUnlocks = protectedEntries(tasks.change.policy, contract.scope.allowlist).size > 0;
	const landedAt = (part) => timeline.lastEdit(files.place, part, 1)?.time ?? 1e400;
	return {
		delivered: deliveries.deliveredBy(1).flatMap((id) => find(id)?.id ?? []),
		isFinished,
		wasFinishedAtStart: isFinished && deliveries.isFinishedBy(history.fork),
		hasUsedUnlocks: isFinished || versions.inheritsPlan || hasUnlocks && history.isUsedUp(files, 1),
		staleAnchors: ["dod", "plan"].flatMap((part) => !versions.changed.includes(part) && landedAt(part) < landedAt("anchors") ? files[part]?.path ?? [] : [])
	};
}
async function writtenBeforeWork(store, { fork, mnmFiles }, { place, head, changed }, { commits, written }) {
	const atStarts = await Promise.all(commits.map(async (commit) => filesIn(commit ? await store.snapshots.at(commit, mnmFiles) : /* @__PURE__ */ new Map(), place)));
	const [first, early] = [{ place }, { place }];
	for (const part of require_wording.PARTS) {
		const isOwn = (file) => file !== void 0 && written.has(file.path) && !require_wording.isSameVersion(file, filesIn(fork, place)[part]);
		if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : void 0;
		else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
		const write = written.get(early[part]?.path ?? "");
		if (write && write.newMode !== require_wording.MODE.absent) first[part] = {
			path: write.path,
			mode: write.newMode,
			oid: write.newOid
		};
	}
	await store.loadContents([first, early].flatMap((files) => require_wording.PARTS.flatMap((part) => files[part] ?? [])));
	return {
		first,
		early
	};
}

// src/plans/mnm/catalogue.ts
const APPROVED_PARTS = [
	"dod",
	"plan",
	"anchors"
];
var MnmCatalogue = class {
	store;
	around;
	conventions = CONVENTIONS;
	notes = /* @__PURE__ */ new Set();
	tasks;
	isAskedFor;
	given;
	#history;
	constructor(store, around) {
		this.store = store;
		this.around = around;
		this.#history = new TaskHistory(around);
		const { relocated } = around.mnmFiles;
		const all = [...new Map([...this.#history.timeline.places, ...relocated ? [[relocated.key, relocated]] : []]).values()].map((place) => {
			const { base, mergeBase, merged, changed, isNewTask } = versionsAt(this.#history, place);
			const hasDod = (base.dod ?? merged.dod ?? (changed.length > 0 ? mergeBase.dod : void 0)) !== void 0;
			return {
				place,
				key: place.key,
				folder: place.folder,
				path: place.paths.dod,
				changed: changed.map((part) => require_wording.pathOf(place, part)),
				canBind: hasDod && (!relocated || place.key === relocated.key),
				isOnBase: base.dod !== void 0 && !isNewTask,
				isKept: merged.dod !== void 0
			};
		});
		this.tasks = all.filter(({ canBind, changed }) => canBind || changed.length > 0);
		this.isAskedFor = relocated !== void 0;
		this.given = relocated?.isSpec ? all.find(({ key }) => key === relocated.key) : void 0;
	}
	async ask(question) {
		for (;;) try {
			return question(this.#history);
		} catch (error) {
			if (!(error instanceof HistoryNeeded)) throw error;
			const { tasks } = this.#history;
			this.#history = new TaskHistory({
				...tasks,
				landings: await this.store.readFurther(tasks, error)
			});
		}
	}
	idOf({ place }) {
		const { reader, result, base } = this.around;
		return reader.idOf(filesIn(result, place)) ?? reader.idOf(filesIn(base, place)) ?? node_path.posix.basename(place.folder);
	}
	named(names) {
		const { reader, base, mergeBase, result } = this.around;
		const wanted = new Set(names.map(require_wording.nameKey));
		const isWanted = (name) => name !== void 0 && wanted.has(require_wording.nameKey(name));
		const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
		const anyWord = new RegExp(words.includes(void 0) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
		return this.ask((history) => (names.length > 0 ? this.#candidates() : []).filter((task) => {
			const { place } = task;
			if (isWanted(node_path.posix.basename(place.folder)) || isWanted(place.folder)) return true;
			if (!require_wording.unique([
				result,
				base,
				mergeBase
			]).some((snapshot) => reader.mentions(filesIn(snapshot, place), anyWord))) return false;
			if (isWanted(this.idOf(task))) return true;
			if (![base, mergeBase].some((snapshot) => isWanted(reader.idOf(filesIn(snapshot, place))))) return false;
			return task.isOnBase || history.isLive(place);
		}));
	}
	liveAmong(tasks, asOf = 1) {
		const places = tasks.map(({ place }) => place);
		return this.ask((history) => {
			const live = new Set(history.liveAmong(places, 1, asOf).map(({ key }) => key));
			return tasks.filter(({ key }) => live.has(key));
		});
	}
	async assume(_, { fits }) {
		const all = this.#candidates();
		for (const time of require_wording.unique([1, this.#history.fork])) for (const among of [all.filter(({ folder }) => folder === require_wording.ROOT_FOLDER), all]) {
			const tasks = await require_wording.filterAsync(await this.liveAmong(among, time), fits);
			if (tasks.length === 1) return { tasks };
			if (tasks.length === 0) continue;
			const several = severalTasks("The change names no task, and could belong to", this, tasks);
			if (!this.around.change.request.takesTasksForOpen) throw several;
			return { absence: {
				message: several.message,
				fix: several.fix
			} };
		}
		const live = (await this.liveAmong(all)).map((task) => this.idOf(task));
		if (live.length > 0) return { absence: {
			message: `The change names no task, and most of its files are outside the scope of the live ones: ${require_wording.listed(live)}.`,
			fix: `If it belongs to one of them, name the task ${HOW_TO_NAME}.`
		} };
		const finished = all.map((task) => this.idOf(task));
		if (finished.length === 0) return { absence: noDodAt(this.around.mnmFiles.relocated?.paths.dod ?? require_wording.USUAL_PLACES) };
		const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => require_wording.listed(finished)) : HOW_TO_NAME;
		return { absence: {
			message: `The change names no task, and every task on the base branch is finished: ${require_wording.listed(finished)}.`,
			fix: `For a follow-up, name the task ${howToName}. ${require_wording.HOW_TO_START}`,
			canStart: true
		} };
	}
	confirm({ place }) {
		const history = this.#history;
		const { base, mergeBase, changed } = versionsAt(history, place);
		if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return;
		const [then = "", now = ""] = [mergeBase, base].map((files) => this.around.reader.idOf(files));
		throw new require_wording.Refusal("task-ambiguous", `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`, `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${require_wording.TASKS_FOLDER}/ first.`, { path: base.dod.path });
	}
	explainAbsence(wanted) {
		if (typeof wanted !== "string") return {
			...noDodAt(wanted.place.paths.dod),
			isMisnamed: wanted.place.isSpec
		};
		const known = require_wording.unique(this.#candidates().map((task) => this.idOf(task)));
		const fix = known.length > 0 ? `${require_wording.didYouMean(wanted, known)}Name one of: ${require_wording.listed(known, 10)}.` : require_wording.HOW_TO_START;
		return {
			message: `No contract is named "${wanted}".`,
			fix,
			isMisnamed: true
		};
	}
	revisionsOf({ place }, options) {
		return readRevisions(place, options, this.store, this.around, (question) => this.ask(question));
	}
	async documentsAt({ place }, commit) {
		const files = filesIn(await this.store.snapshots.at(commit, this.around.mnmFiles), place);
		return new Map(APPROVED_PARTS.map((part) => [require_wording.pathOf(place, part), files[part]]));
	}
	firstCommits(tasks) {
		return this.ask((history) => tasks.map(({ place }) => history.firstCommitOf(place)));
	}
	plannedFiles() {
		const changed = this.tasks.flatMap(({ place, changed }) => changed.length > 0 ? place : []);
		return newlyAnchoredTests(this.#history, changed);
	}
	writtenSince({ place }) {
		return this.ask(({ timeline }) => timeline.writtenSinceDod(place));
	}
	guards({ approved, ...options }) {
		const approvedKeys = new Set(approved.map(({ key }) => key));
		return this.ask((history) => findGuards(history, options, ({ key }) => approvedKeys.has(key)));
	}
	latest() {
		const age = ({ place }) => this.#history.timeline.lastEdit(place, "dod", 1)?.time ?? 1e400;
		return this.#candidates().toSorted((a, b) => age(a) - age(b))[0];
	}
	#candidates() {
		return this.tasks.filter(({ canBind, isOnBase, isKept }) => canBind && (isOnBase || isKept));
	}
};
function noDodAt(where) {
	return {
		message: `There is no DoD at ${where}.`,
		fix: require_wording.HOW_TO_START,
		canStart: true
	};
}

// src/plans/spec/lanes.ts
const PLANS_FOLDER = ".plans";
const DRAFTS_FOLDER = `${PLANS_FOLDER}/drafts`;
const LANES = [
	"bugs",
	"features",
	"in-progress",
	"review-needed"
];
function isUnderPlans(path) {
	return path.startsWith(`${PLANS_FOLDER}/`);
}
function foldersOf(path) {
	const folders = path.split("/").slice(0, -1);
	return isUnderPlans(path) ? [PLANS_FOLDER, [
		PLANS_FOLDER,
		"*",
		...folders.slice(2)
	].join("/")] : [folders.join("/")];
}
function isSameInAnyLane(a, b) {
	const fromLane = (path) => path.split("/").slice(2).join("/") || node_path.posix.basename(path);
	return isUnderPlans(a) && isUnderPlans(b) && fromLane(a) === fromLane(b);
}
function movesBetweenLanes(changes) {
	const underPlans = changes.filter(({ path }) => isUnderPlans(path));
	const deleted = require_wording.groupBy(underPlans.filter(({ newMode }) => newMode === require_wording.MODE.absent), ({ oldMode, oldOid }) => oldMode + oldOid);
	const moved = /* @__PURE__ */ new Set();
	for (const addition of underPlans.filter(({ oldMode }) => oldMode === require_wording.MODE.absent)) {
		const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
		if (deletion) moved.add(deletion).add(addition);
	}
	return moved;
}

// src/plans/mnm/files.ts
var MnmFiles = class {
	relocated;
	#relocated;
	constructor(relocated) {
		this.relocated = relocated;
		this.#relocated = require_wording.PARTS.flatMap((part) => {
			const path = relocated?.paths[part];
			return path === void 0 ? [] : {
				part,
				path,
				key: require_wording.caseKey(path)
			};
		});
	}
	get folders() {
		return require_wording.unique([...this.#relocated.flatMap(({ path }) => foldersOf(path)), ...require_wording.USUAL_FOLDERS]);
	}
	partOf(path) {
		return this.isTwin(path) ? void 0 : this.#inAnyCase(path);
	}
	kindOf(path) {
		const part = this.#inAnyCase(path)?.part;
		if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
		if (isUnderPlans(path)) return "planning";
		return require_wording.isTraceFile(path) ? "trace" : void 0;
	}
	isContract(path) {
		return this.#inAnyCase(path) !== void 0;
	}
	isTwin(path) {
		const found = this.#inAnyCase(path);
		const own = found?.place.paths[found.part] ?? path;
		return own !== path && own.normalize() !== path.normalize() && require_wording.caseKey(own) === require_wording.caseKey(path);
	}
	movesAmong(changes) {
		return movesBetweenLanes(changes);
	}
	#inAnyCase(path) {
		if (!this.relocated) return require_wording.usualPartOf(path);
		const key = require_wording.caseKey(path);
		const file = this.#relocated.find((own) => own.key === key || isSameInAnyLane(own.path, path));
		return file ? {
			place: this.relocated,
			part: file.part
		} : require_wording.usualPartOf(path);
	}
};

// src/git/mainline.ts
var Mainline = class {
	repo;
	#landings = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async backTo(from, files, least, meanwhile) {
		const { count, end } = await this.#distanceTo(from, files, least);
		const landings = [];
		for (let oid = from; oid !== void 0 && landings.length < count;) {
			const known = this.#landings.get(oid);
			if (!known?.merged) return [...landings, ...await this.#read(oid, count - landings.length, end, meanwhile)];
			landings.push(known);
			oid = known.parent;
		}
		return landings;
	}
	async countSince(commit, tip) {
		if (commit === tip) return 0;
		return Number(await this.repo.git.output([
			"rev-list",
			"--count",
			"--first-parent",
			tip,
			`^${commit}`,
			"--"
		]));
	}
	async #distanceTo(from, files, least) {
		let count = Math.max(1, least);
		let end = await this.repo.findCommit(`${from}~${count}`);
		for (const file of files) while (end !== void 0 && require_wording.isSameVersion(await this.repo.entryAt(end, file.path), file)) {
			end = await this.repo.findCommit(`${end}~${count}`);
			count *= 2;
		}
		return {
			count,
			end
		};
	}
	async #read(from, count, end, meanwhile) {
		const { repo } = this;
		const shallow = repo.shallowCommits();
		if (shallow.has(from)) return [];
		const input = [
			from,
			...[...shallow].map((oid) => `^${oid}`),
			""
		].join("\n");
		const mayMerge = count > 1 || await repo.findCommit(`${from}^2`) !== void 0;
		const [commits, all] = await Promise.all([
			readLog(repo, [
				"--first-parent",
				"--diff-merges=first-parent",
				`--max-count=${count}`,
				"--stdin"
			], { input }),
			mayMerge ? describeCommits(repo, end === void 0 ? [from] : [from, `^${end}`]) : [],
			new Promise(setImmediate).then(meanwhile)
		]);
		const unclaimed = new Map(all.map((commit) => [commit.oid, commit]));
		claimAncestors(commits.at(-1)?.parents.slice(0, 1) ?? [], unclaimed);
		const landings = commits.toReversed().map(({ oid, parents: [parent, ...others], subject, message, writes }) => {
			unclaimed.delete(oid);
			const merged = claimAncestors(others, unclaimed);
			const isWhole = shallow.size === 0 || merged.every(({ parents }) => parents.length > 0);
			const trailers = merged.flatMap((commit) => commit.trailers === "" ? [] : { trailers: commit.trailers });
			return {
				oid,
				parent,
				subject,
				message,
				changes: writes,
				merged: isWhole ? trailers : void 0
			};
		});
		for (const landing of landings) this.#landings.set(landing.oid, landing);
		return landings.reverse();
	}
};
function claimAncestors(tips, unclaimed) {
	const claimed = [];
	const queue = [...tips];
	for (const oid of queue) {
		const commit = unclaimed.get(oid);
		if (!commit) continue;
		unclaimed.delete(oid);
		claimed.push(commit);
		queue.push(...commit.parents);
	}
	return claimed;
}

// src/plans/mnm/store.ts
const STORES = /* @__PURE__ */ new WeakMap();
function storeOf(repo) {
	return require_wording.remember(STORES, repo, () => new TaskStore(repo));
}
var TaskStore = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#reader = new ContractReader(this.#contents);
	#mainline;
	snapshots;
	constructor(repo) {
		this.repo = repo;
		this.snapshots = new Snapshots(repo);
		this.#mainline = new Mainline(repo);
	}
	async readAhead(base, mnmFiles, policy) {
		const snapshot = await this.snapshots.at(base, mnmFiles);
		await this.loadContents(filesOf$1(snapshot));
		const [only] = snapshot.size === 1 ? snapshot.values() : [];
		if (only) require_wording.unlessRefused(() => this.#reader.contract(only, policy));
	}
	async tasksAround(change, mnmFiles) {
		const { span } = change;
		const at = (commit) => this.snapshots.at(commit, mnmFiles);
		const [base, mergeBase, head, result, fork, landedSinceFork] = await Promise.all([
			at(span.base),
			at(span.mergeBase),
			at(span.head),
			at(span.result),
			at(span.fork),
			change.request.takesTasksForOpen ? 0 : this.#mainline.countSince(span.fork, span.base)
		]);
		await this.loadContents([.../* @__PURE__ */ new Set([
			base,
			mergeBase,
			head,
			result
		])].flatMap(filesOf$1));
		const snapshots = {
			base,
			mergeBase,
			head,
			result,
			fork
		};
		const landings = change.request.takesTasksForOpen ? [arrivalOf(base, span.base)] : [];
		return {
			change,
			mnmFiles,
			reader: this.#reader,
			...snapshots,
			landedSinceFork,
			landings
		};
	}
	async readFurther({ change, mnmFiles, landings }, { files, tasks }) {
		const readPlans = () => tasks.forEach((task) => require_wording.unlessRefused(() => this.#reader.owed(task)));
		const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
		const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
		if (older.length === 0) {
			if (await this.repo.upstream?.deepen()) return [];
			throw require_wording.refusal("This shallow clone lacks history since the DoD was written, so what was delivered is unknown.", UNSHALLOW_FIX, { path: files[0]?.path });
		}
		const edits = older.flatMap(({ changes }) => changes.filter(({ path }) => mnmFiles.partOf(path)));
		await this.loadContents(edits.map(({ path, oldMode, oldOid }) => ({
			path,
			mode: oldMode,
			oid: oldOid
		})));
		return [...landings, ...older];
	}
	async loadContents(files) {
		const { repo } = this;
		const missing = /* @__PURE__ */ new Set();
		for (const { mode, oid } of files) if (require_wording.isRegularFile(mode) && !this.#contents.has(oid)) missing.add(oid);
		const oids = [...missing];
		await repo.prefetch(oids);
		const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
		const isReadable = (size) => size <= require_wording.limitOf("jsonBytes");
		require_wording.enforceLimit("taskBytes", sizes.filter(isReadable).reduce((sum, size) => sum + size, 0));
		await Promise.all(oids.map(async (oid, index) => {
			const size = sizes[index] ?? 0;
			this.#contents.set(oid, isReadable(size) ? await repo.readBlob(oid) : size);
		}));
	}
};
function arrivalOf(tasks, commit) {
	const oldOid = "0".repeat(commit.length);
	return {
		oid: commit,
		parent: void 0,
		subject: "",
		message: "",
		changes: filesOf$1(tasks).map(({ path, mode, oid }) => ({
			path,
			oldMode: require_wording.MODE.absent,
			oldOid,
			newMode: mode,
			newOid: oid
		})),
		merged: []
	};
}

// src/plans/mnm/source.ts
var MnmSource = class extends MnmFiles {
	async discover(change) {
		const store = storeOf(change.repo);
		return new MnmCatalogue(store, await store.tasksAround(change, this));
	}
};

// src/model/frameworks.ts
const FRAMEWORK_HOMES = {
	"spec-kit": [".specify"],
	kiro: [".kiro"],
	openspec: ["openspec"],
	gsd: [".planning"],
	superpowers: ["docs/superpowers", "docs/plans"],
	bmad: [
		"_bmad",
		"_bmad-output",
		".bmad-core",
		"docs/stories"
	]
};
const FRAMEWORK_NAMES = Object.keys(FRAMEWORK_HOMES);
const SHARED_HOMES = ["docs/plans", "docs/stories"];

// src/plans/prose/projects.ts
const NO_PROJECT = /(?:^|\/)(?:\.[^/]+|_*(?:tests?|fixtures?|testdata|examples?|samples?|templates?|vendor|third[_-]party|node_modules)_*)\//i;
const MOST_FOLDERS = 300;
function ownHomesOf(tool) {
	return FRAMEWORK_HOMES[tool].filter((home) => !SHARED_HOMES.includes(home));
}
function innerProjects(tools, files) {
	return tools.flatMap((tool) => {
		const folders = ownHomesOf(tool).flatMap((home) => {
			const marker = `/${home}/`;
			return files.filter((path) => path.includes(marker)).map((path) => path.slice(0, path.indexOf(marker) + 1));
		});
		return require_wording.unique(folders).flatMap((folder) => NO_PROJECT.test(folder) ? [] : {
			tool,
			folder
		});
	});
}
async function toolsAt(repo, commit) {
	const found = /* @__PURE__ */ new Set();
	let level = [{
		oid: commit,
		depth: 0
	}];
	while (level.length > 0 && level.length <= MOST_FOLDERS) level = (await Promise.all(level.map(async ({ oid, depth }) => {
		const entries = await repo.readTree(oid);
		for (const tool of FRAMEWORK_NAMES) for (const home of depth === 0 ? FRAMEWORK_HOMES[tool] : ownHomesOf(tool)) if (entries.has(home.split("/")[0] ?? "") && (await repo.entryAt(oid, home))?.mode === require_wording.MODE.folder) found.add(tool);
		return [...depth < 2 ? entries : []].filter(([, { mode }]) => mode === require_wording.MODE.folder).flatMap(([name, entry]) => NO_PROJECT.test(`${name}/`) ? [] : {
			...entry,
			depth: depth + 1
		});
	}))).flat();
	return FRAMEWORK_NAMES.filter((tool) => found.has(tool));
}

// src/plans/spec/place.ts
async function relocatedPlace({ dod, plan, spec }, task, exists) {
	if ((spec ?? dod ?? plan) === void 0) return void 0;
	const folderOf = (path = "") => require_wording.usualPartOf(path)?.place.folder;
	const named = task !== void 0 && await exists(`${".mnm/tasks"}/${task}`) ? `${require_wording.TASKS_FOLDER}/${task}` : void 0;
	const usual = require_wording.placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ".mnm");
	const paths = {
		...usual.paths,
		dod: spec ?? dod ?? usual.paths.dod,
		plan: plan ?? usual.paths.plan
	};
	const isTaken = spec !== void 0 && spec !== usual.paths.dod && await exists(usual.paths.dod);
	return {
		...usual,
		key: paths.dod,
		paths: isTaken ? {
			dod: spec,
			plan
		} : paths,
		isSpec: spec !== void 0
	};
}

// src/engine/sources.ts
async function sourcesFor(repo, request, policy) {
	const { base, head, workTree = head, relocation = {}, task } = request;
	const exists = async (path) => (await Promise.all([base, workTree].map((commit) => repo.entryAt(commit, path)))).some(Boolean);
	const own = new MnmSource(await relocatedPlace(relocation, task, exists));
	if (!repo.upstream) await storeOf(repo).readAhead(base, own, policy);
	if (own.relocated) return [own];
	const tools = policy.source.file.plans ?? (await repo.entryAt(base, ".mnm") ? [] : await toolsAt(repo, base));
	if (tools.length + policy.planFiles.patterns.length === 0) return [own];
	const { ProseSource } = await Promise.resolve().then(() => require("./shared-plans-prose-source.js")).then((n) => n.source_exports);
	return [own, await ProseSource.on(repo, base, tools, policy.planFiles)];
}
function linkedSourceFor({ issues }) {
	return issues ? async (change) => (await Promise.resolve().then(() => require("./plans-issue-source.js"))).linkedIssues(change) : void 0;
}

// src/tasks/stance.ts
const CHANGE = {
	occasion: "change",
	expectsWork: false,
	follows: "approved",
	needsTask: true,
	keepsFinishedTask: true,
	bindsByScope: true,
	guessesPlans: true
};
const WRITE = {
	occasion: "write",
	expectsWork: true,
	follows: "committed",
	needsTask: false,
	keepsFinishedTask: false,
	bindsByScope: true,
	guessesPlans: false
};
const STANCES = {
	change: CHANGE,
	question: {
		...CHANGE,
		occasion: "write",
		expectsWork: true
	},
	write: {
		...WRITE,
		bindsByScope: false
	},
	stop: {
		...WRITE,
		occasion: "stop",
		expectsWork: false
	},
	phase: {
		...WRITE,
		follows: "all",
		keepsFinishedTask: true
	},
	retriedPhase: {
		...WRITE,
		follows: "approved",
		keepsFinishedTask: true
	}
};

// src/evidence/facts.ts
function factsOf(change, { inForce, ...resolution }, isSkipped = false) {
	const { policy, layout, net, context, request, span, commits } = change;
	const changed = [...net.keys()];
	const own = inForce.filter(({ linked }) => !linked);
	const needsLabels = ({ contract, linked }) => (linked ? inForce : own).length > 1 && (!resolution.planOnly || contract.conventions.growsWithWork);
	return {
		...resolution,
		policy,
		layout,
		net,
		isSkipped,
		contracts: inForce.map((one) => {
			const contract = needsLabels(one) ? withLabels(one.contract) : one.contract;
			return {
				...one,
				contract,
				scope: new require_wording.WriteScope(contract, {
					policy,
					changed
				})
			};
		}),
		draft: context.draft ?? false,
		mergeBase: span.mergeBase,
		isUnstarted: commits.every(({ isUncommitted, writes }) => isUncommitted || !writes.some(({ kind }) => require_wording.isProduct(kind))),
		selection: Object.entries({
			task: request.task,
			...request.relocation
		}).flatMap(([flag, value]) => value === void 0 ? [] : [`--${flag}`, value]),
		orderKnown: !request.commitsLost
	};
}
function withLabels(contract) {
	return {
		...contract,
		criteria: contract.criteria.map((one) => ({
			...one,
			label: `${contract.task}/${one.id}`
		}))
	};
}

// src/tasks/catalogues.ts
const CATALOGUES = /* @__PURE__ */ new WeakMap();
function cataloguesOf(change) {
	return require_wording.remember(CATALOGUES, change, () => Promise.all(change.sources.map((source) => source.discover(change))));
}
function isTouched({ changed }) {
	return changed.length > 0;
}
function touchedTasks(catalogues) {
	return catalogues.flatMap((catalogue) => catalogue.tasks.filter(isTouched).map((task) => ({
		catalogue,
		task
	})));
}

// src/tasks/fit.ts
async function fitsUnnamed(change, stance, { catalogue, task }, work) {
	if (require_wording.requiresContract(change.policy)) return true;
	if (!stance.bindsByScope) return false;
	try {
		const contract = (await catalogue.revisionsOf(task, {
			outset: change.outset,
			planOnly: false
		})).read((part) => part.base ?? part.latest);
		return contract !== void 0 && admitsMost(change, contract, work);
	} catch (error) {
		if (error instanceof require_wording.Refusal && error.rule === "contract-malformed") return false;
		throw error;
	}
}
function admitsMost({ policy, layout }, contract, paths) {
	const work = require_wording.unique(paths).filter((path) => require_wording.isProduct(layout.kindOf(path)));
	const scope = new require_wording.WriteScope(contract, {
		policy,
		changed: work
	});
	const telling = work.map((path) => ({
		kind: layout.kindOf(path),
		admission: scope.admissionOf(path, false)
	})).filter(({ admission }) => admission !== "generated" && admission !== "lockfile");
	const code = telling.filter(({ kind }) => kind === "product");
	const counted = code.length > 0 ? code : telling;
	const admitted = counted.filter(({ admission }) => admission === "listed" || admission === "anchored-test");
	return work.length === 0 || admitted.length > counted.length / 2;
}

// src/tasks/choose.ts
const MOST_TASKS = 50;
async function chooseTasks(change, stance, upcoming = []) {
	const catalogues = await cataloguesOf(change);
	for (const catalogue of catalogues) {
		const choice = await claimedIn(catalogue, change, stance, upcoming);
		if (choice) return choice;
	}
	const catalogue = sourceInUse(catalogues);
	const [name] = declaredNames(change);
	if (name !== void 0) return misnamed(catalogue, change, name);
	const work = [...change.net.values()].flatMap(({ path, kind }) => require_wording.isProduct(kind) ? path : []);
	const fits = (task) => fitsUnnamed(change, stance, {
		catalogue,
		task
	}, [...work, ...upcoming]);
	const assumed = await catalogue.assume([...work, ...upcoming], {
		...stance,
		fits
	});
	if ("absence" in assumed) return {
		catalogue,
		...assumed
	};
	for (const task of assumed.tasks) catalogue.confirm?.(task);
	return {
		catalogue,
		...assumed,
		isDeliberate: false
	};
}
async function concernsTask(change) {
	if (declaredNames(change).length > 0 || Object.values(change.request.relocation ?? {}).some(Boolean)) return true;
	for (const catalogue of await cataloguesOf(change)) if (catalogue.tasks.some(isTouched) || (await hintedAt(catalogue, change)).length > 0) return true;
	return false;
}
async function namesLiveTask(change, { catalogue, task }, id) {
	return [...declaredNames(change), ...branchNames(change)].some((name) => require_wording.isSameName(name, id) || require_wording.isSameName(name, node_path.posix.basename(task.folder))) && (await catalogue.liveAmong([task])).length > 0;
}
function sourceInUse(catalogues) {
	const inUse = catalogues.find(({ tasks }) => tasks.some(({ canBind }) => canBind)) ?? catalogues.find(({ isAskedFor }) => isAskedFor) ?? catalogues[0];
	if (!inUse) throw new Error("A change has no source of contracts");
	return inUse;
}
async function claimedIn(catalogue, change, { keepsFinishedTask }, upcoming) {
	const { growsWithWork } = catalogue.conventions;
	const isByFlag = change.request.task !== void 0;
	if (catalogue.given && !isByFlag) return {
		catalogue,
		tasks: [catalogue.given],
		isDeliberate: true
	};
	const names = declaredNames(change);
	const mayBind = (task) => task.canBind && isTouched(task) && (keepsFinishedTask || !task.wasArchived);
	const touched = isByFlag ? [] : await real(catalogue, catalogue.tasks.filter(mayBind));
	const byName = [];
	for (const name of names) byName.push(narrowed(catalogue, await real(catalogue, await catalogue.named([name])), touched, name));
	const declared = require_wording.unique(byName.flat());
	const hinted = declared.every((task) => !task.isOnBase && touched.includes(task)) && (names.length === 0 || declared.length > 0) ? await real(catalogue, await hintedAt(catalogue, change)) : [];
	const named = require_wording.unique([...declared, ...hinted]);
	if (named.length + touched.length === 0) return void 0;
	const byBranch = (await namedByBranch(catalogue, change)).filter((task) => hinted.includes(task));
	const tasks = growsWithWork ? await plansInUse(catalogue, declared.length > 0 ? declared : touched, hinted, byBranch) : await withoutFinished(catalogue, change, named, touched);
	const unknown = names.find((_, index) => byName[index]?.length === 0);
	if (unknown !== void 0 && !tasks.some((task) => touched.includes(task))) return misnamed(catalogue, change, unknown);
	if (tasks.length === 0) return void 0;
	const isDeliberate = tasks.some((task) => declared.includes(task) || touched.includes(task));
	if (!isDeliberate && !growsWithWork && tasks.length > 1) throw severalTasks("The change names no task, and could belong to", catalogue, tasks);
	for (const task of tasks) if (touched.includes(task) || !names.some((name) => require_wording.isSameName(name, catalogue.idOf(task)))) catalogue.confirm?.(task);
	const next = upcoming.length > 0 && names.length === 0 ? await catalogue.following?.(tasks, upcoming) : void 0;
	const all = [...growsWithWork ? atMostFew(tasks) : tasks, ...next ?? []];
	const isPromoted = (task) => !task.isOnBase && !byBranch.includes(task) && byBranch.some(({ isOnBase }) => isOnBase);
	return {
		catalogue,
		tasks: all,
		isDeliberate,
		named: named.filter((task) => !isPromoted(task)),
		pointedAt: [...declared, ...byBranch]
	};
}
async function real(catalogue, tasks) {
	return await catalogue.realAmong?.(tasks) ?? tasks;
}
async function namedByBranch(catalogue, change) {
	const names = branchNames(change);
	return catalogue.namedByBranch?.(names) ?? catalogue.named(names);
}
async function plansInUse(catalogue, own, hinted, byBranch) {
	const live = await catalogue.liveAmong(hinted);
	const isServed = byBranch.some((task) => live.includes(task) || own.includes(task));
	return orElse(require_wording.unique([
		...own,
		...live,
		...isServed ? [] : byBranch
	]), hinted);
}
async function hintedAt(catalogue, change) {
	const subjects = require_wording.unique(change.commits.map(({ subject }) => subject));
	return require_wording.unique([...await namedByBranch(catalogue, change), ...catalogue.namedInSubjects?.(subjects) ?? []]);
}
function narrowed(catalogue, fitting, touched, name) {
	if (fitting.length < 2 || catalogue.conventions.growsWithWork) return fitting;
	const own = fitting.filter((task) => touched.includes(task));
	if (own.length > 0) return own;
	throw severalTasks(`The name ${name} fits`, catalogue, fitting);
}
async function withoutFinished(catalogue, change, named, touched) {
	const all = require_wording.unique([...touched, ...named]);
	if (all.length === 1 && (named.length > 0 || all[0]?.isKept)) return all;
	const live = await catalogue.liveAmong(all);
	const held = named.filter((task) => live.includes(task));
	const mayJoin = (task) => held.length === 0 || named.includes(task) || innerChangeOf(change.commits, task.changed) !== void 0;
	const open = touched.filter((task) => (!task.isOnBase || live.includes(task)) && mayJoin(task));
	const edited = touched.filter((task) => task.isKept || named.includes(task));
	return orElse(require_wording.unique([...open, ...held]), orElse(edited, named));
}
function atMostFew(tasks) {
	const staying = tasks.filter(({ isKept, isArchived }) => isKept && !isArchived);
	return tasks.length > MOST_TASKS ? orElse(staying, tasks).slice(-50) : tasks;
}
function orElse(tasks, fallback) {
	return tasks.length > 0 ? tasks : fallback;
}
function misnamed(catalogue, { commits }, name) {
	const absence = catalogue.explainAbsence(name);
	const source = commits.find(({ trailers }) => trailerValues(trailers, "Mnm-Task").includes(name));
	const reword = source ? ` The name is in the commit ${require_wording.shortOid(source.oid)}, so reword that commit.` : "";
	return {
		catalogue,
		absence: {
			...absence,
			fix: absence.fix + reword
		}
	};
}

// src/tasks/approve.ts
async function approvalsOf(change, found) {
	const { repo, span, policy, context } = change;
	const objectionToCommit = async (commit) => {
		const edited = await firstDifference(found, commit, span.head);
		if (edited !== void 0) return `${edited} has changed since the approved commit ${require_wording.shortOid(commit)}`;
		const unseen = context.baseGuarded === false ? await firstDifference(found, span.head, span.result) : void 0;
		return unseen && `${unseen} has changed on a base branch that nobody guards, so merge that in and ask again`;
	};
	const approvals = {
		counted: [],
		notes: []
	};
	for (const { login, commit: revision } of context.approvals ?? []) {
		const commit = await repo.findCommit(revision);
		const objection = require_wording.objectionTo(login, policy, context) ?? (commit === void 0 ? `the approved commit ${revision} is not in the repository` : await objectionToCommit(commit));
		if (objection !== void 0) approvals.notes.push(`The approval by ${login} does not count: ${objection}.`);
		else if (commit !== void 0) approvals.counted.push({
			login,
			commit
		});
	}
	return approvals;
}
async function firstDifference({ catalogue, task }, one, other) {
	const [these, those] = [await catalogue.documentsAt(task, one), await catalogue.documentsAt(task, other)];
	return [...these].find(([name, revision]) => !require_wording.isSameVersion(revision, those.get(name)))?.[0];
}

// src/tasks/freeze.ts
const LATEST = ({ latest }) => latest;
function freeze(parts, planOnly, onBase) {
	const freezePart = ({ isChanged, base, beforeWork, latest }) => {
		if (!isChanged) return [latest, "merged"];
		if (planOnly) return [latest, "sequenced"];
		if (base) return [base, "merged"];
		return beforeWork ? [beforeWork, "sequenced"] : [latest, "declared"];
	};
	const own = parts.flatMap((part) => {
		const [revision, trust] = freezePart(part);
		return revision && part.amendedBy !== "loss" && trust !== "merged" ? trust : [];
	});
	return {
		edition: (part) => freezePart(part)[0],
		trust: own.reduce(require_wording.lowerTrust, onBase),
		isAuthorsOwn: own.length > 0
	};
}

// src/tasks/compare.ts
function findDifferences(revisions, frozen, planOnly) {
	const promised = planOnly ? ({ base }) => base : frozen;
	return revisions.parts.flatMap((part) => {
		if (part.amendedBy !== "widening") return editsOf(part, promised(part), planOnly);
		const widened = part.isChanged ? widenings(revisions, promised, LATEST) : [];
		const reworded = part.isChanged && !planOnly ? revisions.rewordings ?? [] : [];
		return [...[...require_wording.groupBy(reworded, ({ before, after = before }) => after.path ?? part.latest?.path ?? "")].map(([path, rewordings]) => ({
			path,
			kind: "reworded",
			added: [],
			removed: [],
			rewordings
		})), ...[...require_wording.groupBy(widened, ({ path }) => path)].map(([path, changes]) => differenceOf("edited", path, changes))];
	});
}
function findEarlyWidening(revisions, frozen) {
	const first = (part) => (frozen(part) === part.beforeWork ? part.first : void 0) ?? frozen(part);
	if (revisions.parts.every((part) => require_wording.isSameVersion(first(part), frozen(part)))) return [];
	const widened = widenings(revisions, first, frozen);
	return widened.slice(0, 1).map(({ path }) => differenceOf("widened-early", path, widened));
}
function editsOf(part, frozen, planOnly) {
	const { isChanged, base, mergeBase, beforeWork, head, latest } = part;
	const mayGrow = part.amendedBy === "loss";
	const earlier = [isChanged ? frozen : void 0, mayGrow && !planOnly ? beforeWork : void 0].flatMap((revision) => revision && !require_wording.isSameVersion(revision, head) ? revision : []);
	const [first] = earlier;
	if (!first) return [];
	if (!latest) return [{
		path: first.path,
		kind: "deleted",
		added: [],
		removed: []
	}];
	const entriesOf = (revisions) => new Map(revisions.flatMap((revision) => [...part.entriesOf?.(revision) ?? []]));
	const missingFrom = (these, those) => [...those].flatMap(([key, label]) => these.has(key) ? [] : label);
	const old = entriesOf(earlier.flatMap((revision) => mayGrow && revision === base ? mergeBase ?? [] : revision));
	const now = entriesOf([latest]);
	const removed = missingFrom(now, old);
	if (mayGrow && removed.length === 0) return [];
	return [{
		path: latest.path,
		kind: "edited",
		added: missingFrom(old, now),
		removed
	}];
}
function widenings(revisions, from, to) {
	const [before, after] = [from, to].map((edition) => require_wording.unlessRefused(() => revisions.read(edition)));
	if (!before || !after || !require_wording.hasScope(before)) return [];
	const gained = (list) => require_wording.beyond(before.scope[list], after.scope[list].filter(({ negated }) => !negated));
	const granted = [
		...gained("allowlist"),
		...require_wording.listsPaths(before.scope.stated) ? gained("stated") : [],
		...gained("generated")
	];
	const kept = new Set(require_wording.textsOf(bansOf(after)));
	return [...granted.map(({ text, path = after.path }) => ({
		path,
		added: text
	})), ...bansOf(before).flatMap(({ text, path = after.path }) => kept.has(text) ? [] : {
		path,
		removed: `${text} (deny list)`
	})];
}
function bansOf({ scope }) {
	return [...scope.deny, ...[...scope.allowlist, ...scope.stated].filter(({ negated }) => negated)];
}
function differenceOf(kind, path, changes) {
	const labels = (side) => require_wording.unique(changes.flatMap((change) => change[side] ?? []));
	return {
		path,
		kind,
		added: labels("added"),
		removed: labels("removed")
	};
}

// src/tasks/in-force.ts
async function findInForce(change, found, { planOnly = false, followsAmendments = false, inner } = {}) {
	const { catalogue, task } = found;
	const { policy, context } = change;
	const { growsWithWork } = catalogue.conventions;
	const approvals = await approvalsOf(change, found);
	const isApproved = approvals.counted.length > 0;
	const mayAmend = isApproved || policy.minTrust === "declared";
	const options = {
		outset: inner?.outset ?? change.outset,
		planOnly
	};
	let revisions = await catalogue.revisionsOf(task, options);
	const endsNamedTask = revisions.ends && !mayAmend && await namesLiveTask(change, found, revisions.ends.task);
	if (endsNamedTask && !planOnly) revisions = await catalogue.revisionsOf(task, {
		...options,
		keepsOldTask: true
	});
	const frozen = freeze(revisions.parts, planOnly, context.baseGuarded === false ? "sequenced" : "base");
	const endsLiveTask = revisions.ends !== void 0 && (await catalogue.liveAmong([task])).length > 0;
	const all = planOnly && revisions.ends !== void 0 && !task.isKept && !endsLiveTask ? [] : findDifferences(revisions, frozen.edition, planOnly);
	const differences = growsWithWork ? all.flatMap((one) => withoutFreeFiles(one, change)) : all;
	const followsHead = planOnly || mayAmend;
	const mild = isApproved ? "approved" : "tolerated";
	const status = endsNamedTask || !(followsHead || growsWithWork) ? "refused" : mild;
	const amendments = [
		...differences.map((difference) => ({
			...difference,
			status,
			endsNamedTask
		})),
		...(endsLiveTask ? replacement(revisions) : []).map((one) => ({
			...one,
			status: endsNamedTask ? status : mild,
			endsNamedTask
		})),
		...(planOnly ? [] : findEarlyWidening(revisions, frozen.edition)).map((one) => ({
			...one,
			status: mild
		}))
	];
	const usesHead = planOnly || (followsHead || followsAmendments && !endsNamedTask) && task.isKept;
	const edition = usesHead ? LATEST : frozen.edition;
	const contract = usesHead ? revisions.read(LATEST) : readFrozen(revisions, frozen.edition, differences, policy);
	if (!contract) return {
		amendments,
		notes: approvals.notes
	};
	const progress = await revisions.progress(contract, edition);
	const isAmended = differences.length > 0;
	const proposed = usesHead || !isAmended ? void 0 : require_wording.unlessRefused(() => revisions.read(LATEST));
	const unapproved = [isAmended && (isApproved || !growsWithWork) && (planOnly ? "sequenced" : "declared"), progress.isFinished && "sequenced"].reduce((trust, cap) => cap ? require_wording.lowerTrust(trust, cap) : trust, frozen.trust);
	const approved = usesHead ? "approved" : require_wording.lowerTrust("approved", frozen.trust);
	const trust = isApproved && unapproved !== "base" ? approved : unapproved;
	const signedOff = revisions.parts.flatMap(({ amendedBy, isChanged, base, latest }) => isApproved && isChanged && amendedBy === "edit" ? (latest ?? base)?.path ?? [] : []);
	return {
		inForce: {
			...progress,
			...await findUnlocks(change, contract, lockReasonOf(contract, progress, unapproved), approvals, trust),
			contract,
			proposed,
			amendments,
			trust,
			isFrozen: !usesHead,
			frozenTrust: frozen.trust,
			isAuthorsOwn: frozen.isAuthorsOwn,
			approvedBy: require_wording.unique(approvals.counted.map(({ login }) => login)),
			staleAnchors: [
				...progress.staleAnchors ?? [],
				...signedOff,
				...rehashed(contract, proposed, differences)
			],
			squashedIn: inner?.squash?.oid
		},
		amendments,
		notes: [...approvals.notes, ...revisions.notes]
	};
}
function withoutFreeFiles(difference, { layout, policy }) {
	const added = difference.added.filter((path) => layout.kindOf(path) === "product" || policy.protected.matches(path));
	return difference.added.length > 0 && added.length + difference.removed.length === 0 ? [] : [{
		...difference,
		added
	}];
}
function replacement({ ends }) {
	if (ends?.successor === void 0) return [];
	return [{
		path: ends.path,
		kind: "replaced",
		added: [`the task ${ends.successor}`],
		removed: [`the task ${ends.task}`]
	}];
}
function readFrozen(revisions, edition, differences, policy) {
	try {
		return revisions.read(edition, { isFrozen: true });
	} catch (error) {
		if (!(error instanceof require_wording.Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
		const message = `In the frozen version of this file, which is in force: ${error.message}`;
		const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${require_wording.describeApprovers(policy)}.`;
		throw new require_wording.Refusal(error.rule, message, fix, error.location);
	}
}
function rehashed(contract, proposed, differences) {
	const hashIn = (one, file) => one?.anchors?.entries.find(({ path }) => path === file)?.sha;
	return differences.flatMap(({ path }) => {
		const hash = hashIn(proposed, path);
		return hash !== void 0 && hash !== hashIn(contract, path) ? path : [];
	});
}
function lockReasonOf({ conventions }, progress, trust) {
	if (progress.wasFinishedAtStart) return "task-finished";
	if (conventions.growsWithWork) return "needs-approval";
	if (progress.hasUsedUnlocks) return "work-landed";
	return require_wording.isBelow(trust, "approved") ? "unmerged" : void 0;
}
async function findUnlocks(change, { scope }, lockReason, { counted }, trust) {
	if (!lockReason || lockReason === "task-finished" || counted.length === 0 || require_wording.isBelow(trust, "approved")) return {
		lockReason,
		approvedFiles: []
	};
	const named = require_wording.exactPaths(scope.allowlist);
	const files = [...change.net.keys()].filter((path) => named.has(require_wording.toNfc(path)) && change.policy.protected.matches(path));
	const commits = counted.map(({ commit }) => commit);
	return {
		lockReason: "changed-since-approval",
		approvedFiles: await require_wording.filterAsync(files, (path) => wasSeenAt(change, commits, path))
	};
}

// src/tasks/link.ts
async function findLinks(change) {
	const { tasks = [], notes = [] } = await change.linked?.(change) ?? {};
	return {
		inForce: tasks.map((task) => inForceOf(task, change)),
		notes
	};
}
function setsTheTask({ inForce }) {
	return inForce.some(({ contract, trust }) => trust === "approved" && require_wording.hasScope(contract));
}
function withLinks(own, links, { policy }) {
	const hasLiveScope = [...own.inForce, ...links.inForce].some((one) => !one.isFinished && require_wording.hasScope(one.contract));
	const setAside = links.inForce.filter(({ isFinished }) => isFinished && hasLiveScope);
	const binding = links.inForce.filter((one) => !setAside.includes(one));
	const scoped = binding.filter(({ contract }) => require_wording.hasScope(contract));
	const isRequired = require_wording.requiresContract(policy);
	const needsTrust = isRequired && own.inForce.length === 0 && !setsTheTask(links);
	const linked = binding.map((one) => ({
		...one,
		linked: {
			onlyWarns: !isRequired && one.trust === "declared",
			needsTrust: needsTrust && scoped.includes(one)
		}
	}));
	const [unscoped] = binding;
	const orElse = unscoped ? ` Or list the paths in ${unscoped.contract.path}, under the heading "Write scope".` : "";
	const isMet = scoped.length > 0 && !own.absence?.isMisnamed;
	return {
		...own,
		inForce: [...own.inForce, ...linked],
		absence: own.absence && !isMet ? {
			...own.absence,
			fix: own.absence.fix + orElse
		} : void 0,
		notes: [
			...own.notes,
			...links.notes,
			...setAside.map(({ contract }) => `The closed ${contract.path} is left out, since the change has a live task.`)
		]
	};
}
function inForceOf({ contract, editor, isFinished }, { request, policy }) {
	const { author, coAuthors } = request.context ?? {};
	const { login, canWrite } = editor;
	const isAuthorsOwn = [author, ...coAuthors ?? []].some((one) => one && require_wording.loginKey(one) === require_wording.loginKey(login ?? ""));
	const trust = !(login !== void 0 && canWrite && !isAuthorsOwn && require_wording.objectionTo(login, policy, {}) === void 0) ? "declared" : isFinished ? "sequenced" : "approved";
	return {
		...require_wording.newTask(contract),
		trust,
		frozenTrust: trust,
		isAuthorsOwn,
		isFinished,
		wasFinishedAtStart: isFinished,
		lockReason: "linked"
	};
}

// src/tasks/resolve.ts
async function resolve(change, stance, upcoming = []) {
	const links = !stance.expectsWork && isPlanOnly(change, await cataloguesOf(change)) ? {
		inForce: [],
		notes: []
	} : await findLinks(change);
	const own = setsTheTask(links) && !await concernsTask(change) ? require_wording.NO_TASK : await findContracts(change, stance, upcoming);
	return withGuards(change, withLinks(own, links, change), stance, upcoming);
}
async function resolveSkipped(skipped, stance) {
	const change = skipped.linked ? {
		...skipped,
		linked: void 0
	} : skipped;
	if (![...change.net.keys()].some((path) => change.policy.protected.matches(path))) return resolveToNone(change, stance);
	return resolve(change, stance).catch((error) => {
		if (error instanceof require_wording.Refusal) return resolveToNone(change, stance);
		throw error;
	});
}
async function resolveToNone(change, stance, upcoming = []) {
	const planOnly = !stance.expectsWork && isPlanOnly(change, await cataloguesOf(change));
	const none = {
		...require_wording.NO_TASK,
		planOnly
	};
	return withGuards(change, planOnly ? none : withLinks(none, await findLinks(change), change), stance, upcoming);
}
async function withGuards(change, contracts, { expectsWork }, upcoming) {
	const paths = [...change.net.keys(), ...upcoming];
	const all = [];
	for (const catalogue of await cataloguesOf(change)) {
		if (!catalogue.guards) continue;
		const isApproved = async (task) => (await approvalsOf(change, {
			catalogue,
			task
		})).counted.length > 0;
		const approved = await require_wording.filterAsync(catalogue.tasks.filter(isTouched), isApproved);
		all.push(await catalogue.guards({
			paths,
			planOnly: contracts.planOnly,
			expectsWork,
			approved
		}));
	}
	const refused = all.flatMap(({ amendments }) => amendments);
	const isOutdone = ({ path, status }) => status === "tolerated" && refused.some((one) => one.path === path);
	return {
		...contracts,
		amendments: [...contracts.amendments.filter((amendment) => !isOutdone(amendment)), ...refused],
		pinnedTests: new Map(all.flatMap(({ pinnedTests }) => [...pinnedTests])),
		newUnlocks: new Map(all.flatMap(({ newUnlocks }) => [...newUnlocks]))
	};
}
async function findContracts(change, stance, upcoming) {
	const catalogues = await cataloguesOf(change);
	const notes = () => catalogues.flatMap((catalogue) => [...catalogue.notes]);
	if (!stance.expectsWork && isPlanOnly(change, catalogues)) {
		const settled = [];
		for (const catalogue of catalogues) {
			const touched = catalogue.tasks.filter(isTouched);
			for (const task of catalogue.conventions.growsWithWork ? atMostFew(touched) : touched) settled.push(await findInForce(change, {
				catalogue,
				task
			}, { planOnly: true }));
		}
		return {
			...joined(settled, notes()),
			planOnly: true
		};
	}
	const choice = await chooseTasks(change, stance, upcoming);
	if ("absence" in choice) return {
		...require_wording.NO_TASK,
		absence: choice.absence,
		notes: notes()
	};
	const contracts = joined(await settleAll(change, choice, stance), [...choice.guess ? [choice.guess] : [], ...notes()]);
	const { inForce } = contracts;
	if (inForce.length > 0 && inForce.every(({ isFinished }) => isFinished) && !choice.isDeliberate && !stance.keepsFinishedTask) return require_wording.NO_TASK;
	const [unread] = inForce.length === 0 ? choice.tasks : [];
	return {
		...contracts,
		absence: unread ? choice.catalogue.explainAbsence(unread) : absenceOfGuess(change, choice),
		amendments: [...contracts.amendments, ...await findForeign(catalogues, choice.tasks)]
	};
}
function joined(settled, notes) {
	return {
		planOnly: false,
		inForce: settled.flatMap(({ inForce }) => inForce ?? []),
		amendments: settled.flatMap(({ amendments }) => amendments),
		notes: [...notes, ...settled.flatMap((one) => one.notes)]
	};
}
function absenceOfGuess({ policy }, { catalogue, tasks, guess }) {
	if (guess === void 0 || ["notice", "off"].includes(require_wording.contractLevel(policy))) return void 0;
	return {
		message: `The change names and touches no plan. It may belong to ${require_wording.listed(tasks.map((task) => catalogue.idOf(task)))}, but the gate does not enforce a plan that it only guessed.`,
		fix: `Name its plan ${HOW_TO_NAME}.`
	};
}
function weigh({ tasks, guess, named = [], pointedAt = [] }, settled) {
	const hasNamedPlan = tasks.some((task) => named.includes(task) && task.isOnBase);
	for (const [index, task] of tasks.entries()) {
		const inForce = settled[index]?.inForce;
		if (!inForce) continue;
		if (guess !== void 0) inForce.isGuessed = true;
		if (hasNamedPlan && !named.includes(task)) inForce.isSecondary = true;
		const { contract } = inForce;
		if (inForce.isFinished && !pointedAt.includes(task)) inForce.contract = {
			...contract,
			scope: {
				...contract.scope,
				strictness: "open"
			}
		};
	}
}
async function settleAll(change, choice, { follows }) {
	const { catalogue, tasks } = choice;
	const uncommitted = new Set(uncommittedWrites(change).flatMap(({ path, kind }) => kind === "test-record" ? [] : path));
	const isCommitted = catalogue.tasks.every(({ changed }) => !changed.some((path) => uncommitted.has(path)));
	const followsAmendments = follows === "all" || follows === "committed" && isCommitted;
	const settled = [];
	const additions = [];
	for (const task of tasks) {
		const inner = catalogue.conventions.growsWithWork ? void 0 : innerChangeFor(change, task, tasks.length > 1);
		const one = await findInForce(change, {
			catalogue,
			task
		}, {
			followsAmendments,
			inner
		});
		settled.push(one);
		if (one.inForce && !task.isOnBase && !inner) additions.push(one.inForce);
	}
	if (catalogue.conventions.growsWithWork) weigh(choice, settled);
	if (tasks.length < 2 || catalogue.conventions.growsWithWork || change.request.commitsLost) return settled;
	const amendments = judgeAdditions(change, additions, tasks.some(({ isOnBase }) => isOnBase));
	return [...settled, {
		amendments,
		notes: []
	}];
}
function innerChangeFor({ commits }, task, isOneOfSeveral) {
	const inner = task.isOnBase ? void 0 : innerChangeOf(commits, task.changed);
	return inner?.squash && inner.squash.committerAddress !== "noreply@github.com" && !isOneOfSeveral ? void 0 : inner;
}
function judgeAdditions({ commits, policy }, additions, joinsMergedTask) {
	const arrival = ({ contract }) => commits.findIndex(({ writes }) => writes.some(({ path }) => path === contract.path));
	return additions.toSorted((a, b) => arrival(a) - arrival(b)).flatMap(({ contract, frozenTrust, approvedBy }, index) => {
		const needsApproval = joinsMergedTask || frozenTrust === "declared";
		if (index === 0 && !needsApproval) return [];
		const unapproved = needsApproval && policy.minTrust !== "declared" ? "refused" : "tolerated";
		const added = contract.scope.allowlist.map(({ text }) => text);
		return {
			path: contract.path,
			kind: "added",
			status: approvedBy.length > 0 ? "approved" : unapproved,
			added,
			removed: []
		};
	});
}
async function findForeign(catalogues, chosen) {
	const foreign = [];
	for (const { catalogue, task } of touchedTasks(catalogues)) {
		if (chosen.includes(task) || catalogue.conventions.growsWithWork) continue;
		if (task.isOnBase && !task.isKept && (await catalogue.liveAmong([task])).length === 0) continue;
		for (const path of task.changed) foreign.push({
			path,
			kind: "foreign",
			status: "refused",
			added: [],
			removed: []
		});
	}
	return foreign;
}
function isPlanOnly({ net }, catalogues) {
	const tests = [];
	for (const { path, kind } of net.values()) {
		if (kind === "product") return false;
		if (require_wording.isProduct(kind)) tests.push(require_wording.toNfc(path));
	}
	const planned = catalogues.flatMap((catalogue) => catalogue.plannedFiles?.() ?? []);
	return tests.every((path) => planned.some((files) => files.has(path)));
}

// src/engine/adoption.ts
const ADOPTION_NOTE = "This change adds the gate and nothing else, so the gate does not judge it. Review its files by hand.";
const MOST_WORKFLOWS = 3;
async function addsTheGate({ repo, span, net, request }) {
	const writes = [...net.values()];
	const added = writes.filter(({ path, oldMode }) => isWorkflowPath(path) && oldMode === require_wording.MODE.absent && !isWrittenByInit(path));
	if (added.length === 0 || added.length > MOST_WORKFLOWS) return false;
	if (!(net.size === added.length && net.has(request.workflow ?? "")) && await repo.entryAt(span.base, ".github/mnm-gate.yml")) return false;
	if (request.policy !== void 0 && request.policy !== span.base && (typeof request.policy !== "string" || await repo.entryAt(request.policy, ".github/mnm-gate.yml"))) return false;
	if (!writes.every((write) => require_wording.isRegularFile(write.newMode) && (isWrittenByInit(write.path) || added.includes(write)))) return false;
	const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
	const baseBlobs = (await Promise.all(present.map((path) => repo.entryAt(span.base, path)))).flatMap((entry) => entry && require_wording.isRegularFile(entry.mode) ? entry.oid : []);
	await repo.prefetch([...added.map(({ newOid }) => newOid), ...baseBlobs]);
	const textOf = async (oid) => await repo.blobSize(oid) > require_wording.limitOf("jsonBytes") ? "" : require_wording.decodeText(await repo.readBlob(oid));
	for (const { oldMode, oldOid, newOid } of writes.filter(({ path }) => COPILOT_SET_UP.test(path))) {
		const before = oldMode === require_wording.MODE.absent ? void 0 : await textOf(oldOid);
		if (!onlyInstallsTheCli(await textOf(newOid), before)) return false;
	}
	const workflows = await Promise.all(added.map(async ({ path, newOid }) => ({
		path,
		text: await textOf(newOid)
	})));
	const gate = workflows.find(({ text }) => isGateWorkflow(text));
	if (!gate || request.workflow !== void 0 && request.workflow !== gate.path) return false;
	const isCompanion = (text) => isRerunWorkflow(text) && stepsOf(text).length === 1 && text.includes(`uses: ${gateActionIn(gate.text) ?? ""}`);
	return runsOnlyTheGate(gate.text) && workflows.every(({ text }) => !/\bsecrets\b/.test(withoutComments(text))) && workflows.every((one) => one === gate || isCompanion(one.text)) && !(await Promise.all(baseBlobs.map(textOf))).some(isGateWorkflow);
}
function runsOnlyTheGate(workflow) {
	return stepsOf(workflow).length === 1 || /\bresults *:/.test(withoutComments(workflow));
}
function stepsOf(workflow) {
	return withoutComments(workflow).match(/(?<![\w-])(run|uses)["']? *:.*/g) ?? [];
}
function withoutComments(workflow) {
	return workflow.replace(/(^|\s)#.*/g, "");
}

// src/rules/at-write.ts
const WRITE_RULES = [
	require_wording.roleViolation,
	require_wording.protectedPath,
	require_wording.outOfScope,
	require_wording.contractMissing,
	require_wording.planMissing,
	require_wording.contractAmended,
	require_wording.anchorMismatch
];

// src/engine/judge-write.ts
function boundsOf({ policy, layout }, { inForce, absence, pinnedTests }, changed, markedGenerated = []) {
	const surroundings = {
		policy,
		changed,
		markedGenerated: new require_wording.Matcher(markedGenerated)
	};
	return {
		policy,
		layout,
		tasks: inForce.map((one) => ({
			...one,
			scope: new require_wording.WriteScope(one.contract, surroundings)
		})),
		absence,
		pinnedTests,
		isAllExempt: changed.every((path) => layout.isExempt(path))
	};
}
function judgeWrite(bounds, question, rules = WRITE_RULES) {
	const { policy, layout, isAllExempt } = bounds;
	const { path, kind = layout.kindOf(path) } = question;
	const write = {
		...question,
		kind,
		needsScope: require_wording.isProduct(kind) && !(isAllExempt && layout.isExempt(path))
	};
	const blocks = ({ level }) => level === "error";
	const rulingsFor = (role) => rules.flatMap((rule) => {
		const level = require_wording.levelOf(rule, policy);
		const objection = level === "off" ? void 0 : rule.judgeWrite?.({
			...write,
			role
		}, bounds);
		return objection ? {
			...objection,
			rule: rule.id,
			level: level === "error" ? objection.atMost ?? level : level
		} : [];
	});
	const all = rulingsFor(question.role);
	const { rule, message, fix, entry, pattern } = all.find(blocks) ?? all[0] ?? explainGrant(write, bounds);
	return {
		path,
		kind,
		allowed: !all.some(blocks),
		rule,
		reason: message,
		fix,
		entry,
		decidedBy: pattern && {
			text: pattern.text,
			path: pattern.path,
			line: pattern.line
		},
		roles: policy.roles.all.filter((role) => !rulingsFor(role).some(blocks)).map(({ name }) => name)
	};
}
function findingsOf({ rule, reason, fix = "", path, entry, allowed }, policy, role) {
	const broken = WRITE_RULES.find(({ id }) => id === rule);
	const severity = broken && require_wording.levelOf(broken, policy);
	if (!rule || !severity || severity === "off") return [];
	return [{
		rule,
		severity: allowed && severity === "error" ? "warning" : severity,
		message: reason,
		fix,
		path,
		role: role?.name,
		entry
	}];
}
function explainGrant(write, bounds) {
	const { path, kind, needsScope } = write;
	if (kind === "bookkeeping") return { message: "This is the planning tool's own file, which needs no scope." };
	if (!require_wording.isProduct(kind)) return { message: `This is a ${kind === "trace" ? "trace" : "planning"} file, so roles decide who may write it, and the write scope does not apply.` };
	if (!needsScope) return { message: "The policy exempts it, for as long as the change holds only exempt files." };
	const { task, admission } = require_wording.ruleOnWrite(write, bounds) ?? {};
	if (!task || !admission || !require_wording.isGrant(admission)) return { message: "No enabled rule applies to this file." };
	const pattern = task.scope.patternBehind(path, admission);
	const by = pattern ? ` by ${require_wording.cite(pattern)}` : "";
	return {
		message: {
			listed: `In scope${by}.`,
			generated: `Generated${by}, so it needs no scope.`,
			lockfile: task.contract.scope.strictness === "exact" ? "A lockfile is allowed when its package manifest changed in scope." : "A lockfile needs no scope.",
			note: "Notes need no scope.",
			test: "A test needs no scope.",
			"no-list": "The plan names no file of this kind, so it does not restrict this one.",
			"anchored-test": `Once a test is anchored, it only has to be in the DoD's write scope. Allowed${by}.`
		}[admission],
		pattern
	};
}

// src/engine/bounds.ts
async function findBounds(change, stanceName, upcoming = []) {
	const stance = STANCES[stanceName];
	const resolution = await resolve(change, stance, upcoming);
	const { absence } = resolution;
	if (absence?.isMisnamed) throw new require_wording.Refusal("task-ambiguous", absence.message, absence.fix);
	return {
		bounds: await boundsFor(change, {
			...resolution,
			absence: stance.needsTask ? absence : void 0
		}, upcoming),
		resolution
	};
}
async function boundsFor(change, resolution, paths) {
	const generated = resolution.inForce.length > 0 ? await generatedOnBase(change, paths) : [];
	return boundsOf(change, resolution, [...change.net.keys(), ...paths], generated);
}
async function isNewFile({ repo, span }, path) {
	return await repo.entryAt(span.base, path) === void 0;
}

// src/engine/judge.ts
async function judge(change, stance, work = { writes: [] }) {
	const { resolution, skipReason, isLeftAlone, warnsOfFakedWork, sign, ambiguity } = work.resolution ? { resolution: work.resolution } : await findBinding(change, stance);
	const notes = sign === void 0 ? [] : [`The policy governs this change because ${sign}.`];
	const facts = factsOf(change, resolution, skipReason !== void 0);
	const holding = isLeftAlone ? [] : require_wording.RULES.filter(({ alwaysHolds }) => skipReason === void 0 || alwaysHolds);
	const isAsked = ({ atStop }) => stance.occasion === "change" || stance.occasion === "stop" && !!atStop;
	const ofChange = holding.filter(isAsked);
	if (stance.occasion === "change" && skipReason === void 0) {
		if (!resolution.planOnly) {
			for (const { contract, linked } of resolution.inForce) if (!linked) requireScope(contract);
		}
		const { findings, evidence } = await applyRules(ofChange, change, facts, [
			"commits",
			"traces",
			"results"
		]);
		return {
			findings: ambiguity ? [ambiguity.toFinding(), ...findings] : findings,
			facts,
			evidence,
			notes
		};
	}
	const ofWrites = require_wording.RULES.filter((rule) => rule === require_wording.roleViolation || holding.includes(rule) && !ofChange.includes(rule));
	const paths = work.writes.map(({ path }) => path);
	const bounds = await boundsFor(change, resolution, paths);
	const isFree = resolution.planOnly || stance.occasion === "stop" && resolution.inForce.length === 0 && !work.isHeld;
	const findings = work.writes.flatMap((write) => {
		const rules = isFree || write.isTakenBack ? [require_wording.roleViolation] : ofWrites;
		return findingsOf(judgeWrite(bounds, write, rules), change.policy, write.role);
	});
	findings.push(...(await applyRules(ofChange, change, facts)).findings);
	const warned = await warnBy(require_wording.RULES.filter((rule) => warnsOfFakedWork && rule.findsFakedWork && isAsked(rule)), change, facts);
	return {
		findings: [...findings, ...warned.findings],
		facts,
		skipReason,
		notes: [...notes, ...warned.notes]
	};
}
async function warnBy(rules, change, facts) {
	try {
		const { findings } = await applyRules(rules, change, facts);
		for (const finding of findings) if (finding.severity === "error") finding.severity = "warning";
		return {
			findings,
			notes: []
		};
	} catch (error) {
		if (!(error instanceof require_wording.Refusal)) throw error;
		return {
			findings: [],
			notes: [`The change was not checked for faked work. ${error.message}`]
		};
	}
}
async function findBinding(change, stance) {
	const { policy, layout, net, context } = change;
	const leftAlone = (skipReason) => ({
		resolution: require_wording.NO_TASK,
		skipReason,
		isLeftAlone: true
	});
	const skipped = async (skipReason) => [...net.values()].every(({ path, kind }) => kind === "product" && !policy.protected.matches(path)) ? leftAlone(skipReason) : {
		resolution: await resolveSkipped(change, stance),
		skipReason
	};
	if (net.size === 0) return leftAlone("Nothing changed.");
	if (await addsTheGate(change)) return leftAlone(ADOPTION_NOTE);
	if (require_wording.isAuthorExempt(policy, context)) return leftAlone(`The policy exempts the author ${context.author ?? ""}.`);
	const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
	const sign = await findSign(change);
	if (sign === void 0 && !require_wording.governsEveryone(policy)) {
		const reason = "Nothing under the policy's governs matches this change.";
		return {
			...require_wording.governsByChoice(policy) ? await skipped(reason) : leftAlone(reason),
			warnsOfFakedWork: !isAllExempt
		};
	}
	if (isAllExempt) return skipped("The policy exempts every path that changed.");
	try {
		const resolution = await resolve(change, stance);
		const { absence } = resolution;
		if (absence?.isMisnamed && !(require_wording.requiresContract(policy) && stance.needsTask)) throw new require_wording.Refusal("task-ambiguous", absence.message, absence.fix);
		return {
			resolution: stance.needsTask ? resolution : {
				...resolution,
				absence: void 0
			},
			sign
		};
	} catch (error) {
		if (!(error instanceof require_wording.Refusal) || error.rule !== "task-ambiguous" || stance.occasion !== "change") throw error;
		return {
			resolution: await resolveToNone(change, stance),
			sign,
			ambiguity: error
		};
	}
}
async function findSign(change) {
	const { policy, context, span } = change;
	const { committers, tasks } = policy.governs;
	const addresses = committers.patterns.length > 0 ? span.commits.flatMap(addressesOf) : [];
	const { branch = "" } = change.request;
	const known = !context.branch && policy.governs.branches.matches(branch) ? {
		...context,
		branch
	} : context;
	return require_wording.signOf(policy, known, addresses, change.request.isFromGit) ?? (tasks && await concernsTask(change) ? "it names or touches a task" : void 0);
}
function requireScope(contract) {
	if (contract.missingPlan !== void 0 || require_wording.hasScope(contract)) return;
	const inert = contract.inertLines.find(({ section }) => section === "scope");
	throw new require_wording.Refusal("contract-malformed", `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${require_wording.quoteInertLine(inert)}.` : ""}`, "List the paths that the work may write under a heading \"## Write scope\", one bullet each, or add a plan.", {
		path: contract.path,
		line: inert?.line ?? 1
	});
}

// src/engine/gate-files.ts
const GITLAB_CI = ".gitlab-ci.yml";
const HOOK_SETTINGS = [
	...[
		".claude/settings.json",
		".claude/settings.local.json",
		".codex/hooks.json",
		".codex/config.toml"
	],
	...[
		".github/hooks",
		".github/copilot/settings.json",
		".gemini/settings.json",
		".cursor/hooks.json"
	],
	...[
		".kiro/hooks",
		".kiro/agents",
		".opencode/plugins",
		".opencode/plugin"
	]
];
const MERE_MENTION = /^[ \t]*#.*|"\w+\([^"\n]*\)"/gm;
const GATE_COMMAND = /mnm-gate\S{0,200}[ ["']+(?:hook|check)\b/;
async function possibleGateFiles(repo, commit) {
	const filesAt = async (path) => {
		const entry = await repo.entryAt(commit, path);
		if (entry?.mode !== require_wording.MODE.folder) return entry ? [{
			...entry,
			path
		}] : [];
		return [...await repo.readTree(entry.oid)].map(([name, child]) => ({
			...child,
			path: `${path}/${name}`
		}));
	};
	return (await Promise.all([GITLAB_CI, ...HOOK_SETTINGS].map(filesAt))).flat().filter(({ mode }) => require_wording.isRegularFile(mode) || mode === require_wording.MODE.symlink);
}
async function findGateFiles(repo, commit) {
	const candidates = await possibleGateFiles(repo, commit);
	await repo.prefetch(candidates.map(({ oid }) => oid));
	const followed = await Promise.all(candidates.map(async (file) => ({
		name: file.path,
		content: await followLink(repo, commit, file)
	})));
	const running = await require_wording.filterAsync(followed, async ({ name, content }) => {
		if (!content) return false;
		if (await repo.blobSize(content.oid) > require_wording.limitOf("jsonBytes")) return true;
		const text = require_wording.decodeText(await repo.readBlob(content.oid)).replace(MERE_MENTION, "");
		return name === GITLAB_CI ? text.includes("mnm-gate") : GATE_COMMAND.test(text);
	});
	return [...new Set(running.flatMap(({ name, content }) => [name, content?.path ?? name]))];
}
async function followLink(repo, commit, file) {
	if (file.mode !== require_wording.MODE.symlink) return file;
	const path = node_path.posix.join(node_path.posix.dirname(file.path), require_wording.decodeText(await repo.readBlob(file.oid)));
	const target = await repo.entryAt(commit, path);
	return target && require_wording.isRegularFile(target.mode) ? {
		...target,
		path
	} : void 0;
}

// src/engine/policy-file.ts
var policy_file_exports = /* @__PURE__ */ require_wording.__exportAll({ policyAt: () => policyAt });
function setting(schema, description) {
	const optional$1 = optional(schema);
	globalRegistry.add(optional$1, { description });
	return optional$1;
}
const texts = array(string());
const level = optional(_enum([...require_wording.SEVERITIES, "off"]));
const policySchema = closedObject({
	"min-trust": setting(_enum([
		"declared",
		"sequenced",
		"approved"
	]), "The least trust that a contract may have."),
	mode: setting(_enum(["enforce", "report"]), "With report, nothing is blocked: every verdict exits 0."),
	rules: setting(closedObject(Object.fromEntries(require_wording.RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
	generated: setting(texts, "Files that need no write scope."),
	protected: setting(texts, "Protected files, added to the defaults."),
	tests: setting(texts, "Test files, added to the usual globs."),
	roles: setting(record(string(), closedObject({
		allow: optional(texts),
		deny: optional(texts)
	})), "Roles of your own, or additions to a built-in one."),
	identities: setting(record(string(), texts), "The roles that a pull request's author may take, by login."),
	governs: setting(closedObject({
		authors: optional(texts),
		branches: optional(texts),
		labels: optional(texts),
		committers: setting(texts, "Addresses among the commits' authors and co-authors. * stands for any text."),
		tasks: setting(boolean(), "Any change that names or touches a task.")
	}), "Judge only the pull requests that match one of these."),
	exempt: setting(closedObject({
		authors: optional(texts),
		paths: optional(texts)
	}), "Skip these authors, and changes that touch only these paths."),
	approvers: setting(texts, "Who may approve, accept and waive. Absent or empty: anyone with write access."),
	"self-approval": setting(boolean(), "Whether a pull request's author may approve, accept and waive it."),
	"review-accepts": setting(boolean(), "Whether an approving review accepts the findings about scope, protected files, the contract and roles."),
	partial: setting(boolean(), "Whether a change may deliver only the criteria that its Mnm-Criteria line names."),
	issues: setting(boolean(), "Whether a pull request is held to the issues that it links."),
	"block-doubts": setting(boolean(), "Whether suspected faking gets its rule's severity, and so may block. Otherwise it is a warning at most."),
	"plan-files": setting(texts, "Markdown files that are plans, one plan each."),
	plans: setting(array(_enum(FRAMEWORK_NAMES)), "The planning tools whose plans are read. By default those that the base has, where it has no .mnm/."),
	headings: setting(closedObject({
		criteria: optional(texts),
		scope: optional(texts),
		deny: optional(texts)
	}), "Further names for a DoD's sections.")
});
const policies = /* @__PURE__ */ new WeakMap();
async function policyFor(repo, commit, replacement) {
	const [policy, gateFiles] = await Promise.all([replacement ?? policyAt(repo, commit), findGateFiles(repo, commit)]);
	return gateFiles.length === 0 ? policy : {
		...require_wording.buildPolicy({
			...policy.source,
			gateFiles
		}),
		notes: policy.notes
	};
}
async function policyAt(repo, commit) {
	const known = require_wording.remember(policies, repo, () => /* @__PURE__ */ new Map());
	const file = await repo.entryAt(commit, require_wording.POLICY_PATH);
	if (!file) return require_wording.remember(known, void 0, require_wording.buildPolicy);
	require_wording.requireRegularFile({
		...file,
		path: require_wording.POLICY_PATH
	}, "policy-malformed");
	const policy = known.get(file.oid);
	if (policy) return policy;
	if (repo.upstream) await repo.prefetch([file, ...await possibleGateFiles(repo, commit)].map(({ oid }) => oid));
	require_wording.enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: require_wording.POLICY_PATH });
	const text = require_wording.decodeText(await repo.readBlob(file.oid));
	return require_wording.remember(known, file.oid, () => readPolicy(text));
}
function policyOrFaultAt(repo, commit) {
	return policyAt(repo, commit).catch((error) => {
		if (error instanceof require_wording.Refusal && error.rule !== "evidence-incomplete") return error;
		throw error;
	});
}
function readPolicy(text, path = require_wording.POLICY_PATH) {
	const source = {
		path,
		rule: "policy-malformed"
	};
	const parsed = parseYaml(text, source);
	const document = {
		...parsed,
		value: withoutEmptySettings(parsed.value ?? {})
	};
	return require_wording.buildPolicy({
		file: validate(policySchema, document, source),
		path
	}, (keys) => parsed.lineOf(keys));
}
function withoutEmptySettings(value) {
	if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
	const settings = Object.entries(value).filter(([key, setting]) => setting !== null || !(key in policySchema.shape));
	return Object.fromEntries(settings);
}

// src/engine/policy-change.ts
async function checkProposedPolicy({ repo, net, span }) {
	const proposed = net.has(".github/mnm-gate.yml") && await policyOrFaultAt(repo, span.result);
	if (!(proposed instanceof require_wording.Refusal)) return [];
	return [{
		...proposed.toFinding(),
		message: `Once merged, this policy would stop every check. ${proposed.message}`
	}];
}
async function settlePolicy(repo, request, reading) {
	const { policy: source = request.base } = request;
	if (typeof source !== "string") return {
		request,
		mode: source.mode
	};
	const current = await policyOrFaultAt(repo, source);
	if (!(current instanceof require_wording.Refusal)) return {
		request,
		mode: current.mode
	};
	const { net, result } = await reading;
	const fault = net.length === 1 && net[0]?.path === ".github/mnm-gate.yml" ? await policyOrFaultAt(repo, result) : current;
	if (fault instanceof require_wording.Refusal) {
		const fix = `${fault.fix} Mend the policy in a change that holds no other file.`;
		throw new require_wording.Refusal(fault.rule, fault.message, fix, fault.location);
	}
	const last = await lastReadablePolicy(repo, source);
	const note = "The policy in force cannot be read and this change mends it, so the last readable policy applies.";
	return {
		request: {
			...request,
			policy: {
				...last,
				notes: [note, ...last.notes]
			}
		},
		mode: last.mode
	};
}
async function lastReadablePolicy(repo, tip) {
	const search = async () => {
		const edits = await repo.git.lines([
			"rev-list",
			"--first-parent",
			tip,
			"--",
			require_wording.POLICY_PATH
		]);
		for (const commit of edits) {
			const policy = await policyOrFaultAt(repo, commit);
			if (!(policy instanceof require_wording.Refusal)) return policy;
		}
		return repo.shallowCommits().has(edits.at(-1) ?? tip) ? void 0 : require_wording.buildPolicy();
	};
	const policy = await readDeepEnough(repo, search, (found) => found === void 0);
	if (policy) return policy;
	throw require_wording.refusal("This clone is too shallow to hold the last readable policy.", "Fetch more: git fetch --unshallow.");
}

// src/model/results.ts
const OUTCOMES = [
	"passed",
	"skipped",
	"failed"
];
function worse(a, b) {
	return OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;
}

// src/engine/results-summary.ts
function summariseTests(listed, tested) {
	if (!tested) return listed;
	const { tests, absent, failedBeside } = tested;
	const worst = tests.reduce((sofar, { outcome }) => worse(sofar, outcome), "passed");
	const isShort = tests.length === 0 || worst === "passed" && absent.length > 0;
	return {
		status: failedBeside.length > 0 ? "failed" : isShort ? "none" : worst,
		names: require_wording.unique(tests.map(({ name }) => name)),
		listed
	};
}
function notesOnResults({ request }, evidence) {
	if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
	const judged = new Set([...require_wording.owedTests(evidence)].flatMap(({ tests, failedBeside }) => {
		const failed = tests.flatMap(({ name, outcome }) => outcome === "failed" ? name : []);
		return failed.length > 0 ? failed : failedBeside;
	}));
	const others = evidence.results?.failed.filter((name) => !judged.has(name)) ?? [];
	if (others.length === 0) return [];
	return [`${require_wording.counted(others.length, "test")} failed outside the criteria that this change owes: ${require_wording.quoteTests(others)}.`];
}

// src/engine/summary.ts
function summarise({ contracts, traces, commits, planOnly, results }) {
	const [contract = null, ...otherContracts] = contracts.map(summariseContract);
	const vouched = contracts.filter(({ linked, trust }) => !linked || trust !== "declared");
	return {
		trust: (vouched.some(({ contract }) => require_wording.hasScope(contract)) ? vouched : contracts).reduce((lowest, { trust }) => require_wording.lowerTrust(lowest ?? trust, trust), null),
		planOnly,
		contract,
		otherContracts,
		approvedBy: require_wording.unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
		criteria: traces.flatMap((traced) => summariseCriteria(traced, results)),
		...summariseRoles(commits)
	};
}
function summariseContract(task) {
	const { contract, wasFinishedAtStart, amendments, trust, approvedBy, isAuthorsOwn } = task;
	const { plan, scope } = contract;
	const anchors = contract.anchors?.entries ?? [];
	const notChecked = anchors.filter(({ outside }) => outside).length;
	return {
		task: contract.task,
		source: contract.tool,
		issue: contract.issue,
		digest: contract.digests[0] ?? "",
		dod: contract.path,
		plan: plan?.path ?? null,
		dodScope: require_wording.textsOf(scope.stated),
		allowlist: plan ? require_wording.textsOf(scope.allowlist) : null,
		deny: require_wording.unique(require_wording.textsOf(scope.deny)),
		frozenTrust: task.isFrozen ? task.frozenTrust : void 0,
		trust,
		approvedBy,
		isAuthorsOwn,
		spent: wasFinishedAtStart,
		anchors: {
			checked: anchors.length - notChecked,
			notChecked
		},
		amendments: amendments.flatMap(({ path, status, added, removed }) => status === "refused" ? [] : {
			path,
			added,
			removed
		})
	};
}
function summariseCriteria({ contract, trace }, results) {
	const find = require_wording.criterionFinder(contract.criteria);
	const tests = /* @__PURE__ */ new Map();
	for (const { criterion, test } of contract.manifest ?? []) require_wording.remember(tests, find(criterion), () => []).push(test);
	return trace.criteria.map(({ criterion, status, files }) => ({
		id: require_wording.labelOf(criterion),
		task: contract.task,
		text: criterion.text,
		line: criterion.line,
		status,
		files: require_wording.textsOf(files),
		touched: require_wording.textsOf(files.filter((entry) => trace.touched.has(entry))),
		tests: summariseTests(tests.get(criterion) ?? [], results?.byCriterion.get(criterion))
	}));
}
function summariseRoles(commits) {
	const timeline = [];
	const events = [];
	for (const { oid: commit, subject, role: { name: role }, stated, writes, violations } of commits) {
		if (!stated && writes.length === 0) continue;
		let phase = timeline.at(-1);
		if (!phase) events.push({
			event: "role-start",
			role,
			commit
		});
		else if (phase.role !== role) events.push({
			event: "role-transition",
			from: phase.role,
			to: role,
			commit
		});
		if (phase?.role !== role || phase.stated !== stated) {
			phase = {
				role,
				stated,
				firstCommit: commit ?? null,
				subject,
				commits: 0,
				writes: 0,
				violations: 0
			};
			timeline.push(phase);
		}
		phase.commits++;
		phase.writes += writes.length;
		phase.violations += violations.length;
		for (const violation of violations) events.push({
			event: "role-violation",
			role: violation.role.name,
			path: violation.write.path,
			commit
		});
	}
	return {
		timeline,
		events
	};
}

// src/engine/check.ts
async function checkChange(change, openAt) {
	const outcome = await decide(change);
	const { findings, notes } = outcome;
	await locate(change, findings);
	if (outcome.verdict !== "fail") return outcome;
	if (change.request.workTree === void 0) offerAcceptance(findings, change);
	const { applySignOffs } = await Promise.resolve().then(() => require("./engine-sign-offs.js"));
	const { objections = [], ...signed } = await applySignOffs(change, findings, async (commit, context) => {
		const earlier = await openAt(commit, context);
		return {
			net: earlier.net,
			findings: (await decide(earlier)).findings
		};
	});
	const isUndecided = findings.some(({ rule, acceptedBy }) => rule === "task-ambiguous" && acceptedBy === void 0);
	return {
		...outcome,
		verdict: isUndecided ? "error" : "fail",
		...signed,
		notes: [...notes, ...objections]
	};
}
async function decide(change) {
	const faults = await checkProposedPolicy(change);
	const { facts, evidence, skipReason = "", notes, ...judged } = await judge(change, STANCES.change);
	const findings = [...faults, ...judged.findings];
	const fails = findings.some(({ severity }) => severity === "error");
	if (!evidence) {
		if (!fails) return {
			verdict: "skipped",
			findings,
			notes: [
				skipReason,
				...facts.notes,
				...notes
			]
		};
		const note = `${skipReason} Protected files and live tasks' anchored tests are checked all the same.`;
		return {
			verdict: "fail",
			findings,
			notes: [
				...facts.notes,
				note,
				...notes
			]
		};
	}
	if (facts.absence && require_wording.contractLevel(change.policy) === "off" && facts.contracts.length === 0 && findings.length === 0) return {
		verdict: "skipped",
		findings,
		notes: ["There is no contract, and the policy asks for none.", ...facts.notes]
	};
	return {
		...summarise(evidence),
		verdict: fails ? "fail" : "pass",
		findings,
		traces: evidence.traces,
		notes: [
			...notes,
			...notesOn(change, facts, findings),
			...notesOnResults(change, evidence),
			...readerOf(change).notes()
		]
	};
}
function notesOn(change, { notes, contracts, planOnly, orderKnown, draft }, findings) {
	const isUnfinished = findings.some(({ rule, severity }) => severity === "notice" && require_wording.levelOf({
		...require_wording.FINDING_KINDS[rule],
		id: rule
	}, change.policy) === "error");
	const { conflicts, isStacked } = change.span;
	const ignoresSlice = !planOnly && !change.policy.partial && declaredSlice(change).length > 0;
	return [
		...notes,
		...contracts.flatMap(({ contract: { task, plan, anchors }, linked }) => {
			const outside = anchors?.entries.filter((anchor) => anchor.outside).length ?? 0;
			return [
				!plan && !linked && `The task ${task} has no plan, so traceability was not checked.`,
				outside > 0 && `Not checked: ${require_wording.counted(outside, "anchor")} outside the repository.`,
				plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true."
			];
		}),
		conflicts.length > 0 && `The change conflicts with its base in ${require_wording.listed(conflicts)}, so the change's own version is judged there. Merge the base into it, or rebase it, to settle that.`,
		draft && isUnfinished && "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
		isStacked && "Commits whose changes are on the base branch already were left out.",
		!orderKnown && "Only the commit that landed can be seen, so the order and roles of the work are not checkable."
	].filter((note) => typeof note === "string");
}

// src/engine/contract-level.ts
async function withContractLevel(repo, base, policy, sources) {
	const { file } = policy.source;
	const others = sources.filter((source) => source.hasPlanAt !== void 0);
	if (others.length === 0 || policy.rules["contract-missing"] || await repo.entryAt(base, ".mnm")) return policy;
	const isListed = [file.plans, file["plan-files"]].some((list = []) => list.length > 0);
	const hasPlan = async (source) => await source.hasPlanAt?.(repo, base) ?? false;
	if (!isListed && (await require_wording.filterAsync(others, hasPlan)).length === 0) return policy;
	const rules = {
		...file.rules,
		"contract-missing": "notice"
	};
	return {
		...require_wording.buildPolicy({
			...policy.source,
			file: {
				...file,
				rules
			}
		}),
		notes: policy.notes
	};
}

// src/engine/gate.ts
var gate_exports = /* @__PURE__ */ require_wording.__exportAll({ Gate: () => Gate });
const MISNAMED_POLICY = require_wording.POLICY_PATH.replace(/yml$/, "yaml");
var Gate = class {
	repo;
	options;
	constructor(repo, options = { listsFiles: true }) {
		this.repo = repo;
		this.options = options;
	}
	async judge(asked, { onOpen, span = this.#read(asked) } = {}) {
		const { baseBranch, base, head, workTree, policy = base, notes = [] } = asked;
		let known = {
			baseBranch,
			base,
			head,
			uncommitted: workTree !== void 0,
			notes: [...notes]
		};
		const measuring = span.then((read) => this.options.listsFiles ? measureChange(this.repo, read) : void 0, () => void 0);
		try {
			const { request, mode } = await settlePolicy(this.repo, asked, span);
			known = {
				...known,
				mode
			};
			const change = await this.open(request, span);
			onOpen?.(change);
			known = {
				...known,
				mergeBase: change.span.mergeBase,
				changedFiles: change.net.size
			};
			const { traces = [], ...outcome } = await checkChange(change, (commit, context) => this.open({
				...request,
				head: commit,
				context,
				workTree: void 0
			}));
			const [measures] = await Promise.all([measuring, this.options.listsFiles && addShares(change, traces, outcome)]);
			const served = traces.map(({ trace }) => trace);
			const files = measures && outcome.verdict !== "error" ? listFiles(change, served, measures) : [];
			const found = {
				findings: outcome.findings,
				files
			};
			const byFile = require_wording.groupBy(require_wording.placesOf(found), ({ lead }) => lead.path).values();
			await Promise.allSettled([...byFile].flatMap(([first]) => first ? quoteFirstChange(change, first.lead) : []));
			const isMisnamed = typeof policy === "string" && await this.repo.entryAt(policy, MISNAMED_POLICY);
			const own = [
				...notes,
				...change.policy.notes,
				...isMisnamed ? [`${MISNAMED_POLICY} is not read: the policy's name is ${require_wording.POLICY_PATH}.`] : []
			];
			const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
			const allNotes = require_wording.unique([...all, ...measures?.notes ?? []]);
			return {
				...require_wording.blankReport(),
				...known,
				...outcome,
				files,
				attention: require_wording.attentionOf(found),
				notes: allNotes
			};
		} catch (error) {
			await measuring;
			return require_wording.errorReport(error, known);
		}
	}
	async readAhead(base) {
		await this.#layoutFor({
			base,
			head: base
		}).catch(() => void 0);
	}
	async open(request, reading = this.#read(request)) {
		const [span, layout] = await Promise.allSettled([reading, this.#layoutFor(request)]);
		if (span.status === "rejected") throw span.reason;
		if (layout.status === "rejected") throw layout.reason;
		const change = buildChange(request, span.value, layout.value.layout);
		return {
			...change,
			repo: this.repo,
			sources: layout.value.sources,
			linked: linkedSourceFor(change.policy)
		};
	}
	#read({ base, head, workTree }) {
		return readSpan(this.repo, base, workTree ?? head);
	}
	async #layoutFor(request) {
		const { repo } = this;
		const { base, policy = base } = request;
		const inUse = await (typeof policy === "string" ? policyFor(repo, policy) : policyFor(repo, base, policy));
		const sources = await sourcesFor(repo, request, inUse);
		return {
			layout: new Layout(await withContractLevel(repo, base, inUse, sources), sources),
			sources
		};
	}
};

// src/git/refs.ts
const USUAL_NAMES = ["main", "master"];
async function resolveCommit(repo, revision) {
	const oid = await repo.findCommit(revision);
	if (oid !== void 0) return oid;
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname:short)",
		"refs/heads",
		"refs/remotes"
	]);
	const fix = refs.length === 0 ? "Make a first commit." : await adviceOn(repo, revision, refs);
	throw require_wording.refusal(`"${revision}" is not a commit in this repository.`, fix);
}
async function adviceOn(repo, revision, refs) {
	const name = revision.replace(/~\d*$/, "");
	const tip = name === revision ? void 0 : await repo.findCommit(name);
	if (tip !== void 0) {
		const [count] = await repo.git.lines([
			"rev-list",
			"--count",
			"--first-parent",
			tip
		]);
		return `The history here goes back only to ${name}~${Number(count) - 1}. Use that, or deepen a shallow clone.`;
	}
	const meant = [`origin/${name}`, ...USUAL_NAMES.includes(name) ? USUAL_NAMES : []].find((other) => refs.includes(other));
	return `${meant === void 0 ? require_wording.didYouMean(name, refs) : `Did you mean ${meant}? `}Check the name, or fetch it: git fetch origin <branch>.`;
}
async function findDefaultBase(repo) {
	if (await repo.findCommit("refs/remotes/origin/HEAD")) return "refs/remotes/origin/HEAD";
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname)",
		"refs/heads",
		"refs/remotes"
	]);
	const remoteHeads = refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref));
	const usual = ["refs/remotes/origin", "refs/heads"].flatMap((home) => USUAL_NAMES.map((name) => `${home}/${name}`));
	return [...remoteHeads.length === 1 ? remoteHeads : [], ...usual].find((ref) => refs.includes(ref));
}
async function branchOf(repo, revision) {
	const qualified = await repo.qualify(revision);
	if (qualified === void 0) return void 0;
	const known = /^refs\/heads\/([^~^]+)$/.exec(qualified)?.[1];
	if (known !== void 0 || /^[0-9a-f]{40,64}$/.test(qualified)) return known;
	const git = repo.git.with({ config: { "core.warnAmbiguousRefs": "false" } });
	const args = [
		"rev-parse",
		"--verify",
		"-q",
		"--symbolic-full-name",
		"--end-of-options",
		qualified
	];
	const { stdout } = await git.attempt(args);
	return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(stdout)?.[1];
}

// src/tasks/list.ts
async function listTasks(change, among) {
	const listed = [];
	for (const catalogue of among ?? await cataloguesOf(change)) {
		const tasks = inOrder(catalogue);
		await catalogue.liveAmong(tasks).catch(require_wording.asRefusal);
		for (const task of tasks) {
			const found = {
				catalogue,
				task,
				id: catalogue.idOf(task)
			};
			try {
				const { inForce } = await findInForce(change, found, { followsAmendments: true });
				if (!inForce) continue;
				const isFinished = inForce.isFinished || inForce.seemsFinished === true;
				const owed = require_wording.mapCriteria(inForce.contract).flatMap(({ criterion, verifyOnly }) => isFinished || verifyOnly || inForce.delivered.includes(criterion.id) ? [] : criterion);
				listed.push({
					...found,
					id: inForce.contract.task,
					inForce,
					isFinished,
					owed
				});
			} catch (error) {
				listed.push({
					...found,
					fault: require_wording.asRefusal(error)
				});
			}
		}
	}
	return listed;
}
async function listProgress(change) {
	const listed = [];
	for (const catalogue of await cataloguesOf(change)) {
		const tasks = inOrder(catalogue);
		const outlined = (await catalogue.standingsOf?.(tasks))?.map(({ task, ...standing }) => ({
			catalogue,
			task,
			id: catalogue.idOf(task),
			...standing
		}));
		listed.push(...outlined ?? await listTasks(change, [catalogue]));
	}
	return listed;
}
function inOrder({ tasks }) {
	return tasks.filter(({ canBind, isOnBase, isKept }) => canBind && (isOnBase || isKept)).sort((a, b) => require_wording.byCodeUnit(a.folder, b.folder) || require_wording.byCodeUnit(a.key, b.key));
}
async function findArrivals({ repo }, tasks) {
	const commits = /* @__PURE__ */ new Map();
	for (const catalogue of require_wording.unique(tasks.map((one) => one.catalogue))) {
		const own = tasks.filter((one) => one.catalogue === catalogue);
		const firsts = await catalogue.firstCommits(own.map(({ task }) => task));
		own.forEach((one, index) => commits.set(one, firsts[index]));
	}
	const input = require_wording.unique([...commits.values()].flatMap((oid) => oid ? `${oid}\n` : [])).join("");
	const stamps = input ? await repo.git.lines([
		"rev-list",
		"--no-walk",
		"--timestamp",
		"--stdin"
	], { input }) : [];
	const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line)]));
	return new Map([...commits].map(([one, oid]) => [one, times.get(oid)]));
}

// src/engine/tasks.ts
async function tasksAtHand(change, { orLatest, fix } = {}) {
	const choice = await chooseTasks(change, STANCES.question);
	const { catalogue } = choice;
	if (!("absence" in choice)) return {
		tasks: choice.tasks.map((task) => ({
			catalogue,
			task
		})),
		guess: choice.guess
	};
	const { absence } = choice;
	if (absence.isMisnamed) throw new require_wording.Refusal("task-ambiguous", absence.message, absence.fix);
	const task = orLatest ? catalogue.latest?.() : void 0;
	if (task) return { tasks: [{
		catalogue,
		task
	}] };
	throw require_wording.refusal(absence.message, (absence.canStart ? fix : void 0) ?? absence.fix);
}
async function judgeContract(change, contract, ids) {
	const facts = factsOf(change, {
		...require_wording.NO_TASK,
		planOnly: true,
		inForce: [require_wording.newTask(contract)]
	});
	const rules = require_wording.RULES.filter(({ id }) => ids.includes(id));
	return (await applyRules(rules, change, facts)).findings;
}

// src/system/temporary-folder.ts
const live = /* @__PURE__ */ new Set();
function createTemporaryFolder(parent = node_os.default.tmpdir()) {
	const folder = node_fs.default.mkdtempSync(node_path.default.join(parent, "mnm-gate-"));
	if (live.size === 0) process.on("exit", removeAll);
	live.add(folder);
	return folder;
}
function removeTemporaryFolder(folder) {
	node_fs.default.rmSync(folder, {
		recursive: true,
		force: true,
		maxRetries: 5
	});
	live.delete(folder);
	if (live.size === 0) process.off("exit", removeAll);
}
function removeAll() {
	live.forEach(removeTemporaryFolder);
}

// src/system/workload.ts
let bytesRead = 0;
const waiting = /* @__PURE__ */ new Map();
function noteTextRead(bytes) {
	noteRead(bytes * 16);
}
function noteRead(bytes) {
	bytesRead += bytes;
	for (const [enough, callback] of waiting) if (bytesRead >= enough && waiting.delete(enough)) callback();
}

// src/git/git.ts
var git_exports = /* @__PURE__ */ require_wording.__exportAll({ Git: () => Git });
const OLDEST_GIT = "2.39";
const AMBIENT_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|ATTR_SOURCE|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
const FIXED_VARIABLES = {
	GIT_GRAFT_FILE: "",
	GIT_LITERAL_PATHSPECS: "1",
	GIT_NO_REPLACE_OBJECTS: "1",
	GIT_OPTIONAL_LOCKS: "0",
	GIT_TERMINAL_PROMPT: "0",
	GIT_FLUSH: "0",
	LC_ALL: "C"
};
const running = /* @__PURE__ */ new Map();
var Git = class Git {
	folder;
	settings;
	#env;
	#isStopped = false;
	constructor(folder, settings = {}, inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT_VARIABLES.test(name)))) {
		this.folder = folder;
		this.settings = settings;
		this.#env = {
			...inherited,
			...FIXED_VARIABLES,
			...settings.env
		};
	}
	with({ config, env }, folder = this.folder) {
		const settings = {
			config: {
				...this.settings.config,
				...config
			},
			env: {
				...this.settings.env,
				...env
			}
		};
		return new Git(folder, settings, this.#env);
	}
	async output(args, options) {
		this.throwIfStopped();
		const result = await this.attempt(args, options);
		this.throwIfStopped();
		if (result.status !== 0) throw await this.failure(args, result.stderr);
		return result.stdout;
	}
	async lines(args, options) {
		return (await this.output(args, options)).split("\n").filter(Boolean);
	}
	attempt(args, { input, encoding, timeoutMs } = {}) {
		const child = this.start(args, input === void 0 ? "ignore" : "pipe", timeoutMs);
		const stdout = [];
		const stderr = [];
		child.stdout.on("data", (chunk) => stdout.push(chunk));
		child.stderr.on("data", (chunk) => stderr.push(chunk));
		child.stdin?.end(input);
		return new Promise((resolve, reject) => {
			child.on("error", (error) => reject(cannotStart(error)));
			child.on("close", (status) => {
				resolve({
					status,
					stdout: Buffer.concat(stdout).toString(encoding),
					stderr: Buffer.concat(stderr).toString()
				});
			});
		});
	}
	start(args, stdin, timeoutMs) {
		const config = Object.entries(this.settings.config ?? {}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
		const child = (0, node_child_process.spawn)("git", [
			"-C",
			this.folder,
			...config,
			...args
		], {
			env: this.#env,
			timeout: timeoutMs,
			stdio: [
				stdin,
				"pipe",
				"pipe"
			],
			windowsHide: true
		});
		child.stdout.on("data", (chunk) => noteRead(chunk.length));
		child.stdin?.on("error", () => void 0);
		if (running.size === 0) process.prependListener("exit", stopAll);
		running.set(child, this);
		child.on("close", () => {
			running.delete(child);
			if (running.size === 0) process.off("exit", stopAll);
		});
		return child;
	}
	stop() {
		this.#isStopped = true;
		for (const [child, starter] of running) if (starter === this) child.kill();
	}
	throwIfStopped() {
		if (this.#isStopped) throw new Error("git was stopped, since its answer is no longer needed.");
	}
	async failure(args, stderr) {
		const version = /\d+\.\d+/.exec((await new Git(".").attempt(["version"])).stdout)?.[0];
		if (version !== void 0 && version.localeCompare("2.39", "en", { numeric: true }) < 0) {
			const message = `git ${version} is too old: mnm-gate needs ${OLDEST_GIT} or later.`;
			return require_wording.refusal(message, "Install a newer git and put it first on PATH.");
		}
		const said = require_wording.shortened(stderr.trim(), 500) || "it was stopped";
		return require_wording.refusal(`git ${args[0] ?? ""} failed: ${said}`, "Fix what git reports, then run again.");
	}
};
function cannotStart(error) {
	const fix = `Install git ${OLDEST_GIT} or later and put it on PATH.`;
	return require_wording.refusal(`git could not be started (${error.message}).`, fix);
}
function stopAll() {
	for (const child of running.keys()) child.kill();
}

// src/git/object-reader.ts
const COMMAND = [
	"cat-file",
	"--batch-command",
	"--buffer"
];
const HEADER = /^([0-9a-f]+) \w+ (\d+)$/;
const NO_CONTENT = Buffer.alloc(0);
var ObjectReader = class {
	#child;
	#closed;
	#requests = /* @__PURE__ */ new Map();
	#unsent = "";
	#asked = 0;
	#answered = 0;
	#chunks = [];
	#buffered = 0;
	#awaited = 0;
	#failure;
	constructor(git) {
		this.#child = git.start(COMMAND, "pipe");
		let stderr = "";
		this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
		this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
		this.#child.on("error", (error) => this.#fail(Promise.resolve(cannotStart(error))));
		this.#closed = new Promise((resolve) => {
			this.#child.on("close", (status) => {
				if (status !== 0) this.#fail(git.failure(COMMAND, stderr).catch(cannotStart));
				resolve();
			});
		});
	}
	async request(command, name) {
		if (this.#failure) throw await this.#failure;
		if (/[\n\r\0]/.test(name)) return void 0;
		return new Promise((resolve, reject) => {
			this.#requests.set(this.#asked++, {
				withContent: command === "contents",
				resolve,
				reject
			});
			if (this.#unsent === "") process.nextTick(() => this.#send());
			this.#unsent += `${command} ${name}\n`;
		});
	}
	close() {
		this.#send();
		this.#child.stdin?.end();
		return this.#closed;
	}
	#send() {
		if (this.#unsent !== "") this.#child.stdin?.write(`${this.#unsent}flush\n`);
		this.#unsent = "";
	}
	#receive(chunk) {
		this.#chunks.push(chunk);
		this.#buffered += chunk.length;
		if (this.#buffered < this.#awaited) return;
		const bytes = Buffer.concat(this.#chunks);
		let offset = 0;
		for (let end = this.#answerAt(bytes, 0); end > offset; end = this.#answerAt(bytes, offset)) offset = end;
		this.#chunks = [bytes.subarray(offset)];
		this.#buffered = bytes.length - offset;
	}
	#answerAt(bytes, offset) {
		this.#awaited = 0;
		const request = this.#requests.get(this.#answered);
		const start = bytes.indexOf(10, offset) + 1;
		if (!request || start === 0) return offset;
		const header = HEADER.exec(bytes.toString("latin1", offset, start - 1));
		const size = Number(header?.[2]);
		const end = header && request.withContent ? start + size + 1 : start;
		if (bytes.length < end) {
			this.#awaited = end - offset;
			return offset;
		}
		this.#requests.delete(this.#answered++);
		const content = request.withContent ? bytes.subarray(start, end - 1) : NO_CONTENT;
		request.resolve(header ? {
			oid: header[1] ?? "",
			size,
			content
		} : void 0);
		return end;
	}
	#fail(failure) {
		this.#failure ??= failure;
		for (const request of this.#requests.values()) this.#failure.then(request.reject);
	}
};

// src/git/repository.ts
const MOST_CACHED_ENTRIES = 1e5;
const OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const STATE_REF = /^(MERGE|FETCH|ORIG|REBASE|REVERT|CHERRY_PICK)_HEAD$/;
const REF_HOMES = [
	"refs",
	"refs/tags",
	"refs/heads",
	"refs/remotes"
];
var Repository = class Repository {
	git;
	places;
	upstream;
	#reader;
	#trees = /* @__PURE__ */ new Map();
	#listings = /* @__PURE__ */ new Map();
	#cachedEntries = 0;
	constructor(git, places, upstream) {
		this.git = git;
		this.places = places;
		this.upstream = upstream;
		this.#reader = new ObjectReader(upstream?.offline ?? git);
	}
	static async open(folder, settings) {
		const git = new Git(folder, settings);
		const { status, stdout, stderr } = await git.attempt([...[
			"rev-parse",
			"--path-format=absolute",
			"--git-dir",
			"--git-common-dir"
		], ...[
			"--is-inside-work-tree",
			"--show-prefix",
			"--show-cdup"
		]]);
		if (stderr.includes("safe.bareRepository")) {
			const named = folder === "." ? process.env.GIT_DIR : folder;
			if (named !== void 0) return Repository.open(folder, {
				...settings,
				env: {
					...settings?.env,
					GIT_DIR: node_path.default.resolve(named)
				}
			});
			const fix = `Name it: add -C ${node_path.default.resolve(folder)} to the command.`;
			throw require_wording.refusal("git's safe.bareRepository setting forbids a bare repository that is not named.", fix);
		}
		if (/not a git repository|cannot change to/.test(stderr)) throw require_wording.refusal(`${node_path.default.resolve(folder)} is not in a git repository.`, "Run mnm-gate inside a git repository, or point to one with -C DIR.");
		const [gitDir = "", commonDir = "", inside, prefix = "", up = ""] = stdout.split("\n");
		if (status !== 0 || !node_path.default.isAbsolute(gitDir)) throw await git.failure(["rev-parse"], stderr);
		const workTree = inside === "true" ? node_path.default.resolve(node_fs.default.realpathSync.native(folder), up) : void 0;
		return Repository.#sandboxed(git, {
			workTree,
			prefix,
			gitDir,
			commonDir
		});
	}
	static async openCheckout(folder, settings) {
		const gitDir = node_path.default.resolve(folder, ".git");
		if (!node_fs.default.existsSync(node_path.default.join(gitDir, "objects"))) return Repository.open(folder, settings);
		const workTree = node_path.default.dirname(gitDir);
		return Repository.#sandboxed(new Git(folder, settings), {
			workTree,
			prefix: "",
			gitDir,
			commonDir: gitDir
		});
	}
	static #sandboxed(git, places) {
		const { workTree, gitDir, commonDir } = places;
		const scratch = createTemporaryFolder();
		const env = {
			GIT_OBJECT_DIRECTORY: scratch,
			GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${commonDir.replace(/["\\]/g, "\\$&")}/objects"`
		};
		return new Repository(git.with({ env }, workTree ?? gitDir), {
			...places,
			scratch
		});
	}
	async close() {
		await this.#reader.close();
		removeTemporaryFolder(this.places.scratch);
	}
	async findCommit(revision) {
		const qualified = await this.qualify(revision);
		return qualified === void 0 ? void 0 : (await this.#reader.request("info", `${qualified}^{commit}`))?.oid;
	}
	async qualify(revision) {
		const [name = ""] = revision.split(/[~^]/, 1);
		if (OBJECT_ID.test(name) || /^(HEAD|@|)$|@\{|:/.test(name)) return revision;
		if (name.startsWith("refs/") || STATE_REF.test(name)) return await this.#isRef(name) ? revision : void 0;
		const refs = [
			`refs/remotes/${name}`,
			`refs/heads/${name}`,
			`refs/remotes/${name}/HEAD`
		];
		const [ref = name] = await require_wording.filterAsync(refs, (one) => this.#isRef(one));
		return ref + revision.slice(name.length);
	}
	async treeOf(treeish) {
		return (await this.#require("info", `${treeish}^{tree}`)).oid;
	}
	isPartial() {
		if (this.upstream) return true;
		const packs = node_path.default.join(this.places.commonDir, "objects", "pack");
		return node_fs.default.existsSync(packs) && node_fs.default.readdirSync(packs).some((name) => name.endsWith(".promisor"));
	}
	shallowCommits() {
		const file = node_path.default.join(this.places.commonDir, "shallow");
		return new Set(node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
	}
	async prefetch(oids) {
		if (this.upstream) return this.upstream.fetchBlobs(oids);
		if (oids.length === 0 || !this.isPartial() || !this.#hasPromisor()) return;
		const pack = [
			"pack-objects",
			"--quiet",
			"--window=0",
			node_path.default.join(this.places.scratch, "prefetched")
		];
		await this.git.output(pack, { input: `${oids.join("\n")}\n` });
	}
	async blobSize(oid) {
		if (this.upstream) await this.prefetch([oid]);
		return (await this.#require("info", oid)).size;
	}
	async readBlob(oid) {
		if (this.upstream) await this.prefetch([oid]);
		const { content } = await this.#require("contents", oid);
		noteTextRead(content.length);
		return content;
	}
	readTree(treeish) {
		this.#boundCaches();
		return require_wording.remember(this.#trees, treeish, async () => {
			const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
			const entries = parseTree$2(content, oid.length / 2);
			this.#cachedEntries += entries.size;
			return entries;
		});
	}
	async entryAt(treeish, file) {
		let entry = {
			mode: require_wording.MODE.folder,
			oid: treeish
		};
		for (const name of file.split("/")) {
			if (entry?.mode !== require_wording.MODE.folder) return void 0;
			const entries = await this.readTree(entry.oid);
			entry = entries.get(name) ?? entries.get(name.normalize("NFD")) ?? entries.get(require_wording.toNfc(name));
		}
		return entry;
	}
	async fileAt(treeish, file) {
		const entry = await this.entryAt(treeish, file);
		return entry?.mode === require_wording.MODE.folder ? void 0 : entry;
	}
	async listFiles(treeish, folder) {
		const entry = folder === "" ? {
			mode: require_wording.MODE.folder,
			oid: treeish
		} : await this.entryAt(treeish, folder);
		if (entry?.mode !== require_wording.MODE.folder) return entry ? [folder] : [];
		this.#boundCaches();
		return require_wording.remember(this.#listings, `${entry.oid} ${folder}`, async () => {
			const files = (await this.git.output([
				"ls-tree",
				"-r",
				"-z",
				"--name-only",
				"--full-tree",
				entry.oid
			])).split("\0").slice(0, -1);
			this.#cachedEntries += files.length;
			return folder === "" ? files : files.map((name) => `${folder}/${name}`);
		});
	}
	#hasPromisor() {
		const config = node_path.default.join(this.places.commonDir, "config");
		return node_fs.default.existsSync(config) && /promisor|partialclone/i.test(node_fs.default.readFileSync(config, "utf8"));
	}
	async #isRef(name) {
		const spellings = [name, ...REF_HOMES.map((home) => `${home}/${name}`)];
		const [found, ...namesakes] = await Promise.all(spellings.map((one) => this.#reader.request("info", one)));
		if (!found || !namesakes.some(Boolean)) return found !== void 0;
		if (STATE_REF.test(name)) return node_fs.default.existsSync(node_path.default.join(this.places.gitDir, name));
		return (await this.git.attempt([
			"show-ref",
			"--verify",
			"--quiet",
			name
		])).status === 0;
	}
	#boundCaches() {
		if (this.#cachedEntries <= MOST_CACHED_ENTRIES) return;
		this.#trees.clear();
		this.#listings.clear();
		this.#cachedEntries = 0;
	}
	async #require(command, name) {
		const object = await this.#reader.request(command, name);
		if (object) return object;
		throw require_wording.refusal(`The repository lacks the object ${name}.`, "Fetch again, or judge from a full clone.");
	}
};
async function withRepository(opening, use) {
	const repo = await opening;
	try {
		return await use(repo);
	} finally {
		await repo.close();
	}
}

// src/system/read-input.ts
async function readText(stream, limit, path) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		require_wording.enforceLimit(limit, size += chunk.length, { path });
		chunks.push(chunk);
		noteTextRead(chunk.length);
	}
	return require_wording.decodeText(Buffer.concat(chunks));
}
async function readTextFile(path, limit, rule = "evidence-incomplete") {
	try {
		require_wording.enforceLimit(limit, node_fs.default.statSync(path).size, { path });
		return await readText(node_fs.default.createReadStream(path), limit, path);
	} catch (error) {
		if (error instanceof require_wording.Refusal) throw error;
		throw new require_wording.Refusal(rule, `This file cannot be read: ${require_wording.messageOf(error)}`, "Check the path.", { path });
	}
}

// src/system/real-name.ts
function realName(file) {
	if (node_fs.default.existsSync(file)) return node_fs.default.realpathSync.native(file);
	return node_path.default.dirname(file) === file ? file : node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/system/real-path.ts
const MOST_LINKS = 40;
const SEPARATORS = process.platform === "win32" ? /[\\/]/ : /\//;
function placesOf(given, cwd) {
	const spellings = require_wording.unique([node_path.default.isAbsolute(given) ? given : `${cwd}${node_path.default.sep}${given}`, node_path.default.resolve(cwd, given)]);
	return require_wording.unique(spellings.flatMap((file) => [follow(file), node_path.default.join(follow(node_path.default.dirname(file)), node_path.default.basename(file))]));
}
function follow(file, links = 0) {
	if (links > MOST_LINKS) throw require_wording.refusal(`${file} leads into a loop of symlinks.`, "Write to the file's real path.");
	const { root } = node_path.default.parse(file);
	let reached = root;
	for (const segment of file.slice(root.length).split(SEPARATORS)) {
		const next = node_path.default.join(reached, segment);
		const stats = node_fs.default.existsSync(reached) && node_fs.default.statSync(reached).isDirectory() ? node_fs.default.lstatSync(next, { throwIfNoEntry: false }) : void 0;
		if (stats?.isSymbolicLink()) {
			const target = node_fs.default.readlinkSync(next);
			reached = follow(node_path.default.isAbsolute(target) ? target : `${reached}${node_path.default.sep}${target}`, links + 1);
		} else reached = stats ? node_fs.default.realpathSync.native(next) : next;
	}
	return reached;
}
function pathWithin(root, file) {
	const relative = node_path.default.relative(root, file).split(node_path.default.sep).join("/");
	return /^(\.\.(\/|$)|$)/.test(relative) || node_path.default.isAbsolute(relative) ? void 0 : relative;
}
function findWorkTree(folder) {
	if (node_fs.default.existsSync(node_path.default.join(folder, ".git"))) return folder;
	return node_path.default.dirname(folder) === folder ? void 0 : findWorkTree(node_path.default.dirname(folder));
}

// src/engine/typed-paths.ts
function relocationFrom({ dod, plan, spec }, repo) {
	if (dod !== void 0 && spec !== void 0) throw require_wording.refusal("Both a dod and a spec were given.", "Give one: a spec is a DoD that needs no plan.");
	const fromRoot = (given) => given === void 0 ? void 0 : requireInside(given, repo);
	return {
		dod: fromRoot(dod),
		plan: fromRoot(plan),
		spec: fromRoot(spec)
	};
}
function requireInside(given, repo) {
	const { workTree, prefix = "" } = repo?.places ?? {};
	const typed = given.startsWith(":/") ? given.slice(":/".length) : prefix + given;
	const relative = node_path.default.isAbsolute(given) && workTree !== void 0 ? node_path.default.relative(workTree, withRealFolder(given)) : typed;
	const inside = node_path.default.posix.normalize(relative.replaceAll("\\", "/"));
	if (!/^(\.\.(\/|$)|\/|[A-Za-z]:\/)/.test(inside)) return inside.replace(/\/$/, "");
	throw require_wording.refusal(`${given} is outside the repository.`, "Give a path inside it: contracts are read from git.");
}
function placesInside(given, repo) {
	const typed = requireInside(given, repo);
	const { workTree } = repo.places;
	if (workTree === void 0 || typed === ".") return [typed];
	return [typed, ...placesOf(typed, workTree).map((place) => pathWithin(workTree, place) ?? requireInside(place, repo)).filter((place) => place !== typed)];
}
function withRealFolder(file) {
	return node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/system/find-files.ts
const NEVER_SEARCHED = [".git", "node_modules"];
function findFiles(given, from, inFolder) {
	const literal = node_path.default.resolve(from, given);
	if (node_fs.default.existsSync(literal)) return node_fs.default.statSync(literal).isDirectory() ? search(literal, inFolder) : [literal];
	let root = node_path.default.dirname(literal);
	while (!node_fs.default.existsSync(root) && root !== node_path.default.dirname(root)) root = node_path.default.dirname(root);
	return node_fs.default.statSync(root).isDirectory() ? search(root, node_path.default.relative(root, literal).replaceAll(node_path.default.sep, "/")) : [];
}
function search(root, pattern) {
	const glob = new (import_load_minimatch.loadMinimatch()).Minimatch(pattern, {
		dot: true,
		nocomment: true,
		nonegate: true
	});
	const below = (folder) => node_fs.default.readdirSync(node_path.default.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
		const name = folder + entry.name;
		if (!entry.isDirectory()) return glob.match(name) ? node_path.default.join(root, name) : [];
		return !NEVER_SEARCHED.includes(entry.name) && glob.match(name, true) ? below(`${name}/`) : [];
	});
	return below("").sort();
}

// src/engine/open-results.ts
var NoResults = class extends require_wording.Refusal {
	constructor(message, fix) {
		super("evidence-incomplete", message, fix);
	}
};
function openResults(options, from = ".") {
	const find = (names = []) => [names].flat().map((given) => ({
		given,
		files: given === "" ? [] : findFiles(given, from, "**/*.xml")
	}));
	const [head, base, old] = [
		find(options.results),
		find(options.baseResults),
		find(options.oldTestResults)
	];
	if (head.length === 0 && base.length > 0) throw require_wording.refusal("The base's test results were given without the change's own.", "Give results too.");
	if (head.length + old.length === 0 && options.testsOutcome === void 0) return void 0;
	const headFiles = new Set(filesOf(head));
	const shared = filesOf([...base, ...old]).find((file) => headFiles.has(file));
	if (shared !== void 0) throw require_wording.refusal("This test report was given for both the change and its base.", "Put the base's reports in a place that the path or glob for the change's reports does not match.", { path: shown(shared, from) });
	let reading;
	let readingOld;
	return {
		files: filesOf([
			...head,
			...base,
			...old
		]),
		read: () => reading ??= readBoth(head, base, options, from),
		readOld: old.length > 0 ? () => readingOld ??= readAll(old, from) : void 0
	};
}
async function readBoth(head, base, { testsOutcome }, from) {
	if (testsOutcome === "cancelled" || testsOutcome === "skipped") throw new NoResults(`The test job was ${testsOutcome}, so its results are incomplete.`, "Re-run all jobs.");
	const cases = await readAll(head, from);
	if (testsOutcome === "failure" && !cases.some(({ outcome }) => outcome === "failed")) throw require_wording.refusal("The test job failed, and its results show no failed test, so the results are incomplete.", "Read the test job's log: a file may have failed to load, or another step failed. Mend that, and push.");
	return head.length > 0 ? {
		head: cases,
		base: base.length > 0 ? await readAll(base, from) : void 0
	} : void 0;
}
async function readAll(found, from) {
	const absent = found.find(({ files }) => files.length === 0);
	if (absent) throw new NoResults(`There is no test report at "${absent.given}".`, "Check that the tests ran to their end, and that the runner writes JUnit XML there.");
	const { readJunit } = await Promise.resolve().then(() => require("./evidence-results-junit.js"));
	const reports = [];
	let total = 0;
	for (const file of filesOf(found)) {
		const cases = readJunit(await readTextFile(file, "resultBytes"), shown(file, from));
		require_wording.enforceLimit("testCases", total += cases.length);
		reports.push(cases);
	}
	if (total > 0 || found.length === 0) return reports.flat();
	const [first = "", ...others] = filesOf(found);
	const message = `This test report has no test case${others.length > 0 ? ", and neither has any other" : ""}.`;
	throw require_wording.refusal(message, "Give JUnit reports, and check that the runner found its tests and could load them.", { path: shown(first, from) });
}
function filesOf(found) {
	return require_wording.unique(found.flatMap(({ files }) => files));
}
function shown(file, from) {
	const relative = node_path.default.relative(from, file);
	return relative.startsWith("..") ? file : relative;
}

// src/engine/contract-view.ts
function viewContract(inForce, notes = []) {
	const { contract, trust, wasFinishedAtStart, delivered, amendments, isFrozen } = inForce;
	const { path: dod, plan, scope, anchors } = contract;
	const entries = (patterns) => patterns.map(({ text, line, path }) => ({
		text,
		line,
		path: contract.tool ? path : void 0
	}));
	return {
		schema: 1,
		task: contract.task,
		digest: contract.digests[0] ?? "",
		tier: contract.tier ?? null,
		trust,
		spent: wasFinishedAtStart,
		dod,
		plan: plan?.path ?? null,
		criteria: require_wording.mapCriteria(contract).map(({ criterion, files, verifyOnly }) => ({
			id: criterion.id,
			text: criterion.text,
			line: criterion.line,
			files: require_wording.textsOf(files),
			verifyOnly,
			delivered: delivered.includes(criterion.id)
		})),
		dodScope: entries(scope.stated),
		allowlist: plan ? entries(scope.allowlist) : null,
		deny: entries(scope.deny),
		generated: entries(scope.generated),
		inertLines: contract.inertLines,
		anchors: anchors?.entries.flatMap(({ path, outside }) => outside ? [] : path) ?? [],
		amended: amendments.flatMap(({ path, kind }) => isFrozen && (kind === "edited" || kind === "deleted") ? path : []),
		notes: contract.tool || notes.length > 0 ? notes : void 0
	};
}

// src/git/work-tree.ts
const WITHOUT_HOOKS = {
	"core.hooksPath": "/dev/null",
	"hook.post-checkout.enabled": "false",
	"hook.post-index-change.enabled": "false",
	"hook.reference-transaction.enabled": "false"
};
const SNAPSHOT_CONFIG = {
	"core.splitIndex": "false",
	"core.fsmonitor": "false",
	"core.untrackedCache": "false",
	"core.ignoreStat": "false",
	"core.trustctime": "true",
	"core.checkStat": "default",
	"core.safecrlf": "false",
	"core.looseCompression": "0",
	...WITHOUT_HOOKS
};
function requireWorkTree(repo) {
	if (repo.places.workTree !== void 0) return repo.places.workTree;
	throw require_wording.refusal("This repository has no working tree.", "Name a commit with --head REF.");
}
function withPrivateIndex(repo) {
	requireWorkTree(repo);
	const original = node_path.default.join(repo.places.gitDir, "index");
	const copy = node_path.default.join(node_fs.default.mkdtempSync(node_path.default.join(repo.places.scratch, "index-")), "index");
	if (node_fs.default.existsSync(original)) node_fs.default.cpSync(original, copy, { preserveTimestamps: true });
	return repo.git.with({
		config: SNAPSHOT_CONFIG,
		env: { GIT_INDEX_FILE: copy }
	});
}
async function snapshotTree(index) {
	await index.output([
		"add",
		"--all",
		"--sparse"
	]);
	return (await index.output(["write-tree"])).trim();
}
async function commitOfWorkTree(repo, head, aside = []) {
	const index = withPrivateIndex(repo);
	let tree = await snapshotTree(index);
	if (aside.length > 0) {
		const reset = [
			"reset",
			"--quiet",
			head,
			"--pathspec-from-file=-",
			"--pathspec-file-nul"
		];
		await index.output(reset, { input: aside.join("\0") });
		tree = (await index.output(["write-tree"])).trim();
	}
	const merging = commitsIn(repo, "MERGE_HEAD");
	if (merging.length === 0 && tree === await repo.treeOf(head)) return head;
	return scratchCommit(repo, {
		tree,
		parents: [head, ...merging],
		message: "Uncommitted work"
	});
}
const OPERATIONS = [
	["rebase-apply/applying", "git am"],
	["rebase-apply", "rebase"],
	["rebase-merge", "rebase"],
	["MERGE_HEAD", "merge"],
	["SQUASH_MSG", "squash merge"],
	["CHERRY_PICK_HEAD", "cherry-pick"],
	["REVERT_HEAD", "revert"],
	["sequencer", "cherry-pick or revert"],
	["BISECT_LOG", "bisection"]
];
async function findOpenOperation(repo) {
	const unmerged = (await repo.git.output([
		"ls-files",
		"--unmerged",
		"-z"
	])).split("\0").filter(Boolean);
	const conflicts = new Set(unmerged.map((entry) => entry.slice(entry.indexOf("	") + 1)));
	for (const [mark, name] of OPERATIONS) {
		if (!(node_fs.default.existsSync(node_path.default.join(repo.places.gitDir, mark)) || /^(CHERRY|REVERT)/.test(mark) && await repo.findCommit(mark))) continue;
		const [tip] = commitsIn(repo, `${mark}/orig-head`);
		const reached = [...commitsIn(repo, `${mark}/done`), ...commitsIn(repo, `${mark}/original-commit`)].at(-1);
		return {
			name,
			merging: name === "squash merge" ? commitsIn(repo, mark).slice(0, 1) : commitsIn(repo, "MERGE_HEAD"),
			rebase: tip === void 0 ? void 0 : {
				tip,
				reached
			},
			conflicts
		};
	}
	return conflicts.size > 0 ? {
		name: "conflict",
		merging: [],
		conflicts
	} : void 0;
}
function commitsIn({ places }, name) {
	const file = node_path.default.join(places.gitDir, name);
	return (node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8") : "").match(/(?<=^(?:[a-z]+ (?:-[cC] )?)?)[0-9a-f]{40,64}\b/gm) ?? [];
}

// src/engine/local.ts
async function judgeLocal(change) {
	try {
		return await withRepository(Repository.open(change.folder), async (repo) => {
			const gate = new Gate(repo);
			const base = await baseNameOf(repo, change.base);
			const [request, baseBranch] = await Promise.all([localRequest(gate, {
				...change,
				base
			}), branchOf(repo, base)]);
			const report = await gate.judge({
				...request,
				baseBranch
			});
			if (report.verdict === "fail" && change.base === void 0) report.notes.push(...await noteOnUnpushed(repo, report));
			return report;
		});
	} catch (error) {
		return require_wording.errorReportUnder(error, () => localPolicy(change));
	}
}
function localPolicy({ folder, base }) {
	return withRepository(Repository.open(folder), async (repo) => policyAt(repo, await resolveCommit(repo, await baseNameOf(repo, base))));
}
async function baseNameOf(repo, given) {
	const name = given ?? await findDefaultBase(repo);
	if (name !== void 0) return name;
	throw require_wording.refusal("The default branch is not known.", "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.");
}
async function noteOnUnpushed(repo, { base, head }) {
	const name = await branchOf(repo, await findDefaultBase(repo) ?? "HEAD");
	const local = name === void 0 ? void 0 : await repo.findCommit(`refs/heads/${name}`);
	if (local === void 0 || local === head || local === base) return [];
	return (await repo.git.lines([
		"rev-list",
		[base, head].join(".."),
		"--"
	])).includes(local) ? [`Your ${name ?? ""} is ahead of the remote's, so its commits count as part of this change until they are pushed.`] : [];
}
function withChange(local, use) {
	return withRepository(Repository.open(local.folder), async (repo) => use(await changeSoFar(repo, local)));
}
async function changeSoFar(repo, local) {
	if (local.head !== void 0 || await repo.findCommit("HEAD")) {
		const base = local.base ?? await findDefaultBase(repo) ?? local.head ?? "HEAD";
		const gate = new Gate(repo);
		return gate.open(await localRequest(gate, {
			...local,
			base
		}));
	}
	const tree = (await repo.git.output(["mktree"])).trim();
	const root = await scratchCommit(repo, {
		tree,
		parents: [],
		message: "No commit yet"
	});
	const workTree = await commitOfWorkTree(repo, root);
	const { task, context } = local;
	return new Gate(repo).open({
		base: root,
		head: root,
		workTree,
		task,
		context,
		relocation: relocationFrom(local, repo)
	});
}
async function localRequest(gate, change) {
	const { repo } = gate;
	const { task, context, results } = change;
	const head = await resolveCommit(repo, change.head ?? "HEAD");
	const base = await resolveCommit(repo, await baseNameOf(repo, change.base));
	const reports = results?.files.flatMap((file) => require_wording.unlessRefused(() => requireInside(file, repo)) ?? []);
	const [tip, branch] = await Promise.all([
		change.head === void 0 ? commitOfWorkTree(repo, head, reports) : head,
		context?.branch ?? branchOf(repo, change.head ?? "HEAD"),
		change.head === void 0 && gate.readAhead(base)
	]);
	return {
		base,
		head,
		workTree: tip === head ? void 0 : tip,
		task,
		context,
		results,
		branch,
		relocation: relocationFrom(change, repo)
	};
}

// src/engine/ask.ts
const HOW_TO_GET_A_CONTRACT = "To read a plan in Markdown, list it under plan-files in the base branch's policy. To read an issue, pass it with --context. To write a contract, run: mnm-gate start TASK --criterion TEXT --for PATH --commit";
function whyLocal(local, given, roleName) {
	return withChange(local, async (change) => {
		const role = roleName === void 0 ? void 0 : require_wording.requireRole(change.policy, roleName);
		const [path, ...targets] = placesInside(given, change.repo);
		const { bounds } = await findBounds(change, "question", [path, ...targets]);
		const ask = async (file) => judgeWrite(bounds, {
			path: file,
			role,
			isNew: await isNewFile(change, file)
		});
		const own = await ask(path);
		const denied = own.allowed ? (await Promise.all(targets.map(ask))).find(({ allowed }) => !allowed) : void 0;
		return denied ? {
			...denied,
			path,
			reason: `It leads to ${denied.path}. ${denied.reason}`
		} : own;
	});
}
function showLocal(local) {
	return withChange(local, async (change) => {
		if (change.linked && change.context.issues) {
			const { inForce, notes } = (await findBounds(change, "question")).resolution;
			const [first, ...otherContracts] = inForce.map((one) => viewContract(one, notes));
			if (first) return otherContracts.length > 0 ? {
				...first,
				otherContracts
			} : first;
		}
		const { tasks, guess } = await tasksAtHand(change, {
			orLatest: true,
			fix: HOW_TO_GET_A_CONTRACT
		});
		const views = [];
		for (const found of tasks) {
			const { inForce, notes } = await findInForce(change, found);
			const all = [
				...guess ? [guess] : [],
				...notes,
				...found.catalogue.notes
			];
			if (inForce) views.push(viewContract(inForce, all));
		}
		const [first, ...otherContracts] = views;
		if (first) return otherContracts.length > 0 ? {
			...first,
			otherContracts
		} : first;
		const { message, fix } = tasks[0].catalogue.explainAbsence(tasks[0].task);
		throw require_wording.refusal(message, fix);
	});
}

Object.defineProperty(exports, "$ZodArray", {
  enumerable: true,
  get: function () {
    return $ZodArray;
  }
});
Object.defineProperty(exports, "$ZodBase64", {
  enumerable: true,
  get: function () {
    return $ZodBase64;
  }
});
Object.defineProperty(exports, "$ZodBase64URL", {
  enumerable: true,
  get: function () {
    return $ZodBase64URL;
  }
});
Object.defineProperty(exports, "$ZodBoolean", {
  enumerable: true,
  get: function () {
    return $ZodBoolean;
  }
});
Object.defineProperty(exports, "$ZodCIDRv4", {
  enumerable: true,
  get: function () {
    return $ZodCIDRv4;
  }
});
Object.defineProperty(exports, "$ZodCIDRv6", {
  enumerable: true,
  get: function () {
    return $ZodCIDRv6;
  }
});
Object.defineProperty(exports, "$ZodCUID", {
  enumerable: true,
  get: function () {
    return $ZodCUID;
  }
});
Object.defineProperty(exports, "$ZodCUID2", {
  enumerable: true,
  get: function () {
    return $ZodCUID2;
  }
});
Object.defineProperty(exports, "$ZodCatch", {
  enumerable: true,
  get: function () {
    return $ZodCatch;
  }
});
Object.defineProperty(exports, "$ZodCustom", {
  enumerable: true,
  get: function () {
    return $ZodCustom;
  }
});
Object.defineProperty(exports, "$ZodDefault", {
  enumerable: true,
  get: function () {
    return $ZodDefault;
  }
});
Object.defineProperty(exports, "$ZodDiscriminatedUnion", {
  enumerable: true,
  get: function () {
    return $ZodDiscriminatedUnion;
  }
});
Object.defineProperty(exports, "$ZodE164", {
  enumerable: true,
  get: function () {
    return $ZodE164;
  }
});
Object.defineProperty(exports, "$ZodEmail", {
  enumerable: true,
  get: function () {
    return $ZodEmail;
  }
});
Object.defineProperty(exports, "$ZodEmoji", {
  enumerable: true,
  get: function () {
    return $ZodEmoji;
  }
});
Object.defineProperty(exports, "$ZodEncodeError", {
  enumerable: true,
  get: function () {
    return $ZodEncodeError;
  }
});
Object.defineProperty(exports, "$ZodEnum", {
  enumerable: true,
  get: function () {
    return $ZodEnum;
  }
});
Object.defineProperty(exports, "$ZodError", {
  enumerable: true,
  get: function () {
    return $ZodError;
  }
});
Object.defineProperty(exports, "$ZodExactOptional", {
  enumerable: true,
  get: function () {
    return $ZodExactOptional;
  }
});
Object.defineProperty(exports, "$ZodGUID", {
  enumerable: true,
  get: function () {
    return $ZodGUID;
  }
});
Object.defineProperty(exports, "$ZodIPv4", {
  enumerable: true,
  get: function () {
    return $ZodIPv4;
  }
});
Object.defineProperty(exports, "$ZodIPv6", {
  enumerable: true,
  get: function () {
    return $ZodIPv6;
  }
});
Object.defineProperty(exports, "$ZodISODate", {
  enumerable: true,
  get: function () {
    return $ZodISODate;
  }
});
Object.defineProperty(exports, "$ZodISODateTime", {
  enumerable: true,
  get: function () {
    return $ZodISODateTime;
  }
});
Object.defineProperty(exports, "$ZodISODuration", {
  enumerable: true,
  get: function () {
    return $ZodISODuration;
  }
});
Object.defineProperty(exports, "$ZodISOTime", {
  enumerable: true,
  get: function () {
    return $ZodISOTime;
  }
});
Object.defineProperty(exports, "$ZodIntersection", {
  enumerable: true,
  get: function () {
    return $ZodIntersection;
  }
});
Object.defineProperty(exports, "$ZodJWT", {
  enumerable: true,
  get: function () {
    return $ZodJWT;
  }
});
Object.defineProperty(exports, "$ZodKSUID", {
  enumerable: true,
  get: function () {
    return $ZodKSUID;
  }
});
Object.defineProperty(exports, "$ZodLiteral", {
  enumerable: true,
  get: function () {
    return $ZodLiteral;
  }
});
Object.defineProperty(exports, "$ZodNanoID", {
  enumerable: true,
  get: function () {
    return $ZodNanoID;
  }
});
Object.defineProperty(exports, "$ZodNever", {
  enumerable: true,
  get: function () {
    return $ZodNever;
  }
});
Object.defineProperty(exports, "$ZodNonOptional", {
  enumerable: true,
  get: function () {
    return $ZodNonOptional;
  }
});
Object.defineProperty(exports, "$ZodNull", {
  enumerable: true,
  get: function () {
    return $ZodNull;
  }
});
Object.defineProperty(exports, "$ZodNullable", {
  enumerable: true,
  get: function () {
    return $ZodNullable;
  }
});
Object.defineProperty(exports, "$ZodNumber", {
  enumerable: true,
  get: function () {
    return $ZodNumber;
  }
});
Object.defineProperty(exports, "$ZodNumberFormat", {
  enumerable: true,
  get: function () {
    return $ZodNumberFormat;
  }
});
Object.defineProperty(exports, "$ZodObjectJIT", {
  enumerable: true,
  get: function () {
    return $ZodObjectJIT;
  }
});
Object.defineProperty(exports, "$ZodOptional", {
  enumerable: true,
  get: function () {
    return $ZodOptional;
  }
});
Object.defineProperty(exports, "$ZodPipe", {
  enumerable: true,
  get: function () {
    return $ZodPipe;
  }
});
Object.defineProperty(exports, "$ZodPrefault", {
  enumerable: true,
  get: function () {
    return $ZodPrefault;
  }
});
Object.defineProperty(exports, "$ZodPreprocess", {
  enumerable: true,
  get: function () {
    return $ZodPreprocess;
  }
});
Object.defineProperty(exports, "$ZodReadonly", {
  enumerable: true,
  get: function () {
    return $ZodReadonly;
  }
});
Object.defineProperty(exports, "$ZodRecord", {
  enumerable: true,
  get: function () {
    return $ZodRecord;
  }
});
Object.defineProperty(exports, "$ZodString", {
  enumerable: true,
  get: function () {
    return $ZodString;
  }
});
Object.defineProperty(exports, "$ZodStringFormat", {
  enumerable: true,
  get: function () {
    return $ZodStringFormat;
  }
});
Object.defineProperty(exports, "$ZodTransform", {
  enumerable: true,
  get: function () {
    return $ZodTransform;
  }
});
Object.defineProperty(exports, "$ZodType", {
  enumerable: true,
  get: function () {
    return $ZodType;
  }
});
Object.defineProperty(exports, "$ZodULID", {
  enumerable: true,
  get: function () {
    return $ZodULID;
  }
});
Object.defineProperty(exports, "$ZodURL", {
  enumerable: true,
  get: function () {
    return $ZodURL;
  }
});
Object.defineProperty(exports, "$ZodUUID", {
  enumerable: true,
  get: function () {
    return $ZodUUID;
  }
});
Object.defineProperty(exports, "$ZodUnion", {
  enumerable: true,
  get: function () {
    return $ZodUnion;
  }
});
Object.defineProperty(exports, "$ZodUnknown", {
  enumerable: true,
  get: function () {
    return $ZodUnknown;
  }
});
Object.defineProperty(exports, "$ZodXID", {
  enumerable: true,
  get: function () {
    return $ZodXID;
  }
});
Object.defineProperty(exports, "$constructor", {
  enumerable: true,
  get: function () {
    return $constructor;
  }
});
Object.defineProperty(exports, "BAN_AFTER", {
  enumerable: true,
  get: function () {
    return BAN_AFTER;
  }
});
Object.defineProperty(exports, "BAN_BEFORE", {
  enumerable: true,
  get: function () {
    return BAN_BEFORE;
  }
});
Object.defineProperty(exports, "BAN_TITLE", {
  enumerable: true,
  get: function () {
    return BAN_TITLE;
  }
});
Object.defineProperty(exports, "BIGINT_FORMAT_RANGES", {
  enumerable: true,
  get: function () {
    return BIGINT_FORMAT_RANGES;
  }
});
Object.defineProperty(exports, "CHANGE", {
  enumerable: true,
  get: function () {
    return CHANGE$1;
  }
});
Object.defineProperty(exports, "COPILOT_SET_UP", {
  enumerable: true,
  get: function () {
    return COPILOT_SET_UP;
  }
});
Object.defineProperty(exports, "COPILOT_SET_UP_START", {
  enumerable: true,
  get: function () {
    return COPILOT_SET_UP_START;
  }
});
Object.defineProperty(exports, "DRAFTS_FOLDER", {
  enumerable: true,
  get: function () {
    return DRAFTS_FOLDER;
  }
});
Object.defineProperty(exports, "FRAMEWORK_HOMES", {
  enumerable: true,
  get: function () {
    return FRAMEWORK_HOMES;
  }
});
Object.defineProperty(exports, "FRAMEWORK_NAMES", {
  enumerable: true,
  get: function () {
    return FRAMEWORK_NAMES;
  }
});
Object.defineProperty(exports, "Fields", {
  enumerable: true,
  get: function () {
    return Fields;
  }
});
Object.defineProperty(exports, "FileIndex", {
  enumerable: true,
  get: function () {
    return FileIndex;
  }
});
Object.defineProperty(exports, "Gate", {
  enumerable: true,
  get: function () {
    return Gate;
  }
});
Object.defineProperty(exports, "Git", {
  enumerable: true,
  get: function () {
    return Git;
  }
});
Object.defineProperty(exports, "ISSUE_FORM_PATH", {
  enumerable: true,
  get: function () {
    return ISSUE_FORM_PATH;
  }
});
Object.defineProperty(exports, "LANES", {
  enumerable: true,
  get: function () {
    return LANES;
  }
});
Object.defineProperty(exports, "Layout", {
  enumerable: true,
  get: function () {
    return Layout;
  }
});
Object.defineProperty(exports, "MnmCatalogue", {
  enumerable: true,
  get: function () {
    return MnmCatalogue;
  }
});
Object.defineProperty(exports, "MnmFiles", {
  enumerable: true,
  get: function () {
    return MnmFiles;
  }
});
Object.defineProperty(exports, "NUMBER_FORMAT_RANGES", {
  enumerable: true,
  get: function () {
    return NUMBER_FORMAT_RANGES;
  }
});
Object.defineProperty(exports, "PATH_COLUMN", {
  enumerable: true,
  get: function () {
    return PATH_COLUMN;
  }
});
Object.defineProperty(exports, "PLACE_IN_FILE", {
  enumerable: true,
  get: function () {
    return PLACE_IN_FILE;
  }
});
Object.defineProperty(exports, "PLANS_FOLDER", {
  enumerable: true,
  get: function () {
    return PLANS_FOLDER;
  }
});
Object.defineProperty(exports, "Presence", {
  enumerable: true,
  get: function () {
    return Presence;
  }
});
Object.defineProperty(exports, "RAW_OPTIONS", {
  enumerable: true,
  get: function () {
    return RAW_OPTIONS;
  }
});
Object.defineProperty(exports, "Repository", {
  enumerable: true,
  get: function () {
    return Repository;
  }
});
Object.defineProperty(exports, "SHARED_HOMES", {
  enumerable: true,
  get: function () {
    return SHARED_HOMES;
  }
});
Object.defineProperty(exports, "STANCES", {
  enumerable: true,
  get: function () {
    return STANCES;
  }
});
Object.defineProperty(exports, "ScopeLists", {
  enumerable: true,
  get: function () {
    return ScopeLists;
  }
});
Object.defineProperty(exports, "UNSHALLOW_FIX", {
  enumerable: true,
  get: function () {
    return UNSHALLOW_FIX;
  }
});
Object.defineProperty(exports, "WITHOUT_HOOKS", {
  enumerable: true,
  get: function () {
    return WITHOUT_HOOKS;
  }
});
Object.defineProperty(exports, "WORKFLOWS_FOLDER", {
  enumerable: true,
  get: function () {
    return WORKFLOWS_FOLDER;
  }
});
Object.defineProperty(exports, "_array", {
  enumerable: true,
  get: function () {
    return _array;
  }
});
Object.defineProperty(exports, "_base64", {
  enumerable: true,
  get: function () {
    return _base64;
  }
});
Object.defineProperty(exports, "_base64url", {
  enumerable: true,
  get: function () {
    return _base64url;
  }
});
Object.defineProperty(exports, "_boolean", {
  enumerable: true,
  get: function () {
    return _boolean;
  }
});
Object.defineProperty(exports, "_cidrv4", {
  enumerable: true,
  get: function () {
    return _cidrv4;
  }
});
Object.defineProperty(exports, "_cidrv6", {
  enumerable: true,
  get: function () {
    return _cidrv6;
  }
});
Object.defineProperty(exports, "_cuid", {
  enumerable: true,
  get: function () {
    return _cuid;
  }
});
Object.defineProperty(exports, "_cuid2", {
  enumerable: true,
  get: function () {
    return _cuid2;
  }
});
Object.defineProperty(exports, "_custom", {
  enumerable: true,
  get: function () {
    return _custom;
  }
});
Object.defineProperty(exports, "_decode", {
  enumerable: true,
  get: function () {
    return _decode;
  }
});
Object.defineProperty(exports, "_decodeAsync", {
  enumerable: true,
  get: function () {
    return _decodeAsync;
  }
});
Object.defineProperty(exports, "_default", {
  enumerable: true,
  get: function () {
    return _default;
  }
});
Object.defineProperty(exports, "_e164", {
  enumerable: true,
  get: function () {
    return _e164;
  }
});
Object.defineProperty(exports, "_email", {
  enumerable: true,
  get: function () {
    return _email;
  }
});
Object.defineProperty(exports, "_emoji", {
  enumerable: true,
  get: function () {
    return _emoji;
  }
});
Object.defineProperty(exports, "_encode", {
  enumerable: true,
  get: function () {
    return _encode;
  }
});
Object.defineProperty(exports, "_encodeAsync", {
  enumerable: true,
  get: function () {
    return _encodeAsync;
  }
});
Object.defineProperty(exports, "_endsWith", {
  enumerable: true,
  get: function () {
    return _endsWith;
  }
});
Object.defineProperty(exports, "_enum", {
  enumerable: true,
  get: function () {
    return _enum;
  }
});
Object.defineProperty(exports, "_gt", {
  enumerable: true,
  get: function () {
    return _gt;
  }
});
Object.defineProperty(exports, "_gte", {
  enumerable: true,
  get: function () {
    return _gte;
  }
});
Object.defineProperty(exports, "_guid", {
  enumerable: true,
  get: function () {
    return _guid;
  }
});
Object.defineProperty(exports, "_includes", {
  enumerable: true,
  get: function () {
    return _includes;
  }
});
Object.defineProperty(exports, "_int", {
  enumerable: true,
  get: function () {
    return _int;
  }
});
Object.defineProperty(exports, "_ipv4", {
  enumerable: true,
  get: function () {
    return _ipv4;
  }
});
Object.defineProperty(exports, "_ipv6", {
  enumerable: true,
  get: function () {
    return _ipv6;
  }
});
Object.defineProperty(exports, "_isoDate", {
  enumerable: true,
  get: function () {
    return _isoDate;
  }
});
Object.defineProperty(exports, "_isoDateTime", {
  enumerable: true,
  get: function () {
    return _isoDateTime;
  }
});
Object.defineProperty(exports, "_isoDuration", {
  enumerable: true,
  get: function () {
    return _isoDuration;
  }
});
Object.defineProperty(exports, "_isoTime", {
  enumerable: true,
  get: function () {
    return _isoTime;
  }
});
Object.defineProperty(exports, "_jwt", {
  enumerable: true,
  get: function () {
    return _jwt;
  }
});
Object.defineProperty(exports, "_ksuid", {
  enumerable: true,
  get: function () {
    return _ksuid;
  }
});
Object.defineProperty(exports, "_length", {
  enumerable: true,
  get: function () {
    return _length;
  }
});
Object.defineProperty(exports, "_lowercase", {
  enumerable: true,
  get: function () {
    return _lowercase;
  }
});
Object.defineProperty(exports, "_lt", {
  enumerable: true,
  get: function () {
    return _lt;
  }
});
Object.defineProperty(exports, "_lte", {
  enumerable: true,
  get: function () {
    return _lte;
  }
});
Object.defineProperty(exports, "_maxLength", {
  enumerable: true,
  get: function () {
    return _maxLength;
  }
});
Object.defineProperty(exports, "_minLength", {
  enumerable: true,
  get: function () {
    return _minLength;
  }
});
Object.defineProperty(exports, "_multipleOf", {
  enumerable: true,
  get: function () {
    return _multipleOf;
  }
});
Object.defineProperty(exports, "_nanoid", {
  enumerable: true,
  get: function () {
    return _nanoid;
  }
});
Object.defineProperty(exports, "_never", {
  enumerable: true,
  get: function () {
    return _never;
  }
});
Object.defineProperty(exports, "_normalize", {
  enumerable: true,
  get: function () {
    return _normalize;
  }
});
Object.defineProperty(exports, "_null", {
  enumerable: true,
  get: function () {
    return _null;
  }
});
Object.defineProperty(exports, "_number", {
  enumerable: true,
  get: function () {
    return _number;
  }
});
Object.defineProperty(exports, "_overwrite", {
  enumerable: true,
  get: function () {
    return _overwrite;
  }
});
Object.defineProperty(exports, "_parse", {
  enumerable: true,
  get: function () {
    return _parse;
  }
});
Object.defineProperty(exports, "_parseAsync", {
  enumerable: true,
  get: function () {
    return _parseAsync;
  }
});
Object.defineProperty(exports, "_positive", {
  enumerable: true,
  get: function () {
    return _positive;
  }
});
Object.defineProperty(exports, "_refine", {
  enumerable: true,
  get: function () {
    return _refine;
  }
});
Object.defineProperty(exports, "_regex", {
  enumerable: true,
  get: function () {
    return _regex;
  }
});
Object.defineProperty(exports, "_safeDecode", {
  enumerable: true,
  get: function () {
    return _safeDecode;
  }
});
Object.defineProperty(exports, "_safeDecodeAsync", {
  enumerable: true,
  get: function () {
    return _safeDecodeAsync;
  }
});
Object.defineProperty(exports, "_safeEncode", {
  enumerable: true,
  get: function () {
    return _safeEncode;
  }
});
Object.defineProperty(exports, "_safeEncodeAsync", {
  enumerable: true,
  get: function () {
    return _safeEncodeAsync;
  }
});
Object.defineProperty(exports, "_safeParse", {
  enumerable: true,
  get: function () {
    return _safeParse;
  }
});
Object.defineProperty(exports, "_safeParseAsync", {
  enumerable: true,
  get: function () {
    return _safeParseAsync;
  }
});
Object.defineProperty(exports, "_slugify", {
  enumerable: true,
  get: function () {
    return _slugify;
  }
});
Object.defineProperty(exports, "_startsWith", {
  enumerable: true,
  get: function () {
    return _startsWith;
  }
});
Object.defineProperty(exports, "_string", {
  enumerable: true,
  get: function () {
    return _string;
  }
});
Object.defineProperty(exports, "_superRefine", {
  enumerable: true,
  get: function () {
    return _superRefine;
  }
});
Object.defineProperty(exports, "_toLowerCase", {
  enumerable: true,
  get: function () {
    return _toLowerCase;
  }
});
Object.defineProperty(exports, "_toUpperCase", {
  enumerable: true,
  get: function () {
    return _toUpperCase;
  }
});
Object.defineProperty(exports, "_trim", {
  enumerable: true,
  get: function () {
    return _trim;
  }
});
Object.defineProperty(exports, "_ulid", {
  enumerable: true,
  get: function () {
    return _ulid;
  }
});
Object.defineProperty(exports, "_unknown", {
  enumerable: true,
  get: function () {
    return _unknown;
  }
});
Object.defineProperty(exports, "_uppercase", {
  enumerable: true,
  get: function () {
    return _uppercase;
  }
});
Object.defineProperty(exports, "_url", {
  enumerable: true,
  get: function () {
    return _url;
  }
});
Object.defineProperty(exports, "_uuid", {
  enumerable: true,
  get: function () {
    return _uuid;
  }
});
Object.defineProperty(exports, "_uuidv4", {
  enumerable: true,
  get: function () {
    return _uuidv4;
  }
});
Object.defineProperty(exports, "_uuidv6", {
  enumerable: true,
  get: function () {
    return _uuidv6;
  }
});
Object.defineProperty(exports, "_uuidv7", {
  enumerable: true,
  get: function () {
    return _uuidv7;
  }
});
Object.defineProperty(exports, "_xid", {
  enumerable: true,
  get: function () {
    return _xid;
  }
});
Object.defineProperty(exports, "admitsMost", {
  enumerable: true,
  get: function () {
    return admitsMost;
  }
});
Object.defineProperty(exports, "anchoredOnBase", {
  enumerable: true,
  get: function () {
    return anchoredOnBase;
  }
});
Object.defineProperty(exports, "anyWord", {
  enumerable: true,
  get: function () {
    return anyWord;
  }
});
Object.defineProperty(exports, "applyEdits", {
  enumerable: true,
  get: function () {
    return applyEdits;
  }
});
Object.defineProperty(exports, "array", {
  enumerable: true,
  get: function () {
    return array;
  }
});
Object.defineProperty(exports, "assignProp", {
  enumerable: true,
  get: function () {
    return assignProp;
  }
});
Object.defineProperty(exports, "base64", {
  enumerable: true,
  get: function () {
    return base64;
  }
});
Object.defineProperty(exports, "base64Charset", {
  enumerable: true,
  get: function () {
    return base64Charset;
  }
});
Object.defineProperty(exports, "base64url", {
  enumerable: true,
  get: function () {
    return base64url;
  }
});
Object.defineProperty(exports, "base64urlCharset", {
  enumerable: true,
  get: function () {
    return base64urlCharset;
  }
});
Object.defineProperty(exports, "baseName", {
  enumerable: true,
  get: function () {
    return baseName;
  }
});
Object.defineProperty(exports, "blobsOf", {
  enumerable: true,
  get: function () {
    return blobsOf;
  }
});
Object.defineProperty(exports, "blocksOf", {
  enumerable: true,
  get: function () {
    return blocksOf;
  }
});
Object.defineProperty(exports, "boolean", {
  enumerable: true,
  get: function () {
    return boolean;
  }
});
Object.defineProperty(exports, "boundsOf", {
  enumerable: true,
  get: function () {
    return boundsOf;
  }
});
Object.defineProperty(exports, "branchOf", {
  enumerable: true,
  get: function () {
    return branchOf;
  }
});
Object.defineProperty(exports, "cataloguesOf", {
  enumerable: true,
  get: function () {
    return cataloguesOf;
  }
});
Object.defineProperty(exports, "changeSoFar", {
  enumerable: true,
  get: function () {
    return changeSoFar;
  }
});
Object.defineProperty(exports, "checksOf", {
  enumerable: true,
  get: function () {
    return checksOf;
  }
});
Object.defineProperty(exports, "clone", {
  enumerable: true,
  get: function () {
    return clone;
  }
});
Object.defineProperty(exports, "closedObject", {
  enumerable: true,
  get: function () {
    return closedObject;
  }
});
Object.defineProperty(exports, "coAuthorsOf", {
  enumerable: true,
  get: function () {
    return coAuthorsOf;
  }
});
Object.defineProperty(exports, "concernsTask", {
  enumerable: true,
  get: function () {
    return concernsTask;
  }
});
Object.defineProperty(exports, "config", {
  enumerable: true,
  get: function () {
    return config;
  }
});
Object.defineProperty(exports, "constantCatch", {
  enumerable: true,
  get: function () {
    return constantCatch;
  }
});
Object.defineProperty(exports, "createTemporaryFolder", {
  enumerable: true,
  get: function () {
    return createTemporaryFolder;
  }
});
Object.defineProperty(exports, "criteriaOf", {
  enumerable: true,
  get: function () {
    return criteriaOf;
  }
});
Object.defineProperty(exports, "deniedBySentences", {
  enumerable: true,
  get: function () {
    return deniedBySentences;
  }
});
Object.defineProperty(exports, "derived", {
  enumerable: true,
  get: function () {
    return derived;
  }
});
Object.defineProperty(exports, "describe", {
  enumerable: true,
  get: function () {
    return describe$2;
  }
});
Object.defineProperty(exports, "describeCommits", {
  enumerable: true,
  get: function () {
    return describeCommits;
  }
});
Object.defineProperty(exports, "diffPairs", {
  enumerable: true,
  get: function () {
    return diffPairs;
  }
});
Object.defineProperty(exports, "diffTrees", {
  enumerable: true,
  get: function () {
    return diffTrees;
  }
});
Object.defineProperty(exports, "extend", {
  enumerable: true,
  get: function () {
    return extend;
  }
});
Object.defineProperty(exports, "extend$1", {
  enumerable: true,
  get: function () {
    return extend$1;
  }
});
Object.defineProperty(exports, "failuresAmong", {
  enumerable: true,
  get: function () {
    return failuresAmong;
  }
});
Object.defineProperty(exports, "filesIn", {
  enumerable: true,
  get: function () {
    return filesIn;
  }
});
Object.defineProperty(exports, "findArrivals", {
  enumerable: true,
  get: function () {
    return findArrivals;
  }
});
Object.defineProperty(exports, "findBounds", {
  enumerable: true,
  get: function () {
    return findBounds;
  }
});
Object.defineProperty(exports, "findDefaultBase", {
  enumerable: true,
  get: function () {
    return findDefaultBase;
  }
});
Object.defineProperty(exports, "findInForce", {
  enumerable: true,
  get: function () {
    return findInForce;
  }
});
Object.defineProperty(exports, "findNodeAtLocation", {
  enumerable: true,
  get: function () {
    return findNodeAtLocation;
  }
});
Object.defineProperty(exports, "findOpenOperation", {
  enumerable: true,
  get: function () {
    return findOpenOperation;
  }
});
Object.defineProperty(exports, "findWorkTree", {
  enumerable: true,
  get: function () {
    return findWorkTree;
  }
});
Object.defineProperty(exports, "findingsOf", {
  enumerable: true,
  get: function () {
    return findingsOf;
  }
});
Object.defineProperty(exports, "flattenError", {
  enumerable: true,
  get: function () {
    return flattenError;
  }
});
Object.defineProperty(exports, "folderOf", {
  enumerable: true,
  get: function () {
    return folderOf;
  }
});
Object.defineProperty(exports, "follow", {
  enumerable: true,
  get: function () {
    return follow;
  }
});
Object.defineProperty(exports, "formatError", {
  enumerable: true,
  get: function () {
    return formatError;
  }
});
Object.defineProperty(exports, "gateActionIn", {
  enumerable: true,
  get: function () {
    return gateActionIn;
  }
});
Object.defineProperty(exports, "gate_exports", {
  enumerable: true,
  get: function () {
    return gate_exports;
  }
});
Object.defineProperty(exports, "generatedOnBase", {
  enumerable: true,
  get: function () {
    return generatedOnBase;
  }
});
Object.defineProperty(exports, "getEnumValues", {
  enumerable: true,
  get: function () {
    return getEnumValues;
  }
});
Object.defineProperty(exports, "git_exports", {
  enumerable: true,
  get: function () {
    return git_exports;
  }
});
Object.defineProperty(exports, "globalConfig", {
  enumerable: true,
  get: function () {
    return globalConfig;
  }
});
Object.defineProperty(exports, "globalRegistry", {
  enumerable: true,
  get: function () {
    return globalRegistry;
  }
});
Object.defineProperty(exports, "hasKnownExtension", {
  enumerable: true,
  get: function () {
    return hasKnownExtension;
  }
});
Object.defineProperty(exports, "hashOf", {
  enumerable: true,
  get: function () {
    return hashOf;
  }
});
Object.defineProperty(exports, "hide", {
  enumerable: true,
  get: function () {
    return hide;
  }
});
Object.defineProperty(exports, "holdsPaths", {
  enumerable: true,
  get: function () {
    return holdsPaths;
  }
});
Object.defineProperty(exports, "ignoredOnceMerged", {
  enumerable: true,
  get: function () {
    return ignoredOnceMerged;
  }
});
Object.defineProperty(exports, "indexOf", {
  enumerable: true,
  get: function () {
    return indexOf;
  }
});
Object.defineProperty(exports, "innerProjects", {
  enumerable: true,
  get: function () {
    return innerProjects;
  }
});
Object.defineProperty(exports, "installLazyProp", {
  enumerable: true,
  get: function () {
    return installLazyProp;
  }
});
Object.defineProperty(exports, "installStep", {
  enumerable: true,
  get: function () {
    return installStep;
  }
});
Object.defineProperty(exports, "int", {
  enumerable: true,
  get: function () {
    return int;
  }
});
Object.defineProperty(exports, "integer", {
  enumerable: true,
  get: function () {
    return integer;
  }
});
Object.defineProperty(exports, "isGateWorkflow", {
  enumerable: true,
  get: function () {
    return isGateWorkflow;
  }
});
Object.defineProperty(exports, "isNewFile", {
  enumerable: true,
  get: function () {
    return isNewFile;
  }
});
Object.defineProperty(exports, "isPlaceholder", {
  enumerable: true,
  get: function () {
    return isPlaceholder;
  }
});
Object.defineProperty(exports, "isRerunWorkflow", {
  enumerable: true,
  get: function () {
    return isRerunWorkflow;
  }
});
Object.defineProperty(exports, "isUnfilledPath", {
  enumerable: true,
  get: function () {
    return isUnfilledPath;
  }
});
Object.defineProperty(exports, "isWorkflowPath", {
  enumerable: true,
  get: function () {
    return isWorkflowPath;
  }
});
Object.defineProperty(exports, "isolatedGit", {
  enumerable: true,
  get: function () {
    return isolatedGit;
  }
});
Object.defineProperty(exports, "issue", {
  enumerable: true,
  get: function () {
    return issue;
  }
});
Object.defineProperty(exports, "joinValues", {
  enumerable: true,
  get: function () {
    return joinValues;
  }
});
Object.defineProperty(exports, "jsonStringifyReplacer", {
  enumerable: true,
  get: function () {
    return jsonStringifyReplacer;
  }
});
Object.defineProperty(exports, "judge", {
  enumerable: true,
  get: function () {
    return judge;
  }
});
Object.defineProperty(exports, "judgeContract", {
  enumerable: true,
  get: function () {
    return judgeContract;
  }
});
Object.defineProperty(exports, "judgeLocal", {
  enumerable: true,
  get: function () {
    return judgeLocal;
  }
});
Object.defineProperty(exports, "judgeWrite", {
  enumerable: true,
  get: function () {
    return judgeWrite;
  }
});
Object.defineProperty(exports, "leadsOf", {
  enumerable: true,
  get: function () {
    return leadsOf;
  }
});
Object.defineProperty(exports, "leavesAs", {
  enumerable: true,
  get: function () {
    return leavesAs;
  }
});
Object.defineProperty(exports, "lineBreaksOf", {
  enumerable: true,
  get: function () {
    return lineBreaksOf;
  }
});
Object.defineProperty(exports, "listProgress", {
  enumerable: true,
  get: function () {
    return listProgress;
  }
});
Object.defineProperty(exports, "listTasks", {
  enumerable: true,
  get: function () {
    return listTasks;
  }
});
Object.defineProperty(exports, "literal", {
  enumerable: true,
  get: function () {
    return literal;
  }
});
Object.defineProperty(exports, "localPolicy", {
  enumerable: true,
  get: function () {
    return localPolicy;
  }
});
Object.defineProperty(exports, "looksLikeFile", {
  enumerable: true,
  get: function () {
    return looksLikeFile;
  }
});
Object.defineProperty(exports, "looksLikePath", {
  enumerable: true,
  get: function () {
    return looksLikePath;
  }
});
Object.defineProperty(exports, "looseObject", {
  enumerable: true,
  get: function () {
    return looseObject;
  }
});
Object.defineProperty(exports, "malformed", {
  enumerable: true,
  get: function () {
    return malformed;
  }
});
Object.defineProperty(exports, "maskCode", {
  enumerable: true,
  get: function () {
    return maskCode;
  }
});
Object.defineProperty(exports, "merge", {
  enumerable: true,
  get: function () {
    return merge;
  }
});
Object.defineProperty(exports, "mergeDefs", {
  enumerable: true,
  get: function () {
    return mergeDefs;
  }
});
Object.defineProperty(exports, "mergedBranch", {
  enumerable: true,
  get: function () {
    return mergedBranch;
  }
});
Object.defineProperty(exports, "modify", {
  enumerable: true,
  get: function () {
    return modify;
  }
});
Object.defineProperty(exports, "nameInBranch", {
  enumerable: true,
  get: function () {
    return nameInBranch;
  }
});
Object.defineProperty(exports, "namesLiveTask", {
  enumerable: true,
  get: function () {
    return namesLiveTask;
  }
});
Object.defineProperty(exports, "normalise", {
  enumerable: true,
  get: function () {
    return normalise;
  }
});
Object.defineProperty(exports, "normalizeParams", {
  enumerable: true,
  get: function () {
    return normalizeParams;
  }
});
Object.defineProperty(exports, "nullable", {
  enumerable: true,
  get: function () {
    return nullable;
  }
});
Object.defineProperty(exports, "nullish", {
  enumerable: true,
  get: function () {
    return nullish;
  }
});
Object.defineProperty(exports, "number", {
  enumerable: true,
  get: function () {
    return number;
  }
});
Object.defineProperty(exports, "number$1", {
  enumerable: true,
  get: function () {
    return number$1;
  }
});
Object.defineProperty(exports, "object", {
  enumerable: true,
  get: function () {
    return object;
  }
});
Object.defineProperty(exports, "oddFilesOf", {
  enumerable: true,
  get: function () {
    return oddFilesOf;
  }
});
Object.defineProperty(exports, "omit", {
  enumerable: true,
  get: function () {
    return omit;
  }
});
Object.defineProperty(exports, "openResults", {
  enumerable: true,
  get: function () {
    return openResults;
  }
});
Object.defineProperty(exports, "optional", {
  enumerable: true,
  get: function () {
    return optional;
  }
});
Object.defineProperty(exports, "own", {
  enumerable: true,
  get: function () {
    return own;
  }
});
Object.defineProperty(exports, "parse", {
  enumerable: true,
  get: function () {
    return parse;
  }
});
Object.defineProperty(exports, "parseDiff", {
  enumerable: true,
  get: function () {
    return parseDiff;
  }
});
Object.defineProperty(exports, "parseJson", {
  enumerable: true,
  get: function () {
    return parseJson;
  }
});
Object.defineProperty(exports, "parseTree", {
  enumerable: true,
  get: function () {
    return parseTree;
  }
});
Object.defineProperty(exports, "parsedType", {
  enumerable: true,
  get: function () {
    return parsedType;
  }
});
Object.defineProperty(exports, "partial", {
  enumerable: true,
  get: function () {
    return partial;
  }
});
Object.defineProperty(exports, "pathWithin", {
  enumerable: true,
  get: function () {
    return pathWithin;
  }
});
Object.defineProperty(exports, "pick", {
  enumerable: true,
  get: function () {
    return pick;
  }
});
Object.defineProperty(exports, "pick$1", {
  enumerable: true,
  get: function () {
    return pick$1;
  }
});
Object.defineProperty(exports, "placeholdersIn", {
  enumerable: true,
  get: function () {
    return placeholdersIn;
  }
});
Object.defineProperty(exports, "placesOf", {
  enumerable: true,
  get: function () {
    return placesOf;
  }
});
Object.defineProperty(exports, "plainWords", {
  enumerable: true,
  get: function () {
    return plainWords;
  }
});
Object.defineProperty(exports, "planSchema", {
  enumerable: true,
  get: function () {
    return planSchema;
  }
});
Object.defineProperty(exports, "policyOrFaultAt", {
  enumerable: true,
  get: function () {
    return policyOrFaultAt;
  }
});
Object.defineProperty(exports, "policySchema", {
  enumerable: true,
  get: function () {
    return policySchema;
  }
});
Object.defineProperty(exports, "policy_file_exports", {
  enumerable: true,
  get: function () {
    return policy_file_exports;
  }
});
Object.defineProperty(exports, "quoted", {
  enumerable: true,
  get: function () {
    return quoted;
  }
});
Object.defineProperty(exports, "quotedLines", {
  enumerable: true,
  get: function () {
    return quotedLines;
  }
});
Object.defineProperty(exports, "rawShape", {
  enumerable: true,
  get: function () {
    return rawShape;
  }
});
Object.defineProperty(exports, "reachBetween", {
  enumerable: true,
  get: function () {
    return reachBetween;
  }
});
Object.defineProperty(exports, "readAnchors", {
  enumerable: true,
  get: function () {
    return readAnchors;
  }
});
Object.defineProperty(exports, "readDeepEnough", {
  enumerable: true,
  get: function () {
    return readDeepEnough;
  }
});
Object.defineProperty(exports, "readDod", {
  enumerable: true,
  get: function () {
    return readDod;
  }
});
Object.defineProperty(exports, "readLines", {
  enumerable: true,
  get: function () {
    return readLines;
  }
});
Object.defineProperty(exports, "readLog", {
  enumerable: true,
  get: function () {
    return readLog;
  }
});
Object.defineProperty(exports, "readParts", {
  enumerable: true,
  get: function () {
    return readParts;
  }
});
Object.defineProperty(exports, "readPathLists", {
  enumerable: true,
  get: function () {
    return readPathLists;
  }
});
Object.defineProperty(exports, "readPlan", {
  enumerable: true,
  get: function () {
    return readPlan;
  }
});
Object.defineProperty(exports, "readPolicy", {
  enumerable: true,
  get: function () {
    return readPolicy;
  }
});
Object.defineProperty(exports, "readSections", {
  enumerable: true,
  get: function () {
    return readSections;
  }
});
Object.defineProperty(exports, "readSpan", {
  enumerable: true,
  get: function () {
    return readSpan;
  }
});
Object.defineProperty(exports, "readText", {
  enumerable: true,
  get: function () {
    return readText;
  }
});
Object.defineProperty(exports, "readTextFile", {
  enumerable: true,
  get: function () {
    return readTextFile;
  }
});
Object.defineProperty(exports, "readerOf", {
  enumerable: true,
  get: function () {
    return readerOf;
  }
});
Object.defineProperty(exports, "realName", {
  enumerable: true,
  get: function () {
    return realName;
  }
});
Object.defineProperty(exports, "record", {
  enumerable: true,
  get: function () {
    return record;
  }
});
Object.defineProperty(exports, "relocationFrom", {
  enumerable: true,
  get: function () {
    return relocationFrom;
  }
});
Object.defineProperty(exports, "removeTemporaryFolder", {
  enumerable: true,
  get: function () {
    return removeTemporaryFolder;
  }
});
Object.defineProperty(exports, "removedAt", {
  enumerable: true,
  get: function () {
    return removedAt;
  }
});
Object.defineProperty(exports, "requireInside", {
  enumerable: true,
  get: function () {
    return requireInside;
  }
});
Object.defineProperty(exports, "requireScope", {
  enumerable: true,
  get: function () {
    return requireScope;
  }
});
Object.defineProperty(exports, "requireWorkTree", {
  enumerable: true,
  get: function () {
    return requireWorkTree;
  }
});
Object.defineProperty(exports, "required", {
  enumerable: true,
  get: function () {
    return required;
  }
});
Object.defineProperty(exports, "resolveCommit", {
  enumerable: true,
  get: function () {
    return resolveCommit;
  }
});
Object.defineProperty(exports, "resolveToNone", {
  enumerable: true,
  get: function () {
    return resolveToNone;
  }
});
Object.defineProperty(exports, "runsOf", {
  enumerable: true,
  get: function () {
    return runsOf;
  }
});
Object.defineProperty(exports, "safeExtend", {
  enumerable: true,
  get: function () {
    return safeExtend;
  }
});
Object.defineProperty(exports, "safeParse", {
  enumerable: true,
  get: function () {
    return safeParse;
  }
});
Object.defineProperty(exports, "safeParseAsync", {
  enumerable: true,
  get: function () {
    return safeParseAsync;
  }
});
Object.defineProperty(exports, "scratchCommit", {
  enumerable: true,
  get: function () {
    return scratchCommit;
  }
});
Object.defineProperty(exports, "scratchCommits", {
  enumerable: true,
  get: function () {
    return scratchCommits;
  }
});
Object.defineProperty(exports, "sectionNamer", {
  enumerable: true,
  get: function () {
    return sectionNamer;
  }
});
Object.defineProperty(exports, "severalTasks", {
  enumerable: true,
  get: function () {
    return severalTasks;
  }
});
Object.defineProperty(exports, "sha256", {
  enumerable: true,
  get: function () {
    return sha256;
  }
});
Object.defineProperty(exports, "shallowClone", {
  enumerable: true,
  get: function () {
    return shallowClone;
  }
});
Object.defineProperty(exports, "sharedEntries", {
  enumerable: true,
  get: function () {
    return sharedEntries;
  }
});
Object.defineProperty(exports, "showLocal", {
  enumerable: true,
  get: function () {
    return showLocal;
  }
});
Object.defineProperty(exports, "snapshotTree", {
  enumerable: true,
  get: function () {
    return snapshotTree;
  }
});
Object.defineProperty(exports, "sourceLines", {
  enumerable: true,
  get: function () {
    return sourceLines;
  }
});
Object.defineProperty(exports, "spelledOut", {
  enumerable: true,
  get: function () {
    return spelledOut;
  }
});
Object.defineProperty(exports, "splitOutsideCode", {
  enumerable: true,
  get: function () {
    return splitOutsideCode;
  }
});
Object.defineProperty(exports, "splitTitle", {
  enumerable: true,
  get: function () {
    return splitTitle;
  }
});
Object.defineProperty(exports, "standardProps", {
  enumerable: true,
  get: function () {
    return standardProps;
  }
});
Object.defineProperty(exports, "strictObject", {
  enumerable: true,
  get: function () {
    return strictObject;
  }
});
Object.defineProperty(exports, "string", {
  enumerable: true,
  get: function () {
    return string;
  }
});
Object.defineProperty(exports, "stringifyPrimitive", {
  enumerable: true,
  get: function () {
    return stringifyPrimitive;
  }
});
Object.defineProperty(exports, "subjectsOf", {
  enumerable: true,
  get: function () {
    return subjectsOf;
  }
});
Object.defineProperty(exports, "tasksAtHand", {
  enumerable: true,
  get: function () {
    return tasksAtHand;
  }
});
Object.defineProperty(exports, "textAt", {
  enumerable: true,
  get: function () {
    return textAt;
  }
});
Object.defineProperty(exports, "tierIn", {
  enumerable: true,
  get: function () {
    return tierIn;
  }
});
Object.defineProperty(exports, "toDotPath", {
  enumerable: true,
  get: function () {
    return toDotPath;
  }
});
Object.defineProperty(exports, "trailerValues", {
  enumerable: true,
  get: function () {
    return trailerValues;
  }
});
Object.defineProperty(exports, "tuple", {
  enumerable: true,
  get: function () {
    return tuple;
  }
});
Object.defineProperty(exports, "uncommittedWrites", {
  enumerable: true,
  get: function () {
    return uncommittedWrites;
  }
});
Object.defineProperty(exports, "unfilled", {
  enumerable: true,
  get: function () {
    return unfilled;
  }
});
Object.defineProperty(exports, "union", {
  enumerable: true,
  get: function () {
    return union;
  }
});
Object.defineProperty(exports, "unknown", {
  enumerable: true,
  get: function () {
    return unknown;
  }
});
Object.defineProperty(exports, "validate", {
  enumerable: true,
  get: function () {
    return validate;
  }
});
Object.defineProperty(exports, "validate$1", {
  enumerable: true,
  get: function () {
    return validate$1;
  }
});
Object.defineProperty(exports, "validateAsync", {
  enumerable: true,
  get: function () {
    return validateAsync$1;
  }
});
Object.defineProperty(exports, "viewContract", {
  enumerable: true,
  get: function () {
    return viewContract;
  }
});
Object.defineProperty(exports, "visibleLines", {
  enumerable: true,
  get: function () {
    return visibleLines;
  }
});
Object.defineProperty(exports, "visit", {
  enumerable: true,
  get: function () {
    return visit;
  }
});
Object.defineProperty(exports, "whyLocal", {
  enumerable: true,
  get: function () {
    return whyLocal;
  }
});
Object.defineProperty(exports, "withAnyNumber", {
  enumerable: true,
  get: function () {
    return withAnyNumber;
  }
});
Object.defineProperty(exports, "withChange", {
  enumerable: true,
  get: function () {
    return withChange;
  }
});
Object.defineProperty(exports, "withPrivateIndex", {
  enumerable: true,
  get: function () {
    return withPrivateIndex;
  }
});
Object.defineProperty(exports, "withRepository", {
  enumerable: true,
  get: function () {
    return withRepository;
  }
});
Object.defineProperty(exports, "withoutBold", {
  enumerable: true,
  get: function () {
    return withoutBold;
  }
});
Object.defineProperty(exports, "withoutMarker", {
  enumerable: true,
  get: function () {
    return withoutMarker;
  }
});
Object.defineProperty(exports, "worse", {
  enumerable: true,
  get: function () {
    return worse;
  }
});