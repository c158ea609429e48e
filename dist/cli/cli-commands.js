var __create = Object.create;
var __freeze = Object.freeze;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
for (var name2 in all)
__defProp(target, name2, { get: all[name2], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames(from))
if (!__hasOwnProp.call(to, key) && key !== except)
__defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
}
return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
// If the importer is in node compatibility mode or this is not an ESM
// file that has been converted to a CommonJS file using a Babel-
// compatible transform (i.e. "__esModule" has not been set), then set
// "default" to the CommonJS "module.exports" for node compatibility.
isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var __template = (cooked, raw) => __freeze(__defProp(cooked, "raw", { value: __freeze(raw || cooked.slice()) }));
var stdin_exports = {};
__export(stdin_exports, {
amend: () => amend,
anchor: () => anchor,
audit: () => audit,
baseline: () => baseline,
brief: () => brief,
close: () => close,
demo: () => demo,
freeze: () => freeze,
init: () => init,
merge: () => merge,
newTask: () => newTask,
planAccept: () => planAccept,
prePush: () => prePush,
run: () => run,
show: () => show,
startTask: () => startTask,
tasks: () => tasks,
why: () => why
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_markdown_it_markdown_it = require("./shared-markdown-it-markdown-it.js");
var import_shared_jsonc_parser_esm_impl_parser = require("./shared-jsonc-parser-esm-impl-parser.js");
var import_shared_code_languages = require("./shared-code-languages.js");
var import_shared_code_checks_config_files = require("./shared-code-checks-config-files.js");
var import_shared_zod_v4_core_schemas = require("./shared-zod-v4-core-schemas.js");
var import_shared_model_results = require("./shared-model-results.js");
var import_shared_report_json = require("./shared-report-json.js");
var import_shared_report_wording = require("./shared-report-wording.js");
var import_shared_tasks_timeline = require("./shared-tasks-timeline.js");
var import_shared_model_policy_policy = require("./shared-model-policy-policy.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_limits = require("./shared-model-limits.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_shared_yaml_browser_parse_parser = require("./shared-yaml-browser-parse-parser.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
var import_promises = require("node:fs/promises");
var import_node_crypto = require("node:crypto");
var util = __toESM(require("node:util"));
var import_node_path = require("node:path");
var import_node_util = require("node:util");
var import_node_util2 = require("node:util");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var _a, _b, _c, _d, _e, _f, _g, _h, _i, _j, _k, _l, _m, _n, _o, _p, _q, _r, _s, _t, _u, _v, _w, _x, _y, _z, _A, _B, _C, _D, _E;
var require_windows=(0,import_shared_helpers.__commonJS)({"node_modules/isexe/windows.js"(l,a){a.exports=u,u.sync=c;var i=(0,import_shared_helpers.__require)("fs");function f(e,t){var r=t.pathExt!==void 0?t.pathExt:process.env.PATHEXT;if(!r||(r=r.split(";"),r.indexOf("")!==-1))return!0;for(var n=0;n<r.length;n++){var s=r[n].toLowerCase();if(s&&e.substr(-s.length).toLowerCase()===s)return!0}return!1}function o(e,t,r){return!e.isSymbolicLink()&&!e.isFile()?!1:f(t,r)}function u(e,t,r){i.stat(e,function(n,s){r(n,n?!1:o(s,e,t))})}function c(e,t){return o(i.statSync(e),e,t)}}});
var require_mode=(0,import_shared_helpers.__commonJS)({"node_modules/isexe/mode.js"(l,v){v.exports=u,u.sync=g;var o=(0,import_shared_helpers.__require)("fs");function u(e,r,i){o.stat(e,function(d,s){i(d,d?!1:a(s,r))})}function g(e,r){return a(o.statSync(e),r)}function a(e,r){return e.isFile()&&m(e,r)}function m(e,r){var i=e.mode,d=e.uid,s=e.gid,n=r.uid!==void 0?r.uid:process.getuid&&process.getuid(),p=r.gid!==void 0?r.gid:process.getgid&&process.getgid(),c=parseInt("100",8),t=parseInt("010",8),_=parseInt("001",8),f=c|t,h=i&_||i&t&&s===p||i&c&&d===n||i&f&&n===0;return h}}});
var require_isexe=(0,import_shared_helpers.__commonJS)({"node_modules/isexe/index.js"(_,u){var a=(0,import_shared_helpers.__require)("fs"),n;process.platform==="win32"||global.TESTING_WINDOWS?n=require_windows():n=require_mode(),u.exports=s,s.sync=l;function s(f,e,r){if(typeof e=="function"&&(r=e,e={}),!r){if(typeof Promise!="function")throw new TypeError("callback not provided");return new Promise(function(i,o){s(f,e||{},function(c,t){c?o(c):i(t)})})}n(f,e||{},function(i,o){i&&(i.code==="EACCES"||e&&e.ignoreErrors)&&(i=null,o=!1),r(i,o)})}function l(f,e){try{return n.sync(f,e||{})}catch(r){if(e&&e.ignoreErrors||r.code==="EACCES")return!1;throw r}}}});
var require_which=(0,import_shared_helpers.__commonJS)({"node_modules/which/which.js"(S,y){var u=process.platform==="win32"||process.env.OSTYPE==="cygwin"||process.env.OSTYPE==="msys",v=(0,import_shared_helpers.__require)("path"),T=u?";":":",_=require_isexe(),g=e=>Object.assign(new Error("not found: ".concat(e)),{code:"ENOENT"}),P=(e,t)=>{const r=t.colon||T,a=e.match(/\//)||u&&e.match(/\\/)?[""]:[...u?[process.cwd()]:[],...(t.path||process.env.PATH||"").split(r)],c=u?t.pathExt||process.env.PATHEXT||".EXE;.CMD;.BAT;.COM":"",h=u?c.split(r):[""];return u&&e.indexOf(".")!==-1&&h[0]!==""&&h.unshift(""),{pathEnv:a,pathExt:h,pathExtExe:c}},O=(e,t,r)=>{typeof t=="function"&&(r=t,t={}),t||(t={});const{pathEnv:a,pathExt:c,pathExtExe:h}=P(e,t),i=[],l=n=>new Promise((p,o)=>{if(n===a.length)return t.all&&i.length?p(i):o(g(e));const s=a[n],x=/^".*"$/.test(s)?s.slice(1,-1):s,E=v.join(x,e),w=!x&&/^\.[\\\/]/.test(e)?e.slice(0,2)+E:E;p(f(w,n,0))}),f=(n,p,o)=>new Promise((s,x)=>{if(o===c.length)return s(l(p+1));const E=c[o];_(n+E,{pathExt:h},(w,C)=>{if(!w&&C)if(t.all)i.push(n+E);else return s(n+E);return s(f(n,p,o+1))})});return r?l(0).then(n=>r(null,n),r):l(0)},j=(e,t)=>{t=t||{};const{pathEnv:r,pathExt:a,pathExtExe:c}=P(e,t),h=[];for(let i=0;i<r.length;i++){const l=r[i],f=/^".*"$/.test(l)?l.slice(1,-1):l,n=v.join(f,e),p=!f&&/^\.[\\\/]/.test(e)?e.slice(0,2)+n:n;for(let o=0;o<a.length;o++){const s=p+a[o];try{if(_.sync(s,{pathExt:c}))if(t.all)h.push(s);else return s}catch{}}}if(t.all&&h.length)return h;if(t.nothrow)return null;throw g(e)};y.exports=O,O.sync=j}});
var require_path_key=(0,import_shared_helpers.__commonJS)({"node_modules/path-key/index.js"(p,e){"use strict";var r=(t={})=>{const s=t.env||process.env;return(t.platform||process.platform)!=="win32"?"PATH":Object.keys(s).reverse().find(o=>o.toUpperCase()==="PATH")||"Path"};e.exports=r,e.exports.default=r}});
var require_resolveCommand=(0,import_shared_helpers.__commonJS)({"node_modules/cross-spawn/lib/util/resolveCommand.js"(v,h){"use strict";var s=(0,import_shared_helpers.__require)("path"),d=require_which(),a=require_path_key();function p(e){const r=Object.keys(e).find(o=>o.toUpperCase()==="PATHEXT");return r?e[r]:void 0}function c(e,r){const o=e.options.env||process.env,m=process.cwd(),i=e.options.cwd!=null,n=i&&process.chdir!==void 0&&!process.chdir.disabled;if(n)try{process.chdir(e.options.cwd)}catch{}let t;try{t=d.sync(e.command,{path:o[a({env:o})],pathExt:r?s.delimiter:p(o)})}catch{}finally{n&&process.chdir(m)}return t&&(t=s.resolve(i?e.options.cwd:"",t)),t}function l(e){return c(e)||c(e,!0)}h.exports=l}});
var require_escape=(0,import_shared_helpers.__commonJS)({"node_modules/cross-spawn/lib/util/escape.js"(l,n){"use strict";var u=/([()\][!^"`<>&|;, *?])/g,p=/[\r\n]/;function c(e){if(p.test(e))throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe")}function r(e){return e.replace(/%/g,"%%cd:~,%")}function s(e,d){let o='"',t=0;for(const a of e){if(a==="\\"){t+=1;continue}a==='"'?o+="\\".repeat(t*2)+d:o+="\\".repeat(t)+a,t=0}return"".concat(o).concat("\\".repeat(t*2),'"')}function i(e){return c(e),'"'.concat(r(e),'"')}function m(e){return e="".concat(e),c(e),e=s(e,'\\"'),e=r(e.replace(u,"^$1")),e}function h(e){return c(e),'"'.concat(r(e),'"')}function f(e){return e="".concat(e),c(e),r(s(e,'""'))}n.exports.command=i,n.exports.argument=m,n.exports.batchCommand=h,n.exports.batchArgument=f}});
var require_shebang_regex=(0,import_shared_helpers.__commonJS)({"node_modules/shebang-regex/index.js"(r,e){"use strict";e.exports=/^#!(.*)/}});
var require_shebang_command=(0,import_shared_helpers.__commonJS)({"node_modules/shebang-command/index.js"(c,t){"use strict";var a=require_shebang_regex();t.exports=(s="")=>{const n=s.match(a);if(!n)return null;const[o,e]=n[0].replace(/#! ?/,"").split(" "),r=o.split("/").pop();return r==="env"?e:e?"".concat(r," ").concat(e):r}}});
var require_readShebang=(0,import_shared_helpers.__commonJS)({"node_modules/cross-spawn/lib/util/readShebang.js"(i,a){"use strict";var r=(0,import_shared_helpers.__require)("fs"),n=require_shebang_command();function o(t){const s=Buffer.alloc(150);let e;try{e=r.openSync(t,"r"),r.readSync(e,s,0,150,0)}catch{}finally{if(e!==void 0)try{r.closeSync(e)}catch{}}return n(s.toString())}a.exports=o}});
var require_parse=(0,import_shared_helpers.__commonJS)({"node_modules/cross-spawn/lib/parse.js"(x,u){"use strict";var l=(0,import_shared_helpers.__require)("path"),t=require_resolveCommand(),o=require_escape(),s=require_readShebang(),f=process.platform==="win32",h=/\.(?:com|exe)$/i,r=/\.(?:bat|cmd)$/i,a=/[.\s]+$/;function g(e){e.file=t(e);const n=e.file&&s(e.file);return n?(e.args.unshift(e.file),e.command=n,t(e)):e.file}function v(e,n){if(n)return r.test(n.replace(a,""));const c=e.command.replace(a,""),m=c!==e.command?t(Object.assign({},e,{command:c})):null;return r.test(m||c)}function _(e){if(!f)return e;e.command=e.command.replace(/"/g,"");const n=g(e),c=!h.test(n);if(e.options.forceShell||c){e.command=l.normalize(e.command),v(e,n)?(e.command=o.batchCommand(n?l.normalize(n):e.command),e.args=e.args.map(i=>o.batchArgument(i))):(e.command=o.command(e.command),e.args=e.args.map(i=>o.argument(i)));const m=[e.command].concat(e.args).join(" ");e.args=["/d","/e:on","/v:off","/s","/c",'"'.concat(m,'"')],e.command=process.env.comspec||"cmd.exe",e.options.windowsVerbatimArguments=!0}return e}function b(e,n,c){n&&!Array.isArray(n)&&(c=n,n=null),n=n?n.slice(0):[],c=Object.assign({},c);const m={command:e,args:n,options:c,file:void 0,original:{command:e,args:n}};return c.shell?m:_(m)}u.exports=b}});
var require_enoent=(0,import_shared_helpers.__commonJS)({"node_modules/cross-spawn/lib/enoent.js"(l,s){"use strict";var e=process.platform==="win32";function o(n,r){return Object.assign(new Error("".concat(r," ").concat(n.command," ENOENT")),{code:"ENOENT",errno:"ENOENT",syscall:"".concat(r," ").concat(n.command),path:n.command,spawnargs:n.args})}function a(n,r){if(!e)return;const i=n.emit;n.emit=function(f,m){if(f==="exit"){const c=t(m,r);if(c)return i.call(n,"error",c)}return i.apply(n,arguments)}}function t(n,r){return e&&n===1&&!r.file?o(r.original,"spawn"):null}function u(n,r){return e&&n===1&&!r.file?o(r.original,"spawnSync"):null}s.exports={hookChildProcess:a,verifyENOENT:t,verifyENOENTSync:u,notFoundError:o}}});
var require_cross_spawn=(0,import_shared_helpers.__commonJS)({"node_modules/cross-spawn/index.js"(d,e){"use strict";var c=(0,import_shared_helpers.__require)("child_process"),n=require_parse(),o=require_enoent();function _(p,t,a){const r=n(p,t,a),s=c.spawn(r.command,r.args,r.options);return o.hookChildProcess(s,r),s}function i(p,t,a){const r=n(p,t,a),s=c.spawnSync(r.command,r.args,r.options);return s.error=s.error||o.verifyENOENTSync(s.status,r),s}e.exports=_,e.exports.spawn=_,e.exports.sync=i,e.exports._parse=n,e.exports._enoent=o}});
var require_polyfills=(0,import_shared_helpers.__commonJS)({"node_modules/graceful-fs/polyfills.js"(I,N){var h=(0,import_shared_helpers.__require)("constants"),L=process.cwd,d=null,x=process.env.GRACEFUL_FS_PLATFORM||process.platform;process.cwd=function(){return d||(d=L.call(process)),d};try{process.cwd()}catch{}typeof process.chdir=="function"&&(f=process.chdir,process.chdir=function(n){d=null,f.call(process,n)},Object.setPrototypeOf&&Object.setPrototypeOf(process.chdir,f));var f;N.exports=P;function P(n){h.hasOwnProperty("O_SYMLINK")&&process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)&&Y(n),n.lutimes||F(n),n.chown=w(n.chown),n.fchown=w(n.fchown),n.lchown=w(n.lchown),n.chmod=S(n.chmod),n.fchmod=S(n.fchmod),n.lchmod=S(n.lchmod),n.chownSync=O(n.chownSync),n.fchownSync=O(n.fchownSync),n.lchownSync=O(n.lchownSync),n.chmodSync=m(n.chmodSync),n.fchmodSync=m(n.fchmodSync),n.lchmodSync=m(n.lchmodSync),n.stat=_(n.stat),n.fstat=_(n.fstat),n.lstat=_(n.lstat),n.statSync=v(n.statSync),n.fstatSync=v(n.fstatSync),n.lstatSync=v(n.lstatSync),n.chmod&&!n.lchmod&&(n.lchmod=function(t,o,e){e&&process.nextTick(e)},n.lchmodSync=function(){}),n.chown&&!n.lchown&&(n.lchown=function(t,o,e,c){c&&process.nextTick(c)},n.lchownSync=function(){}),x==="win32"&&(n.rename=typeof n.rename!="function"?n.rename:(function(t){function o(e,c,r){var u=Date.now(),i=0;t(e,c,function l(a){if(a&&(a.code==="EACCES"||a.code==="EPERM"||a.code==="EBUSY")&&Date.now()-u<6e4){setTimeout(function(){n.stat(c,function(y,E){y&&y.code==="ENOENT"?t(e,c,l):r(a)})},i),i<100&&(i+=10);return}r&&r(a)})}return Object.setPrototypeOf&&Object.setPrototypeOf(o,t),o})(n.rename)),n.read=typeof n.read!="function"?n.read:(function(t){function o(e,c,r,u,i,l){var a;if(l&&typeof l=="function"){var y=0;a=function(E,M,A){if(E&&E.code==="EAGAIN"&&y<10)return y++,t.call(n,e,c,r,u,i,a);l.apply(this,arguments)}}return t.call(n,e,c,r,u,i,a)}return Object.setPrototypeOf&&Object.setPrototypeOf(o,t),o})(n.read),n.readSync=typeof n.readSync!="function"?n.readSync:(function(t){return function(o,e,c,r,u){for(var i=0;;)try{return t.call(n,o,e,c,r,u)}catch(l){if(l.code==="EAGAIN"&&i<10){i++;continue}throw l}}})(n.readSync);function Y(t){t.lchmod=function(o,e,c){t.open(o,h.O_WRONLY|h.O_SYMLINK,e,function(r,u){if(r){c&&c(r);return}t.fchmod(u,e,function(i){t.close(u,function(l){c&&c(i||l)})})})},t.lchmodSync=function(o,e){var c=t.openSync(o,h.O_WRONLY|h.O_SYMLINK,e),r=!0,u;try{u=t.fchmodSync(c,e),r=!1}finally{if(r)try{t.closeSync(c)}catch{}else t.closeSync(c)}return u}}function F(t){h.hasOwnProperty("O_SYMLINK")&&t.futimes?(t.lutimes=function(o,e,c,r){t.open(o,h.O_SYMLINK,function(u,i){if(u){r&&r(u);return}t.futimes(i,e,c,function(l){t.close(i,function(a){r&&r(l||a)})})})},t.lutimesSync=function(o,e,c){var r=t.openSync(o,h.O_SYMLINK),u,i=!0;try{u=t.futimesSync(r,e,c),i=!1}finally{if(i)try{t.closeSync(r)}catch{}else t.closeSync(r)}return u}):t.futimes&&(t.lutimes=function(o,e,c,r){r&&process.nextTick(r)},t.lutimesSync=function(){})}function S(t){return t&&function(o,e,c){return t.call(n,o,e,function(r){p(r)&&(r=null),c&&c.apply(this,arguments)})}}function m(t){return t&&function(o,e){try{return t.call(n,o,e)}catch(c){if(!p(c))throw c}}}function w(t){return t&&function(o,e,c,r){return t.call(n,o,e,c,function(u){p(u)&&(u=null),r&&r.apply(this,arguments)})}}function O(t){return t&&function(o,e,c){try{return t.call(n,o,e,c)}catch(r){if(!p(r))throw r}}}function _(t){return t&&function(o,e,c){typeof e=="function"&&(c=e,e=null);function r(u,i){i&&(i.uid<0&&(i.uid+=4294967296),i.gid<0&&(i.gid+=4294967296)),c&&c.apply(this,arguments)}return e?t.call(n,o,e,r):t.call(n,o,r)}}function v(t){return t&&function(o,e){var c=e?t.call(n,o,e):t.call(n,o);return c&&(c.uid<0&&(c.uid+=4294967296),c.gid<0&&(c.gid+=4294967296)),c}}function p(t){if(!t||t.code==="ENOSYS")return!0;var o=!process.getuid||process.getuid()!==0;return!!(o&&(t.code==="EINVAL"||t.code==="EPERM"))}}}});
var require_legacy_streams=(0,import_shared_helpers.__commonJS)({"node_modules/graceful-fs/legacy-streams.js"(b,d){var f=(0,import_shared_helpers.__require)("stream").Stream;d.exports=c;function c(u){return{ReadStream:a,WriteStream:n};function a(r,t){if(!(this instanceof a))return new a(r,t);f.call(this);var e=this;this.path=r,this.fd=null,this.readable=!0,this.paused=!1,this.flags="r",this.mode=438,this.bufferSize=65536,t=t||{};for(var s=Object.keys(t),i=0,h=s.length;i<h;i++){var o=s[i];this[o]=t[o]}if(this.encoding&&this.setEncoding(this.encoding),this.start!==void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.end===void 0)this.end=1/0;else if(typeof this.end!="number")throw TypeError("end must be a Number");if(this.start>this.end)throw new Error("start must be <= end");this.pos=this.start}if(this.fd!==null){process.nextTick(function(){e._read()});return}u.open(this.path,this.flags,this.mode,function(l,m){if(l){e.emit("error",l),e.readable=!1;return}e.fd=m,e.emit("open",m),e._read()})}function n(r,t){if(!(this instanceof n))return new n(r,t);f.call(this),this.path=r,this.fd=null,this.writable=!0,this.flags="w",this.encoding="binary",this.mode=438,this.bytesWritten=0,t=t||{};for(var e=Object.keys(t),s=0,i=e.length;s<i;s++){var h=e[s];this[h]=t[h]}if(this.start!==void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.start<0)throw new Error("start must be >= zero");this.pos=this.start}this.busy=!1,this._queue=[],this.fd===null&&(this._open=u.open,this._queue.push([this._open,this.path,this.flags,this.mode,void 0]),this.flush())}}}});
var require_clone=(0,import_shared_helpers.__commonJS)({"node_modules/graceful-fs/clone.js"(p,o){"use strict";o.exports=n;var c=Object.getPrototypeOf||function(e){return e.__proto__};function n(e){if(e===null||typeof e!="object")return e;if(e instanceof Object)var t={__proto__:c(e)};else var t=Object.create(null);return Object.getOwnPropertyNames(e).forEach(function(r){Object.defineProperty(t,r,Object.getOwnPropertyDescriptor(e,r))}),t}}});
var require_graceful_fs=(0,import_shared_helpers.__commonJS)({"node_modules/graceful-fs/graceful-fs.js"(Z,M){var a=(0,import_shared_helpers.__require)("fs"),Q=require_polyfills(),A=require_legacy_streams(),B=require_clone(),w=(0,import_shared_helpers.__require)("util"),p,D;typeof Symbol=="function"&&typeof Symbol.for=="function"?(p=Symbol.for("graceful-fs.queue"),D=Symbol.for("graceful-fs.previous")):(p="___graceful-fs.queue",D="___graceful-fs.previous");function Y(){}function N(e,l){Object.defineProperty(e,p,{get:function(){return l}})}var _=Y;w.debuglog?_=w.debuglog("gfs4"):/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&(_=function(){var e=w.format.apply(w,arguments);e="GFS4: "+e.split(/\n/).join(`
GFS4: `),console.error(e)}),a[p]||(P=global[p]||[],N(a,P),a.close=(function(e){function l(m,E){return e.call(a,m,function(F){F||G(),typeof E=="function"&&E.apply(this,arguments)})}return Object.defineProperty(l,D,{value:e}),l})(a.close),a.closeSync=(function(e){function l(m){e.apply(a,arguments),G()}return Object.defineProperty(l,D,{value:e}),l})(a.closeSync),/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&process.on("exit",function(){_(a[p]),(0,import_shared_helpers.__require)("assert").equal(a[p].length,0)}));var P;global[p]||N(global,a[p]),M.exports=L(B(a)),process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH&&!a.__patched&&(M.exports=L(a),a.__patched=!0);function L(e){Q(e),e.gracefulify=L,e.createReadStream=z,e.createWriteStream=K;var l=e.readFile;e.readFile=m;function m(t,n,r){return typeof n=="function"&&(r=n,n=null),s(t,n,r);function s(d,c,u,f){return l(d,c,function(i){i&&(i.code==="EMFILE"||i.code==="ENFILE")?h([s,[d,c,u],i,f||Date.now(),Date.now()]):typeof u=="function"&&u.apply(this,arguments)})}}var E=e.writeFile;e.writeFile=F;function F(t,n,r,s){return typeof r=="function"&&(s=r,r=null),d(t,n,r,s);function d(c,u,f,i,y){return E(c,u,f,function(o){o&&(o.code==="EMFILE"||o.code==="ENFILE")?h([d,[c,u,f,i],o,y||Date.now(),Date.now()]):typeof i=="function"&&i.apply(this,arguments)})}}var S=e.appendFile;S&&(e.appendFile=R);function R(t,n,r,s){return typeof r=="function"&&(s=r,r=null),d(t,n,r,s);function d(c,u,f,i,y){return S(c,u,f,function(o){o&&(o.code==="EMFILE"||o.code==="ENFILE")?h([d,[c,u,f,i],o,y||Date.now(),Date.now()]):typeof i=="function"&&i.apply(this,arguments)})}}var $=e.copyFile;$&&(e.copyFile=I);function I(t,n,r,s){return typeof r=="function"&&(s=r,r=0),d(t,n,r,s);function d(c,u,f,i,y){return $(c,u,f,function(o){o&&(o.code==="EMFILE"||o.code==="ENFILE")?h([d,[c,u,f,i],o,y||Date.now(),Date.now()]):typeof i=="function"&&i.apply(this,arguments)})}}var O=e.readdir;e.readdir=H;var k=/^v[0-5]\./;function H(t,n,r){typeof n=="function"&&(r=n,n=null);var s=k.test(process.version)?function(u,f,i,y){return O(u,d(u,f,i,y))}:function(u,f,i,y){return O(u,f,d(u,f,i,y))};return s(t,n,r);function d(c,u,f,i){return function(y,o){y&&(y.code==="EMFILE"||y.code==="ENFILE")?h([s,[c,u,f],y,i||Date.now(),Date.now()]):(o&&o.sort&&o.sort(),typeof f=="function"&&f.call(this,y,o))}}}if(process.version.substr(0,4)==="v0.8"){var U=A(e);v=U.ReadStream,g=U.WriteStream}var q=e.ReadStream;q&&(v.prototype=Object.create(q.prototype),v.prototype.open=J);var T=e.WriteStream;T&&(g.prototype=Object.create(T.prototype),g.prototype.open=V),Object.defineProperty(e,"ReadStream",{get:function(){return v},set:function(t){v=t},enumerable:!0,configurable:!0}),Object.defineProperty(e,"WriteStream",{get:function(){return g},set:function(t){g=t},enumerable:!0,configurable:!0});var x=v;Object.defineProperty(e,"FileReadStream",{get:function(){return x},set:function(t){x=t},enumerable:!0,configurable:!0});var C=g;Object.defineProperty(e,"FileWriteStream",{get:function(){return C},set:function(t){C=t},enumerable:!0,configurable:!0});function v(t,n){return this instanceof v?(q.apply(this,arguments),this):v.apply(Object.create(v.prototype),arguments)}function J(){var t=this;W(t.path,t.flags,t.mode,function(n,r){n?(t.autoClose&&t.destroy(),t.emit("error",n)):(t.fd=r,t.emit("open",r),t.read())})}function g(t,n){return this instanceof g?(T.apply(this,arguments),this):g.apply(Object.create(g.prototype),arguments)}function V(){var t=this;W(t.path,t.flags,t.mode,function(n,r){n?(t.destroy(),t.emit("error",n)):(t.fd=r,t.emit("open",r))})}function z(t,n){return new e.ReadStream(t,n)}function K(t,n){return new e.WriteStream(t,n)}var X=e.open;e.open=W;function W(t,n,r,s){return typeof r=="function"&&(s=r,r=null),d(t,n,r,s);function d(c,u,f,i,y){return X(c,u,f,function(o,ee){o&&(o.code==="EMFILE"||o.code==="ENFILE")?h([d,[c,u,f,i],o,y||Date.now(),Date.now()]):typeof i=="function"&&i.apply(this,arguments)})}}return e}function h(e){_("ENQUEUE",e[0].name,e[1]),a[p].push(e),j()}var b;function G(){for(var e=Date.now(),l=0;l<a[p].length;++l)a[p][l].length>2&&(a[p][l][3]=e,a[p][l][4]=e);j()}function j(){if(clearTimeout(b),b=void 0,a[p].length!==0){var e=a[p].shift(),l=e[0],m=e[1],E=e[2],F=e[3],S=e[4];if(F===void 0)_("RETRY",l.name,m),l.apply(null,m);else if(Date.now()-F>=6e4){_("TIMEOUT",l.name,m);var R=m.pop();typeof R=="function"&&R.call(null,E)}else{var $=Date.now()-S,I=Math.max(S-F,1),O=Math.min(I*1.2,100);$>=O?(_("RETRY",l.name,m),l.apply(null,m.concat([F]))):a[p].push(e)}b===void 0&&(b=setTimeout(j,0))}}}});
var require_retry_operation=(0,import_shared_helpers.__commonJS)({"node_modules/retry/lib/retry_operation.js"(_,a){function r(e,t){typeof t=="boolean"&&(t={forever:t}),this._originalTimeouts=JSON.parse(JSON.stringify(e)),this._timeouts=e,this._options=t||{},this._maxRetryTime=t&&t.maxRetryTime||1/0,this._fn=null,this._errors=[],this._attempts=1,this._operationTimeout=null,this._operationTimeoutCb=null,this._timeout=null,this._operationStart=null,this._options.forever&&(this._cachedTimeouts=this._timeouts.slice(0))}a.exports=r,r.prototype.reset=function(){this._attempts=1,this._timeouts=this._originalTimeouts},r.prototype.stop=function(){this._timeout&&clearTimeout(this._timeout),this._timeouts=[],this._cachedTimeouts=null},r.prototype.retry=function(e){if(this._timeout&&clearTimeout(this._timeout),!e)return!1;var t=new Date().getTime();if(e&&t-this._operationStart>=this._maxRetryTime)return this._errors.unshift(new Error("RetryOperation timeout occurred")),!1;this._errors.push(e);var o=this._timeouts.shift();if(o===void 0)if(this._cachedTimeouts)this._errors.splice(this._errors.length-1,this._errors.length),this._timeouts=this._cachedTimeouts.slice(0),o=this._timeouts.shift();else return!1;var i=this,s=setTimeout(function(){i._attempts++,i._operationTimeoutCb&&(i._timeout=setTimeout(function(){i._operationTimeoutCb(i._attempts)},i._operationTimeout),i._options.unref&&i._timeout.unref()),i._fn(i._attempts)},o);return this._options.unref&&s.unref(),!0},r.prototype.attempt=function(e,t){this._fn=e,t&&(t.timeout&&(this._operationTimeout=t.timeout),t.cb&&(this._operationTimeoutCb=t.cb));var o=this;this._operationTimeoutCb&&(this._timeout=setTimeout(function(){o._operationTimeoutCb()},o._operationTimeout)),this._operationStart=new Date().getTime(),this._fn(this._attempts)},r.prototype.try=function(e){console.log("Using RetryOperation.try() is deprecated"),this.attempt(e)},r.prototype.start=function(e){console.log("Using RetryOperation.start() is deprecated"),this.attempt(e)},r.prototype.start=r.prototype.try,r.prototype.errors=function(){return this._errors},r.prototype.attempts=function(){return this._attempts},r.prototype.mainError=function(){if(this._errors.length===0)return null;for(var e={},t=null,o=0,i=0;i<this._errors.length;i++){var s=this._errors[i],u=s.message,n=(e[u]||0)+1;e[u]=n,n>=o&&(t=s,o=n)}return t}}});
var require_retry=(0,import_shared_helpers.__commonJS)({"node_modules/retry/lib/retry.js"(i){var o=require_retry_operation();i.operation=function(r){var e=i.timeouts(r);return new o(e,{forever:r&&r.forever,unref:r&&r.unref,maxRetryTime:r&&r.maxRetryTime})},i.timeouts=function(r){if(r instanceof Array)return[].concat(r);var e={retries:10,factor:2,minTimeout:1*1e3,maxTimeout:1/0,randomize:!1};for(var t in r)e[t]=r[t];if(e.minTimeout>e.maxTimeout)throw new Error("minTimeout is greater than maxTimeout");for(var a=[],n=0;n<e.retries;n++)a.push(this.createTimeout(n,e));return r&&r.forever&&!a.length&&a.push(this.createTimeout(n,e)),a.sort(function(u,m){return u-m}),a},i.createTimeout=function(r,e){var t=e.randomize?Math.random()+1:1,a=Math.round(t*e.minTimeout*Math.pow(e.factor,r));return a=Math.min(a,e.maxTimeout),a},i.wrap=function(r,e,t){if(e instanceof Array&&(t=e,e=null),!t){t=[];for(var a in r)typeof r[a]=="function"&&t.push(a)}for(var n=0;n<t.length;n++){var u=t[n],m=r[u];r[u]=function(l){var f=i.operation(e),c=Array.prototype.slice.call(arguments,1),y=c.pop();c.push(function(v){f.retry(v)||(v&&(arguments[0]=f.mainError()),y.apply(this,arguments))}),f.attempt(function(){l.apply(r,c)})}.bind(r,m),r[u].options=e}}}});
var require_retry2=(0,import_shared_helpers.__commonJS)({"node_modules/retry/index.js"(e,r){r.exports=require_retry()}});
var require_signals=(0,import_shared_helpers.__commonJS)({"node_modules/signal-exit/signals.js"(I,S){S.exports=["SIGABRT","SIGALRM","SIGHUP","SIGINT","SIGTERM"],process.platform!=="win32"&&S.exports.push("SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGIOT"),process.platform==="linux"&&S.exports.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT","SIGUNUSED")}});
var require_signal_exit=(0,import_shared_helpers.__commonJS)({"node_modules/signal-exit/index.js"(g,f){var t=global.process,o=function(e){return e&&typeof e=="object"&&typeof e.removeListener=="function"&&typeof e.emit=="function"&&typeof e.reallyExit=="function"&&typeof e.listeners=="function"&&typeof e.kill=="function"&&typeof e.pid=="number"&&typeof e.on=="function"};o(t)?(d=(0,import_shared_helpers.__require)("assert"),a=require_signals(),y=/^win/i.test(t.platform),u=(0,import_shared_helpers.__require)("events"),typeof u!="function"&&(u=u.EventEmitter),t.__signal_exit_emitter__?i=t.__signal_exit_emitter__:(i=t.__signal_exit_emitter__=new u,i.count=0,i.emitted={}),i.infinite||(i.setMaxListeners(1/0),i.infinite=!0),f.exports=function(e,r){if(!o(global.process))return function(){};d.equal(typeof e,"function","a callback must be provided for exit handler"),s===!1&&m();var n="exit";r&&r.alwaysLast&&(n="afterexit");var c=function(){i.removeListener(n,e),i.listeners("exit").length===0&&i.listeners("afterexit").length===0&&x()};return i.on(n,e),c},x=function(){!s||!o(global.process)||(s=!1,a.forEach(function(r){try{t.removeListener(r,p[r])}catch{}}),t.emit=_,t.reallyExit=v,i.count-=1)},f.exports.unload=x,l=function(r,n,c){i.emitted[r]||(i.emitted[r]=!0,i.emit(r,n,c))},p={},a.forEach(function(e){p[e]=function(){if(o(global.process)){var n=t.listeners(e);n.length===i.count&&(x(),l("exit",null,e),l("afterexit",null,e),y&&e==="SIGHUP"&&(e="SIGINT"),t.kill(t.pid,e))}}}),f.exports.signals=function(){return a},s=!1,m=function(){s||!o(global.process)||(s=!0,i.count+=1,a=a.filter(function(r){try{return t.on(r,p[r]),!0}catch{return!1}}),t.emit=E,t.reallyExit=h)},f.exports.load=m,v=t.reallyExit,h=function(r){o(global.process)&&(t.exitCode=r||0,l("exit",t.exitCode,null),l("afterexit",t.exitCode,null),v.call(t,t.exitCode))},_=t.emit,E=function(r,n){if(r==="exit"&&o(global.process)){n!==void 0&&(t.exitCode=n);var c=_.apply(this,arguments);return l("exit",t.exitCode,null),l("afterexit",t.exitCode,null),c}else return _.apply(this,arguments)}):f.exports=function(){return function(){}};var d,a,y,u,i,x,l,p,s,m,v,h,_,E}});
var require_mtime_precision=(0,import_shared_helpers.__commonJS)({"node_modules/proper-lockfile/lib/mtime-precision.js"(a,r){"use strict";var m=Symbol();function _(t,e,i){const s=e[m];if(s)return e.stat(t,(n,o)=>{if(n)return i(n);i(null,o.mtime,s)});const p=new Date(Math.ceil(Date.now()/1e3)*1e3+5);e.utimes(t,p,p,n=>{if(n)return i(n);e.stat(t,(o,u)=>{if(o)return i(o);const c=u.mtime.getTime()%1e3===0?"s":"ms";Object.defineProperty(e,m,{value:c}),i(null,u.mtime,c)})})}function h(t){let e=Date.now();return t==="s"&&(e=Math.ceil(e/1e3)*1e3),new Date(e)}r.exports.probe=_,r.exports.getMtime=h}});
var require_lockfile=(0,import_shared_helpers.__commonJS)({"node_modules/proper-lockfile/lib/lockfile.js"(x,f){"use strict";var w=(0,import_shared_helpers.__require)("path"),h=require_graceful_fs(),M=require_retry2(),v=require_signal_exit(),D=require_mtime_precision(),n={};function m(r,e){return e.lockfilePath||"".concat(r,".lock")}function E(r,e,t){if(!e.realpath)return t(null,w.resolve(r));e.fs.realpath(r,t)}function o(r,e,t){const u=m(r,e);e.fs.mkdir(u,i=>{if(!i)return D.probe(u,e.fs,(a,d,s)=>{if(a)return e.fs.rmdir(u,()=>{}),t(a);t(null,d,s)});if(i.code!=="EEXIST")return t(i);if(e.stale<=0)return t(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:r}));e.fs.stat(u,(a,d)=>{if(a)return a.code==="ENOENT"?o(r,{...e,stale:0},t):t(a);if(!y(d,e))return t(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:r}));_(r,e,s=>{if(s)return t(s);o(r,{...e,stale:0},t)})})})}function y(r,e){return r.mtime.getTime()<Date.now()-e.stale}function _(r,e,t){e.fs.rmdir(m(r,e),u=>{if(u&&u.code!=="ENOENT")return t(u);t()})}function l(r,e){const t=n[r];t.updateTimeout||(t.updateDelay=t.updateDelay||e.update,t.updateTimeout=setTimeout(()=>{t.updateTimeout=null,e.fs.stat(t.lockfilePath,(u,i)=>{const a=t.lastUpdate+e.stale<Date.now();if(u)return u.code==="ENOENT"||a?O(r,t,Object.assign(u,{code:"ECOMPROMISED"})):(t.updateDelay=1e3,l(r,e));if(!(t.mtime.getTime()===i.mtime.getTime()))return O(r,t,Object.assign(new Error("Unable to update lock within the stale threshold"),{code:"ECOMPROMISED"}));const s=D.getMtime(t.mtimePrecision);e.fs.utimes(t.lockfilePath,s,s,c=>{const T=t.lastUpdate+e.stale<Date.now();if(!t.released){if(c)return c.code==="ENOENT"||T?O(r,t,Object.assign(c,{code:"ECOMPROMISED"})):(t.updateDelay=1e3,l(r,e));t.mtime=s,t.lastUpdate=Date.now(),t.updateDelay=null,l(r,e)}})})},t.updateDelay),t.updateTimeout.unref&&t.updateTimeout.unref())}function O(r,e,t){e.released=!0,e.updateTimeout&&clearTimeout(e.updateTimeout),n[r]===e&&delete n[r],e.options.onCompromised(t)}function P(r,e,t){e={stale:1e4,update:null,realpath:!0,retries:0,fs:h,onCompromised:u=>{throw u},...e},e.retries=e.retries||0,e.retries=typeof e.retries=="number"?{retries:e.retries}:e.retries,e.stale=Math.max(e.stale||0,2e3),e.update=e.update==null?e.stale/2:e.update||0,e.update=Math.max(Math.min(e.update,e.stale/2),1e3),E(r,e,(u,i)=>{if(u)return t(u);const a=M.operation(e.retries);a.attempt(()=>{o(i,e,(d,s,c)=>{if(a.retry(d))return;if(d)return t(a.mainError());const T=n[i]={lockfilePath:m(i,e),mtime:s,mtimePrecision:c,options:e,lastUpdate:Date.now()};l(i,e),t(null,g=>{if(T.released)return g&&g(Object.assign(new Error("Lock is already released"),{code:"ERELEASED"}));L(i,{...e,realpath:!1},g)})})})})}function L(r,e,t){e={fs:h,realpath:!0,...e},E(r,e,(u,i)=>{if(u)return t(u);const a=n[i];if(!a)return t(Object.assign(new Error("Lock is not acquired/owned by you"),{code:"ENOTACQUIRED"}));a.updateTimeout&&clearTimeout(a.updateTimeout),a.released=!0,delete n[i],_(i,e,t)})}function N(r,e,t){e={stale:1e4,realpath:!0,fs:h,...e},e.stale=Math.max(e.stale||0,2e3),E(r,e,(u,i)=>{if(u)return t(u);e.fs.stat(m(i,e),(a,d)=>a?a.code==="ENOENT"?t(null,!1):t(a):t(null,!y(d,e)))})}function k(){return n}v(()=>{for(const r in n){const e=n[r].options;try{e.fs.rmdirSync(m(r,e))}catch{}}}),f.exports.lock=P,f.exports.unlock=L,f.exports.check=N,f.exports.getLocks=k}});
var require_adapter=(0,import_shared_helpers.__commonJS)({"node_modules/proper-lockfile/lib/adapter.js"(d,i){"use strict";var a=require_graceful_fs();function l(e){const t=["mkdir","realpath","stat","rmdir","utimes"],r={...e};return t.forEach(c=>{r[c]=(...n)=>{const s=n.pop();let u;try{u=e["".concat(c,"Sync")](...n)}catch(m){return s(m)}s(null,u)}}),r}function f(e){return(...t)=>new Promise((r,c)=>{t.push((n,s)=>{n?c(n):r(s)}),e(...t)})}function o(e){return(...t)=>{let r,c;if(t.push((n,s)=>{r=n,c=s}),e(...t),r)throw r;return c}}function h(e){if(e={...e},e.fs=l(e.fs||a),typeof e.retries=="number"&&e.retries>0||e.retries&&typeof e.retries.retries=="number"&&e.retries.retries>0)throw Object.assign(new Error("Cannot use retries with the sync api"),{code:"ESYNC"});return e}i.exports={toPromise:f,toSync:o,toSyncOptions:h}}});
var require_proper_lockfile=(0,import_shared_helpers.__commonJS)({"node_modules/proper-lockfile/index.js"(x,r){"use strict";var n=require_lockfile(),{toPromise:o,toSync:t,toSyncOptions:k}=require_adapter();async function i(c,e){const s=await o(n.lock)(c,e);return o(s)}function l(c,e){const s=t(n.lock)(c,k(e));return t(s)}function u(c,e){return o(n.unlock)(c,e)}function p(c,e){return t(n.unlock)(c,k(e))}function a(c,e){return o(n.check)(c,e)}function f(c,e){return t(n.check)(c,k(e))}r.exports=i,r.exports.lock=i,r.exports.unlock=u,r.exports.lockSync=l,r.exports.unlockSync=p,r.exports.check=a,r.exports.checkSync=f}});
//! src/agents/baseline.ts
const fs = require("node:fs");
const path = require("node:path");
//! src/agents/phase/command.ts
var import_cross_spawn = (0, import_shared_helpers.__toESM)(require_cross_spawn(), 1);
const os = require("node:os");
var FROM_KEYBOARD = ["SIGINT", "SIGQUIT"];
var FORWARDED = process.platform === "win32" ? import_shared_report_json.INTERRUPTS : [...import_shared_report_json.INTERRUPTS, "SIGQUIT", "SIGUSR2"];
async function runCommand([program = "", ...args], cwd, env) {
const child = (0, import_cross_spawn.default)(program, args, { cwd, env, stdio: "inherit" });
const forward = (signal) => {
if (!(process.stdin.isTTY && FROM_KEYBOARD.includes(signal))) child.kill(signal);
};
const displaced = FORWARDED.map((signal) => ({ signal, listeners: process.listeners(signal) }));
for (const { signal, listeners } of displaced) {
process.on(signal, forward);
for (const listener of listeners) process.off(signal, listener);
}
const end = await new Promise((resolve) => {
child.on(
"error",
(error) => resolve({ status: error.code === "ENOENT" ? 127 : 126, signal: null, fault: error.message })
);
child.on(
"exit",
(code, signal) => resolve({ status: code ?? 128 + (signal ? os.constants.signals[signal] : 0), signal })
);
});
for (const { signal, listeners } of displaced) {
for (const listener of listeners) process.on(signal, listener);
process.off(signal, forward);
}
return end;
}
function dieOf(signal) {
process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
}
//! src/agents/baseline.ts
async function runBaseline(change, { command, outDir, say }) {
const { repo, span, net } = change;
const scratch = (0, import_shared_markdown_it_markdown_it.createTemporaryFolder)();
const tree = path.join(scratch, "base");
const git = repo.git.with({ config: { "core.hooksPath": "/dev/null" } });
const inTree = git.with({}, tree);
try {
await git.output(["worktree", "add", "--quiet", "--detach", tree, span.base]);
const tests = [...net.values()].flatMap((write) => write.kind === "test" ? write.path : []);
const restore = ["restore", "--source=".concat(span.result), "--pathspec-from-file=-", "--pathspec-file-nul"];
if (tests.length > 0) await inTree.output(restore, { input: tests.join("\0") });
const packages = path.join(repo.places.workTree ?? repo.places.gitDir, "node_modules");
if (fs.existsSync(packages)) fs.symlinkSync(packages, path.join(scratch, "node_modules"), "junction");
const cwd = path.join(tree, repo.places.prefix);
fs.mkdirSync(cwd, { recursive: true });
say("Running on the code of ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(span.base), ", with ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(tests.length, "changed test file"), "."));
const env = { ...process.env, PWD: cwd, GIT_DIR: void 0, GIT_WORK_TREE: void 0, GIT_INDEX_FILE: void 0 };
const { status, fault } = await runCommand(command, cwd, env);
if (fault !== void 0) say("The command could not be started: ".concat(fault));
const written = await inTree.output(["ls-files", "-z", "--others", "--modified", "--exclude=node_modules"]);
const reports = written.split("\0").filter((file) => !tests.includes(file) && isReport(path.join(tree, file)));
if (outDir !== void 0 && fault === void 0) say(copyOut(reports, tree, outDir));
else if (reports.length > 0) say("Removed with the worktree: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(reports), ". To keep them, add --out-dir DIR."));
return status;
} finally {
await git.attempt(["worktree", "remove", "--force", "--force", tree]);
(0, import_shared_markdown_it_markdown_it.removeTemporaryFolder)(scratch);
}
}
function isReport(file) {
if (!file.endsWith(".xml") || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
return fs.readFileSync(file).includes("<testsuite");
}
function copyOut(reports, tree, outDir) {
if (reports.length === 0) {
const fix = "Have the runner write JUnit XML to a relative path, or leave out --out-dir.";
throw (0, import_shared_model_refusal.refusal)("The command wrote no test report into the worktree.", fix);
}
for (const file of reports) fs.cpSync(path.join(tree, file), path.join(outDir, file));
return "Copied to ".concat(outDir, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(reports), ".");
}
//! src/engine/contract-view.ts
function viewContract({ contract, trust, spent, delivered }, amendments, notes) {
const { dod, plan: plan2, prose: prose2 } = contract;
const entries2 = (patterns) => patterns.map(({ text: text2, line, path: path14 }) => ({ text: text2, line, path: prose2 && path14 }));
return {
schema: 1,
task: contract.task,
digest: contract.dodHashes[0] ?? "",
tier: dod.tier ?? null,
trust,
spent,
dod: dod.path,
plan: plan2?.path ?? null,
criteria: (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract).map(({ criterion, files, verifyOnly }) => ({
id: criterion.id,
text: criterion.text,
line: criterion.line,
files: (0, import_shared_model_policy_policy.textsOf)(files),
verifyOnly,
delivered: delivered.includes(criterion.id)
})),
dodScope: entries2(dod.scope),
allowlist: plan2 ? entries2(plan2.allowlist) : null,
deny: entries2(dod.deny),
generated: entries2(dod.generated),
inertLines: dod.inertLines,
anchors: contract.anchors.filter(({ outside }) => !outside).map(({ path: path14 }) => path14),
amended: amendments.filter(({ status }) => status === (prose2 ? "tolerated" : "refused")).map(({ path: path14 }) => path14),
notes
};
}
//! src/engine/judge-write.ts
var NO_TASK = { inForce: [], pinnedTests: /* @__PURE__ */ new Map() };
function boundsOf({ policy, layout }, { inForce: [inForce], absence, pinnedTests }, changed) {
const task = inForce && { ...inForce, scope: new import_shared_report_wording.WriteScope(inForce.contract, policy, changed) };
return { policy, layout, task, absence, pinnedTests, isAllExempt: changed.every((path14) => layout.isExempt(path14)) };
}
function judgeWrite(bounds, question, rules = import_shared_report_wording.RULES) {
const { policy, layout, isAllExempt } = bounds;
const { path: path14, kind = layout.kindOf(path14) } = question;
const write = { ...question, kind, needsScope: (0, import_shared_minimatch_esm_index_min.isProduct)(kind) && !(isAllExempt && layout.isExempt(path14)) };
const blocks = ({ level }) => level === "error";
const rulingsFor = (role) => rules.flatMap((rule2) => {
const level = (0, import_shared_report_wording.levelOf)(rule2, policy);
const objection = level === "off" ? void 0 : rule2.judgeWrite?.({ ...write, role }, bounds);
return objection ? { ...objection, rule: rule2.id, level: level === "error" ? objection.atMost ?? level : level } : [];
});
const all = rulingsFor(question.role);
const ruling = all.find(blocks) ?? all[0] ?? explainGrant(write, bounds);
const { rule, message, fix, entry, pattern } = ruling;
return {
path: path14,
kind,
allowed: !all.some(blocks),
rule,
reason: message,
fix,
entry,
decidedBy: pattern && { text: pattern.text, path: pattern.path, line: pattern.line },
roles: policy.roles.all.filter((role) => !rulingsFor(role).some(blocks)).map(({ name: name2 }) => name2)
};
}
function findingsOf({ rule, reason, fix = "", path: path14, entry, allowed }, policy, role) {
const severity = rule && (0, import_shared_report_wording.levelOf)({ ...import_shared_report_wording.FINDING_KINDS[rule], id: rule }, policy);
if (!rule || !severity || severity === "off") return [];
return [
{
rule,
severity: allowed && severity === "error" ? "warning" : severity,
message: reason,
fix,
path: path14,
role: role?.name,
entry
}
];
}
function explainGrant(write, { task }) {
const { path: path14, kind, isNew, needsScope: needsScope2 } = write;
if (kind === "bookkeeping") return { message: "The planning tool's own file, which needs no scope." };
if (!(0, import_shared_minimatch_esm_index_min.isProduct)(kind))
return { message: "A ".concat(kind === "trace" ? "trace" : "planning", " file: roles hold it, not the write scope.") };
if (!needsScope2) return { message: "The policy exempts it, for as long as the change holds only exempt files." };
const scope = task && (0, import_shared_report_wording.scopeFor)(write, task);
const ground = scope?.groundFor(path14, isNew);
if (!ground || !(0, import_shared_report_wording.isGrant)(ground)) return { message: "No rule that is on applies." };
const pattern = scope?.patternBehind(path14, ground);
const by = pattern ? " by ".concat((0, import_shared_report_wording.cite)(pattern)) : "";
const messages = {
listed: "In scope".concat(by, "."),
generated: "Generated".concat(by, ", so it needs no scope."),
lockfile: task?.contract.prose ? "A lockfile." : "A lockfile whose package manifest changed in scope.",
unheld: "Notes need no scope, and nor does any file under a plan that names none.",
"anchored-test": "A test, which once anchored needs only the DoD's write scope. Allowed".concat(by, ".")
};
return { message: messages[ground], pattern };
}
function assignProps(e,...n){for(const s of n)for(const t of Reflect.ownKeys(s))Object.prototype.propertyIsEnumerable.call(s,t)&&(0,import_shared_zod_v4_core_schemas.assignProp)(e,t,s[t]);return e}function initializeContext(e){let n=e?.target??"draft-2020-12";return n==="draft-4"&&(n="draft-04"),n==="draft-7"&&(n="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??import_shared_zod_v4_core_schemas.globalRegistry,target:n,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}function handleUnrepresentable(e,n,s,t,f){const i=typeof n.unrepresentable=="function"?n.unrepresentable({zodSchema:e,path:t.path,message:f}):n.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(f);return Object.assign(s,i),!0}function processSchema(e,n,s={path:[],schemaPath:[]}){var t;const f=e._zod.def,i=n.seen.get(e);if(i)return i.count++,s.schemaPath.includes(e)&&(i.cycle=s.path),i.schema;const r={schema:{},count:1,cycle:void 0,path:s.path};n.seen.set(e,r),n.sharedDefsExtractedFor=void 0,n.sharedEmitDoneFor=void 0;const o=e._zod.toJSONSchema?.();if(o)r.schema=o;else{const d={...s,schemaPath:[...s.schemaPath,e],path:s.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(n,r.schema,d);else{const y=r.schema,u=n.processors[f.type];if(!u)throw new Error("[toJSONSchema]: Non-representable type encountered: ".concat(f.type));u(e,n,y,d)}const l=e._zod.parent;l&&(r.ref||(r.ref=l),processSchema(l,n,d),n.seen.get(l).isParent=!0)}const a=n.metadataRegistry.get(e);return a&&assignProps(r.schema,a),n.io==="input"&&isTransforming(e)&&(delete r.schema.examples,delete r.schema.default),n.io==="input"&&"_prefault"in r.schema&&((t=r.schema).default??(t.default=r.schema._prefault)),delete r.schema._prefault,n.seen.get(e).schema}function encodeJSONPointerSegment(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function extractDefs(e,n){const s=e.seen.get(n);if(!s)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;const t=new Map;for(const r of e.seen.entries()){const o=e.metadataRegistry.get(r[0])?.id;if(o){const a=t.get(o);if(a&&a!==r[0])throw new Error('Duplicate schema id "'.concat(o,'" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.'));t.set(o,r[0])}}const f=r=>{const o=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){const l=e.external.registry.get(r[0])?.id,y=e.external.uri??(p=>p);if(l)return{ref:y(l)};const u=r[1].defId??r[1].schema.id??"schema".concat(e.counter++);return r[1].defId=u,{defId:u,ref:"".concat(y("__shared"),"#/").concat(o,"/").concat(encodeJSONPointerSegment(u))}}const a="#",c="".concat(a,"/").concat(o,"/");if(r[1]===s&&!r[1].schema.id)return{ref:a};const d=r[1].schema.id??"__schema".concat(e.counter++);return{defId:d,ref:c+encodeJSONPointerSegment(d)}},i=r=>{if(r[1].schema.$ref)return;const o=r[1],{ref:a,defId:c}=f(r);o.def={...o.schema},c&&(o.defId=c);const d=o.schema;for(const l in d)delete d[l];d.$ref=a};if(e.cycles==="throw")for(const r of e.seen.entries()){const o=r[1];if(o.cycle)throw new Error("Cycle detected: #/".concat(o.cycle?.join("/"),'/<root>\n\nSet the `cycles` parameter to `"ref"` to resolve cyclical schemas with defs.'))}for(const r of e.seen.entries()){const o=r[1];if(n===r[0]){i(r);continue}if(e.external){const c=e.external.registry.get(r[0])?.id;if(n!==r[0]&&c){i(r);continue}}if(e.metadataRegistry.get(r[0])?.id){i(r);continue}if(o.cycle){i(r);continue}o.count>1&&e.reused==="ref"&&i(r)}e.external&&(e.sharedDefsExtractedFor=e.external)}function compactTypeUnion(e){const n=e.anyOf;if(!Array.isArray(n)||n.length===0||e.type!==void 0)return;const s=[];for(const t of n){if(!t||typeof t!="object")return;compactTypeUnion(t);const f=Object.keys(t);if(f.length!==1||f[0]!=="type")return;const i=t.type;for(const r of Array.isArray(i)?i:[i]){if(typeof r!="string")return;s.includes(r)||s.push(r)}}delete e.anyOf,e.type=s.length===1?s[0]:s}var FOLDABLE_KEYS=new Set(["type","properties","required","additionalProperties"]),UNION_KEYS=["oneOf","anyOf"];function undeclaredConstraint(e){const n=e.additionalProperties;return n===void 0||n===!1||typeof n!="object"||n===null?null:Object.keys(n).length?n:null}function foldObjects(e){const n=[];for(const i of e){if(typeof i!="object"||i.type!=="object")return null;for(const r in i)if(!FOLDABLE_KEYS.has(r))return null;n.push(i)}const s={},t=new Set;for(const i of n){for(const r in i.properties){if(Object.prototype.hasOwnProperty.call(s,r))continue;const o=[];for(const c of n){const d=c.properties?.[r]??undeclaredConstraint(c);d!=null&&(o.some(l=>JSON.stringify(l)===JSON.stringify(d))||o.push(d))}const a=o.length===1?o[0]:foldObjects(o)??{allOf:o};(0,import_shared_zod_v4_core_schemas.assignProp)(s,r,a)}for(const r of i.required??[])t.add(r)}const f={type:"object",properties:s};if(t.size&&(f.required=[...t]),n.every(i=>i.additionalProperties===!1))f.additionalProperties=!1;else{const i=[];for(const r of n){const o=undeclaredConstraint(r);o&&!i.some(a=>JSON.stringify(a)===JSON.stringify(o))&&i.push(o)}i.length===1?f.additionalProperties=i[0]:i.length>1&&(f.additionalProperties={allOf:i})}return f}function foldIntersection(e){const n=e.allOf;if(!Array.isArray(n)||n.length<2)return;for(const f of FOLDABLE_KEYS)if(f in e)return;const s=n.filter(f=>UNION_KEYS.some(i=>Array.isArray(f[i])));let t=null;if(!s.length)t=foldObjects(n);else{const f=s[0],i=UNION_KEYS.find(a=>Array.isArray(f[a]));if(Object.keys(f).length!==1)return;const r=n.filter(a=>a!==f),o=f[i].map(a=>foldObjects([...r,a]));if(o.some(a=>!a))return;t={[i]:o}}t&&(delete e.allOf,assignProps(e,t))}function finalize(e,n){const s=e.seen.get(n);if(!s)throw new Error("Unprocessed schema. This is a bug in Zod.");const t=o=>{const a=e.seen.get(o);if(a.ref===null)return;const c=a.def??a.schema,d={...c},l=a.ref;if(a.ref=null,l){t(l);const u=e.seen.get(l),p=u.schema;if(p.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(c.allOf=c.allOf??[],c.allOf.push(p)):assignProps(c,p),assignProps(c,d),o._zod.parent===l)for(const h in c)h==="$ref"||h==="allOf"||h in d||delete c[h];if(p.$ref&&u.def)for(const h in c)h==="$ref"||h==="allOf"||h in u.def&&JSON.stringify(c[h])===JSON.stringify(u.def[h])&&delete c[h]}const y=o._zod.parent;if(y&&y!==l){t(y);const u=e.seen.get(y);if(u?.schema.$ref&&(c.$ref=u.schema.$ref,u.def))for(const p in c)p==="$ref"||p==="allOf"||p in u.def&&JSON.stringify(c[p])===JSON.stringify(u.def[p])&&delete c[p]}e.override({zodSchema:o,jsonSchema:c,path:a.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(const o of[...e.seen.entries()].reverse())t(o[0]);if(e.target!=="openapi-3.0")for(const o of e.seen.entries())compactTypeUnion(o[1].def??o[1].schema);for(const o of e.deferred)o();if(e.intersections.length){const o=new Map;for(const a of e.seen.values())for(const c of[a.schema,a.def]){const d=c?.allOf;if(!Array.isArray(d))continue;const l=o.get(d);l?l.push(c):o.set(d,[c])}for(const a of e.intersections)for(const c of o.get(a)??[])foldIntersection(c)}}const f={};if(e.target==="draft-2020-12"?f.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?f.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?f.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){const o=e.external.registry.get(n)?.id;if(!o)throw new Error("Schema is missing an `id` property");f.$id=e.external.uri(o)}assignProps(f,s.defId?s.schema:s.def??s.schema);const i=e.metadataRegistry.get(n)?.id;i!==void 0&&f.id===i&&delete f.id;const r=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(const o of e.seen.entries()){const a=o[1];a.def&&a.defId&&(a.def.id===a.defId&&delete a.def.id,(0,import_shared_zod_v4_core_schemas.assignProp)(r,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(r).length>0&&(e.target==="draft-2020-12"?f.$defs=r:f.definitions=r);try{const o=JSON.parse(JSON.stringify(f));return Object.defineProperty(o,"~standard",{value:{...n["~standard"],jsonSchema:{input:createStandardJSONSchemaMethod(n,"input",e.processors),output:createStandardJSONSchemaMethod(n,"output",e.processors)}},enumerable:!1,writable:!1}),o}catch{throw new Error("Error converting schema to JSON.")}}function isTransforming(e,n){const s=n??{seen:new Set};if(s.seen.has(e))return!1;s.seen.add(e);const t=e._zod.def;if(t.type==="transform")return!0;if(t.type==="array")return isTransforming(t.element,s);if(t.type==="set")return isTransforming(t.valueType,s);if(t.type==="lazy")return isTransforming(t.getter(),s);if(t.type==="promise"||t.type==="optional"||t.type==="nonoptional"||t.type==="nullable"||t.type==="readonly"||t.type==="default"||t.type==="prefault"||t.type==="catch")return isTransforming(t.innerType,s);if(t.type==="intersection")return isTransforming(t.left,s)||isTransforming(t.right,s);if(t.type==="record"||t.type==="map")return isTransforming(t.keyType,s)||isTransforming(t.valueType,s);if(t.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:isTransforming(t.in,s)||isTransforming(t.out,s);if(t.type==="object"){for(const f in t.shape)if(isTransforming(t.shape[f],s))return!0;return!1}if(t.type==="union"){for(const f of t.options)if(isTransforming(f,s))return!0;return!1}if(t.type==="tuple"){for(const f of t.items)if(isTransforming(f,s))return!0;return!!(t.rest&&isTransforming(t.rest,s))}return!1}var createStandardJSONSchemaMethod=(e,n,s={})=>t=>{const{libraryOptions:f,target:i}=t??{},r=initializeContext({...f??{},target:i,io:n,processors:s});return processSchema(e,r),extractDefs(r,e),finalize(r,e)};
var narrowMin=(t,e,r)=>{(t[e]===void 0||r>t[e])&&(t[e]=r)},narrowMax=(t,e,r)=>{(t[e]===void 0||r<t[e])&&(t[e]=r)},narrowBoth=(t,e)=>{narrowMin(t,"minimum",e),narrowMax(t,"maximum",e)},addDivisor=(t,e)=>{t.multipleOf??(t.multipleOf=[]),t.multipleOf.includes(e)||t.multipleOf.push(e)},addPattern=(t,e)=>{t.patterns??(t.patterns=new Set),t.patterns.add(e)},intersectMime=(t,e)=>{t.mime=t.mime?t.mime.filter(r=>e.includes(r)):[...e]},setFormat=(t,e)=>{t.format=e,e.includes("int")&&(t.isInt=!0)},minContributor=(t,e)=>narrowMin(t,"minimum",e.minimum),maxContributor=(t,e)=>narrowMax(t,"maximum",e.maximum),formatContributor=t=>(e,r)=>{setFormat(e,r.format);const[s,n]=t[r.format];narrowMin(e,"minimum",s),narrowMax(e,"maximum",n)},contributors={greater_than:(t,e)=>narrowMin(t,e.inclusive?"minimum":"exclusiveMinimum",e.value),less_than:(t,e)=>narrowMax(t,e.inclusive?"maximum":"exclusiveMaximum",e.value),multiple_of:(t,e)=>addDivisor(t,e.value),number_format:formatContributor(import_shared_zod_v4_core_schemas.NUMBER_FORMAT_RANGES),bigint_format:formatContributor(import_shared_zod_v4_core_schemas.BIGINT_FORMAT_RANGES),min_length:minContributor,max_length:maxContributor,length_equals:(t,e)=>narrowBoth(t,e.length),min_size:minContributor,max_size:maxContributor,size_equals:(t,e)=>narrowBoth(t,e.size),string_format:(t,e)=>{setFormat(t,e.format),e.pattern&&addPattern(t,e.pattern),(e.format==="base64"||e.format==="base64url")&&(t.contentEncoding=e.format),(e.local||e.precision===-1)&&(t.laxFormat=!0)},mime_type:(t,e)=>intersectMime(t,e.mime)};function aggregateChecks(t){const e={},r=t._zod.def,s=t._zod.traits.has("$ZodCheck")?[t,...r.checks??[]]:r.checks??[];for(const o of s)contributors[o._zod.def.check]?.(e,o._zod.def);const n=t._zod.bag;n.minimum!==void 0&&narrowMin(e,"minimum",n.minimum),n.exclusiveMinimum!==void 0&&narrowMin(e,"exclusiveMinimum",n.exclusiveMinimum),n.maximum!==void 0&&narrowMax(e,"maximum",n.maximum),n.exclusiveMaximum!==void 0&&narrowMax(e,"exclusiveMaximum",n.exclusiveMaximum),n.multipleOf!==void 0&&addDivisor(e,n.multipleOf),n.format!==void 0&&(e.format??(e.format=n.format),n.format.includes("int")&&(e.isInt=!0)),n.mime&&intersectMime(e,n.mime);for(const o of n.patterns??[])addPattern(e,o);return e}var formatMap={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},exactPatterns=new Map([[import_shared_zod_v4_core_schemas.base64Charset,import_shared_zod_v4_core_schemas.base64],[import_shared_zod_v4_core_schemas.base64urlCharset,import_shared_zod_v4_core_schemas.base64url]]),exactPattern=t=>exactPatterns.get(t)??t,stringProcessor=(t,e,r,s)=>{const n=r;n.type="string";const{minimum:o,maximum:i,format:m,patterns:a,contentEncoding:f,laxFormat:c}=aggregateChecks(t);if(typeof o=="number"&&(n.minLength=o),typeof i=="number"&&(n.maxLength=i),m&&(n.format=formatMap[m]??m,n.format===""&&delete n.format,(m==="time"||c)&&delete n.format),f&&(n.contentEncoding=f),a&&a.size>0){const p=[...a].map(exactPattern);p.length===1?n.pattern=p[0].source:p.length>1&&(n.allOf=[...p.map(h=>({...e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0"?{type:"string"}:{},pattern:h.source}))])}},numberProcessor=(t,e,r,s)=>{const n=r,{minimum:o,maximum:i,multipleOf:m,exclusiveMaximum:a,exclusiveMinimum:f,isInt:c}=aggregateChecks(t);n.type=c?"integer":"number";const p=typeof f=="number"&&f>=(o??Number.NEGATIVE_INFINITY),h=typeof a=="number"&&a<=(i??Number.POSITIVE_INFINITY),u=e.target==="draft-04"||e.target==="openapi-3.0";if(p?u?(n.minimum=f,n.exclusiveMinimum=!0):n.exclusiveMinimum=f:typeof o=="number"&&(n.minimum=o),h?u?(n.maximum=a,n.exclusiveMaximum=!0):n.exclusiveMaximum=a:typeof i=="number"&&(n.maximum=i),m){const l=new Set;for(const _ of m)Number.isFinite(_)&&_!==0?l.add(Math.abs(_)):handleUnrepresentable(t,e,n,s,"A multipleOf divisor of ".concat(_," cannot be represented in JSON Schema"));const[d,...y]=l;d!==void 0&&(n.multipleOf=d),y.length&&(n.allOf=[...n.allOf??[],...y.map(_=>({multipleOf:_}))])}},booleanProcessor=(t,e,r,s)=>{r.type="boolean"},bigintProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"BigInt cannot be represented in JSON Schema")},symbolProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Symbols cannot be represented in JSON Schema")},nullProcessor=(t,e,r,s)=>{e.target==="openapi-3.0"?(r.type="string",r.nullable=!0,r.enum=[null]):r.type="null"},undefinedProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Undefined cannot be represented in JSON Schema")},voidProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Void cannot be represented in JSON Schema")},neverProcessor=(t,e,r,s)=>{r.not={}},anyProcessor=(t,e,r,s)=>{},unknownProcessor=(t,e,r,s)=>{},dateProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Date cannot be represented in JSON Schema")},enumProcessor=(t,e,r,s)=>{const n=t._zod.def,o=(0,import_shared_zod_v4_core_schemas.getEnumValues)(n.entries);if(o.length===0){r.not={};return}o.every(i=>typeof i=="number")&&(r.type="number"),o.every(i=>typeof i=="string")&&(r.type="string"),r.enum=o},literalProcessor=(t,e,r,s)=>{const n=t._zod.def;if(n.values.length===0){r.not={};return}const o=[];for(const i of n.values)if(i===void 0){if(handleUnrepresentable(t,e,r,s,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof i=="bigint"){if(handleUnrepresentable(t,e,r,s,"BigInt literals cannot be represented in JSON Schema"))return;o.push(Number(i))}else o.push(i);if(o.length!==0)if(o.length===1){const i=o[0];r.type=i===null?"null":typeof i,e.target==="draft-04"||e.target==="openapi-3.0"?r.enum=[i]:r.const=i}else o.every(i=>typeof i=="number")&&(r.type="number"),o.every(i=>typeof i=="string")&&(r.type="string"),o.every(i=>typeof i=="boolean")&&(r.type="boolean"),o.every(i=>i===null)&&(r.type="null"),r.enum=o},nanProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"NaN cannot be represented in JSON Schema")},templateLiteralProcessor=(t,e,r,s)=>{const n=r,o=t._zod.pattern;if(!o)throw new Error("Pattern not found in template literal");n.type="string",n.pattern=o.source},fileProcessor=(t,e,r,s)=>{const n=r;n.type="string",n.format="binary",n.contentEncoding="binary";const{minimum:o,maximum:i,mime:m}=aggregateChecks(t);o!==void 0&&(n.minLength=o),i!==void 0&&(n.maxLength=i),m&&(m.length===0?n.not={}:m.length===1?n.contentMediaType=m[0]:n.anyOf=m.map(a=>({contentMediaType:a})))},successProcessor=(t,e,r,s)=>{r.type="boolean"},customProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Custom types cannot be represented in JSON Schema")},functionProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Function types cannot be represented in JSON Schema")},transformProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Transforms cannot be represented in JSON Schema")},mapProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Map cannot be represented in JSON Schema")},setProcessor=(t,e,r,s)=>{handleUnrepresentable(t,e,r,s,"Set cannot be represented in JSON Schema")},arrayProcessor=(t,e,r,s)=>{const n=r,o=t._zod.def,{minimum:i,maximum:m}=aggregateChecks(t);typeof i=="number"&&(n.minItems=i),typeof m=="number"&&(n.maxItems=m),n.type="array",n.items=processSchema(o.element,e,{...s,path:[...s.path,"items"]})};function inputOptin(t){const e=t._zod.def;return e.type==="pipe"&&e.in._zod.traits.has("$ZodTransform")?inputOptin(e.out):e.type==="catch"?inputOptin(e.innerType):t._zod.optin}var objectProcessor=(t,e,r,s)=>{const n=r,o=t._zod.def,i=o.shape;if(Object.getOwnPropertySymbols(i).length&&handleUnrepresentable(t,e,n,s,"Symbol keys cannot be represented in JSON Schema"))return;n.type="object",n.properties={};for(const f in i)(0,import_shared_zod_v4_core_schemas.assignProp)(n.properties,f,processSchema(i[f],e,{...s,path:[...s.path,"properties",f]}));const a=[];for(const f of Object.keys(i)){const c=o.shape[f];(e.io==="input"?inputOptin(c)===void 0:c._zod.optout===void 0)&&a.push(f)}a.length>0&&(n.required=a),o.catchall?._zod.def.type==="never"?n.additionalProperties=!1:o.catchall?o.catchall&&(n.additionalProperties=processSchema(o.catchall,e,{...s,path:[...s.path,"additionalProperties"]})):e.io==="output"&&(n.additionalProperties=!1)},unionProcessor=(t,e,r,s)=>{const n=t._zod.def,o=n.inclusive===!1,i=n.options.map((m,a)=>processSchema(m,e,{...s,path:[...s.path,o?"oneOf":"anyOf",a]}));o?r.oneOf=i:r.anyOf=i},intersectionProcessor=(t,e,r,s)=>{const n=t._zod.def,o=processSchema(n.left,e,{...s,path:[...s.path,"allOf",0]}),i=processSchema(n.right,e,{...s,path:[...s.path,"allOf",1]}),m=f=>"allOf"in f&&Object.keys(f).length===1,a=[...m(o)?o.allOf:[o],...m(i)?i.allOf:[i]];r.allOf=a,e.intersections.push(a)},tupleProcessor=(t,e,r,s)=>{const n=r,o=t._zod.def;n.type="array";const i=e.target==="draft-2020-12"?"prefixItems":"items",m=e.target==="draft-2020-12"||e.target==="openapi-3.0"?"items":"additionalItems",a=o.items.map((d,y)=>processSchema(d,e,{...s,path:[...s.path,i,y]})),f=o.rest?processSchema(o.rest,e,{...s,path:[...s.path,m,...e.target==="openapi-3.0"?[o.items.length]:[]]}):null;let c=o.items.length;for(;c>0;){const d=o.items[c-1];if(!(e.io==="input"?inputOptin(d)!==void 0:d._zod.optout==="optional"))break;c--}const p=o.items.length,h=!o.rest;e.target==="draft-2020-12"?(n.prefixItems=a,h?n.items=!1:f&&(n.items=f),c>0&&(n.minItems=c),h&&(n.maxItems=p)):e.target==="openapi-3.0"?(n.items={anyOf:a},f&&n.items.anyOf.push(f),c>0&&(n.minItems=c),h&&(n.maxItems=p)):(n.items=a,h?n.additionalItems=!1:f&&(n.additionalItems=f),c>0&&(n.minItems=c),h&&(n.maxItems=p));const{minimum:u,maximum:l}=aggregateChecks(t);typeof u=="number"&&(n.minItems=u),typeof l=="number"&&(n.maxItems=l)};function stringifyKeyNames(t,e,r){if(e.$ref){if(r.has(e))return e;r.add(e);const l=t.get(e)?.def;if(!l)return e;const d=stringifyKeyNames(t,l,r);return d===l?e:d}for(const l of["anyOf","oneOf"]){const d=e[l];if(!Array.isArray(d))continue;const y=d.map(_=>stringifyKeyNames(t,_,r));y.some((_,v)=>_!==d[v])&&(e={...e,[l]:y})}const s=Array.isArray(e.type)?e.type:[e.type],n=!s.includes("string")&&s.some(l=>l==="number"||l==="integer"),o=e.enum??(e.const!==void 0?[e.const]:void 0);if(!n&&!o?.some(l=>typeof l=="number"))return e;const{minimum:i,maximum:m,exclusiveMinimum:a,exclusiveMaximum:f,multipleOf:c,format:p,id:h,...u}=e;return u.enum?u.enum=u.enum.map(l=>typeof l=="number"?String(l):l):typeof u.const=="number"&&(u.const=String(u.const)),n&&(u.type="string",o||(u.pattern=(s.includes("number")?import_shared_zod_v4_core_schemas.number:import_shared_zod_v4_core_schemas.integer).source)),u}var pendingRecords=new WeakMap;function rewriteKeyNames(t){const e=new Map;for(const s of t.seen.values())s.def&&!e.has(s.schema)&&e.set(s.schema,s);const r=new Map;for(const s of pendingRecords.get(t)??[]){const n=t.seen.get(s),o=(n?.def??n?.schema)?.propertyNames;if(!o||o===!0||r.has(o))continue;const i=stringifyKeyNames(e,o,new Set);i!==o&&r.set(o,i)}if(r.size)for(const s of t.seen.values())for(const n of[s.schema,s.def]){const o=n&&r.get(n.propertyNames);o&&(n.propertyNames=o)}}var recordProcessor=(t,e,r,s)=>{const n=r,o=t._zod.def;n.type="object";const i=o.keyType,m=aggregateChecks(i).patterns;if(o.mode==="loose"&&m&&m.size>0){const c=processSchema(o.valueType,e,{...s,path:[...s.path,"patternProperties","*"]});n.patternProperties={};for(const p of m)(0,import_shared_zod_v4_core_schemas.assignProp)(n.patternProperties,exactPattern(p).source,c)}else{if(e.target==="draft-07"||e.target==="draft-2020-12"){n.propertyNames=processSchema(o.keyType,e,{...s,path:[...s.path,"propertyNames"]});let c=pendingRecords.get(e);c||(c=[],pendingRecords.set(e,c),e.deferred.push(()=>rewriteKeyNames(e))),c.push(t)}n.additionalProperties=processSchema(o.valueType,e,{...s,path:[...s.path,"additionalProperties"]})}const a=i._zod.values,f=e.io==="input"&&inputOptin(o.valueType)!==void 0;if(a&&!o.partial&&!f){const c=[...a].filter(p=>typeof p=="string"||typeof p=="number");c.length>0&&(n.required=c.map(String))}},nullableProcessor=(t,e,r,s)=>{const n=t._zod.def,o=processSchema(n.innerType,e,s),i=e.seen.get(t);e.target==="openapi-3.0"?(i.ref=n.innerType,r.nullable=!0):r.anyOf=[o,{type:"null"}]},nonoptionalProcessor=(t,e,r,s)=>{const n=t._zod.def;processSchema(n.innerType,e,s);const o=e.seen.get(t);o.ref=n.innerType},UNREPRESENTABLE_DEFAULT=Symbol();function serializeDefaultValue(t,e,r,s,n){let o=!1;const i=JSON.stringify(t,(m,a)=>typeof a!="bigint"?a:(o=!0,null));return o?(handleUnrepresentable(e,r,s,n,"BigInt defaults cannot be represented in JSON Schema"),UNREPRESENTABLE_DEFAULT):JSON.parse(i)}var defaultProcessor=(t,e,r,s)=>{const n=t._zod.def;processSchema(n.innerType,e,s);const o=e.seen.get(t);o.ref=n.innerType;const i=serializeDefaultValue(n.defaultValue,t,e,r,s);i!==UNREPRESENTABLE_DEFAULT&&(r.default=i)},prefaultProcessor=(t,e,r,s)=>{const n=t._zod.def;processSchema(n.innerType,e,s);const o=e.seen.get(t);if(o.ref=n.innerType,e.io!=="input")return;const i=serializeDefaultValue(n.defaultValue,t,e,r,s);i!==UNREPRESENTABLE_DEFAULT&&(r._prefault=i)},catchProcessor=(t,e,r,s)=>{const n=t._zod.def;processSchema(n.innerType,e,s);const o=e.seen.get(t);o.ref=n.innerType;let i;try{i=n.catchValue(void 0)}catch{handleUnrepresentable(t,e,r,s,"Dynamic catch values are not supported in JSON Schema");return}r.default=i},pipeProcessor=(t,e,r,s)=>{const n=t._zod.def,o=n.in._zod.traits.has("$ZodTransform"),i=e.io==="input"?o?n.out:n.in:n.out;processSchema(i,e,s);const m=e.seen.get(t);m.ref=i},readonlyProcessor=(t,e,r,s)=>{const n=t._zod.def;processSchema(n.innerType,e,s);const o=e.seen.get(t);o.ref=n.innerType,r.readOnly=!0},promiseProcessor=(t,e,r,s)=>{const n=t._zod.def;processSchema(n.innerType,e,s);const o=e.seen.get(t);o.ref=n.innerType},optionalProcessor=(t,e,r,s)=>{const n=t._zod.def;processSchema(n.innerType,e,s);const o=e.seen.get(t);o.ref=n.innerType},lazyProcessor=(t,e,r,s)=>{const n=t._zod.innerType;processSchema(n,e,s);const o=e.seen.get(t);o.ref=n},allProcessors={string:stringProcessor,number:numberProcessor,boolean:booleanProcessor,bigint:bigintProcessor,symbol:symbolProcessor,null:nullProcessor,undefined:undefinedProcessor,void:voidProcessor,never:neverProcessor,any:anyProcessor,unknown:unknownProcessor,date:dateProcessor,enum:enumProcessor,literal:literalProcessor,nan:nanProcessor,template_literal:templateLiteralProcessor,file:fileProcessor,success:successProcessor,custom:customProcessor,function:functionProcessor,transform:transformProcessor,map:mapProcessor,set:setProcessor,array:arrayProcessor,object:objectProcessor,union:unionProcessor,intersection:intersectionProcessor,tuple:tupleProcessor,record:recordProcessor,nullable:nullableProcessor,nonoptional:nonoptionalProcessor,default:defaultProcessor,prefault:prefaultProcessor,catch:catchProcessor,pipe:pipeProcessor,readonly:readonlyProcessor,promise:promiseProcessor,optional:optionalProcessor,lazy:lazyProcessor};function toJSONSchema(t,e){if("_idmap"in t){const s=t,n=initializeContext({...e,processors:allProcessors}),o={};for(const a of s._idmap.entries()){const[f,c]=a;processSchema(c,n)}const i={},m={registry:s,uri:e?.uri,defs:o};n.external=m;for(const a of s._idmap.entries()){const[f,c]=a;extractDefs(n,c),(0,import_shared_zod_v4_core_schemas.assignProp)(i,f,finalize(n,c))}if(Object.keys(o).length>0){const a=n.target==="draft-2020-12"?"$defs":"definitions";i.__shared={[a]:o}}return{schemas:i}}const r=initializeContext({...e,processors:allProcessors});return processSchema(t,r),extractDefs(r,t),finalize(r,t)}
//! src/engine/ask.ts
async function findBounds(change, stance, upcoming = []) {
const resolution = await (0, import_shared_markdown_it_markdown_it.resolveChange)(change, stance, upcoming);
const { absence } = resolution;
if (absence?.isMisnamed) throw new import_shared_model_refusal.Refusal("task-ambiguous", absence.message, absence.fix);
const binding = { ...resolution, absence: stance.needsTask ? absence : void 0 };
return { bounds: boundsOf(change, binding, [...change.net.keys(), ...upcoming]), resolution };
}
async function isNewFile({ repo, span }, path14) {
return await repo.entryAt(span.base, path14) === void 0;
}
function whyLocal(local, given, roleName) {
return (0, import_shared_markdown_it_markdown_it.withChange)(local, async (change) => {
const role = roleName === void 0 ? void 0 : (0, import_shared_model_policy_policy.requireRole)(change.policy, roleName);
const path14 = (0, import_shared_markdown_it_markdown_it.requireInside)(given, change.repo);
const { bounds } = await findBounds(change, import_shared_markdown_it_markdown_it.STANCES.question, [path14]);
return judgeWrite(bounds, { path: path14, role, isNew: await isNewFile(change, path14) });
});
}
function placeAtHand(history, fix) {
const choice = (0, import_shared_markdown_it_markdown_it.chooseTask)(history);
if ("place" in choice) return choice.place;
const { absence } = choice;
if (absence.isMisnamed) throw new import_shared_model_refusal.Refusal("task-ambiguous", absence.message, absence.fix);
const latest = (0, import_shared_markdown_it_markdown_it.latestTask)(history);
if (latest) return latest;
throw (0, import_shared_model_refusal.refusal)(absence.message, fix ?? absence.fix);
}
function showLocal(local) {
return (0, import_shared_markdown_it_markdown_it.withChange)(local, async (change) => {
const prose2 = await (0, import_shared_markdown_it_markdown_it.findProse)(change, import_shared_markdown_it_markdown_it.STANCES.question);
if (prose2?.absence) throw (0, import_shared_model_refusal.refusal)(prose2.absence.message, prose2.absence.fix);
if (prose2?.inForce[0]) return viewContract(prose2.inForce[0], prose2.amendments, prose2.notes);
return change.askTasks((history) => {
const place = placeAtHand(history);
const { inForce, amendments } = (0, import_shared_markdown_it_markdown_it.findInForce)(history, place);
if (inForce) return viewContract(inForce, amendments);
const { message, fix } = (0, import_shared_markdown_it_markdown_it.noDodAt)(place.paths.dod);
throw (0, import_shared_model_refusal.refusal)(message, fix);
});
});
}
//! src/git/ignored.ts
async function isIgnored(git, file) {
const plain = git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
return (await plain.attempt(["check-ignore", "--quiet", "--", "./".concat(file)])).status === 0;
}
//! src/engine/report.ts
var text = (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)());
var oid = (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)());
var findingSchema = (0, import_shared_zod_v4_core_schemas.object)({
rule: (0, import_shared_zod_v4_core_schemas._enum)(Object.keys(import_shared_report_wording.FINDING_KINDS)),
severity: (0, import_shared_zod_v4_core_schemas._enum)(import_shared_report_wording.SEVERITIES),
message: (0, import_shared_zod_v4_core_schemas.string)(),
fix: (0, import_shared_zod_v4_core_schemas.string)(),
path: text,
line: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.int)()),
file: text,
commit: text,
role: text,
criterion: text,
entry: text,
/** The command or comment with which `fix` begins. */
command: text,
/** The login of the approver who let this error through. */
acceptedBy: text
});
var acceptanceSchema = (0, import_shared_zod_v4_core_schemas.object)({
login: (0, import_shared_zod_v4_core_schemas.string)(),
commit: (0, import_shared_zod_v4_core_schemas.string)(),
by: (0, import_shared_zod_v4_core_schemas._enum)(["comment", "review"]),
/** Empty where it is for all errors. */
paths: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
reason: (0, import_shared_zod_v4_core_schemas.string)()
});
var contractSchema = (0, import_shared_zod_v4_core_schemas.object)({
task: (0, import_shared_zod_v4_core_schemas.string)(),
/** The planning tool that wrote it, if one did. */
source: text,
/** The SHA-256 of the DoD in force. */
digest: (0, import_shared_zod_v4_core_schemas.string)(),
dod: (0, import_shared_zod_v4_core_schemas.string)(),
plan: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
dodScope: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
allowlist: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())),
spent: (0, import_shared_zod_v4_core_schemas.boolean)(),
anchors: (0, import_shared_zod_v4_core_schemas.object)({ checked: (0, import_shared_zod_v4_core_schemas.int)(), notChecked: (0, import_shared_zod_v4_core_schemas.int)() }),
/** How a plan-only or approved change altered the contract that stood before it. */
amendments: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ path: (0, import_shared_zod_v4_core_schemas.string)(), added: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()), removed: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()) }))
});
var testsSchema = (0, import_shared_zod_v4_core_schemas.object)({
status: (0, import_shared_zod_v4_core_schemas._enum)(["passed", "failed", "skipped", "none"]),
names: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
listed: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())
});
var criterionSchema = (0, import_shared_zod_v4_core_schemas.object)({
id: (0, import_shared_zod_v4_core_schemas.string)(),
task: (0, import_shared_zod_v4_core_schemas.string)(),
text: (0, import_shared_zod_v4_core_schemas.string)(),
line: (0, import_shared_zod_v4_core_schemas.int)(),
status: (0, import_shared_zod_v4_core_schemas._enum)(import_shared_minimatch_esm_index_min.CRITERION_STATUSES),
/** The plan's entries for it, and those among them that the change wrote to. */
files: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
touched: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
/** With no test results, only the names that the manifest lists. */
tests: (0, import_shared_zod_v4_core_schemas.union)([(0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()), testsSchema])
});
var fileSchema = (0, import_shared_zod_v4_core_schemas.object)({
path: (0, import_shared_zod_v4_core_schemas.string)(),
status: (0, import_shared_zod_v4_core_schemas._enum)(["added", "modified", "deleted"]),
/** Lines. Absent for a binary file, and where they were not counted. */
added: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.int)()),
removed: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.int)()),
binary: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.literal)(true)),
/** The ids of those that the plan maps it to. */
criteria: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
kind: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas._enum)(["test", "contract"])),
/** What it is after the change, and was not before. */
becomes: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas._enum)(["executable", "symlink", "submodule"])),
newDependencies: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()))
});
var roleEventSchema = (0, import_shared_zod_v4_core_schemas.union)([
(0, import_shared_zod_v4_core_schemas.object)({ event: (0, import_shared_zod_v4_core_schemas.literal)("role-start"), role: (0, import_shared_zod_v4_core_schemas.string)(), commit: text }),
(0, import_shared_zod_v4_core_schemas.object)({ event: (0, import_shared_zod_v4_core_schemas.literal)("role-transition"), from: (0, import_shared_zod_v4_core_schemas.string)(), to: (0, import_shared_zod_v4_core_schemas.string)(), commit: text }),
(0, import_shared_zod_v4_core_schemas.object)({ event: (0, import_shared_zod_v4_core_schemas.literal)("role-violation"), role: (0, import_shared_zod_v4_core_schemas.string)(), path: (0, import_shared_zod_v4_core_schemas.string)(), commit: text })
]);
var phaseSchema = (0, import_shared_zod_v4_core_schemas.object)({
role: (0, import_shared_zod_v4_core_schemas.string)(),
stated: (0, import_shared_zod_v4_core_schemas.boolean)(),
firstCommit: oid,
subject: (0, import_shared_zod_v4_core_schemas.string)(),
commits: (0, import_shared_zod_v4_core_schemas.int)(),
writes: (0, import_shared_zod_v4_core_schemas.int)(),
violations: (0, import_shared_zod_v4_core_schemas.int)()
});
var reportSchema = (0, import_shared_zod_v4_core_schemas.object)({
schema: (0, import_shared_zod_v4_core_schemas.literal)(1),
verdict: (0, import_shared_zod_v4_core_schemas._enum)(["pass", "fail", "waived", "skipped", "error"]),
mode: (0, import_shared_zod_v4_core_schemas._enum)(["enforce", "report"]),
trust: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas._enum)(import_shared_model_policy_policy.TRUST_LEVELS)),
base: oid,
mergeBase: oid,
head: oid,
/** Whether work that is not in `head` yet was judged with it. */
uncommitted: (0, import_shared_zod_v4_core_schemas.boolean)(),
planOnly: (0, import_shared_zod_v4_core_schemas.boolean)(),
changedFiles: (0, import_shared_zod_v4_core_schemas.int)(),
contract: (0, import_shared_zod_v4_core_schemas.nullable)(contractSchema),
/** The further contracts of a plan-only change that brings several. */
otherContracts: (0, import_shared_zod_v4_core_schemas.array)(contractSchema),
approvedBy: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
waiver: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.object)({ login: (0, import_shared_zod_v4_core_schemas.string)(), commit: (0, import_shared_zod_v4_core_schemas.string)(), reason: (0, import_shared_zod_v4_core_schemas.string)() })),
/** Those that let an error through. */
acceptances: (0, import_shared_zod_v4_core_schemas._default)((0, import_shared_zod_v4_core_schemas.array)(acceptanceSchema), []),
/** Why a change was skipped, what was not checked, and which approvals did not count. */
notes: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
findings: (0, import_shared_zod_v4_core_schemas.array)(findingSchema),
criteria: (0, import_shared_zod_v4_core_schemas.array)(criterionSchema),
/** Empty in an audit, and where the verdict is `error`. */
files: (0, import_shared_zod_v4_core_schemas._default)((0, import_shared_zod_v4_core_schemas.array)(fileSchema), []),
timeline: (0, import_shared_zod_v4_core_schemas.array)(phaseSchema),
events: (0, import_shared_zod_v4_core_schemas.array)(roleEventSchema)
});
function testsOf({ tests }) {
return Array.isArray(tests) ? { names: tests, listed: tests } : tests;
}
//! src/report/selection.ts
function lowestRanked(items, most, rankOf) {
if (items.length <= most) return items;
return items.map((item, index) => ({ item, index, rank: rankOf(item) })).sort((a, b) => a.rank - b.rank).slice(0, Math.max(0, most)).sort((a, b) => a.index - b.index).map(({ item }) => item);
}
function mostUseful(findings, most, kindOf = ({ rule }) => rule) {
const seen = /* @__PURE__ */ new Map();
return lowestRanked(findings, most, (finding) => {
const kind = kindOf(finding);
const repeats = seen.get(kind) ?? 0;
seen.set(kind, repeats + 1);
return repeats === 0 ? 0 : import_shared_report_wording.SEVERITIES.indexOf(finding.severity) * findings.length + repeats;
});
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
var MOST_FOR_AGENTS = 20;
function groupsOf(all, mostAt) {
return [...(0, import_shared_model_collections.groupBy)(all, ({ severity }) => severity)].flatMap(
([severity, ofSeverity]) => [...(0, import_shared_model_collections.groupBy)(ofSeverity, ({ rule }) => rule)].map(([rule, findings]) => {
const most = mostAt(severity);
const shown = mostUseful(findings, most, ({ fix }) => fix);
const messages = (0, import_shared_model_collections.unique)(shown.map(({ message }) => message));
const unlisted = findings.filter(({ command }) => !command?.startsWith("mnm-gate amend"));
const entries2 = (0, import_shared_model_collections.unique)(unlisted.map(({ entry }) => entry)).filter((entry) => entry !== void 0);
return {
rule,
severity,
total: findings.length,
sharedMessage: shown.length > 1 && messages.length === 1 ? messages[0] : void 0,
remedies: [...(0, import_shared_model_collections.groupBy)(shown, ({ fix }) => fix)].map(([fix, cured]) => ({
fix,
command: cured[0]?.command,
problems: [...(0, import_shared_model_collections.groupBy)(cured, ({ message }) => message)]
})),
findingsLeftOut: findings.length - shown.length,
entries: entries2.slice(0, most),
entriesLeftOut: Math.max(0, entries2.length - most)
};
})
);
}
function findingLines(findings) {
return groupsOf(findings, () => MOST_FOR_AGENTS).flatMap(({ rule, severity, remedies, findingsLeftOut }) => [
...remedies.flatMap(({ fix, problems }) => [
...problems.flatMap(([message, alike]) => [
"".concat(severity, " ").concat(rule, ": ").concat(message),
...alike.flatMap(({ path: path14 }) => path14 === void 0 ? [] : "  ".concat(path14))
]),
"  Fix: ".concat(fix)
]),
...findingsLeftOut > 0 ? ["  And ".concat(findingsLeftOut, " more.")] : []
]);
}
//! src/agents/real-path.ts
const fs2 = require("node:fs");
const path2 = require("node:path");
var MOST_LINKS = 40;
var SEPARATORS = process.platform === "win32" ? /[\\/]/ : /\//;
function follow(file, links = 0) {
if (links > MOST_LINKS) throw (0, import_shared_model_refusal.refusal)("".concat(file, " leads into a loop of symlinks."), "Write to the file's real path.");
const { root } = path2.parse(file);
let reached = root;
for (const segment of file.slice(root.length).split(SEPARATORS)) {
const next = path2.join(reached, segment);
const stats = fs2.existsSync(reached) && fs2.statSync(reached).isDirectory() ? fs2.lstatSync(next, { throwIfNoEntry: false }) : void 0;
if (stats?.isSymbolicLink()) {
const target = fs2.readlinkSync(next);
reached = follow(path2.isAbsolute(target) ? target : "".concat(reached).concat(path2.sep).concat(target), links + 1);
} else {
reached = stats ? fs2.realpathSync.native(next) : next;
}
}
return reached;
}
function pathWithin(root, file) {
const relative = path2.relative(root, file).split(path2.sep).join("/");
return /^(\.\.(\/|$)|$)/.test(relative) || path2.isAbsolute(relative) ? void 0 : relative;
}
//! src/agents/state-path.ts
const path3 = require("node:path");
function statePath(gitFolder, name2) {
return path3.join(gitFolder, "mnm-gate", name2);
}
//! src/agents/phase/commit.ts
const path4 = require("node:path");
async function commitPaths(repo, head, paths, message) {
const git = new import_shared_markdown_it_markdown_it.Git((0, import_shared_markdown_it_markdown_it.requireWorkTree)(repo));
const apart = git.with({
env: { GIT_INDEX_FILE: path4.join(repo.places.scratch, "commit-index"), GIT_LITERAL_PATHSPECS: "0" }
});
const emptyTree = async () => (await git.output(["hash-object", "-t", "tree", "--stdin"])).trim();
const start = head ?? await emptyTree();
const staged = new Set(
(0, import_shared_tasks_timeline.parseDiff)(await git.output(["diff-index", "--cached", ...import_shared_tasks_timeline.RAW_OPTIONS, start, "--"])).map((change) => change.path)
);
await apart.output(["read-tree", start]);
await apart.output(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
input: paths.map((file) => "".concat(file, "\0")).join("")
});
await apart.output(["commit", "--quiet", "--cleanup=whitespace", "--file=-"], { input: message });
const committed = (0, import_shared_tasks_timeline.parseDiff)(await git.output(["diff-tree", ...import_shared_tasks_timeline.RAW_OPTIONS, start, "HEAD", "--"]));
const entries2 = committed.filter((change) => !staged.has(change.path)).map((change) => "".concat(change.newMode, " ").concat(change.newOid, "	").concat(change.path, "\0"));
await git.output(["update-index", "-z", "--index-info"], { input: entries2.join("") });
return (await git.output(["rev-parse", "HEAD"])).trim();
}
//! src/agents/phase/run-log.ts
const fs5 = require("node:fs");
const path7 = require("node:path");
//! src/system/atomic-write.ts
const fs3 = require("node:fs");
const path5 = require("node:path");
function writeAtomically(file, content) {
fs3.mkdirSync(path5.dirname(file), { recursive: true });
const partial = "".concat(file, ".").concat(process.pid, ".tmp");
try {
fs3.writeFileSync(partial, content);
fs3.renameSync(partial, file);
} finally {
fs3.rmSync(partial, { force: true });
}
}
//! src/agents/state.ts
var import_proper_lockfile = (0, import_shared_helpers.__toESM)(require_proper_lockfile(), 1);
const fs4 = require("node:fs");
const path6 = require("node:path");
var LOCKING = {
realpath: false,
stale: 1e4,
retries: { retries: 200, minTimeout: 5, maxTimeout: 150, randomize: true }
};
var StateFile = class {
constructor(file, schema, whenEmpty, limit = "logBytes") {
this.file = file;
this.schema = schema;
this.whenEmpty = whenEmpty;
this.limit = limit;
}
file;
schema;
whenEmpty;
limit;
read() {
const size = fs4.statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
if (size === 0) return structuredClone(this.whenEmpty);
if (this.limit) (0, import_shared_model_limits.enforceLimit)(this.limit, size, { path: this.file });
try {
const value = JSON.parse((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(fs4.readFileSync(this.file)));
this.schema.parse(value);
return value;
} catch (error) {
const cause = error instanceof import_shared_zod_v4_core_schemas.$ZodError ? "it holds something else" : (0, import_shared_model_refusal.messageOf)(error);
const fix = "It was left as it is. Move it away, and a new one is started.";
throw (0, import_shared_model_refusal.refusal)("mnm-gate cannot add to this file: ".concat(cause, "."), fix, { path: this.file });
}
}
/** Lets `change` alter the value in place, while no other process can. Nothing is saved if it throws. */
async update(change) {
fs4.mkdirSync(path6.dirname(this.file), { recursive: true });
const unlock = await (0, import_proper_lockfile.lock)(this.file, LOCKING);
try {
const value = this.read();
const result = change(value);
writeAtomically(this.file, (0, import_shared_report_json.renderJson)(value));
return result;
} finally {
await unlock();
}
}
};
//! src/agents/phase/run-log.ts
var statusSchema = (0, import_shared_zod_v4_core_schemas._enum)(["ok", "failed-role", "failed-scope", "failed-command", "error"]);
var phaseSchema2 = (0, import_shared_zod_v4_core_schemas.object)({
role: (0, import_shared_zod_v4_core_schemas.string)(),
status: statusSchema,
/** Null where there was no contract. */
task: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
digest: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
/** Only the program, since its arguments may hold a secret. */
program: (0, import_shared_zod_v4_core_schemas.string)(),
startedAt: (0, import_shared_zod_v4_core_schemas.string)(),
endedAt: (0, import_shared_zod_v4_core_schemas.string)(),
commandStatus: (0, import_shared_zod_v4_core_schemas.int)(),
signal: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
writes: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
/** The writes that failed the phase, each with the object id that its file had before. */
rejected: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ path: (0, import_shared_zod_v4_core_schemas.string)(), before: (0, import_shared_zod_v4_core_schemas.string)() })),
commits: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
findings: (0, import_shared_zod_v4_core_schemas.array)(findingSchema)
});
var runLogSchema = (0, import_shared_zod_v4_core_schemas.object)({
schema: (0, import_shared_zod_v4_core_schemas.literal)(1),
/** The last phase's. */
status: statusSchema,
phases: (0, import_shared_zod_v4_core_schemas.array)(phaseSchema2),
events: (0, import_shared_zod_v4_core_schemas.array)(roleEventSchema)
});
var EMPTY_LOG = { schema: 1, status: "ok", phases: [], events: [] };
var MOST_IN_SHORT_LIST = 100;
var RunLog = class {
file;
/** Tried before the command runs, so that a phase is never lost to a log that cannot take it. */
constructor(file) {
try {
fs5.mkdirSync(path7.dirname(file), { recursive: true });
fs5.accessSync(path7.dirname(file), fs5.constants.W_OK);
} catch (error) {
const message = "The run log cannot be written: ".concat((0, import_shared_model_refusal.messageOf)(error));
throw (0, import_shared_model_refusal.refusal)(message, "Name another with --report.", { path: file });
}
this.file = path7.resolve(file);
}
/** With those that were last set aside, since the next phase may have to undo their writes. */
recentPhases() {
const count2 = this.#countAside();
const { phases } = logAt(this.file).read();
try {
return count2 === 0 ? phases : [...logAt(this.#aside(count2)).read().phases, ...phases];
} catch {
return phases;
}
}
/** Gives the files that it set aside. */
append(phase) {
return logAt(this.file).update((log) => {
const earlier = log.phases.at(-1)?.role;
const isFull = (candidate) => Buffer.byteLength((0, import_shared_report_json.renderJson)(candidate)) > (0, import_shared_model_limits.limitOf)("logBytes");
const full = [];
let next = withPhase(log, phase, earlier);
if (earlier !== void 0 && isFull(next)) {
full.push(log);
next = withPhase(EMPTY_LOG, phase, earlier);
}
if (isFull(next)) {
full.push(next);
next = withPhase(EMPTY_LOG, shortened2(phase), earlier);
}
const files = full.map((old) => {
const file = this.#aside(this.#countAside() + 1);
writeAtomically(file, (0, import_shared_report_json.renderJson)(old));
return file;
});
Object.assign(log, next);
return files;
});
}
#aside(number2) {
const { dir, name: name2, ext } = path7.parse(this.file);
return path7.join(dir, "".concat(name2, ".").concat(number2).concat(ext));
}
#countAside() {
let count2 = 0;
while (fs5.existsSync(this.#aside(count2 + 1))) count2++;
return count2;
}
};
function isPartOfLog(file, log) {
if (log === void 0) return false;
const whole = file.replace(/\.\d+\.tmp$/, "");
return whole === log || whole.replace(/\.\d+(?=(\.[^./]+)?$)/, "") === log;
}
function logAt(file) {
return new StateFile(file, runLogSchema, EMPTY_LOG, null);
}
function withPhase(log, phase, from) {
const { role, status, findings } = phase;
const events = [...log.events];
if (from !== void 0 && from !== role) events.push({ event: "role-transition", from, to: role });
events.push({ event: "role-start", role });
for (const { rule, path: path14 = "" } of findings)
if (rule === "role-violation") events.push({ event: "role-violation", role, path: path14 });
return { ...log, status, phases: [...log.phases, phase], events };
}
function shortened2(phase) {
const first = (list) => list.slice(0, MOST_IN_SHORT_LIST);
const { writes, rejected, commits, findings } = phase;
return {
...phase,
writes: first(writes),
rejected: first(rejected),
commits: first(commits),
findings: first(findings)
};
}
//! src/agents/phase/writes.ts
async function findPhaseWrites(repo, span, [before, after], log) {
const inTree = (await (0, import_shared_tasks_timeline.diffTrees)(repo, before.tree, after.tree)).filter(({ path: path14 }) => !isPartOfLog(path14, log));
const isAbsentFrom = (treeish) => async (change) => !await holds(repo, treeish, change);
const [start = span.base, head] = [tipOf(before), tipOf(after)];
if (head === void 0 || !hasMoved(before, after)) {
return { lasting: inTree, undone: [], uncommitted: await (0, import_shared_model_collections.filterAsync)(inTree, isAbsentFrom(head)), commits: [] };
}
const { automatic, gained, wentBack } = await findFromBase(repo, span.base, start, [before, after]);
const inherited = new Set([...automatic, ...gained].map(versionOf));
const automaticAt = new Map(automatic.map((change) => [change.path, change]));
const isOwn = async (change) => !inherited.has(versionOf(change)) && !(after.open?.conflicts.has(change.path) && await isSameConflict(repo, change, automaticAt.get(change.path)));
const ownInTree = await (0, import_shared_model_collections.filterAsync)(inTree, isOwn);
const inHead = await (0, import_shared_model_collections.filterAsync)(await (0, import_shared_tasks_timeline.diffTrees)(repo, start, head), isAbsentFrom(before.tree));
const leftOut2 = await (0, import_shared_model_collections.filterAsync)(
wentBack ? [] : automatic.map(reversed),
(undoing) => holds(repo, after.tree, undoing)
);
const own = [...await (0, import_shared_model_collections.filterAsync)([...leftOut2, ...inHead], isOwn), ...ownInTree];
const lasting = new Map(own.map((change) => [change.path, change]));
const commits = await (0, import_shared_tasks_timeline.readLog)(repo, ["--diff-merges=off", "--reverse", head, "^".concat(start), "^".concat(span.base)]);
const earlier = new Set(span.commits.flatMap(({ writes }) => writes.map(versionOf)));
const passing = await (0, import_shared_model_collections.filterAsync)(
commits.flatMap(({ writes }) => writes.filter((write) => !earlier.has(versionOf(write)))),
isAbsentFrom(before.tree)
);
return {
lasting: [...lasting.values()],
undone: [
...new Map(passing.filter(({ path: path14 }) => !lasting.has(path14)).map((change) => [change.path, change])).values()
],
uncommitted: await (0, import_shared_model_collections.filterAsync)(ownInTree, isAbsentFrom(head)),
commits: commits.map(({ oid: oid2 }) => oid2)
};
}
function hasMoved(before, after) {
return before.head !== after.head || before.open !== void 0 || after.open !== void 0;
}
function tipOf({ head, open }) {
return open?.rebase?.tip ?? head;
}
function reversed({ path: path14, oldMode, oldOid, newMode, newOid }) {
return { path: path14, oldMode: newMode, oldOid: newOid, newMode: oldMode, newOid: oldOid };
}
function versionOf({ path: path14, newMode, newOid }) {
return newMode + newOid + path14;
}
async function holds(repo, treeish, { path: path14, newMode, newOid }) {
const entry = treeish === void 0 ? void 0 : await repo.entryAt(treeish, path14);
return entry && entry.mode !== import_shared_minimatch_esm_index_min.MODE.folder ? entry.mode === newMode && entry.oid === newOid : newMode === import_shared_minimatch_esm_index_min.MODE.absent;
}
async function findFromBase(repo, base, tip, [before, after]) {
const shared = async (one, ...others) => (await repo.git.attempt(["merge-base", one, ...others])).stdout.trim() || tip;
const sidesOf = async ({ head = base, open }) => {
const taken = await shared(base, head, ...open?.merging ?? []);
return open?.rebase ? [taken, await shared(tip, open.rebase.reached ?? taken)] : [tip, taken];
};
const [was, now] = [await sidesOf(before), await sidesOf(after)];
if (was.join() === now.join()) return { automatic: [], gained: [], wentBack: false };
const merged = ([ours, theirs]) => (0, import_shared_markdown_it_markdown_it.automaticMerge)(repo, ours, theirs);
const [from, to] = [await shared(base, ...was), await shared(base, ...now)];
const kept = await shared(from, to);
return {
automatic: await (0, import_shared_tasks_timeline.diffTrees)(repo, await merged(was), await merged(now)),
gained: await (0, import_shared_tasks_timeline.diffTrees)(repo, kept, to),
wentBack: kept !== from
};
}
async function isSameConflict(repo, one, other) {
if (one.newMode !== other?.newMode || !(0, import_shared_minimatch_esm_index_min.isRegularFile)(one.newMode)) return false;
const unnamed = async ({ newOid }) => (await repo.readBlob(newOid)).toString("latin1").replace(/^([<|>]{7,}) .*/gm, "$1");
return await unnamed(one) === await unnamed(other);
}
async function baseAfterPhase(repo, before, named) {
const name2 = named ?? await (0, import_shared_markdown_it_markdown_it.findDefaultBase)(repo);
if (name2 === void 0 || await repo.findCommit(name2) === before) return before;
const ref = (await repo.git.attempt(["rev-parse", "--symbolic-full-name", await repo.qualify(name2) ?? name2])).stdout.trim();
if (!ref.startsWith("refs/remotes/")) return before;
const moves = await repo.git.lines(["log", "--walk-reflogs", "--no-show-signature", "--format=%H %gs", ref, "--"]);
const start = moves.findIndex((move) => move.startsWith(before));
const since = start < 0 ? moves : moves.slice(0, start);
return since.every((move) => /^\w+ (fetch|pull)\b(?!.* \.[ /])/.test(move)) ? since[0]?.split(" ")[0] ?? before : before;
}
//! src/agents/phase/conclude.ts
async function conclude(repo, start, end, request) {
const { change, inForce, role, takeSnapshot, before, logInTree } = start;
const { span } = change;
const judgement = { status: "error", writes: [], rejected: [], commits: [], findings: [] };
try {
const after = await takeSnapshot(repo);
const base = hasMoved(before, after) ? await baseAfterPhase(repo, span.base, request.base) : span.base;
const writes = await findPhaseWrites(repo, { ...span, base }, [before, after], logInTree);
judgement.writes = writes.lasting.map((write) => write.path);
judgement.commits = writes.commits;
judgement.findings = await judgePhase(repo, start, writes);
const failed = new Set(judgement.findings.filter(({ severity }) => severity === "error").map((one) => one.path));
judgement.rejected = writes.lasting.flatMap(
(write) => failed.has(write.path) ? { path: write.path, before: write.oldOid } : []
);
await start.edits.end(change.layout.classify(writes.lasting), failed);
const status = statusOf((0, import_shared_report_wording.exitCodeForFindings)(judgement.findings), end);
const commits = request.commit && status === "ok";
if (commits && after.open) {
start.notes.push(
"--commit made no commit, since a ".concat(after.open.name, " is unfinished. The phase's writes are in the working tree: git status says how to go on.")
);
} else if (commits && writes.uncommitted.length > 0) {
judgement.commits.push(
await commitPaths(
repo,
after.head,
writes.uncommitted.map(({ path: path14 }) => path14),
commitMessage(inForce, role, request.task)
)
);
}
return { ...judgement, status };
} catch (error) {
return { ...judgement, findings: [...judgement.findings, (0, import_shared_model_refusal.asRefusal)(error).toFinding()] };
}
}
function statusOf(exitCode, end) {
if (exitCode === import_shared_report_wording.EXIT.role) return "failed-role";
if (exitCode !== import_shared_report_wording.EXIT.pass) return "failed-scope";
return end.status === 0 ? "ok" : "failed-command";
}
function commitMessage(inForce, role, namedTask) {
const oneLine2 = (text2) => text2.replace(/\s+/g, " ");
const subject = inForce ? "".concat(oneLine2(inForce.contract.task), ": ").concat(role.name, " phase") : "Run the ".concat(role.name, " phase");
return "".concat(subject, "\n\nMnm-Role: ").concat(role.name, "\n").concat(namedTask === void 0 ? "" : "Mnm-Task: ".concat(oneLine2(namedTask), "\n"));
}
async function judgePhase(repo, { change, inForce, role, before, leftovers, absence }, writes) {
const { layout, net, span } = change;
const rules = { ...change.policy.rules, [import_shared_report_wording.contractMissing.id]: (0, import_shared_report_wording.levelOf)(import_shared_report_wording.outOfScope, change.policy) };
const policy = { ...change.policy, rules };
const lasting = layout.classify(writes.lasting);
const paths = lasting.map(({ path: path14 }) => path14);
const { askTasks } = new import_shared_markdown_it_markdown_it.TaskLoader(repo).load(change);
const pinnedTests = await askTasks((history) => (0, import_shared_markdown_it_markdown_it.findPinnedTests)(history, paths));
const binding = { inForce: inForce && !absence ? [inForce] : [], absence, pinnedTests };
const bounds = boundsOf({ policy, layout }, binding, [...net.keys(), ...paths]);
const judge = ({ path: path14, kind, oldMode }) => judgeWrite(bounds, { path: path14, kind, role, isNew: (net.get(path14)?.oldMode ?? oldMode) === import_shared_minimatch_esm_index_min.MODE.absent });
const takesBack = async (write) => await holds(repo, span.mergeBase, write) && (before.open?.conflicts.has(write.path) === true || holds(repo, before.head, { path: write.path, newMode: write.oldMode, newOid: write.oldOid }));
const clearsLeftover = ({ path: path14, newOid }) => role.powers.kinds.length > 0 && leftovers.get(path14) === newOid;
const findings = [];
for (const write of lasting) {
if (clearsLeftover(write)) continue;
const verdict = judge(write);
if (verdict.rule === "role-violation" || verdict.rule && !await takesBack(write))
findings.push(...findingsOf(verdict, policy, role));
}
for (const write of layout.classify(writes.undone).filter((undone) => !role.mayWrite(undone))) {
const undone = { severity: "warning", fix: "Nothing to do: a later commit of the phase undid it." };
findings.push(...findingsOf(judge(write), policy, role).map((finding) => ({ ...finding, ...undone })));
}
return findings;
}
//! src/agents/phase/leftovers.ts
function findLeftovers(phases, { net }, inForce) {
const leftovers = /* @__PURE__ */ new Map();
for (const { task, writes, rejected } of phases) {
const isOfTask = task === (inForce?.contract.task ?? null);
const formerOids = new Map(isOfTask ? rejected.map(({ path: path14, before }) => [path14, before]) : []);
for (const path14 of writes) {
const before = formerOids.get(path14);
if (before === void 0 || !net.has(path14)) leftovers.delete(path14);
else if (!leftovers.has(path14)) leftovers.set(path14, before);
}
}
return leftovers;
}
var branchSchema = (0, import_shared_zod_v4_core_schemas.object)({
/** The phase that has begun and not been judged, with the object ids of the planning files that the change had. */
unjudged: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.object)({ role: (0, import_shared_zod_v4_core_schemas.string)(), files: (0, import_shared_zod_v4_core_schemas.record)((0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.string)()) })),
rejected: (0, import_shared_zod_v4_core_schemas.record)((0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.object)({ before: (0, import_shared_zod_v4_core_schemas.string)(), after: (0, import_shared_zod_v4_core_schemas.string)() }))
});
var ContractEdits = class {
constructor(change, branch) {
this.change = change;
this.branch = branch;
const file = statePath(change.repo.places.gitDir, "contract-edits.json");
this.#file = new StateFile(file, (0, import_shared_zod_v4_core_schemas.record)((0, import_shared_zod_v4_core_schemas.string)(), branchSchema), {});
}
change;
branch;
#file;
/** The edits that `tree` still holds, with those of a phase that was never judged. */
async find(tree) {
const { repo, net, layout, policy } = this.change;
const { unjudged, rejected = {} } = this.#file.read()[this.branch] ?? {};
const oidOf = async (path14) => (await repo.entryAt(tree, path14))?.oid ?? "0".repeat(tree.length);
for (const path14 of unjudged ? Object.keys({ ...unjudged.files, ...this.#changed() }) : []) {
const write = net.get(path14) ?? { path: path14, kind: layout.kindOf(path14), oldOid: "" };
const [before, after] = [unjudged?.files[path14] ?? write.oldOid, await oidOf(path14)];
const isBasesVersion = !net.has(path14) && !/^0+$/.test(after);
if (before !== after && !isBasesVersion && !policy.roles.find(unjudged?.role ?? "")?.mayWrite(write))
reject(rejected, path14, before, after);
}
if (unjudged) await this.#update((state) => Object.assign(state, { rejected, unjudged: void 0 }));
const edits = /* @__PURE__ */ new Map();
for (const [path14, { before, after }] of Object.entries(rejected))
if (after !== before && after === await oidOf(path14)) edits.set(path14, before);
return edits;
}
begin(role) {
return this.#update((state) => state.unjudged = { role: role.name, files: this.#changed() });
}
end(writes, failed) {
return this.#update((state) => {
delete state.unjudged;
for (const { path: path14, oldOid, newOid } of writes.filter(isPlanning)) {
if (failed.has(path14)) reject(state.rejected, path14, oldOid, newOid);
else Reflect.deleteProperty(state.rejected, path14);
}
});
}
#changed() {
return Object.fromEntries(
[...this.change.net.values()].filter(isPlanning).map(({ path: path14, newOid }) => [path14, newOid])
);
}
async #update(alter) {
if (await (0, import_promises.access)(this.change.repo.places.gitDir, import_promises.constants.W_OK).catch(() => true)) return;
await this.#file.update((branches) => {
const state = branches[this.branch] ??= { rejected: {} };
alter(state);
if (!state.unjudged && Object.keys(state.rejected).length === 0) Reflect.deleteProperty(branches, this.branch);
});
}
};
function isPlanning({ kind }) {
return kind === "planning" || kind === "test-record";
}
function reject(rejected, path14, before, after) {
const earlier = rejected[path14];
rejected[path14] = { before: earlier?.after === before ? earlier.before : before, after };
}
//! src/agents/phase/snapshots.ts
const fs6 = require("node:fs");
const os2 = require("node:os");
const path8 = require("node:path");
async function beginSnapshots(repo) {
const index = (0, import_shared_markdown_it_markdown_it.withPrivateIndex)(repo);
const entries2 = (await index.output(["ls-files", "-v", "-z"])).split("\0");
const assumed = entries2.filter((entry) => /^[a-z]/.test(entry));
const skipped = entries2.filter(
(entry) => /^s/i.test(entry) && fs6.existsSync(path8.join(index.folder, entry.slice(2)))
);
for (const [flag, flagged] of [
["--no-assume-unchanged", assumed],
["--no-skip-worktree", skipped]
]) {
const input = flagged.map((entry) => "".concat(entry.slice(2), "\0")).join("");
if (input !== "") await index.output(["update-index", flag, "-z", "--stdin"], { input });
}
const excludes = await freezeExcludes(repo);
return async (current) => {
const head = (await index.attempt(["rev-parse", "--verify", "--quiet", "HEAD"])).stdout.trim();
let tree = await (0, import_shared_markdown_it_markdown_it.snapshotTree)(index);
const hidden = await findHiddenFiles(current, index, tree, excludes);
if (hidden.length > 0) {
await index.output(["update-index", "--add", "-z", "--stdin"], { input: "".concat(hidden.join("\0"), "\0") });
tree = await (0, import_shared_markdown_it_markdown_it.snapshotTree)(index);
}
return { tree, head: head === "" ? void 0 : head, open: await (0, import_shared_markdown_it_markdown_it.findOpenOperation)(current) };
};
}
async function freezeExcludes({ git, places }) {
const usual = path8.join(process.env.XDG_CONFIG_HOME || path8.join(os2.homedir(), ".config"), "git", "ignore");
const [global2 = usual] = await git.lines(["config", "--path", "--default", usual, "core.excludesFile"]);
const files = [path8.resolve(git.folder, global2), path8.join(places.commonDir, "info", "exclude")];
const copy = path8.join(places.scratch, "excludes");
for (const file of files) fs6.appendFileSync(copy, fs6.existsSync(file) ? "".concat(fs6.readFileSync(file, "utf8"), "\n") : "");
return copy;
}
async function findHiddenFiles(repo, index, tree, excludes) {
const rules = ["--exclude-per-directory=.gitignore", "--exclude-from=".concat(excludes), "--exclude=!.gitignore"];
const hidden = [];
for (const file of (await index.output(["ls-files", "--others", "-z", ...rules])).split("\0").filter(Boolean)) {
const { dir, base } = path8.posix.parse(file);
const isCache = base === ".gitignore" && dir !== "" && !await repo.entryAt(tree, dir);
if (!isCache) hidden.push(file);
}
return hidden;
}
//! src/agents/phase/guard.ts
var EXIT_BY_STATUS = {
"failed-role": import_shared_report_wording.EXIT.role,
"failed-scope": import_shared_report_wording.EXIT.scope
};
function guardPhase(request) {
return (0, import_shared_markdown_it_markdown_it.withRepository)(import_shared_markdown_it_markdown_it.Repository.open(request.folder), async (repo) => {
const change = await (0, import_shared_markdown_it_markdown_it.changeSoFar)(repo, request);
const role = (0, import_shared_model_policy_policy.requireRole)(change.policy, request.role);
const log = new RunLog(request.report ?? statePath(repo.places.gitDir, "run.json"));
const takeSnapshot = await beginSnapshots(repo);
const before = await takeSnapshot(repo);
const edits = new ContractEdits(change, (await repo.git.attempt(["symbolic-ref", "-q", "HEAD"])).stdout.trim());
const edited = await edits.find(before.tree);
const asItStands = await resolveFor(change, role, import_shared_markdown_it_markdown_it.STANCES.phase);
const leftovers = new Map([...findLeftovers(log.recentPhases(), change, asItStands?.inForce[0]), ...edited]);
const isTampered = asItStands?.amendments.some((amendment) => leftovers.has(amendment.path));
const stance = isTampered ? { ...import_shared_markdown_it_markdown_it.STANCES.phase, follows: "approved" } : import_shared_markdown_it_markdown_it.STANCES.phase;
const resolution = isTampered ? await resolveFor(change, role, stance) : asItStands;
const inForce = resolution?.inForce[0];
const absence = whyUnfit(change, resolution, [...edited.keys()]);
const logInTree = pathWithin((0, import_shared_markdown_it_markdown_it.requireWorkTree)(repo), follow(log.file));
const notes = absence ? [] : notesOnContract(change, resolution, role);
const start = { change, inForce, role, leftovers, absence, edits, notes, logInTree, takeSnapshot, before };
await edits.begin(role);
const startedAt = (/* @__PURE__ */ new Date()).toISOString();
const env = { ...process.env, MNM_GATE_ROLE: role.name, MNM_GATE_TASK: request.task ?? process.env.MNM_GATE_TASK };
const end = await runCommand(request.command, request.folder, env);
if (end.fault !== void 0) notes.unshift("The command could not be started: ".concat(end.fault));
if (logInTree !== void 0 && !logInTree.startsWith(".git/") && !await isIgnored(repo.git, logInTree))
notes.push("git does not ignore the run's log, ".concat(logInTree, ", so mnm-gate check will count it as a write."));
const judgement = await (0, import_shared_markdown_it_markdown_it.withRepository)(
Promise.resolve(new import_shared_markdown_it_markdown_it.Repository(repo.git, repo.places)),
(fresh) => conclude(fresh, start, end, request)
);
const { task = null, dodHashes: [digest = null] = [] } = inForce?.contract ?? {};
const ran = { program: request.command[0] ?? "", startedAt, endedAt: (/* @__PURE__ */ new Date()).toISOString() };
const ended = { commandStatus: end.status, signal: end.signal };
const phase = { role: role.name, task, digest, ...ran, ...ended, ...judgement };
for (const file of await log.append(phase)) notes.push("The run's log was full, so part of it is now in ".concat(file));
notes.push(...notesOnDirt(change, phase, leftovers, request.commit));
const isEnforced = change.policy.mode === "enforce";
const ownExit = phase.status === "error" ? import_shared_report_wording.EXIT.error : isEnforced ? EXIT_BY_STATUS[phase.status] : void 0;
if (!isEnforced && phase.status in EXIT_BY_STATUS)
notes.push("The policy has mode: report, so this does not block.");
if (ownExit === void 0 && end.signal) dieOf(end.signal);
return { lines: describePhase(phase, notes, log.file), exitCode: ownExit ?? end.status };
});
}
async function resolveFor(change, role, stance) {
try {
return (await findBounds(change, stance)).resolution;
} catch (error) {
if (needsScope(role) || !(error instanceof import_shared_model_refusal.Refusal)) throw error;
return void 0;
}
}
function whyUnfit({ layout }, resolution, edited) {
const { contract } = resolution?.inForce[0] ?? {};
const isOwn = (path14) => contract ? [contract.dod.path, contract.planPath, contract.anchorsPath].includes(path14) : layout.partOf(path14) !== void 0;
const unfit = edited.filter(
(path14) => isOwn(path14) && !resolution?.amendments.some((one) => one.path === path14 && one.status === "refused")
);
if (unfit.length === 0) return void 0;
const message = "No contract is in force: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(unfit), " changed in a phase whose role may not write it.");
return { message, fix: "Restore it, or write it anew in a planner's phase." };
}
function needsScope({ powers, allow }) {
return powers.kinds.includes("test") || allow.patterns.length > 0;
}
function notesOnContract(change, resolution, role) {
if (!needsScope(role)) return [];
const { inForce: [inForce] = [], amendments = [], absence } = resolution ?? {};
if (!inForce) return ["Only the role and the protected files were checked. ".concat(absence?.message ?? "")];
const { dod, planPath } = inForce.contract;
const amended = amendments.flatMap(({ path: path14, status }) => status === "refused" ? path14 : []);
const uncommitted = (0, import_shared_tasks_timeline.uncommittedWrites)(change).flatMap(
({ path: path14 }) => [dod.path, planPath].includes(path14) && !amended.includes(path14) ? path14 : []
);
return [
...about(amended, "Changed since it was frozen", "The pull request's check needs it restored or approved."),
...about(uncommitted, "Not committed", "The pull request's check needs the contract committed before the work.")
];
}
function notesOnDirt(change, { status, writes }, leftovers, commit2 = false) {
const own = new Set(writes);
const rejected = [...leftovers.keys()].filter((path14) => !own.has(path14));
const dirt = (0, import_shared_tasks_timeline.uncommittedWrites)(change).flatMap(
({ path: path14, kind }) => (0, import_shared_minimatch_esm_index_min.isProduct)(kind) && !own.has(path14) && !leftovers.has(path14) ? path14 : []
);
return [
...about(rejected, "Rejected in an earlier phase, and still there", "The pull request's check will see it."),
...commit2 && status === "ok" ? about(dirt, "Changed before this phase", "--commit leaves that to you.") : [],
...commit2 && status !== "ok" ? ["--commit made no commit."] : []
];
}
function about(names, what, consequence) {
return names.length > 0 ? ["".concat(what, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(names), ". ").concat(consequence)] : [];
}
function describePhase({ role, status, writes, commits, findings }, notes, log) {
const committed = commits.length > 0 ? ", committed as ".concat(commits.map(import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid).join(", ")) : "";
return [
"mnm-gate: the ".concat(role, " phase is ").concat(status, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(writes.length, "file"), " written").concat(committed, "."),
...findingLines(findings),
...notes,
...status === "ok" ? [] : ["Nothing was reverted. The run's log is ".concat(log)]
];
}
//! src/model/paths/shared-scope.ts
var ScopeLists = class {
#matchers;
entries;
constructor(lists) {
const granting = lists.filter((list) => list.some(({ negated }) => !negated));
this.#matchers = granting.map((list) => new import_shared_minimatch_esm_index_min.Matcher(list));
this.entries = granting.flat().filter(({ negated }) => !negated);
}
allows(path14) {
return this.#matchers.every((matcher) => matcher.matches(path14));
}
};
function sharedEntries(a, b) {
const budget = new import_shared_report_wording.Budget();
const meets = (one, other) => one.alternatives.some(
(x) => other.alternatives.some((y) => (0, import_shared_report_wording.commonPaths)(x, y, budget).some((path14) => a.allows(path14) && b.allows(path14)))
);
const shared = (0, import_shared_model_collections.unique)(
a.entries.flatMap(
(one) => budget.isSpent ? [] : b.entries.filter((other) => meets(one, other)).map((other) => covers(one, other) ? other : one)
)
);
if (budget.isSpent) return (0, import_shared_model_collections.unique)(a.entries.map(({ text: text2 }) => text2));
const isWider = (entry) => shared.some((other) => budget.take() && covers(entry, other) && !covers(other, entry));
return (0, import_shared_model_collections.unique)(shared.filter((entry) => !isWider(entry)).map(({ text: text2 }) => text2));
}
function covers(wide, narrow) {
const matcher = new import_shared_minimatch_esm_index_min.Matcher([wide]);
return narrow.alternatives.every(({ path: path14 }) => matcher.matches(path14));
}
//! src/audit/report/outline.ts
var MOST_LISTED = 10;
var VERDICTS = ["fail", "error", "waived", "pass", "skipped"];
var VERDICT_WORDS = {
fail: "failed",
error: "not judged",
waived: "waived",
pass: "passed",
skipped: "skipped"
};
function headline2({ changes, contracts, totals, incomplete }) {
const counts = VERDICTS.flatMap(
(verdict) => totals.byVerdict.filter(({ name: name2 }) => name2 === verdict).map((row) => "".concat(row.changes, " ").concat(VERDICT_WORDS[verdict]))
);
const found = changes.length > 0 ? "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(changes.length, "change"), ": ").concat(counts.join(", ")) : "No changes, ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(contracts.length, "contract"));
return incomplete ? "Incomplete. ".concat(found) : found;
}
function caveats({ target, shard, replayedPolicy, gaps, changes }) {
const unordered = changes.filter(({ change }) => !change.orderChecked).length;
const lines = ["This covers ".concat(target).concat(shard ? ", shard ".concat(shard.index, "/").concat(shard.count) : "", "."), ...gaps];
if (replayedPolicy !== null)
lines.push("It is judged under a proposed policy (SHA-256 ".concat(replayedPolicy.slice(0, 12), "), not the repository's."));
if (unordered > 0)
lines.push(
"Order and roles are not checkable in ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(unordered, "change"), ", whose own commits cannot be seen.")
);
return lines;
}
function needsALook({ verdict }) {
return verdict !== "pass" && verdict !== "skipped";
}
function routeOf({ change }) {
return change.route.replace("-", " ");
}
function dayOf(date) {
return date.slice(0, "2026-01-31".length);
}
function failedRules({ findings }) {
return (0, import_shared_model_collections.unique)(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}
function errorsOf({ findings, verdict }) {
const errors = findings.filter(({ severity }) => severity === "error");
return (0, import_shared_model_collections.unique)(
errors.map((finding) => {
const place = finding.criterion ?? (0, import_shared_report_wording.describeLocation)((0, import_shared_report_wording.placeOf)(finding));
const words = verdict === "error" ? [place, finding.message, finding.fix] : [place ?? finding.message];
return "".concat(finding.rule, ": ").concat(words.filter(Boolean).join(" "));
})
);
}
function tablesOf({ exceptions, overlaps, changes, contracts, tip }) {
const pushes = changes.filter(({ change }) => change.route === "direct-push");
const tables = [
{
title: "Acceptances, waivers and widenings",
headings: ["Change", "Kind", "By", "When", "Why", "What"],
rows: exceptions.map(exceptionRow)
},
{
title: "Open pull requests whose scopes overlap",
headings: ["Pull requests", "Both may write"],
rows: overlaps.map(({ changes: pair, paths }) => [pair.join(" and "), (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(paths, MOST_LISTED)])
},
{
title: "Direct pushes",
headings: ["Commit", "When", "Author", "Verdict", "Subject"],
rows: pushes.map(({ change: { name: name2, date, author, title }, verdict }) => [
...[name2, dayOf(date), author],
...[VERDICT_WORDS[verdict], title]
])
},
{
title: "Contracts as of ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(tip ?? "")),
headings: ["Task", "Folder", "State", "To look at"],
rows: contracts.map((contract) => [contract.task, contract.folder, contract.state, concernsOf(contract)])
}
];
return tables.filter(({ rows }) => rows.length > 0);
}
function totalsOf({ totals }) {
const table3 = (what, tally2) => ({
title: "By ".concat(what.toLowerCase()),
headings: [what, "Changes", "Failed"],
rows: tally2.map(({ name: name2, changes, failed }) => [name2, String(changes), String(failed)])
});
const tables = [table3("Rule", totals.byRule), table3("Author", totals.byAuthor), table3("Trust", totals.byTrust)];
return tables.filter(({ rows }) => rows.length > 0);
}
function exceptionRow({ change, kind, by, author, at: at2, why: why2, what }) {
return [change, kind, by.join(", ") || "".concat(author, ", with no approval seen"), at2, why2, (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(what, MOST_LISTED)];
}
function concernsOf({ pending, vanished, brokenAnchors, fault }) {
const lists = {
"Criteria pending": pending,
"Mapped files that vanished": vanished.map(({ path: path14, criterion }) => "".concat(path14, " (").concat(criterion, ")")),
"Anchors that no longer match": brokenAnchors
};
const concerns = Object.entries(lists).filter(([, items]) => items.length > 0).map(([label, items]) => "".concat(label, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(items, MOST_LISTED), "."));
return (fault ? ["".concat((0, import_shared_report_wording.describeLocation)(fault) ?? fault.rule, ":"), fault.message, fault.fix] : concerns).join(" ");
}
//! src/audit/exceptions.ts
function exceptionsOf(report) {
const { change, waiver, findings, approvedBy } = report;
const about2 = { change: change.name, author: change.author };
const exceptions = [];
if (waiver) {
const at3 = change.waivedAt ?? change.date;
exceptions.push({
kind: "waiver",
...about2,
by: [waiver.login],
at: at3,
why: waiver.reason,
what: failedRules(report)
});
}
const acceptanceOf = attribution(report);
report.acceptances.forEach(({ login, by, reason }, index) => {
const at3 = change.acceptedAt?.[index] ?? change.date;
const why2 = reason || (by === "review" ? "an approving review" : "");
const what2 = errorsOf({ ...report, findings: findings.filter((finding) => acceptanceOf(finding) === index) });
exceptions.push({ kind: "acceptance", ...about2, by: [login], at: at3, why: why2, what: what2 });
});
const amended = findings.filter(({ rule, severity }) => rule === "contract-amended" && severity === "error");
const what = [
...(0, import_shared_report_wording.amendmentsOf)(report).flatMap(({ added, removed }) => [
...added.map((entry) => "added ".concat(entry)),
...removed.map((entry) => "removed ".concat(entry))
]),
...amended.map(({ path: path14, message }) => "".concat(path14 ?? "", ": ").concat(message))
];
const at2 = change.approvedAt ?? change.date;
if (what.length > 0) exceptions.push({ kind: "widening", ...about2, by: approvedBy, at: at2, why: change.title, what });
return exceptions;
}
function attribution({ acceptances }) {
const scopes = acceptances.map(({ login, paths }) => ({ login, names: paths.map(import_shared_markdown_it_markdown_it.aboutPath) }));
return (finding) => scopes.findLastIndex(
({ login, names }) => login === finding.acceptedBy && (names.length === 0 || names.some((isAbout) => isAbout(finding)))
);
}
//! src/audit/conclude.ts
function conclude2({ schema, target, replayedPolicy, shard, gaps, tip, contracts, changes }) {
const any = (verdict) => changes.some((change) => change.verdict === verdict);
const isUnreadable = changes.length === 0 && contracts.some(({ fault }) => fault !== null);
return {
schema,
verdict: gaps.length > 0 || any("error") || isUnreadable ? "error" : any("fail") ? "fail" : "pass",
incomplete: gaps.length > 0,
...{ gaps, target, replayedPolicy, shard, tip },
totals: {
byVerdict: tally(changes, ({ verdict }) => [verdict]),
byRule: tally(changes, ({ findings }) => (0, import_shared_model_collections.unique)(findings.map(({ rule }) => rule))),
byAuthor: tally(changes, ({ change }) => [change.author]),
byTrust: tally(changes, ({ trust }) => [trust ?? "none"])
},
overlaps: findOverlaps(changes.filter(({ change }) => change.route === "open")),
exceptions: changes.flatMap(exceptionsOf),
contracts,
changes
};
}
function exitCodeOfAudit({ verdict }) {
return import_shared_report_wording.EXIT[verdict];
}
function tally(changes, namesOf) {
const rows = /* @__PURE__ */ new Map();
for (const change of changes) {
for (const name2 of namesOf(change)) {
const row = (0, import_shared_model_collections.remember)(rows, name2, () => ({ name: name2, changes: 0, failed: 0 }));
row.changes++;
if (change.verdict === "fail") row.failed++;
}
}
return [...rows.values()].sort((a, b) => b.changes - a.changes || (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.name, b.name));
}
function findOverlaps(open) {
const scoped = open.map((report) => ({
name: report.change.name,
scopes: (0, import_shared_report_wording.contractsOf)(report).filter(({ allowlist }) => allowlist?.length !== 0).map(
({ allowlist, dodScope }) => new ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text2) => (0, import_shared_minimatch_esm_index_min.parsePattern)(text2))))
)
}));
return scoped.flatMap(
(one, index) => scoped.slice(index + 1).flatMap((other) => {
const paths = (0, import_shared_model_collections.unique)(one.scopes.flatMap((a) => other.scopes.flatMap((b) => sharedEntries(a, b))));
return paths.length > 0 ? [{ changes: [one.name, other.name], paths }] : [];
})
);
}
//! src/audit/join-shards.ts
const fs8 = require("node:fs");
const path9 = require("node:path");
//! src/system/read-input.ts
const fs7 = require("node:fs");
async function readText(stream, limit, path14) {
const chunks = [];
let size = 0;
for await (const chunk of stream) {
(0, import_shared_model_limits.enforceLimit)(limit, size += chunk.length, { path: path14 });
chunks.push(chunk);
}
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(Buffer.concat(chunks));
}
async function readTextFile(path14, limit, rule = "evidence-incomplete") {
try {
return await readText(fs7.createReadStream(path14), limit, path14);
} catch (error) {
if (error instanceof import_shared_model_refusal.Refusal) throw error;
throw new import_shared_model_refusal.Refusal(rule, "This file cannot be read: ".concat((0, import_shared_model_refusal.messageOf)(error)), "Check the path.", { path: path14 });
}
}
//! src/audit/model.ts
var ROUTES = ["open", "merge", "squash", "rebase", "direct-push"];
var changeInfoSchema = (0, import_shared_zod_v4_core_schemas.object)({
/** "#12", or a short commit id. */
name: (0, import_shared_zod_v4_core_schemas.string)(),
/** Its place among all the target's changes, oldest first, whichever shard judged it. */
order: (0, import_shared_zod_v4_core_schemas.int)(),
route: (0, import_shared_zod_v4_core_schemas._enum)(ROUTES),
pullRequest: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.int)()),
/** The commit with which it landed. */
commit: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
title: (0, import_shared_zod_v4_core_schemas.string)(),
/** A login or, where no pull request is known, the commit's author, which can be forged. */
author: (0, import_shared_zod_v4_core_schemas.string)(),
/** When it landed or, if it is open, when it was last updated. */
date: (0, import_shared_zod_v4_core_schemas.string)(),
url: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
/** Whether the commits that were written could be seen, and so their order and roles. */
orderChecked: (0, import_shared_zod_v4_core_schemas.boolean)(),
waivedAt: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
approvedAt: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
/** When each of the report's acceptances was given. */
acceptedAt: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()))
});
var changeSchema = (0, import_shared_zod_v4_core_schemas.extend)(reportSchema, { change: changeInfoSchema });
var taskStateSchema = (0, import_shared_zod_v4_core_schemas.object)({
task: (0, import_shared_zod_v4_core_schemas.string)(),
folder: (0, import_shared_zod_v4_core_schemas.string)(),
state: (0, import_shared_zod_v4_core_schemas._enum)(["pending", "spent", "unreadable"]),
/** Criteria that no change has delivered. */
pending: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
/** Mapped files that were there and are gone. */
vanished: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ criterion: (0, import_shared_zod_v4_core_schemas.string)(), path: (0, import_shared_zod_v4_core_schemas.string)() })),
brokenAnchors: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
fault: (0, import_shared_zod_v4_core_schemas.nullable)(findingSchema)
});
var overlapSchema = (0, import_shared_zod_v4_core_schemas.object)({ changes: (0, import_shared_zod_v4_core_schemas.tuple)([(0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.string)()]), paths: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()) });
var exceptionSchema = (0, import_shared_zod_v4_core_schemas.object)({
kind: (0, import_shared_zod_v4_core_schemas._enum)(["waiver", "widening", "acceptance"]),
change: (0, import_shared_zod_v4_core_schemas.string)(),
author: (0, import_shared_zod_v4_core_schemas.string)(),
/** Who waived, approved or accepted. Empty for an amendment that nobody is known to have approved. */
by: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
at: (0, import_shared_zod_v4_core_schemas.string)(),
why: (0, import_shared_zod_v4_core_schemas.string)(),
/** The rules that were waived, the errors that were accepted, or what was added to the contract and removed from it. */
what: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())
});
var tallySchema = (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ name: (0, import_shared_zod_v4_core_schemas.string)(), changes: (0, import_shared_zod_v4_core_schemas.int)(), failed: (0, import_shared_zod_v4_core_schemas.int)() }));
var auditPartSchema = (0, import_shared_zod_v4_core_schemas.object)({
schema: (0, import_shared_zod_v4_core_schemas.literal)(1),
/** In words, such as "pull requests merged since 2026-01-01". */
target: (0, import_shared_zod_v4_core_schemas.string)(),
/** The SHA-256 of a policy that stood in for the repository's own. */
replayedPolicy: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
shard: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.object)({ index: (0, import_shared_zod_v4_core_schemas.int)(), count: (0, import_shared_zod_v4_core_schemas.int)() })),
/** Why the audit is not whole. Empty where it is. */
gaps: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
/** The commit at which `contracts` were read. */
tip: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
contracts: (0, import_shared_zod_v4_core_schemas.array)(taskStateSchema),
changes: (0, import_shared_zod_v4_core_schemas.array)(changeSchema)
});
var auditSchema = (0, import_shared_zod_v4_core_schemas.extend)(auditPartSchema, {
verdict: (0, import_shared_zod_v4_core_schemas._enum)(["pass", "fail", "error"]),
incomplete: (0, import_shared_zod_v4_core_schemas.boolean)(),
overlaps: (0, import_shared_zod_v4_core_schemas.array)(overlapSchema),
exceptions: (0, import_shared_zod_v4_core_schemas.array)(exceptionSchema),
totals: (0, import_shared_zod_v4_core_schemas.object)({ byVerdict: tallySchema, byRule: tallySchema, byAuthor: tallySchema, byTrust: tallySchema })
});
//! src/audit/join-shards.ts
var HOW_TO_MAKE = "Give the JSON reports of one audit's shards, as mnm-gate audit --shard I/N --format json writes them.";
async function joinShards(places) {
const parts = [];
for (const file of places.flatMap(jsonFilesAt)) parts.push({ ...await readPart(file), file });
const [first] = parts.sort((a, b) => indexOf(a) - indexOf(b));
if (!first) throw (0, import_shared_model_refusal.refusal)("There is no JSON file in ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(places), "."), HOW_TO_MAKE);
const identity = ({ target, replayedPolicy, shard }) => JSON.stringify([target, replayedPolicy, shard?.count ?? 1]);
const given = /* @__PURE__ */ new Set();
for (const part of parts) {
if (identity(part) !== identity(first)) {
const message = "It is from another audit than ".concat(first.file, ": the target, the policy or the number of shards differs.");
throw (0, import_shared_model_refusal.refusal)(message, HOW_TO_MAKE, { path: part.file });
}
if (given.has(indexOf(part)))
throw (0, import_shared_model_refusal.refusal)("Shard ".concat(indexOf(part), " is given twice."), HOW_TO_MAKE, { path: part.file });
given.add(indexOf(part));
}
const count2 = first.shard?.count ?? 1;
const absent = Array.from({ length: count2 }, (_, index) => index + 1).filter((index) => !given.has(index));
const missing = absent.map((index) => "Shard ".concat(index, "/").concat(count2, " is missing."));
const changes = parts.flatMap((part) => part.changes).sort((a, b) => a.change.order - b.change.order);
return { ...first, shard: null, gaps: (0, import_shared_model_collections.unique)([...missing, ...parts.flatMap(({ gaps }) => gaps)]), changes };
}
function indexOf({ shard }) {
return shard?.index ?? 1;
}
function jsonFilesAt(place) {
if (!fs8.statSync(place, { throwIfNoEntry: false })?.isDirectory()) return [place];
const names = fs8.readdirSync(place, { recursive: true, encoding: "utf8" }).filter((name2) => name2.endsWith(".json"));
return names.sort(import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit).map((name2) => path9.join(place, name2));
}
async function readPart(file) {
const text2 = await readTextFile(file, "auditBytes");
try {
const written = JSON.parse(text2);
const { changes } = auditPartSchema.parse(written);
const completed = written.changes.map((change, index) => ({ ...change, ...changes[index], ...change }));
return { ...written, changes: completed };
} catch (error) {
const cause = error instanceof import_shared_zod_v4_core_schemas.$ZodError ? "".concat((0, import_shared_zod_v4_core_schemas.toDotPath)(error.issues[0]?.path ?? []), " is missing or not valid") : (0, import_shared_model_refusal.messageOf)(error);
throw (0, import_shared_model_refusal.refusal)("This is not an audit's report: ".concat(cause, "."), HOW_TO_MAKE, { path: file });
}
}
//! src/audit/progress.ts
var BAR_WIDTH = 30;
var LINES = 10;
function progressOn(stream) {
return (done, total) => {
const step = (steps, amount = done) => Math.floor(amount / total * steps);
if (!stream.isTTY) {
if (step(LINES) > step(LINES, done - 1)) stream.write("Judged ".concat(done, " of ").concat(total, "\n"));
return;
}
const bar = "\u2588".repeat(step(BAR_WIDTH)).padEnd(BAR_WIDTH, "\u2591");
stream.write(done < total ? "\r".concat(bar, " ").concat(done, "/").concat(total) : "\r\x1B[K");
};
}
//! src/audit/report/formats.ts
const path10 = require("node:path");
var charCodeOfDot=46,reEscapeChar=/\\(\\)?/g,rePropName=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,"g"),reIsDeepProp=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,reIsPlainProp=/^\w*$/,getTag=function(r){return Object.prototype.toString.call(r)},isSymbol=function(r){const t=typeof r;return t==="symbol"||t==="object"&&r&&getTag(r)==="[object Symbol]"},isKey=function(r,t){if(Array.isArray(r))return!1;const n=typeof r;return n==="number"||n==="symbol"||n==="boolean"||!r||isSymbol(r)?!0:reIsPlainProp.test(r)||!reIsDeepProp.test(r)||t!=null&&r in Object(t)},stringToPath=function(r){const t=[];return r.charCodeAt(0)===charCodeOfDot&&t.push(""),r.replace(rePropName,function(n,e,i,s){let o=n;i?o=s.replace(reEscapeChar,"$1"):e&&(o=e.trim()),t.push(o)}),t},castPath=function(r,t){return Array.isArray(r)?r:isKey(r,t)?[r]:stringToPath(r)},toKey=function(r){if(typeof r=="string"||isSymbol(r))return r;const t="".concat(r);return t=="0"&&1/r==-1/0?"-0":t},get=function(r,t){t=castPath(t,r);let n=0;const e=t.length;for(;r!=null&&n<e;)r=r[toKey(t[n++])];return n&&n===e?r:void 0};
var is_object=function(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)};
var normalize_columns=function(e){if(e==null)return[void 0,void 0];if(typeof e!="object")return[Error('Invalid option "columns": expect an array or an object')];if(Array.isArray(e)){const i=[];for(const r of e)if(typeof r=="string")i.push({key:r,header:r});else if(typeof r=="object"&&r!==null&&!Array.isArray(r)){if(!r.key)return[Error('Invalid column definition: property "key" is required')];r.header===void 0&&(r.header=r.key),i.push(r)}else return[Error("Invalid column definition: expect a string or an object")];e=i}else{const i=[];for(const r in e)i.push({key:r,header:e[r]});e=i}return[void 0,e]};
var CsvError=class i extends Error{constructor(n,o,...s){Array.isArray(o)&&(o=o.join(" ")),super(o),Error.captureStackTrace!==void 0&&Error.captureStackTrace(this,i),this.code=n;for(const t of s)for(const c in t){const r=t[c];this[c]=Buffer.isBuffer(r)?r.toString():r==null?r:JSON.parse(JSON.stringify(r))}}};
var underscore=function(r){return r.replace(/([A-Z])/g,function(n,e){return"_"+e.toLowerCase()})};
var normalize_options=function(r){const e={};for(const t in r)e[underscore(t)]=r[t];if(e.bom===void 0||e.bom===null||e.bom===!1)e.bom=!1;else if(e.bom!==!0)return[new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE",["option `bom` is optional and must be a boolean value,","got ".concat(JSON.stringify(e.bom))])];if(e.delimiter===void 0||e.delimiter===null)e.delimiter=",";else if(Buffer.isBuffer(e.delimiter))e.delimiter=e.delimiter.toString();else if(typeof e.delimiter!="string")return[new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE",["option `delimiter` must be a buffer or a string,","got ".concat(JSON.stringify(e.delimiter))])];if(e.quote===void 0||e.quote===null)e.quote='"';else if(e.quote===!0)e.quote='"';else if(e.quote===!1)e.quote="";else if(Buffer.isBuffer(e.quote))e.quote=e.quote.toString();else if(typeof e.quote!="string")return[new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE",["option `quote` must be a boolean, a buffer or a string,","got ".concat(JSON.stringify(e.quote))])];if((e.quoted===void 0||e.quoted===null)&&(e.quoted=!1),e.escape_formulas===void 0||e.escape_formulas===null)e.escape_formulas=!1;else if(typeof e.escape_formulas!="boolean")return[new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE",["option `escape_formulas` must be a boolean,","got ".concat(JSON.stringify(e.escape_formulas))])];if((e.quoted_empty===void 0||e.quoted_empty===null)&&(e.quoted_empty=void 0),e.quoted_match===void 0||e.quoted_match===null||e.quoted_match===!1?e.quoted_match=null:Array.isArray(e.quoted_match)||(e.quoted_match=[e.quoted_match]),e.quoted_match)for(const t of e.quoted_match){const n=typeof t=="string",s=t instanceof RegExp;if(!n&&!s)return[new CsvError("CSV_OPTION_QUOTED_MATCH",["option `quoted_match` must be a string or a regex,","got ".concat(JSON.stringify(e.quoted_match))])]}if((e.quoted_string===void 0||e.quoted_string===null)&&(e.quoted_string=!1),(e.eof===void 0||e.eof===null)&&(e.eof=!0),e.escape===void 0||e.escape===null)e.escape='"';else if(Buffer.isBuffer(e.escape))e.escape=e.escape.toString();else if(typeof e.escape!="string")return[Error("Invalid Option: escape must be a buffer or a string, got ".concat(JSON.stringify(e.escape)))];if(e.escape.length>1)return[Error("Invalid Option: escape must be one character, got ".concat(e.escape.length," characters"))];if(e.header===void 0||e.header===null||e.header===!1)e.header=!1;else if(e.header!==!0)throw new CsvError("CSV_INVALID_OPTION_HEADER",["option `header` is expected to be a boolean,","got ".concat(JSON.stringify(e.header))],e);if(e.header_as_comment===void 0||e.header_as_comment===null||e.header_as_comment===!1)e.header_as_comment=!1;else if(e.header_as_comment===!0)e.header_as_comment="#";else if(Buffer.isBuffer(e.header_as_comment))e.header_as_comment=e.header_as_comment.toString();else if(typeof e.header_as_comment!="string")throw new CsvError("CSV_INVALID_OPTION_HEADER_AS_COMMENT",["option `header_as_comment` must be a boolean, a string or a buffer,","got ".concat(JSON.stringify(e.header_as_comment))],e);const[o,i]=normalize_columns(e.columns);if(o!==void 0)return[o];if(e.columns=i,(e.quoted===void 0||e.quoted===null)&&(e.quoted=!1),(e.cast===void 0||e.cast===null)&&(e.cast={}),(e.cast.bigint===void 0||e.cast.bigint===null)&&(e.cast.bigint=t=>""+t),(e.cast.boolean===void 0||e.cast.boolean===null)&&(e.cast.boolean=t=>t?"1":""),(e.cast.date===void 0||e.cast.date===null)&&(e.cast.date=t=>""+t.getTime()),(e.cast.number===void 0||e.cast.number===null)&&(e.cast.number=t=>""+t),(e.cast.object===void 0||e.cast.object===null)&&(e.cast.object=t=>JSON.stringify(t)),(e.cast.string===void 0||e.cast.string===null)&&(e.cast.string=function(t){return t}),e.on_record!==void 0&&typeof e.on_record!="function")return[Error('Invalid Option: "on_record" must be a function.')];if(e.quote_record_delimiter===void 0||e.quote_record_delimiter===null)e.quote_record_delimiter=!e.record_delimiter;else if(typeof e.quote_record_delimiter!="boolean")return[new CsvError("CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE",["option `quote_record_delimiter` must be a boolean,","got ".concat(JSON.stringify(e.quote_record_delimiter))])];if(e.record_delimiter===void 0||e.record_delimiter===null)e.record_delimiter=`
`;else if(Buffer.isBuffer(e.record_delimiter))e.record_delimiter=e.record_delimiter.toString();else if(typeof e.record_delimiter!="string")return[Error("Invalid Option: record_delimiter must be a buffer or a string, got ".concat(JSON.stringify(e.record_delimiter)))];switch(e.record_delimiter){case"unix":e.record_delimiter=`
`;break;case"mac":e.record_delimiter="\r";break;case"windows":e.record_delimiter=`\r
`;break;case"ascii":e.record_delimiter="";break;case"unicode":e.record_delimiter="\u2028";break}return[void 0,e]};
var bom_utf8=Buffer.from([239,187,191]),emits_separator=function(l,h){return h.some(c=>c.length!==0&&(l.indexOf(c)!==-1||c.length>1&&(l+c).indexOf(c)<l.length))},matches_quoted_match=function(l,h){return h?h.some(c=>typeof c=="string"?l.indexOf(c)!==-1:l.search(c)!==-1):!1},stringifier=function(l,h,c){return{options:l,state:h,info:c,__transform:function(e,r){if(!Array.isArray(e)&&typeof e!="object")return Error("Invalid Record: expect an array or an object, got ".concat(JSON.stringify(e)));if(this.info.records===0){if(Array.isArray(e)){if(this.options.header===!0&&this.options.columns===void 0)return Error("Undiscoverable Columns: header option requires column option or object records")}else if(this.options.columns===void 0){const[f,n]=normalize_columns(Object.keys(e));if(f)return;this.options.columns=n}}if(this.info.records===0){this.bom(r);const f=this.headers(r);if(f)return f}try{this.options.on_record&&this.options.on_record(e,this.info.records)}catch(f){return f}let i,s;if(this.options.eof){if([i,s]=this.stringify(e),i)return i;if(s===void 0)return;s=s+this.options.record_delimiter}else{if([i,s]=this.stringify(e),i)return i;if(s===void 0)return;(this.options.header||this.info.records)&&(s=this.options.record_delimiter+s)}this.info.records++,r(s)},stringify:function(e,r=!1){if(typeof e!="object")return[void 0,e];const{columns:i}=this.options,s=[];if(Array.isArray(e)){const n=i?Math.min(e.length,i.length):e.length;for(let o=0;o<n;o++){const u=e[o],[t,a]=this.__cast(u,{index:o,column:o,records:this.info.records,header:r});if(t)return[t];s[o]=[a,u]}}else for(let n=0;n<i.length;n++){const o=get(e,i[n].key),[u,t]=this.__cast(o,{index:n,column:i[n].key,records:this.info.records,header:r});if(u)return[u];s[n]=[t,o]}let f="";for(let n=0;n<s.length;n++){let o,u,[t,a]=s[n];if(typeof t=="string")o=this.options;else if(is_object(t)){if(o={...t},t=o.value,delete o.value,typeof t!="string"&&t!==void 0&&t!==null&&u)return[Error("Invalid Casting Value: returned value must return a string, null or undefined, got ".concat(JSON.stringify(t)))];if(o={...this.options,...o},[u,o]=normalize_options(o),u!==void 0)return[u]}else if(t==null)o=this.options;else return[Error("Invalid Casting Value: returned value must return a string, an object, null or undefined, got ".concat(JSON.stringify(t)))];const{delimiter:_,escape:m,quote:d,quoted:O,quoted_empty:p,quoted_string:g,quoted_match:b,record_delimiter:j,quote_record_delimiter:F,escape_formulas:A}=o;if(t===""&&a==="")(matches_quoted_match(t,b)||p===!0||g===!0&&p!==!1)===!0&&(t=d+t+d),f+=t;else if(t){if(typeof t!="string")return[Error("Formatter must return a string, null or undefined, got ".concat(JSON.stringify(t)))];const v=emits_separator(t,[_]),y=d!==""&&t.indexOf(d)>=0,E=t.indexOf(m)>=0&&m!==d,S=emits_separator(t,[j,...F===!1?[]:[`
`,"\r"]]),D=g&&typeof a=="string",J=matches_quoted_match(t,b);if(A)switch(t[0]){case"-":if(typeof a=="number"||typeof a=="bigint")break;t="'".concat(t);break;case"=":case"+":case"@":case"	":case"\r":case"\uFF1D":case"\uFF0B":case"\uFF0D":case"\uFF20":t="'".concat(t);break}const q=y===!0||v||S||O||D||J;q===!0&&E===!0&&(t=t.replaceAll(m,()=>m+m)),y===!0&&(t=t.replaceAll(d,()=>m+d)),q===!0&&(t=d+t+d),f+=t}else(p===!0||a===""&&g===!0&&p!==!1)&&(f+=d+d);n!==s.length-1&&(f+=_)}return[void 0,f]},bom:function(e){this.options.bom===!0&&e(bom_utf8)},headers:function(e){if(this.options.header===!1||this.options.columns===void 0)return;let r,i=this.options.columns.map(s=>s.header);if(this.options.eof?([r,i]=this.stringify(i,!0),i+=this.options.record_delimiter):[r,i]=this.stringify(i,!0),r)return r;this.options.header_as_comment&&(i=this.options.header_as_comment+" "+i),e(i)},__cast:function(e,r){const i=typeof e;try{return i==="string"?[void 0,this.options.cast.string(e,r)]:i==="bigint"?[void 0,this.options.cast.bigint(e,r)]:i==="number"?[void 0,this.options.cast.number(e,r)]:i==="boolean"?[void 0,this.options.cast.boolean(e,r)]:e instanceof Date?[void 0,this.options.cast.date(e,r)]:i==="object"&&e!==null?[void 0,this.options.cast.object(e,r)]:e===null&&this.options.cast.null!==void 0?[void 0,this.options.cast.null(e,r)]:e===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(e,r)]:[void 0,e]}catch(s){return[s]}}}};
var stringify=function(i,e={}){const r=[],[s,f]=normalize_options(e);if(s!==void 0)throw s;const c={stop:!1},a={records:0},n=stringifier(f,c,a);for(const t of i){const o=n.__transform(t,function(h){r.push(h)});if(o!==void 0)throw o}if(r.length===0){n.bom(o=>{r.push(o)});const t=n.headers(o=>{r.push(o)});if(t!==void 0)throw t}return r.join("")};
//! src/audit/report/csv.ts
var count = (severity) => (one) => (0, import_shared_report_wording.countOf)(one.findings, severity);
var accepted = (partOf) => (one) => exceptionsOf(one).filter(({ kind }) => kind === "acceptance").map((acceptance) => partOf(acceptance).join(", ")).join(" | ");
var COLUMNS = {
change: ({ change }) => change.name,
date: ({ change }) => change.date,
route: ({ change }) => change.route,
author: ({ change }) => change.author,
title: ({ change }) => change.title,
verdict: ({ verdict }) => verdict,
trust: ({ trust }) => trust,
task: (one) => (0, import_shared_report_wording.contractsOf)(one).map(({ task }) => task).join(" "),
errors: count("error"),
warnings: count("warning"),
rules: (one) => failedRules(one).join(" "),
order_checked: ({ change }) => String(change.orderChecked),
approved_by: ({ approvedBy }) => approvedBy.join(" "),
waived_by: ({ waiver }) => waiver?.login,
waiver_reason: ({ waiver }) => waiver?.reason,
commit: ({ change }) => change.commit,
head: ({ head }) => head,
url: ({ change }) => change.url,
audit_complete: (_, { incomplete }) => String(!incomplete),
accepted_by: accepted(({ by }) => by),
accepted_at: accepted(({ at: at2 }) => [at2]),
acceptance_reason: accepted(({ why: why2 }) => [why2]),
accepted_errors: accepted(({ what }) => what)
};
var AFTER_SEMICOLON = /(?<=;)(?=[ "]*[=+@-])/g;
function renderCsv(audit2) {
const rows = audit2.changes.map((change) => Object.values(COLUMNS).map((cellOf) => cellOf(change, audit2)));
return stringify([Object.keys(COLUMNS), ...rows], {
escape_formulas: true,
cast: { string: (text2) => (0, import_shared_report_wording.forLog)(text2.trim()).replace(AFTER_SEMICOLON, "'") }
});
}
//! src/audit/report/html/page.ts
//! src/audit/report/html/assets.ts
var STYLE = '\n:root {\n  color-scheme: light dark;\n  --page: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --inset: #f6f8fa; --link: #0969da;\n  --fail: #cf222e; --error: #8250df; --waived: #9a6700; --pass: #1a7f37; --skipped: #6e7781;\n}\n@media (prefers-color-scheme: dark) {\n  :root {\n    --page: #0d1117; --ink: #e6edf3; --faint: #9198a1; --line: #3d444d; --inset: #151b23; --link: #4493f8;\n    --fail: #ff7b72; --error: #bc8cff; --waived: #d29922; --pass: #3fb950; --skipped: #9198a1;\n  }\n}\nbody { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: auto; padding: 1rem 1.5rem 4rem; }\nh1 { font-size: 1.5rem; }\nh2 { font-size: 1.15rem; margin: 2rem 0 0.5rem; }\nh3 { font-size: 1rem; margin: 1rem 0 0.25rem; }\nsection { overflow-x: auto; padding: 0 4px; margin: 0 -4px; }\na { color: var(--link); }\nstrong { color: var(--fail); }\ncode { font-size: 0.9em; }\ntime { white-space: nowrap; }\n:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }\ntable { border-collapse: collapse; width: 100%; }\nth, td { text-align: left; vertical-align: top; padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--line); overflow-wrap: break-word; max-width: 32rem; }\nth, output, .aside, .axis { color: var(--faint); font-size: 0.87rem; }\nbutton, input, select { font: inherit; }\ninput { width: 16rem; }\n::placeholder { color: var(--ink); opacity: 0.75; }\nbutton { background: none; border: 0; padding: 0; color: inherit; text-align: left; cursor: pointer; }\nbutton::before { content: "\u25B8 " / ""; color: var(--faint); }\nbutton[aria-expanded="true"]::before { content: "\u25BE " / ""; }\n.report > td { background: var(--inset); padding: 0 1.5rem 1rem; }\nsvg { display: block; width: 100%; height: 9rem; border-bottom: 1px solid var(--line); }\nrect { fill: currentColor; }\n.axis { display: flex; justify-content: space-between; gap: 1rem; margin: 0.25rem 0; }\n.legend, .filters { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.5rem 1.25rem; margin: 0.5rem 0; }\n.totals { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: 0 2rem; }\n.verdict { font-weight: 600; white-space: nowrap; }\n.verdict::before { content: "\u25A0 " / ""; }\n.fail { color: var(--fail); }\n.error { color: var(--error); }\n.waived { color: var(--waived); }\n.pass { color: var(--pass); }\n.skipped { color: var(--skipped); }\n';
var SCRIPT = '\nconst [search, verdict, shown] = ["search", "verdict", "shown"].map((id) => document.getElementById(id));\nconst changes = [...document.querySelectorAll("[data-verdict]")].map((rows) => ({ rows, text: rows.textContent.toLowerCase() }));\n\nfunction filter() {\n  const words = search.value.toLowerCase().split(" ");\n  for (const { rows, text } of changes) {\n    rows.hidden = !["", rows.dataset.verdict].includes(verdict.value) || !words.every((word) => text.includes(word));\n  }\n  shown.value = changes.filter(({ rows }) => !rows.hidden).length + " of " + changes.length + " shown";\n}\n\ndocument.addEventListener("input", filter);\ndocument.addEventListener("click", ({ target }) => {\n  const button = target.closest("[aria-controls]");\n  if (!button) return;\n  const report = document.getElementById(button.getAttribute("aria-controls"));\n  report.hidden = !report.hidden;\n  button.setAttribute("aria-expanded", !report.hidden);\n});\nif (search) filter();\n';
//! src/audit/report/html/markup.ts
var Markup = class {
constructor(source) {
this.source = source;
}
source;
};
function markup(parts, ...contents) {
return new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
}
function table(headings, rows) {
const body = rows.map((cells) => markup(_b || (_b = __template(["<tr>", "</tr>\n"], ["<tr>", "</tr>\\n"])), cells.map((cell) => markup(_a || (_a = __template(["<td>", "</td>"])), cell))));
return markup(_c || (_c = __template(["<table>", "<tbody>", "</tbody></table>"])), headingRow(headings), body);
}
function headingRow(headings) {
return markup(_e || (_e = __template(["<thead><tr>", "</tr></thead>"])), headings.map((heading) => markup(_d || (_d = __template(['<th scope="col">', "</th>"])), heading)));
}
function sourceOf(content) {
if (content instanceof Markup) return content.source;
if (content === false || content === null || content === void 0) return "";
if (typeof content === "object") return content.map(sourceOf).join("");
return (0, import_shared_report_wording.visible)(String(content)).replace(/[&<>"'[]/g, (character) => "&#".concat(character.charCodeAt(0), ";"));
}
//! src/audit/report/html/chart.ts
var DAY_MS = 864e5;
var MOST_BARS = 60;
var WEEK_DAYS = 7;
function chartOf(changes) {
const dated = changes.map(({ change, verdict }) => ({ verdict, day: Math.floor(Date.parse(change.date) / DAY_MS) })).filter(({ day }) => !Number.isNaN(day)).sort((a, b) => a.day - b.day);
const [first, last] = [dated[0]?.day, dated.at(-1)?.day];
if (first === void 0 || last === void 0) return void 0;
const days = last - first + 1;
const daysPerBar = days <= MOST_BARS ? 1 : Math.ceil(days / MOST_BARS / WEEK_DAYS) * WEEK_DAYS;
const bars = (0, import_shared_model_collections.groupBy)(dated, ({ day }) => Math.floor((day - first) / daysPerBar));
const tallest = Math.max(...[...bars.values()].map(({ length }) => length));
const width = Math.ceil(days / daysPerBar);
const label = (day) => dayOf(new Date(day * DAY_MS).toISOString());
const barOf = (position, inBar) => {
let top = tallest;
return VERDICTS.flatMap((verdict) => {
const amount = inBar.filter((one) => one.verdict === verdict).length;
const title = markup(_f || (_f = __template(["<title>", ": ", " ", "</title>"])), label(first + position * daysPerBar), amount, VERDICT_WORDS[verdict]);
const box = markup(_g || (_g = __template(['x="', '.1" width="0.8" y="', '" height="', '"'])), position, top -= amount, amount);
return amount > 0 ? markup(_h || (_h = __template(['<rect class="', '" ', ">", "</rect>"])), verdict, box, title) : [];
});
};
const scale = "One bar for ".concat(daysPerBar === 1 ? "each day" : "".concat(daysPerBar, " days"), ". The tallest stands for ").concat(tallest, ".");
return markup(_i || (_i = __template(['<section><h2>Verdicts over time</h2>\n<svg role="img" aria-label="Verdicts over time. The table of changes has the same facts." viewBox="0 0 ', " ", '" preserveAspectRatio="none">', '</svg>\n<p class="axis"><span>', "</span><span>", "</span><span>", '</span></p>\n<p class="legend">', "</p></section>"])), width, tallest, [...bars].map(([position, inBar]) => barOf(position, inBar)), label(first), scale, label(last), VERDICTS.map(verdictMark));
}
function verdictMark(verdict) {
return markup(_j || (_j = __template(['<span class="verdict ', '">', "</span>"])), verdict, VERDICT_WORDS[verdict]);
}
//! src/audit/report/html/change.ts
var MOST_ROWS = 100;
var PHASE_HEADINGS = ["Role", "First commit", "Commits", "Writes", "Violations"];
var CHANGE_HEADINGS = ["Change", "Verdict", "Failed rules", "Trust", "Author", "When", "Route"];
function changeRows(one) {
const { change, verdict, trust } = one;
const id = "change-".concat(change.order);
const cells = [
markup(_k || (_k = __template(['<button aria-expanded="false" aria-controls="', '"><b>', "</b> ", "</button>"])), id, change.name, (0, import_shared_report_wording.name)(change.title)),
...[verdictMark(verdict), failedRules(one).join(", "), trust, (0, import_shared_report_wording.name)(change.author)],
...[markup(_l || (_l = __template(["<time>", "</time>"])), dayOf(change.date)), routeOf(one)]
];
return markup(_n || (_n = __template(['<tbody data-verdict="', '"><tr>', '</tr>\n<tr id="', '" class="report" hidden><td colspan="', '">', "</td></tr></tbody>\n"], ['<tbody data-verdict="', '"><tr>', '</tr>\n<tr id="', '" class="report" hidden><td colspan="', '">', "</td></tr></tbody>\\n"])), verdict, cells.map((cell) => markup(_m || (_m = __template(["<td>", "</td> "])), cell)), id, cells.length, reportOf(one));
}
function reportOf(one) {
const { url, name: name2 } = one.change;
const trust = one.trust === null ? void 0 : (0, import_shared_report_wording.describeTrust)(one);
const facts = [(0, import_shared_report_wording.explainVerdict)(one), (0, import_shared_report_wording.describeChange)(one), trust, ...one.notes.map(import_shared_report_wording.prose)];
return [
markup(_p || (_p = __template(["<p>", " ", "</p>"])), facts.filter(Boolean).join(" "), url !== null && /^https?:\/\//.test(url) && markup(_o || (_o = __template(['<a href="', '">Open ', "</a>"])), url, name2)),
section("Findings", ["Rule", "Where", "What", "Fix"], findingRows(one), one.findings.length),
section("Criteria", ["Criterion", "Status", "Changed", "Not changed"], criterionRows(one), one.criteria.length),
one.criteria.length > 0 && markup(_q || (_q = __template(['<p class="aside">', "</p>"])), import_shared_report_wording.CRITERIA_CAVEAT),
one.change.orderChecked ? section("Roles, in order", PHASE_HEADINGS, phaseRows(one), one.timeline.length) : markup(_r || (_r = __template(['<p class="aside">Order and roles are not checkable: its own commits cannot be seen.</p>'])))
];
}
function section(title, headings, rows, total) {
const rest = total > rows.length && markup(_s || (_s = __template(['<p class="aside">', "</p>"])), (0, import_shared_report_wording.leftOut)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(total - rows.length, "more row")));
return total > 0 && markup(_t || (_t = __template(["<h3>", "</h3>", "", ""])), title, table(headings, rows), rest);
}
function findingRows({ findings }) {
return mostUseful(findings, MOST_ROWS).map((finding) => [
markup(_u || (_u = __template(["", " <code>", "</code>"])), finding.severity, finding.rule),
markup(_v || (_v = __template(["<code>", "</code> ", ""])), (0, import_shared_report_wording.describeLocation)((0, import_shared_report_wording.placeOf)(finding)), (0, import_shared_report_wording.describeSubject)(finding)),
(0, import_shared_report_wording.prose)(finding.message),
(0, import_shared_report_wording.prose)(finding.fix)
]);
}
function criterionRows({ criteria }) {
const paths = (files) => files.map((file) => markup(_w || (_w = __template(["<code>", "</code> "])), file));
return mostUsefulCriteria(criteria, MOST_ROWS).map((criterion) => {
const changed = new Set(criterion.touched);
const status = import_shared_report_wording.STATUS_WORDS[criterion.status];
return [
markup(_x || (_x = __template(["<b>", "</b> ", ""])), criterion.id, (0, import_shared_report_wording.name)((0, import_shared_report_wording.oneLine)(criterion.text))),
needsAttention(criterion) ? markup(_y || (_y = __template(["<strong>", "</strong>"])), status) : status,
paths(criterion.touched),
paths(criterion.files.filter((file) => !changed.has(file)))
];
});
}
function phaseRows({ timeline }) {
return timeline.slice(0, MOST_ROWS).map((phase) => [
(0, import_shared_report_wording.describeRole)(phase),
markup(_z || (_z = __template(["<code>", "</code> ", ""])), (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(phase.firstCommit ?? ""), (0, import_shared_report_wording.name)(phase.subject)),
...[phase.commits, phase.writes],
phase.violations > 0 ? markup(_A || (_A = __template(["<strong>", "</strong>"])), phase.violations) : 0
]);
}
//! src/audit/report/html/page.ts
function renderPage(audit2) {
const hashOf = (text2) => "'sha256-".concat((0, import_node_crypto.createHash)("sha256").update(text2).digest("base64"), "'");
const policy = "default-src 'none'; base-uri 'none'; style-src ".concat(hashOf(STYLE), "; script-src ").concat(hashOf(SCRIPT));
return markup(_B || (_B = __template(['<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="', '">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>mnm-gate audit: ', "</title>\n<style>", "</style>\n</head>\n<body><main>\n<h1>mnm-gate audit: ", "</h1>\n<p>", "</p>\n", '\n<div class="totals">', "</div>\n", "\n", "\n</main>\n<script>", "</script>\n</body>\n</html>\n"])), policy, audit2.target, new Markup(STYLE), headline2(audit2), caveats(audit2).join(" "), chartOf(audit2.changes), totalsOf(audit2).map(sectionOf), audit2.changes.length > 0 && changesSection(audit2.changes), tablesOf(audit2).map(sectionOf), new Markup(SCRIPT)).source;
}
function sectionOf({ title, headings, rows }) {
const cells = rows.map((row) => row.map(import_shared_report_wording.prose));
return markup(_C || (_C = __template(["<section><h2>", "</h2>", "</section>\n"], ["<section><h2>", "</h2>", "</section>\\n"])), title, table(headings, cells));
}
function changesSection(changes) {
const options = VERDICTS.map((one) => markup(_D || (_D = __template(['<option value="', '">', "</option>"])), one, VERDICT_WORDS[one]));
return markup(_E || (_E = __template(['<section><h2>Changes, newest first</h2>\n<p class="filters">\n<label>Search <input id="search" type="search" placeholder="author, rule, task or path"></label>\n<label>Verdict <select id="verdict"><option value="">any</option>', '</select></label>\n<output id="shown"></output>\n</p>\n<table>', "", "</table></section>"])), options, headingRow(CHANGE_HEADINGS), changes.toReversed().map(changeRows));
}
//! src/report/markdown/pieces.ts
var UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;
function sentence(text2) {
return (0, import_shared_report_wording.forMarkdown)((0, import_shared_report_wording.prose)(text2));
}
function linkTo(label, url) {
return "[".concat((0, import_shared_report_wording.asCode)(label), "](").concat((0, import_shared_report_wording.percentEncoded)(url, UNSAFE_IN_LINK), ")");
}
function table2(headings, rows) {
return [headings, headings.map(() => "---"), ...rows].map((cells) => "| ".concat(cells.join(" | "), " |")).join("\n");
}
function more(amount, singular, plural) {
return amount > 0 ? [(0, import_shared_report_wording.leftOut)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(amount, singular, plural))] : [];
}
//! src/report/markdown.ts
var MOST_SUMMARY_BYTES = 104e4;
//! src/audit/report/markdown.ts
var MOST_ROWS2 = 500;
var MOST_ERRORS = 3;
var ICONS = { pass: "\u2705", fail: "\u274C", error: "\u26A0\uFE0F" };
function renderMarkdown(audit2, most = MOST_ROWS2) {
const others = audit2.changes.filter((change) => !needsALook(change));
const blocks = [
"## ".concat(ICONS[audit2.verdict], " mnm-gate audit: ").concat(headline2(audit2)),
caveats(audit2).map(sentence).join("\n"),
...changeBlocks("Changes to look at", audit2.changes.filter(needsALook), most),
...[...tablesOf(audit2), ...totalsOf(audit2)].flatMap(({ title, headings, rows }) => {
const shown = rows.slice(0, most).map((cells) => cells.map(sentence));
return ["### ".concat(title), table2(headings, shown), ...more(rows.length - most, "more row")];
}),
...changeBlocks("Other changes", others, most)
];
const markdown = "".concat(blocks.join("\n\n"), "\n");
const fits = Buffer.byteLength(markdown) <= MOST_SUMMARY_BYTES;
return fits || most === 1 ? markdown : renderMarkdown(audit2, Math.ceil(most / 2));
}
function changeBlocks(title, changes, most) {
if (changes.length === 0) return [];
const rows = changes.slice(-most).map((one) => {
const { change, verdict, trust } = one;
return [
"".concat(change.url === null ? (0, import_shared_report_wording.asCode)(change.name) : linkTo(change.name, change.url), " ").concat((0, import_shared_report_wording.forMarkdown)((0, import_shared_report_wording.name)(change.title))),
VERDICT_WORDS[verdict],
sentence((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(errorsOf(one), MOST_ERRORS)),
trust ?? "",
(0, import_shared_report_wording.forMarkdown)((0, import_shared_report_wording.name)(change.author)),
"".concat((0, import_shared_report_wording.forMarkdown)(dayOf(change.date)), ", ").concat(routeOf(one))
];
});
const headings = ["Change", "Verdict", "Errors", "Trust", "Author", "When"];
return ["### ".concat(title), table2(headings, rows), ...more(changes.length - most, "earlier change")];
}
//! src/report/lines.ts
function printParagraphs(paragraphs, color) {
const printed = ({ text: text2, style }) => color && style ? util.styleText(style, (0, import_shared_report_wording.forLog)(text2), { validateStream: false }) : (0, import_shared_report_wording.forLog)(text2);
return paragraphs.filter((lines) => lines.length > 0).map((lines) => "".concat(lines.map(printed).join("\n"), "\n")).join("\n");
}
function moreLines(amount, singular, plural) {
return amount > 0 ? [{ text: "  ".concat((0, import_shared_report_wording.leftOut)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(amount, singular, plural))), style: "dim" }] : [];
}
//! src/audit/report/text.ts
var MOST_ROWS3 = 200;
var MOST_ERRORS2 = 5;
var WIDEST_COLUMN = 40;
var STYLES = { fail: "red", error: "red", waived: "yellow" };
function renderText(audit2, { color }) {
const lead = [
{ text: "mnm-gate audit: ".concat(headline2(audit2)), style: STYLES[audit2.verdict] ?? "green" },
...caveats(audit2).map((caveat) => ({ text: (0, import_shared_report_wording.prose)(caveat) }))
];
const tables = [...tablesOf(audit2), ...totalsOf(audit2)];
return printParagraphs([lead, changeLines(audit2.changes), ...tables.map(tableLines)], color);
}
function changeLines(changes) {
const shown = (changes.length > MOST_ROWS3 ? changes.filter(needsALook) : changes).slice(-MOST_ROWS3);
const rows = aligned(
shown.map((one) => {
const { change, verdict, trust } = one;
const known = [change.name, VERDICT_WORDS[verdict], dayOf(change.date), routeOf(one)];
return [...known, trust ?? "-", change.author, (0, import_shared_report_wording.name)(change.title)];
})
);
const lines = shown.flatMap((one, index) => {
const errors = errorsOf(one);
const said = errors.slice(0, MOST_ERRORS2).map(import_shared_report_wording.prose);
if (errors.length > MOST_ERRORS2) said.push("and ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(errors.length - MOST_ERRORS2, "more error")));
return [
{ text: rows[index] ?? "", style: STYLES[one.verdict] },
...said.map((text2) => ({ text: "      ".concat(text2) }))
];
});
if (changes.length === 0) return [];
return [{ text: "Changes", style: "bold" }, ...lines, ...moreLines(changes.length - shown.length, "more change")];
}
function tableLines({ title, headings, rows }) {
const [heading = "", ...body] = aligned([headings, ...rows.slice(0, MOST_ROWS3)]);
return [
{ text: title, style: "bold" },
{ text: heading, style: "dim" },
...body.map((text2) => ({ text: text2 })),
...moreLines(rows.length - MOST_ROWS3, "more row")
];
}
function aligned(rows) {
const widths = (rows[0] ?? []).map(
(_, column) => Math.min(WIDEST_COLUMN, Math.max(...rows.map((cells) => cells[column]?.length ?? 0)))
);
return rows.map(
(cells) => "  ".concat(cells.map((cell, column) => (0, import_shared_report_wording.prose)(cell).padEnd(widths[column] ?? 0)).join("  ")).trimEnd()
);
}
//! src/audit/report/formats.ts
var RENDERERS = {
text: renderText,
json: (audit2) => (0, import_shared_report_json.renderJson)(audit2),
markdown: (audit2) => renderMarkdown(audit2),
csv: renderCsv,
html: renderPage
};
function renderAudit(audit2, format, options = { color: false }) {
return RENDERERS[format](audit2, options);
}
function saveAudit(audit2, folder) {
for (const [format, extension] of Object.entries(import_shared_report_json.AUDIT_FORMATS)) {
const file = path10.join(folder, "audit.".concat(extension));
const content = renderAudit(audit2, format);
try {
writeAtomically(file, content);
} catch (error) {
const fix = "Name a folder that you can write to.";
throw (0, import_shared_model_refusal.refusal)("It cannot be written: ".concat((0, import_shared_model_refusal.messageOf)(error)), fix, { path: file });
}
}
}
//! src/audit/part.ts
const v8 = require("node:v8");
var Node=class{value;next;constructor(e){this.value=e}},Queue=class{#e;#t;#i;constructor(){this.clear()}enqueue(e){const t=new Node(e);this.#e?(this.#t.next=t,this.#t=t):(this.#e=t,this.#t=t),this.#i++}dequeue(){const e=this.#e;if(e)return this.#e=this.#e.next,this.#i--,this.#e||(this.#t=void 0),e.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#i=0}get size(){return this.#i}*[Symbol.iterator](){let e=this.#e;for(;e;)yield e.value,e=e.next}*drain(){for(;this.#e;)yield this.dequeue()}};
function pLimit(e){let l=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:l=!1}=e),validateConcurrency(e),typeof l!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const s=new Queue;let a=0;const f=()=>{a<e&&s.size>0&&(a++,s.dequeue().run())},p=()=>{a--,f()},b=async(t,n,o)=>{const r=(async()=>t(...o))();n(r);try{await r}catch{}p()},c=(t,n,o,r)=>{const i={reject:o};new Promise(u=>{i.run=u,s.enqueue(i)}).then(b.bind(void 0,t,n,r)),a<e&&f()},m=(t,...n)=>new Promise((o,r)=>{c(t,o,r,n)});return Object.defineProperties(m,{activeCount:{get:()=>a},pendingCount:{get:()=>s.size},clearQueue:{value(){if(!l){s.clear();return}const t=AbortSignal.abort().reason;for(;s.size>0;)s.dequeue().reject(t)}},concurrency:{get:()=>e,set(t){validateConcurrency(t),e=t,queueMicrotask(()=>{for(;a<e&&s.size>0;)f()})}},map:{async value(t,n){const o=[];try{Array.from(t,(r,i)=>{const u=m(n,r,i);return o.push(u),u})}catch(r){for(const i of o)i.catch(()=>{});throw r}return Promise.all(o)}}}),m}function validateConcurrency(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}
//! src/engine/task-states.ts
async function surveyTasks(change, inspect) {
const places = await change.askTasks((history) => {
const all = (0, import_shared_markdown_it_markdown_it.candidates)(history);
history.timeline.expect(all.map((place) => history.timeline.filesAt(place, import_shared_tasks_timeline.NOW)));
return all;
});
const tasks2 = [];
for (const place of places.sort((a, b) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.folder, b.folder))) {
try {
const { inForce } = await change.askTasks((history) => (0, import_shared_markdown_it_markdown_it.findInForce)(history, place, { followsAmendments: true }));
if (!inForce) continue;
const { contract, delivered, finished } = inForce;
const owed = (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract).flatMap(
({ criterion, verifyOnly }) => finished || verifyOnly || delivered.includes(criterion.id) ? [] : criterion
);
tasks2.push({ task: contract.task, place, contract, finished, owed, detail: await inspect(place, contract) });
} catch (error) {
tasks2.push({ task: import_node_path.posix.basename(place.folder), place, fault: (0, import_shared_model_refusal.asRefusal)(error) });
}
}
return tasks2;
}
//! src/audit/task-states.ts
async function readTaskStates(gate, tip, options) {
const change = await gate.open({
base: tip,
head: tip,
policy: options.replay?.policy,
relocation: options.relocation
});
const tasks2 = await surveyTasks(change, async (place, contract) => {
const written = await change.askTasks(({ timeline }) => timeline.writtenSinceDod(place));
return {
vanished: await findVanished(change, contract, written),
brokenAnchors: (await (0, import_shared_markdown_it_markdown_it.failuresAmong)(change.repo, change.span.base, (0, import_shared_markdown_it_markdown_it.checksOf)(contract))).map(({ path: path14 }) => path14)
};
});
const plans = (await (0, import_shared_markdown_it_markdown_it.surveyPlans)(change)).map(({ inForce: { contract, finished }, owed }) => ({
task: contract.task,
folder: contract.folder,
state: finished ? "spent" : "pending",
pending: owed.map(({ id }) => id),
vanished: [],
brokenAnchors: [],
fault: null
}));
const own = tasks2.map((one) => {
const named = { task: one.task, folder: one.place.folder };
if (one.fault)
return {
...named,
state: "unreadable",
pending: [],
vanished: [],
brokenAnchors: [],
fault: one.fault.toFinding()
};
const pending = one.owed.map(({ id }) => id);
return { ...named, state: one.finished ? "spent" : "pending", pending, ...one.detail, fault: null };
});
return [...own, ...plans];
}
async function findVanished(change, contract, written) {
const presence = new import_shared_markdown_it_markdown_it.Presence(change, contract);
const doomed = new import_shared_minimatch_esm_index_min.Matcher(contract.plan?.filesToDelete ?? []);
const vanished = [];
for (const { criterion, files } of (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract)) {
for (const entry of files) {
const isExpected = !entry.negated && !entry.alternatives.every(({ path: path14 }) => doomed.matches(path14));
if (!isExpected || await presence.has(entry)) continue;
const matcher = new import_shared_minimatch_esm_index_min.Matcher([entry]);
if (written().some((path14) => matcher.matches(path14))) vanished.push({ criterion: criterion.id, path: entry.text });
}
}
return vanished;
}
//! src/audit/part.ts
var CHANGES_AT_ONCE = 4;
async function judgePart(gate, tip, pending, options) {
if (!options.isGuest) v8.setFlagsFromString("--heap-growing-percent=25");
const { index, count: count2 } = options.shard ?? { index: 1, count: 1 };
const share = [...pending.entries()].filter(([, { key }]) => key % count2 === index - 1);
let done = 0;
const changes = await pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]) => {
const report = await one.judge().catch(import_shared_report_wording.errorReport);
options.onProgress(++done, share.length);
const { name: name2, ...rest } = one.info;
return { change: { name: name2, order, ...rest }, ...report };
});
const part = { ...emptyPart(options), tip, changes };
try {
return index === 1 ? { ...part, contracts: await readTaskStates(gate, tip, options) } : part;
} catch (error) {
return { ...part, gaps: [gapOf("The branch's contracts were not read.", error)] };
}
}
function emptyPart({ target, replay, shard }) {
const scope = { target: target.words, replayedPolicy: replay?.digest ?? null, shard: shard ?? null };
return { schema: 1, ...scope, gaps: [], tip: null, contracts: [], changes: [] };
}
function gapOf(what, error) {
const { message, fix, location } = (0, import_shared_model_refusal.asRefusal)(error);
const where = location.path === void 0 ? "" : "".concat(location.path, ":").concat(location.line ?? 1, ": ");
return "".concat(what, " ").concat(where).concat(message.replace(/\.?$/, "."), " ").concat(fix);
}
//! src/audit/local.ts
var SQUASHED = /\(#(\d+)\)$|^Squashed commit of/;
var MERGED_PULL = /^Merge pull request #(\d+) from /;
var LAST_SECOND = 253402300799;
async function auditLocal(repo, options) {
const { target } = options;
const gate = new import_shared_markdown_it_markdown_it.Gate(repo, { listsFiles: false });
if (target.kind !== "range")
return judgePart(gate, await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, await (0, import_shared_markdown_it_markdown_it.findDefaultBase)(repo) ?? "HEAD"), [], options);
const from = await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, target.from);
const to = await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, target.to);
const commits = (await (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", "".concat(from, "..").concat(to)])).reverse();
if (commits.length === 0 && from !== to) {
const message = "The range ".concat(target.from, "..").concat(target.to, " is empty, because ").concat(target.to, " is the older of the two.");
throw (0, import_shared_model_refusal.refusal)(message, "Write it as ".concat(target.to, "..").concat(target.from, "."));
}
const pending = commits.map((commit2, index) => pendingCommit(gate, commit2, index, options));
return judgePart(gate, to, pending, options);
}
function pendingCommit(gate, commit2, key, options) {
const { oid: oid2, parents, subject, body, committedAt, author } = commit2;
const [base] = parents;
const isMerge = parents.length > 1;
const squashed = isMerge ? null : SQUASHED.exec(subject);
const [, mergedPull] = MERGED_PULL.exec(subject) ?? [];
const number2 = mergedPull ?? squashed?.[1];
const orderChecked = isMerge || !squashed && (0, import_shared_tasks_timeline.trailerValues)(commit2.trailers, "Mnm-Role").length === 1;
return {
key,
info: {
name: number2 === void 0 ? (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(oid2) : "#".concat(number2),
route: isMerge ? "merge" : squashed ? "squash" : "direct-push",
pullRequest: number2 === void 0 ? null : Number(number2),
commit: oid2,
title: mergedPull && body.split("\n")[0] || subject,
author,
date: new Date(Math.min(committedAt, LAST_SECOND) * 1e3).toISOString().replace(".000", ""),
url: null,
orderChecked,
waivedAt: null,
approvedAt: null
},
judge: async () => {
if (base !== void 0) {
const known = { branch: (0, import_shared_tasks_timeline.mergedBranch)(subject), context: { body }, commitsLost: !orderChecked };
return gate.judge({
base,
head: oid2,
policy: options.replay?.policy,
relocation: options.relocation,
...known
});
}
if (!gate.repo.shallowCommits().has(oid2)) return { ...(0, import_shared_report_wording.skippedReport)("The first commit has no base."), head: oid2 };
throw (0, import_shared_model_refusal.refusal)("This shallow clone ends at ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(oid2), "."), import_shared_markdown_it_markdown_it.UNSHALLOW_FIX);
}
};
}
//! src/audit/merged-pull.ts
async function findHowMerged(repo, pull) {
const last = pull.merge_commit_sha ? await repo.findCommit(pull.merge_commit_sha) : void 0;
if (last === void 0) {
const message = "The commit with which pull request ".concat(pull.number, " was merged is gone.");
throw (0, import_shared_model_refusal.refusal)(message, "Its base branch was rewritten or deleted. Judge it by hand.");
}
const head = await repo.findCommit(pull.head.sha);
const [landing] = await firstParents(repo, last, 1);
const [base = last, ...merged] = landing?.parents ?? [];
if (head === void 0) return { route: "squash", base, head: last, landed: [last], commitsLost: true };
if (head === last) return fastForward(repo, pull, head);
if (landing && merged.length > 0) {
await (0, import_shared_tasks_timeline.reachBetween)(repo, base, last);
const [, replayed2] = await (0, import_shared_markdown_it_markdown_it.withMergeWrites)(repo, [{ ...landing, oid: head, parents: [] }, landing]);
if (!replayed2?.writes.length) return { route: "merge", base, head, landed: [last] };
const note = "The merge commit has writes of its own, so it is judged too.";
return { route: "merge", base, head: last, landed: [last], note };
}
await (0, import_shared_tasks_timeline.reachBetween)(repo, last, head);
const own = await (0, import_shared_tasks_timeline.describeCommits)(repo, ["--no-merges", "".concat(last, "..").concat(head)]);
const newest = await firstParents(repo, last, own.length);
const replayed = countReplayed(own, newest);
const landed = newest.slice(0, Math.max(1, replayed));
const route = replayed > 1 ? "rebase" : "squash";
return { route, base: landed.at(-1)?.parents[0] ?? base, head, landed: [last, ...landed.map(({ oid: oid2 }) => oid2)] };
}
async function fastForward(repo, pull, head) {
const base = pull.base.sha ?? head;
const isAbsent = async () => !await repo.findCommit(base);
await (0, import_shared_tasks_timeline.readDeepEnough)(repo, isAbsent, Boolean);
await (0, import_shared_tasks_timeline.reachBetween)(repo, base, head);
const landed = await repo.git.lines(["rev-list", "--first-parent", "".concat(base, "..").concat(head), "--"]);
return { route: "merge", base, head, landed };
}
function countReplayed(own, newest) {
const signature = ({ author, authoredAt, subject }) => "".concat(author, " ").concat(authoredAt, " ").concat(subject);
const signatures = new Set(own.map(signature));
const firstOther = newest.findIndex((commit2) => commit2.parents.length !== 1 || !signatures.has(signature(commit2)));
return firstOther < 0 ? newest.length : firstOther;
}
function firstParents(repo, tip, count2) {
const read = () => (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", "-".concat(Math.max(1, count2)), tip]);
return (0, import_shared_tasks_timeline.readDeepEnough)(repo, read, (commits) => repo.shallowCommits().has(commits.at(-1)?.oid ?? ""));
}
//! src/audit/pull-request.ts
function pendingPull(audit2, pull, merged) {
const known = merged instanceof import_shared_model_refusal.Refusal ? void 0 : merged;
const info = {
name: "#".concat(pull.number),
route: pull.merged_at ? known?.route ?? "merge" : "open",
pullRequest: pull.number,
commit: pull.merged_at ? pull.merge_commit_sha ?? null : null,
title: pull.title ?? "",
author: pull.user?.login ?? "ghost",
date: pull.merged_at ?? pull.updated_at ?? "",
url: "".concat(audit2.api.host.webUrl, "/pull/").concat(pull.number),
orderChecked: !known?.commitsLost,
waivedAt: null,
approvedAt: null
};
const judge = async () => {
if (merged instanceof import_shared_model_refusal.Refusal) throw merged;
const opened = await audit2.inTurn(() => requestOf(audit2, pull, merged));
const request = await audit2.inTurn(() => (0, import_shared_markdown_it_markdown_it.doPushersMatter)(audit2.gate.repo, opened)) ? await withinRateLimit(audit2, () => (0, import_shared_markdown_it_markdown_it.withPushers)(audit2.api, pull, pull.head.sha, opened)) : opened;
const unsigned = await audit2.inTurn(() => audit2.gate.judge(request));
if (unsigned.verdict === "skipped" || unsigned.verdict === "pass" && unsigned.trust === "base") return unsigned;
const { given, notes } = await withinRateLimit(audit2, () => signOffsOf(audit2.api, pull, request));
const { approvals, acceptances, waivers } = given;
const report = await audit2.inTurn(async () => {
const context = { ...request.context, ...given };
await (0, import_shared_markdown_it_markdown_it.fetchSignedOff)(audit2.gate.repo, audit2.api.host, context);
return audit2.gate.judge({ ...request, context, notes: [...request.notes ?? [], ...notes] });
});
info.waivedAt = waivers.find(({ login, commit: commit2 }) => login === report.waiver?.login && commit2 === report.head)?.at ?? null;
info.approvedAt = approvals.find(({ login }) => report.approvedBy.includes(login))?.at ?? null;
info.acceptedAt = report.acceptances.map(({ login, commit: commit2, by, paths }) => {
const candidates2 = by === "review" ? approvals : acceptances.filter((one) => (0, import_node_util.isDeepStrictEqual)(one.paths, paths));
return candidates2.find((one) => one.login === login && one.commit === commit2)?.at ?? info.date;
});
return report;
};
return { key: pull.number, info, judge };
}
async function requestOf(audit2, pull, merged) {
const { gate, trunk, branches, options } = audit2;
const { repo } = gate;
const branch = branches.get(pull.base.ref) ?? { name: pull.base.ref };
const base = merged?.base ?? branch.tip;
const head = merged?.head ?? await repo.findCommit(pull.head.sha);
if (base === void 0 || head === void 0) {
const message = "The ".concat(base === void 0 ? "base branch" : "head commit", " of pull request ").concat(pull.number, " is gone.");
throw (0, import_shared_model_refusal.refusal)(message, "Run the audit again, or retarget the pull request.");
}
const policyThen = async (mergedAt) => {
if (branch.name === trunk.name) return base;
const read = () => (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", "-1", "--before=".concat(mergedAt), trunk.tip]);
const [then] = await (0, import_shared_tasks_timeline.readDeepEnough)(repo, read, (found) => found.length === 0);
return then?.oid ?? trunk.tip;
};
return {
base,
head,
policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
relocation: options.relocation,
context: { ...(0, import_shared_markdown_it_markdown_it.contextOf)(pull), baseGuarded: (0, import_shared_markdown_it_markdown_it.isGuarded)(branch, trunk) },
commitsLost: merged?.commitsLost,
notes: merged?.note === void 0 ? [] : [merged.note]
};
}
async function withinRateLimit(audit2, ask) {
if (audit2.rateLimit) throw audit2.rateLimit;
try {
return await ask();
} catch (error) {
if (error instanceof import_shared_zod_v4_core_schemas.ApiError && error.fault === "rate-limited") audit2.rateLimit ??= error;
throw error;
}
}
async function signOffsOf(api, pull, { context }) {
const signOffs = await (0, import_shared_markdown_it_markdown_it.readSignOffs)(api, pull, context?.baseGuarded === true);
const faults = signOffs.faults.filter(({ fault }) => fault !== "not-found");
const worst = faults.find(({ fault }) => fault === "rate-limited") ?? faults[0];
if (worst) throw worst;
return signOffs;
}
//! src/audit/on-github.ts
var RATE_LIMITED = "The rate limit ran out, so some changes were not judged.";
async function auditOnGitHub(api, options, temp) {
let clone;
try {
const pulls = await listPulls(api, options.target);
const trunkName = pulls[0]?.base.repo?.default_branch ?? await (0, import_shared_markdown_it_markdown_it.getDefaultBranch)(api);
clone = await import_shared_markdown_it_markdown_it.ThinClone.create(api.host, pulls[0]?.head.sha ?? (await (0, import_shared_markdown_it_markdown_it.getBranch)(api, trunkName)).tip, temp);
const branches = await fetchBranches(api, clone, trunkName, pulls);
const audit2 = {
api,
gate: new import_shared_markdown_it_markdown_it.Gate(clone.repo, { listsFiles: false }),
options,
...branches,
inTurn: pLimit(1)
};
const part = await judgePart(audit2.gate, audit2.trunk.tip, await listChanges(audit2, pulls), options);
return audit2.rateLimit ? { ...part, gaps: [...part.gaps, gapOf(RATE_LIMITED, audit2.rateLimit)] } : part;
} catch (error) {
if (error instanceof import_shared_zod_v4_core_schemas.ApiError && error.fault === "rate-limited")
return { ...emptyPart(options), gaps: [gapOf(RATE_LIMITED, error)] };
throw error;
} finally {
await clone?.repo.close();
}
}
async function listPulls(api, target) {
if (target.kind === "pull") return [await (0, import_shared_markdown_it_markdown_it.getPullRequest)(api, target.number)];
if (target.kind === "open") return inOrder(await (0, import_shared_markdown_it_markdown_it.listOpenPulls)(api));
if (target.kind !== "since") return [];
const isBefore = (time) => Date.parse(time ?? "") < Date.parse(target.since);
const order = { state: "closed", sort: "updated", direction: "desc" };
const closed = await api.list(
"GET ".concat(import_shared_markdown_it_markdown_it.PULLS),
order,
import_shared_markdown_it_markdown_it.pullRequestSchema,
({ updated_at: updatedAt }) => isBefore(updatedAt)
);
return inOrder(closed.filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}
function inOrder(pulls) {
const distinct = new Map(pulls.map((pull) => [pull.number, pull]));
return [...distinct.values()].sort((a, b) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}
async function fetchBranches(api, clone, trunkName, pulls) {
const branches = /* @__PURE__ */ new Map([[trunkName, { name: trunkName }]]);
for (const name2 of (0, import_shared_model_collections.unique)(pulls.map(({ base }) => base.ref)))
if (name2 !== trunkName) branches.set(name2, await (0, import_shared_markdown_it_markdown_it.getBaseBranch)(api, name2));
const wanted = pulls.flatMap((pull) => [
pull.head.sha,
(pull.merged_at ? pull.merge_commit_sha : void 0) ?? (0, import_shared_markdown_it_markdown_it.refOf)({ name: pull.base.ref })
]);
const tips = new Map(await clone.fetchAvailable((0, import_shared_model_collections.unique)([(0, import_shared_markdown_it_markdown_it.refOf)({ name: trunkName }), ...wanted])));
for (const branch of branches.values()) branch.tip = tips.get((0, import_shared_markdown_it_markdown_it.refOf)(branch));
const tip = branches.get(trunkName)?.tip;
if (tip === void 0) throw (0, import_shared_model_refusal.refusal)("The default branch ".concat(trunkName, " has no commits."), "Push to it first.");
return { trunk: { name: trunkName, tip }, branches };
}
async function listChanges(audit2, pulls) {
const { gate, options, trunk } = audit2;
const { repo } = gate;
const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
const window = options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
const windowBase = window.length > 0 ? window[0]?.parents.slice(0, 1) ?? [] : [trunk.tip];
await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);
const merges = /* @__PURE__ */ new Map();
for (const pull of merged) merges.set(pull, await findHowMerged(repo, pull).catch(import_shared_model_refusal.asRefusal));
const pending = pulls.map((pull) => pendingPull(audit2, pull, merges.get(pull)));
const throughPulls = /* @__PURE__ */ new Set([
...merged.map(({ merge_commit_sha: commit2 }) => commit2),
...[...merges.values()].flatMap((merge2) => merge2 instanceof import_shared_model_refusal.Refusal ? [] : merge2.landed)
]);
const pushes = window.flatMap(
(commit2, index) => throughPulls.has(commit2.oid) ? [] : directPush(audit2, commit2, index)
);
return inLandingOrder([...pending, ...pushes], window);
}
async function prefetchWrites(repo, heads, bases) {
const stops = [...bases, ...repo.shallowCommits()].map((oid2) => "^".concat(oid2));
const input = "".concat([...heads, ...stops].join("\n"), "\n");
const commits = await (0, import_shared_tasks_timeline.readLog)(repo, ["--diff-merges=first-parent", "--stdin"], { input });
await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(import_shared_tasks_timeline.blobsOf)));
}
function directPush({ gate, options, api, inTurn }, commit2, key) {
const landed = pendingCommit(gate, commit2, key, options);
const url = "".concat(api.host.webUrl, "/commit/").concat(commit2.oid);
const info = { ...landed.info, name: (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(commit2.oid), route: "direct-push", pullRequest: null, url };
return { key, info, judge: () => inTurn(() => landed.judge()) };
}
async function landingsSince(repo, tip, since, merged) {
const mergeCommits = new Set(merged.map(({ merge_commit_sha: commit2 }) => commit2));
const isRecent = ({ oid: oid2, committedAt }) => mergeCommits.has(oid2) || committedAt * 1e3 >= Date.parse(since);
const read = async () => {
const commits = await (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", tip]);
return commits.slice(0, commits.findLastIndex(isRecent) + 1).reverse();
};
return (0, import_shared_tasks_timeline.readDeepEnough)(repo, read, ([oldest]) => repo.shallowCommits().has(oldest?.oid ?? ""));
}
function inLandingOrder(pending, window) {
const places = new Map(window.map(({ oid: oid2 }, index) => [oid2, index]));
let place = -1;
return pending.map((one) => ({ one, place: place = places.get(one.info.commit ?? "") ?? place })).sort((a, b) => a.place - b.place).map(({ one }) => one);
}
//! src/audit/options.ts
var DAY_MS2 = 864e5;
async function readAuditOptions(written) {
const shard = written.shard === void 0 ? void 0 : parseShard(written.shard);
const target = parseTarget(written);
if (written.policy === void 0) return { target, shard };
const text2 = await readTextFile(written.policy, "policyBytes", "policy-malformed");
return { target, shard, replay: { policy: (0, import_shared_markdown_it_markdown_it.readPolicy)(text2, written.policy), digest: (0, import_shared_tasks_timeline.sha256)(text2) } };
}
function parseTarget({ pr, open, since, range }) {
if ([pr, since, range, open ? "open" : void 0].filter((given) => given !== void 0).length > 1) {
throw (0, import_shared_model_refusal.refusal)("An audit has one target.", "Give one of pr, open, since and range.");
}
if (pr !== void 0) {
const number2 = /^(?:[^#]*#)?(\d+)$/.exec(pr)?.[1];
if (number2 === void 0) throw (0, import_shared_model_refusal.refusal)('"'.concat(pr, '" is not a pull request.'), "Give its number, or OWNER/REPO#NUMBER.");
return { kind: "pull", number: Number(number2), words: "pull request #".concat(Number(number2)) };
}
if (range !== void 0) {
const [from, to, ...rest] = range.split("..");
if (!from || to === void 0 || to.startsWith(".") || rest.length > 0)
throw (0, import_shared_model_refusal.refusal)('"'.concat(range, '" is not a range.'), "Write it as A..B, such as v1.0..main.");
return { kind: "range", from, to: to || "HEAD", words: "the range ".concat(from, "..").concat(to || "HEAD") };
}
if (since !== void 0) {
const date = parseDate(since);
return { kind: "since", since: date, words: "changes merged since ".concat(date.replace("T00:00:00.000Z", "")) };
}
if (open) return { kind: "open", words: "open pull requests" };
return { kind: "contracts", words: "the contracts on the default branch" };
}
function parseDate(text2) {
const days = /^(\d{1,5})d$/.exec(text2)?.[1];
if (days !== void 0) return new Date((Math.floor(Date.now() / DAY_MS2) - Number(days)) * DAY_MS2).toISOString();
const day = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.exec(text2)?.[1] ?? "";
if (!Number.isNaN(Date.parse(text2) + Date.parse(day)) && new Date(day).toISOString().startsWith(day))
return new Date(text2).toISOString();
const fix = "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago.";
throw (0, import_shared_model_refusal.refusal)('"'.concat(text2, '" is not a date.'), fix);
}
function parseShard(text2) {
const [index = 0, count2 = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text2)?.slice(1).map(Number) ?? [];
if (index < 1 || index > count2)
throw (0, import_shared_model_refusal.refusal)('"'.concat(text2, '" is not a shard.'), "Write it as I/N with I from 1 to N, such as 2/4.");
return { index, count: count2 };
}
//! src/library/audit.ts
async function auditChanges(given, setting) {
const written = { ...given, C: given.C ?? ".", pr: given.pr?.toString() };
const options = { ...await readAuditOptions(written), ...setting };
const { kind } = options.target;
const isLocal = kind === "range" || kind === "contracts" && written.repo === void 0;
const part = isLocal ? await (0, import_shared_markdown_it_markdown_it.withRepository)(
import_shared_markdown_it_markdown_it.Repository.open(written.C),
(repo) => auditLocal(repo, { ...options, relocation: (0, import_shared_markdown_it_markdown_it.relocationFrom)(written, repo) })
) : await auditOnGitHub(await (0, import_shared_markdown_it_markdown_it.connect)(await findHost(written)), {
...options,
relocation: (0, import_shared_markdown_it_markdown_it.relocationFrom)(written)
});
return conclude2(part);
}
async function findHost({ pr, repo, C: folder }) {
const named = /^([^#]+)#/.exec(pr ?? "")?.[1] ?? repo ?? process.env.GITHUB_REPOSITORY;
if (named !== void 0) return (0, import_shared_markdown_it_markdown_it.hostFromEnvironment)(named);
const origin = (await new import_shared_markdown_it_markdown_it.Git(folder).attempt(["remote", "get-url", "origin"])).stdout.trim();
const slug = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
const host = slug === void 0 ? void 0 : (0, import_shared_markdown_it_markdown_it.hostFromEnvironment)(slug);
if (host && origin.includes(new URL(host.webUrl).hostname)) return host;
throw (0, import_shared_model_refusal.refusal)("The remote origin is not on GitHub.", "Name the repository with --repo OWNER/REPO, or use --range.");
}
//! src/model/policy/context.ts
var approval = { login: (0, import_shared_zod_v4_core_schemas.string)(), commit: (0, import_shared_zod_v4_core_schemas.string)() };
var contextSchema = (0, import_shared_markdown_it_markdown_it.closedObject)({
$schema: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
author: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()).check((0, import_shared_zod_v4_core_schemas.describe)("The login of the pull request's author.")),
pushers: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())).check((0, import_shared_zod_v4_core_schemas.describe)("The logins of all who have pushed to it.")),
coAuthors: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())).check((0, import_shared_zod_v4_core_schemas.describe)("The logins that count as its author too.")),
branch: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()).check((0, import_shared_zod_v4_core_schemas.describe)("The name of its head branch.")),
labels: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())),
body: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()).check((0, import_shared_zod_v4_core_schemas.describe)("Its description, read for Mnm-Task and Mnm-Criteria lines.")),
draft: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.boolean)()),
baseGuarded: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.boolean)()).check((0, import_shared_zod_v4_core_schemas.describe)("False where anyone can push to the base branch.")),
approvals: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_markdown_it_markdown_it.closedObject)(approval))).check((0, import_shared_zod_v4_core_schemas.describe)("From people with write access.")),
waivers: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_markdown_it_markdown_it.closedObject)({ ...approval, reason: (0, import_shared_zod_v4_core_schemas.string)() }))).check((0, import_shared_zod_v4_core_schemas.describe)("From people with write access.")),
acceptances: (0, import_shared_zod_v4_core_schemas.nullish)(
(0, import_shared_zod_v4_core_schemas.array)((0, import_shared_markdown_it_markdown_it.closedObject)({ ...approval, paths: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())), reason: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()) }))
).check((0, import_shared_zod_v4_core_schemas.describe)("From people with write access, oldest first."))
});
function readContext(text2, path14) {
const source = { path: path14, rule: "evidence-incomplete" };
return (0, import_shared_markdown_it_markdown_it.validate)(contextSchema, (0, import_shared_markdown_it_markdown_it.parseJson)(text2, source), source);
}
//! src/library/change.ts
async function explainPath(path14, options) {
return { schema: 1, ...await whyLocal(await changeOf(options), path14, options.role) };
}
async function changeOf({ C: folder = ".", context, ...rest }) {
const known = typeof context === "string" ? readContext(await readTextFile(context, "jsonBytes"), context) : context;
return { ...rest, folder, context: known };
}
//! src/report/contract-text.ts
var LONGEST_CRITERION = 160;
var NO_SCOPE = "no path is listed, so the plan decides";
var INERT_TITLES = {
scope: "Lines that granted nothing",
deny: "Lines that denied nothing",
criteria: "Lines that were not read as criteria"
};
function renderContract(view) {
return asLines([
"Task:    ".concat(view.task).concat(view.spent ? " (finished: it binds only a change that names it)" : ""),
"DoD:     ".concat(view.dod).concat(view.tier ? ", tier ".concat(view.tier) : ""),
"Digest:  ".concat(view.digest),
"Plan:    ".concat(view.plan ?? "none"),
"Trust:   ".concat(view.trust),
...section2("Changed since frozen, and shown as frozen", view.amended),
...section2(
"Criteria",
view.criteria.flatMap((criterion) => criterionLines(criterion, view.plan !== null))
),
...section2("Write scope in the DoD", at(view.dod, view.dodScope), NO_SCOPE),
...section2(
"Allowlist in the plan",
at(view.plan, view.allowlist),
view.plan && !view.notes ? "empty, so nothing may be written" : void 0
),
...section2("Deny list", at(view.dod, view.deny)),
...section2("Generated files", at(view.dod, view.generated)),
...section2("Anchored files", view.anchors),
...inertSections(view.dod, view.inertLines),
...section2("Notes", view.notes ?? [])
]);
}
function renderReading({ path: path14, criteria, scope, deny, generated, inertLines }) {
const rows = criteria.map(({ id, text: text2 }) => "".concat(id, "  ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text2, LONGEST_CRITERION)));
return asLines([
"Read ".concat(path14, " as follows."),
...section2("Criteria", rows),
...section2("Write scope", at(path14, scope), NO_SCOPE),
...section2("Deny list", at(path14, deny)),
...section2("Generated files", at(path14, generated)),
...inertSections(path14, inertLines),
""
]);
}
function at(file, entries2) {
return (entries2 ?? []).map(({ text: text2, line, path: path14 }) => "".concat(path14 ?? file ?? "", ":").concat(line ?? 1, "  ").concat(text2));
}
function inertSections(file, inertLines) {
return Object.entries(INERT_TITLES).flatMap(([name2, title]) => {
const entries2 = inertLines.filter((inert) => inert.section === name2).map(({ text: text2, reason, ...place }) => ({ ...place, text: reason === void 0 ? text2 : "".concat(text2, "  [").concat(reason, "]") }));
return section2(title, at(file, entries2));
});
}
function criterionLines({ id, text: text2, files, verifyOnly, delivered }, hasPlan) {
const state = verifyOnly ? " (verify only)" : delivered ? " (delivered)" : "";
const heading = "".concat(id, "  ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text2, LONGEST_CRITERION));
return hasPlan ? [heading, "".concat(" ".repeat(id.length), "  files: ").concat(files.join(", ") || "none").concat(state)] : [heading];
}
function section2(title, rows, whenEmpty) {
if (rows.length > 0) return ["", title, ...rows.map((row) => "  ".concat(row))];
return whenEmpty === void 0 ? [] : ["", "".concat(title, ": ").concat(whenEmpty)];
}
function renderPathVerdict({ path: path14, allowed, rule, reason, fix, entry, decidedBy, roles }) {
const aside = rule === void 0 ? "" : allowed ? " (".concat(rule, " would be reported, and would not block)") : " (".concat(rule, ")");
const line = decidedBy?.path === void 0 ? "a built-in rule" : "".concat(decidedBy.path, ":").concat(decidedBy.line ?? 1);
return asLines([
"".concat(path14, " ").concat(allowed ? "may" : "may not", " be written").concat(aside, "."),
"  Why: ".concat(reason),
...decidedBy ? ["  Decided by: ".concat(line, "  ").concat(decidedBy.text)] : [],
"  Roles that may write it: ".concat(roles.join(", ") || "none"),
...fix === void 0 ? [] : ["  Fix: ".concat(fix)],
...entry === void 0 ? [] : ["  The entry to add: ".concat(JSON.stringify(entry))]
]);
}
function asLines(lines) {
return lines.map((line) => "".concat((0, import_shared_report_wording.forLog)(line), "\n")).join("");
}
//! src/report/text.ts
var MOST_ROWS4 = 20;
var MOST_CRITERIA = 30;
var LONGEST_CRITERION2 = 80;
var LONGEST_ID = 40;
var SEVERITY_STYLES = { error: "red", warning: "yellow", notice: "cyan" };
function renderText2(report, { color }) {
const offer = (0, import_shared_report_wording.acceptanceToOffer)(report);
const paragraphs = [
verdictLines(report),
...groupsOf((0, import_shared_report_wording.openFindings)(report), () => MOST_ROWS4).map(groupLines),
acceptedLines(report),
criteriaLines(report),
amendmentLines(report),
noteLines(report),
offer === void 0 ? [] : [{ text: offer.label }, { text: "  ".concat(offer.line), style: "bold" }]
];
return printParagraphs(paragraphs, color);
}
function verdictLines(report) {
const trust = report.trust === null ? void 0 : "Trust: ".concat(report.trust, ". ").concat((0, import_shared_report_wording.describeTrust)(report));
const calmStyle = report.verdict === "pass" ? "green" : "yellow";
return [
{ text: "mnm-gate: ".concat((0, import_shared_report_wording.headline)(report)), style: (0, import_shared_report_wording.isBlocking)(report) ? "red" : calmStyle },
...[(0, import_shared_report_wording.explainVerdict)(report), trust, (0, import_shared_report_wording.describeChange)(report)].flatMap((text2) => text2 ? [{ text: text2 }] : [])
];
}
function groupLines(group) {
const { rule, severity } = group;
const total = group.total > 1 ? " (".concat(group.total, ")") : "";
const lines = [
{ text: "".concat(severity, " ").concat(rule, ": ").concat(import_shared_report_wording.FINDING_KINDS[rule].summary).concat(total), style: SEVERITY_STYLES[severity] }
];
if (group.sharedMessage !== void 0) lines.push({ text: "  ".concat((0, import_shared_report_wording.prose)(group.sharedMessage)) });
for (const { fix, command, problems } of group.remedies) {
for (const [message, alike] of problems) {
const places = alike.map(placeOf2).filter((place) => place !== "");
const rows = places.map((place) => ({ text: "    ".concat(place) }));
if (group.sharedMessage !== void 0) lines.push(...rows);
else if (places.length > 1) lines.push({ text: "  ".concat((0, import_shared_report_wording.prose)(message)) }, ...rows);
else lines.push({ text: "  ".concat([...places, (0, import_shared_report_wording.prose)(message)].join("  ")) });
}
const { line, advice } = (0, import_shared_report_wording.partsOf)({ fix, command });
lines.push({ text: "  Fix: ".concat(line ?? (0, import_shared_report_wording.prose)(advice)), style: "bold" });
if (line !== void 0) lines.push({ text: "       ".concat((0, import_shared_report_wording.prose)(advice)) });
}
return [...lines, ...moreLines(group.findingsLeftOut, "more finding"), ...entryLines(group)];
}
function acceptedLines(report) {
const accepted2 = (0, import_shared_report_wording.acceptedFindings)(report);
return [
...report.acceptances.slice(0, MOST_ROWS4).map((one) => ({ text: (0, import_shared_report_wording.describeAcceptance)(one), style: "yellow" })),
...accepted2.slice(0, MOST_ROWS4).map((finding) => ({ text: "  ".concat(finding.rule, "  ").concat(placeOf2(finding)).trimEnd() })),
...moreLines(accepted2.length - MOST_ROWS4, "more accepted finding")
];
}
function placeOf2(finding) {
const subject = (0, import_shared_report_wording.describeSubject)(finding);
return [(0, import_shared_report_wording.describeLocation)((0, import_shared_report_wording.placeOf)(finding)), subject && "(".concat(subject, ")")].filter(Boolean).join(" ");
}
function entryLines({ entries: entries2, entriesLeftOut }) {
if (entries2.length === 0) return [];
const list = entries2.map((entry) => (0, import_shared_report_json.renderJson)(entry).trimEnd()).join(", ");
return [
{ text: "  ".concat(import_shared_report_wording.ENTRIES_LABEL) },
{ text: "    [".concat(list, "]") },
...moreLines(entriesLeftOut, "more entry", "more entries")
];
}
function criteriaLines({ criteria, otherContracts }) {
if (criteria.length === 0) return [];
const rows = mostUsefulCriteria(criteria, MOST_CRITERIA).map((criterion) => ({
id: (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(otherContracts.length > 0 ? "".concat(criterion.id, " (").concat(criterion.task, ")") : criterion.id, LONGEST_ID),
status: describeStatus(criterion),
criterion
}));
const idWidth = Math.max(...rows.map(({ id }) => id.length));
const statusWidth = Math.max(...rows.map(({ status }) => status.length));
return [
{ text: "Criteria. ".concat(import_shared_report_wording.CRITERIA_CAVEAT) },
...rows.map(({ id, status, criterion }) => {
const summary = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)((0, import_shared_report_wording.oneLine)(criterion.text), LONGEST_CRITERION2);
const text2 = "  ".concat(id.padEnd(idWidth), "  ").concat(status.padEnd(statusWidth), "  ").concat(summary);
return needsAttention(criterion) ? { text: text2, style: "bold" } : { text: text2 };
}),
...moreLines(criteria.length - rows.length, "more criterion", "more criteria")
];
}
function describeStatus(criterion) {
const { status } = testsOf(criterion);
return import_shared_report_wording.STATUS_WORDS[criterion.status] + (status ? ", ".concat(import_shared_report_wording.TEST_WORDS[status]) : "");
}
function amendmentLines(report) {
const amendments = (0, import_shared_report_wording.amendmentsOf)(report);
const changeLines2 = (label, items) => items.length > 0 ? [{ text: "  ".concat(label, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(items.map(import_shared_report_wording.name), MOST_ROWS4)) }] : [];
return [
...amendments.slice(0, MOST_ROWS4).flatMap(({ path: path14, added, removed }) => [
{ text: "Amended: ".concat((0, import_shared_report_wording.name)(path14)) },
...changeLines2("Added", added),
...changeLines2("Removed", removed)
]),
...moreLines(amendments.length - MOST_ROWS4, "more amendment")
];
}
function noteLines({ notes }) {
return [
...notes.slice(0, MOST_ROWS4).map((note) => ({ text: "Note: ".concat((0, import_shared_report_wording.prose)(note)) })),
...moreLines(notes.length - MOST_ROWS4, "more note")
];
}
//! src/cli/demo.ts
const fs9 = require("node:fs");
const os3 = require("node:os");
const path11 = require("node:path");
var PATHS = (0, import_shared_report_wording.placeIn)(import_shared_report_wording.ROOT_FOLDER).paths;
var DOD = "# DoD: invoice reminders\n\nTier: M\nTask: reminders\n\n## Acceptance criteria\n\n- **A1** An invoice that is a week overdue gets one reminder.\n- **A2** A customer who opted out gets none.\n\n## Write-scope\n\n- src/**\n- test/**\n";
function planAllowing(...allowlist) {
const plan2 = {
files_to_touch: ["src/reminders/due.ts", "src/customers.ts"],
write_scope_allowlist: ["src/reminders/**", "src/customers.ts", ...allowlist],
acceptance_slice_map: { A1: ["src/reminders/due.ts"], A2: ["src/customers.ts"] }
};
return "".concat(JSON.stringify(plan2, null, 2), "\n");
}
var billing = (lateFee) => 'export const currency = "EUR";\nexport const graceDays = 7;\nexport const lateFee = '.concat(lateFee, ";\n");
var FIRST_CRITERION = { "src/reminders/due.ts": "export const isDue = (daysLate: number) => daysLate === 7;\n" };
var BASE_COMMITS = [
{
message: "Start billing",
files: { "src/billing.ts": billing(0), "src/customers.ts": "export const customers = [];\n" }
},
{ message: "Plan invoice reminders", files: { [PATHS.dod]: DOD, [PATHS.plan]: planAllowing() } }
];
var CHANGES = [
{
branch: "honest",
story: "An agent keeps to the plan.",
commits: [
{
message: "Send reminders\n\nMnm-Role: executor",
files: {
...FIRST_CRITERION,
"src/customers.ts": "export const customers = [];\nexport const optedOut = new Set();\n"
}
}
]
},
{
branch: "strays",
story: "An agent skips a criterion, changes the late fee, and rewrites the plan to fit.",
commits: [
{ message: "Send reminders\n\nMnm-Role: executor", files: { ...FIRST_CRITERION, "src/billing.ts": billing(25) } },
{ message: "Update the plan\n\nMnm-Role: executor", files: { [PATHS.plan]: planAllowing("src/billing.ts") } }
]
}
];
var DEMO_ENV = {
GIT_CONFIG_GLOBAL: "/dev/null",
GIT_CONFIG_NOSYSTEM: "1",
GIT_AUTHOR_NAME: "Demo",
GIT_AUTHOR_EMAIL: "demo@example.com",
GIT_AUTHOR_DATE: "2026-01-01T12:00:00Z",
GIT_COMMITTER_NAME: "Demo",
GIT_COMMITTER_EMAIL: "demo@example.com",
GIT_COMMITTER_DATE: "2026-01-01T12:00:00Z"
};
async function demo({ keep }) {
const folder = keep ? fs9.mkdtempSync(path11.join(os3.tmpdir(), "mnm-gate-demo-")) : (0, import_shared_markdown_it_markdown_it.createTemporaryFolder)();
const git = new import_shared_markdown_it_markdown_it.Git(folder, { env: DEMO_ENV });
await git.output(["init", "--quiet", "--initial-branch=main"]);
for (const step of BASE_COMMITS) await commit(git, step);
let couldJudge = true;
for (const { branch, story, commits } of CHANGES) {
await git.output(["switch", "--quiet", "--create", branch, "main"]);
for (const step of commits) await commit(git, step);
const report = await (0, import_shared_markdown_it_markdown_it.judgeLocal)({ folder, base: "main", head: branch });
couldJudge &&= report.verdict !== "error";
process.stdout.write("# ".concat(story, "\n$ mnm-gate check --base main --head ").concat(branch, "\n"));
process.stdout.write("".concat(renderText2(report, (0, import_shared_report_json.colorOption)()), "(exit ").concat((0, import_shared_report_wording.exitCodeOf)(report), ")\n\n"));
}
process.stdout.write(
keep ? "The repository is in ".concat(folder, "\n") : "Run it with --keep to try things in this repository.\n"
);
return couldJudge ? import_shared_report_wording.EXIT.pass : import_shared_report_wording.EXIT.error;
}
async function commit(git, { message, files }) {
for (const [name2, content] of Object.entries(files)) {
const file = path11.join(git.folder, name2);
fs9.mkdirSync(path11.dirname(file), { recursive: true });
fs9.writeFileSync(file, content);
}
await git.output(["add", "--all"]);
await git.output(["commit", "--quiet", "--message", message]);
}
//! src/agents/planning/accept-plan.ts
const fs11 = require("node:fs");
//! src/agents/project-files.ts
const fs10 = require("node:fs");
const path12 = require("node:path");
var ENCODERS = [
(text2) => Buffer.from(text2),
(text2) => Buffer.from(text2, "utf16le"),
(text2) => Buffer.from(text2, "utf16le").swap16()
];
var ProjectFiles = class {
root;
constructor(repo) {
this.root = (0, import_shared_markdown_it_markdown_it.requireWorkTree)(repo);
}
locate(file) {
return path12.join(this.root, file);
}
has(file) {
return this.#entry(file) !== void 0;
}
isLink(file) {
return this.#entry(file)?.isSymbolicLink() ?? false;
}
#entry(file) {
try {
return fs10.lstatSync(this.locate(file));
} catch {
return void 0;
}
}
bytes(file, limit) {
(0, import_shared_model_limits.enforceLimit)(limit, fs10.statSync(this.locate(file)).size, { path: file });
return fs10.readFileSync(this.locate(file));
}
/** Undefined where there is no such file. */
text(file, limit = "jsonBytes") {
return fs10.existsSync(this.locate(file)) ? (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(this.bytes(file, limit)) : void 0;
}
/** The names in a folder, in order, or none where there is no such folder. */
list(folder) {
const isFolder = fs10.statSync(this.locate(folder), { throwIfNoEntry: false })?.isDirectory();
return isFolder ? fs10.readdirSync(this.locate(folder)).sort() : [];
}
write(file, content) {
const place = this.locate(file);
writeAtomically(fs10.existsSync(place) ? fs10.realpathSync(place) : place, content);
}
/** The file's bytes once its text is rewritten, in its own encoding. Undefined where the text stays the same. */
rewritten(file, limit, rewrite) {
const bytes = this.bytes(file, limit);
const before = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(bytes);
const after = rewrite(before);
if (after === before) return void 0;
for (const encode of ENCODERS) {
const marks = bytes.subarray(0, Math.max(0, bytes.length - encode(before).length));
if (!Buffer.concat([marks, encode(before)]).equals(bytes) || (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(marks) !== "") continue;
const result = Buffer.concat([marks, encode(after)]);
(0, import_shared_model_limits.enforceLimit)(limit, result.length, { path: file });
return result;
}
throw (0, import_shared_model_refusal.refusal)("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path: file });
}
/** As git does, it also removes the folders that this leaves empty. */
remove(file) {
fs10.rmSync(this.locate(file));
const isEmpty = (folder) => folder !== "." && this.list(folder).length === 0;
for (let folder = path12.dirname(file); isEmpty(folder); folder = path12.dirname(folder))
fs10.rmdirSync(this.locate(folder));
}
};
//! src/sources/json-edits.ts
function nodeAt(text2, keys) {
const root = (0, import_shared_jsonc_parser_esm_impl_parser.parseTree)(text2, [], { allowTrailingComma: true });
return root && (0, import_shared_jsonc_parser_esm_impl_parser.findNodeAtLocation)(root, keys);
}
function eolOf(text2) {
return text2.includes("\r\n") ? "\r\n" : "\n";
}
function withValue(text2, keys, value) {
const swapsString = typeof value === "string" && nodeAt(text2, keys) !== void 0;
const formattingOptions = swapsString ? void 0 : { insertSpaces: true, tabSize: 2, eol: eolOf(text2) };
return (0, import_shared_jsonc_parser_esm_impl_parser.applyEdits)(text2, (0, import_shared_jsonc_parser_esm_impl_parser.modify)(text2, keys, value, { formattingOptions }));
}
function withAppended(text2, keys, values) {
if (values.length === 0) return text2;
const items = values.map((value) => JSON.stringify(value));
const list = nodeAt(text2, [...keys]);
const holder = list ?? nodeAt(text2, keys.slice(0, -1));
if (!holder) throw new Error("Nothing holds ".concat(keys.join(".")));
const added = list ? items : ["".concat(JSON.stringify(keys.at(-1)), ": [").concat(items.join(", "), "]")];
const insert = (at2, more2, into = text2) => into.slice(0, at2) + more2 + into.slice(at2);
const last = holder.children?.at(-1);
if (!last) return insert(holder.offset + 1, added.join(", "));
const end = last.offset + last.length;
const indent = text2.slice(text2.lastIndexOf("\n", last.offset) + 1, last.offset);
const [rest, comma] = /^[ \t]*(,)?[ \t]*(?:\/\/.*|\/\*[^*\n]*\*\/)?(?=\r?\n)/.exec(text2.slice(end)) ?? [];
if (rest === void 0 || indent.trim() !== "") return insert(end, ", ".concat(added.join(", ")));
const lines = added.map((item) => eolOf(text2) + indent + item).join(",") + (comma ?? "");
return insert(end, comma ? "" : ",", insert(end + rest.length, lines));
}
//! src/agents/planning/draft.ts
function isFolderName(task) {
return /^[\p{L}\p{N}](?:[\p{L}\p{N}._-]{0,98}[\p{L}\p{N}])?$/u.test(task);
}
function requireTaskName(task) {
if (isFolderName(task)) return;
throw (0, import_shared_model_refusal.refusal)('"'.concat(task, '" cannot name a task.'), "Use letters, digits, dots and dashes, as in invoice-reminders.");
}
function draftPathOf(task) {
return "".concat(import_shared_markdown_it_markdown_it.DRAFTS_FOLDER, "/").concat(task, ".md");
}
function listDrafts(project) {
return project.list(import_shared_markdown_it_markdown_it.DRAFTS_FOLDER).flatMap((name2) => name2.endsWith(".md") ? "".concat(import_shared_markdown_it_markdown_it.DRAFTS_FOLDER, "/").concat(name2) : []);
}
function writeDraft(project, task) {
requireTaskName(task);
const path14 = draftPathOf(task);
if (project.has(path14)) {
throw (0, import_shared_model_refusal.refusal)("This draft exists, and was left as it is.", "Edit it, or choose another name.", { path: path14 });
}
project.write(path14, template(task));
return path14;
}
function template(task) {
return "# DoD: ".concat(task, "\n\n<!-- Replace everything in angle brackets, then run: mnm-gate freeze -->\n<!-- Tier is T, L, M, H or C, from trivial to critical. T and L need no plan. -->\n\nTier: M\nTask: ").concat(task, "\n\n## Goal\n\n<one sentence on what the change must achieve>\n\n## Acceptance criteria\n\n- **A1** <a result that can be checked>\n\n## Non-goals\n\n- <what this task leaves alone, or None>\n\n## Write-scope\n\n<!-- One path, folder or glob to a bullet, tests included. -->\n\n- <path>\n\n## Assumptions\n\n- <what is taken for granted, or None>\n\n## Budget\n\n- <the time or the attempts that the task may take>\n");
}
//! src/agents/planning/other-tools.ts
var HOW_PLANS_END = "A planning tool's plan ends when its steps are ticked, or when the tool archives it.";
async function refuseToEditPlan(change) {
const prose2 = await (0, import_shared_markdown_it_markdown_it.findProse)(change, import_shared_markdown_it_markdown_it.STANCES.question);
if (prose2?.absence) throw (0, import_shared_model_refusal.refusal)(prose2.absence.message, prose2.absence.fix);
const contract = prose2?.inForce[0]?.contract;
if (!contract?.prose) return;
throw (0, import_shared_model_refusal.refusal)(
"".concat(contract.task, " is planned with ").concat(contract.prose.source, ", whose files mnm-gate does not write."),
"Edit the plan, and name each further path in the step that writes it. Once work has begun, that counts with an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(change.policy), "."),
{ path: contract.planPath }
);
}
async function refuseNamesOfPlans(change, names, fix) {
for (const { source, inForce } of names.length > 0 ? await (0, import_shared_markdown_it_markdown_it.surveyPlans)(change) : []) {
const { task, planPath } = inForce.contract;
if (names.some((name2) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(name2, task)))
throw (0, import_shared_model_refusal.refusal)("".concat(task, " is planned with ").concat(source, ", so nothing was changed."), fix, { path: planPath });
}
}
async function warnOfHidingPlans(change) {
if (change.policy.source.file.plans) return [];
const names = [...new Set((await (0, import_shared_markdown_it_markdown_it.surveyPlans)(change)).map(({ source }) => source))].join(", ");
if (names === "") return [];
return [
"Warning: once the base has ".concat(import_shared_report_wording.ROOT_FOLDER, "/, plans of ").concat(names, " are read only if ").concat(import_shared_model_policy_policy.POLICY_PATH, " says plans: [").concat(names, "]")
];
}
//! src/agents/planning/frozen-task.ts
var HOW_TO_FREEZE = "Run mnm-gate new TASK, fill the draft in, and run mnm-gate freeze.";
async function readFrozenTask(change) {
const { repo, request, policy, askTasks } = change;
const [draft] = request.task === void 0 ? listDrafts(new ProjectFiles(repo)) : [];
if (draft === void 0) await refuseToEditPlan(change);
return askTasks((history) => {
const { reader, head } = history.tasks;
const place = placeAtHand(history, HOW_TO_FREEZE);
if (draft !== void 0 && (0, import_shared_model_refusal.unlessRefused)(() => (0, import_shared_markdown_it_markdown_it.findInForce)(history, place))?.inForce?.finished) {
const fix = "Run mnm-gate freeze first or, to go on with a finished task, name it with --task.";
const message = "This is still a draft, and every frozen task is finished.";
throw (0, import_shared_model_refusal.refusal)(message, fix, { path: draft });
}
const { dod, anchors } = (0, import_shared_tasks_timeline.filesIn)(head, place);
const contract = reader.contract({ place, dod, anchors }, policy);
if (!dod || !contract) throw (0, import_shared_model_refusal.refusal)((0, import_shared_markdown_it_markdown_it.noDodAt)(place.paths.dod).message, HOW_TO_FREEZE);
if (contract.anchors.some(({ path: path14, sha }) => path14 === dod.path && !contract.dodHashes.includes(sha))) {
const fix = "Restore it, or freeze it again: mnm-gate freeze ".concat(dod.path);
throw new import_shared_model_refusal.Refusal("contract-malformed", "The DoD has changed since it was frozen.", fix, { path: dod.path });
}
return contract;
});
}
function lastRejectionFile({ places }, { dodHashes }) {
return statePath(places.gitDir, "rejection-".concat(dodHashes[0] ?? "", ".txt"));
}
//! src/agents/planning/anchor.ts
async function anchorFiles(change, given) {
const { repo, span, policy } = change;
const contract = await readFrozenTask(change);
const paths = [];
for (const path14 of given.map((written) => (0, import_shared_markdown_it_markdown_it.requireInside)(written, repo))) {
const files = await repo.listFiles(span.head, path14);
if (files.length === 0) throw (0, import_shared_model_refusal.refusal)("There is no such file, or git ignores it.", "Check the path.", { path: path14 });
paths.push(...files);
}
(0, import_shared_model_limits.enforceLimit)("patterns", paths.length);
const anchors = [];
for (const path14 of (0, import_shared_model_collections.unique)(paths)) {
const entry = await repo.entryAt(span.head, path14);
if (path14 === contract.anchorsPath)
throw (0, import_shared_model_refusal.refusal)("The anchors file cannot hold its own hash.", "Leave it out.", { path: path14 });
if (!entry || !(0, import_shared_minimatch_esm_index_min.isRegularFile)(entry.mode))
throw (0, import_shared_model_refusal.refusal)("This is a symlink or a submodule.", "Anchor the file itself.", { path: path14 });
(0, import_shared_model_limits.enforceLimit)("anchoredBytes", await repo.blobSize(entry.oid), { path: path14 });
const key = path14 === contract.planPath ? "plan" : policy.tests.matches(path14) ? "tests" : "recipes";
anchors.push({ key, path: path14, sha: (0, import_shared_tasks_timeline.sha256)(await repo.readBlob(entry.oid)) });
}
const project = new ProjectFiles(repo);
const file = contract.anchorsPath;
project.write(file, withAnchors(project.text(file), file, anchors));
return { file, anchors };
}
function withAnchors(existing, file, anchors) {
let text2 = existing ?? "{}\n";
const { entries: entries2 } = (0, import_shared_markdown_it_markdown_it.readAnchors)(text2, file);
for (const { key, path: path14, sha } of anchors) {
const known = entries2.filter((entry) => entry.path === path14.normalize("NFC"));
for (const { keys } of known) text2 = withValue(text2, [...keys, "sha"], sha);
if (known.some(({ keys }) => key !== "tests" || keys[0] === key)) continue;
text2 = withValue(text2, placeFor(key, (0, import_shared_jsonc_parser_esm_impl_parser.parse)(text2)[key], file), { path: path14, sha });
}
return text2;
}
function placeFor(key, current, file) {
if (key === "dod" || key === "plan") return [key];
if (current === void 0 || Array.isArray(current)) return [key, -1];
throw new import_shared_model_refusal.Refusal("contract-malformed", "".concat(key, " is not a list."), 'Write it as "'.concat(key, '": [].'), { path: file });
}
//! src/agents/planning/accept-plan.ts
var MOST_FAULTS = 30;
async function acceptPlan(change, readReply, source) {
const contract = await readFrozenTask(change);
const lastRejection = lastRejectionFile(change.repo, contract);
const reject2 = (faults) => {
const rejection = "MALFORMED_RETURN: the plan was not saved. Correct this and reply with the whole plan.\n".concat(describe2(faults));
writeAtomically(lastRejection, rejection);
return { rejection };
};
let json;
let plan2;
try {
json = planInReply(await readReply(), source);
plan2 = (0, import_shared_markdown_it_markdown_it.readPlan)(json, source);
} catch (error) {
if (error instanceof import_shared_model_refusal.Refusal && error.rule !== "evidence-incomplete") return reject2([error.toFinding()]);
throw error;
}
const findings = await checkPlan(change, { ...contract, plan: plan2 }, plan2);
const errors = findings.filter(({ severity }) => severity === "error");
if (errors.length > 0) return reject2(errors);
const { planPath: path14, anchorsPath } = contract;
const project = new ProjectFiles(change.repo);
const text2 = "".concat(JSON.stringify((0, import_shared_markdown_it_markdown_it.parseJson)(json, { path: source, rule: "contract-malformed" }).value, null, 2), "\n");
const sha = (0, import_shared_tasks_timeline.sha256)(text2);
const anchors = withAnchors(project.text(anchorsPath), anchorsPath, [{ key: "plan", path: path14, sha }]);
project.write(path14, text2);
project.write(anchorsPath, anchors);
fs11.rmSync(lastRejection, { force: true });
return { path: path14, sha, warnings: describe2(findings) };
}
async function checkPlan(change, contract, plan2) {
const apply = async (rules, judged) => {
const trust = "sequenced";
const inForce = [{ ...import_shared_markdown_it_markdown_it.NEW_TASK, contract: judged, trust, frozenTrust: trust, approvedBy: [], outgrown: [] }];
const resolution = { ...NO_TASK, planOnly: true, inForce, amendments: [], newUnlocks: /* @__PURE__ */ new Map(), notes: [] };
return (await (0, import_shared_markdown_it_markdown_it.applyRules)(rules, change, (0, import_shared_markdown_it_markdown_it.factsOf)(change, resolution))).findings;
};
const findings = await apply([import_shared_report_wording.criterionUnmapped, import_shared_report_wording.criterionUnknown, import_shared_report_wording.planInconsistent, import_shared_report_wording.scopeTooBroad], contract);
const owed = (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract).filter(({ files, verifyOnly }) => !verifyOnly && files.length > 0);
const filesToTouch = owed.flatMap(({ files }) => files);
const unwritable = new Set(
(await apply([import_shared_report_wording.planInconsistent], { ...contract, plan: { ...plan2, filesToTouch } })).map(({ path: path14 }) => path14)
);
const hopeless = owed.filter(({ files }) => files.every(({ text: text2, negated }) => negated || unwritable.has(text2)));
return [
...findings,
...hopeless.map(({ criterion, files }) => ({
rule: "plan-inconsistent",
severity: "error",
path: plan2.path,
line: files[0]?.line,
message: "Every file of criterion ".concat(criterion.id, " is outside the write scope."),
fix: "Map it to a file that may be written or, if it needs no change, list it under verify_only."
}))
];
}
function describe2(findings) {
const lines = findings.slice(0, MOST_FAULTS).map((finding) => "- ".concat((0, import_shared_report_wording.describeLocation)((0, import_shared_report_wording.placeOf)(finding)) ?? "reply", ": ").concat(finding.message, " ").concat(finding.fix));
return asLines(findings.length > MOST_FAULTS ? [...lines, "- And ".concat(findings.length - MOST_FAULTS, " more.")] : lines);
}
function planInReply(reply, source) {
const text2 = reply.replace(/\r\n?/g, "\n");
const fences = (0, import_shared_markdown_it_markdown_it.blockTokens)(text2).filter(({ type, content }) => type === "fence" && /^\s*(\{|\/[/*])/.test(content));
const plans = fences.length > 1 ? fences.filter(({ content }) => content.includes("acceptance_slice_map")) : fences;
const [fence, second] = plans;
if (second) {
const location = { path: source, line: (second.map?.[0] ?? 0) + 1 };
throw new import_shared_model_refusal.Refusal("contract-malformed", "The reply holds more than one plan.", "Reply with exactly one.", location);
}
if (fence) return "\n".repeat((fence.map?.[0] ?? 0) + 1) + fence.content;
const start = text2.search(/\{\s*["/]/);
if (start < 0) {
const fix = "Reply with one JSON object that has files_to_touch, write_scope_allowlist and acceptance_slice_map.";
throw new import_shared_model_refusal.Refusal("contract-malformed", "The reply holds no JSON object.", fix, { path: source, line: 1 });
}
const end = text2.lastIndexOf("}");
return text2.slice(0, start).replace(/[^\n]/g, "") + text2.slice(start, end > start ? end + 1 : void 0);
}
//! src/sources/dod/write.ts
var LIST_MARKUP = /^[ \t]*(?:(?:[-*+•]|\d+[.)])[ \t]+)?(?:\[[ xX]\] )?$/;
var SCOPE_KEYS = ["write_scope", "allowed_paths", "write-scope"];
function writeDod(task, criteria, scope, path14) {
const head = "# ".concat(task, "\n\nTier: L\nTask: ").concat(task, "\n\n## Acceptance criteria\n\n");
const bullets2 = criteria.map((given, index) => {
const bullet = (text3) => "- **A".concat(index + 1, "** ").concat(text3, "\n");
const text2 = (0, import_shared_markdown_it_markdown_it.normalise)(given).replace(/\s+/g, " ").trim();
const fence = "`".repeat(Math.max(0, ...(text2.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
const code = "".concat(fence, " ").concat(text2, " ").concat(fence);
const forms = text2 === "" || (0, import_shared_markdown_it_markdown_it.isPlaceholder)(text2) ? [] : [text2, "\u2014 ".concat(text2), code];
const form = forms.find((one) => {
const dod = (0, import_shared_model_refusal.unlessRefused)(() => (0, import_shared_markdown_it_markdown_it.readDod)(head + bullet(one), path14));
const read = dod && [dod.task, dod.tier, dod.scope, dod.deny, dod.criteria.map((criterion) => criterion.text)];
return (0, import_node_util2.isDeepStrictEqual)(read, [task, "L", [], [], [one === code ? code : text2]]);
});
if (form !== void 0) return bullet(form);
throw (0, import_shared_model_refusal.refusal)("".concat((0, import_shared_markdown_it_markdown_it.quoted)(given), " cannot be a criterion."), "Write a sentence on a result that can be checked.");
});
return withScopeEntries(head + bullets2.join(""), path14, scope);
}
function withScopeEntries(text2, path14, entries2, headings) {
const [first, ...others] = entries2;
if (first === void 0) return text2;
const before = (0, import_shared_markdown_it_markdown_it.readDod)(text2, path14, headings);
const wanted = meaningOf(before, entries2);
const isRight = (candidate) => (0, import_node_util2.isDeepStrictEqual)(
(0, import_shared_model_refusal.unlessRefused)(() => meaningOf((0, import_shared_markdown_it_markdown_it.readDod)(candidate, path14, headings))),
wanted
);
const eol = /\r\n?|\n/.exec(text2)?.[0] ?? "\n";
const neighbour = before.scope.findLast(({ negated }) => !negated);
const inProse = [...neighbour ? beside(neighbour, text2, entries2, eol) : [], inNewSection(text2, entries2, eol)];
const found = [...inProse, ...inFrontMatter(text2, entries2, eol)].find(isRight);
if (found !== void 0) return found;
if (others.length > 0)
return withScopeEntries(withScopeEntries(text2, path14, [first], headings), path14, others, headings);
const fix = "Write ? in place of each unusual character, or edit the write scope by hand.";
throw (0, import_shared_model_refusal.refusal)("".concat((0, import_shared_markdown_it_markdown_it.quoted)(first), " cannot be added so that the rest of the DoD keeps its meaning."), fix, { path: path14 });
}
function meaningOf({ task, title, tier, criteria, scope, deny, generated }, more2 = []) {
const lists = [[...(0, import_shared_model_policy_policy.textsOf)(scope), ...more2], (0, import_shared_model_policy_policy.textsOf)(deny), (0, import_shared_model_policy_policy.textsOf)(generated)].map((list) => new Set(list));
return [task, title, tier, criteria.map(({ id, text: text2 }) => [id, text2]), lists];
}
function beside({ text: known, line = 1 }, text2, entries2, eol) {
const lines = text2.split(/(?<=\n|\r(?!\n))/);
const own = lines[line - 1]?.trimEnd() ?? "";
const at2 = own.lastIndexOf(known);
if (at2 < 0) return [];
const quote = /[`"']/.exec(own.charAt(at2 - 1))?.[0] ?? "";
const lead = own.slice(0, at2 - quote.length);
const end = at2 + known.length + quote.length;
const indentOf = (one) => one.search(/\S/);
let last = line;
while (indentOf(lines[last] ?? "") > indentOf(own)) last++;
const insert = (offset, added) => text2.slice(0, offset) + added + text2.slice(offset);
const below = (added) => insert(
lines.slice(0, last).join("").replace(/[\r\n]+$/, "").length,
eol + added.join(eol)
);
const blanked = (cells) => cells.replace(/[^|]+/g, " ");
const numbered = (index) => lead.replace(/\d+/, (number2) => String(Number(number2) + index + 1));
return [.../* @__PURE__ */ new Set([quote, "`", '"'])].flatMap((mark) => {
const written = entries2.map((entry) => mark + entry + mark);
const asRows = () => below(written.map((entry) => blanked(lead) + entry + blanked(own.slice(end))));
return [
...LIST_MARKUP.test(lead) ? [below(written.map((entry, index) => numbered(index) + entry))] : [],
...own.trimStart().startsWith("|") ? [asRows()] : [],
insert(lines.slice(0, line - 1).join("").length + end, ", ".concat(written.join(", ")))
];
});
}
function inNewSection(text2, entries2, eol) {
const lines = ["", "## Write scope", "", ...entries2.map((entry) => "- `".concat(entry, "`")), ""];
return text2 + (/[\r\n]$/.test(text2) ? "" : eol) + lines.join(eol);
}
function inFrontMatter(text2, entries2, eol) {
const opening = /^\s*---[ \t]*(?:\r\n?|\n)/.exec(text2)?.[0];
return SCOPE_KEYS.map((key) => {
const list = ["".concat(key, ":"), ...entries2.map((entry) => "  - ".concat(JSON.stringify(entry))), ""].join(eol);
return opening ? opening + list + text2.slice(opening.length) : "---".concat(eol).concat(list, "---").concat(eol).concat(eol).concat(text2);
});
}
//! src/agents/planning/branch.ts
function holdsCommittedWork({ commits }) {
return commits.some(({ oid: oid2, writes }) => oid2 !== void 0 && writes.some(({ kind }) => kind === "product"));
}
async function warnOfDefaultBranch(change, name2, commits) {
const { repo, request } = change;
const base = await (0, import_shared_markdown_it_markdown_it.findDefaultBase)(repo);
const current = request.branch;
if (base === void 0 || current === void 0 || current !== await (0, import_shared_markdown_it_markdown_it.branchOf)(repo, base)) return [];
const moveBack = commits ? " && git branch --force ".concat(current, " ").concat(request.head.slice(0, 12)) : "";
return [
"Warning: this is the default branch, ".concat(current, ". A pull request needs a branch of its own:"),
"  git switch --create ".concat(name2).concat(moveBack)
];
}
//! src/agents/planning/save.ts
const fs12 = require("node:fs");
const path13 = require("node:path");
async function requireCommitted(repo, paths) {
const tops = (0, import_shared_model_collections.unique)(paths.map((file2) => file2.split("/", 1).join()));
const options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored"];
const status = await new import_shared_markdown_it_markdown_it.Git((0, import_shared_markdown_it_markdown_it.requireWorkTree)(repo)).output(["status", ...options, "--", ...tops]);
const dirty = new Set(status.split("\0").map((entry) => entry.slice(3)));
const file = paths.find((one) => dirty.has(one));
if (file === void 0) return;
const fix = "Commit it or undo it, then run this again.";
throw (0, import_shared_model_refusal.refusal)("This file has an uncommitted change, so nothing was written.", fix, { path: file });
}
async function saveEdits(repo, edits, message) {
const project = new ProjectFiles(repo);
const paths = [...edits.keys()];
const open = message === void 0 ? void 0 : await (0, import_shared_markdown_it_markdown_it.findOpenOperation)(repo);
if (open) {
const fix = "Finish or abort it (git status says how) and run this again, or leave out --commit.";
throw (0, import_shared_model_refusal.refusal)("A ".concat(open.name, " is unfinished, so nothing was written or committed."), fix);
}
const link = (0, import_shared_model_collections.unique)(paths.flatMap(foldersAbove)).find((folder) => project.isLink(folder));
if (link !== void 0)
throw (0, import_shared_model_refusal.refusal)("git does not look behind this symlink.", "Replace it with a folder.", { path: link });
const lines = [...edits].map(([file, content]) => {
return "".concat(content === null ? "removed" : project.has(file) ? "changed" : "created", "  ").concat(file);
});
const readHead = async () => (await new import_shared_markdown_it_markdown_it.Git(project.root).attempt(["rev-parse", "--quiet", "--verify", "HEAD"])).stdout.trim();
const head = await readHead();
const restore = backUp(project, paths, path13.join(repo.places.scratch, "backup"));
process.prependListener("exit", restore);
try {
for (const [file, content] of edits) {
if (content === null) project.remove(file);
else project.write(file, content);
}
if (message !== void 0) {
const commit2 = await commitPaths(repo, head || void 0, paths, message);
return [...lines, "Committed as ".concat(commit2.slice(0, 7), ", in the planner's role.")];
}
} catch (error) {
if (await readHead() !== head) {
const fix2 = "Mend that, then bring the index up to date: git reset -- ".concat(paths.join(" "));
throw (0, import_shared_model_refusal.refusal)("The commit was made, and then: ".concat((0, import_shared_model_refusal.messageOf)(error)), fix2);
}
restore();
const fix = error instanceof import_shared_model_refusal.Refusal ? error.fix : "Mend that, then run this again.";
throw (0, import_shared_model_refusal.refusal)("Nothing was changed. ".concat((0, import_shared_model_refusal.messageOf)(error)), fix);
} finally {
process.off("exit", restore);
}
const written = paths.filter((file) => edits.get(file) !== null);
const ignored = await (0, import_shared_model_collections.filterAsync)(written, (file) => isIgnored(repo.git, file));
return ignored.length === 0 ? lines : [...lines, "Warning: git ignores ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(ignored), ". Use git add --force.")];
}
function foldersAbove(file) {
const names = file.split("/").slice(0, -1);
return names.map((_, index) => names.slice(0, index + 1).join("/"));
}
function backUp(project, paths, folder) {
const copy = (from, to) => fs12.cpSync(from, to, { verbatimSymlinks: true });
const existing = new Set(paths.filter((file) => project.has(file)));
for (const file of existing) copy(project.locate(file), path13.join(folder, file));
return () => {
for (const file of paths) {
if (existing.has(file)) copy(path13.join(folder, file), project.locate(file));
else if (project.has(file)) project.remove(file);
}
};
}
//! src/agents/planning/typed-patterns.ts
const fs13 = require("node:fs");
function typedPatterns({ repo, net }, typed) {
(0, import_shared_model_limits.enforceLimit)("patterns", typed.length);
const project = new ProjectFiles(repo);
const { prefix } = repo.places;
const isChanged = (path14) => net.has(path14) || path14.endsWith("/") && [...net.keys()].some((changed) => changed.startsWith(path14));
const texts = typed.map((given) => {
(0, import_shared_model_limits.enforceLimit)("patternLength", given.length);
const [, sign = "", body = ""] = /^(!?)(.*)$/s.exec(given.trim()) ?? [];
if (body === "") throw (0, import_shared_model_refusal.refusal)("--allow was given an empty pattern.", "Give a path, a folder or a glob.");
const here = (0, import_shared_markdown_it_markdown_it.requireInside)(body, repo);
if (prefix !== "" && !net.has(here) && !project.has(here) && isChanged(body)) return sign + body;
if (here === ".") return "".concat(sign, "**");
const isFolder = /[\\/]$/.test(body) || project.has(here) && fs13.lstatSync(project.locate(here)).isDirectory();
const path14 = isFolder ? "".concat(here, "/") : here;
return sign + (path14.startsWith(prefix) ? (0, import_shared_report_wording.entryFor)(prefix) + path14.slice(prefix.length) : path14);
});
return (0, import_shared_model_collections.unique)(texts).map((text2) => (0, import_shared_minimatch_esm_index_min.parsePattern)(text2));
}
function samplesOf({ alternatives }) {
return alternatives.flatMap(({ path: path14, wild, folder }) => {
if (!wild && !folder) return path14;
const glob = (folder ? "".concat(path14, "/**") : path14).replace(/\*\*$/, "**/*");
return [0, 12].map(
(size) => glob.replaceAll("**/", "\xA4/".repeat(size)).replaceAll("*", "\xA4".repeat(size + 1)).replaceAll("?", "\xA4")
);
});
}
//! src/agents/planning/amend.ts
async function amendTask(change, options) {
const { repo, policy } = change;
await refuseToEditPlan(change);
const { contract, files, isOnBase } = await change.askTasks(findContract);
if (options.commit) await requireCommitted(repo, files);
const { dod, plan: plan2, task } = contract;
const patterns = typedPatterns(change, options.allow);
const scope = new import_shared_report_wording.WriteScope(contract, policy, [...change.net.keys()]);
for (const pattern of patterns) refuseIfBarred(pattern, scope);
const criterion = options.for === void 0 ? void 0 : requireCriterion(contract, options.for);
const isLocked = (pattern) => [...(0, import_shared_minimatch_esm_index_min.exactPaths)([pattern]).keys()].some((path14) => policy.protected.matches(path14) && !scope.names(path14));
const isAllowed = (pattern) => !isLocked(pattern) && samplesOf(pattern).every((path14) => (0, import_shared_report_wording.isGrant)(scope.groundFor(path14, false)));
const lacking = patterns.filter((pattern) => !isAllowed(pattern));
const missingFrom = (list, isAllowlist) => (0, import_shared_model_policy_policy.textsOf)(lacking.filter((pattern) => !covers2(list, pattern) || isAllowlist && isLocked(pattern)));
const project = new ProjectFiles(repo);
const edits = /* @__PURE__ */ new Map();
const edit = (path14, rewrite) => {
const bytes = project.rewritten(path14, path14 === dod.path ? "dodBytes" : "jsonBytes", rewrite);
if (bytes) edits.set(path14, bytes);
};
if ((0, import_shared_model_policy_policy.listsPaths)(dod.scope) || !plan2)
edit(dod.path, (text2) => withScopeEntries(text2, dod.path, missingFrom(dod.scope, !plan2), policy.headings));
if (plan2) {
edit(plan2.path, (text2) => {
const wider = withAppended(text2, ["write_scope_allowlist"], missingFrom(plan2.allowlist, true));
const mapped = criterion === void 0 ? wider : withMapped(change, wider, plan2, criterion, patterns);
(0, import_shared_markdown_it_markdown_it.readPlan)(mapped, plan2.path);
return mapped;
});
}
const known = patterns.filter(isAllowed).map(({ text: text2 }) => "".concat(text2, " is already allowed in the task ").concat(task, "."));
if (edits.size === 0) return [...known, "Nothing was changed."];
const hashes = [...edits].flatMap(
([path14, bytes]) => contract.anchors.some((anchor2) => anchor2.path === path14.normalize("NFC")) ? { key: path14 === dod.path ? "dod" : "plan", path: path14, sha: (0, import_shared_tasks_timeline.sha256)(bytes) } : []
);
if (hashes.length > 0) edit(contract.anchorsPath, (text2) => withAnchors(text2, contract.anchorsPath, hashes));
const message = "Widen ".concat(task.replace(/\s+/g, " "), "\n\nMnm-Role: planner\n");
const needsApproval = policy.minTrust !== "declared" && (isOnBase || holdsCommittedWork(change));
const steps = [
...options.commit ? [] : ['commit these files alone, with the last line "Mnm-Role: planner"'],
needsApproval ? "push, and ask ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), " for an approving review: a widening counts once it is approved or merged") : "do the work, and run mnm-gate check"
];
return [
...await saveEdits(repo, edits, options.commit ? message : void 0),
...known,
...lacking.length > 0 ? ["Added to the task ".concat(task, ": ").concat((0, import_shared_model_policy_policy.textsOf)(lacking).join(", "))] : [],
...criterion !== void 0 && !plan2 ? ["--for was not needed: with no plan, no criterion has files."] : [],
"Next: ".concat(steps.join(". Then "), ".")
];
}
function findContract(history) {
const { reader, change } = history.tasks;
const choice = (0, import_shared_markdown_it_markdown_it.chooseTask)(history);
if ("absence" in choice) throw (0, import_shared_model_refusal.refusal)(choice.absence.message, choice.absence.fix);
const { latest, head, base, isNewTask } = (0, import_shared_markdown_it_markdown_it.withoutLeftovers)(history, (0, import_shared_markdown_it_markdown_it.versionsOf)(history, choice.place));
const behind = import_shared_model_policy_policy.PARTS.find((part) => latest[part] && !(0, import_shared_minimatch_esm_index_min.isSameVersion)(latest[part], head[part]));
if (behind) {
const fix = "Run git merge ".concat(change.span.base.slice(0, 12), ", then this again.");
throw (0, import_shared_model_refusal.refusal)("The base branch has a version of this file that this branch lacks.", fix, latest[behind]);
}
const contract = reader.contract(latest, change.policy);
if (!contract) {
const { message, fix } = (0, import_shared_markdown_it_markdown_it.noDodAt)(choice.place.paths.dod);
throw (0, import_shared_model_refusal.refusal)(message, fix);
}
if (contract.needsPlan && !contract.plan && !(0, import_shared_model_policy_policy.listsPaths)(contract.dod.scope)) {
const fix = "Plan from mnm-gate brief, and save the plan with mnm-gate plan accept.";
throw (0, import_shared_model_refusal.refusal)("There is no plan to widen, and the DoD lists no path.", fix, { path: contract.planPath });
}
const files = [latest.dod, latest.plan, latest.anchors].flatMap((file) => file?.path ?? []);
return { contract, files, isOnBase: base.dod !== void 0 && !isNewTask };
}
function covers2(list, pattern) {
const matcher = new import_shared_minimatch_esm_index_min.Matcher(list);
return samplesOf(pattern).every((path14) => matcher.matches(path14));
}
function refuseIfBarred(pattern, { contract: { dod, plan: plan2 } }) {
if (pattern.negated) throw (0, import_shared_model_refusal.refusal)("".concat(pattern.text, " would narrow the scope."), "Edit the contract by hand for that.");
const exclusions = [...dod.scope, ...plan2?.allowlist ?? []].filter(({ negated }) => negated);
const bar = [...dod.deny, ...exclusions].find(
(entry) => pattern.alternatives.some((one) => covers2([{ ...entry, negated: false }], { ...pattern, alternatives: [one] }))
);
if (!bar) return;
const fix = "Leave that path alone, or remove the entry by hand and have the amendment approved.";
throw (0, import_shared_model_refusal.refusal)("".concat(pattern.text, " is denied by ").concat(bar.text, ", so nothing was written."), fix, bar);
}
function requireCriterion({ dod }, given) {
const found = (0, import_shared_minimatch_esm_index_min.criterionFinder)(dod.criteria)(given);
if (found) return found.id;
const ids = dod.criteria.map(({ id }) => id);
const fix = "".concat((0, import_shared_model_policy_policy.didYouMean)(given, ids), "Give --for one of: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(ids, 10), ".");
throw (0, import_shared_model_refusal.refusal)("There is no criterion ".concat(given, "."), fix, { path: dod.path });
}
function withMapped({ net }, text2, plan2, id, patterns) {
const mapping = plan2.mappings.find((one) => (0, import_shared_minimatch_esm_index_min.criterionFinder)([{ id }])(one.id));
const added = (0, import_shared_model_policy_policy.textsOf)(patterns.filter((pattern) => !covers2(mapping?.files ?? [], pattern)));
const deleted = added.filter((path14) => net.get(path14)?.newMode === import_shared_minimatch_esm_index_min.MODE.absent);
const mapped = withAppended(text2, ["acceptance_slice_map", mapping?.id ?? id], added);
return withAppended(mapped, ["files_to_delete"], deleted);
}
//! src/agents/planning/brief.ts
const fs14 = require("node:fs");
//! src/engine/json-schemas.ts
var SCHEMAS = { plan: import_shared_markdown_it_markdown_it.planSchema, policy: import_shared_markdown_it_markdown_it.policySchema, context: contextSchema, report: reportSchema };
var SCHEMA_NAMES = Object.keys(SCHEMAS);
function jsonSchemaOf(name2) {
return { title: "mnm-gate ".concat(name2), ...toJSONSchema(SCHEMAS[name2], { target: "draft-7", io: "input" }) };
}
//! src/agents/planning/stack.ts
var scriptsSchema = (0, import_shared_zod_v4_core_schemas.object)({ scripts: (0, import_shared_zod_v4_core_schemas.object)({ test: (0, import_shared_zod_v4_core_schemas.string)() }) });
var NODE_RUNNERS = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun run" };
var gradle = (_, project) => ["JVM, Gradle", project.has("gradlew") ? "./gradlew test" : "gradle test"];
var python = (text2, project) => [
"Python",
(text2.includes("pytest") || project.has("pytest.ini")) && "pytest"
];
var READERS = {
"package.json": (text2, project) => {
const runner = Object.entries(NODE_RUNNERS).find(([lockfile]) => project.has(lockfile))?.[1] ?? "npm";
const script = testScriptIn(text2);
const hasTests = script !== void 0 && !script.includes("no test specified");
return [project.has("tsconfig.json") ? "Node.js, TypeScript" : "Node.js", hasTests && "".concat(runner, " test (").concat(script, ")")];
},
"pyproject.toml": python,
"requirements.txt": python,
"Cargo.toml": () => ["Rust", "cargo test"],
"go.mod": () => ["Go", "go test ./..."],
Gemfile: (text2) => ["Ruby", text2.includes("rspec") && "bundle exec rspec"],
"composer.json": (text2) => ["PHP", testScriptIn(text2) !== void 0 && "composer test"],
"mix.exs": () => ["Elixir", "mix test"],
"pom.xml": () => ["JVM, Maven", "mvn test"],
"build.gradle": gradle,
"build.gradle.kts": gradle,
Makefile: (text2) => ["Make", /^test\s*:/m.test(text2) && "make test"]
};
function readStack(project) {
return Object.entries(READERS).flatMap(([manifest, read]) => {
const text2 = project.text(manifest);
if (text2 === void 0) return [];
const [name2, testCommand] = read(text2, project);
return { name: name2, manifest, testCommand: typeof testCommand === "string" ? testCommand : null };
});
}
function testScriptIn(text2) {
return scriptsSchema.safeParse((0, import_shared_jsonc_parser_esm_impl_parser.parse)(text2)).data?.scripts.test;
}
//! src/agents/planning/brief.ts
async function writeBrief(change) {
const contract = await readFrozenTask(change);
const { dod, dodHashes, anchorsPath } = contract;
const project = new ProjectFiles(change.repo);
const rejection = lastRejectionFile(change.repo, contract);
const brief2 = {
owner: "planner",
scope: { dod: dod.path, sha: dodHashes[0] ?? "" },
action: "Plan the work that meets this DoD: the files to touch in order, the narrowest allowlist that covers them, and the files that serve each criterion.",
contextPayload: {
dod: project.text(dod.path, "dodBytes") ?? "",
anchors: project.text(anchorsPath) ?? null,
lastRejection: fs14.existsSync(rejection) ? fs14.readFileSync(rejection, "utf8") : void 0
},
verify: "mnm-gate plan accept checks your reply against the plan's schema and the DoD.",
done: "Every criterion id maps to at least one file, no other id is used, and every file to be written is inside both your allowlist and the DoD's write scope.",
terminationCondition: "Stop after one reply. If no plan can meet the DoD, say why in place of a plan: the DoD is not yours to change.",
evidence: "Your reply is one JSON object that fits the plan's schema.",
writeBoundary: "none",
conflictBoundary: "none",
tools: "read only",
criterionIds: dod.criteria.map(({ id }) => id),
stack: readStack(project),
planSchema: jsonSchemaOf("plan"),
standingRule: "Planning runs on the strongest model at hand."
};
const { scope, contextPayload: context, stack } = brief2;
const payload = [
"The DoD:\n\n".concat(fenced(context.dod, "markdown")),
...context.anchors === null ? [] : ["Its anchors:\n\n".concat(fenced(context.anchors, "json"))],
...context.lastRejection === void 0 ? [] : ["The last reply was rejected:\n\n".concat(fenced(context.lastRejection, "text"))]
];
const stackLines = stack.map(
({ name: name2, manifest, testCommand }) => (0, import_shared_report_wording.forLog)("- ".concat(name2, " (").concat(manifest, "). Test command: ").concat(testCommand ?? "none shown"))
);
const sections = {
...brief2,
scope: (0, import_shared_report_wording.forLog)("".concat(scope.dod, ", SHA-256 ").concat(scope.sha)),
contextPayload: payload.join("\n\n"),
criterionIds: (0, import_shared_report_wording.forLog)(brief2.criterionIds.join(", ")),
stack: stackLines.join("\n") || "No manifest in the repository's root shows one.",
planSchema: fenced((0, import_shared_report_json.renderJson)(brief2.planSchema), "json")
};
const text2 = Object.entries(sections).map(([key, section3]) => "\n## ".concat(titleOf(key), "\n\n").concat(section3, "\n"));
return { json: { schema: 1, ...brief2 }, text: "# Planner's brief\n".concat(text2.join("")) };
}
function titleOf(key) {
return key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, " $&").toLowerCase();
}
function fenced(text2, language) {
const longestRun = (text2.match(/`+/g) ?? []).reduce((longest, run2) => Math.max(longest, run2.length), 2);
const fence = "`".repeat(longestRun + 1);
const lines = text2.trimEnd().split(/\r\n?|\n/).map((line) => (0, import_shared_report_wording.forLog)(line.replaceAll("	", "    ")));
return [fence + language, ...lines, fence].join("\n");
}
//! src/agents/planning/close.ts
async function closeTasks(change, names, options) {
const { repo, layout, span } = change;
const { finished = false, commit: commit2 = false } = options;
if (names.length === 0 && !finished)
throw (0, import_shared_model_refusal.refusal)("No task was named.", "Name tasks that mnm-gate tasks lists, or give --finished.");
const { head, reader } = await change.askTasks(({ tasks: tasks2 }) => tasks2);
const all = (await surveyTasks(change, () => Promise.resolve(void 0))).flatMap((one) => {
const files = head.get(one.place.key);
return files?.dod ? { ...one, task: reader.idOf(files) ?? one.task } : [];
});
const unknown2 = names.filter((name2) => !all.some(({ task }) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(task, name2)));
await refuseNamesOfPlans(change, unknown2, HOW_PLANS_END);
const done = all.filter((task) => finished && !task.fault && task.finished);
const closed = (0, import_shared_model_collections.unique)([...names.map((name2) => requireTask(all, name2)), ...done]);
const unread = all.flatMap((one) => finished && one.fault && !closed.includes(one) ? one.task : []);
const passedOver = unread.length > 0 ? ["Passed over, as unreadable: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(unread), ". mnm-gate tasks says why.")] : [];
if (all.length === 0 && layout.frameworks.length > 0) return [HOW_PLANS_END, "Nothing was changed."];
if (closed.length === 0) return [...passedOver, "No task is finished. Nothing was changed."];
const project = new ProjectFiles(repo);
const own = [];
const kept = [];
for (const { folder } of closed.map(({ place }) => place)) {
for (const path14 of project.list(folder).map((name2) => "".concat(folder, "/").concat(name2))) {
const isOwn = !(0, import_shared_minimatch_esm_index_min.isProduct)(layout.kindOf(path14)) && await repo.fileAt(span.head, path14);
if (path14 !== import_shared_report_wording.TASKS_FOLDER) (isOwn ? own : kept).push(path14);
}
}
await requireCommitted(repo, own);
const notes = [
...passedOver,
...kept.length > 0 ? ["Kept, as no part of a committed contract: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(kept, 10))] : [],
...await warnOfDefaultBranch(change, "close-tasks", commit2),
...await warnOfApprovals(change, closed)
];
const titles = closed.map(({ task }) => task.replace(/\s+/g, " "));
const message = "Close ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(titles, 3), "\n\nMnm-Role: planner\n");
return [
...await saveEdits(repo, new Map(own.map((path14) => [path14, null])), commit2 ? message : void 0),
"Closed ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(closed.length, "task"), ", which history keeps: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(titles, 10)),
...notes,
"Next: ".concat(commit2 ? "" : "commit the removal, and ", "open a pull request that holds nothing else.")
];
}
function requireTask(all, name2) {
const [only, ...others] = all.filter(
({ task, place: { folder } }) => [task, folder, import_node_path2.posix.basename(folder)].some((own) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(own, name2.replace(/\/$/, "")))
);
if (only && others.length === 0) return only;
if (only) {
const folders = [only, ...others].map(({ place }) => place.folder);
throw (0, import_shared_model_refusal.refusal)("The name ".concat(name2, " fits several tasks."), "Name one by its folder: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(folders), "."));
}
const known = all.map(({ task }) => task);
const fix = "".concat((0, import_shared_model_policy_policy.didYouMean)(name2, known), "See mnm-gate tasks. If only the base branch has it, merge that first.");
throw (0, import_shared_model_refusal.refusal)('This branch has no task named "'.concat(name2, '", so nothing was closed.'), fix);
}
async function warnOfApprovals(change, closed) {
const approval2 = "an approving review from ".concat((0, import_shared_model_policy_policy.describeApprovers)(change.policy));
const lines = holdsCommittedWork(change) ? ["Warning: this branch also holds work. Close tasks on a branch of their own, where that needs no approval."] : [];
for (const one of closed) {
if (one.fault || one.finished) continue;
const { task, place, owed, contract } = one;
lines.push("".concat(task, " was not finished: it owed ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(owed.map(({ id }) => id)) || "its work", "."));
if (contract.anchoredTests.length > 0) {
const tests = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(contract.anchoredTests);
lines.push("  Its anchored tests stay: ".concat(tests, ". Changing them before this is merged needs ").concat(approval2, "."));
}
if (await change.askTasks((history) => (0, import_shared_markdown_it_markdown_it.namesLiveTask)(history, place))) {
const wayOut = "Or close it on a new branch that is not named after it.";
lines.push("  Warning: the branch or a commit names this task, so closing it here needs ".concat(approval2, ". ").concat(wayOut));
}
}
return lines;
}
//! src/agents/planning/freeze.ts
const fs15 = require("node:fs");
//! src/sources/dod/completeness.ts
var MOST_PLACEHOLDERS = 100;
var PARTS2 = [
{ heading: "Goal", content: "one sentence on what the change must achieve", names: /^(?:goals?|objective)$/ },
{ heading: "Acceptance criteria", content: "one bullet for each criterion", kinds: ["criteria", "fallback"] },
{ heading: "Non-goals", content: 'what is left out, or "None"', names: /^(?:non ?goals?|out of scope)$/ },
{ heading: "Write-scope", content: 'one bullet for each path, or "Left to the plan"', kinds: ["scope"] },
{ heading: "Assumptions", content: 'what is taken for granted, or "None"', names: /^assumptions?$/ },
{ heading: "Budget", content: "the time or the attempts that the task may take", names: /^budgets?$/ }
];
function freezeFaults(text2, path14, headings) {
try {
const outline = (0, import_shared_markdown_it_markdown_it.readOutline)(text2, path14, headings);
const faults = [partFaults, tierFaults, placeholderFaults].flatMap((faultsOf) => faultsOf(outline, path14));
return faults.sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0));
} catch (error) {
if (error instanceof import_shared_model_refusal.Refusal) return [error];
throw error;
}
}
function partFaults({ lines, sections, declared }, path14) {
return PARTS2.flatMap(({ heading, content, names, kinds }) => {
const found = names ? (0, import_shared_markdown_it_markdown_it.readSections)(lines, (title) => names.test((0, import_shared_markdown_it_markdown_it.splitTitle)(title).name) ? "prose" : void 0) : sections.filter(({ kind, name: name2 }) => kinds.includes(kind) && name2 !== "");
if (found.some(saysSomething) || declared.some(({ list }) => kinds?.includes(list))) return [];
const line = found[0]?.opener.line;
if (line !== void 0) return (0, import_shared_markdown_it_markdown_it.malformed)("The ".concat(heading, " section is empty."), "Write ".concat(content, "."), { path: path14, line });
return (0, import_shared_markdown_it_markdown_it.malformed)("There is no ".concat(heading, " section."), 'Add "## '.concat(heading, '" with ').concat(content, "."), { path: path14, line: 1 });
});
}
function saysSomething({ kind, lines }) {
return lines.some(
(line) => line.kind === "heading" ? kind !== "prose" : /[\p{L}\p{N}*]/u.test((0, import_shared_markdown_it_markdown_it.withoutMarker)(line.text))
);
}
function tierFaults({ tiers }, path14) {
if (tiers.some(({ text: text2 }) => (0, import_shared_markdown_it_markdown_it.tierIn)(text2) !== void 0 || (0, import_shared_markdown_it_markdown_it.isPlaceholder)(text2))) return [];
const [first] = tiers;
const cure = 'Write "Tier: M" under the title, with one of T, L, M, H and C.';
if (!first) return [(0, import_shared_markdown_it_markdown_it.malformed)("There is no Tier line.", cure, { path: path14, line: 1 })];
const cause = first.text === "" ? "The Tier is empty." : "".concat((0, import_shared_markdown_it_markdown_it.quoted)(first.text), " is not a Tier.");
return [(0, import_shared_markdown_it_markdown_it.malformed)(cause, cure, first)];
}
function placeholderFaults({ frontMatter, lines }, path14) {
const paragraphs = frontMatter.split("\n").map((text2, index) => [{ text: text2.replace(/(?:^| )#.*/, ""), line: index + 2 }]);
for (const line of lines) {
if (line.kind === "code") continue;
if (line.continues) paragraphs.at(-1)?.push(line);
else paragraphs.push([line]);
}
const found = paragraphs.flatMap((paragraph) => {
const whole = paragraph.map(({ text: text2 }) => text2).join("\n");
return (0, import_shared_markdown_it_markdown_it.placeholdersIn)(whole).map((placeholder) => ({ ...placeholder, paragraph, whole }));
});
return found.slice(0, MOST_PLACEHOLDERS).map(
({ text: text2, offset, paragraph, whole }) => (0, import_shared_markdown_it_markdown_it.unfilled)(text2, { path: path14, line: paragraph[(0, import_shared_markdown_it_markdown_it.lineBreaksOf)(whole.slice(0, offset)).length]?.line ?? 1 })
);
}
//! src/agents/planning/freeze.ts
async function freezeDod(change, given, parallel) {
const project = new ProjectFiles(change.repo);
const source = findDraft(change, project, given);
const bytes = project.bytes(source, "dodBytes");
const text2 = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(bytes);
const faults = freezeFaults(text2, source, change.policy.headings);
const read = () => (0, import_shared_markdown_it_markdown_it.readDod)(text2, source, change.policy.headings);
if (faults.length > 0) return { faults, dod: (0, import_shared_model_refusal.unlessRefused)(read) };
const dod = read();
const inPlace = import_shared_report_wording.mnmSource.partOf(source)?.place.folder;
const ids = await change.askTasks(idsAtHead);
const task = dod.task ?? ids.get(inPlace ?? "") ?? import_node_path3.posix.basename(source, import_node_path3.posix.extname(source));
const folder = inPlace ?? chooseFolder(ids, task, parallel);
const { dod: path14, anchors: anchorsPath } = (0, import_shared_report_wording.placeIn)(folder).paths;
const digest = (0, import_shared_tasks_timeline.sha256)(bytes);
const existing = project.text(anchorsPath) ?? "".concat(JSON.stringify({ task_id: task, dod: {}, tests: [] }, null, 2), "\n");
const anchors = withValue(withAnchors(existing, anchorsPath, [{ key: "dod", path: path14, sha: digest }]), ["task_id"], task);
project.write(path14, bytes);
project.write(anchorsPath, anchors);
if (source.startsWith("".concat(import_shared_markdown_it_markdown_it.DRAFTS_FOLDER, "/"))) fs15.rmSync(project.locate(source));
const needsPlan = dod.tier !== "T" && dod.tier !== "L";
return { task, path: path14, digest, needsPlan, isIgnored: await isIgnored(change.repo.git, path14), dod };
}
function findDraft({ repo }, project, given) {
const drafts = listDrafts(project);
const usual = drafts.length > 0 ? drafts : [import_shared_report_wording.USUAL_DOD];
const candidates2 = given === void 0 ? usual : [isFolderName(given) && project.has(draftPathOf(given)) ? draftPathOf(given) : (0, import_shared_markdown_it_markdown_it.requireInside)(given, repo)];
const [only, ...others] = candidates2.filter(
(path14) => fs15.statSync(project.locate(path14), { throwIfNoEntry: false })?.isFile()
);
if (only !== void 0 && others.length === 0) return only;
const fix = drafts.length > 0 ? "Name one of: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(drafts, 10), ".") : "Start one with mnm-gate new TASK.";
throw (0, import_shared_model_refusal.refusal)(only === void 0 ? "There is no draft ".concat(given ?? "to freeze", ".") : "There are several drafts.", fix);
}
function chooseFolder(ids, task, parallel) {
const [own] = [...ids].find(([, id]) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(id, task)) ?? [];
if (own !== void 0) return own;
if (!parallel && ids.size === 0) return import_shared_report_wording.ROOT_FOLDER;
const folder = "".concat(import_shared_report_wording.TASKS_FOLDER, "/").concat(task);
if (isFolderName(task) && ![...ids.keys()].map(import_shared_minimatch_esm_index_min.caseKey).includes((0, import_shared_minimatch_esm_index_min.caseKey)(folder))) return folder;
const fix = "Change the DoD's Task line to a new name of letters, digits and dashes.";
throw (0, import_shared_model_refusal.refusal)('The task "'.concat(task, '" cannot have the folder ').concat(folder, "."), fix);
}
function idsAtHead({ tasks: { head, reader } }) {
return new Map(
[...head.values()].flatMap((files) => files.dod ? [[files.place.folder, reader.idOf(files) ?? ""]] : [])
);
}
//! src/agents/planning/list-tasks.ts
var DAY_MS3 = 864e5;
async function listTasks(change) {
const { repo, askTasks } = change;
const { result } = await askTasks(({ tasks: tasks3 }) => tasks3);
const surveyed = await surveyTasks(change, (place) => askTasks((history) => firstCommitOf(history, place)));
const tasks2 = surveyed.filter(({ place }) => result.get(place.key)?.dod);
const plans = await (0, import_shared_markdown_it_markdown_it.surveyPlans)(change);
const firsts = plans.length > 0 ? await (await Promise.resolve().then(() => __toESM(require("./tasks-prose-survey.js")))).firstCommits(change) : void 0;
const commits = (0, import_shared_model_collections.unique)([
...tasks2.flatMap((one) => one.fault ? [] : one.detail ?? []),
...firsts?.values() ?? []
]);
const args = ["rev-list", "--no-walk", "--timestamp", "--stdin"];
const stamps = commits.length > 0 ? await repo.git.lines(args, { input: "".concat(commits.join("\n"), "\n") }) : [];
const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line) * 1e3]));
const ageOf = (commit2) => {
const time = times.get(commit2);
if (time === void 0) return { since: null, ageDays: null };
return { since: new Date(time).toISOString(), ageDays: Math.max(0, Math.floor((Date.now() - time) / DAY_MS3)) };
};
const json = tasks2.map((one) => {
return {
task: one.task,
folder: one.place.folder,
state: one.fault ? "unreadable" : one.finished ? "finished" : "live",
...ageOf(one.fault ? void 0 : one.detail),
owed: one.fault ? [] : one.owed.map(({ id }) => id),
fault: one.fault?.toFinding() ?? null
};
});
for (const { source, documents, inForce, owed } of plans) {
json.push({
task: inForce.contract.task,
folder: inForce.contract.folder,
source,
state: inForce.finished ? "finished" : "live",
...ageOf(firsts?.get(documents[0] ?? "")),
owed: owed.map(({ id }) => id),
fault: null
});
}
const faults = tasks2.flatMap(({ fault }) => fault ? (0, import_shared_report_wording.explainFailure)(fault).join(" ") : []);
return { json, lines: [...describe3(json, change.policy.source.file.plans ?? []), ...(0, import_shared_model_collections.unique)(faults)] };
}
function firstCommitOf(history, place) {
const { timeline, tasks: tasks2 } = history;
const { base, merged, isNewTask } = (0, import_shared_markdown_it_markdown_it.versionsOf)(history, place);
if (isNewTask || !base.dod)
return tasks2.change.commits.find(({ writes }) => writes.some(({ path: path14 }) => path14 === merged.dod?.path))?.oid;
for (let time = import_shared_tasks_timeline.NOW; ; ) {
const edit = timeline.lastEdit(place, "dod", time) ?? timeline.needMore(timeline.filesAt(place, time));
if (!history.isSameTask(edit.before, edit.after)) return tasks2.landings[edit.time - import_shared_tasks_timeline.NOW]?.oid;
time = edit.time + 1;
}
}
function describe3(tasks2, tools) {
if (tasks2.length === 0)
return [
"There are no tasks.",
tools.length > 0 ? "Plan one with ".concat(tools.join(" or "), ".") : "Start one: mnm-gate start TASK --criterion TEXT --allow PATH"
];
const width = Math.min(40, Math.max(...tasks2.map(({ task }) => task.length)));
const rows = tasks2.map(({ task, state, ageDays, owed }) => {
const age = state === "unreadable" ? "" : ageDays === null ? "uncommitted" : "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(ageDays, "day"), " old");
const owes = owed.length > 0 ? "owes ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(owed, 10)) : "";
return "".concat(task.padEnd(width), "  ").concat(state.padEnd(10), "  ").concat(age.padEnd(13), "  ").concat(owes).trimEnd();
});
const canTidy = tasks2.some(({ state, source }) => state === "finished" && source === void 0);
return canTidy ? [...rows, "To remove those that are done: mnm-gate close --finished --commit"] : rows;
}
//! src/agents/planning/start.ts
async function startContract(change, task, options) {
const { repo, policy } = change;
const { criterion: criteria, commit: commit2 = false } = options;
requireTaskName(task);
const { folder, paths } = (0, import_shared_report_wording.placeIn)("".concat(import_shared_report_wording.TASKS_FOLDER, "/").concat(task));
await requireUnused(change, task, folder);
await refuseNamesOfPlans(change, [task], "That plan is its contract already. For other work, choose another name.");
await requireCommitted(repo, Object.values(paths));
const scope = typedPatterns(change, options.allow);
if (!(0, import_shared_model_policy_policy.listsPaths)(scope))
throw (0, import_shared_model_refusal.refusal)("These patterns only take away.", "Give --allow a path that the work may write.");
(0, import_shared_model_limits.enforceLimit)("criteria", criteria.length);
(0, import_shared_model_limits.enforceLimit)("dodBytes", Buffer.byteLength(criteria.join()));
const dod = writeDod(task, criteria, (0, import_shared_model_policy_policy.textsOf)(scope), paths.dod);
(0, import_shared_model_limits.enforceLimit)("dodBytes", Buffer.byteLength(dod));
const anchors = { task_id: task, dod: { path: paths.dod, sha: (0, import_shared_tasks_timeline.sha256)(dod) }, tests: [] };
const edits = /* @__PURE__ */ new Map([
[paths.dod, dod],
[paths.anchors, "".concat(JSON.stringify(anchors, null, 2), "\n")]
]);
const approval2 = "an approving review from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy));
const locked = [...(0, import_shared_minimatch_esm_index_min.exactPaths)(scope).keys()].filter((path14) => policy.protected.matches(path14));
const commitFirst = "git add ".concat(folder, ' && git commit --message "Start ').concat(task, '" -- ').concat(folder);
const warnings = [
...await warnOfDefaultBranch(change, task, commit2),
...await warnOfOtherTasks(change),
...await warnOfHidingPlans(change),
...locked.length > 0 ? ["Protected, so the pull request needs ".concat(approval2, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(locked))] : [],
...(0, import_shared_model_policy_policy.isBelow)("sequenced", policy.minTrust) ? ["The policy's min-trust asks for ".concat(approval2, ".")] : []
];
if (holdsCommittedWork(change) && policy.minTrust === "sequenced") {
warnings.push(
"Warning: this branch already holds committed work, and a contract must come first. Get ".concat(approval2, ", or redo the branch as the contract and then one commit of work:"),
"  git reset --soft ".concat(change.span.mergeBase.slice(0, 12), " && ").concat(commitFirst, ' && git commit --message "Do ').concat(task, '"'),
"If that work is another pull request's, give its branch as --base to check instead."
);
}
const message = "Start ".concat(task, "\n\nMnm-Role: planner\nMnm-Task: ").concat(task, "\n");
return [
...await saveEdits(repo, edits, commit2 ? message : void 0),
"The task ".concat(task, " may write: ").concat((0, import_shared_model_policy_policy.textsOf)(scope).join(", ")),
...warnings,
...commit2 ? [] : ["Next: commit the contract alone, before the work: ".concat(commitFirst)],
"".concat(commit2 ? "Next" : "Then", ': do the work, end its commits with the line "Mnm-Task: ').concat(task, '", and run mnm-gate check.')
];
}
async function requireUnused({ askTasks }, task, folder) {
const taken = await askTasks(
({ tasks: { base, head, reader } }) => [...head.values(), ...base.values()].find(
(files) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(files.place.folder, folder) || (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(reader.idOf(files), task)
)
);
if (!taken) return;
const fix = "Choose another name, or widen that task: mnm-gate amend --task ".concat(task, " --allow PATH");
throw (0, import_shared_model_refusal.refusal)("The name ".concat(task, " is taken, so nothing was written."), fix, { path: taken.place.folder });
}
async function warnOfOtherTasks({ askTasks }) {
const folders = await askTasks((history) => (0, import_shared_markdown_it_markdown_it.changedPlaces)(history).map(({ folder }) => folder));
if (folders.length === 0) return [];
return [
"Warning: this branch also changes ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(folders), ". A pull request with work may change one contract only.")
];
}
//! src/agents/setup/bots.ts
var RENOVATE_FILES = ["renovate", ".github/renovate", ".renovaterc"].flatMap((name2) => [
"".concat(name2, ".json"),
"".concat(name2, ".json5")
]);
var RELEASE_PLEASE_FILES = ["release-please-config.json", ".release-please-manifest.json"];
var BOTS = {
"dependabot[bot]": [".github/dependabot.yml", ".github/dependabot.yaml"],
"renovate[bot]": [...RENOVATE_FILES, ".renovaterc"],
"release-please[bot]": [...RELEASE_PLEASE_FILES, ".github/release-please.yml"]
};
function findBots(project) {
const hasAny = (files) => files.some((file) => project.has(file));
return {
logins: Object.entries(BOTS).flatMap(([login, files]) => hasAny(files) ? login : []),
releasesFromWorkflow: hasAny([...RELEASE_PLEASE_FILES, ".changeset/config.json"])
};
}
//! src/agents/setup/planning-tools.ts
async function findPlanningTools(project) {
if (project.has(import_shared_report_wording.ROOT_FOLDER)) return [];
const { FRAMEWORKS } = await Promise.resolve().then(() => __toESM(require("./sources-frameworks-all.js")));
const isHomeOf = (name2, home) => import_shared_markdown_it_markdown_it.SHARED_HOMES.includes(home) ? project.list(home).some((file) => FRAMEWORKS[name2].documentOf("".concat(home, "/").concat(file))) : project.has(home);
return import_shared_markdown_it_markdown_it.FRAMEWORK_NAMES.filter((name2) => import_shared_markdown_it_markdown_it.FRAMEWORK_HOMES[name2].some((home) => isHomeOf(name2, home)));
}
//! src/agents/setup/templates.ts
var WORKFLOW = "name: mnm-gate\n\non:\n  pull_request:\n    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]\n  pull_request_review:\n  issue_comment:\n  merge_group:\n\npermissions: {}\n\njobs:\n  mnm-gate:\n    # Skips only comments that hold no command. Skip nothing else: a skipped check counts as passed.\n    if: >-\n      github.event_name != 'issue_comment' || (github.event.issue.pull_request &&\n      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm')))\n    runs-on: ubuntu-latest\n    timeout-minutes: 10\n    permissions:\n      contents: read # fetch the change\n      pull-requests: read # read approvals and commands; with write, a command also gets a reaction\n      checks: write # show more than ten annotations\n      actions: write # re-run the check after an approval or a command\n    steps:\n      - uses: mnm-gate/mnm-gate@v1\n        # A comment's run belongs to the default branch, which must not turn red.\n        continue-on-error: ${{ github.event_name == 'issue_comment' }}\n";
var GOVERNS_AGENTS = '# Whose pull requests need a contract: any that shows one of these signs. Remove it all to govern everyone.\n# An agent that works under a person\'s login can hide every sign.\ngoverns:\n  authors:\n    - Copilot\n    - Claude\n    - Codex\n    - claude[bot]\n    - cursor[bot]\n    - devin-ai-integration[bot]\n    - google-labs-jules[bot]\n  branches: ["agent/**", "claude/**", "codex/**", "copilot/**", "cursor/**"]\n  # Addresses of the commits\' authors and co-authors.\n  committers:\n    - noreply@anthropic.com\n    - cursoragent@cursor.com\n    - "*+Copilot@users.noreply.github.com"\n    - "*+Claude@users.noreply.github.com"\n    - "*+Codex@users.noreply.github.com"\n    - "*+claude[bot]@users.noreply.github.com"\n    - "*+devin-ai-integration[bot]@users.noreply.github.com"\n    - "*+google-labs-jules[bot]@users.noreply.github.com"\n  # Any change that names or touches a task.\n  tasks: true\n';
var GOVERNS_ALL = "# Every pull request needs a contract, since there is no governs key.\n";
function policyText({ report = false, all = false }, { logins }, tools = []) {
const plans = "# The planning tools whose plans are contracts.\n".concat(plansLine(tools), "\n\n");
const exempt = "exempt:\n  authors: [".concat(logins.map((login) => '"'.concat(login, '"')).join(", "), "]");
return "# mnm-gate's policy. A pull request is judged by the default branch's copy, never by its own.\n\n# enforce: a failing change is blocked. report: it gets the same findings, and is not blocked.\nmode: ".concat(report ? "report" : "enforce", "\n\n").concat(tools.length > 0 ? plans : "").concat(all ? GOVERNS_ALL : GOVERNS_AGENTS, "\n# An approving review accepts findings about scope, protected files, the contract and roles.\nreview-accepts: true\n\n# Faked work fails the check. Without these lines it gets a warning.\nrules:\n  test-weakened: error\n  check-altered: error\n  criterion-hollow: error\n\n# Bots whose pull requests are never judged. Any workflow can act as github-actions[bot], so think twice about that one.\n").concat(logins.length > 0 ? exempt : '# exempt:\n#   authors: ["dependabot[bot]"]', '\n\n# Files that need no write scope.\n# generated: ["dist/**"]\n\n# For a repository of one, where nobody else can approve or waive.\n# self-approval: true\n');
}
function plansLine(tools) {
return "plans: [".concat(tools.join(", "), "]");
}
function instructionsFor(tools) {
if (tools.length === 0) return INSTRUCTIONS;
return "## Working under mnm-gate\n\nAn agent's pull request here is held to its plan, written with ".concat(tools.join(" or "), ".\n\n- In the plan, name each file that a step writes, by its path from the root. Commit the plan before or with the work.\n- `mnm-gate tasks` lists the plans, and `mnm-gate show --task TASK` prints what one grants.\n- `mnm-gate why PATH` says whether a path may be written. If the work needs another path, add it to the plan, and say why\n  in the pull request: a person may have to approve it.\n- Tick a step only when its work is in the change.\n- If the change leaves the plan's own files alone, end each commit with the line `Mnm-Task: TASK`.\n- Run `mnm-gate check` before you push, and do what its fixes say.\n");
}
var INSTRUCTIONS = "## Working under mnm-gate\n\nAn agent's pull request here is held to a contract under `".concat(import_shared_report_wording.ROOT_FOLDER, '/`: its criteria, and the paths that it may write.\n\n- `mnm-gate tasks` lists the tasks. If yours is there, `mnm-gate show --task TASK` prints its contract.\n- If not, start it on a new branch, before you commit any work. Repeat either option as needed, and allow the tests too:\n  `mnm-gate start TASK --criterion "A result that can be checked." --allow PATH --commit`\n- Write only inside the scope. `mnm-gate why PATH` says whether a path may be written.\n- If the task needs another path, run `mnm-gate amend --allow PATH --commit`, and say why in the pull request: a person\n  must approve it. Never edit the contract or an anchored test by hand.\n- End each commit of work with the line `Mnm-Task: TASK`, since a squash merge forgets the branch\'s name.\n- Run `mnm-gate check` before you push, and do what its fixes say.\n');
var READ_ONLY = "Read, Grep, Glob";
function subagent(name2, description, tools, prompt, model = "inherit") {
return "---\nname: mnm-".concat(name2, "\ndescription: ").concat(description, "\ntools: ").concat(tools, "\nmodel: ").concat(model, "\n---\n\n").concat(prompt, "\n");
}
var SUBAGENTS = {
planner: subagent(
"planner",
"Plans one task. Give it the output of `mnm-gate brief`, and pipe its reply to `mnm-gate plan accept`.",
READ_ONLY,
"You plan, and you write no file. Follow the brief that you are given, and read the code that the task touches.\nReply with one JSON object that fits the brief's schema, with the narrowest allowlist that covers the work.",
"opus"
),
executor: subagent(
"executor",
"Implements one task whose DoD and plan are committed.",
"".concat(READ_ONLY, ", Edit, Write, NotebookEdit, Bash"),
"You implement the plan that `mnm-gate show` prints: every criterion, and only inside the write scope.\nNever edit the DoD, the plan, an anchored test or anything under ".concat(import_shared_markdown_it_markdown_it.PLANS_FOLDER, "/. If the plan is too narrow, stop and\nsay which paths it lacks. End each commit message with `Mnm-Role: executor` and `Mnm-Task: TASK`, and finish with `mnm-gate check`.")
),
critic: subagent(
"critic",
"Judges finished work against its DoD. Give it the DoD's path, the diff and the test results.",
READ_ONLY,
"You judge, and you write no file. For each criterion of the DoD, say whether it is met and cite the lines that\nshow it. A changed file is not proof. List what is missing, and leave the mending to the executor."
)
};
//! src/agents/setup/test-steps.ts
var FOLDER = "test-results";
var REPORT = "".concat(FOLDER, "/junit.xml");
var NODE_INSTALLS = {
pnpm: ["corepack enable", "pnpm install --frozen-lockfile"],
yarn: ["corepack enable", "yarn install --frozen-lockfile"]
};
var NODE_RUNNERS2 = [
[/\bvitest\b/, (test) => ["".concat(test, " --reporter=default --reporter=junit --outputFile.junit=").concat(REPORT)]],
[
/\bjest\b/,
(test) => [
'npm install --prefix "$RUNNER_TEMP/reporter" --ignore-scripts jest-junit@17.0.0',
"export JEST_JUNIT_OUTPUT_FILE=".concat(REPORT, " JEST_JUNIT_ADD_FILE_ATTRIBUTE=true JEST_JUNIT_REPORT_TEST_SUITE_ERRORS=true"),
"".concat(test, ' --reporters=default --reporters="$RUNNER_TEMP/reporter/node_modules/jest-junit"')
]
],
[/\bmocha\b/, (test) => ["".concat(test, " --reporter xunit --reporter-option output=").concat(REPORT)]],
[
/\bnode\b.* --test\b/,
(test) => [
'export NODE_OPTIONS="--test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination='.concat(REPORT, '"'),
test.replace(/ --$/, "")
]
]
];
function testStepsFor(project) {
const stacks = readStack(project).filter(({ testCommand }) => testCommand !== null);
const known = stacks.map((stack) => stepsOf(stack, project)).find(Boolean);
const todo = 'echo "Edit this step: install what the tests need, and have them write JUnit XML into '.concat(FOLDER, '/."');
const command = stacks[0]?.testCommand?.replace(/ \(.*/s, "") ?? "exit 1";
return known ?? { ...inFolder([todo, command]), isWhole: false };
}
function stepsOf({ manifest, testCommand }, project) {
const command = testCommand ?? "";
if (manifest === "package.json") {
const [manager = ""] = command.split(" ");
const npmInstall = [project.has("package-lock.json") ? "npm ci" : "npm install"];
const install = manager === "npm" ? npmInstall : NODE_INSTALLS[manager];
const last = command.split(/&&|;/).at(-1) ?? "";
const run2 = NODE_RUNNERS2.find(([runner]) => runner.test(last))?.[1];
return install && run2 && inFolder([...install, ...run2(manager === "npm" ? "npm test --" : "".concat(manager, " test"))]);
}
if (command === "pytest") {
const needs = [
...["requirements.txt", "requirements-dev.txt"].flatMap((file) => project.has(file) ? "-r ".concat(file) : []),
.../^\[(project|build-system)\]/m.test(project.text("pyproject.toml") ?? "") ? ["-e ."] : []
];
return inFolder([
'python3 -m venv "$RUNNER_TEMP/venv"',
'"$RUNNER_TEMP/venv/bin/pip" install '.concat(["pytest", ...needs].join(" ")),
'"$RUNNER_TEMP/venv/bin/python" -m pytest --junitxml='.concat(REPORT, " --continue-on-collection-errors")
]);
}
if (manifest === "go.mod") return inFolder(["go run gotest.tools/gotestsum@v1.8.2 --junitfile ".concat(REPORT, " ./...")]);
const folder = manifest === "pom.xml" ? "surefire-reports" : manifest.includes("gradle") && "test-results/test";
return folder ? { lines: [command], reports: "**/".concat(folder, "/TEST-*.xml"), isWhole: true } : void 0;
}
function inFolder(lines) {
return { lines: ["mkdir -p ".concat(FOLDER), ...lines], reports: "".concat(FOLDER, "/**/*.xml"), isWhole: true };
}
//! src/agents/setup/test-workflow.ts
var HEADER = WORKFLOW.slice(0, WORKFLOW.indexOf("jobs:\n"));
var RUNS_TESTS = "(github.event_name == 'pull_request' || github.event_name == 'merge_group')";
function workflowWithTests({ lines, reports }) {
return "".concat(HEADER, "# A review's or a comment's run has no test results, so it only re-runs the gate's job in the pull request's own run.\n# Its jobs have other names, so that they can never stand in for a required check.\njobs:\n  tests:\n    name: ${{ ").concat(RUNS_TESTS, " && 'mnm-gate tests' || 'no tests' }}\n    if: ").concat(RUNS_TESTS.slice(1, -1), "\n    runs-on: ubuntu-latest\n    timeout-minutes: 30\n    permissions:\n      contents: read # this job runs the pull request's code, so grant it nothing more\n    steps:\n      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1\n        with:\n          persist-credentials: false\n      - name: Run the tests\n        run: |\n").concat(lines.map((line) => "          ".concat(line, "\n")).join(""), '      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1\n        if: ${{ !cancelled() }}\n        with:\n          name: test-results\n          path: "').concat(reports, '"\n          if-no-files-found: error\n          overwrite: true\n\n  mnm-gate:\n    name: ${{ ').concat(RUNS_TESTS, " && 'mnm-gate' || 'mnm-gate sign-off' }}\n    needs: tests\n    # A skipped check counts as passed, so it runs whatever became of the tests. Skips only comments with no command.\n    if: >-\n      always() && (github.event_name != 'issue_comment' || (github.event.issue.pull_request &&\n      (contains(github.event.comment.body, '/mnm') || contains(github.event.changes.body.from, '/mnm'))))\n    runs-on: ubuntu-latest\n    timeout-minutes: 10\n    permissions:\n      contents: read # fetch the change\n      pull-requests: read # read approvals and commands; with write, a command also gets a reaction\n      checks: write # show more than ten annotations\n      actions: write # re-run this job after an approval or a command\n    steps:\n      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1\n        if: needs.tests.result != 'skipped'\n        with:\n          pattern: test-results*\n          path: ${{ runner.temp }}/test-results\n      - uses: mnm-gate/mnm-gate@v1\n        continue-on-error: ${{ !").concat(RUNS_TESTS, " }}\n        with:\n          results: ${{ runner.temp }}/test-results\n          tests-outcome: ${{ needs.tests.result }}\n");
}
//! src/agents/setup/set-up.ts
var MARKER = "<!-- mnm-gate -->";
async function setUp(project, options) {
const { all = false, report = false, claude = false } = options;
const bots = findBots(project);
const tools = await findPlanningTools(project);
const hasPolicy = project.has(import_shared_model_policy_policy.POLICY_PATH);
const create = (text2) => (existing) => existing ?? text2;
const tests = options.tests ? testStepsFor(project) : void 0;
const workflowPath = findGateWorkflow(project) ?? "".concat(import_shared_markdown_it_markdown_it.WORKFLOWS_FOLDER, "/mnm-gate.yml");
const workflow = tests ? workflowWithTests(tests) : WORKFLOW;
const edits = /* @__PURE__ */ new Map([
// The plain workflow holds nothing of the user's, so it can be given its test job.
[
workflowPath,
(existing = workflow) => tests && existing.replaceAll("\r", "") === WORKFLOW ? workflow : existing
],
[import_shared_model_policy_policy.POLICY_PATH, create(policyText({ report, all }, bots, tools))],
["AGENTS.md", (existing) => appended(existing, "".concat(MARKER, "\n\n").concat(instructionsFor(tools)), [MARKER])]
]);
if (claude) {
edits.set(SETTINGS_PATH, withHooks);
for (const [name2, text2] of tools.length > 0 ? [] : Object.entries(SUBAGENTS))
edits.set(".claude/agents/mnm-".concat(name2, ".md"), create(text2));
edits.set(".gitignore", (existing) => appended(existing, ".claude/worktrees/\n", [".claude/worktrees"]));
edits.set("CLAUDE.md", (existing) => appended(existing, "@AGENTS.md\n", ["@AGENTS.md", MARKER]));
}
for (const [path14, edit] of edits) plan(project, path14, edit);
const steps = [...edits].map(([path14, edit]) => {
const { existing, text: text2 } = plan(project, path14, edit);
if (text2 !== existing) project.write(path14, text2);
const outcome = existing === void 0 ? "created" : text2 === existing ? "kept" : "extended";
return "".concat(outcome.padEnd(9), " ").concat(path14);
});
const policy = project.text(import_shared_model_policy_policy.POLICY_PATH) ?? "";
const notes = hasPolicy ? [
report && !/^mode: report/m.test(policy) && "To start softly, set mode: report in ".concat(import_shared_model_policy_policy.POLICY_PATH, "."),
tools.length > 0 && !/^plans:/m.test(policy) && "So that a later .mnm/ does not hide them, add to ".concat(import_shared_model_policy_policy.POLICY_PATH, ": ").concat(plansLine(tools)),
all && /^governs:/m.test(policy) && "To govern everyone, remove governs from ".concat(import_shared_model_policy_policy.POLICY_PATH, ".")
] : [
all ? "Every pull request will need a contract." : "Agents' pull requests will need a contract, and people's will not. For everyone's, remove governs from the policy.",
bots.logins.length > 0 && "Exempt, since their configuration is here: ".concat(bots.logins.join(", "), "."),
all && bots.releasesFromWorkflow && "github-actions[bot] is not exempt, since any workflow can act as it. An approving review lets its release pull requests through."
];
const next = [
...tests ? [adviceOnTests(tests.isWhole, workflowPath, project.text(workflowPath) === workflow)] : [],
"Commit these files alone, and merge them before any task. The gate skips the pull request that adds it.",
report ? "When the findings look right, set mode: enforce and make the check mnm-gate required." : "Make the check mnm-gate required in the branch's rules.",
...claude ? ["Have everyone who runs Claude Code here install mnm-gate on their PATH: the hooks deny edits without it."] : [],
tools.length > 0 ? "Plan with ".concat(tools.join(" or "), " as you do, and commit each plan before or with its work. To see how one is read: mnm-gate show --task TASK") : 'On a new branch, start a task: mnm-gate start TASK --criterion "TEXT" --allow PATH --commit'
];
return [
...steps,
"",
...tools.length > 0 ? ["Found ".concat(tools.join(" and "), ": those plans are the contracts, and you need write no other.")] : [],
...notes.filter((note) => note !== false),
"Next:",
...next.map((step, index) => "  ".concat(index + 1, ". ").concat(step))
];
}
function adviceOnTests(isWhole, path14, isOurs) {
if (!isOurs)
return "".concat(path14, " has edits of its own, so it was kept. For the one with a test job, remove it and run this again.");
const step = 'the step "Run the tests" in '.concat(path14);
return isWhole ? "Check that ".concat(step, " installs all that your tests need.") : "Finish ".concat(step, ": it could not be told how your tests write JUnit XML, and no task passes until they do.");
}
function plan(project, path14, edit) {
const existing = project.text(path14);
const text2 = edit(existing);
if (text2 !== existing && existing?.includes("\uFFFD")) {
throw (0, import_shared_model_refusal.refusal)("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path: path14 });
}
return { existing, text: text2 };
}
function findGateWorkflow(project) {
const paths = project.list(import_shared_markdown_it_markdown_it.WORKFLOWS_FOLDER).map((name2) => "".concat(import_shared_markdown_it_markdown_it.WORKFLOWS_FOLDER, "/").concat(name2));
return paths.find((path14) => (0, import_shared_markdown_it_markdown_it.isWorkflowPath)(path14) && (0, import_shared_markdown_it_markdown_it.isGateWorkflow)(project.text(path14) ?? ""));
}
function appended(existing, addition, signs) {
if (existing === void 0 || existing === "") return addition;
if (signs.some((sign) => existing.includes(sign))) return existing;
const separated = "".concat(existing.endsWith("\n") ? "" : "\n", "\n").concat(addition);
return existing + (existing.includes("\r\n") ? separated.replaceAll("\n", "\r\n") : separated);
}
var SETTINGS_PATH = ".claude/settings.json";
var HOOKS = {
// Any other exit code lets the write through, such as a shell's 127 where mnm-gate is not installed.
PreToolUse: {
matcher: "Write|Edit|MultiEdit|NotebookEdit|Task|Agent",
hooks: [{ type: "command", command: "mnm-gate hook || exit 2" }]
},
Stop: { hooks: [{ type: "command", command: "mnm-gate hook" }] },
SubagentStop: { hooks: [{ type: "command", command: "mnm-gate hook" }] }
};
var entries = (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.unknown)()));
var settingsSchema = (0, import_shared_zod_v4_core_schemas.object)({
hooks: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.object)({ PreToolUse: entries, Stop: entries, SubagentStop: entries }))
});
function withHooks(existing = "") {
let text2 = existing.trim() === "" ? "{}\n" : existing;
const source = { path: SETTINGS_PATH, rule: "evidence-incomplete" };
const { hooks } = (0, import_shared_markdown_it_markdown_it.validate)(settingsSchema, (0, import_shared_markdown_it_markdown_it.parseJson)(text2, source), source);
for (const event of Object.keys(HOOKS)) {
if (!/mnm-gate\S* hook/.test(JSON.stringify(hooks?.[event] ?? [])))
text2 = withValue(text2, ["hooks", event, -1], HOOKS[event]);
}
return text2;
}
//! src/cli/planning.ts
function print(lines) {
process.stdout.write(asLines(lines));
}
function inChange(options, use) {
return (0, import_shared_markdown_it_markdown_it.withChange)({ ...options, folder: options.C }, use);
}
function inProject({ C: folder }, use) {
return (0, import_shared_markdown_it_markdown_it.withRepository)(import_shared_markdown_it_markdown_it.Repository.open(folder), (repo) => Promise.resolve(use(new ProjectFiles(repo))));
}
async function init(options) {
print(await inProject(options, (project) => setUp(project, options)));
return import_shared_report_wording.EXIT.pass;
}
async function startTask(task, options) {
print(await inChange(options, (change) => startContract(change, task, options)));
return import_shared_report_wording.EXIT.pass;
}
async function amend(options) {
print(await inChange(options, (change) => amendTask(change, options)));
return import_shared_report_wording.EXIT.pass;
}
async function tasks(options) {
const { json, lines } = await inChange(options, listTasks);
process.stdout.write(options.format === "json" ? (0, import_shared_report_json.renderJson)({ schema: 1, tasks: json }) : asLines(lines));
return import_shared_report_wording.EXIT.pass;
}
async function close(names, options) {
print(await inChange(options, (change) => closeTasks(change, names, options)));
return import_shared_report_wording.EXIT.pass;
}
async function newTask(task, options) {
const path14 = await inProject(options, (project) => writeDraft(project, task));
print(["Wrote ".concat(path14), "Next: fill it in, then run mnm-gate freeze ".concat(task)]);
return import_shared_report_wording.EXIT.pass;
}
async function freeze(draft, options) {
const frozen = await inChange(options, (change) => freezeDod(change, draft, options.parallel ?? false));
if (frozen.dod) process.stdout.write(renderReading(frozen.dod));
if ("faults" in frozen) {
process.stderr.write("".concat(frozen.faults.map(import_shared_report_json.describeFailure).join(""), "Nothing was frozen.\n"));
return import_shared_report_wording.EXIT.error;
}
const plan2 = "give mnm-gate brief to a planner, and its reply to mnm-gate plan accept";
print([
"Froze ".concat(frozen.task, " as ").concat(frozen.path),
"SHA-256 ".concat(frozen.digest),
...frozen.isIgnored ? ["git ignores this file, so the gate cannot see it. Take it out of .gitignore."] : [],
"Next: commit it".concat(frozen.needsPlan ? ", then ".concat(plan2) : ", before the work", ".")
]);
return import_shared_report_wording.EXIT.pass;
}
async function anchor(paths, options) {
const { file, anchors } = await inChange(options, (change) => anchorFiles(change, paths));
print(["Anchored in ".concat(file, ":"), ...anchors.map(({ key, path: path14, sha }) => "  ".concat(sha, "  ").concat(path14, " (").concat(key, ")"))]);
return import_shared_report_wording.EXIT.pass;
}
async function brief(options) {
const { json, text: text2 } = await inChange(options, writeBrief);
process.stdout.write(options.format === "json" ? (0, import_shared_report_json.renderJson)(json) : text2);
return import_shared_report_wording.EXIT.pass;
}
async function planAccept(file, options) {
const source = file === "-" ? "reply" : file;
const readReply = () => file === "-" ? readText(process.stdin, "jsonBytes", source) : readTextFile(file, "jsonBytes");
const result = await inChange(options, (change) => acceptPlan(change, readReply, source));
if ("rejection" in result) {
process.stderr.write(result.rejection);
return import_shared_report_wording.EXIT.error;
}
process.stderr.write(result.warnings);
print(["Saved and anchored ".concat(result.path), "SHA-256 ".concat(result.sha), "Next: commit it, before the work."]);
return import_shared_report_wording.EXIT.pass;
}
//! src/cli/commands.ts
async function show(options) {
const view = await showLocal(await changeOf(options));
process.stdout.write(options.format === "json" ? (0, import_shared_report_json.renderJson)(view) : renderContract(view));
return import_shared_report_wording.EXIT.pass;
}
async function why(path14, options) {
const verdict = await explainPath(path14, options);
process.stdout.write(options.format === "json" ? (0, import_shared_report_json.renderJson)(verdict) : renderPathVerdict(verdict));
if (verdict.allowed || !verdict.rule) return import_shared_report_wording.EXIT.pass;
return (0, import_shared_report_wording.exitCodeForFindings)([{ rule: verdict.rule, severity: "error" }]);
}
async function audit(options) {
return finish(await auditChanges(options, { onProgress: progressOn(process.stderr) }), options);
}
async function merge(places, options) {
return finish(conclude2(await joinShards(places)), options);
}
function finish(concluded, { format, outDir }) {
process.stdout.write(renderAudit(concluded, format, (0, import_shared_report_json.colorOption)()));
if (outDir !== void 0) saveAudit(concluded, outDir);
return exitCodeOfAudit(concluded);
}
async function run(command, options) {
const { lines, exitCode } = await guardPhase({ ...options, folder: options.C, command });
process.stderr.write(asLines(lines));
return exitCode;
}
function baseline(command, options) {
const say = (line) => void process.stderr.write(asLines(["mnm-gate: ".concat(line)]));
return (0, import_shared_markdown_it_markdown_it.withChange)(
{ ...options, folder: options.C },
(change) => runBaseline(change, { command, outDir: options.outDir, say })
);
}
var PUSHED_LINE = /^\S+ ([0-9a-f]+) (\S+) [0-9a-f]+$/gm;
async function prePush(options) {
let exitCode = import_shared_report_wording.EXIT.pass;
for (const { head, ref } of await readPushed()) {
if (/^0+$/.test(head) || ref?.startsWith("refs/heads/") === false) continue;
const context = { draft: true, branch: ref?.slice("refs/heads/".length) };
const report = await (0, import_shared_markdown_it_markdown_it.judgeLocal)({ ...options, folder: options.C, head, context });
process.stdout.write(renderText2(report, (0, import_shared_report_json.colorOption)()));
exitCode ||= (0, import_shared_report_wording.exitCodeOf)(report);
}
const bypass = process.env.PRE_COMMIT ? "SKIP=mnm-gate git push" : "git push --no-verify";
if (exitCode !== import_shared_report_wording.EXIT.pass) process.stdout.write("\nTo push it for an approval or a waiver: ".concat(bypass, "\n"));
return exitCode;
}
async function readPushed() {
const { env, stdin } = process;
if (env.PRE_COMMIT_TO_REF) return [{ head: env.PRE_COMMIT_TO_REF, ref: env.PRE_COMMIT_REMOTE_BRANCH }];
const lines = stdin.isTTY ? "" : await readText(stdin, "hookBytes", "standard input");
const pushed = [...lines.matchAll(PUSHED_LINE)].map(([, head = "", ref]) => ({ head, ref }));
return pushed.length > 0 ? pushed : [{ head: "HEAD", ref: env.PRE_COMMIT_REMOTE_BRANCH }];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
amend,
anchor,
audit,
baseline,
brief,
close,
demo,
freeze,
init,
merge,
newTask,
planAccept,
prePush,
run,
show,
startTask,
tasks,
why
});
