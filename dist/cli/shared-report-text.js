"use strict";

const require_wording = require("./shared-report-wording.js");
const require_cli_main = require("./main.js");
const require_ask = require("./shared-engine-ask.js");
let node_path = require("node:path");
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_timers_promises = require("node:timers/promises");
let node_util = require("node:util");
node_path = require_wording.__toESM(node_path, 1);
node_fs = require_wording.__toESM(node_fs, 1);
node_os = require_wording.__toESM(node_os, 1);
node_util = require_wording.__toESM(node_util, 1);

// node_modules/zod/v4/core/to-json-schema.js
function assignProps(target, ...sources) {
	for (const source of sources) for (const key of Reflect.ownKeys(source)) if (Object.prototype.propertyIsEnumerable.call(source, key)) require_ask.assignProp(target, key, source[key]);
	return target;
}
function initializeContext(params) {
	let target = params?.target ?? "draft-2020-12";
	if (target === "draft-4") target = "draft-04";
	if (target === "draft-7") target = "draft-07";
	return {
		processors: params.processors ?? {},
		metadataRegistry: params?.metadata ?? require_ask.globalRegistry,
		target,
		unrepresentable: params?.unrepresentable ?? "throw",
		override: params?.override ?? (() => {}),
		io: params?.io ?? "output",
		counter: 0,
		seen: /* @__PURE__ */ new Map(),
		sharedDefsExtractedFor: void 0,
		sharedEmitDoneFor: void 0,
		cycles: params?.cycles ?? "ref",
		reused: params?.reused ?? "inline",
		intersections: [],
		deferred: [],
		external: params?.external ?? void 0
	};
}
function handleUnrepresentable(schema, ctx, json, params, message) {
	const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({
		zodSchema: schema,
		path: params.path,
		message
	}) : ctx.unrepresentable;
	if (result === "any") return false;
	if (result === void 0 || result === "throw") throw new Error(message);
	Object.assign(json, result);
	return true;
}
function processSchema(schema, ctx, _params = {
	path: [],
	schemaPath: []
}) {
	var _a;
	const def = schema._zod.def;
	const seen = ctx.seen.get(schema);
	if (seen) {
		seen.count++;
		if (_params.schemaPath.includes(schema)) seen.cycle = _params.path;
		return seen.schema;
	}
	const result = {
		schema: {},
		count: 1,
		cycle: void 0,
		path: _params.path
	};
	ctx.seen.set(schema, result);
	ctx.sharedDefsExtractedFor = void 0;
	ctx.sharedEmitDoneFor = void 0;
	const overrideSchema = schema._zod.toJSONSchema?.();
	if (overrideSchema) result.schema = overrideSchema;
	else {
		const params = {
			..._params,
			schemaPath: [..._params.schemaPath, schema],
			path: _params.path
		};
		if (schema._zod.processJSONSchema) schema._zod.processJSONSchema(ctx, result.schema, params);
		else {
			const _json = result.schema;
			const processor = ctx.processors[def.type];
			if (!processor) throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
			processor(schema, ctx, _json, params);
		}
		const parent = schema._zod.parent;
		if (parent) {
			if (!result.ref) result.ref = parent;
			processSchema(parent, ctx, params);
			ctx.seen.get(parent).isParent = true;
		}
	}
	const meta = ctx.metadataRegistry.get(schema);
	if (meta) assignProps(result.schema, meta);
	if (ctx.io === "input" && isTransforming(schema)) {
		delete result.schema.examples;
		delete result.schema.default;
	}
	if (ctx.io === "input" && "_prefault" in result.schema) (_a = result.schema).default ?? (_a.default = result.schema._prefault);
	delete result.schema._prefault;
	return ctx.seen.get(schema).schema;
}
function encodeJSONPointerSegment(segment) {
	return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema) {
	const root = ctx.seen.get(schema);
	if (!root) throw new Error("Unprocessed schema. This is a bug in Zod.");
	if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external) return;
	const idToSchema = /* @__PURE__ */ new Map();
	for (const entry of ctx.seen.entries()) {
		const id = ctx.metadataRegistry.get(entry[0])?.id;
		if (id) {
			const existing = idToSchema.get(id);
			if (existing && existing !== entry[0]) throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
			idToSchema.set(id, entry[0]);
		}
	}
	const makeURI = (entry) => {
		const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
		if (ctx.external) {
			const externalId = ctx.external.registry.get(entry[0])?.id;
			const uriGenerator = ctx.external.uri ?? ((id) => id);
			if (externalId) return { ref: uriGenerator(externalId) };
			const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
			entry[1].defId = id;
			return {
				defId: id,
				ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}`
			};
		}
		const uriPrefix = `#`;
		const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
		if (entry[1] === root && !entry[1].schema.id) return { ref: uriPrefix };
		const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
		return {
			defId,
			ref: defUriPrefix + encodeJSONPointerSegment(defId)
		};
	};
	const extractToDef = (entry) => {
		if (entry[1].schema.$ref) return;
		const seen = entry[1];
		const { ref, defId } = makeURI(entry);
		seen.def = { ...seen.schema };
		if (defId) seen.defId = defId;
		const schema = seen.schema;
		for (const key in schema) delete schema[key];
		schema.$ref = ref;
	};
	if (ctx.cycles === "throw") for (const entry of ctx.seen.entries()) {
		const seen = entry[1];
		if (seen.cycle) throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
	}
	for (const entry of ctx.seen.entries()) {
		const seen = entry[1];
		if (schema === entry[0]) {
			extractToDef(entry);
			continue;
		}
		if (ctx.external) {
			const ext = ctx.external.registry.get(entry[0])?.id;
			if (schema !== entry[0] && ext) {
				extractToDef(entry);
				continue;
			}
		}
		if (ctx.metadataRegistry.get(entry[0])?.id) {
			extractToDef(entry);
			continue;
		}
		if (seen.cycle) {
			extractToDef(entry);
			continue;
		}
		if (seen.count > 1) {
			if (ctx.reused === "ref") extractToDef(entry);
		}
	}
	if (ctx.external) ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema) {
	const options = schema.anyOf;
	if (!Array.isArray(options) || options.length === 0 || schema.type !== void 0) return;
	const types = [];
	for (const option of options) {
		if (!option || typeof option !== "object") return;
		compactTypeUnion(option);
		const keys = Object.keys(option);
		if (keys.length !== 1 || keys[0] !== "type") return;
		const type = option.type;
		for (const member of Array.isArray(type) ? type : [type]) {
			if (typeof member !== "string") return;
			if (!types.includes(member)) types.push(member);
		}
	}
	delete schema.anyOf;
	schema.type = types.length === 1 ? types[0] : types;
}
const FOLDABLE_KEYS = /* @__PURE__ */ new Set([
	"type",
	"properties",
	"required",
	"additionalProperties"
]);
const UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member) {
	const extra = member.additionalProperties;
	if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null) return null;
	return Object.keys(extra).length ? extra : null;
}
function foldObjects(members) {
	const objects = [];
	for (const member of members) {
		if (typeof member !== "object" || member.type !== "object") return null;
		for (const key in member) if (!FOLDABLE_KEYS.has(key)) return null;
		objects.push(member);
	}
	const properties = {};
	const required = /* @__PURE__ */ new Set();
	for (const object of objects) {
		for (const key in object.properties) {
			if (Object.prototype.hasOwnProperty.call(properties, key)) continue;
			const parts = [];
			for (const other of objects) {
				const part = other.properties?.[key] ?? undeclaredConstraint(other);
				if (part === null || part === void 0) continue;
				if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part))) parts.push(part);
			}
			const merged = parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts };
			require_ask.assignProp(properties, key, merged);
		}
		for (const key of object.required ?? []) required.add(key);
	}
	const folded = {
		type: "object",
		properties
	};
	if (required.size) folded.required = [...required];
	if (objects.every((object) => object.additionalProperties === false)) folded.additionalProperties = false;
	else {
		const constraints = [];
		for (const object of objects) {
			const constraint = undeclaredConstraint(object);
			if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint))) constraints.push(constraint);
		}
		if (constraints.length === 1) folded.additionalProperties = constraints[0];
		else if (constraints.length > 1) folded.additionalProperties = { allOf: constraints };
	}
	return folded;
}
function foldIntersection(json) {
	const allOf = json.allOf;
	if (!Array.isArray(allOf) || allOf.length < 2) return;
	for (const key of FOLDABLE_KEYS) if (key in json) return;
	const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
	let folded = null;
	if (!unions.length) folded = foldObjects(allOf);
	else {
		const union = unions[0];
		const keyword = UNION_KEYS.find((k) => Array.isArray(union[k]));
		if (Object.keys(union).length !== 1) return;
		const rest = allOf.filter((m) => m !== union);
		const branches = union[keyword].map((branch) => foldObjects([...rest, branch]));
		if (branches.some((b) => !b)) return;
		folded = { [keyword]: branches };
	}
	if (!folded) return;
	delete json.allOf;
	assignProps(json, folded);
}
function finalize(ctx, schema) {
	const root = ctx.seen.get(schema);
	if (!root) throw new Error("Unprocessed schema. This is a bug in Zod.");
	const flattenRef = (zodSchema) => {
		const seen = ctx.seen.get(zodSchema);
		if (seen.ref === null) return;
		const schema = seen.def ?? seen.schema;
		const _cached = { ...schema };
		const ref = seen.ref;
		seen.ref = null;
		if (ref) {
			flattenRef(ref);
			const refSeen = ctx.seen.get(ref);
			const refSchema = refSeen.schema;
			if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
				schema.allOf = schema.allOf ?? [];
				schema.allOf.push(refSchema);
			} else assignProps(schema, refSchema);
			assignProps(schema, _cached);
			if (zodSchema._zod.parent === ref) for (const key in schema) {
				if (key === "$ref" || key === "allOf") continue;
				if (!(key in _cached)) delete schema[key];
			}
			if (refSchema.$ref && refSeen.def) for (const key in schema) {
				if (key === "$ref" || key === "allOf") continue;
				if (key in refSeen.def && JSON.stringify(schema[key]) === JSON.stringify(refSeen.def[key])) delete schema[key];
			}
		}
		const parent = zodSchema._zod.parent;
		if (parent && parent !== ref) {
			flattenRef(parent);
			const parentSeen = ctx.seen.get(parent);
			if (parentSeen?.schema.$ref) {
				schema.$ref = parentSeen.schema.$ref;
				if (parentSeen.def) for (const key in schema) {
					if (key === "$ref" || key === "allOf") continue;
					if (key in parentSeen.def && JSON.stringify(schema[key]) === JSON.stringify(parentSeen.def[key])) delete schema[key];
				}
			}
		}
		ctx.override({
			zodSchema,
			jsonSchema: schema,
			path: seen.path ?? []
		});
	};
	if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
		for (const entry of [...ctx.seen.entries()].reverse()) flattenRef(entry[0]);
		if (ctx.target !== "openapi-3.0") for (const entry of ctx.seen.entries()) compactTypeUnion(entry[1].def ?? entry[1].schema);
		for (const rewrite of ctx.deferred) rewrite();
		if (ctx.intersections.length) {
			const carriers = /* @__PURE__ */ new Map();
			for (const seen of ctx.seen.values()) for (const json of [seen.schema, seen.def]) {
				const allOf = json?.allOf;
				if (!Array.isArray(allOf)) continue;
				const existing = carriers.get(allOf);
				if (existing) existing.push(json);
				else carriers.set(allOf, [json]);
			}
			for (const allOf of ctx.intersections) for (const json of carriers.get(allOf) ?? []) foldIntersection(json);
		}
	}
	const result = {};
	if (ctx.target === "draft-2020-12") result.$schema = "https://json-schema.org/draft/2020-12/schema";
	else if (ctx.target === "draft-07") result.$schema = "http://json-schema.org/draft-07/schema#";
	else if (ctx.target === "draft-04") result.$schema = "http://json-schema.org/draft-04/schema#";
	else ctx.target;
	if (ctx.external?.uri) {
		const id = ctx.external.registry.get(schema)?.id;
		if (!id) throw new Error("Schema is missing an `id` property");
		result.$id = ctx.external.uri(id);
	}
	assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
	const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
	if (rootMetaId !== void 0 && result.id === rootMetaId) delete result.id;
	const defs = ctx.external?.defs ?? {};
	if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) for (const entry of ctx.seen.entries()) {
		const seen = entry[1];
		if (seen.def && seen.defId) {
			if (seen.def.id === seen.defId) delete seen.def.id;
			require_ask.assignProp(defs, seen.defId, seen.def);
		}
	}
	if (ctx.external) ctx.sharedEmitDoneFor = ctx.external;
	if (ctx.external) {} else if (Object.keys(defs).length > 0) {
		if (ctx.target === "draft-2020-12") result.$defs = defs;
		else result.definitions = defs;
	}
	try {
		const finalized = JSON.parse(JSON.stringify(result));
		Object.defineProperty(finalized, "~standard", {
			value: {
				...schema["~standard"],
				jsonSchema: {
					input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
					output: createStandardJSONSchemaMethod(schema, "output", ctx.processors)
				}
			},
			enumerable: false,
			writable: false
		});
		return finalized;
	} catch (_err) {
		throw new Error("Error converting schema to JSON.");
	}
}
function isTransforming(_schema, _ctx) {
	const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
	if (ctx.seen.has(_schema)) return false;
	ctx.seen.add(_schema);
	const def = _schema._zod.def;
	if (def.type === "transform") return true;
	if (def.type === "array") return isTransforming(def.element, ctx);
	if (def.type === "set") return isTransforming(def.valueType, ctx);
	if (def.type === "lazy") return isTransforming(def.getter(), ctx);
	if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") return isTransforming(def.innerType, ctx);
	if (def.type === "intersection") return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
	if (def.type === "record" || def.type === "map") return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
	if (def.type === "pipe") {
		if (_schema._zod.traits.has("$ZodCodec")) return true;
		return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
	}
	if (def.type === "object") {
		for (const key in def.shape) if (isTransforming(def.shape[key], ctx)) return true;
		return false;
	}
	if (def.type === "union") {
		for (const option of def.options) if (isTransforming(option, ctx)) return true;
		return false;
	}
	if (def.type === "tuple") {
		for (const item of def.items) if (isTransforming(item, ctx)) return true;
		if (def.rest && isTransforming(def.rest, ctx)) return true;
		return false;
	}
	return false;
}
const createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
	const ctx = initializeContext({
		...params,
		processors
	});
	processSchema(schema, ctx);
	extractDefs(ctx, schema);
	return finalize(ctx, schema);
};
const createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
	const { libraryOptions, target } = params ?? {};
	const ctx = initializeContext({
		...libraryOptions ?? {},
		target,
		io,
		processors
	});
	processSchema(schema, ctx);
	extractDefs(ctx, schema);
	return finalize(ctx, schema);
};

// node_modules/zod/v4/core/json-schema-processors.js
const narrowMin = (agg, key, value) => {
	if (agg[key] === void 0 || value > agg[key]) agg[key] = value;
};
const narrowMax = (agg, key, value) => {
	if (agg[key] === void 0 || value < agg[key]) agg[key] = value;
};
const narrowBoth = (agg, value) => {
	narrowMin(agg, "minimum", value);
	narrowMax(agg, "maximum", value);
};
const addDivisor = (agg, value) => {
	agg.multipleOf ?? (agg.multipleOf = []);
	if (!agg.multipleOf.includes(value)) agg.multipleOf.push(value);
};
const addPattern = (agg, pattern) => {
	agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
	agg.patterns.add(pattern);
};
const intersectMime = (agg, mime) => {
	agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
const setFormat = (agg, format) => {
	agg.format = format;
	if (format.includes("int")) agg.isInt = true;
};
const minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
const maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
const formatContributor = (ranges) => (agg, def) => {
	setFormat(agg, def.format);
	const [minimum, maximum] = ranges[def.format];
	narrowMin(agg, "minimum", minimum);
	narrowMax(agg, "maximum", maximum);
};
const contributors = {
	greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
	less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
	multiple_of: (agg, def) => addDivisor(agg, def.value),
	number_format: formatContributor(require_ask.NUMBER_FORMAT_RANGES),
	bigint_format: formatContributor(require_ask.BIGINT_FORMAT_RANGES),
	min_length: minContributor,
	max_length: maxContributor,
	length_equals: (agg, def) => narrowBoth(agg, def.length),
	min_size: minContributor,
	max_size: maxContributor,
	size_equals: (agg, def) => narrowBoth(agg, def.size),
	string_format: (agg, def) => {
		setFormat(agg, def.format);
		if (def.pattern) addPattern(agg, def.pattern);
		if (def.format === "base64" || def.format === "base64url") agg.contentEncoding = def.format;
		if (def.local || def.precision === -1) agg.laxFormat = true;
	},
	mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema) {
	const agg = {};
	const def = schema._zod.def;
	const list = schema._zod.traits.has("$ZodCheck") ? [schema, ...def.checks ?? []] : def.checks ?? [];
	for (const ch of list) contributors[ch._zod.def.check]?.(agg, ch._zod.def);
	const bag = schema._zod.bag;
	if (bag.minimum !== void 0) narrowMin(agg, "minimum", bag.minimum);
	if (bag.exclusiveMinimum !== void 0) narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
	if (bag.maximum !== void 0) narrowMax(agg, "maximum", bag.maximum);
	if (bag.exclusiveMaximum !== void 0) narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
	if (bag.multipleOf !== void 0) addDivisor(agg, bag.multipleOf);
	if (bag.format !== void 0) {
		agg.format ?? (agg.format = bag.format);
		if (bag.format.includes("int")) agg.isInt = true;
	}
	if (bag.mime) intersectMime(agg, bag.mime);
	for (const pattern of bag.patterns ?? []) addPattern(agg, pattern);
	return agg;
}
const formatMap = {
	guid: "uuid",
	url: "uri",
	datetime: "date-time",
	json_string: "json-string",
	regex: ""
};
const exactPatterns = /* @__PURE__ */ new Map([[require_ask.base64Charset, require_ask.base64], [require_ask.base64urlCharset, require_ask.base64url]]);
const exactPattern = (p) => exactPatterns.get(p) ?? p;
const stringProcessor = (schema, ctx, _json, _params) => {
	const json = _json;
	json.type = "string";
	const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
	if (typeof minimum === "number") json.minLength = minimum;
	if (typeof maximum === "number") json.maxLength = maximum;
	if (format) {
		json.format = formatMap[format] ?? format;
		if (json.format === "") delete json.format;
		if (format === "time" || laxFormat) delete json.format;
	}
	if (contentEncoding) json.contentEncoding = contentEncoding;
	if (patterns && patterns.size > 0) {
		const patternList = [...patterns].map(exactPattern);
		if (patternList.length === 1) json.pattern = patternList[0].source;
		else if (patternList.length > 1) json.allOf = [...patternList.map((regex) => ({
			...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
			pattern: regex.source
		}))];
	}
};
const numberProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
	json.type = isInt ? "integer" : "number";
	const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
	const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
	const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
	if (exMin) {
		if (legacy) {
			json.minimum = exclusiveMinimum;
			json.exclusiveMinimum = true;
		} else json.exclusiveMinimum = exclusiveMinimum;
	} else if (typeof minimum === "number") json.minimum = minimum;
	if (exMax) {
		if (legacy) {
			json.maximum = exclusiveMaximum;
			json.exclusiveMaximum = true;
		} else json.exclusiveMaximum = exclusiveMaximum;
	} else if (typeof maximum === "number") json.maximum = maximum;
	if (multipleOf) {
		const divisors = /* @__PURE__ */ new Set();
		for (const divisor of multipleOf) if (Number.isFinite(divisor) && divisor !== 0) divisors.add(Math.abs(divisor));
		else handleUnrepresentable(schema, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
		const [first, ...rest] = divisors;
		if (first !== void 0) json.multipleOf = first;
		if (rest.length) json.allOf = [...json.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
	}
};
const booleanProcessor = (_schema, _ctx, json, _params) => {
	json.type = "boolean";
};
const bigintProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "BigInt cannot be represented in JSON Schema");
};
const symbolProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Symbols cannot be represented in JSON Schema");
};
const nullProcessor = (_schema, ctx, json, _params) => {
	if (ctx.target === "openapi-3.0") {
		json.type = "string";
		json.nullable = true;
		json.enum = [null];
	} else json.type = "null";
};
const undefinedProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Undefined cannot be represented in JSON Schema");
};
const voidProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Void cannot be represented in JSON Schema");
};
const neverProcessor = (_schema, _ctx, json, _params) => {
	json.not = {};
};
const anyProcessor = (_schema, _ctx, _json, _params) => {};
const unknownProcessor = (_schema, _ctx, _json, _params) => {};
const dateProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Date cannot be represented in JSON Schema");
};
const enumProcessor = (schema, _ctx, json, _params) => {
	const def = schema._zod.def;
	const values = require_ask.getEnumValues(def.entries);
	if (values.length === 0) {
		json.not = {};
		return;
	}
	if (values.every((v) => typeof v === "number")) json.type = "number";
	if (values.every((v) => typeof v === "string")) json.type = "string";
	json.enum = values;
};
const literalProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	if (def.values.length === 0) {
		json.not = {};
		return;
	}
	const vals = [];
	for (const val of def.values) if (val === void 0) {
		if (handleUnrepresentable(schema, ctx, json, params, "Literal `undefined` cannot be represented in JSON Schema")) return;
	} else if (typeof val === "bigint") {
		if (handleUnrepresentable(schema, ctx, json, params, "BigInt literals cannot be represented in JSON Schema")) return;
		vals.push(Number(val));
	} else vals.push(val);
	if (vals.length === 0) {} else if (vals.length === 1) {
		const val = vals[0];
		json.type = val === null ? "null" : typeof val;
		if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") json.enum = [val];
		else json.const = val;
	} else {
		if (vals.every((v) => typeof v === "number")) json.type = "number";
		if (vals.every((v) => typeof v === "string")) json.type = "string";
		if (vals.every((v) => typeof v === "boolean")) json.type = "boolean";
		if (vals.every((v) => v === null)) json.type = "null";
		json.enum = vals;
	}
};
const nanProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "NaN cannot be represented in JSON Schema");
};
const templateLiteralProcessor = (schema, _ctx, json, _params) => {
	const _json = json;
	const pattern = schema._zod.pattern;
	if (!pattern) throw new Error("Pattern not found in template literal");
	_json.type = "string";
	_json.pattern = pattern.source;
};
const fileProcessor = (schema, _ctx, json, _params) => {
	const _json = json;
	_json.type = "string";
	_json.format = "binary";
	_json.contentEncoding = "binary";
	const { minimum, maximum, mime } = aggregateChecks(schema);
	if (minimum !== void 0) _json.minLength = minimum;
	if (maximum !== void 0) _json.maxLength = maximum;
	if (!mime) return;
	if (mime.length === 0) _json.not = {};
	else if (mime.length === 1) _json.contentMediaType = mime[0];
	else _json.anyOf = mime.map((m) => ({ contentMediaType: m }));
};
const successProcessor = (_schema, _ctx, json, _params) => {
	json.type = "boolean";
};
const customProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Custom types cannot be represented in JSON Schema");
};
const functionProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Function types cannot be represented in JSON Schema");
};
const transformProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Transforms cannot be represented in JSON Schema");
};
const mapProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Map cannot be represented in JSON Schema");
};
const setProcessor = (schema, ctx, json, params) => {
	handleUnrepresentable(schema, ctx, json, params, "Set cannot be represented in JSON Schema");
};
const arrayProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const def = schema._zod.def;
	const { minimum, maximum } = aggregateChecks(schema);
	if (typeof minimum === "number") json.minItems = minimum;
	if (typeof maximum === "number") json.maxItems = maximum;
	json.type = "array";
	json.items = processSchema(def.element, ctx, {
		...params,
		path: [...params.path, "items"]
	});
};
function inputOptin(schema) {
	const def = schema._zod.def;
	if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) return inputOptin(def.out);
	if (def.type === "catch") return inputOptin(def.innerType);
	return schema._zod.optin;
}
const objectProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const def = schema._zod.def;
	const shape = def.shape;
	if (Object.getOwnPropertySymbols(shape).length && handleUnrepresentable(schema, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) return;
	json.type = "object";
	json.properties = {};
	for (const key in shape) require_ask.assignProp(json.properties, key, processSchema(shape[key], ctx, {
		...params,
		path: [
			...params.path,
			"properties",
			key
		]
	}));
	const requiredKeys = [];
	for (const key of Object.keys(shape)) {
		const field = def.shape[key];
		if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) requiredKeys.push(key);
	}
	if (requiredKeys.length > 0) json.required = requiredKeys;
	if (def.catchall?._zod.def.type === "never") json.additionalProperties = false;
	else if (!def.catchall) {
		if (ctx.io === "output") json.additionalProperties = false;
	} else if (def.catchall) json.additionalProperties = processSchema(def.catchall, ctx, {
		...params,
		path: [...params.path, "additionalProperties"]
	});
};
const unionProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	const isExclusive = def.inclusive === false;
	const options = def.options.map((x, i) => processSchema(x, ctx, {
		...params,
		path: [
			...params.path,
			isExclusive ? "oneOf" : "anyOf",
			i
		]
	}));
	if (isExclusive) json.oneOf = options;
	else json.anyOf = options;
};
const intersectionProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	const a = processSchema(def.left, ctx, {
		...params,
		path: [
			...params.path,
			"allOf",
			0
		]
	});
	const b = processSchema(def.right, ctx, {
		...params,
		path: [
			...params.path,
			"allOf",
			1
		]
	});
	const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
	const allOf = [...isSimpleIntersection(a) ? a.allOf : [a], ...isSimpleIntersection(b) ? b.allOf : [b]];
	json.allOf = allOf;
	ctx.intersections.push(allOf);
};
const tupleProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const def = schema._zod.def;
	json.type = "array";
	const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
	const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
	const prefixItems = def.items.map((x, i) => processSchema(x, ctx, {
		...params,
		path: [
			...params.path,
			prefixPath,
			i
		]
	}));
	const rest = def.rest ? processSchema(def.rest, ctx, {
		...params,
		path: [
			...params.path,
			restPath,
			...ctx.target === "openapi-3.0" ? [def.items.length] : []
		]
	}) : null;
	let minItems = def.items.length;
	while (minItems > 0) {
		const item = def.items[minItems - 1];
		if (!(ctx.io === "input" ? inputOptin(item) !== void 0 : item._zod.optout === "optional")) break;
		minItems--;
	}
	const maxItems = def.items.length;
	const isClosed = !def.rest;
	if (ctx.target === "draft-2020-12") {
		json.prefixItems = prefixItems;
		if (isClosed) json.items = false;
		else if (rest) json.items = rest;
		if (minItems > 0) json.minItems = minItems;
		if (isClosed) json.maxItems = maxItems;
	} else if (ctx.target === "openapi-3.0") {
		json.items = { anyOf: prefixItems };
		if (rest) json.items.anyOf.push(rest);
		if (minItems > 0) json.minItems = minItems;
		if (isClosed) json.maxItems = maxItems;
	} else {
		json.items = prefixItems;
		if (isClosed) json.additionalItems = false;
		else if (rest) json.additionalItems = rest;
		if (minItems > 0) json.minItems = minItems;
		if (isClosed) json.maxItems = maxItems;
	}
	const { minimum, maximum } = aggregateChecks(schema);
	if (typeof minimum === "number") json.minItems = minimum;
	if (typeof maximum === "number") json.maxItems = maximum;
};
function stringifyKeyNames(bySchema, json, visited) {
	if (json.$ref) {
		if (visited.has(json)) return json;
		visited.add(json);
		const def = bySchema.get(json)?.def;
		if (!def) return json;
		const inlined = stringifyKeyNames(bySchema, def, visited);
		return inlined === def ? json : inlined;
	}
	for (const keyword of ["anyOf", "oneOf"]) {
		const branches = json[keyword];
		if (!Array.isArray(branches)) continue;
		const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
		if (mapped.some((branch, i) => branch !== branches[i])) json = {
			...json,
			[keyword]: mapped
		};
	}
	const types = Array.isArray(json.type) ? json.type : [json.type];
	const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
	const values = json.enum ?? (json.const !== void 0 ? [json.const] : void 0);
	if (!numericType && !values?.some((v) => typeof v === "number")) return json;
	const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id, ...rest } = json;
	if (rest.enum) rest.enum = rest.enum.map((v) => typeof v === "number" ? String(v) : v);
	else if (typeof rest.const === "number") rest.const = String(rest.const);
	if (!numericType) return rest;
	rest.type = "string";
	if (!values) rest.pattern = (types.includes("number") ? require_ask.number$1 : require_ask.integer).source;
	return rest;
}
const pendingRecords = /* @__PURE__ */ new WeakMap();
function rewriteKeyNames(ctx) {
	const bySchema = /* @__PURE__ */ new Map();
	for (const entry of ctx.seen.values()) if (entry.def && !bySchema.has(entry.schema)) bySchema.set(entry.schema, entry);
	const rewrites = /* @__PURE__ */ new Map();
	for (const record of pendingRecords.get(ctx) ?? []) {
		const seen = ctx.seen.get(record);
		const names = (seen?.def ?? seen?.schema)?.propertyNames;
		if (!names || names === true || rewrites.has(names)) continue;
		const rewritten = stringifyKeyNames(bySchema, names, /* @__PURE__ */ new Set());
		if (rewritten !== names) rewrites.set(names, rewritten);
	}
	if (!rewrites.size) return;
	for (const entry of ctx.seen.values()) for (const carrier of [entry.schema, entry.def]) {
		const rewritten = carrier && rewrites.get(carrier.propertyNames);
		if (rewritten) carrier.propertyNames = rewritten;
	}
}
const recordProcessor = (schema, ctx, _json, params) => {
	const json = _json;
	const def = schema._zod.def;
	json.type = "object";
	const keyType = def.keyType;
	const patterns = aggregateChecks(keyType).patterns;
	if (def.mode === "loose" && patterns && patterns.size > 0) {
		const valueSchema = processSchema(def.valueType, ctx, {
			...params,
			path: [
				...params.path,
				"patternProperties",
				"*"
			]
		});
		json.patternProperties = {};
		for (const pattern of patterns) require_ask.assignProp(json.patternProperties, exactPattern(pattern).source, valueSchema);
	} else {
		if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
			json.propertyNames = processSchema(def.keyType, ctx, {
				...params,
				path: [...params.path, "propertyNames"]
			});
			let pending = pendingRecords.get(ctx);
			if (!pending) {
				pending = [];
				pendingRecords.set(ctx, pending);
				ctx.deferred.push(() => rewriteKeyNames(ctx));
			}
			pending.push(schema);
		}
		json.additionalProperties = processSchema(def.valueType, ctx, {
			...params,
			path: [...params.path, "additionalProperties"]
		});
	}
	const keyValues = keyType._zod.values;
	const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
	if (keyValues && !def.partial && !omittableOnInput) {
		const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
		if (validKeyValues.length > 0) json.required = validKeyValues.map(String);
	}
};
const nullableProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	const inner = processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	if (ctx.target === "openapi-3.0") {
		seen.ref = def.innerType;
		json.nullable = true;
	} else json.anyOf = [inner, { type: "null" }];
};
const nonoptionalProcessor = (schema, ctx, _json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
};
const UNREPRESENTABLE_DEFAULT = Symbol();
function serializeDefaultValue(value, schema, ctx, json, params) {
	let unrepresentable = false;
	const serialized = JSON.stringify(value, (_, val) => {
		if (typeof val !== "bigint") return val;
		unrepresentable = true;
		return null;
	});
	if (!unrepresentable) return JSON.parse(serialized);
	handleUnrepresentable(schema, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
	return UNREPRESENTABLE_DEFAULT;
}
const defaultProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
	const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
	if (value !== UNREPRESENTABLE_DEFAULT) json.default = value;
};
const prefaultProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
	if (ctx.io !== "input") return;
	const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
	if (value !== UNREPRESENTABLE_DEFAULT) json._prefault = value;
};
const catchProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
	let catchValue;
	try {
		catchValue = def.catchValue(void 0);
	} catch {
		handleUnrepresentable(schema, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
		return;
	}
	json.default = catchValue;
};
const pipeProcessor = (schema, ctx, _json, params) => {
	const def = schema._zod.def;
	const inIsTransform = def.in._zod.traits.has("$ZodTransform");
	const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
	processSchema(innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = innerType;
};
const readonlyProcessor = (schema, ctx, json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
	json.readOnly = true;
};
const promiseProcessor = (schema, ctx, _json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
};
const optionalProcessor = (schema, ctx, _json, params) => {
	const def = schema._zod.def;
	processSchema(def.innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = def.innerType;
};
const lazyProcessor = (schema, ctx, _json, params) => {
	const innerType = schema._zod.innerType;
	processSchema(innerType, ctx, params);
	const seen = ctx.seen.get(schema);
	seen.ref = innerType;
};
const allProcessors = {
	string: stringProcessor,
	number: numberProcessor,
	boolean: booleanProcessor,
	bigint: bigintProcessor,
	symbol: symbolProcessor,
	null: nullProcessor,
	undefined: undefinedProcessor,
	void: voidProcessor,
	never: neverProcessor,
	any: anyProcessor,
	unknown: unknownProcessor,
	date: dateProcessor,
	enum: enumProcessor,
	literal: literalProcessor,
	nan: nanProcessor,
	template_literal: templateLiteralProcessor,
	file: fileProcessor,
	success: successProcessor,
	custom: customProcessor,
	function: functionProcessor,
	transform: transformProcessor,
	map: mapProcessor,
	set: setProcessor,
	array: arrayProcessor,
	object: objectProcessor,
	union: unionProcessor,
	intersection: intersectionProcessor,
	tuple: tupleProcessor,
	record: recordProcessor,
	nullable: nullableProcessor,
	nonoptional: nonoptionalProcessor,
	default: defaultProcessor,
	prefault: prefaultProcessor,
	catch: catchProcessor,
	pipe: pipeProcessor,
	readonly: readonlyProcessor,
	promise: promiseProcessor,
	optional: optionalProcessor,
	lazy: lazyProcessor
};
function toJSONSchema(input, params) {
	if ("_idmap" in input) {
		const registry = input;
		const ctx = initializeContext({
			...params,
			processors: allProcessors
		});
		const defs = {};
		for (const entry of registry._idmap.entries()) {
			const [_, schema] = entry;
			processSchema(schema, ctx);
		}
		const schemas = {};
		ctx.external = {
			registry,
			uri: params?.uri,
			defs
		};
		for (const entry of registry._idmap.entries()) {
			const [key, schema] = entry;
			extractDefs(ctx, schema);
			require_ask.assignProp(schemas, key, finalize(ctx, schema));
		}
		if (Object.keys(defs).length > 0) schemas.__shared = { [ctx.target === "draft-2020-12" ? "$defs" : "definitions"]: defs };
		return { schemas };
	}
	const ctx = initializeContext({
		...params,
		processors: allProcessors
	});
	processSchema(input, ctx);
	extractDefs(ctx, input);
	return finalize(ctx, input);
}

// src/git/ignored.ts
async function isIgnored(git, file) {
	return (await git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } }).attempt([
		"check-ignore",
		"--quiet",
		"--",
		`./${file}`
	])).status === 0;
}
async function findOwnIgnores(git) {
	const usual = node_path.default.join(process.env.XDG_CONFIG_HOME || node_path.default.join(node_os.default.homedir(), ".config"), "git/ignore");
	const { stdout } = await git.attempt([
		"config",
		"--path",
		"--get",
		"core.excludesFile"
	]);
	return node_path.default.resolve(git.folder, stdout.trim() || usual);
}

// src/system/atomic-write.ts
function writeAtomically(file, content, mode = node_fs.default.statSync(file, { throwIfNoEntry: false })?.mode) {
	node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
	const partial = `${file}.${process.pid}.tmp`;
	try {
		node_fs.default.writeFileSync(partial, content, { mode });
		if (mode !== void 0) node_fs.default.chmodSync(partial, mode);
		node_fs.default.renameSync(partial, file);
	} catch (error) {
		node_fs.default.rmSync(partial, { force: true });
		throw error;
	}
}

// src/agents/state-path.ts
function statePath(gitFolder, name) {
	return node_path.default.join(gitFolder, "mnm-gate", name);
}
function gitFoldersOf(root) {
	const pointedTo = (file) => node_path.default.resolve(node_path.default.dirname(file), node_fs.default.readFileSync(file, "utf8").replace(/^gitdir: |[\r\n]+$/g, ""));
	const dotGit = node_path.default.join(root, ".git");
	const gitDir = node_fs.default.statSync(dotGit).isDirectory() ? dotGit : pointedTo(dotGit);
	if (!node_fs.default.existsSync(node_path.default.join(gitDir, "HEAD"))) return void 0;
	const shared = node_path.default.join(gitDir, "commondir");
	return {
		gitDir,
		commonDir: node_fs.default.existsSync(shared) ? pointedTo(shared) : gitDir
	};
}

// src/report/selection.ts
function lowestRanked(items, most, rankOf) {
	if (items.length <= most) return items;
	return items.map((item, index) => ({
		item,
		index,
		rank: rankOf(item)
	})).sort((a, b) => a.rank - b.rank).slice(0, Math.max(0, most)).sort((a, b) => a.index - b.index).map(({ item }) => item);
}
function mostUseful(findings, most, kindOf = ({ rule }) => rule) {
	const seen = /* @__PURE__ */ new Map();
	return lowestRanked(findings, most, (finding) => {
		const kind = kindOf(finding);
		const repeats = seen.get(kind) ?? 0;
		seen.set(kind, repeats + 1);
		return repeats === 0 ? 0 : require_wording.SEVERITIES.indexOf(finding.severity) * findings.length + repeats;
	});
}
function testsOf({ tests }) {
	return Array.isArray(tests) ? {
		names: tests,
		listed: tests
	} : tests;
}
function needsAttention(criterion) {
	const { status } = testsOf(criterion);
	return lacksWork(criterion) || status === "failed" || status === "skipped";
}
function lacksWork({ status }) {
	return status === "unmapped" || status === "missing" || status === "untouched";
}
function mostUsefulCriteria(criteria, most) {
	return lowestRanked(criteria, most, (criterion) => needsAttention(criterion) ? 0 : 1);
}
const MOST_FOR_AGENTS = 20;
function groupsOf(all, mostAt) {
	return [...require_wording.groupBy(all, ({ severity }) => severity)].flatMap(([severity, ofSeverity]) => [...require_wording.groupBy(ofSeverity, ({ rule }) => rule)].map(([rule, findings]) => {
		const shown = mostUseful(findings, mostAt(severity), ({ fix }) => fix);
		const messages = require_wording.unique(shown.map(({ message }) => message));
		return {
			rule,
			severity,
			total: findings.length,
			sharedMessage: shown.length > 1 && messages.length === 1 ? messages[0] : void 0,
			remedies: [...require_wording.groupBy(shown, ({ fix }) => fix)].map(([fix, cured]) => ({
				fix,
				command: cured[0]?.command,
				problems: [...require_wording.groupBy(cured, ({ message }) => message)]
			})),
			findingsLeftOut: findings.length - shown.length
		};
	}));
}
function entriesOf({ findings, contract }) {
	if (contract?.source !== void 0 || contract?.issue) return [];
	if (findings.some(({ rule, severity }) => rule === "contract-amended" && severity === "error")) return [];
	const entries = /* @__PURE__ */ new Set();
	for (const { entry, command, acceptedBy } of findings) if (entry !== void 0 && acceptedBy === void 0 && !command?.startsWith("mnm-gate amend")) entries.add(entry);
	return [...entries];
}
function findingLines(findings) {
	return groupsOf(findings, () => MOST_FOR_AGENTS).flatMap(({ rule, severity, remedies, findingsLeftOut }) => [...remedies.flatMap(({ fix, problems }) => [...problems.flatMap(([message, alike]) => [`${severity} ${rule}: ${message}`, ...alike.flatMap(({ path }) => path === void 0 ? [] : `  ${path}`)]), `  Fix: ${fix}`]), ...findingsLeftOut > 0 ? [`  And ${findingsLeftOut} more.`] : []]);
}

// src/agents/writing/journal.ts
function allOrNone(work) {
	return require_cli_main.delayingExit(async (interrupt) => {
		const journal = new Journal(interrupt);
		try {
			const result = await work(journal);
			interrupt.throwIfAborted();
			return result;
		} catch (error) {
			if (!journal.undo()) throw error;
			const { rule, message, fix, location } = error instanceof require_wording.Refusal ? error : require_wording.refusal(require_wording.messageOf(error), "Fix that, then run this again.");
			throw new require_wording.Refusal(rule, `${message.replace(/\.$/, "")}. Nothing was changed.`, fix, location);
		}
	});
}
var Journal = class {
	interrupt;
	#undoings = [];
	constructor(interrupt) {
		this.interrupt = interrupt;
	}
	write(file, content) {
		this.#makeFolderFor(file);
		const restore = restorerOf(file);
		writeAtomically(file, content);
		this.#undoings.push(restore);
	}
	move(from, to) {
		this.#makeFolderFor(to);
		node_fs.default.renameSync(from, to);
		this.#undoings.push(() => node_fs.default.renameSync(to, from));
	}
	remove(file) {
		const restore = restorerOf(file);
		node_fs.default.rmSync(file);
		this.#undoings.push(restore);
	}
	keep() {
		this.#undoings = [];
	}
	undo() {
		const undoings = this.#undoings.splice(0).reverse();
		for (const undo of undoings) undo();
		return undoings.length > 0;
	}
	#makeFolderFor(file) {
		const created = node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
		if (created) this.#undoings.push(() => removeEmptyFolders(node_path.default.dirname(file), node_path.default.dirname(created)));
	}
};
function removeEmptyFolders(folder, limit) {
	if ([limit, process.cwd()].includes(folder) || !node_fs.default.existsSync(folder) || node_fs.default.readdirSync(folder).length > 0) return;
	node_fs.default.rmdirSync(folder);
	removeEmptyFolders(node_path.default.dirname(folder), limit);
}
function restorerOf(file) {
	const stats = node_fs.default.lstatSync(file, { throwIfNoEntry: false });
	if (!stats) return () => node_fs.default.rmSync(file, { force: true });
	if (!stats.isSymbolicLink()) return writeAtomically.bind(null, file, node_fs.default.readFileSync(file), stats.mode);
	const target = node_fs.default.readlinkSync(file);
	return () => {
		node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
		node_fs.default.symlinkSync(target, file);
	};
}

// src/agents/project-files.ts
const ENCODERS = [
	(text) => Buffer.from(text),
	(text) => Buffer.from(text, "utf16le"),
	(text) => Buffer.from(text, "utf16le").swap16()
];
async function skippedFiles({ git }) {
	return (await git.output([
		"ls-files",
		"-t",
		"-z"
	])).split("\0").flatMap((entry) => entry.startsWith("S ") ? entry.slice(2) : []);
}
var ProjectFiles = class ProjectFiles {
	origin;
	skipped;
	root;
	constructor(origin, skipped) {
		this.origin = origin;
		this.skipped = skipped;
		this.root = require_ask.requireWorkTree(origin);
	}
	static async open(repo) {
		require_ask.requireWorkTree(repo);
		return new ProjectFiles(repo, await skippedFiles(repo));
	}
	locate(file) {
		const absent = this.leftOutAt(file);
		if (absent === void 0) return node_path.default.join(this.root, file);
		const add = require_wording.shellLine("git", "-C", this.root, "sparse-checkout", "add", "--", node_path.default.posix.dirname(absent));
		throw require_wording.refusal("This file is not checked out.", `Check it out, then run this again: ${add}`, { path: absent });
	}
	leftOutAt(file) {
		if (node_fs.default.existsSync(node_path.default.join(this.root, file))) return void 0;
		return this.skipped.find((one) => `${one}/`.startsWith(`${file}/`));
	}
	command(...words) {
		const line = require_wording.shellLine(...words);
		return require_ask.findWorkTree(process.cwd()) === this.root ? line : require_wording.pointedAt(this.root, line);
	}
	has(file) {
		return this.#entry(file) !== void 0;
	}
	async listAll() {
		return (await this.origin.git.output([
			"ls-files",
			"-z",
			"--cached",
			"--others",
			"--exclude-standard"
		])).split("\0").slice(0, -1);
	}
	isLink(file) {
		return this.#entry(file)?.isSymbolicLink() ?? false;
	}
	#entry(file) {
		const place = this.locate(file);
		try {
			return node_fs.default.lstatSync(place);
		} catch {
			return;
		}
	}
	bytes(file, limit) {
		require_wording.enforceLimit(limit, node_fs.default.statSync(this.locate(file)).size, { path: file });
		return node_fs.default.readFileSync(this.locate(file));
	}
	text(file, limit = "jsonBytes") {
		return node_fs.default.existsSync(this.locate(file)) ? require_wording.decodeText(this.bytes(file, limit)) : void 0;
	}
	list(folder) {
		return node_fs.default.statSync(this.locate(folder), { throwIfNoEntry: false })?.isDirectory() ? node_fs.default.readdirSync(this.locate(folder)).sort() : [];
	}
	rewritten(file, limit, rewrite) {
		const bytes = this.bytes(file, limit);
		const before = require_wording.decodeText(bytes);
		const after = rewrite(before);
		if (after === before) return void 0;
		for (const encode of ENCODERS) {
			const marks = bytes.subarray(0, Math.max(0, bytes.length - encode(before).length));
			if (!Buffer.concat([marks, encode(before)]).equals(bytes) || require_wording.decodeText(marks) !== "") continue;
			const result = Buffer.concat([marks, encode(after)]);
			require_wording.enforceLimit(limit, result.length, { path: file });
			return result;
		}
		throw require_wording.refusal("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path: file });
	}
};

// src/agents/writing/commit.ts
async function readHead(git) {
	const ask = async (...args) => (await git.attempt([
		...args,
		"-q",
		"HEAD"
	])).stdout.trim();
	return {
		commit: await ask("rev-parse", "--verify"),
		branch: await ask("symbolic-ref")
	};
}
var PartialCommit = class {
	repo;
	journal;
	request;
	#git;
	#paths;
	constructor(repo, journal, request) {
		this.repo = repo;
		this.journal = journal;
		this.request = request;
		const env = {
			GIT_LITERAL_PATHSPECS: "0",
			LC_ALL: process.env.LC_ALL ?? "",
			GIT_EDITOR: ":"
		};
		this.#git = new require_ask.Git(require_ask.requireWorkTree(repo), { env });
		this.#paths = new Set(request.paths);
	}
	async make() {
		const { parent, message } = this.request;
		const start = await ask(this.#git, parent.commit ? ["rev-parse", `${parent.commit}^{tree}`] : ["mktree"]);
		let staged = [];
		let commit;
		try {
			const offered = await this.#treeOfFiles(start);
			const { tree, text } = await this.#runHooksBeforeCommit(start, offered);
			commit = await this.#createCommit(tree, text);
			await this.#requireUnmoved();
			staged = await this.#stage(tree, [start, offered]);
			const reason = `commit: ${message.split("\n", 1).join()}`;
			await this.#git.output([
				"update-ref",
				"-m",
				reason,
				"HEAD",
				commit,
				parent.commit
			]);
		} catch (error) {
			const head = (await readHead(this.#git)).commit;
			if (head !== commit) {
				await this.#setEntries(staged.map(({ newMode, newOid, path }) => `${newMode} ${newOid}\t${path}`));
				if (head && (await this.#diff("diff-tree", start, head)).length > 0) {
					this.journal.keep();
					await this.#stage(head, [start]);
				}
				await this.#requireUnmoved();
				throw error;
			}
		}
		this.journal.keep();
		await this.#runHook(this.#git, "post-commit");
		return commit;
	}
	async #runHooksBeforeCommit(start, offered) {
		const { gitDir, scratch } = this.repo.places;
		const [index, copy] = [node_path.default.join(gitDir, "index"), node_path.default.join(scratch, "hook-index")];
		if (node_fs.default.existsSync(index)) node_fs.default.cpSync(index, copy, { preserveTimestamps: true });
		const [, name = "", email = ""] = /^(.*) <(.*)>/.exec(await ask(this.#git, ["var", "GIT_AUTHOR_IDENT"])) ?? [];
		const git = this.#git.with({ env: {
			GIT_INDEX_FILE: copy,
			GIT_AUTHOR_NAME: name,
			GIT_AUTHOR_EMAIL: email
		} });
		let tree = offered;
		const show = () => git.output([
			"read-tree",
			"--reset",
			tree
		]);
		const preCommit = async () => {
			await show();
			const result = await this.#runHook(git, "pre-commit");
			if (result.status === 0) this.request.rehash?.();
			tree = await this.#treeOfFiles(start);
			return result;
		};
		const first = await preCommit();
		requirePass("pre-commit", first.status !== 0 && tree !== offered ? await preCommit() : first);
		if (tree === start) throw require_wording.refusal("There is nothing to commit.", "Check what the pre-commit hook changes.");
		await show();
		const file = node_path.default.join(gitDir, "COMMIT_EDITMSG");
		node_fs.default.writeFileSync(file, this.request.message);
		requirePass("prepare-commit-msg", await this.#runHook(git, "prepare-commit-msg", file, "message"));
		requirePass("commit-msg", await this.#runHook(git, "commit-msg", file));
		return {
			tree,
			text: await git.output(["stripspace"], { input: node_fs.default.readFileSync(file, "utf8") })
		};
	}
	async #treeOfFiles(start) {
		const git = this.#git.with({ env: { GIT_INDEX_FILE: node_path.default.join(this.repo.places.scratch, "commit-index") } });
		await git.output(["read-tree", start]);
		const input = this.request.paths.map((file) => `${file}\0`).join("");
		await git.output([
			"update-index",
			"--add",
			"--remove",
			"--replace",
			"-z",
			"--stdin"
		], { input });
		return ask(git, ["write-tree"]);
	}
	async #createCommit(tree, input) {
		const { commit } = this.request.parent;
		const args = [
			"commit-tree",
			...await ask(this.#git, [
				"config",
				"--type=bool",
				"--default=false",
				"commit.gpgSign"
			]) === "true" ? ["-S"] : [],
			...commit ? ["-p", commit] : [],
			tree
		];
		return (await this.#untilInterrupted(this.#git, (git) => git.output(args, { input }))).trim();
	}
	async #requireUnmoved() {
		const { commit, branch } = await readHead(this.#git);
		if (commit === this.request.parent.commit && branch === this.request.parent.branch) return;
		throw require_wording.refusal("HEAD moved while this ran, so it made no commit.", "See git log and git status, then run it again.");
	}
	async #stage(target, known) {
		const fromIndex = (tree) => this.#diff("diff-index", "--cached", "--ita-invisible-in-index", tree);
		const unlike = await Promise.all(known.map(async (tree) => new Set((await fromIndex(tree)).map(({ path }) => path))));
		const changes = (await fromIndex(target)).filter(({ path }) => !unlike.every((paths) => paths.has(path)));
		await this.#setEntries(changes.map(({ oldMode, oldOid, path }) => `${oldMode} ${oldOid}\t${path}`));
		return changes;
	}
	async #setEntries(entries) {
		if (entries.length === 0) return;
		const lock = node_path.default.join(this.repo.places.gitDir, "index.lock");
		for (let waits = 0; waits < 20 && node_fs.default.existsSync(lock); waits++) await (0, node_timers_promises.setTimeout)(100);
		await this.#git.output([
			"update-index",
			"-z",
			"--index-info"
		], { input: `${entries.join("\0")}\0` });
	}
	async #diff(command, ...args) {
		return require_ask.parseDiff(await this.#git.output([
			command,
			...require_ask.RAW_OPTIONS,
			...args,
			"--"
		])).filter(({ path }) => this.#paths.has(path));
	}
	#runHook(from, name, ...args) {
		return this.#untilInterrupted(from, (git) => git.attempt([
			"hook",
			"run",
			"--ignore-missing",
			name,
			"--",
			...args
		]));
	}
	async #untilInterrupted(git, run) {
		const { interrupt } = this.journal;
		interrupt.throwIfAborted();
		const stoppable = git.with({});
		const stopped = (0, node_events.once)(interrupt, "abort").then(() => {
			stoppable.stop();
			throw interrupt.reason;
		});
		return Promise.race([run(stoppable), stopped]);
	}
};
async function ask(git, args) {
	return (await git.output(args)).trim();
}
function requirePass(hook, { status, stderr }) {
	if (status === 0) return;
	const said = require_wording.shortened(stderr.trim(), 500) || "it gave no reason";
	throw require_wording.refusal(`The ${hook} hook failed: ${said}`, "Fix what it reports, then run this again.");
}

// node_modules/graceful-fs/polyfills.js
var require_polyfills = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	var constants = require("constants");
	var origCwd = process.cwd;
	var cwd = null;
	var platform = process.env.GRACEFUL_FS_PLATFORM || process.platform;
	process.cwd = function() {
		if (!cwd) cwd = origCwd.call(process);
		return cwd;
	};
	try {
		process.cwd();
	} catch (er) {}
	if (typeof process.chdir === "function") {
		var chdir = process.chdir;
		process.chdir = function(d) {
			cwd = null;
			chdir.call(process, d);
		};
		if (Object.setPrototypeOf) Object.setPrototypeOf(process.chdir, chdir);
	}
	module.exports = patch;
	function patch(fs) {
		if (constants.hasOwnProperty("O_SYMLINK") && process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)) patchLchmod(fs);
		if (!fs.lutimes) patchLutimes(fs);
		fs.chown = chownFix(fs.chown);
		fs.fchown = chownFix(fs.fchown);
		fs.lchown = chownFix(fs.lchown);
		fs.chmod = chmodFix(fs.chmod);
		fs.fchmod = chmodFix(fs.fchmod);
		fs.lchmod = chmodFix(fs.lchmod);
		fs.chownSync = chownFixSync(fs.chownSync);
		fs.fchownSync = chownFixSync(fs.fchownSync);
		fs.lchownSync = chownFixSync(fs.lchownSync);
		fs.chmodSync = chmodFixSync(fs.chmodSync);
		fs.fchmodSync = chmodFixSync(fs.fchmodSync);
		fs.lchmodSync = chmodFixSync(fs.lchmodSync);
		fs.stat = statFix(fs.stat);
		fs.fstat = statFix(fs.fstat);
		fs.lstat = statFix(fs.lstat);
		fs.statSync = statFixSync(fs.statSync);
		fs.fstatSync = statFixSync(fs.fstatSync);
		fs.lstatSync = statFixSync(fs.lstatSync);
		if (fs.chmod && !fs.lchmod) {
			fs.lchmod = function(path, mode, cb) {
				if (cb) process.nextTick(cb);
			};
			fs.lchmodSync = function() {};
		}
		if (fs.chown && !fs.lchown) {
			fs.lchown = function(path, uid, gid, cb) {
				if (cb) process.nextTick(cb);
			};
			fs.lchownSync = function() {};
		}
		if (platform === "win32") fs.rename = typeof fs.rename !== "function" ? fs.rename : (function(fs$rename) {
			function rename(from, to, cb) {
				var start = Date.now();
				var backoff = 0;
				fs$rename(from, to, function CB(er) {
					if (er && (er.code === "EACCES" || er.code === "EPERM" || er.code === "EBUSY") && Date.now() - start < 6e4) {
						setTimeout(function() {
							fs.stat(to, function(stater, st) {
								if (stater && stater.code === "ENOENT") fs$rename(from, to, CB);
								else cb(er);
							});
						}, backoff);
						if (backoff < 100) backoff += 10;
						return;
					}
					if (cb) cb(er);
				});
			}
			if (Object.setPrototypeOf) Object.setPrototypeOf(rename, fs$rename);
			return rename;
		})(fs.rename);
		fs.read = typeof fs.read !== "function" ? fs.read : (function(fs$read) {
			function read(fd, buffer, offset, length, position, callback_) {
				var callback;
				if (callback_ && typeof callback_ === "function") {
					var eagCounter = 0;
					callback = function(er, _, __) {
						if (er && er.code === "EAGAIN" && eagCounter < 10) {
							eagCounter++;
							return fs$read.call(fs, fd, buffer, offset, length, position, callback);
						}
						callback_.apply(this, arguments);
					};
				}
				return fs$read.call(fs, fd, buffer, offset, length, position, callback);
			}
			if (Object.setPrototypeOf) Object.setPrototypeOf(read, fs$read);
			return read;
		})(fs.read);
		fs.readSync = typeof fs.readSync !== "function" ? fs.readSync : (function(fs$readSync) {
			return function(fd, buffer, offset, length, position) {
				var eagCounter = 0;
				while (true) try {
					return fs$readSync.call(fs, fd, buffer, offset, length, position);
				} catch (er) {
					if (er.code === "EAGAIN" && eagCounter < 10) {
						eagCounter++;
						continue;
					}
					throw er;
				}
			};
		})(fs.readSync);
		function patchLchmod(fs) {
			fs.lchmod = function(path, mode, callback) {
				fs.open(path, constants.O_WRONLY | constants.O_SYMLINK, mode, function(err, fd) {
					if (err) {
						if (callback) callback(err);
						return;
					}
					fs.fchmod(fd, mode, function(err) {
						fs.close(fd, function(err2) {
							if (callback) callback(err || err2);
						});
					});
				});
			};
			fs.lchmodSync = function(path, mode) {
				var fd = fs.openSync(path, constants.O_WRONLY | constants.O_SYMLINK, mode);
				var threw = true;
				var ret;
				try {
					ret = fs.fchmodSync(fd, mode);
					threw = false;
				} finally {
					if (threw) try {
						fs.closeSync(fd);
					} catch (er) {}
					else fs.closeSync(fd);
				}
				return ret;
			};
		}
		function patchLutimes(fs) {
			if (constants.hasOwnProperty("O_SYMLINK") && fs.futimes) {
				fs.lutimes = function(path, at, mt, cb) {
					fs.open(path, constants.O_SYMLINK, function(er, fd) {
						if (er) {
							if (cb) cb(er);
							return;
						}
						fs.futimes(fd, at, mt, function(er) {
							fs.close(fd, function(er2) {
								if (cb) cb(er || er2);
							});
						});
					});
				};
				fs.lutimesSync = function(path, at, mt) {
					var fd = fs.openSync(path, constants.O_SYMLINK);
					var ret;
					var threw = true;
					try {
						ret = fs.futimesSync(fd, at, mt);
						threw = false;
					} finally {
						if (threw) try {
							fs.closeSync(fd);
						} catch (er) {}
						else fs.closeSync(fd);
					}
					return ret;
				};
			} else if (fs.futimes) {
				fs.lutimes = function(_a, _b, _c, cb) {
					if (cb) process.nextTick(cb);
				};
				fs.lutimesSync = function() {};
			}
		}
		function chmodFix(orig) {
			if (!orig) return orig;
			return function(target, mode, cb) {
				return orig.call(fs, target, mode, function(er) {
					if (chownErOk(er)) er = null;
					if (cb) cb.apply(this, arguments);
				});
			};
		}
		function chmodFixSync(orig) {
			if (!orig) return orig;
			return function(target, mode) {
				try {
					return orig.call(fs, target, mode);
				} catch (er) {
					if (!chownErOk(er)) throw er;
				}
			};
		}
		function chownFix(orig) {
			if (!orig) return orig;
			return function(target, uid, gid, cb) {
				return orig.call(fs, target, uid, gid, function(er) {
					if (chownErOk(er)) er = null;
					if (cb) cb.apply(this, arguments);
				});
			};
		}
		function chownFixSync(orig) {
			if (!orig) return orig;
			return function(target, uid, gid) {
				try {
					return orig.call(fs, target, uid, gid);
				} catch (er) {
					if (!chownErOk(er)) throw er;
				}
			};
		}
		function statFix(orig) {
			if (!orig) return orig;
			return function(target, options, cb) {
				if (typeof options === "function") {
					cb = options;
					options = null;
				}
				function callback(er, stats) {
					if (stats) {
						if (stats.uid < 0) stats.uid += 4294967296;
						if (stats.gid < 0) stats.gid += 4294967296;
					}
					if (cb) cb.apply(this, arguments);
				}
				return options ? orig.call(fs, target, options, callback) : orig.call(fs, target, callback);
			};
		}
		function statFixSync(orig) {
			if (!orig) return orig;
			return function(target, options) {
				var stats = options ? orig.call(fs, target, options) : orig.call(fs, target);
				if (stats) {
					if (stats.uid < 0) stats.uid += 4294967296;
					if (stats.gid < 0) stats.gid += 4294967296;
				}
				return stats;
			};
		}
		function chownErOk(er) {
			if (!er) return true;
			if (er.code === "ENOSYS") return true;
			if (!process.getuid || process.getuid() !== 0) {
				if (er.code === "EINVAL" || er.code === "EPERM") return true;
			}
			return false;
		}
	}
}));

// node_modules/graceful-fs/legacy-streams.js
var require_legacy_streams = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	var Stream = require("stream").Stream;
	module.exports = legacy;
	function legacy(fs) {
		return {
			ReadStream,
			WriteStream
		};
		function ReadStream(path, options) {
			if (!(this instanceof ReadStream)) return new ReadStream(path, options);
			Stream.call(this);
			var self = this;
			this.path = path;
			this.fd = null;
			this.readable = true;
			this.paused = false;
			this.flags = "r";
			this.mode = 438;
			this.bufferSize = 65536;
			options = options || {};
			var keys = Object.keys(options);
			for (var index = 0, length = keys.length; index < length; index++) {
				var key = keys[index];
				this[key] = options[key];
			}
			if (this.encoding) this.setEncoding(this.encoding);
			if (this.start !== void 0) {
				if ("number" !== typeof this.start) throw TypeError("start must be a Number");
				if (this.end === void 0) this.end = 1e400;
				else if ("number" !== typeof this.end) throw TypeError("end must be a Number");
				if (this.start > this.end) throw new Error("start must be <= end");
				this.pos = this.start;
			}
			if (this.fd !== null) {
				process.nextTick(function() {
					self._read();
				});
				return;
			}
			fs.open(this.path, this.flags, this.mode, function(err, fd) {
				if (err) {
					self.emit("error", err);
					self.readable = false;
					return;
				}
				self.fd = fd;
				self.emit("open", fd);
				self._read();
			});
		}
		function WriteStream(path, options) {
			if (!(this instanceof WriteStream)) return new WriteStream(path, options);
			Stream.call(this);
			this.path = path;
			this.fd = null;
			this.writable = true;
			this.flags = "w";
			this.encoding = "binary";
			this.mode = 438;
			this.bytesWritten = 0;
			options = options || {};
			var keys = Object.keys(options);
			for (var index = 0, length = keys.length; index < length; index++) {
				var key = keys[index];
				this[key] = options[key];
			}
			if (this.start !== void 0) {
				if ("number" !== typeof this.start) throw TypeError("start must be a Number");
				if (this.start < 0) throw new Error("start must be >= zero");
				this.pos = this.start;
			}
			this.busy = false;
			this._queue = [];
			if (this.fd === null) {
				this._open = fs.open;
				this._queue.push([
					this._open,
					this.path,
					this.flags,
					this.mode,
					void 0
				]);
				this.flush();
			}
		}
	}
}));

// node_modules/graceful-fs/clone.js
var require_clone = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	module.exports = clone;
	var getPrototypeOf = Object.getPrototypeOf || function(obj) {
		return obj.__proto__;
	};
	function clone(obj) {
		if (obj === null || typeof obj !== "object") return obj;
		if (obj instanceof Object) var copy = { __proto__: getPrototypeOf(obj) };
		else var copy = Object.create(null);
		Object.getOwnPropertyNames(obj).forEach(function(key) {
			Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(obj, key));
		});
		return copy;
	}
}));

// node_modules/graceful-fs/graceful-fs.js
var require_graceful_fs = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	var fs = require("fs");
	var polyfills = require_polyfills();
	var legacy = require_legacy_streams();
	var clone = require_clone();
	var util = require("util");
	/* istanbul ignore next - node 0.x polyfill */
	var gracefulQueue;
	var previousSymbol;
	/* istanbul ignore else - node 0.x polyfill */
	if (typeof Symbol === "function" && typeof Symbol.for === "function") {
		gracefulQueue = Symbol.for("graceful-fs.queue");
		previousSymbol = Symbol.for("graceful-fs.previous");
	} else {
		gracefulQueue = "___graceful-fs.queue";
		previousSymbol = "___graceful-fs.previous";
	}
	function noop() {}
	function publishQueue(context, queue) {
		Object.defineProperty(context, gracefulQueue, { get: function() {
			return queue;
		} });
	}
	var debug = noop;
	if (util.debuglog) debug = util.debuglog("gfs4");
	else if (/\bgfs4\b/i.test(process.env.NODE_DEBUG || "")) debug = function() {
		var m = util.format.apply(util, arguments);
		m = "GFS4: " + m.split(/\n/).join("\nGFS4: ");
		console.error(m);
	};
	if (!fs[gracefulQueue]) {
		publishQueue(fs, global[gracefulQueue] || []);
		fs.close = (function(fs$close) {
			function close(fd, cb) {
				return fs$close.call(fs, fd, function(err) {
					if (!err) resetQueue();
					if (typeof cb === "function") cb.apply(this, arguments);
				});
			}
			Object.defineProperty(close, previousSymbol, { value: fs$close });
			return close;
		})(fs.close);
		fs.closeSync = (function(fs$closeSync) {
			function closeSync(fd) {
				fs$closeSync.apply(fs, arguments);
				resetQueue();
			}
			Object.defineProperty(closeSync, previousSymbol, { value: fs$closeSync });
			return closeSync;
		})(fs.closeSync);
		if (/\bgfs4\b/i.test(process.env.NODE_DEBUG || "")) process.on("exit", function() {
			debug(fs[gracefulQueue]);
			require("assert").equal(fs[gracefulQueue].length, 0);
		});
	}
	if (!global[gracefulQueue]) publishQueue(global, fs[gracefulQueue]);
	module.exports = patch(clone(fs));
	if (process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH && !fs.__patched) {
		module.exports = patch(fs);
		fs.__patched = true;
	}
	function patch(fs) {
		polyfills(fs);
		fs.gracefulify = patch;
		fs.createReadStream = createReadStream;
		fs.createWriteStream = createWriteStream;
		var fs$readFile = fs.readFile;
		fs.readFile = readFile;
		function readFile(path, options, cb) {
			if (typeof options === "function") cb = options, options = null;
			return go$readFile(path, options, cb);
			function go$readFile(path, options, cb, startTime) {
				return fs$readFile(path, options, function(err) {
					if (err && (err.code === "EMFILE" || err.code === "ENFILE")) enqueue([
						go$readFile,
						[
							path,
							options,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]);
					else if (typeof cb === "function") cb.apply(this, arguments);
				});
			}
		}
		var fs$writeFile = fs.writeFile;
		fs.writeFile = writeFile;
		function writeFile(path, data, options, cb) {
			if (typeof options === "function") cb = options, options = null;
			return go$writeFile(path, data, options, cb);
			function go$writeFile(path, data, options, cb, startTime) {
				return fs$writeFile(path, data, options, function(err) {
					if (err && (err.code === "EMFILE" || err.code === "ENFILE")) enqueue([
						go$writeFile,
						[
							path,
							data,
							options,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]);
					else if (typeof cb === "function") cb.apply(this, arguments);
				});
			}
		}
		var fs$appendFile = fs.appendFile;
		if (fs$appendFile) fs.appendFile = appendFile;
		function appendFile(path, data, options, cb) {
			if (typeof options === "function") cb = options, options = null;
			return go$appendFile(path, data, options, cb);
			function go$appendFile(path, data, options, cb, startTime) {
				return fs$appendFile(path, data, options, function(err) {
					if (err && (err.code === "EMFILE" || err.code === "ENFILE")) enqueue([
						go$appendFile,
						[
							path,
							data,
							options,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]);
					else if (typeof cb === "function") cb.apply(this, arguments);
				});
			}
		}
		var fs$copyFile = fs.copyFile;
		if (fs$copyFile) fs.copyFile = copyFile;
		function copyFile(src, dest, flags, cb) {
			if (typeof flags === "function") {
				cb = flags;
				flags = 0;
			}
			return go$copyFile(src, dest, flags, cb);
			function go$copyFile(src, dest, flags, cb, startTime) {
				return fs$copyFile(src, dest, flags, function(err) {
					if (err && (err.code === "EMFILE" || err.code === "ENFILE")) enqueue([
						go$copyFile,
						[
							src,
							dest,
							flags,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]);
					else if (typeof cb === "function") cb.apply(this, arguments);
				});
			}
		}
		var fs$readdir = fs.readdir;
		fs.readdir = readdir;
		var noReaddirOptionVersions = /^v[0-5]\./;
		function readdir(path, options, cb) {
			if (typeof options === "function") cb = options, options = null;
			var go$readdir = noReaddirOptionVersions.test(process.version) ? function go$readdir(path, options, cb, startTime) {
				return fs$readdir(path, fs$readdirCallback(path, options, cb, startTime));
			} : function go$readdir(path, options, cb, startTime) {
				return fs$readdir(path, options, fs$readdirCallback(path, options, cb, startTime));
			};
			return go$readdir(path, options, cb);
			function fs$readdirCallback(path, options, cb, startTime) {
				return function(err, files) {
					if (err && (err.code === "EMFILE" || err.code === "ENFILE")) enqueue([
						go$readdir,
						[
							path,
							options,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]);
					else {
						if (files && files.sort) files.sort();
						if (typeof cb === "function") cb.call(this, err, files);
					}
				};
			}
		}
		if (process.version.substr(0, 4) === "v0.8") {
			var legStreams = legacy(fs);
			ReadStream = legStreams.ReadStream;
			WriteStream = legStreams.WriteStream;
		}
		var fs$ReadStream = fs.ReadStream;
		if (fs$ReadStream) {
			ReadStream.prototype = Object.create(fs$ReadStream.prototype);
			ReadStream.prototype.open = ReadStream$open;
		}
		var fs$WriteStream = fs.WriteStream;
		if (fs$WriteStream) {
			WriteStream.prototype = Object.create(fs$WriteStream.prototype);
			WriteStream.prototype.open = WriteStream$open;
		}
		Object.defineProperty(fs, "ReadStream", {
			get: function() {
				return ReadStream;
			},
			set: function(val) {
				ReadStream = val;
			},
			enumerable: true,
			configurable: true
		});
		Object.defineProperty(fs, "WriteStream", {
			get: function() {
				return WriteStream;
			},
			set: function(val) {
				WriteStream = val;
			},
			enumerable: true,
			configurable: true
		});
		var FileReadStream = ReadStream;
		Object.defineProperty(fs, "FileReadStream", {
			get: function() {
				return FileReadStream;
			},
			set: function(val) {
				FileReadStream = val;
			},
			enumerable: true,
			configurable: true
		});
		var FileWriteStream = WriteStream;
		Object.defineProperty(fs, "FileWriteStream", {
			get: function() {
				return FileWriteStream;
			},
			set: function(val) {
				FileWriteStream = val;
			},
			enumerable: true,
			configurable: true
		});
		function ReadStream(path, options) {
			if (this instanceof ReadStream) return fs$ReadStream.apply(this, arguments), this;
			else return ReadStream.apply(Object.create(ReadStream.prototype), arguments);
		}
		function ReadStream$open() {
			var that = this;
			open(that.path, that.flags, that.mode, function(err, fd) {
				if (err) {
					if (that.autoClose) that.destroy();
					that.emit("error", err);
				} else {
					that.fd = fd;
					that.emit("open", fd);
					that.read();
				}
			});
		}
		function WriteStream(path, options) {
			if (this instanceof WriteStream) return fs$WriteStream.apply(this, arguments), this;
			else return WriteStream.apply(Object.create(WriteStream.prototype), arguments);
		}
		function WriteStream$open() {
			var that = this;
			open(that.path, that.flags, that.mode, function(err, fd) {
				if (err) {
					that.destroy();
					that.emit("error", err);
				} else {
					that.fd = fd;
					that.emit("open", fd);
				}
			});
		}
		function createReadStream(path, options) {
			return new fs.ReadStream(path, options);
		}
		function createWriteStream(path, options) {
			return new fs.WriteStream(path, options);
		}
		var fs$open = fs.open;
		fs.open = open;
		function open(path, flags, mode, cb) {
			if (typeof mode === "function") cb = mode, mode = null;
			return go$open(path, flags, mode, cb);
			function go$open(path, flags, mode, cb, startTime) {
				return fs$open(path, flags, mode, function(err, fd) {
					if (err && (err.code === "EMFILE" || err.code === "ENFILE")) enqueue([
						go$open,
						[
							path,
							flags,
							mode,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]);
					else if (typeof cb === "function") cb.apply(this, arguments);
				});
			}
		}
		return fs;
	}
	function enqueue(elem) {
		debug("ENQUEUE", elem[0].name, elem[1]);
		fs[gracefulQueue].push(elem);
		retry();
	}
	var retryTimer;
	function resetQueue() {
		var now = Date.now();
		for (var i = 0; i < fs[gracefulQueue].length; ++i) if (fs[gracefulQueue][i].length > 2) {
			fs[gracefulQueue][i][3] = now;
			fs[gracefulQueue][i][4] = now;
		}
		retry();
	}
	function retry() {
		clearTimeout(retryTimer);
		retryTimer = void 0;
		if (fs[gracefulQueue].length === 0) return;
		var elem = fs[gracefulQueue].shift();
		var fn = elem[0];
		var args = elem[1];
		var err = elem[2];
		var startTime = elem[3];
		var lastTime = elem[4];
		if (startTime === void 0) {
			debug("RETRY", fn.name, args);
			fn.apply(null, args);
		} else if (Date.now() - startTime >= 6e4) {
			debug("TIMEOUT", fn.name, args);
			var cb = args.pop();
			if (typeof cb === "function") cb.call(null, err);
		} else {
			var sinceAttempt = Date.now() - lastTime;
			var sinceStart = Math.max(lastTime - startTime, 1);
			if (sinceAttempt >= Math.min(sinceStart * 1.2, 100)) {
				debug("RETRY", fn.name, args);
				fn.apply(null, args.concat([startTime]));
			} else fs[gracefulQueue].push(elem);
		}
		if (retryTimer === void 0) retryTimer = setTimeout(retry, 0);
	}
}));

// node_modules/retry/lib/retry_operation.js
var require_retry_operation = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	function RetryOperation(timeouts, options) {
		if (typeof options === "boolean") options = { forever: options };
		this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
		this._timeouts = timeouts;
		this._options = options || {};
		this._maxRetryTime = options && options.maxRetryTime || 1e400;
		this._fn = null;
		this._errors = [];
		this._attempts = 1;
		this._operationTimeout = null;
		this._operationTimeoutCb = null;
		this._timeout = null;
		this._operationStart = null;
		if (this._options.forever) this._cachedTimeouts = this._timeouts.slice(0);
	}
	module.exports = RetryOperation;
	RetryOperation.prototype.reset = function() {
		this._attempts = 1;
		this._timeouts = this._originalTimeouts;
	};
	RetryOperation.prototype.stop = function() {
		if (this._timeout) clearTimeout(this._timeout);
		this._timeouts = [];
		this._cachedTimeouts = null;
	};
	RetryOperation.prototype.retry = function(err) {
		if (this._timeout) clearTimeout(this._timeout);
		if (!err) return false;
		var currentTime = (/* @__PURE__ */ new Date()).getTime();
		if (err && currentTime - this._operationStart >= this._maxRetryTime) {
			this._errors.unshift(/* @__PURE__ */ new Error("RetryOperation timeout occurred"));
			return false;
		}
		this._errors.push(err);
		var timeout = this._timeouts.shift();
		if (timeout === void 0) {
			if (this._cachedTimeouts) {
				this._errors.splice(this._errors.length - 1, this._errors.length);
				this._timeouts = this._cachedTimeouts.slice(0);
				timeout = this._timeouts.shift();
			} else return false;
		}
		var self = this;
		var timer = setTimeout(function() {
			self._attempts++;
			if (self._operationTimeoutCb) {
				self._timeout = setTimeout(function() {
					self._operationTimeoutCb(self._attempts);
				}, self._operationTimeout);
				if (self._options.unref) self._timeout.unref();
			}
			self._fn(self._attempts);
		}, timeout);
		if (this._options.unref) timer.unref();
		return true;
	};
	RetryOperation.prototype.attempt = function(fn, timeoutOps) {
		this._fn = fn;
		if (timeoutOps) {
			if (timeoutOps.timeout) this._operationTimeout = timeoutOps.timeout;
			if (timeoutOps.cb) this._operationTimeoutCb = timeoutOps.cb;
		}
		var self = this;
		if (this._operationTimeoutCb) this._timeout = setTimeout(function() {
			self._operationTimeoutCb();
		}, self._operationTimeout);
		this._operationStart = (/* @__PURE__ */ new Date()).getTime();
		this._fn(this._attempts);
	};
	RetryOperation.prototype.try = function(fn) {
		console.log("Using RetryOperation.try() is deprecated");
		this.attempt(fn);
	};
	RetryOperation.prototype.start = function(fn) {
		console.log("Using RetryOperation.start() is deprecated");
		this.attempt(fn);
	};
	RetryOperation.prototype.start = RetryOperation.prototype.try;
	RetryOperation.prototype.errors = function() {
		return this._errors;
	};
	RetryOperation.prototype.attempts = function() {
		return this._attempts;
	};
	RetryOperation.prototype.mainError = function() {
		if (this._errors.length === 0) return null;
		var counts = {};
		var mainError = null;
		var mainErrorCount = 0;
		for (var i = 0; i < this._errors.length; i++) {
			var error = this._errors[i];
			var message = error.message;
			var count = (counts[message] || 0) + 1;
			counts[message] = count;
			if (count >= mainErrorCount) {
				mainError = error;
				mainErrorCount = count;
			}
		}
		return mainError;
	};
}));

// node_modules/retry/lib/retry.js
var require_retry$1 = /* @__PURE__ */ require_wording.__commonJSMin(((exports) => {
	var RetryOperation = require_retry_operation();
	exports.operation = function(options) {
		return new RetryOperation(exports.timeouts(options), {
			forever: options && options.forever,
			unref: options && options.unref,
			maxRetryTime: options && options.maxRetryTime
		});
	};
	exports.timeouts = function(options) {
		if (options instanceof Array) return [].concat(options);
		var opts = {
			retries: 10,
			factor: 2,
			minTimeout: 1e3,
			maxTimeout: 1e400,
			randomize: false
		};
		for (var key in options) opts[key] = options[key];
		if (opts.minTimeout > opts.maxTimeout) throw new Error("minTimeout is greater than maxTimeout");
		var timeouts = [];
		for (var i = 0; i < opts.retries; i++) timeouts.push(this.createTimeout(i, opts));
		if (options && options.forever && !timeouts.length) timeouts.push(this.createTimeout(i, opts));
		timeouts.sort(function(a, b) {
			return a - b;
		});
		return timeouts;
	};
	exports.createTimeout = function(attempt, opts) {
		var random = opts.randomize ? Math.random() + 1 : 1;
		var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
		timeout = Math.min(timeout, opts.maxTimeout);
		return timeout;
	};
	exports.wrap = function(obj, options, methods) {
		if (options instanceof Array) {
			methods = options;
			options = null;
		}
		if (!methods) {
			methods = [];
			for (var key in obj) if (typeof obj[key] === "function") methods.push(key);
		}
		for (var i = 0; i < methods.length; i++) {
			var method = methods[i];
			var original = obj[method];
			obj[method] = function retryWrapper(original) {
				var op = exports.operation(options);
				var args = Array.prototype.slice.call(arguments, 1);
				var callback = args.pop();
				args.push(function(err) {
					if (op.retry(err)) return;
					if (err) arguments[0] = op.mainError();
					callback.apply(this, arguments);
				});
				op.attempt(function() {
					original.apply(obj, args);
				});
			}.bind(obj, original);
			obj[method].options = options;
		}
	};
}));

// node_modules/retry/index.js
var require_retry = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	module.exports = require_retry$1();
}));

// node_modules/signal-exit/signals.js
var require_signals = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	module.exports = [
		"SIGABRT",
		"SIGALRM",
		"SIGHUP",
		"SIGINT",
		"SIGTERM"
	];
	if (process.platform !== "win32") module.exports.push("SIGVTALRM", "SIGXCPU", "SIGXFSZ", "SIGUSR2", "SIGTRAP", "SIGSYS", "SIGQUIT", "SIGIOT");
	if (process.platform === "linux") module.exports.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT", "SIGUNUSED");
}));

// node_modules/signal-exit/index.js
var require_signal_exit = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	var process = global.process;
	const processOk = function(process) {
		return process && typeof process === "object" && typeof process.removeListener === "function" && typeof process.emit === "function" && typeof process.reallyExit === "function" && typeof process.listeners === "function" && typeof process.kill === "function" && typeof process.pid === "number" && typeof process.on === "function";
	};
	/* istanbul ignore if */
	if (!processOk(process)) module.exports = function() {
		return function() {};
	};
	else {
		var assert = require("assert");
		var signals = require_signals();
		var isWin = /^win/i.test(process.platform);
		var EE = require("events");
		/* istanbul ignore if */
		if (typeof EE !== "function") EE = EE.EventEmitter;
		var emitter;
		if (process.__signal_exit_emitter__) emitter = process.__signal_exit_emitter__;
		else {
			emitter = process.__signal_exit_emitter__ = new EE();
			emitter.count = 0;
			emitter.emitted = {};
		}
		if (!emitter.infinite) {
			emitter.setMaxListeners(1e400);
			emitter.infinite = true;
		}
		module.exports = function(cb, opts) {
			/* istanbul ignore if */
			if (!processOk(global.process)) return function() {};
			assert.equal(typeof cb, "function", "a callback must be provided for exit handler");
			if (loaded === false) load();
			var ev = "exit";
			if (opts && opts.alwaysLast) ev = "afterexit";
			var remove = function() {
				emitter.removeListener(ev, cb);
				if (emitter.listeners("exit").length === 0 && emitter.listeners("afterexit").length === 0) unload();
			};
			emitter.on(ev, cb);
			return remove;
		};
		var unload = function unload() {
			if (!loaded || !processOk(global.process)) return;
			loaded = false;
			signals.forEach(function(sig) {
				try {
					process.removeListener(sig, sigListeners[sig]);
				} catch (er) {}
			});
			process.emit = originalProcessEmit;
			process.reallyExit = originalProcessReallyExit;
			emitter.count -= 1;
		};
		module.exports.unload = unload;
		var emit = function emit(event, code, signal) {
			/* istanbul ignore if */
			if (emitter.emitted[event]) return;
			emitter.emitted[event] = true;
			emitter.emit(event, code, signal);
		};
		var sigListeners = {};
		signals.forEach(function(sig) {
			sigListeners[sig] = function listener() {
				/* istanbul ignore if */
				if (!processOk(global.process)) return;
				if (process.listeners(sig).length === emitter.count) {
					unload();
					emit("exit", null, sig);
					/* istanbul ignore next */
					emit("afterexit", null, sig);
					/* istanbul ignore next */
					if (isWin && sig === "SIGHUP") sig = "SIGINT";
					/* istanbul ignore next */
					process.kill(process.pid, sig);
				}
			};
		});
		module.exports.signals = function() {
			return signals;
		};
		var loaded = false;
		var load = function load() {
			if (loaded || !processOk(global.process)) return;
			loaded = true;
			emitter.count += 1;
			signals = signals.filter(function(sig) {
				try {
					process.on(sig, sigListeners[sig]);
					return true;
				} catch (er) {
					return false;
				}
			});
			process.emit = processEmit;
			process.reallyExit = processReallyExit;
		};
		module.exports.load = load;
		var originalProcessReallyExit = process.reallyExit;
		var processReallyExit = function processReallyExit(code) {
			/* istanbul ignore if */
			if (!processOk(global.process)) return;
			process.exitCode = code || /* istanbul ignore next */ 0;
			emit("exit", process.exitCode, null);
			/* istanbul ignore next */
			emit("afterexit", process.exitCode, null);
			/* istanbul ignore next */
			originalProcessReallyExit.call(process, process.exitCode);
		};
		var originalProcessEmit = process.emit;
		var processEmit = function processEmit(ev, arg) {
			if (ev === "exit" && processOk(global.process)) {
				/* istanbul ignore else */
				if (arg !== void 0) process.exitCode = arg;
				var ret = originalProcessEmit.apply(this, arguments);
				/* istanbul ignore next */
				emit("exit", process.exitCode, null);
				/* istanbul ignore next */
				emit("afterexit", process.exitCode, null);
				/* istanbul ignore next */
				return ret;
			} else return originalProcessEmit.apply(this, arguments);
		};
	}
}));

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const cacheSymbol = Symbol();
	function probe(file, fs, callback) {
		const cachedPrecision = fs[cacheSymbol];
		if (cachedPrecision) return fs.stat(file, (err, stat) => {
			/* istanbul ignore if */
			if (err) return callback(err);
			callback(null, stat.mtime, cachedPrecision);
		});
		const mtime = /* @__PURE__ */ new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
		fs.utimes(file, mtime, mtime, (err) => {
			/* istanbul ignore if */
			if (err) return callback(err);
			fs.stat(file, (err, stat) => {
				/* istanbul ignore if */
				if (err) return callback(err);
				const precision = stat.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
				Object.defineProperty(fs, cacheSymbol, { value: precision });
				callback(null, stat.mtime, precision);
			});
		});
	}
	function getMtime(precision) {
		let now = Date.now();
		if (precision === "s") now = Math.ceil(now / 1e3) * 1e3;
		return new Date(now);
	}
	module.exports.probe = probe;
	module.exports.getMtime = getMtime;
}));

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const path = require("path");
	const fs = require_graceful_fs();
	const retry = require_retry();
	const onExit = require_signal_exit();
	const mtimePrecision = require_mtime_precision();
	const locks = {};
	function getLockFile(file, options) {
		return options.lockfilePath || `${file}.lock`;
	}
	function resolveCanonicalPath(file, options, callback) {
		if (!options.realpath) return callback(null, path.resolve(file));
		options.fs.realpath(file, callback);
	}
	function acquireLock(file, options, callback) {
		const lockfilePath = getLockFile(file, options);
		options.fs.mkdir(lockfilePath, (err) => {
			if (!err) return mtimePrecision.probe(lockfilePath, options.fs, (err, mtime, mtimePrecision) => {
				/* istanbul ignore if */
				if (err) {
					options.fs.rmdir(lockfilePath, () => {});
					return callback(err);
				}
				callback(null, mtime, mtimePrecision);
			});
			if (err.code !== "EEXIST") return callback(err);
			if (options.stale <= 0) return callback(Object.assign(/* @__PURE__ */ new Error("Lock file is already being held"), {
				code: "ELOCKED",
				file
			}));
			options.fs.stat(lockfilePath, (err, stat) => {
				if (err) {
					if (err.code === "ENOENT") return acquireLock(file, {
						...options,
						stale: 0
					}, callback);
					return callback(err);
				}
				if (!isLockStale(stat, options)) return callback(Object.assign(/* @__PURE__ */ new Error("Lock file is already being held"), {
					code: "ELOCKED",
					file
				}));
				removeLock(file, options, (err) => {
					if (err) return callback(err);
					acquireLock(file, {
						...options,
						stale: 0
					}, callback);
				});
			});
		});
	}
	function isLockStale(stat, options) {
		return stat.mtime.getTime() < Date.now() - options.stale;
	}
	function removeLock(file, options, callback) {
		options.fs.rmdir(getLockFile(file, options), (err) => {
			if (err && err.code !== "ENOENT") return callback(err);
			callback();
		});
	}
	function updateLock(file, options) {
		const lock = locks[file];
		/* istanbul ignore if */
		if (lock.updateTimeout) return;
		lock.updateDelay = lock.updateDelay || options.update;
		lock.updateTimeout = setTimeout(() => {
			lock.updateTimeout = null;
			options.fs.stat(lock.lockfilePath, (err, stat) => {
				const isOverThreshold = lock.lastUpdate + options.stale < Date.now();
				if (err) {
					if (err.code === "ENOENT" || isOverThreshold) return setLockAsCompromised(file, lock, Object.assign(err, { code: "ECOMPROMISED" }));
					lock.updateDelay = 1e3;
					return updateLock(file, options);
				}
				if (!(lock.mtime.getTime() === stat.mtime.getTime())) return setLockAsCompromised(file, lock, Object.assign(/* @__PURE__ */ new Error("Unable to update lock within the stale threshold"), { code: "ECOMPROMISED" }));
				const mtime = mtimePrecision.getMtime(lock.mtimePrecision);
				options.fs.utimes(lock.lockfilePath, mtime, mtime, (err) => {
					const isOverThreshold = lock.lastUpdate + options.stale < Date.now();
					if (lock.released) return;
					if (err) {
						if (err.code === "ENOENT" || isOverThreshold) return setLockAsCompromised(file, lock, Object.assign(err, { code: "ECOMPROMISED" }));
						lock.updateDelay = 1e3;
						return updateLock(file, options);
					}
					lock.mtime = mtime;
					lock.lastUpdate = Date.now();
					lock.updateDelay = null;
					updateLock(file, options);
				});
			});
		}, lock.updateDelay);
		/* istanbul ignore else */
		if (lock.updateTimeout.unref) lock.updateTimeout.unref();
	}
	function setLockAsCompromised(file, lock, err) {
		lock.released = true;
		/* istanbul ignore if */
		if (lock.updateTimeout) clearTimeout(lock.updateTimeout);
		if (locks[file] === lock) delete locks[file];
		lock.options.onCompromised(err);
	}
	function lock(file, options, callback) {
		/* istanbul ignore next */
		options = {
			stale: 1e4,
			update: null,
			realpath: true,
			retries: 0,
			fs,
			onCompromised: (err) => {
				throw err;
			},
			...options
		};
		options.retries = options.retries || 0;
		options.retries = typeof options.retries === "number" ? { retries: options.retries } : options.retries;
		options.stale = Math.max(options.stale || 0, 2e3);
		options.update = options.update == null ? options.stale / 2 : options.update || 0;
		options.update = Math.max(Math.min(options.update, options.stale / 2), 1e3);
		resolveCanonicalPath(file, options, (err, file) => {
			if (err) return callback(err);
			const operation = retry.operation(options.retries);
			operation.attempt(() => {
				acquireLock(file, options, (err, mtime, mtimePrecision) => {
					if (operation.retry(err)) return;
					if (err) return callback(operation.mainError());
					const lock = locks[file] = {
						lockfilePath: getLockFile(file, options),
						mtime,
						mtimePrecision,
						options,
						lastUpdate: Date.now()
					};
					updateLock(file, options);
					callback(null, (releasedCallback) => {
						if (lock.released) return releasedCallback && releasedCallback(Object.assign(/* @__PURE__ */ new Error("Lock is already released"), { code: "ERELEASED" }));
						unlock(file, {
							...options,
							realpath: false
						}, releasedCallback);
					});
				});
			});
		});
	}
	function unlock(file, options, callback) {
		options = {
			fs,
			realpath: true,
			...options
		};
		resolveCanonicalPath(file, options, (err, file) => {
			if (err) return callback(err);
			const lock = locks[file];
			if (!lock) return callback(Object.assign(/* @__PURE__ */ new Error("Lock is not acquired/owned by you"), { code: "ENOTACQUIRED" }));
			lock.updateTimeout && clearTimeout(lock.updateTimeout);
			lock.released = true;
			delete locks[file];
			removeLock(file, options, callback);
		});
	}
	function check(file, options, callback) {
		options = {
			stale: 1e4,
			realpath: true,
			fs,
			...options
		};
		options.stale = Math.max(options.stale || 0, 2e3);
		resolveCanonicalPath(file, options, (err, file) => {
			if (err) return callback(err);
			options.fs.stat(getLockFile(file, options), (err, stat) => {
				if (err) return err.code === "ENOENT" ? callback(null, false) : callback(err);
				return callback(null, !isLockStale(stat, options));
			});
		});
	}
	function getLocks() {
		return locks;
	}
	/* istanbul ignore next */
	onExit(() => {
		for (const file in locks) {
			const options = locks[file].options;
			try {
				options.fs.rmdirSync(getLockFile(file, options));
			} catch (e) {}
		}
	});
	module.exports.lock = lock;
	module.exports.unlock = unlock;
	module.exports.check = check;
	module.exports.getLocks = getLocks;
}));

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const fs = require_graceful_fs();
	function createSyncFs(fs) {
		const methods = [
			"mkdir",
			"realpath",
			"stat",
			"rmdir",
			"utimes"
		];
		const newFs = { ...fs };
		methods.forEach((method) => {
			newFs[method] = (...args) => {
				const callback = args.pop();
				let ret;
				try {
					ret = fs[`${method}Sync`](...args);
				} catch (err) {
					return callback(err);
				}
				callback(null, ret);
			};
		});
		return newFs;
	}
	function toPromise(method) {
		return (...args) => new Promise((resolve, reject) => {
			args.push((err, result) => {
				if (err) reject(err);
				else resolve(result);
			});
			method(...args);
		});
	}
	function toSync(method) {
		return (...args) => {
			let err;
			let result;
			args.push((_err, _result) => {
				err = _err;
				result = _result;
			});
			method(...args);
			if (err) throw err;
			return result;
		};
	}
	function toSyncOptions(options) {
		options = { ...options };
		options.fs = createSyncFs(options.fs || fs);
		if (typeof options.retries === "number" && options.retries > 0 || options.retries && typeof options.retries.retries === "number" && options.retries.retries > 0) throw Object.assign(/* @__PURE__ */ new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
		return options;
	}
	module.exports = {
		toPromise,
		toSync,
		toSyncOptions
	};
}));

// node_modules/proper-lockfile/index.js
var require_proper_lockfile = /* @__PURE__ */ require_wording.__commonJSMin(((exports, module) => {
	const lockfile = require_lockfile();
	const { toPromise, toSync, toSyncOptions } = require_adapter();
	async function lock(file, options) {
		const release = await toPromise(lockfile.lock)(file, options);
		return toPromise(release);
	}
	function lockSync(file, options) {
		const release = toSync(lockfile.lock)(file, toSyncOptions(options));
		return toSync(release);
	}
	function unlock(file, options) {
		return toPromise(lockfile.unlock)(file, options);
	}
	function unlockSync(file, options) {
		return toSync(lockfile.unlock)(file, toSyncOptions(options));
	}
	function check(file, options) {
		return toPromise(lockfile.check)(file, options);
	}
	function checkSync(file, options) {
		return toSync(lockfile.check)(file, toSyncOptions(options));
	}
	module.exports = lock;
	module.exports.lock = lock;
	module.exports.unlock = unlock;
	module.exports.lockSync = lockSync;
	module.exports.unlockSync = unlockSync;
	module.exports.check = check;
	module.exports.checkSync = checkSync;
}));

// src/agents/writing/lock.ts
var import_proper_lockfile = require_proper_lockfile();
const LOCKING = {
	realpath: false,
	stale: 1e4,
	retries: {
		retries: 400,
		minTimeout: 5,
		maxTimeout: 150,
		randomize: true
	}
};
async function withLock(file, work) {
	node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
	const unlock = await (0, import_proper_lockfile.lock)(file, LOCKING).catch((error) => {
		if (error.code !== "ELOCKED") throw error;
		throw require_wording.refusal("Another mnm-gate command is still writing here, so nothing was changed.", "Run this again once that one has ended. It may be waiting for a git hook or a passphrase.");
	});
	try {
		return await work();
	} finally {
		await unlock();
	}
}

// src/agents/writing/writer.ts
function withWriter(repo, work) {
	return withLock(statePath(repo.places.gitDir, "working-tree"), async () => {
		const [head, skipped] = await Promise.all([readHead(repo.git), skippedFiles(repo)]);
		return allOrNone((journal) => work(new Writer(repo, journal, head, skipped)));
	});
}
function commitPaths(repo, head, paths, message) {
	return withWriter(repo, (writer) => writer.commit({
		paths,
		message,
		parent: {
			...writer.head,
			commit: head ?? ""
		}
	}));
}
var Writer = class extends ProjectFiles {
	repo;
	journal;
	head;
	constructor(repo, journal, head, skipped) {
		super(repo, skipped);
		this.repo = repo;
		this.journal = journal;
		this.head = head;
	}
	placeOutside(file) {
		const place = require_ask.follow(this.locate(file));
		return /^\.git(\/|$)/i.test(require_ask.pathWithin(this.root, place) ?? ".git") ? place : void 0;
	}
	write(file, content) {
		this.#requireInside(file);
		this.journal.write(require_ask.follow(this.locate(file)), content);
	}
	remove(file) {
		this.#requireInside(node_path.default.posix.dirname(file));
		this.journal.remove(this.locate(file));
	}
	move(from, to) {
		for (const file of [from, to]) this.#requireInside(file);
		this.journal.move(this.locate(from), this.locate(to));
	}
	commit(request) {
		return new PartialCommit(this.repo, this.journal, request).make();
	}
	async save(edits, message, rehash) {
		const paths = [...edits.keys()];
		const open = message === void 0 ? void 0 : await require_ask.findOpenOperation(this.repo);
		if (open) throw require_wording.refusal(`A ${open.name} is unfinished, so nothing was written or committed.`, "Finish or abort it (git status says how) and run this again, or leave out --commit.");
		const isLink = (folder) => node_fs.default.existsSync(node_path.default.join(this.root, folder)) && this.isLink(folder);
		const link = require_wording.unique(paths.flatMap(foldersAbove)).find(isLink);
		if (link !== void 0) {
			const problem = `git does not follow this symlink, which leads to ${require_ask.follow(this.locate(link))}.`;
			throw require_wording.refusal(problem, "Replace it with a folder.", { path: link });
		}
		const lines = [];
		for (const [file, content] of edits) {
			lines.push(`${content === null ? "removed" : this.has(file) ? "changed" : "created"}  ${file}`);
			if (content === null) this.remove(file);
			else this.write(file, content);
			removeEmptyFolders(node_path.default.dirname(node_path.default.join(this.root, file)), this.root);
		}
		if (message !== void 0) {
			const commit = await this.commit({
				parent: this.head,
				paths,
				message,
				rehash
			});
			return [...lines, `Committed as ${require_wording.shortOid(commit)}, in the planner's role.`];
		}
		const written = paths.filter((file) => edits.get(file) !== null);
		const ignored = await require_wording.filterAsync(written, (file) => isIgnored(this.repo.git, file));
		return ignored.length === 0 ? lines : [...lines, `Warning: git ignores ${require_wording.listed(ignored)}. Use git add --force.`];
	}
	async requireCommitted(paths) {
		const tops = require_wording.unique(paths.map((file) => file.split("/", 1).join()));
		const status = await this.repo.git.output([
			"status",
			...[
				"--porcelain",
				"-z",
				"--no-renames",
				"--untracked-files=all",
				"--ignored"
			],
			"--",
			...tops
		]);
		const dirty = new Set(status.split("\0").map((entry) => entry.slice(3)));
		const file = paths.find((one) => dirty.has(one));
		if (file === void 0) return;
		throw require_wording.refusal("This file has an uncommitted change, so nothing was written.", "Commit it or undo it, then run this again.", { path: file });
	}
	#requireInside(file) {
		const place = file === "." ? void 0 : this.placeOutside(file);
		if (place === void 0) return;
		throw require_wording.refusal(`A link in this path leads out of the repository, to ${place}.`, "Replace the link with a file or a folder of the repository's own.", { path: file });
	}
};
function foldersAbove(file) {
	const names = file.split("/").slice(0, -1);
	return names.map((_, index) => names.slice(0, index + 1).join("/"));
}

// src/agents/state.ts
var StateFile = class {
	file;
	schema;
	whenEmpty;
	limit;
	constructor(file, schema, whenEmpty, limit = "logBytes") {
		this.file = file;
		this.schema = schema;
		this.whenEmpty = whenEmpty;
		this.limit = limit;
	}
	read() {
		const size = node_fs.default.statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
		if (size === 0) return structuredClone(this.whenEmpty);
		if (this.limit) require_wording.enforceLimit(this.limit, size, { path: this.file });
		try {
			const value = JSON.parse(require_wording.decodeText(node_fs.default.readFileSync(this.file)));
			this.schema.parse(value);
			return value;
		} catch (error) {
			const cause = error instanceof require_ask.$ZodError ? "it holds something else" : require_wording.messageOf(error);
			throw require_wording.refusal(`mnm-gate cannot add to this file: ${cause}.`, "It was left as it is. Move it away, and mnm-gate will start a new one.", { path: this.file });
		}
	}
	update(change) {
		return withLock(this.file, () => {
			const value = this.read();
			const result = change(value);
			writeAtomically(this.file, require_cli_main.renderJson(value));
			return result;
		});
	}
};

// src/agents/planning/stack.ts
const scriptsSchema = require_ask.object({ scripts: require_ask.object({ test: require_ask.string() }) });
const NODE_RUNNERS = {
	"pnpm-lock.yaml": "pnpm",
	"yarn.lock": "yarn",
	"bun.lock": "bun run"
};
const gradle = (_, project) => ["JVM, Gradle", project.has("gradlew") ? "./gradlew test" : "gradle test"];
const python = (text, project) => ["Python", (text.includes("pytest") || project.has("pytest.ini")) && "pytest"];
const READERS = {
	"package.json": (text, project) => {
		const runner = Object.entries(NODE_RUNNERS).find(([lockfile]) => project.has(lockfile))?.[1] ?? "npm";
		const script = testScriptIn(text);
		const hasTests = script !== void 0 && !script.includes("no test specified");
		return [project.has("tsconfig.json") ? "Node.js, TypeScript" : "Node.js", hasTests && `${runner} test (${script})`];
	},
	"pyproject.toml": python,
	"requirements.txt": python,
	"Cargo.toml": () => ["Rust", "cargo test"],
	"go.mod": () => ["Go", "go test ./..."],
	Gemfile: (text) => ["Ruby", text.includes("rspec") && "bundle exec rspec"],
	"composer.json": (text) => ["PHP", testScriptIn(text) !== void 0 && "composer test"],
	"mix.exs": () => ["Elixir", "mix test"],
	"pom.xml": () => ["JVM, Maven", "mvn test"],
	"build.gradle": gradle,
	"build.gradle.kts": gradle,
	Makefile: (text) => ["Make", /^test\s*:/m.test(text) && "make test"]
};
function readStack(project) {
	return Object.entries(READERS).flatMap(([manifest, read]) => {
		const text = project.text(manifest);
		if (text === void 0) return [];
		const [name, testCommand] = read(text, project);
		return {
			name,
			manifest,
			testCommand: typeof testCommand === "string" ? testCommand : null
		};
	});
}
function testScriptIn(text) {
	return scriptsSchema.safeParse(require_ask.parse(text)).data?.scripts.test;
}

// src/report/held-to.ts
const MOST_CONTRACTS = 5;
const LONGEST_TITLE = 100;
function termsOf(report) {
	const contracts = require_wording.contractsOf(report);
	if (contracts.length === 0) return report.verdict !== "skipped" && report.verdict !== "error" && !report.planOnly ? [{
		what: "the rules on protected files and faked work, since no plan or issue covers it.",
		scope: [],
		bans: []
	}] : [];
	const terms = contracts.slice(0, MOST_CONTRACTS).map((contract) => {
		const { allowlist, dodScope, deny = [], admits, issue } = contract;
		const scope = require_wording.unique(allowlist?.length ? allowlist : dodScope);
		return {
			what: `${describeTask(contract)}, ${describeChooser(contract, report)}.`,
			url: issue?.url,
			scope,
			share: admits && describeShare(admits),
			bans: deny
		};
	});
	const rest = contracts.length - terms.length;
	return rest > 0 ? [...terms, {
		what: `${require_wording.counted(rest, "more task")}.`,
		scope: [],
		bans: []
	}] : terms;
}
function describeTask({ issue, source, task }) {
	if (issue) return `the issue "${require_wording.shortened(require_wording.oneLine(issue.title), LONGEST_TITLE)}"`;
	return `the ${source === void 0 ? "task" : `${source} plan`} "${require_wording.name(task)}"`;
}
function describeChooser(contract, report) {
	const { trust: lowered = report.trust, approvedBy = report.approvedBy, isAuthorsOwn = true, issue } = contract;
	const trust = lowered === "approved" ? lowered : contract.frozenTrust ?? lowered;
	const base = require_wording.name(report.baseBranch ?? "the base branch");
	if (issue) {
		const written = `written${issue.lastEditor ? ` by @${require_wording.name(issue.lastEditor)}` : ""} in #${issue.number}`;
		return trust === "approved" ? written : `${written}, with no approver vouching for it`;
	}
	if (trust === "base") return `merged on ${base}`;
	if (trust === "approved") return `approved by ${require_wording.listed(approvedBy.map((login) => `@${require_wording.name(login)}`)) || "an approver"}`;
	if (trust === "declared") return "with a scope chosen by the author once the work had begun";
	return isAuthorsOwn ? "with a scope chosen by the author before the work" : `which is on ${base}, though nobody had to approve it for this work`;
}
function describeShare({ files, of }) {
	const total = `the repository's ${require_wording.counted(of, "file")}`;
	if (files === of) return `all of ${total}`;
	const percent = Math.min(99, Math.round(100 * files / of));
	return `${percent === 0 ? "under 1" : percent}% of ${total}`;
}

// src/report/lines.ts
function printParagraphs(paragraphs, color) {
	const printed = ({ text, style }) => color && style ? node_util.styleText(style, require_wording.forLog(text), { validateStream: false }) : require_wording.forLog(text);
	return paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.map(printed).join("\n")}\n`).join("\n");
}
function moreLines(amount, singular, plural) {
	return amount > 0 ? [{
		text: `  ${require_wording.leftOut(require_wording.counted(amount, singular, plural))}`,
		style: "dim"
	}] : [];
}

// src/report/text.ts
const MOST_ROWS = 20;
const MOST_CRITERIA = 30;
const LONGEST_CRITERION = 80;
const LONGEST_ID = 40;
const SEVERITY_STYLES = {
	error: "red",
	warning: "yellow",
	notice: "cyan"
};
function renderText(report, { color }) {
	const offer = require_wording.acceptanceToOffer(report);
	const { leads, rest } = require_ask.leadsOf(report);
	const givenFixes = new Set(leads.map(({ finding }) => finding.fix));
	const paragraphs = [
		verdictLines(report),
		leads.length > 0 ? [{ text: "Where to look:" }, ...leads.flatMap(leadLines)] : [],
		leads.length > 0 && rest.length > 0 ? [{ text: "Also found:" }] : [],
		...groupsOf(rest, () => MOST_ROWS).map((group) => groupLines(group, givenFixes)),
		entryLines(entriesOf(report)),
		acceptedLines(report),
		criteriaLines(report),
		amendmentLines(report),
		noteLines(report),
		offer === void 0 ? [] : [{ text: offer.label }, {
			text: `  ${offer.line}`,
			style: "bold"
		}]
	];
	return printParagraphs(paragraphs, color);
}
function verdictLines(report) {
	const calmStyle = report.verdict === "pass" ? "green" : "yellow";
	const facts = [
		require_wording.explainVerdict(report),
		...termsOf(report).flatMap(termsLines),
		require_wording.describeChange(report)
	];
	return [{
		text: `mnm-gate: ${require_wording.headline(report)}`,
		style: require_wording.isBlocking(report) ? "red" : calmStyle
	}, ...facts.flatMap((text) => text ? [{ text }] : [])];
}
function termsLines({ what, scope, share, bans }) {
	const list = (patterns) => require_wording.listed(patterns.map(require_wording.name), 6);
	return [
		`Held to ${what}`,
		scope.length > 0 ? `  Scope: ${list(scope)}${share ? ` (${share})` : ""}` : "",
		bans.length > 0 ? `  Forbidden: ${list(bans)}` : ""
	];
}
function leadLines({ finding, others, alike, isCut, hasTitle, fix }) {
	const names = [...alike.map(placeOf), ...isCut ? ["\u2026"] : []].join(", ");
	return [
		...hasTitle ? [{ text: "" }, titleLine(finding)] : [],
		{ text: `  ${[placeOf(finding), require_wording.prose(finding.message)].filter(Boolean).join("  ")}` },
		...quoteLines(finding, "    "),
		...others === void 0 ? [] : [{ text: `  ${require_wording.prose(others)}${alike.length > 0 ? `: ${names}` : "."}` }],
		...fix === "below" ? [] : fixLines(finding, fix === "as above")
	];
}
function quoteLines(finding, indent) {
	const styles = {
		"-": "red",
		"+": "green"
	};
	return require_ask.quotedLines(finding).map((line) => ({
		text: indent + line,
		style: styles[line.charAt(0)] ?? "dim"
	}));
}
function titleLine({ rule, severity }, total = 1) {
	return {
		text: `${severity} ${rule}: ${require_wording.FINDING_KINDS[rule].summary}${total > 1 ? ` (${total})` : ""}`,
		style: SEVERITY_STYLES[severity]
	};
}
function fixLines(finding, wasGiven) {
	if (wasGiven) return [{ text: "  Fix: as above." }];
	const { line, advice } = require_wording.partsOf(finding);
	return [{
		text: `  Fix: ${line ?? require_wording.prose(advice)}`,
		style: "bold"
	}, ...line === void 0 ? [] : [{ text: `       ${require_wording.prose(advice)}` }]];
}
function groupLines(group, givenFixes) {
	const lines = [titleLine(group, group.total)];
	if (group.sharedMessage !== void 0) lines.push({ text: `  ${require_wording.prose(group.sharedMessage)}` });
	for (const { fix, command, problems } of group.remedies) {
		for (const [message, alike] of problems) {
			const places = alike.map(placeOf).filter((place) => place !== "");
			const rows = places.map((place) => ({ text: `    ${place}` }));
			if (group.sharedMessage !== void 0) lines.push(...rows);
			else if (places.length > 1) lines.push({ text: `  ${require_wording.prose(message)}` }, ...rows);
			else lines.push({ text: `  ${[...places, require_wording.prose(message)].join("  ")}` });
		}
		lines.push(...fixLines({
			fix,
			command
		}, givenFixes.has(fix)));
	}
	return [...lines, ...moreLines(group.findingsLeftOut, "more finding")];
}
function acceptedLines(report) {
	const accepted = require_wording.acceptedFindings(report);
	return [
		...report.acceptances.slice(0, MOST_ROWS).map((one) => ({
			text: require_wording.describeAcceptance(one),
			style: "yellow"
		})),
		...accepted.slice(0, MOST_ROWS).map((finding) => ({ text: `  ${finding.rule}  ${placeOf(finding)}`.trimEnd() })),
		...moreLines(accepted.length - MOST_ROWS, "more accepted finding")
	];
}
function placeOf(finding) {
	const subject = require_wording.describeSubject(finding);
	return [require_wording.describeLocation(require_wording.placeOf(finding)), subject && `(${subject})`].filter(Boolean).join(" ");
}
function entryLines(entries) {
	if (entries.length === 0) return [];
	const list = entries.slice(0, MOST_ROWS).map((entry) => require_cli_main.renderJson(entry).trimEnd());
	return [
		{ text: require_wording.ENTRIES_LABEL },
		{ text: `  [${list.join(", ")}]` },
		...moreLines(entries.length - MOST_ROWS, "more entry", "more entries")
	];
}
function criteriaLines({ criteria, otherContracts }) {
	if (criteria.length === 0) return [];
	const needsTask = ({ id, task }) => otherContracts.length > 0 && !id.startsWith(`${task}/`);
	const rows = mostUsefulCriteria(criteria, MOST_CRITERIA).map((criterion) => ({
		id: require_wording.shortened(needsTask(criterion) ? `${criterion.id} (${criterion.task})` : criterion.id, LONGEST_ID),
		status: describeStatus(criterion, require_wording.hasStatuses(criteria)),
		criterion
	}));
	const idWidth = Math.max(...rows.map(({ id }) => id.length));
	const statusWidth = Math.max(...rows.map(({ status }) => status.length));
	return [
		{ text: `Criteria. ${require_wording.caveatOn(criteria)}` },
		...rows.map(({ id, status, criterion }) => {
			const summary = require_wording.shortened(require_wording.oneLine(criterion.text), LONGEST_CRITERION);
			const text = `  ${[
				id.padEnd(idWidth),
				status.padEnd(statusWidth),
				summary
			].filter(Boolean).join("  ")}`;
			return needsAttention(criterion) ? {
				text,
				style: "bold"
			} : { text };
		}),
		...moreLines(criteria.length - rows.length, "more criterion", "more criteria")
	];
}
function describeStatus(criterion, hasStatuses) {
	const { status } = testsOf(criterion);
	return [hasStatuses && require_wording.STATUS_WORDS[criterion.status], status && require_wording.TEST_WORDS[status]].filter(Boolean).join(", ");
}
function amendmentLines(report) {
	const amendments = require_wording.amendmentsOf(report);
	const changeLines = (label, items) => items.length > 0 ? [{ text: `  ${label}: ${require_wording.listed(items.map(require_wording.name), MOST_ROWS)}` }] : [];
	return [...amendments.slice(0, MOST_ROWS).flatMap(({ path, added, removed }) => [
		{ text: `Amended: ${require_wording.name(path)}` },
		...changeLines("Added", added),
		...changeLines("Removed", removed)
	]), ...moreLines(amendments.length - MOST_ROWS, "more amendment")];
}
function noteLines(report) {
	const { told, unchecked } = require_wording.notesOf(report);
	const lines = [...told, ...unchecked].map((note, index) => ({
		text: `Note: ${require_wording.prose(note)}`,
		style: index < told.length ? void 0 : "dim"
	}));
	return [...lines.slice(0, MOST_ROWS), ...moreLines(lines.length - MOST_ROWS, "more note")];
}

Object.defineProperty(exports, "ProjectFiles", {
  enumerable: true,
  get: function () {
    return ProjectFiles;
  }
});
Object.defineProperty(exports, "StateFile", {
  enumerable: true,
  get: function () {
    return StateFile;
  }
});
Object.defineProperty(exports, "aggregateChecks", {
  enumerable: true,
  get: function () {
    return aggregateChecks;
  }
});
Object.defineProperty(exports, "allOrNone", {
  enumerable: true,
  get: function () {
    return allOrNone;
  }
});
Object.defineProperty(exports, "arrayProcessor", {
  enumerable: true,
  get: function () {
    return arrayProcessor;
  }
});
Object.defineProperty(exports, "booleanProcessor", {
  enumerable: true,
  get: function () {
    return booleanProcessor;
  }
});
Object.defineProperty(exports, "catchProcessor", {
  enumerable: true,
  get: function () {
    return catchProcessor;
  }
});
Object.defineProperty(exports, "commitPaths", {
  enumerable: true,
  get: function () {
    return commitPaths;
  }
});
Object.defineProperty(exports, "createStandardJSONSchemaMethod", {
  enumerable: true,
  get: function () {
    return createStandardJSONSchemaMethod;
  }
});
Object.defineProperty(exports, "createToJSONSchemaMethod", {
  enumerable: true,
  get: function () {
    return createToJSONSchemaMethod;
  }
});
Object.defineProperty(exports, "customProcessor", {
  enumerable: true,
  get: function () {
    return customProcessor;
  }
});
Object.defineProperty(exports, "defaultProcessor", {
  enumerable: true,
  get: function () {
    return defaultProcessor;
  }
});
Object.defineProperty(exports, "enumProcessor", {
  enumerable: true,
  get: function () {
    return enumProcessor;
  }
});
Object.defineProperty(exports, "findOwnIgnores", {
  enumerable: true,
  get: function () {
    return findOwnIgnores;
  }
});
Object.defineProperty(exports, "findingLines", {
  enumerable: true,
  get: function () {
    return findingLines;
  }
});
Object.defineProperty(exports, "gitFoldersOf", {
  enumerable: true,
  get: function () {
    return gitFoldersOf;
  }
});
Object.defineProperty(exports, "intersectionProcessor", {
  enumerable: true,
  get: function () {
    return intersectionProcessor;
  }
});
Object.defineProperty(exports, "isIgnored", {
  enumerable: true,
  get: function () {
    return isIgnored;
  }
});
Object.defineProperty(exports, "literalProcessor", {
  enumerable: true,
  get: function () {
    return literalProcessor;
  }
});
Object.defineProperty(exports, "moreLines", {
  enumerable: true,
  get: function () {
    return moreLines;
  }
});
Object.defineProperty(exports, "mostUseful", {
  enumerable: true,
  get: function () {
    return mostUseful;
  }
});
Object.defineProperty(exports, "needsAttention", {
  enumerable: true,
  get: function () {
    return needsAttention;
  }
});
Object.defineProperty(exports, "neverProcessor", {
  enumerable: true,
  get: function () {
    return neverProcessor;
  }
});
Object.defineProperty(exports, "nonoptionalProcessor", {
  enumerable: true,
  get: function () {
    return nonoptionalProcessor;
  }
});
Object.defineProperty(exports, "nullProcessor", {
  enumerable: true,
  get: function () {
    return nullProcessor;
  }
});
Object.defineProperty(exports, "nullableProcessor", {
  enumerable: true,
  get: function () {
    return nullableProcessor;
  }
});
Object.defineProperty(exports, "numberProcessor", {
  enumerable: true,
  get: function () {
    return numberProcessor;
  }
});
Object.defineProperty(exports, "objectProcessor", {
  enumerable: true,
  get: function () {
    return objectProcessor;
  }
});
Object.defineProperty(exports, "optionalProcessor", {
  enumerable: true,
  get: function () {
    return optionalProcessor;
  }
});
Object.defineProperty(exports, "pipeProcessor", {
  enumerable: true,
  get: function () {
    return pipeProcessor;
  }
});
Object.defineProperty(exports, "prefaultProcessor", {
  enumerable: true,
  get: function () {
    return prefaultProcessor;
  }
});
Object.defineProperty(exports, "printParagraphs", {
  enumerable: true,
  get: function () {
    return printParagraphs;
  }
});
Object.defineProperty(exports, "quoteLines", {
  enumerable: true,
  get: function () {
    return quoteLines;
  }
});
Object.defineProperty(exports, "readStack", {
  enumerable: true,
  get: function () {
    return readStack;
  }
});
Object.defineProperty(exports, "readonlyProcessor", {
  enumerable: true,
  get: function () {
    return readonlyProcessor;
  }
});
Object.defineProperty(exports, "recordProcessor", {
  enumerable: true,
  get: function () {
    return recordProcessor;
  }
});
Object.defineProperty(exports, "renderText", {
  enumerable: true,
  get: function () {
    return renderText;
  }
});
Object.defineProperty(exports, "statePath", {
  enumerable: true,
  get: function () {
    return statePath;
  }
});
Object.defineProperty(exports, "stringProcessor", {
  enumerable: true,
  get: function () {
    return stringProcessor;
  }
});
Object.defineProperty(exports, "termsOf", {
  enumerable: true,
  get: function () {
    return termsOf;
  }
});
Object.defineProperty(exports, "toJSONSchema", {
  enumerable: true,
  get: function () {
    return toJSONSchema;
  }
});
Object.defineProperty(exports, "transformProcessor", {
  enumerable: true,
  get: function () {
    return transformProcessor;
  }
});
Object.defineProperty(exports, "unionProcessor", {
  enumerable: true,
  get: function () {
    return unionProcessor;
  }
});
Object.defineProperty(exports, "unknownProcessor", {
  enumerable: true,
  get: function () {
    return unknownProcessor;
  }
});
Object.defineProperty(exports, "withWriter", {
  enumerable: true,
  get: function () {
    return withWriter;
  }
});
Object.defineProperty(exports, "writeAtomically", {
  enumerable: true,
  get: function () {
    return writeAtomically;
  }
});