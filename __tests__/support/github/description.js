// GitHub's own description of its REST API, to which the stand-in's requests and replies are held.
import fs from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import addFormats from "ajv-formats";

const FILE = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
let parsed;
// Read on first use, and not by jest's own loader, which would parse these 13 MB twice and keep the text.
const description = () => (parsed ??= JSON.parse(fs.readFileSync(FILE, "utf8")));
const FILLERS = { "date-time": "2026-01-01T00:00:00Z", uri: "http://127.0.0.1/", email: "dev@example.com" };
const EMPTY = { integer: 1, number: 1, boolean: false, array: [] };

const resolved = (node) =>
  node.$ref ? node.$ref.split("/").reduce((at, key) => at[key], { "#": description() }) : node;
const jsonSchemaIn = (message) => message && resolved(message).content?.["application/json"]?.schema;

const ajvOptions = { strict: false, logger: false, meta: false, inlineRefs: false, code: { optimize: false } };
const [bodies, parameters] = [{}, { coerceTypes: true }].map((more) => addFormats(new Ajv({ ...ajvOptions, ...more })));
const registered = new Set();

/** A pull request holds a dozen users, so each named schema is compiled once and then referred to. */
function referenceTo(node) {
  const name = node.$ref.split("/").at(-1);
  if (!registered.has(name)) {
    registered.add(name);
    const schema = plain(resolved(node));
    for (const ajv of [bodies, parameters]) ajv.addSchema(schema, name);
  }
  return { $ref: name };
}

/** As plain JSON Schema. OpenAPI 3.0 has its own way to allow null. */
function plain(node) {
  if (node.$ref) return referenceTo(node);
  const { nullable, properties, items, ...schema } = node;
  for (const key of ["discriminator", "example", "examples"]) delete schema[key];
  for (const key of ["oneOf", "anyOf", "allOf"]) if (schema[key]) schema[key] = schema[key].map(plain);
  if (items) schema.items = plain(items);
  if (properties) schema.properties = Object.fromEntries(Object.entries(properties).map(([k, v]) => [k, plain(v)]));
  if (typeof schema.additionalProperties === "object") schema.additionalProperties = plain(schema.additionalProperties);
  return nullable ? { anyOf: [{ type: "null" }, schema] } : schema;
}

/** `given`, with a filler for each required key that it leaves out. A key that GitHub does not have is an error. */
function completed(node, given) {
  const schema = resolved(node);
  const variants = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (given === null || (given === undefined && schema.nullable)) return null;
  if (schema.allOf && !schema.properties) return Object.assign({}, ...schema.allOf.map((part) => partOf(part, given)));
  if (variants && !schema.properties) return completed(variantFor(variants, given), given);
  if (Array.isArray(given)) return given.map((item) => completed(schema.items, item));
  if (schema.type !== "object") return given ?? schema.enum?.[0] ?? EMPTY[schema.type] ?? FILLERS[schema.format] ?? "x";
  const keys = new Set([...(schema.required ?? []), ...Object.keys(given ?? {})]);
  return Object.fromEntries(
    [...keys].map((key) => {
      if (given?.[key] !== undefined && !schema.properties[key]) throw new Error(`GitHub has no key ${key} there`);
      return [key, completed(schema.properties[key] ?? {}, given?.[key])];
    }),
  );
}

/** What one part of an `allOf` has to say of `given`. */
function partOf(part, given) {
  const { properties } = resolved(part);
  if (!properties) return completed(part, given);
  return completed(part, given && Object.fromEntries(Object.entries(given).filter(([key]) => key in properties)));
}

/** A branch's rules are told apart by their `type`. */
function variantFor(variants, given) {
  const typeOf = ({ allOf }) => allOf && resolved(allOf[0]).properties?.type?.enum?.[0];
  return variants.find((variant) => given?.type && typeOf(variant) === given.type) ?? variants.at(-1);
}

const validators = new Map();

function check(what, schemaOf, value, ajv = bodies) {
  if (!validators.has(what)) validators.set(what, ajv.compile(schemaOf()));
  const validate = validators.get(what);
  if (!validate(value)) throw new Error(`${what}: ${ajv.errorsText(validate.errors)}`);
}

function operationOf(route) {
  const [method, path] = route.split(" ");
  return description().paths[path][method.toLowerCase()];
}

/** Throws unless GitHub takes these parameters and this body. Numbers among the parameters become numbers. */
export function checkRequest(route, given, body) {
  const operation = operationOf(route);
  const known = (operation.parameters ?? []).map(resolved);
  const ofParameters = () => ({
    properties: Object.fromEntries(known.map(({ name, schema }) => [name, plain(schema)])),
    required: known.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  });
  check(`parameters of ${route}`, ofParameters, given, parameters);
  const schema = jsonSchemaIn(operation.requestBody);
  if (schema)
    check(`body of ${route}`, () => ({ additionalProperties: false, ...plain(resolved(schema)) }), body ?? {});
  else if (body !== undefined) throw new Error(`${route} takes no body`);
}

/** The whole of a successful reply, from the part that a test cares about. */
export function replyTo(route, given) {
  const [status, response] = Object.entries(operationOf(route).responses)[0];
  const schema = jsonSchemaIn(response);
  const body = schema && completed(schema, given);
  if (schema) check(`reply to ${route}`, () => plain(schema), body);
  return { status: Number(status), body };
}
