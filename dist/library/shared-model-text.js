"use strict";

let node_buffer = require("node:buffer");

// node_modules/@exodus/bytes/fallback/platform.native.js
const{Buffer:Buffer$2}=globalThis,haveNativeBuffer=Buffer$2&&!Buffer$2.TYPED_ARRAY_SUPPORT,nativeBuffer=haveNativeBuffer?Buffer$2:null,isHermes=!!globalThis.HermesInternal,isDeno$1=!!globalThis.Deno,isLE=new Uint8Array(Uint16Array.of(258).buffer)[0]===2;let isNative=n=>n&&(haveNativeBuffer||`${n}`.includes("[native code]"));!haveNativeBuffer&&isNative(()=>{})&&(isNative=()=>!1);const nativeDecoder=isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:!0}):null,nativeDecoderLatin1=(()=>{if(nativeDecoder)try{return new TextDecoder("latin1",{ignoreBOM:!0})}catch{}return null})();function decodePartAddition(n,r,c,e){let o="",t=r;for(const s=c-3;t<s;t+=4){const i=n[t],l=n[t+1],x=n[t+2],f=n[t+3];o+=e[i],o+=e[l],o+=e[x],o+=e[f]}for(;t<c;)o+=e[n[t++]];return o}function decodePartTemplates(n,r,c,e){let o="",t=r;for(const s=c-15;t<s;t+=16){const i=n[t],l=n[t+1],x=n[t+2],f=n[t+3],u=n[t+4],$=n[t+5],d=n[t+6],h=n[t+7],T=n[t+8],g=n[t+9],D=n[t+10],v=n[t+11],B=n[t+12],P=n[t+13],b=n[t+14],w=n[t+15];o+=`${e[i]}${e[l]}${e[x]}${e[f]}${e[u]}${e[$]}${e[d]}${e[h]}${e[T]}${e[g]}${e[D]}${e[v]}${e[B]}${e[P]}${e[b]}${e[w]}`}for(;t<c;)o+=e[n[t++]];return o}const decodePart=isHermes?decodePartTemplates:decodePartAddition;function decode2string(n,r,c,e){if(c-r>3e4){const o=[];for(let s=r;s<c;){const i=s+500,l=i>c?c:i;o.push(decodePart(n,s,l,e)),s=l}const t=o.join("");return o.length=0,t}return decodePart(n,r,c,e)}
// node_modules/@exodus/bytes/fallback/_utils.js
const Buffer$1=globalThis.Buffer;function assertU8(t){if(!(t&&t instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}const toBuf=t=>t.byteLength<=64&&t.BYTES_PER_ELEMENT===1?Buffer$1.from(t):Buffer$1.from(t.buffer,t.byteOffset,t.byteLength);
// node_modules/@exodus/bytes/fallback/latin1.js
const atob=globalThis.atob,web64=Uint8Array.prototype.toBase64,maxFunctionArgs=8192,useLatin1atob=web64&&atob;function asciiPrefix(e){let t=0;const i=e.length;if(i>64){const f=(4-(e.byteOffset&3))%4;for(;t<f;t++)if(e[t]>=128)return t;const c=(e.byteLength-f)/4|0,o=new Uint32Array(e.buffer,e.byteOffset+f,c);let n=0;for(const s=c-3;!(n>=s);t+=16,n+=4){const b=o[n],r=o[n+1],u=o[n+2],l=o[n+3];if(b&2155905152||r&2155905152||u&2155905152||l&2155905152)break}for(;n<c&&!(o[n]&2155905152);t+=4,n++);}for(;t<i;t++)if(e[t]>=128)return t;return i}function decodeLatin1(e,t=0,i=e.length){t|=0,i|=0;const f=i-t;if(f===0)return"";if(useLatin1atob&&f>=256&&f<1e8&&e.toBase64===web64&&e.BYTES_PER_ELEMENT===1){const o=t===0&&i===e.length?e:e.subarray(t,i);return atob(o.toBase64())}if(f>maxFunctionArgs){let o="";for(let n=t;n<i;){const s=Math.min(i,n+maxFunctionArgs);o+=String.fromCharCode.apply(String,e.subarray(n,s)),n=s}return o}const c=t===0&&i===e.length?e:e.subarray(t,i);return String.fromCharCode.apply(String,c)}const decodeAscii=nativeBuffer?e=>e.byteLength>=768&&!isDeno$1?nativeBuffer.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):nativeDecoder.decode(e):nativeDecoderLatin1?e=>nativeDecoderLatin1.decode(e):e=>decodeLatin1(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength));
// node_modules/@exodus/bytes/fallback/utf16.js
const E_STRICT$2="Input is not well-formed utf16",fatalLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):null,looseLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:!0}):null,fatalBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:!0}):null;function decodeApiDecoders(t,n,e){if(e==="uint16"){if(!(t instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(e==="uint8-le"||e==="uint8-be"){if(assertU8(t),t.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else throw new TypeError("Unknown format");return(e==="uint8-le"||e==="uint16"&&isLE?n?looseLE:fatalLE:n?looseBE:fatalBE).decode(t)}
// node_modules/@exodus/bytes/utf16.node.js
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:isWellFormed$1,toWellFormed}=String.prototype,swapped=(e,t)=>{const r=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(r).swap16():r};function decodeNode(e,t=!1,r="uint16"){let o;if(r==="uint16"){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");o=swapped(e,!isLE)}else if(r==="uint8-le"||r==="uint8-be"){if(assertU8(e),e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");o=swapped(e,r==="uint8-be")}else throw new TypeError("Unknown format");const n=o.ucs2Slice(0,o.byteLength);if(t)return toWellFormed.call(n);if(isWellFormed$1.call(n))return n;throw new TypeError(E_STRICT$2)}const decode$1=isDeno$1?decodeApiDecoders:decodeNode,utf16toStringLoose=(e,t="uint16")=>decode$1(e,!0,t);
// node_modules/@exodus/bytes/fallback/utf8.js
const E_STRICT$1="Input is not well-formed utf8",{decodeURIComponent,escape}=globalThis;
// node_modules/@exodus/bytes/utf8.node.js
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let decoderFatal;const decoderLoose=new TextDecoder("utf-8",{ignoreBOM:!0}),{isWellFormed}=String.prototype,isDeno=!!globalThis.Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}function decode(e,o=!1){assertU8(e);const n=e.byteLength;if(n===0)return"";if(n>1536&&!(isDeno&&o)&&(0,node_buffer.isAscii)(e)){const f=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return isDeno?f.toString():f.latin1Slice(0,e.byteLength)}if(o)return decoderLoose.decode(e);if(decoderFatal)return decoderFatal.decode(e);const t=decoderLoose.decode(e);if(t.includes("\uFFFD")&&!Buffer.from(t).equals(e))throw new TypeError(E_STRICT$1);return t}const utf8toStringLoose=e=>decode(e,!0);
// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
const r$1=65533,i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474],iB=[[58,3424],[4,65533],[29,3424],[4,65533]],i9=[[47],78,[12],83,128,[17],47,[12],52,97],w1=[8236,0,8088,0,8090,8097,8090,8090,0,8103],w2=[8236,0,8088,271,8090,8097,8090,8090,574,8103],w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128],w8=[8071,8071,8073,8073,8077,8061,8061],k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811],k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942],maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(r=>r+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],"koi8-u":[...k8a,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,9390],...k8b],macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,[11],...w8,[9],...iB]};[[...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...i2],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],65533,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],65533,[44,720],65533],[...w2,214,8110,198,[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,65533],[27,1264],65533,65533,7953,7953,65533],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,0,27,569,41,0,...w8,0,8329,0,8095,0,18,573,0,0,65533,[3],65533,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((r,$)=>{maps[`windows-${$+1250}`]=r}),[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],[133,566,0,0,65533,126,0,0,135,180,115,136,0,65533,204,0,118,[4],111,0,0,120,165,100,121,0,65533,189,[3],65533,0,69,66,[9],65533,[4],75,0,0,68,[4],143,126,[4],65533,0,38,35,[9],65533,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,65533],0,[7,65533],1376,0,[13,65533],1376,[3,65533],1376,65533,[26,1376],[5,65533],[19,1376],[13,65533]],[8055,8055,0,8200,8202,[4],720,[3],65533,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],65533,[44,720],65533],[65533,[8],45,[15],61,[4],[32,65533],7992,[27,1264],65533,65533,7953,7953,65533],i9,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],iB,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((r,$)=>{r&&(maps[`iso-8859-${$+1}`]=[[33],...r])});
// node_modules/@exodus/bytes/fallback/single-byte.js
const E_STRICT="Input is not well-formed for this encoding",xUserDefined="x-user-defined",iso8i="iso-8859-8-i",assertEncoding=n=>{if(!(Object.hasOwn(maps,n)||n===xUserDefined||n===iso8i))throw new RangeError("Unsupported encoding")},r=65533;function getEncoding(n){return assertEncoding(n),n===xUserDefined?Array.from({length:128},(s,c)=>63360+c):(n===iso8i&&(n="iso-8859-8"),maps[n].flatMap(s=>Array.isArray(s)?new Array(s[0]).fill(s[1]??0):s).map((s,c)=>s===65533?s:s+128+c))}const mappers=new Map,decoders=new Map;function encodingMapper(n){const s=mappers.get(n);if(s)return s;const c=getEncoding(n),a=c.includes(65533);let o;const d=(l,i=0)=>{o||(o=new Uint16Array(256).map((f,p)=>p),o.set(Uint16Array.from(c),128));const t=Uint16Array.from(i===0?l:l.subarray(i));let e=0;for(const f=t.length-7;e<f;e+=8)t[e]=o[t[e]],t[e+1]=o[t[e+1]],t[e+2]=o[t[e+2]],t[e+3]=o[t[e+3]],t[e+4]=o[t[e+4]],t[e+5]=o[t[e+5]],t[e+6]=o[t[e+6]],t[e+7]=o[t[e+7]];for(const f=t.length;e<f;e++)t[e]=o[t[e]];return t};return mappers.set(n,{mapper:d,incomplete:a}),{mapper:d,incomplete:a}}function encodingDecoder(n){const s=decoders.get(n);if(s)return s;const c=n==="iso-8859-1";if(c&&!nativeDecoder)return(i,t=!1)=>decodeLatin1(i);let a;const o=getEncoding(n),d=o.includes(65533),l=(i,t=!1)=>{if(!a){const u=Array.from({length:128},(h,m)=>m).concat(o);for(;u.length<256;)u.push(u.length);a=u.map(h=>String.fromCharCode(h))}const e=asciiPrefix(i);if(e===i.length)return decodeAscii(i);if(c)return decodeLatin1(i);const f=decodeLatin1(i,0,e),p=decode2string(i,f.length,i.length,a);if(!t&&d&&p.includes("\uFFFD"))throw new TypeError(E_STRICT);return f+p};return decoders.set(n,l),l}
// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(i,f){let e=f|0;const o=i.length;for(const u=o-3;e<u;e+=4){if((i[e]&224)===128)return e;if((i[e+1]&224)===128)return e+1;if((i[e+2]&224)===128)return e+2;if((i[e+3]&224)===128)return e+3}for(;e<o;e++)if((i[e]&224)===128)return e;return o}function createSinglebyteDecoder(i,f=!1){if(typeof f!="boolean")throw new TypeError("loose option should be boolean");if(isDeno$1){const t=encodingDecoder(i);return n=>(assertU8(n),n.byteLength===0?"":(0,node_buffer.isAscii)(n)?toBuf(n).toString():t(n,f))}const e=i==="iso-8859-1",o=i==="windows-1252",{incomplete:u,mapper:r}=encodingMapper(i);return t=>{if(assertU8(t),t.byteLength===0)return"";if(e||(0,node_buffer.isAscii)(t))return toBuf(t).latin1Slice(0,t.byteLength);let n=asciiPrefix(t),s="";if(o&&(n=latin1Prefix(t,n)),(n>64||n===t.length)&&(s=toBuf(t).latin1Slice(0,n),n===t.length))return s;const c=toBuf(r(t,s.length));isLE||c.swap16();const l=c.ucs2Slice(0,c.byteLength);if(!f&&u&&l.includes("\uFFFD"))throw new TypeError(E_STRICT);return s+l}}
// node_modules/@exodus/bytes/fallback/encoding.labels.js
const labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],"iso-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso-8859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","iso-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-8859-8":["csiso88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","logical"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-8859-11","iso8859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:["csmacintosh","mac","x-mac-roman"],gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-58","x-gbk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5","x-x-big5"],"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:["csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],"euc-kr":["cseuckr","csksc56011987","iso-ir-149","korean","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],replacement:["csiso2022kr","hz-gb-2312","iso-2022-cn","iso-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]};for(const i of[10,13,14,15])labels[`iso-8859-${i}`]=[`iso8859-${i}`,`iso8859${i}`];for(const i of[2,6,7])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);for(const i of[3,4,5,8])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);for(let i=2;i<9;i++)labels[`iso-8859-${i}`].push(`iso8859-${i}`,`iso8859${i}`,`iso_8859-${i}`);for(let i=2;i<5;i++)labels[`iso-8859-${i}`].push(`csisolatin${i}`,`l${i}`,`latin${i}`);for(let i=0;i<9;i++)labels[`windows-125${i}`]=[`cp125${i}`,`x-cp125${i}`];labels["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_8859-1:1987","l1","latin1","us-ascii"),labels["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_8859-9:1989","l5","latin5"),labels["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6"),labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");
// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(r){if(r instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&r instanceof SharedArrayBuffer)return!0;if(!r||typeof r.byteLength!="number")return!1;const e=Object.prototype.toString.call(r);return e==="[object ArrayBuffer]"||e==="[object SharedArrayBuffer]"}function fromSource(r){if(r instanceof Uint8Array)return r;if(ArrayBuffer.isView(r))return new Uint8Array(r.buffer,r.byteOffset,r.byteLength);if(isAnyArrayBuffer(r)){if("detached"in r)return r.detached===!0?new Uint8Array:new Uint8Array(r);try{return new Uint8Array(r)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(r){const e=fromSource(r);return e.length>=3&&e[0]===239&&e[1]===187&&e[2]===191?"utf-8":e.length<2?null:e[0]===255&&e[1]===254?"utf-16le":e[0]===254&&e[1]===255?"utf-16be":null}
// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(s,n,o){switch(o){case"utf-8":{let t=0;for(;t<2&&t<n&&(s[n-t-1]&192)===128;)t++;if(t===n)return 0;const r=s[n-t-1];if(r<194||r>244)return 0;if(t===0)return 1;if(r<224||r<240&&t>=2)return 0;const e=r===240?144:r===224?160:128,f=r===244?143:r===237?159:191,c=s[n-t];return c>=e&&c<=f?t+1:0}case"utf-16le":case"utf-16be":{const t=n%2;if(n<2)return t;const r=n-t-1,e=o==="utf-16le"?s[r]<<8^s[r-1]:s[r-1]<<8^s[r];return e>=55296&&e<56320?t+2:t}}throw new Error("Unsupported encoding")}
// node_modules/@exodus/bytes/fallback/encoding.js
const E_ENCODING="Unknown encoding",E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support",replacementChar="\uFFFD",multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);let createMultibyteDecoder,labelsMap;function normalizeEncoding(t){if(t==="utf-8"||t==="utf8"||t==="UTF-8"||t==="UTF8")return"utf-8";if(t==="windows-1252"||t==="ascii"||t==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(t))return null;const r=`${t}`.trim().toLowerCase();if(Object.hasOwn(labels,r))return r;if(!labelsMap){labelsMap=new Map;for(const[o,n]of Object.entries(labels))for(const i of n)labelsMap.set(i,o)}const e=labelsMap.get(r);return e||null}const isMultibyte=t=>multibyteSet.has(t);function legacyHookDecode(t,r="utf-8"){let e=fromSource(t);const o=getBOMEncoding(e);o&&(e=e.subarray(o==="utf-8"?3:2));const n=o??normalizeEncoding(r);if(n==="utf-8")return utf8toStringLoose(e);if(n==="utf-16le"||n==="utf-16be"){let i="";return e.byteLength%2!==0&&(i="\uFFFD",e=e.subarray(0,-unfinishedBytes(e,e.byteLength,n))),utf16toStringLoose(e,n==="utf-16le"?"uint8-le":"uint8-be")+i}if(!Object.hasOwn(labels,n))throw new RangeError(E_ENCODING);if(isMultibyte(n)){if(!createMultibyteDecoder)throw new Error(E_MULTI);return createMultibyteDecoder(n,!0)(e)}return n==="replacement"?t.byteLength>0?"\uFFFD":"":createSinglebyteDecoder(n,!0)(e)}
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