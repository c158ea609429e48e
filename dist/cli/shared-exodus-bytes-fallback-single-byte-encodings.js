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
__commonJS: () => __commonJS,
__export: () => __export2,
__require: () => __require,
__toESM: () => __toESM,
asRefusal: () => asRefusal,
byCodeUnit: () => byCodeUnit,
counted: () => counted,
decodeText: () => decodeText,
isSameName: () => isSameName,
listed: () => listed,
messageOf: () => messageOf,
nameKey: () => nameKey,
refusal: () => refusal,
shortOid: () => shortOid,
shortened: () => shortened,
toNfc: () => toNfc,
unlessRefused: () => unlessRefused
});
module.exports = __toCommonJS(stdin_exports);
var import_node_buffer = require("node:buffer");
var import_node_buffer2 = require("node:buffer");
var __create = Object.create;
var __defProp2 = Object.defineProperty;
var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
var __getOwnPropNames2 = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp2 = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
if (typeof require !== "undefined") return require.apply(this, arguments);
throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
try {
return mod || (0, cb[__getOwnPropNames2(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
} catch (e) {
throw mod = 0, e;
}
};
var __export2 = (target, all) => {
for (var name in all)
__defProp2(target, name, { get: all[name], enumerable: true });
};
var __copyProps2 = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames2(from))
if (!__hasOwnProp2.call(to, key) && key !== except)
__defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
}
return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps2(
// If the importer is in node compatibility mode or this is not an ESM
// file that has been converted to a CommonJS file using a Babel-
// compatible transform (i.e. "__esModule" has not been set), then set
// "default" to the CommonJS "module.exports" for node compatibility.
isNodeMode || !mod || !mod.__esModule ? __defProp2(target, "default", { value: mod, enumerable: true }) : target,
mod
));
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
var{Buffer:Buffer2}=globalThis,haveNativeBuffer=Buffer2&&!Buffer2.TYPED_ARRAY_SUPPORT,nativeBuffer=haveNativeBuffer?Buffer2:null,isHermes=!!globalThis.HermesInternal,isDeno=!!globalThis.Deno,isLE=new Uint8Array(Uint16Array.of(258).buffer)[0]===2,isNative=c=>c&&(haveNativeBuffer||"".concat(c).includes("[native code]"));!haveNativeBuffer&&isNative(()=>{})&&(isNative=()=>!1);var nativeDecoder=isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:!0}):null,nativeDecoderLatin1=(()=>{if(nativeDecoder)try{return new TextDecoder("latin1",{ignoreBOM:!0})}catch{}return null})();function decodePartAddition(c,s,e,n){let o="",t=s;for(const r=e-3;t<r;t+=4){const i=c[t],a=c[t+1],l=c[t+2],x=c[t+3];o+=n[i],o+=n[a],o+=n[l],o+=n[x]}for(;t<e;)o+=n[c[t++]];return o}function decodePartTemplates(c,s,e,n){let o="",t=s;for(const r=e-15;t<r;t+=16){const i=c[t],a=c[t+1],l=c[t+2],x=c[t+3],f=c[t+4],u=c[t+5],v=c[t+6],d=c[t+7],h=c[t+8],T=c[t+9],g=c[t+10],D=c[t+11],B=c[t+12],P=c[t+13],b=c[t+14],w=c[t+15];o+="".concat(n[i]).concat(n[a]).concat(n[l]).concat(n[x]).concat(n[f]).concat(n[u]).concat(n[v]).concat(n[d]).concat(n[h]).concat(n[T]).concat(n[g]).concat(n[D]).concat(n[B]).concat(n[P]).concat(n[b]).concat(n[w])}for(;t<e;)o+=n[c[t++]];return o}var decodePart=isHermes?decodePartTemplates:decodePartAddition;function decode2string(c,s,e,n){if(e-s>3e4){const o=[];for(let r=s;r<e;){const i=r+500,a=i>e?e:i;o.push(decodePart(c,r,a,n)),r=a}const t=o.join("");return o.length=0,t}return decodePart(c,s,e,n)}
var Buffer3=globalThis.Buffer;function assertU8(r){if(!(r&&r instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}var toBuf=r=>r.byteLength<=64&&r.BYTES_PER_ELEMENT===1?Buffer3.from(r):Buffer3.from(r.buffer,r.byteOffset,r.byteLength);
var atob=globalThis.atob,web64=Uint8Array.prototype.toBase64,maxFunctionArgs=8192,useLatin1atob=web64&&atob;function asciiPrefix(e){let t=0;const i=e.length;if(i>64){const o=(4-(e.byteOffset&3))%4;for(;t<o;t++)if(e[t]>=128)return t;const c=(e.byteLength-o)/4|0,f=new Uint32Array(e.buffer,e.byteOffset+o,c);let n=0;for(const r=c-3;!(n>=r);t+=16,n+=4){const b=f[n],u=f[n+1],s=f[n+2],l=f[n+3];if(b&2155905152||u&2155905152||s&2155905152||l&2155905152)break}for(;n<c&&!(f[n]&2155905152);t+=4,n++);}for(;t<i;t++)if(e[t]>=128)return t;return i}function decodeLatin1(e,t=0,i=e.length){t|=0,i|=0;const o=i-t;if(o===0)return"";if(useLatin1atob&&o>=256&&o<1e8&&e.toBase64===web64&&e.BYTES_PER_ELEMENT===1){const f=t===0&&i===e.length?e:e.subarray(t,i);return atob(f.toBase64())}if(o>maxFunctionArgs){let f="";for(let n=t;n<i;){const r=Math.min(i,n+maxFunctionArgs);f+=String.fromCharCode.apply(String,e.subarray(n,r)),n=r}return f}const c=t===0&&i===e.length?e:e.subarray(t,i);return String.fromCharCode.apply(String,c)}var decodeAscii=nativeBuffer?e=>e.byteLength>=768&&!isDeno?nativeBuffer.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):nativeDecoder.decode(e):nativeDecoderLatin1?e=>nativeDecoderLatin1.decode(e):e=>decodeLatin1(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength));
var E_STRICT="Input is not well-formed utf16",fatalLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):null,looseLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:!0}):null,fatalBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:!0}):null;function decodeApiDecoders(r,t,e){if(e==="uint16"){if(!(r instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(e==="uint8-le"||e==="uint8-be"){if(assertU8(r),r.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else throw new TypeError("Unknown format");return(e==="uint8-le"||e==="uint16"&&isLE?t?looseLE:fatalLE:t?looseBE:fatalBE).decode(r)}
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");var{isWellFormed,toWellFormed}=String.prototype,swapped=(e,t)=>{const r=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(r).swap16():r};function decodeNode(e,t=!1,r="uint16"){let n;if(r==="uint16"){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");n=swapped(e,!isLE)}else if(r==="uint8-le"||r==="uint8-be"){if(assertU8(e),e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");n=swapped(e,r==="uint8-be")}else throw new TypeError("Unknown format");const o=n.ucs2Slice(0,n.byteLength);if(t)return toWellFormed.call(o);if(isWellFormed.call(o))return o;throw new TypeError(E_STRICT)}var decode=isDeno?decodeApiDecoders:decodeNode,utf16toStringLoose=(e,t="uint16")=>decode(e,!0,t);
var E_STRICT2="Input is not well-formed utf8",{decodeURIComponent,escape}=globalThis;
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");var decoderFatal,decoderLoose=new TextDecoder("utf-8",{ignoreBOM:!0}),{isWellFormed:isWellFormed2}=String.prototype,isDeno2=!!globalThis.Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}function decode2(e,o=!1){assertU8(e);const r=e.byteLength;if(r===0)return"";if(r>1536&&!(isDeno2&&o)&&(0,import_node_buffer.isAscii)(e)){const f=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return isDeno2?f.toString():f.latin1Slice(0,e.byteLength)}if(o)return decoderLoose.decode(e);if(decoderFatal)return decoderFatal.decode(e);const t=decoderLoose.decode(e);if(t.includes("\uFFFD")&&!Buffer.from(t).equals(e))throw new TypeError(E_STRICT2);return t}var utf8toStringLoose=e=>decode2(e,!0);
var r=65533,i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474],iB=[[58,3424],[4,r],[29,3424],[4,r]],i9=[[47],78,[12],83,128,[17],47,[12],52,97],w1=[8236,0,8088,0,8090,8097,8090,8090,0,8103],w2=[8236,0,8088,271,8090,8097,8090,8090,574,8103],w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128],w8=[8071,8071,8073,8073,8077,8061,8061],k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811],k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942],maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(a=>a+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],"koi8-u":[...k8a,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,9390],...k8b],macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,[11],...w8,[9],...iB]};[[...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...i2],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],[...w2,214,8110,198,[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,r],[27,1264],r,r,7953,7953,r],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,0,27,569,41,0,...w8,0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((a,i)=>{maps["windows-".concat(i+1250)]=a}),[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],[133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],[8055,8055,0,8200,8202,[4],720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],[r,[8],45,[15],61,[4],[32,r],7992,[27,1264],r,r,7953,7953,r],i9,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],iB,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((a,i)=>{a&&(maps["iso-8859-".concat(i+1)]=[[33],...a])});var single_byte_encodings_default=maps;
var E_STRICT3="Input is not well-formed for this encoding",xUserDefined="x-user-defined",iso8i="iso-8859-8-i",assertEncoding=r=>{if(!(Object.hasOwn(single_byte_encodings_default,r)||r===xUserDefined||r===iso8i))throw new RangeError("Unsupported encoding")},r2=65533;function getEncoding(r){return assertEncoding(r),r===xUserDefined?Array.from({length:128},(s,n)=>63360+n):(r===iso8i&&(r="iso-8859-8"),single_byte_encodings_default[r].flatMap(s=>Array.isArray(s)?new Array(s[0]).fill(s[1]??0):s).map((s,n)=>s===r2?s:s+128+n))}var mappers=new Map,decoders=new Map;function encodingMapper(r){const c=mappers.get(r);if(c)return c;const a=getEncoding(r),s=a.includes(r2);let n;const l=(f,o=0)=>{n||(n=new Uint16Array(256).map((i,d)=>d),n.set(Uint16Array.from(a),128));const t=Uint16Array.from(o===0?f:f.subarray(o));let e=0;for(const i=t.length-7;e<i;e+=8)t[e]=n[t[e]],t[e+1]=n[t[e+1]],t[e+2]=n[t[e+2]],t[e+3]=n[t[e+3]],t[e+4]=n[t[e+4]],t[e+5]=n[t[e+5]],t[e+6]=n[t[e+6]],t[e+7]=n[t[e+7]];for(const i=t.length;e<i;e++)t[e]=n[t[e]];return t};return mappers.set(r,{mapper:l,incomplete:s}),{mapper:l,incomplete:s}}function encodingDecoder(r){const c=decoders.get(r);if(c)return c;const a=r==="iso-8859-1";if(a&&!nativeDecoder)return(o,t=!1)=>decodeLatin1(o);let s;const n=getEncoding(r),l=n.includes(r2),f=(o,t=!1)=>{if(!s){const u=Array.from({length:128},(p,h)=>h).concat(n);for(;u.length<256;)u.push(u.length);s=u.map(p=>String.fromCharCode(p))}const e=asciiPrefix(o);if(e===o.length)return decodeAscii(o);if(a)return decodeLatin1(o);const i=decodeLatin1(o,0,e),d=decode2string(o,i.length,o.length,s);if(!t&&l&&d.includes("\uFFFD"))throw new TypeError(E_STRICT3);return i+d};return decoders.set(r,f),f}
function latin1Prefix(i,o){let e=o|0;const f=i.length;for(const u=f-3;e<u;e+=4){if((i[e]&224)===128)return e;if((i[e+1]&224)===128)return e+1;if((i[e+2]&224)===128)return e+2;if((i[e+3]&224)===128)return e+3}for(;e<f;e++)if((i[e]&224)===128)return e;return f}function createSinglebyteDecoder(i,o=!1){if(typeof o!="boolean")throw new TypeError("loose option should be boolean");if(isDeno){const t=encodingDecoder(i);return n=>(assertU8(n),n.byteLength===0?"":(0,import_node_buffer2.isAscii)(n)?toBuf(n).toString():t(n,o))}const e=i==="iso-8859-1",f=i==="windows-1252",{incomplete:u,mapper:r}=encodingMapper(i);return t=>{if(assertU8(t),t.byteLength===0)return"";if(e||(0,import_node_buffer2.isAscii)(t))return toBuf(t).latin1Slice(0,t.byteLength);let n=asciiPrefix(t),s="";if(f&&(n=latin1Prefix(t,n)),(n>64||n===t.length)&&(s=toBuf(t).latin1Slice(0,n),n===t.length))return s;const c=toBuf(r(t,s.length));isLE||c.swap16();const l=c.ucs2Slice(0,c.byteLength);if(!o&&u&&l.includes("\uFFFD"))throw new TypeError(E_STRICT3);return s+l}}
var labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],"iso-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso-8859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","iso-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-8859-8":["csiso88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","logical"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-8859-11","iso8859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:["csmacintosh","mac","x-mac-roman"],gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-58","x-gbk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5","x-x-big5"],"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:["csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],"euc-kr":["cseuckr","csksc56011987","iso-ir-149","korean","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],replacement:["csiso2022kr","hz-gb-2312","iso-2022-cn","iso-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]};for(const i of[10,13,14,15])labels["iso-8859-".concat(i)]=["iso8859-".concat(i),"iso8859".concat(i)];for(const i of[2,6,7])labels["iso-8859-".concat(i)].push("iso_8859-".concat(i,":1987"));for(const i of[3,4,5,8])labels["iso-8859-".concat(i)].push("iso_8859-".concat(i,":1988"));for(let i=2;i<9;i++)labels["iso-8859-".concat(i)].push("iso8859-".concat(i),"iso8859".concat(i),"iso_8859-".concat(i));for(let i=2;i<5;i++)labels["iso-8859-".concat(i)].push("csisolatin".concat(i),"l".concat(i),"latin".concat(i));for(let i=0;i<9;i++)labels["windows-125".concat(i)]=["cp125".concat(i),"x-cp125".concat(i)];labels["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_8859-1:1987","l1","latin1","us-ascii"),labels["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_8859-9:1989","l5","latin5"),labels["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6"),labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");var encoding_labels_default=labels;
function isAnyArrayBuffer(r){if(r instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&r instanceof SharedArrayBuffer)return!0;if(!r||typeof r.byteLength!="number")return!1;const e=Object.prototype.toString.call(r);return e==="[object ArrayBuffer]"||e==="[object SharedArrayBuffer]"}function fromSource(r){if(r instanceof Uint8Array)return r;if(ArrayBuffer.isView(r))return new Uint8Array(r.buffer,r.byteOffset,r.byteLength);if(isAnyArrayBuffer(r)){if("detached"in r)return r.detached===!0?new Uint8Array:new Uint8Array(r);try{return new Uint8Array(r)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(r){const e=fromSource(r);return e.length>=3&&e[0]===239&&e[1]===187&&e[2]===191?"utf-8":e.length<2?null:e[0]===255&&e[1]===254?"utf-16le":e[0]===254&&e[1]===255?"utf-16be":null}
function unfinishedBytes(s,n,o){switch(o){case"utf-8":{let t=0;for(;t<2&&t<n&&(s[n-t-1]&192)===128;)t++;if(t===n)return 0;const r=s[n-t-1];if(r<194||r>244)return 0;if(t===0)return 1;if(r<224||r<240&&t>=2)return 0;const e=r===240?144:r===224?160:128,f=r===244?143:r===237?159:191,c=s[n-t];return c>=e&&c<=f?t+1:0}case"utf-16le":case"utf-16be":{const t=n%2;if(n<2)return t;const r=n-t-1,e=o==="utf-16le"?s[r]<<8^s[r-1]:s[r-1]<<8^s[r];return e>=55296&&e<56320?t+2:t}}throw new Error("Unsupported encoding")}
var E_ENCODING="Unknown encoding",E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support",replacementChar="\uFFFD",multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]),createMultibyteDecoder,labelsMap;function normalizeEncoding(t){if(t==="utf-8"||t==="utf8"||t==="UTF-8"||t==="UTF8")return"utf-8";if(t==="windows-1252"||t==="ascii"||t==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(t))return null;const r="".concat(t).trim().toLowerCase();if(Object.hasOwn(encoding_labels_default,r))return r;if(!labelsMap){labelsMap=new Map;for(const[i,n]of Object.entries(encoding_labels_default))for(const o of n)labelsMap.set(o,i)}const e=labelsMap.get(r);return e||null}var isMultibyte=t=>multibyteSet.has(t);function legacyHookDecode(t,r="utf-8"){let e=fromSource(t);const i=getBOMEncoding(e);i&&(e=e.subarray(i==="utf-8"?3:2));const n=i??normalizeEncoding(r);if(n==="utf-8")return utf8toStringLoose(e);if(n==="utf-16le"||n==="utf-16be"){let o="";return e.byteLength%2!==0&&(o=replacementChar,e=e.subarray(0,-unfinishedBytes(e,e.byteLength,n))),utf16toStringLoose(e,n==="utf-16le"?"uint8-le":"uint8-be")+o}if(!Object.hasOwn(encoding_labels_default,n))throw new RangeError(E_ENCODING);if(isMultibyte(n)){if(!createMultibyteDecoder)throw new Error(E_MULTI);return createMultibyteDecoder(n,!0)(e)}return n==="replacement"?t.byteLength>0?replacementChar:"":createSinglebyteDecoder(n,!0)(e)}
//! src/model/text.ts
var NOT_ASCII = /[\u0080-\uffff]/;
function decodeText(bytes) {
return legacyHookDecode(bytes).replace(/^\uFEFF+/, "");
}
function toNfc(text) {
return NOT_ASCII.test(text) ? text.normalize("NFC") : text;
}
function counted(amount, singular, plural = "".concat(singular, "s")) {
return "".concat(amount, " ").concat(amount === 1 ? singular : plural);
}
function listed(items, most = 5) {
const shown = items.slice(0, most).join(", ");
return items.length > most ? "".concat(shown, " and ").concat(items.length - most, " more") : shown;
}
function shortened(text, most) {
return text.length > most ? "".concat(text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, ""), "\u2026") : text;
}
function shortOid(oid) {
return oid.slice(0, 7);
}
function byCodeUnit(a, b) {
return a < b ? -1 : Number(a > b);
}
function nameKey(name) {
return name.toLowerCase();
}
function isSameName(a, b) {
return a !== void 0 && b !== void 0 && nameKey(a) === nameKey(b);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
Refusal,
__commonJS,
__export,
__require,
__toESM,
asRefusal,
byCodeUnit,
counted,
decodeText,
isSameName,
listed,
messageOf,
nameKey,
refusal,
shortOid,
shortened,
toNfc,
unlessRefused
});
