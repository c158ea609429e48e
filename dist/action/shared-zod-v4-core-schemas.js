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
$ZodError: () => $ZodError,
AbsentFromRemote: () => AbsentFromRemote,
ApiError: () => ApiError,
_default: () => _default,
_enum: () => _enum,
_regex: () => _regex,
accessTo: () => accessTo,
array: () => array,
boolean: () => boolean2,
describe: () => describe2,
extend: () => extend2,
fetchFrom: () => fetchFrom,
ifInReach: () => ifInReach,
int: () => int,
literal: () => literal,
looseObject: () => looseObject,
nullable: () => nullable,
nullish: () => nullish2,
number: () => number2,
object: () => object,
optional: () => optional,
package_default: () => package_default,
record: () => record,
redacted: () => redacted,
strictObject: () => strictObject,
string: () => string2,
toDotPath: () => toDotPath,
tuple: () => tuple,
union: () => union,
unknown: () => unknown
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_promises = require("node:timers/promises");
function getEnumValues(e){const t=Object.values(e).filter(n=>typeof n=="number");return Object.entries(e).filter(([n,o])=>t.indexOf(+n)===-1).map(([n,o])=>o)}function jsonStringifyReplacer(e,t){return typeof t=="bigint"?t.toString():t}var Cached=class{constructor(e){this._getter=e,this._value=void 0}get value(){const e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function cached(e){return new Cached(e)}function cleanRegex(e){const t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function assignProp(e,t,r){Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})}function rawShape(e){const t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function sourceShape(e){return rawShape(e._zod.def)??e._zod.def.shape}function deferProp(e,t,r){Object.defineProperty(e,t,{get(){const n=r();return assignProp(this,t,n),n},enumerable:!0,configurable:!0})}function putProp(e,t,r){t in e?assignProp(e,t,r):e[t]=r}function mirrorShape(e,t,r,n){const o=sourceShape(t);for(const i of r){const s=Object.getOwnPropertyDescriptor(o,i);s.enumerable&&(s.get?deferProp(e,i,()=>{const c=t._zod.def.shape[i];return n?n(c,i):c}):putProp(e,i,n?n(s.value,i):s.value))}}function mirrorProps(e,t){for(const r of Reflect.ownKeys(t)){const n=Object.getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?deferProp(e,r,()=>t[r]):putProp(e,r,n.value))}}function mergeDefs(...e){const t={};for(const r of e){const n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.defineProperties({},t)}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function isObject(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function isPlainObject(e){if(isObject(e)===!1)return!1;const t=e.constructor;if(t===void 0||typeof t!="function")return!0;const r=t.prototype;return!(isObject(r)===!1||Object.prototype.hasOwnProperty.call(r,"isPrototypeOf")===!1)}function shallowClone(e){return isPlainObject(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}var propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(e,t,r){const n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function normalizeParams(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function optionalKeys(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}var NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]};function extend(e,t){if(!isPlainObject(t))throw new Error("Invalid input to extend: expected a plain object");const r=e._zod.def.checks;if(r&&r.length>0){const o=sourceShape(e);for(const i of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(o,i)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return clone(e,mergeDefs(e._zod.def,{shape:extended(e,t)}))}function extended(e,t){const r={};return mirrorShape(r,e,Reflect.ownKeys(sourceShape(e))),mirrorProps(r,t),r}function aborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function explicitlyAborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue===!1)return!0;return!1}function prefixIssues(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function unwrapMessage(e){return typeof e=="string"?e:e?.message}function sizeCaps(e){const t=[];for(const r of e??[]){const n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;const o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function attachSchema(e,t,r){var n;for(let o=t;o<e.length;o++)(n=e[o]).schema??(n.schema=r)}function finalizeIssue(e,t,r){var n;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,s=e.message?e.message:unwrapMessage(e.inst?._zod.def?.error?.(e))??unwrapMessage(i?.(e))??unwrapMessage(t?.error?.(e))??unwrapMessage(r.customError?.(e))??unwrapMessage(r.localeError?.(e))??"Invalid input",c={};for(const u of Object.keys(e))u==="inst"||u==="schema"||u==="continue"||u==="input"||u==="__proto__"||(c[u]=e[u]);return c.path??(c.path=[]),c.message=s,t?.reportInput&&(c.input=e.input),c}function members(e,t){for(const r in t){const n=Object.getOwnPropertyDescriptor(t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):defineBound(e,r,n.value)}}function own(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function hide(e,t,r){return own(e,t,r,!1)}function defineBound(e,t,r){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:own(this,t,r.bind(this))},set(n){own(this,t,n)}})}function claim(e,t){const r=Object.getPrototypeOf(e);return t in r?void 0:r}var installing,broke=!1,breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(e,t,r){const n=Object.getPrototypeOf(e._zod);if(t in n&&installing!==e._zod){installing=void 0;return}installing=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(this,t,breaker);const o=broke;broke=!1;try{const i=r(this);return broke?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),broke=broke||o,i}catch(i){throw delete this[t],broke=broke||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function installLazyProp(e,t,r,n){const o=claim(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:n,value:void 0};return Object.defineProperty(this,t,i),i.value=r(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:i})}})}
var globalThis={},_a,_zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(t){const n=_E;if(n){const s=n.stackTraceLimit;if(typeof s=="number"){try{n.stackTraceLimit=0}catch{return _E=null,new t}try{return new t}finally{n.stackTraceLimit=s}}}return new t}function $constructor(t,n,s,d){const v={};function p(e){this.def=e,this.constr=c,this.traits=new Set}p.prototype=v;const _=s,f=_&&new WeakSet;function b(e,o){if(e._zod){if(e._zod.traits.has(t))return}else{_zodDesc.value=new p(o);try{Object.defineProperty(e,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(e._zod.traits.add(t),n(e,o),f){const r=Object.getPrototypeOf(e),l=e._zod.constr.prototype;let i=r;for(;i&&i!==l;)i=Object.getPrototypeOf(i);const u=i??r;f.has(u)||(f.add(u),members(u,_))}const a=c.prototype;for(const r in a)Object.prototype.hasOwnProperty.call(a,r)&&(r in e||(e[r]=a[r].bind(e)))}const P=d?.Parent??Object;class y extends P{}Object.defineProperty(y,"name",{value:t});function c(e){const o=d?.Parent?newError(y):this;b(o,e);const a=o._zod.deferred;if(a){for(const l of a)l();o._zod.deferred=void 0}const r=globalThis.__zod_globalConfig?.postProcessor;return r&&r(o),o}return Object.defineProperty(c,"init",{value:b}),Object.defineProperty(c,Symbol.hasInstance,{value:e=>d?.Parent&&e instanceof d.Parent?!0:e?._zod?.traits?.has(t)}),Object.defineProperty(c,"name",{value:t}),c}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.__zod_globalConfig;function config(t){return t&&Object.assign(globalConfig,t),globalConfig}
function _getMessage(){const t=this._zod;return t.message??(t.message=JSON.stringify(t.def,jsonStringifyReplacer,2)),t.message}function _setMessage(t){this._zod.message=t}var _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(t,r)=>{t.name="$ZodError",_issuesDesc.value=r,Object.defineProperty(t,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(t,"message",_messageDesc);const o=Object.getPrototypeOf(t);_installedToString.has(o)||(_installedToString.add(o),Object.defineProperty(o,"toString",{configurable:!0,enumerable:!1,get(){const e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function toDotPath(t){const r=[],o=t.map(e=>typeof e=="object"?e.key:e);for(const e of o)typeof e=="number"?r.push("[".concat(e,"]")):typeof e=="symbol"?r.push("[".concat(JSON.stringify(String(e)),"]")):/[^\w$]/.test(e)?r.push("[".concat(JSON.stringify(e),"]")):(r.length&&r.push("."),r.push(e));return r.join("")}
var _parse=o=>{const a=(n,r,e,s)=>{const c=e?{...e,async:!1}:{async:!1},t=n._zod.run({value:r,issues:[]},c);if(t instanceof Promise)throw new $ZodAsyncError;if(t.issues.length){const u=new(s?.Err??o)(t.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??a),u}return t.value};return a},parse=_parse($ZodRealError),_parseAsync=o=>{const a=async(n,r,e,s)=>{const c=e?{...e,async:!0}:{async:!0};let t=n._zod.run({value:r,issues:[]},c);if(t instanceof Promise&&(t=await t),t.issues.length){const u=new(s?.Err??o)(t.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??a),u}return t.value};return a},parseAsync=_parseAsync($ZodRealError),_safeParse=o=>(a,n,r)=>{const e=r?{...r,async:!1}:{async:!1},s=a._zod.run({value:n,issues:[]},e);if(s instanceof Promise)throw new $ZodAsyncError;return s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParse=_safeParse($ZodRealError);function failure(o,a,n){let r;return{success:!1,get error(){return r||(r=new o(a.map(e=>finalizeIssue(e,n,config()))),a=void 0,n=void 0),r},set error(e){r=e,a=void 0,n=void 0}}}var _safeParseAsync=o=>async(a,n,r)=>{const e=r?{...r,async:!0}:{async:!0};let s=a._zod.run({value:n,issues:[]},e);return s instanceof Promise&&(s=await s),s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParseAsync=_safeParseAsync($ZodRealError);
var anyString=/^[\s\S]{0,}$/,number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i;
var $ZodCheck=$constructor("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(e,t)=>{$ZodCheck.init(e,t),t.format=t.format||"float64";const r=t.format?.includes("int"),n=r?"int":"number",[i,c]=NUMBER_FORMAT_RANGES[t.format];e._zod.check=u=>{const o=u.value;if(r){if(!Number.isInteger(o)){u.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:o,inst:e});return}if(!Number.isSafeInteger(o)){o>0?u.issues.push({input:o,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort}):u.issues.push({input:o,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}o<i&&u.issues.push({origin:"number",input:o,code:"too_small",minimum:i,inclusive:!0,inst:e,continue:!t.abort}),o>c&&u.issues.push({origin:"number",input:o,code:"too_big",maximum:c,inclusive:!0,inst:e,continue:!t.abort})}}),$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(e,t)=>{var r,n;$ZodCheck.init(e,t),t.pattern?(r=e._zod).check??(r.check=i=>{t.pattern.lastIndex=0,!t.pattern.test(i.value)&&i.issues.push({origin:"string",code:"invalid_format",format:t.format,input:i.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(e,t)=>{$ZodCheckStringFormat.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}});
var version={major:4,minor:6,patch:7};
var $ZodType=$constructor("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=version;const s=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...s??[]]:s?.length?[...s]:[];for(const o of r)for(const l of o._zod.onattach)l(e);if(r.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const o=(c,a,i)=>{if(c.memo)return c;let u=aborted(c),v;for(const p of a){if(p._zod.def.when){if(explicitlyAborted(c)||!p._zod.def.when(c))continue}else if(u)continue;const h=c.issues.length,f=p._zod.check(c);if(f instanceof Promise&&i?.async===!1)throw new $ZodAsyncError;if(v||f instanceof Promise)v=(v??Promise.resolve()).then(async()=>{await f,c.issues.length!==h&&(attachSchema(c.issues,h,e),u||(u=aborted(c,h)))});else{if(c.issues.length===h)continue;attachSchema(c.issues,h,e),u||(u=aborted(c,h))}}return v?v.then(()=>c):c},l=(c,a,i)=>{if(aborted(c))return c.aborted=!0,c;const u=o(a,r,i);if(u instanceof Promise){if(i.async===!1)throw new $ZodAsyncError;return u.then(v=>e._zod.parse(v,i))}return e._zod.parse(u,i)};e._zod.run=(c,a)=>{if(a.skipChecks)return e._zod.parse(c,a);if(a.direction==="backward"){const u=e._zod.parse({value:c.value,issues:[]},{...a,skipChecks:!0});return u instanceof Promise?u.then(v=>l(v,c,a)):l(u,c,a)}const i=e._zod.parse(c,a);if(i instanceof Promise){if(a.async===!1)throw new $ZodAsyncError;return i.then(u=>o(u,r,a))}return o(i,r,a)}}},{get"~standard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(e){own(this,"~standard",e)}}),toStandardResult=(e,t)=>e.issues.length?{issues:e.issues.map(n=>finalizeIssue(n,t,config()))}:{value:e.value};async function validateAsync(e,t){const n={async:!0};return toStandardResult(await e._zod.run({value:t,issues:[]},n),n)}function standardProps(e){return{validate:t=>{const n={async:!1};try{const s=e._zod.run({value:t,issues:[]},n);if(!(s instanceof Promise))return toStandardResult(s,n)}catch{}return validateAsync(e,t)},vendor:"zod",version:1}}var $ZodString=$constructor("$ZodString",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=t.pattern??anyString,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),$ZodNumber=$constructor("$ZodNumber",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=number,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}const r=n.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return n;const o=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...o?{received:o}:{}}),n}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(e,t)=>{$ZodCheckNumberFormat.init(e,t),$ZodNumber.init(e,t)}),$ZodBoolean=$constructor("$ZodBoolean",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=boolean,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=!!n.value}catch{}const r=n.value;return typeof r=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),n}}),$ZodUnknown=$constructor("$ZodUnknown",(e,t)=>{$ZodType.init(e,t),e._zod.parse=n=>n}),$ZodNever=$constructor("$ZodNever",(e,t)=>{$ZodType.init(e,t),e._zod.parse=(n,s)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});function capSize(e,t){const n=sizeCaps(e._zod.def.checks);if(!n.length)return;const s=Math.min(...n.map(o=>o[0])),r=e._zod.parse;e._zod.parse=(o,l)=>{const c=t(o.value);if(c>s&&!l?.skipChecks&&l?.direction!=="backward"){for(const[a,i]of sizeCaps(e._zod.def.checks))if(c>a&&i._zod.def.when(o)){const u=o.issues.length;return i._zod.check(o),o.issues[u].continue=!1,attachSchema(o.issues,u,e),o}}return r(o,l)}}var arraySize=e=>Array.isArray(e)?e.length:-1;function handleArrayResult(e,t,n){e.issues.length&&t.issues.push(...prefixIssues(n,e.issues)),t.value[n]=e.value}var $ZodArray=$constructor("$ZodArray",(e,t)=>{$ZodType.init(e,t);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(s,r)=>{const o=s.value;if(!Array.isArray(o))return s.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),s;s.value=n?n.alloc(e,s,Array(o.length),r):Array(o.length);const l=[],c=r?.abortEarly;for(let a=0;a<o.length;a++){const i=o[a],u=t.element._zod.run({value:i,issues:[]},r);if(u instanceof Promise)l.push(u.then(v=>handleArrayResult(v,s,a)));else if(handleArrayResult(u,s,a),c&&u.issues.length!==0&&aborted(u))break}return l.length?Promise.all(l).then(()=>s):s},capSize(e,arraySize)});function handlePropertyResult(e,t,n,s,r,o){const l=n in s,c=o==="optional";if(!(!l&&c&&r==="optional")){if(e.issues.length){if(r!==void 0&&c&&!l)return;t.issues.push(...prefixIssues(n,e.issues))}if(!l&&r===void 0){e.issues.length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(l||r==="defaulted"&&!c)&&(t.value[n]=void 0):t.value[n]=e.value}}var NO_SYMBOL_KEYS=[];function normalizeDef(e){const t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),s=n.length?n:NO_SYMBOL_KEYS,r=s.length?[...t,...s]:t;for(const l of r)if(!e.shape?.[l]?._zod?.traits?.has("$ZodType"))throw new Error('Invalid element at key "'.concat(String(l),'": expected a Zod schema'));const o=optionalKeys(e.shape);return{...e,allKeys:r,symbolKeys:s,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(o)}}function handleCatchall(e,t,n,s,r,o,l){const c=[],a=r.keySet,i=r.catchall._zod,u=i.def.type,v=i.optin,p=i.optout;let h=0;for(const f in t){if(l&&n.issues.length!==h){if(aborted(n,h))break;h=n.issues.length}if(a.has(f))continue;if(f==="__proto__"){u==="never"&&c.push(f);continue}if(u==="never"){c.push(f);continue}const d=i.run({value:t[f],issues:[]},s);d instanceof Promise?e.push(d.then(_=>handlePropertyResult(_,n,f,t,v,p))):handlePropertyResult(d,n,f,t,v,p)}return c.length&&n.issues.push({code:"unrecognized_keys",keys:c,input:t,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>n):n}var $ZodObject=$constructor("$ZodObject",(e,t)=>{$ZodType.init(e,t);const n=Object.getOwnPropertyDescriptor(t,"shape"),s=n?.get?n.get.raw:t.shape??{};if(s){const i=()=>{const u={...s};return Object.defineProperty(t,"shape",{value:u}),i.raw=u,u};i.raw=s,Object.defineProperty(t,"shape",{get:i})}const r=cached(()=>normalizeDef(t));defineLazyInternal(e,"propValues",i=>{const u=i.def.shape,v={};for(const p in u){const h=u[p]._zod;if(h.values){Object.prototype.hasOwnProperty.call(v,p)||assignProp(v,p,new Set);for(const f of h.values)v[p].add(f);h.optin!==void 0&&v[p].add(void 0)}}return v});const o=isObject,l=t.catchall;let c;const a=globalConfig.memoizer;a?.attach(e),e._zod.parse=(i,u)=>{c??(c=r.value);const v=i.value;if(!o(v))return i.issues.push({expected:"object",code:"invalid_type",input:v,inst:e}),i;i.value=a?a.alloc(e,i,{},u):{};const p=[],h=c.shape,f=u?.abortEarly;let d=i.issues.length;for(const _ of c.allKeys){if(f&&i.issues.length!==d){if(aborted(i,d))break;d=i.issues.length}if(_==="__proto__")continue;const g=h[_],z=g._zod.optin,b=g._zod.optout,m=g._zod.run({value:v[_],issues:[]},u);m instanceof Promise?p.push(m.then($=>handlePropertyResult($,i,_,v,z,b))):handlePropertyResult(m,i,_,v,z,b)}return l?handleCatchall(p,v,i,u,r.value,e,f===!0):p.length?Promise.all(p).then(()=>i):i}});function handleUnionResults(e,t,n,s){for(const o of e)if(o.issues.length===0)return t.value=o.value,t;const r=e.filter(o=>!aborted(o));return r.length===1?(t.value=r[0].value,r[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.map(o=>o.issues.map(l=>finalizeIssue(l,s,config())))}),t)}var $ZodUnion=$constructor("$ZodUnion",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",s=>s.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":s.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(e,"optout",s=>s.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),defineLazyInternal(e,"values",s=>{if(s.def.options.every(r=>r._zod.values))return new Set(s.def.options.flatMap(r=>Array.from(r._zod.values)))}),defineLazyInternal(e,"pattern",s=>{if(s.def.options.every(r=>r._zod.pattern)){const r=s.def.options.map(o=>o._zod.pattern);return new RegExp("^(".concat(r.map(o=>cleanRegex(o.source)).join("|"),")$"))}});const n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(s,r)=>{if(n)return n(s,r);let o=!1;const l=[];for(const c of t.options){const a=c._zod.run({value:s.value,issues:[]},r);if(a instanceof Promise)l.push(a),o=!0;else{if(a.issues.length===0)return a;l.push(a)}}return o?Promise.all(l).then(c=>handleUnionResults(c,s,e,r)):handleUnionResults(l,s,e,r)}}),$ZodTuple=$constructor("$ZodTuple",(e,t)=>{$ZodType.init(e,t);const n=t.items,s=globalConfig.memoizer;s?.attach(e),e._zod.parse=(r,o)=>{const l=r.value;if(!Array.isArray(l))return r.issues.push({input:l,inst:e,expected:"tuple",code:"invalid_type"}),r;r.value=s?s.alloc(e,r,[],o):[];const c=[],a=getTupleOptStart(n,"optin"),i=getTupleOptStart(n,"optout");if(!t.rest){if(l.length<a)return r.issues.push({code:"too_small",minimum:a,inclusive:!0,input:l,inst:e,origin:"array"}),r;l.length>n.length&&r.issues.push({code:"too_big",maximum:n.length,inclusive:!0,input:l,inst:e,origin:"array"})}const u=new Array(n.length),v=t.rest?o?.abortEarly:void 0;let p=!1;for(let h=0;h<n.length;h++){const f=n[h]._zod.run({value:l[h],issues:[]},o);f instanceof Promise?c.push(f.then(d=>{u[h]=d})):(u[h]=f,v&&!p&&f.issues.length&&(p=aborted(f)))}if(t.rest&&!p){let h=n.length-1;const f=l.slice(n.length);let d=r.issues.length;for(const _ of f){if(v&&r.issues.length!==d){if(aborted(r,d))break;d=r.issues.length}h++;const g=t.rest._zod.run({value:_,issues:[]},o);g instanceof Promise?c.push(g.then(z=>handleTupleResult(z,r,h))):handleTupleResult(g,r,h)}}return c.length?Promise.all(c).then(()=>handleTupleResults(u,r,n,l,i)):handleTupleResults(u,r,n,l,i)}});function getTupleOptStart(e,t){for(let n=e.length-1;n>=0;n--)if(!(t==="optin"?e[n]._zod.optin!==void 0:e[n]._zod.optout==="optional"))return n+1;return 0}function handleTupleResult(e,t,n){e.issues.length&&t.issues.push(...prefixIssues(n,e.issues)),t.value[n]=e.value}function handleTupleResults(e,t,n,s,r){for(let o=0;o<n.length;o++){const l=e[o],c=o<s.length;if(!c&&o>=r&&n[o]._zod.optin==="optional"){t.value.length=o;break}if(l.issues.length){if(!c&&o>=r){t.value.length=o;break}t.issues.push(...prefixIssues(o,l.issues))}t.value[o]=l.value}for(let o=t.value.length-1;o>=s.length&&(n[o]._zod.optout==="optional"&&t.value[o]===void 0);o--)t.value.length=o;return t}var $ZodRecord=$constructor("$ZodRecord",(e,t)=>{$ZodType.init(e,t);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(s,r)=>{const o=s.value;if(!isPlainObject(o))return s.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),s;const l=[],c=t.keyType._zod.values;if(c&&!t.partial){s.value=n?n.alloc(e,s,{},r):{};const a=new Set;for(const u of c)if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(a.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;const v=t.keyType._zod.run({value:u,issues:[]},r);if(v instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(v.issues.length){s.issues.push({code:"invalid_key",origin:"record",issues:v.issues.map(f=>finalizeIssue(f,r,config())),input:u,path:[u],inst:e});continue}const p=v.value;if(p==="__proto__")continue;const h=t.valueType._zod.run({value:o[u],issues:[]},r);h instanceof Promise?l.push(h.then(f=>{f.issues.length&&s.issues.push(...prefixIssues(u,f.issues)),s.value[p]=f.value})):(h.issues.length&&s.issues.push(...prefixIssues(u,h.issues)),s.value[p]=h.value)}let i;for(const u in o)if(!a.has(u))if(t.mode==="loose"){if(u==="__proto__")continue;s.value[u]=o[u]}else i=i??[],i.push(u);i&&i.length>0&&s.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:i,continue:!0})}else{s.value=n?n.alloc(e,s,{},r):{};let a;for(const i of Reflect.ownKeys(o)){if(i==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,i))continue;let u=t.keyType._zod.run({value:i,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof i=="string"&&number.test(i)&&u.issues.length){const f=t.keyType._zod.run({value:Number(i),issues:[]},r);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");f.issues.length===0&&(u=f)}if(u.issues.length){t.mode==="loose"?s.value[i]=o[i]:c?(a=a??[],a.push(i)):s.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(f=>finalizeIssue(f,r,config())),input:i,path:[i],inst:e});continue}const p=u.value;if(p==="__proto__")continue;const h=t.valueType._zod.run({value:o[i],issues:[]},r);h instanceof Promise?l.push(h.then(f=>{f.issues.length&&s.issues.push(...prefixIssues(i,f.issues)),s.value[p]=f.value})):(h.issues.length&&s.issues.push(...prefixIssues(i,h.issues)),s.value[p]=h.value)}a&&a.length>0&&s.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:a,continue:!0})}return l.length?Promise.all(l).then(()=>s):s}}),$ZodEnum=$constructor("$ZodEnum",(e,t)=>{$ZodType.init(e,t);const n=getEnumValues(t.entries),s=new Set(n);e._zod.values=s,defineLazyInternal(e,"pattern",r=>{const o=getEnumValues(r.def.entries).filter(l=>propertyKeyTypes.has(typeof l));return new RegExp(o.length?"^(".concat(o.map(l=>escapeRegex(l.toString())).join("|"),")$"):"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const l=r.value;return s.has(l)||r.issues.push({code:"invalid_value",values:n,input:l,inst:e}),r}}),$ZodLiteral=$constructor("$ZodLiteral",(e,t)=>{$ZodType.init(e,t);const n=new Set(t.values);e._zod.values=n,defineLazyInternal(e,"pattern",s=>{const r=s.def.values;return new RegExp(r.length?"^(".concat(r.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|"),")$"):"^[^\\s\\S]$")}),e._zod.parse=(s,r)=>{const o=s.value;return n.has(o)||s.issues.push({code:"invalid_value",values:t.values,input:o,inst:e}),s}});function handleOptionalResult(e,t){return e.value=t.issues.length?void 0:t.value,e}var $ZodOptional=$constructor("$ZodOptional",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",defineLazyInternal(e,"values",n=>{const s=n.def.innerType._zod.values;return s?new Set([...s,void 0]):void 0}),defineLazyInternal(e,"pattern",n=>{const s=n.def.innerType._zod.pattern;return s?new RegExp("^(".concat(cleanRegex(s.source),")?$")):void 0}),e._zod.parse=(n,s)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;const r=t.innerType._zod.run({value:n.value,issues:[]},s);return r instanceof Promise?r.then(o=>handleOptionalResult(n,o)):handleOptionalResult(n,r)}return t.innerType._zod.run(n,s)}}),$ZodNullable=$constructor("$ZodNullable",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin),defineLazyInternal(e,"optout",n=>n.def.innerType._zod.optout),defineLazyInternal(e,"pattern",n=>{const s=n.def.innerType._zod.pattern;return s?new RegExp("^(".concat(cleanRegex(s.source),"|null)$")):void 0}),defineLazyInternal(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,s)=>n.value===null?n:t.innerType._zod.run(n,s)}),$ZodDefault=$constructor("$ZodDefault",(e,t)=>{$ZodType.init(e,t),e._zod.optin="defaulted",defineLazyInternal(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,s)=>{if(s.direction==="backward")return t.innerType._zod.run(n,s);if(n.value===void 0)return n.value=t.defaultValue,n;const r=t.innerType._zod.run(n,s);return r instanceof Promise?r.then(o=>handleDefaultResult(o,t)):handleDefaultResult(r,t)}});function handleDefaultResult(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}
var globalThis2={},_a2,$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...e){const i=e[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this._idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){const e=this._map.get(t);return e&&typeof e=="object"&&"id"in e&&this._idmap.delete(e.id),this._map.delete(t),this}get(t){const e=t._zod.parent;if(e){const i={...this.get(e)??{}};delete i.id;const a={...i,...this._map.get(t)};return Object.keys(a).length?a:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function registry(){return new $ZodRegistry}(_a2=globalThis2).__zod_globalRegistry??(_a2.__zod_globalRegistry=registry());var globalRegistry=globalThis2.__zod_globalRegistry;
function snapshotChecks(n){return n.checks&&(n.checks=[...n.checks]),n}function _string(n,e){return new n(snapshotChecks({type:"string",...normalizeParams(e)}))}function _number(n,e){return new n(snapshotChecks({type:"number",checks:[],...normalizeParams(e)}))}function _int(n,e){return new n({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(e)})}function _boolean(n,e){return new n({type:"boolean",...normalizeParams(e)})}function _unknown(n){return new n({type:"unknown"})}function _never(n,e){return new n({type:"never",...normalizeParams(e)})}function _regex(n,e){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(e),pattern:n})}function describe(n){const e=new $ZodCheck({check:"describe"});return e._zod.onattach=[r=>{const t=globalRegistry.get(r)??{};globalRegistry.add(r,{...t,description:n})}],e._zod.check=()=>{},e}
var ZodMiniType=$constructor("ZodMiniType",(n,r)=>{if(!n._zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(n,r),n.def=r,n.type=r.type},{get with(){return this.check},set with(n){own(this,"with",n)},parse(n,r){return parse(this,n,r,{callee:this.parse})},parseAsync(n,r){return parseAsync(this,n,r,{callee:this.parseAsync})},safeParse(n,r){return safeParse(this,n,r)},safeParseAsync(n,r){return safeParseAsync(this,n,r)},check(...n){const r=this.def;return this.clone({...r,checks:[...r.checks??[],...n.map(i=>typeof i=="function"?{_zod:{check:i,def:{check:"custom"},onattach:[]}}:i)]},{parent:!0})},clone(n,r){return clone(this,n,r)},brand(){return this},register(n,r){return n.add(this,r),this},apply(n,...r){return r.length===0?n(this):n(this,...r)}}),ZodMiniString=$constructor("ZodMiniString",(n,r)=>{$ZodString.init(n,r),ZodMiniType.init(n,r)});function string2(n){return _string(ZodMiniString,n)}var ZodMiniNumber=$constructor("ZodMiniNumber",(n,r)=>{$ZodNumber.init(n,r),ZodMiniType.init(n,r)});function number2(n){return _number(ZodMiniNumber,n)}var ZodMiniNumberFormat=$constructor("ZodMiniNumberFormat",(n,r)=>{$ZodNumberFormat.init(n,r),ZodMiniNumber.init(n,r)});function int(n){return _int(ZodMiniNumberFormat,n)}var ZodMiniBoolean=$constructor("ZodMiniBoolean",(n,r)=>{$ZodBoolean.init(n,r),ZodMiniType.init(n,r)});function boolean2(n){return _boolean(ZodMiniBoolean,n)}var ZodMiniUnknown=$constructor("ZodMiniUnknown",(n,r)=>{$ZodUnknown.init(n,r),ZodMiniType.init(n,r)});function unknown(){return _unknown(ZodMiniUnknown)}var ZodMiniNever=$constructor("ZodMiniNever",(n,r)=>{$ZodNever.init(n,r),ZodMiniType.init(n,r)});function never(n){return _never(ZodMiniNever,n)}var ZodMiniArray=$constructor("ZodMiniArray",(n,r)=>{$ZodArray.init(n,r),ZodMiniType.init(n,r)});function array(n,r){return new ZodMiniArray({type:"array",element:n,...normalizeParams(r)})}var ZodMiniObject=$constructor("ZodMiniObject",(n,r)=>{$ZodObject.init(n,r),ZodMiniType.init(n,r),installLazyProp(n,"shape",i=>i._zod.def.shape,!1)});function object(n,r){const i={type:"object",shape:n??{},...normalizeParams(r)};return new ZodMiniObject(i)}function strictObject(n,r){return new ZodMiniObject({type:"object",shape:n,catchall:never(),...normalizeParams(r)})}function looseObject(n,r){return new ZodMiniObject({type:"object",shape:n,catchall:unknown(),...normalizeParams(r)})}function extend2(n,r){return extend(n,r)}var ZodMiniUnion=$constructor("ZodMiniUnion",(n,r)=>{$ZodUnion.init(n,r),ZodMiniType.init(n,r)});function union(n,r){return new ZodMiniUnion({type:"union",options:n,...normalizeParams(r)})}var ZodMiniTuple=$constructor("ZodMiniTuple",(n,r)=>{$ZodTuple.init(n,r),ZodMiniType.init(n,r)});function tuple(n,r,i){const t=r instanceof $ZodType,o=t?i:r,e=t?r:null;return new ZodMiniTuple({type:"tuple",items:n,rest:e,...normalizeParams(o)})}var ZodMiniRecord=$constructor("ZodMiniRecord",(n,r)=>{$ZodRecord.init(n,r),ZodMiniType.init(n,r)});function record(n,r,i){return!r||!r._zod?new ZodMiniRecord({type:"record",keyType:string2(),valueType:n,...normalizeParams(r)}):new ZodMiniRecord({type:"record",keyType:n,valueType:r,...normalizeParams(i)})}var ZodMiniEnum=$constructor("ZodMiniEnum",(n,r)=>{$ZodEnum.init(n,r),ZodMiniType.init(n,r),n.options=[...n._zod.values]});function _enum(n,r){const i=Array.isArray(n)?Object.fromEntries(n.map(t=>[t,t])):n;return new ZodMiniEnum({type:"enum",entries:i,...normalizeParams(r)})}var ZodMiniLiteral=$constructor("ZodMiniLiteral",(n,r)=>{$ZodLiteral.init(n,r),ZodMiniType.init(n,r)});function literal(n,r){return new ZodMiniLiteral({type:"literal",values:Array.isArray(n)?n:[n],...normalizeParams(r)})}var ZodMiniOptional=$constructor("ZodMiniOptional",(n,r)=>{$ZodOptional.init(n,r),ZodMiniType.init(n,r)});function optional(n){return new ZodMiniOptional({type:"optional",innerType:n})}var ZodMiniNullable=$constructor("ZodMiniNullable",(n,r)=>{$ZodNullable.init(n,r),ZodMiniType.init(n,r)});function nullable(n){return new ZodMiniNullable({type:"nullable",innerType:n})}function nullish2(n){return optional(nullable(n))}var ZodMiniDefault=$constructor("ZodMiniDefault",(n,r)=>{$ZodDefault.init(n,r),ZodMiniType.init(n,r)});function _default(n,r){return new ZodMiniDefault({type:"default",innerType:n,get defaultValue(){return typeof r=="function"?r():shallowClone(r)}})}var describe2=describe;
//! package.json
var package_default = {
name: "mnm-gate",
version: "1.0.0",
description: "Holds a coding agent's pull request to its frozen definition of done, its plan and its roles.",
keywords: [
"github-action",
"coding-agents",
"definition-of-done",
"write-scope",
"pull-request"
],
license: "MIT",
type: "module",
bin: {
"mnm-gate": "dist/cli.js"
},
main: "dist/library/main.js",
types: "dist/library/main.d.ts",
exports: {
".": {
types: "./dist/library/main.d.ts",
default: "./dist/library/main.js"
},
"./dist/*": "./dist/*",
"./schemas/*": "./schemas/*",
"./package.json": "./package.json"
},
files: [
"dist",
"schemas"
],
engines: {
node: ">=20.12"
},
scripts: {
bundle: "node scripts/bundle.mjs",
schemas: "node scripts/schemas.mjs",
test: "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
"test:browser": 'npm test -- --testMatch "**/__tests__/**/*.browser.js"',
mutation: "stryker run scripts/mutation/stryker.config.js",
lint: "eslint .",
format: "prettier --write .",
"format:check": "prettier --check .",
typecheck: "tsc",
bench: "node bench/run.js",
"test:act": "bash scripts/act.sh",
"lint:workflows": "node scripts/lint-workflows.mjs",
"test:install": "bash scripts/install-check.sh"
},
devDependencies: {
"@actions/core": "^3.0.1",
"@actions/github": "^9.1.1",
"@eslint/js": "^10.0.1",
"@exodus/bytes": "^1.16.0",
"@jest/globals": "^30.5.2",
"@modelcontextprotocol/sdk": "^1.32.3",
"@octokit/openapi": "^24.0.0",
"@octokit/plugin-retry": "^8.1.1",
"@octokit/plugin-throttling": "^11.0.5",
"@octokit/rest": "^22.0.1",
"@stryker-mutator/core": "^9.6.1",
"@stryker-mutator/jest-runner": "^9.6.1",
"@swc/core": "^1.16.32",
"@swc/jest": "^0.2.39",
"@types/cross-spawn": "^6.0.6",
"@types/moo": "^0.5.10",
"@types/node": "^20.19.43",
"@types/proper-lockfile": "^4.1.4",
ajv: "^8.20.0",
"ajv-formats": "^3.0.1",
commander: "^14.0.3",
"cross-spawn": "^7.1.2",
"csv-parse": "^7.0.3",
"csv-stringify": "^6.9.0",
esbuild: "^0.28.2",
eslint: "^10.17.0",
"fast-check": "^4.11.1",
"fastest-levenshtein": "^1.0.16",
globals: "^17.15.1",
jest: "^30.5.2",
"jest-environment-node": "^30.5.2",
"jsonc-parser": "^3.3.1",
"markdown-it": "^15.0.3",
minimatch: "^11.0.22",
moo: "^0.5.3",
"p-limit": "^7.3.3",
"playwright-core": "^1.66.1",
prettier: "^3.10.3",
"proper-lockfile": "^4.1.2",
saxes: "^6.0.0",
"smol-toml": "^1.9.1",
typescript: "6.0",
"typescript-eslint": "^8.77.0",
yaml: "^2.9.1",
zod: "^4.6.7"
}
};
//! src/git/remote.ts
var ATTEMPTS = 3;
var WHOLE_FETCH_FACTOR = 30;
var DENIED = /Authentication failed|could not read Username|error: 40[134]|not found$/im;
var ABSENT = /couldn't find remote ref|not our ref|unadvertised object/i;
var QUIET_FETCH = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
var AbsentFromRemote = class extends import_shared_model_refusal.Refusal {
};
function accessTo({ url, token, timeoutMs }) {
const header = "http.".concat(url, ".extraHeader");
const credentials = [
[header, ""],
[header, "Authorization: Basic ".concat(basicCredentials(token))],
["credential.helper", ""]
];
const settings = [
["http.lowSpeedLimit", "1"],
["http.lowSpeedTime", String(Math.ceil(timeoutMs / 1e3))],
...token === void 0 ? [] : credentials
];
const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
const env = {
GIT_CONFIG_COUNT: String(inherited + settings.length),
GIT_TRACE_REDACT: "1",
GIT_ASKPASS: ""
};
settings.forEach(([key = "", value = ""], index) => {
env["GIT_CONFIG_KEY_".concat(inherited + index)] = key;
env["GIT_CONFIG_VALUE_".concat(inherited + index)] = value;
});
return { env };
}
async function fetchFrom(git, remote, args, wanted) {
const options = { input: "".concat(wanted.join("\n"), "\n"), timeoutMs: remote.timeoutMs * WHOLE_FETCH_FACTOR };
for (let attempt = 1; ; attempt++) {
const { status, stderr } = await git.attempt(["fetch", ...QUIET_FETCH, "--stdin", ...args], options);
if (status === 0) return;
const message = "Fetching from ".concat(remote.url, " failed: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(redacted(stderr, remote.token).trim(), 300) || "it timed out");
if (ABSENT.test(stderr)) {
const fix = "The branch or commit is gone. Run the check on the newest commit.";
throw new AbsentFromRemote("evidence-incomplete", message, fix);
}
if (DENIED.test(stderr)) {
const fix = "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.";
throw (0, import_shared_model_refusal.refusal)(message, fix);
}
if (attempt === ATTEMPTS)
throw (0, import_shared_model_refusal.refusal)(message, "Run it again, or check the repository out first with fetch-depth: 0.");
await (0, import_promises.setTimeout)(attempt * 1e3);
}
}
function redacted(text, token) {
return token === void 0 ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}
function basicCredentials(token = "") {
return Buffer.from("x-access-token:".concat(token)).toString("base64");
}
//! src/github/api-error.ts
var FIXES = {
denied: "Give a valid token with contents: read and pull-requests: read.",
"not-found": "Check the name, and that the token may read this repository.",
"rate-limited": "Run it again once the rate limit has reset.",
failed: "Run it again."
};
var ApiError = class extends import_shared_model_refusal.Refusal {
constructor(fault, message, fix = FIXES[fault]) {
super("evidence-incomplete", message, fix);
this.fault = fault;
}
fault;
/** GitHub answers 404 as well as 403 for what a token may not see. */
get isOutOfReach() {
return this.fault === "denied" || this.fault === "not-found";
}
};
async function ifInReach(request) {
try {
return await request;
} catch (error) {
if (error instanceof ApiError && error.isOutOfReach) return void 0;
throw error;
}
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
$ZodError,
AbsentFromRemote,
ApiError,
_default,
_enum,
_regex,
accessTo,
array,
boolean,
describe,
extend,
fetchFrom,
ifInReach,
int,
literal,
looseObject,
nullable,
nullish,
number,
object,
optional,
package_default,
record,
redacted,
strictObject,
string,
toDotPath,
tuple,
union,
unknown
});
