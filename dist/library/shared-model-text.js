"use strict";

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(r){if(r instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&r instanceof SharedArrayBuffer)return!0;if(!r||typeof r.byteLength!="number")return!1;const e=Object.prototype.toString.call(r);return e==="[object ArrayBuffer]"||e==="[object SharedArrayBuffer]"}function fromSource(r){if(r instanceof Uint8Array)return r;if(ArrayBuffer.isView(r))return new Uint8Array(r.buffer,r.byteOffset,r.byteLength);if(isAnyArrayBuffer(r)){if("detached"in r)return r.detached===!0?new Uint8Array:new Uint8Array(r);try{return new Uint8Array(r)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(r){const e=fromSource(r);return e.length>=3&&e[0]===239&&e[1]===187&&e[2]===191?"utf-8":e.length<2?null:e[0]===255&&e[1]===254?"utf-16le":e[0]===254&&e[1]===255?"utf-16be":null}
// node_modules/@exodus/bytes/encoding-browser.browser.js
const globalThis$1={TextDecoder:global.TextDecoder},{TextDecoder,TextEncoder,TextDecoderStream,TextEncoderStream}=globalThis$1;function normalizeEncoding(e){if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-1252"||e==="ascii"||e==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const n=`${e}`.trim().toLowerCase();try{return new TextDecoder(n).encoding}catch{}return n==="x-user-defined"?n:n==="replacement"||n==="csiso2022kr"||n==="hz-gb-2312"||n==="iso-2022-cn"||n==="iso-2022-cn-ext"||n==="iso-2022-kr"?"replacement":null}function legacyHookDecode(e,n="utf-8"){const t=getBOMEncoding(e)??normalizeEncoding(n);return t==="replacement"?e.byteLength>0?"\uFFFD":"":new TextDecoder(t).decode(e)}
// src/model/text.ts
const NOT_ASCII = /[\u0080-\uffff]/;
function decodeText(bytes) {
	return legacyHookDecode(bytes).replace(/^\uFEFF+/, "");
}
function toNfc(text) {
	return NOT_ASCII.test(text) ? text.normalize("NFC") : text;
}
function counted(amount, singular, plural = `${singular}s`) {
	return `${amount} ${amount === 1 ? singular : plural}`;
}
function listed(items, most = 5) {
	const shown = items.slice(0, most).join(", ");
	return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function shortened(text, most) {
	return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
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

Object.defineProperty(exports, "byCodeUnit", {
  enumerable: true,
  get: function () {
    return byCodeUnit;
  }
});
Object.defineProperty(exports, "counted", {
  enumerable: true,
  get: function () {
    return counted;
  }
});
Object.defineProperty(exports, "decodeText", {
  enumerable: true,
  get: function () {
    return decodeText;
  }
});
Object.defineProperty(exports, "isSameName", {
  enumerable: true,
  get: function () {
    return isSameName;
  }
});
Object.defineProperty(exports, "listed", {
  enumerable: true,
  get: function () {
    return listed;
  }
});
Object.defineProperty(exports, "nameKey", {
  enumerable: true,
  get: function () {
    return nameKey;
  }
});
Object.defineProperty(exports, "shortOid", {
  enumerable: true,
  get: function () {
    return shortOid;
  }
});
Object.defineProperty(exports, "shortened", {
  enumerable: true,
  get: function () {
    return shortened;
  }
});
Object.defineProperty(exports, "toNfc", {
  enumerable: true,
  get: function () {
    return toNfc;
  }
});