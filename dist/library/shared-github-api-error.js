"use strict";

const require_refusal = require("./shared-model-refusal.js");
const require_text = require("./shared-model-text.js");
let node_timers_promises = require("node:timers/promises");

// node_modules/zod/v4/core/util.js
function getEnumValues(e){const t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,n])=>t.indexOf(+r)===-1).map(([r,n])=>n)}function jsonStringifyReplacer(e,t){return typeof t=="bigint"?t.toString():t}var Cached=class{constructor(e){this._getter=e,this._value=void 0}get value(){const e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function cached(e){return new Cached(e)}function cleanRegex(e){const t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function assignProp(e,t,r){Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})}const captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function isObject(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function isPlainObject(e){if(isObject(e)===!1)return!1;const t=e.constructor;if(t===void 0||typeof t!="function")return!0;const r=t.prototype;return!(isObject(r)===!1||Object.prototype.hasOwnProperty.call(r,"isPrototypeOf")===!1)}const propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(e,t,r){const n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function normalizeParams(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function optionalKeys(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}const NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function aborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function explicitlyAborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue===!1)return!0;return!1}function prefixIssues(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function unwrapMessage(e){return typeof e=="string"?e:e?.message}function sizeCaps(e){const t=[];for(const r of e??[]){const n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;const o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function attachSchema(e,t,r){var n;for(let o=t;o<e.length;o++)(n=e[o]).schema??(n.schema=r)}function finalizeIssue(e,t,r){var n;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,f=e.message?e.message:unwrapMessage(e.inst?._zod.def?.error?.(e))??unwrapMessage(i?.(e))??unwrapMessage(t?.error?.(e))??unwrapMessage(r.customError?.(e))??unwrapMessage(r.localeError?.(e))??"Invalid input",c={};for(const u of Object.keys(e))u==="inst"||u==="schema"||u==="continue"||u==="input"||u==="__proto__"||(c[u]=e[u]);return c.path??(c.path=[]),c.message=f,t?.reportInput&&(c.input=e.input),c}function members(e,t){for(const r in t){const n=Object.getOwnPropertyDescriptor(t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):defineBound(e,r,n.value)}}function own(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function hide(e,t,r){return own(e,t,r,!1)}function defineBound(e,t,r){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:own(this,t,r.bind(this))},set(n){own(this,t,n)}})}function claim(e,t){const r=Object.getPrototypeOf(e);return t in r?void 0:r}let installing,broke=!1;const breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(e,t,r){const n=Object.getPrototypeOf(e._zod);if(t in n&&installing!==e._zod){installing=void 0;return}installing=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(this,t,breaker);const o=broke;broke=!1;try{const i=r(this);return broke?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),broke=broke||o,i}catch(i){throw delete this[t],broke=broke||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function installLazyProp(e,t,r,n){const o=claim(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:n,value:void 0};return Object.defineProperty(this,t,i),i.value=r(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:i})}})}
// node_modules/zod/v4/core/core.js
const globalThis$2={};var _a$1;const _zodDesc={value:void 0,enumerable:!1};let _E="captureStackTrace"in Error?Error:null;function newError(t){const n=_E;if(n){const a=n.stackTraceLimit;if(typeof a=="number"){try{n.stackTraceLimit=0}catch{return _E=null,new t}try{return new t}finally{n.stackTraceLimit=a}}}return new t}function $constructor(t,n,a,f){function p(e){this.def=e,this.constr=c,this.traits=new Set}p.prototype={};const _=a,d=_&&new WeakSet;function b(e,r){if(e._zod){if(e._zod.traits.has(t))return}else{_zodDesc.value=new p(r);try{Object.defineProperty(e,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(e._zod.traits.add(t),n(e,r),d){const o=Object.getPrototypeOf(e),l=e._zod.constr.prototype;let i=o;for(;i&&i!==l;)i=Object.getPrototypeOf(i);const u=i??o;d.has(u)||(d.add(u),members(u,_))}const s=c.prototype;for(const o in s)Object.prototype.hasOwnProperty.call(s,o)&&(o in e||(e[o]=s[o].bind(e)))}const g=f?.Parent??Object;class y extends g{}Object.defineProperty(y,"name",{value:t});function c(e){const r=f?.Parent?newError(y):this;b(r,e);const s=r._zod.deferred;if(s){for(const l of s)l();r._zod.deferred=void 0}const o=globalThis$2.__zod_globalConfig?.postProcessor;return o&&o(r),r}return Object.defineProperty(c,"init",{value:b}),Object.defineProperty(c,Symbol.hasInstance,{value:e=>f?.Parent&&e instanceof f.Parent?!0:e?._zod?.traits?.has(t)}),Object.defineProperty(c,"name",{value:t}),c}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}};(_a$1=globalThis$2).__zod_globalConfig??(_a$1.__zod_globalConfig={});const globalConfig=globalThis$2.__zod_globalConfig;function config(t){return t&&Object.assign(globalConfig,t),globalConfig}
// node_modules/zod/v4/core/errors.js
function _getMessage(){const t=this._zod;return t.message??(t.message=JSON.stringify(t.def,jsonStringifyReplacer,2)),t.message}function _setMessage(t){this._zod.message=t}const _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(t,r)=>{t.name="$ZodError",_issuesDesc.value=r,Object.defineProperty(t,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(t,"message",_messageDesc);const o=Object.getPrototypeOf(t);_installedToString.has(o)||(_installedToString.add(o),Object.defineProperty(o,"toString",{configurable:!0,enumerable:!1,get(){const e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function toDotPath(t){const r=[],o=t.map(e=>typeof e=="object"?e.key:e);for(const e of o)typeof e=="number"?r.push(`[${e}]`):typeof e=="symbol"?r.push(`[${JSON.stringify(String(e))}]`):/[^\w$]/.test(e)?r.push(`[${JSON.stringify(e)}]`):(r.length&&r.push("."),r.push(e));return r.join("")}
// node_modules/zod/v4/core/parse.js
const _parse=o=>{const n=(t,r,e,s)=>{const c=e?{...e,async:!1}:{async:!1},a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise)throw new $ZodAsyncError;if(a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parse=_parse($ZodRealError),_parseAsync=o=>{const n=async(t,r,e,s)=>{const c=e?{...e,async:!0}:{async:!0};let a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise&&(a=await a),a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parseAsync=_parseAsync($ZodRealError),_safeParse=o=>(n,t,r)=>{const e=r?{...r,async:!1}:{async:!1},s=n._zod.run({value:t,issues:[]},e);if(s instanceof Promise)throw new $ZodAsyncError;return s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParse=_safeParse($ZodRealError);function failure(o,n,t){let r;return{success:!1,get error(){return r||(r=new o(n.map(e=>finalizeIssue(e,t,config()))),n=void 0,t=void 0),r},set error(e){r=e,n=void 0,t=void 0}}}const _safeParseAsync=o=>async(n,t,r)=>{const e=r?{...r,async:!0}:{async:!0};let s=n._zod.run({value:t,issues:[]},e);return s instanceof Promise&&(s=await s),s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParseAsync=_safeParseAsync($ZodRealError);
// node_modules/zod/v4/core/regexes.js
const anyString=/^[\s\S]{0,}$/,number$1=/^-?\d+(?:\.\d+)?$/,boolean$1=/^(?:true|false)$/i;
// node_modules/zod/v4/core/checks.js
const $ZodCheck=$constructor("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(e,t)=>{$ZodCheck.init(e,t),t.format=t.format||"float64";const r=t.format?.includes("int"),n=r?"int":"number",[i,c]=NUMBER_FORMAT_RANGES[t.format];e._zod.check=u=>{const o=u.value;if(r){if(!Number.isInteger(o)){u.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:o,inst:e});return}if(!Number.isSafeInteger(o)){o>0?u.issues.push({input:o,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort}):u.issues.push({input:o,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}o<i&&u.issues.push({origin:"number",input:o,code:"too_small",minimum:i,inclusive:!0,inst:e,continue:!t.abort}),o>c&&u.issues.push({origin:"number",input:o,code:"too_big",maximum:c,inclusive:!0,inst:e,continue:!t.abort})}}),$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(e,t)=>{var r,n;$ZodCheck.init(e,t),t.pattern?(r=e._zod).check??(r.check=i=>{t.pattern.lastIndex=0,!t.pattern.test(i.value)&&i.issues.push({origin:"string",code:"invalid_format",format:t.format,input:i.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(e,t)=>{$ZodCheckStringFormat.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}});
// node_modules/zod/v4/core/versions.js
const version={major:4,minor:6,patch:7};
// node_modules/zod/v4/core/schemas.js
const $ZodType=$constructor("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=version;const s=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...s??[]]:s?.length?[...s]:[];for(const o of r)for(const l of o._zod.onattach)l(e);if(r.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const o=(c,a,i)=>{if(c.memo)return c;let u=aborted(c),f;for(const d of a){if(d._zod.def.when){if(explicitlyAborted(c)||!d._zod.def.when(c))continue}else if(u)continue;const h=c.issues.length,p=d._zod.check(c);if(p instanceof Promise&&i?.async===!1)throw new $ZodAsyncError;if(f||p instanceof Promise)f=(f??Promise.resolve()).then(async()=>{await p,c.issues.length!==h&&(attachSchema(c.issues,h,e),u||(u=aborted(c,h)))});else{if(c.issues.length===h)continue;attachSchema(c.issues,h,e),u||(u=aborted(c,h))}}return f?f.then(()=>c):c},l=(c,a,i)=>{if(aborted(c))return c.aborted=!0,c;const u=o(a,r,i);if(u instanceof Promise){if(i.async===!1)throw new $ZodAsyncError;return u.then(f=>e._zod.parse(f,i))}return e._zod.parse(u,i)};e._zod.run=(c,a)=>{if(a.skipChecks)return e._zod.parse(c,a);if(a.direction==="backward"){const u=e._zod.parse({value:c.value,issues:[]},{...a,skipChecks:!0});return u instanceof Promise?u.then(f=>l(f,c,a)):l(u,c,a)}const i=e._zod.parse(c,a);if(i instanceof Promise){if(a.async===!1)throw new $ZodAsyncError;return i.then(u=>o(u,r,a))}return o(i,r,a)}}},{get"~standard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(e){own(this,"~standard",e)}}),toStandardResult=(e,t)=>e.issues.length?{issues:e.issues.map(n=>finalizeIssue(n,t,config()))}:{value:e.value};async function validateAsync(e,t){const n={async:!0};return toStandardResult(await e._zod.run({value:t,issues:[]},n),n)}function standardProps(e){return{validate:t=>{const n={async:!1};try{const s=e._zod.run({value:t,issues:[]},n);if(!(s instanceof Promise))return toStandardResult(s,n)}catch{}return validateAsync(e,t)},vendor:"zod",version:1}}const $ZodString=$constructor("$ZodString",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=t.pattern??anyString,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),$ZodNumber=$constructor("$ZodNumber",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=number$1,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}const r=n.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return n;const o=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...o?{received:o}:{}}),n}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(e,t)=>{$ZodCheckNumberFormat.init(e,t),$ZodNumber.init(e,t)}),$ZodBoolean=$constructor("$ZodBoolean",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=boolean$1,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=!!n.value}catch{}const r=n.value;return typeof r=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),n}}),$ZodUnknown=$constructor("$ZodUnknown",(e,t)=>{$ZodType.init(e,t),e._zod.parse=n=>n}),$ZodNever=$constructor("$ZodNever",(e,t)=>{$ZodType.init(e,t),e._zod.parse=(n,s)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});function capSize(e,t){const n=sizeCaps(e._zod.def.checks);if(!n.length)return;const s=Math.min(...n.map(o=>o[0])),r=e._zod.parse;e._zod.parse=(o,l)=>{const c=t(o.value);if(c>s&&!l?.skipChecks&&l?.direction!=="backward"){for(const[a,i]of sizeCaps(e._zod.def.checks))if(c>a&&i._zod.def.when(o)){const u=o.issues.length;return i._zod.check(o),o.issues[u].continue=!1,attachSchema(o.issues,u,e),o}}return r(o,l)}}const arraySize=e=>Array.isArray(e)?e.length:-1;function handleArrayResult(e,t,n){e.issues.length&&t.issues.push(...prefixIssues(n,e.issues)),t.value[n]=e.value}const $ZodArray=$constructor("$ZodArray",(e,t)=>{$ZodType.init(e,t);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(s,r)=>{const o=s.value;if(!Array.isArray(o))return s.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),s;s.value=n?n.alloc(e,s,Array(o.length),r):Array(o.length);const l=[],c=r?.abortEarly;for(let a=0;a<o.length;a++){const i=o[a],u=t.element._zod.run({value:i,issues:[]},r);if(u instanceof Promise)l.push(u.then(f=>handleArrayResult(f,s,a)));else if(handleArrayResult(u,s,a),c&&u.issues.length!==0&&aborted(u))break}return l.length?Promise.all(l).then(()=>s):s},capSize(e,arraySize)});function handlePropertyResult(e,t,n,s,r,o){const l=n in s,c=o==="optional";if(!(!l&&c&&r==="optional")){if(e.issues.length){if(r!==void 0&&c&&!l)return;t.issues.push(...prefixIssues(n,e.issues))}if(!l&&r===void 0){e.issues.length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(l||r==="defaulted"&&!c)&&(t.value[n]=void 0):t.value[n]=e.value}}const NO_SYMBOL_KEYS=[];function normalizeDef(e){const t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),s=n.length?n:NO_SYMBOL_KEYS,r=s.length?[...t,...s]:t;for(const l of r)if(!e.shape?.[l]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(l)}": expected a Zod schema`);const o=optionalKeys(e.shape);return{...e,allKeys:r,symbolKeys:s,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(o)}}function handleCatchall(e,t,n,s,r,o,l){const c=[],a=r.keySet,i=r.catchall._zod,u=i.def.type,f=i.optin,d=i.optout;let h=0;for(const p in t){if(l&&n.issues.length!==h){if(aborted(n,h))break;h=n.issues.length}if(a.has(p))continue;if(p==="__proto__"){u==="never"&&c.push(p);continue}if(u==="never"){c.push(p);continue}const v=i.run({value:t[p],issues:[]},s);v instanceof Promise?e.push(v.then(_=>handlePropertyResult(_,n,p,t,f,d))):handlePropertyResult(v,n,p,t,f,d)}return c.length&&n.issues.push({code:"unrecognized_keys",keys:c,input:t,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>n):n}const $ZodObject=$constructor("$ZodObject",(e,t)=>{$ZodType.init(e,t);const n=Object.getOwnPropertyDescriptor(t,"shape"),s=n?.get?n.get.raw:t.shape??{};if(s){const i=()=>{const u={...s};return Object.defineProperty(t,"shape",{value:u}),i.raw=u,u};i.raw=s,Object.defineProperty(t,"shape",{get:i})}const r=cached(()=>normalizeDef(t));defineLazyInternal(e,"propValues",i=>{const u=i.def.shape,f={};for(const d in u){const h=u[d]._zod;if(h.values){Object.prototype.hasOwnProperty.call(f,d)||assignProp(f,d,new Set);for(const p of h.values)f[d].add(p);h.optin!==void 0&&f[d].add(void 0)}}return f});const o=isObject,l=t.catchall;let c;const a=globalConfig.memoizer;a?.attach(e),e._zod.parse=(i,u)=>{c??(c=r.value);const f=i.value;if(!o(f))return i.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),i;i.value=a?a.alloc(e,i,{},u):{};const d=[],h=c.shape,p=u?.abortEarly;let v=i.issues.length;for(const _ of c.allKeys){if(p&&i.issues.length!==v){if(aborted(i,v))break;v=i.issues.length}if(_==="__proto__")continue;const z=h[_],m=z._zod.optin,b=z._zod.optout,g=z._zod.run({value:f[_],issues:[]},u);g instanceof Promise?d.push(g.then($=>handlePropertyResult($,i,_,f,m,b))):handlePropertyResult(g,i,_,f,m,b)}return l?handleCatchall(d,f,i,u,r.value,e,p===!0):d.length?Promise.all(d).then(()=>i):i}});function handleUnionResults(e,t,n,s){for(const o of e)if(o.issues.length===0)return t.value=o.value,t;const r=e.filter(o=>!aborted(o));return r.length===1?(t.value=r[0].value,r[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.map(o=>o.issues.map(l=>finalizeIssue(l,s,config())))}),t)}const $ZodUnion=$constructor("$ZodUnion",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",s=>s.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":s.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(e,"optout",s=>s.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),defineLazyInternal(e,"values",s=>{if(s.def.options.every(r=>r._zod.values))return new Set(s.def.options.flatMap(r=>Array.from(r._zod.values)))}),defineLazyInternal(e,"pattern",s=>{if(s.def.options.every(r=>r._zod.pattern)){const r=s.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${r.map(o=>cleanRegex(o.source)).join("|")})$`)}});const n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(s,r)=>{if(n)return n(s,r);let o=!1;const l=[];for(const c of t.options){const a=c._zod.run({value:s.value,issues:[]},r);if(a instanceof Promise)l.push(a),o=!0;else{if(a.issues.length===0)return a;l.push(a)}}return o?Promise.all(l).then(c=>handleUnionResults(c,s,e,r)):handleUnionResults(l,s,e,r)}}),$ZodRecord=$constructor("$ZodRecord",(e,t)=>{$ZodType.init(e,t);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(s,r)=>{const o=s.value;if(!isPlainObject(o))return s.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),s;const l=[],c=t.keyType._zod.values;if(c&&!t.partial){s.value=n?n.alloc(e,s,{},r):{};const a=new Set;for(const u of c)if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(a.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;const f=t.keyType._zod.run({value:u,issues:[]},r);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){s.issues.push({code:"invalid_key",origin:"record",issues:f.issues.map(p=>finalizeIssue(p,r,config())),input:u,path:[u],inst:e});continue}const d=f.value;if(d==="__proto__")continue;const h=t.valueType._zod.run({value:o[u],issues:[]},r);h instanceof Promise?l.push(h.then(p=>{p.issues.length&&s.issues.push(...prefixIssues(u,p.issues)),s.value[d]=p.value})):(h.issues.length&&s.issues.push(...prefixIssues(u,h.issues)),s.value[d]=h.value)}let i;for(const u in o)if(!a.has(u))if(t.mode==="loose"){if(u==="__proto__")continue;s.value[u]=o[u]}else i=i??[],i.push(u);i&&i.length>0&&s.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:i,continue:!0})}else{s.value=n?n.alloc(e,s,{},r):{};let a;for(const i of Reflect.ownKeys(o)){if(i==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,i))continue;let u=t.keyType._zod.run({value:i,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof i=="string"&&number$1.test(i)&&u.issues.length){const h=t.keyType._zod.run({value:Number(i),issues:[]},r);if(h instanceof Promise)throw new Error("Async schemas not supported in object keys currently");h.issues.length===0&&(u=h)}if(u.issues.length){t.mode==="loose"?s.value[i]=o[i]:c?(a=a??[],a.push(i)):s.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(h=>finalizeIssue(h,r,config())),input:i,path:[i],inst:e});continue}const f=u.value;if(f==="__proto__")continue;const d=t.valueType._zod.run({value:o[i],issues:[]},r);d instanceof Promise?l.push(d.then(h=>{h.issues.length&&s.issues.push(...prefixIssues(i,h.issues)),s.value[f]=h.value})):(d.issues.length&&s.issues.push(...prefixIssues(i,d.issues)),s.value[f]=d.value)}a&&a.length>0&&s.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:a,continue:!0})}return l.length?Promise.all(l).then(()=>s):s}}),$ZodEnum=$constructor("$ZodEnum",(e,t)=>{$ZodType.init(e,t);const n=getEnumValues(t.entries),s=new Set(n);e._zod.values=s,defineLazyInternal(e,"pattern",r=>{const o=getEnumValues(r.def.entries).filter(l=>propertyKeyTypes.has(typeof l));return new RegExp(o.length?`^(${o.map(l=>escapeRegex(l.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const l=r.value;return s.has(l)||r.issues.push({code:"invalid_value",values:n,input:l,inst:e}),r}}),$ZodLiteral=$constructor("$ZodLiteral",(e,t)=>{$ZodType.init(e,t);const n=new Set(t.values);e._zod.values=n,defineLazyInternal(e,"pattern",s=>{const r=s.def.values;return new RegExp(r.length?`^(${r.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(s,r)=>{const o=s.value;return n.has(o)||s.issues.push({code:"invalid_value",values:t.values,input:o,inst:e}),s}});function handleOptionalResult(e,t){return e.value=t.issues.length?void 0:t.value,e}const $ZodOptional=$constructor("$ZodOptional",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",defineLazyInternal(e,"values",n=>{const s=n.def.innerType._zod.values;return s?new Set([...s,void 0]):void 0}),defineLazyInternal(e,"pattern",n=>{const s=n.def.innerType._zod.pattern;return s?new RegExp(`^(${cleanRegex(s.source)})?$`):void 0}),e._zod.parse=(n,s)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;const r=t.innerType._zod.run({value:n.value,issues:[]},s);return r instanceof Promise?r.then(o=>handleOptionalResult(n,o)):handleOptionalResult(n,r)}return t.innerType._zod.run(n,s)}}),$ZodNullable=$constructor("$ZodNullable",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin),defineLazyInternal(e,"optout",n=>n.def.innerType._zod.optout),defineLazyInternal(e,"pattern",n=>{const s=n.def.innerType._zod.pattern;return s?new RegExp(`^(${cleanRegex(s.source)}|null)$`):void 0}),defineLazyInternal(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,s)=>n.value===null?n:t.innerType._zod.run(n,s)});
// node_modules/zod/v4/core/registries.js
const globalThis$1={};var _a,$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...e){const i=e[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this._idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){const e=this._map.get(t);return e&&typeof e=="object"&&"id"in e&&this._idmap.delete(e.id),this._map.delete(t),this}get(t){const e=t._zod.parent;if(e){const i={...this.get(e)??{}};delete i.id;const s={...i,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function registry(){return new $ZodRegistry}(_a=globalThis$1).__zod_globalRegistry??(_a.__zod_globalRegistry=registry());const globalRegistry=globalThis$1.__zod_globalRegistry;
// node_modules/zod/v4/core/api.js
function snapshotChecks(n){return n.checks&&(n.checks=[...n.checks]),n}function _string(n,e){return new n(snapshotChecks({type:"string",...normalizeParams(e)}))}function _number(n,e){return new n(snapshotChecks({type:"number",checks:[],...normalizeParams(e)}))}function _int(n,e){return new n({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(e)})}function _boolean(n,e){return new n({type:"boolean",...normalizeParams(e)})}function _unknown(n){return new n({type:"unknown"})}function _never(n,e){return new n({type:"never",...normalizeParams(e)})}function _regex(n,e){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(e),pattern:n})}function describe$1(n){const e=new $ZodCheck({check:"describe"});return e._zod.onattach=[r=>{const t=globalRegistry.get(r)??{};globalRegistry.add(r,{...t,description:n})}],e._zod.check=()=>{},e}
// node_modules/zod/v4/core/json-schema-processors.js
const narrowMin=(m,i,t)=>{(m[i]===void 0||t>m[i])&&(m[i]=t)},narrowMax=(m,i,t)=>{(m[i]===void 0||t<m[i])&&(m[i]=t)},narrowBoth=(m,i)=>{narrowMin(m,"minimum",i),narrowMax(m,"maximum",i)},addDivisor=(m,i)=>{m.multipleOf??(m.multipleOf=[]),m.multipleOf.includes(i)||m.multipleOf.push(i)},addPattern=(m,i)=>{m.patterns??(m.patterns=new Set),m.patterns.add(i)},intersectMime=(m,i)=>{m.mime=m.mime?m.mime.filter(t=>i.includes(t)):[...i]},setFormat=(m,i)=>{m.format=i,i.includes("int")&&(m.isInt=!0)},minContributor=(m,i)=>narrowMin(m,"minimum",i.minimum),maxContributor=(m,i)=>narrowMax(m,"maximum",i.maximum),formatContributor=m=>(i,t)=>{setFormat(i,t.format);const[n,o]=m[t.format];narrowMin(i,"minimum",n),narrowMax(i,"maximum",o)},contributors={greater_than:(m,i)=>narrowMin(m,i.inclusive?"minimum":"exclusiveMinimum",i.value),less_than:(m,i)=>narrowMax(m,i.inclusive?"maximum":"exclusiveMaximum",i.value),multiple_of:(m,i)=>addDivisor(m,i.value),number_format:formatContributor(NUMBER_FORMAT_RANGES),bigint_format:formatContributor(BIGINT_FORMAT_RANGES),min_length:minContributor,max_length:maxContributor,length_equals:(m,i)=>narrowBoth(m,i.length),min_size:minContributor,max_size:maxContributor,size_equals:(m,i)=>narrowBoth(m,i.size),string_format:(m,i)=>{setFormat(m,i.format),i.pattern&&addPattern(m,i.pattern),(i.format==="base64"||i.format==="base64url")&&(m.contentEncoding=i.format),(i.local||i.precision===-1)&&(m.laxFormat=!0)},mime_type:(m,i)=>intersectMime(m,i.mime)};
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType=$constructor("ZodMiniType",(n,i)=>{if(!n._zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(n,i),n.def=i,n.type=i.type},{get with(){return this.check},set with(n){own(this,"with",n)},parse(n,i){return parse(this,n,i,{callee:this.parse})},parseAsync(n,i){return parseAsync(this,n,i,{callee:this.parseAsync})},safeParse(n,i){return safeParse(this,n,i)},safeParseAsync(n,i){return safeParseAsync(this,n,i)},check(...n){const i=this.def;return this.clone({...i,checks:[...i.checks??[],...n.map(t=>typeof t=="function"?{_zod:{check:t,def:{check:"custom"},onattach:[]}}:t)]},{parent:!0})},clone(n,i){return clone(this,n,i)},brand(){return this},register(n,i){return n.add(this,i),this},apply(n,...i){return i.length===0?n(this):n(this,...i)}}),ZodMiniString=$constructor("ZodMiniString",(n,i)=>{$ZodString.init(n,i),ZodMiniType.init(n,i)});function string(n){return _string(ZodMiniString,n)}const ZodMiniNumber=$constructor("ZodMiniNumber",(n,i)=>{$ZodNumber.init(n,i),ZodMiniType.init(n,i)});function number(n){return _number(ZodMiniNumber,n)}const ZodMiniNumberFormat=$constructor("ZodMiniNumberFormat",(n,i)=>{$ZodNumberFormat.init(n,i),ZodMiniNumber.init(n,i)});function int(n){return _int(ZodMiniNumberFormat,n)}const ZodMiniBoolean=$constructor("ZodMiniBoolean",(n,i)=>{$ZodBoolean.init(n,i),ZodMiniType.init(n,i)});function boolean(n){return _boolean(ZodMiniBoolean,n)}const ZodMiniUnknown=$constructor("ZodMiniUnknown",(n,i)=>{$ZodUnknown.init(n,i),ZodMiniType.init(n,i)});function unknown(){return _unknown(ZodMiniUnknown)}const ZodMiniNever=$constructor("ZodMiniNever",(n,i)=>{$ZodNever.init(n,i),ZodMiniType.init(n,i)});function never(n){return _never(ZodMiniNever,n)}const ZodMiniArray=$constructor("ZodMiniArray",(n,i)=>{$ZodArray.init(n,i),ZodMiniType.init(n,i)});function array(n,i){return new ZodMiniArray({type:"array",element:n,...normalizeParams(i)})}const ZodMiniObject=$constructor("ZodMiniObject",(n,i)=>{$ZodObject.init(n,i),ZodMiniType.init(n,i),installLazyProp(n,"shape",t=>t._zod.def.shape,!1)});function object(n,i){const t={type:"object",shape:n??{},...normalizeParams(i)};return new ZodMiniObject(t)}function strictObject(n,i){return new ZodMiniObject({type:"object",shape:n,catchall:never(),...normalizeParams(i)})}function looseObject(n,i){return new ZodMiniObject({type:"object",shape:n,catchall:unknown(),...normalizeParams(i)})}const ZodMiniUnion=$constructor("ZodMiniUnion",(n,i)=>{$ZodUnion.init(n,i),ZodMiniType.init(n,i)});function union(n,i){return new ZodMiniUnion({type:"union",options:n,...normalizeParams(i)})}const ZodMiniRecord=$constructor("ZodMiniRecord",(n,i)=>{$ZodRecord.init(n,i),ZodMiniType.init(n,i)});function record(n,i,t){return!i||!i._zod?new ZodMiniRecord({type:"record",keyType:string(),valueType:n,...normalizeParams(i)}):new ZodMiniRecord({type:"record",keyType:n,valueType:i,...normalizeParams(t)})}const ZodMiniEnum=$constructor("ZodMiniEnum",(n,i)=>{$ZodEnum.init(n,i),ZodMiniType.init(n,i),n.options=[...n._zod.values]});function _enum(n,i){const t=Array.isArray(n)?Object.fromEntries(n.map(o=>[o,o])):n;return new ZodMiniEnum({type:"enum",entries:t,...normalizeParams(i)})}const ZodMiniLiteral=$constructor("ZodMiniLiteral",(n,i)=>{$ZodLiteral.init(n,i),ZodMiniType.init(n,i)});function literal(n,i){return new ZodMiniLiteral({type:"literal",values:Array.isArray(n)?n:[n],...normalizeParams(i)})}const ZodMiniOptional=$constructor("ZodMiniOptional",(n,i)=>{$ZodOptional.init(n,i),ZodMiniType.init(n,i)});function optional(n){return new ZodMiniOptional({type:"optional",innerType:n})}const ZodMiniNullable=$constructor("ZodMiniNullable",(n,i)=>{$ZodNullable.init(n,i),ZodMiniType.init(n,i)});function nullable(n){return new ZodMiniNullable({type:"nullable",innerType:n})}function nullish(n){return optional(nullable(n))}const describe=describe$1;
// src/git/remote.ts
const ATTEMPTS = 3;
const WHOLE_FETCH_FACTOR = 30;
const DENIED = /Authentication failed|could not read Username|error: 40[134]|not found$/im;
const ABSENT = /couldn't find remote ref|not our ref|unadvertised object/i;
const QUIET_FETCH = [
	"--quiet",
	"--no-tags",
	"--no-write-fetch-head",
	"--no-recurse-submodules",
	"--no-auto-gc"
];
var AbsentFromRemote = class extends require_refusal.Refusal {};
function accessTo({ url, token, timeoutMs }) {
	const header = `http.${url}.extraHeader`;
	const credentials = [
		[header, ""],
		[header, `Authorization: Basic ${basicCredentials(token)}`],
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
		env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
		env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
	});
	return { env };
}
async function fetchFrom(git, remote, args, wanted) {
	const options = {
		input: `${wanted.join("\n")}\n`,
		timeoutMs: remote.timeoutMs * WHOLE_FETCH_FACTOR
	};
	for (let attempt = 1;; attempt++) {
		const { status, stderr } = await git.attempt([
			"fetch",
			...QUIET_FETCH,
			"--stdin",
			...args
		], options);
		if (status === 0) return;
		const message = `Fetching from ${remote.url} failed: ${require_text.shortened(redacted(stderr, remote.token).trim(), 300) || "it timed out"}`;
		if (ABSENT.test(stderr)) throw new AbsentFromRemote("evidence-incomplete", message, "The branch or commit is gone. Run the check on the newest commit.");
		if (DENIED.test(stderr)) throw require_refusal.refusal(message, "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.");
		if (attempt === ATTEMPTS) throw require_refusal.refusal(message, "Run it again, or check the repository out first with fetch-depth: 0.");
		await (0, node_timers_promises.setTimeout)(attempt * 1e3);
	}
}
function redacted(text, token) {
	return token === void 0 ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}
function basicCredentials(token = "") {
	return Buffer.from(`x-access-token:${token}`).toString("base64");
}

// src/github/api-error.ts
const FIXES = {
	denied: "Give a valid token with contents: read and pull-requests: read.",
	"not-found": "Check the name, and that the token may read this repository.",
	"rate-limited": "Run it again once the rate limit has reset.",
	failed: "Run it again."
};
var ApiError = class extends require_refusal.Refusal {
	fault;
	constructor(fault, message, fix = FIXES[fault]) {
		super("evidence-incomplete", message, fix);
		this.fault = fault;
	}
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

Object.defineProperty(exports, "$ZodError", {
  enumerable: true,
  get: function () {
    return $ZodError;
  }
});
Object.defineProperty(exports, "AbsentFromRemote", {
  enumerable: true,
  get: function () {
    return AbsentFromRemote;
  }
});
Object.defineProperty(exports, "ApiError", {
  enumerable: true,
  get: function () {
    return ApiError;
  }
});
Object.defineProperty(exports, "_enum", {
  enumerable: true,
  get: function () {
    return _enum;
  }
});
Object.defineProperty(exports, "_regex", {
  enumerable: true,
  get: function () {
    return _regex;
  }
});
Object.defineProperty(exports, "accessTo", {
  enumerable: true,
  get: function () {
    return accessTo;
  }
});
Object.defineProperty(exports, "array", {
  enumerable: true,
  get: function () {
    return array;
  }
});
Object.defineProperty(exports, "boolean", {
  enumerable: true,
  get: function () {
    return boolean;
  }
});
Object.defineProperty(exports, "describe", {
  enumerable: true,
  get: function () {
    return describe;
  }
});
Object.defineProperty(exports, "fetchFrom", {
  enumerable: true,
  get: function () {
    return fetchFrom;
  }
});
Object.defineProperty(exports, "ifInReach", {
  enumerable: true,
  get: function () {
    return ifInReach;
  }
});
Object.defineProperty(exports, "int", {
  enumerable: true,
  get: function () {
    return int;
  }
});
Object.defineProperty(exports, "literal", {
  enumerable: true,
  get: function () {
    return literal;
  }
});
Object.defineProperty(exports, "looseObject", {
  enumerable: true,
  get: function () {
    return looseObject;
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
Object.defineProperty(exports, "object", {
  enumerable: true,
  get: function () {
    return object;
  }
});
Object.defineProperty(exports, "optional", {
  enumerable: true,
  get: function () {
    return optional;
  }
});
Object.defineProperty(exports, "record", {
  enumerable: true,
  get: function () {
    return record;
  }
});
Object.defineProperty(exports, "redacted", {
  enumerable: true,
  get: function () {
    return redacted;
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
Object.defineProperty(exports, "toDotPath", {
  enumerable: true,
  get: function () {
    return toDotPath;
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