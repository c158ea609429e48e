"use strict";

const require_index = require("../index.js");
const require_step = require("./action-step.js");

// node_modules/moo/moo.js
var require_moo=require_index.__commonJSMin(((X,T,P)=>{var S;(function(O,x){typeof S=="function"&&S.amd?S([],x):typeof T=="object"&&T.exports?T.exports=x():O.moo=x()})(P,function(){"use strict";var O=Object.prototype.hasOwnProperty,x=Object.prototype.toString,m=typeof new RegExp().sticky=="boolean";function p(e){return e&&x.call(e)==="[object RegExp]"}function A(e){return e&&typeof e=="object"&&!p(e)&&!Array.isArray(e)}function L(e){return e.replace(/[-\/\\^$*+?.()|[\]{}]/g,function(r){return r==="-"?"\\x2d":"\\"+r})}function N(e){return new RegExp("|"+e).exec("").length-1}function $(e){return"("+e+")"}function _(e){return e.length?"(?:"+e.map(function(r){return"(?:"+r+")"}).join("|")+")":"(?!)"}function z(e){if(typeof e=="string")return"(?:"+L(e)+")";if(p(e)){if(e.ignoreCase)throw new Error("RegExp /i flag not allowed");if(e.global)throw new Error("RegExp /g flag is implied");if(e.sticky)throw new Error("RegExp /y flag is implied");if(e.multiline)throw new Error("RegExp /m flag is implied");return e.source}else throw new Error("Not a pattern: "+e)}function M(e,r){return e.length>r?e:Array(r-e.length+1).join(" ")+e}function D(e,r){for(var t=e.length,n=0;;){var l=e.lastIndexOf(`
`,t-1);if(l===-1||(n++,t=l,n===r)||t===0)break}var i=n<r?0:t+1;return e.substring(i).split(`
`)}function I(e){for(var r=Object.getOwnPropertyNames(e),t=[],n=0;n<r.length;n++){var l=r[n],i=e[l],o=[].concat(i);if(l==="include"){for(var s=0;s<o.length;s++)t.push({include:o[s]});continue}var u=[];o.forEach(function(a){A(a)?(u.length&&t.push(E(l,u)),t.push(E(l,a)),u=[]):u.push(a)}),u.length&&t.push(E(l,u))}return t}function J(e){for(var r=[],t=0;t<e.length;t++){var n=e[t];if(n.include){for(var l=[].concat(n.include),i=0;i<l.length;i++)r.push({include:l[i]});continue}if(!n.type)throw new Error("Rule has no type: "+JSON.stringify(n));r.push(E(n.type,n))}return r}function E(e,r){if(A(r)||(r={match:r}),r.include)throw new Error("Matching rules cannot also include states");var t={defaultType:e,lineBreaks:!!r.error||!!r.fallback,pop:!1,next:null,push:null,error:!1,fallback:!1,value:null,type:null,shouldThrow:!1};for(var n in r)O.call(r,n)&&(t[n]=r[n]);if(typeof t.type=="string"&&e!==t.type)throw new Error("Type transform cannot be a string (type '"+t.type+"' for token '"+e+"')");var l=t.match;return t.match=Array.isArray(l)?l:l?[l]:[],t.match.sort(function(i,o){return p(i)&&p(o)?0:p(o)?-1:p(i)?1:o.length-i.length}),t}function q(e){return Array.isArray(e)?J(e):I(e)}var U=E("error",{lineBreaks:!0,shouldThrow:!0});function B(e,r){for(var t=null,n=Object.create(null),l=!0,i=null,o=[],s=[],u=0;u<e.length;u++)e[u].fallback&&(l=!1);for(var u=0;u<e.length;u++){var a=e[u];if(a.include)throw new Error("Inheritance is not allowed in stateless lexers");if(a.error||a.fallback){if(t)throw!a.fallback==!t.fallback?new Error("Multiple "+(a.fallback?"fallback":"error")+" rules not allowed (for token '"+a.defaultType+"')"):new Error("fallback and error are mutually exclusive (for token '"+a.defaultType+"')");t=a}var f=a.match.slice();if(l)for(;f.length&&typeof f[0]=="string"&&f[0].length===1;){var v=f.shift();n[v.charCodeAt(0)]=a}if(a.pop||a.push||a.next){if(!r)throw new Error("State-switching options are not allowed in stateless lexers (for token '"+a.defaultType+"')");if(a.fallback)throw new Error("State-switching options are not allowed on fallback tokens (for token '"+a.defaultType+"')")}if(f.length!==0){l=!1,o.push(a);for(var d=0;d<f.length;d++){var w=f[d];if(p(w)){if(i===null)i=w.unicode;else if(i!==w.unicode&&a.fallback===!1)throw new Error("If one rule is /u then all must be")}}var y=_(f.map(z)),c=new RegExp(y);if(c.test(""))throw new Error("RegExp matches empty string: "+c);if(N(y)>0)throw new Error("RegExp has capture groups: "+c+`
Use (?: \u2026 ) instead`);if(!a.lineBreaks&&c.test(`
`))throw new Error("Rule should declare lineBreaks: "+c);s.push($(y))}}var g=t&&t.fallback,k=m&&!g?"ym":"gm",b=m||g?"":"|";return i===!0&&(k+="u"),{regexp:new RegExp(_(s)+b,k),groups:o,fast:n,error:t||U}}function F(e){return new h({start:B(q(e))},"start")}function G(e,r,t){var n=e&&(e.push||e.next);if(n&&!t[n])throw new Error("Missing state '"+n+"' (in token '"+e.defaultType+"' of state '"+r+"')");if(e&&e.pop&&+e.pop!=1)throw new Error("pop must be 1 (in token '"+e.defaultType+"' of state '"+r+"')")}function H(e,r){var t=e.$all?q(e.$all):[];delete e.$all;var n=Object.getOwnPropertyNames(e);r||(r=n[0]);for(var l=Object.create(null),i=0;i<n.length;i++){var o=n[i];l[o]=q(e[o]).concat(t)}for(var i=0;i<n.length;i++)for(var o=n[i],s=l[o],u=Object.create(null),a=0;a<s.length;a++){var f=s[a];if(f.include){var v=[a,1];if(f.include!==o&&!u[f.include]){u[f.include]=!0;var d=l[f.include];if(!d)throw new Error("Cannot include nonexistent state '"+f.include+"' (in state '"+o+"')");for(var w=0;w<d.length;w++){var y=d[w];s.indexOf(y)===-1&&v.push(y)}}s.splice.apply(s,v),a--}}for(var c=Object.create(null),i=0;i<n.length;i++){var o=n[i];c[o]=B(l[o],!0)}for(var i=0;i<n.length;i++){for(var g=n[i],k=c[g],b=k.groups,a=0;a<b.length;a++)G(b[a],g,c);for(var C=Object.getOwnPropertyNames(k.fast),a=0;a<C.length;a++)G(k.fast[C[a]],g,c)}return new h(c,r)}function Q(e){for(var r=typeof Map<"u",t=r?new Map:Object.create(null),n=Object.getOwnPropertyNames(e),l=0;l<n.length;l++){var i=n[l],o=e[i];(Array.isArray(o)?o:[o]).forEach(function(s){if(typeof s!="string")throw new Error("keyword must be string (in keyword '"+i+"')");r?t.set(s,i):t[s]=i})}return function(s){return r?t.get(s):t[s]}}var h=function(e,r){this.startState=r,this.states=e,this.buffer="",this.stack=[],this.reset()};h.prototype.reset=function(e,r){return this.buffer=e||"",this.index=0,this.line=r?r.line:1,this.col=r?r.col:1,this.queuedToken=r?r.queuedToken:null,this.queuedText=r?r.queuedText:"",this.queuedThrow=r?r.queuedThrow:null,this.setState(r?r.state:this.startState),this.stack=r&&r.stack?r.stack.slice():[],this},h.prototype.save=function(){return{line:this.line,col:this.col,state:this.state,stack:this.stack.slice(),queuedToken:this.queuedToken,queuedText:this.queuedText,queuedThrow:this.queuedThrow}},h.prototype.setState=function(e){if(!(!e||this.state===e)){this.state=e;var r=this.states[e];this.groups=r.groups,this.error=r.error,this.re=r.regexp,this.fast=r.fast}},h.prototype.popState=function(){this.setState(this.stack.pop())},h.prototype.pushState=function(e){this.stack.push(this.state),this.setState(e)};var V=m?function(e,r){return e.exec(r)}:function(e,r){var t=e.exec(r);return t[0].length===0?null:t};h.prototype._getGroup=function(e){for(var r=this.groups.length,t=0;t<r;t++)if(e[t+1]!==void 0)return this.groups[t];throw new Error("Cannot find token type for matched text")};function W(){return this.value}if(h.prototype.next=function(){var e=this.index;if(this.queuedGroup){var r=this._token(this.queuedGroup,this.queuedText,e);return this.queuedGroup=null,this.queuedText="",r}var t=this.buffer;if(e!==t.length){var o=this.fast[t.charCodeAt(e)];if(o)return this._token(o,t.charAt(e),e);var n=this.re;n.lastIndex=e;var l=V(n,t),i=this.error;if(l==null)return this._token(i,t.slice(e,t.length),e);var o=this._getGroup(l),s=l[0];return i.fallback&&l.index!==e?(this.queuedGroup=o,this.queuedText=s,this._token(i,t.slice(e,l.index),e)):this._token(o,s,e)}},h.prototype._token=function(e,r,t){var n=0;if(e.lineBreaks){var l=/\n/g,i=1;if(r===`
`)n=1;else for(;l.exec(r);)n++,i=l.lastIndex}var o={type:typeof e.type=="function"&&e.type(r)||e.defaultType,value:typeof e.value=="function"?e.value(r):r,text:r,toString:W,offset:t,lineBreaks:n,line:this.line,col:this.col},s=r.length;if(this.index+=s,this.line+=n,n!==0?this.col=s-i+1:this.col+=s,e.shouldThrow)throw new Error(this.formatError(o,"invalid syntax"));return e.pop?this.popState():e.push?this.pushState(e.push):e.next&&this.setState(e.next),o},typeof Symbol<"u"&&Symbol.iterator){var R=function(e){this.lexer=e};R.prototype.next=function(){var e=this.lexer.next();return{value:e,done:!e}},R.prototype[Symbol.iterator]=function(){return this},h.prototype[Symbol.iterator]=function(){return new R(this)}}return h.prototype.formatError=function(e,r){if(e==null)var t=this.buffer.slice(this.index),e={text:t,offset:this.index,lineBreaks:t.indexOf(`
`)===-1?0:1,line:this.line,col:this.col};var n=2,l=Math.max(e.line-n,1),i=e.line+n,o=String(i).length,s=D(this.buffer,this.line-e.line+n+1).slice(0,5),u=[];u.push(r+" at line "+e.line+" col "+e.col+":"),u.push("");for(var a=0;a<s.length;a++){var f=s[a],v=l+a;u.push(M(String(v),o)+"  "+f),v===e.line&&u.push(M("",o+e.col+1)+"^")}return u.join(`
`)},h.prototype.clone=function(){return new h(this.states,this.state)},h.prototype.has=function(e){return!0},{compile:F,states:H,error:Object.freeze({error:!0}),fallback:Object.freeze({fallback:!0}),keywords:Q}})}));
// src/code/grammars.ts
var import_moo = /* @__PURE__ */ require_index.__toESM(require_moo(), 1);
const SLASHES = [/\/\/.*/, /\/\*[^]*?(?:\*\/|(?![^]))/];
const DOUBLE = /"(?:[^"\\\n]+|\\\r?[^])*"?/;
const SINGLE = /'(?:[^'\\\n]+|\\\r?[^])*'?/;
const TRIPLE = /"""(?:[^"\\]+|\\[^]|"(?!""))*(?:""")?/;
const PARTICULAR = {
	javascript: {
		comment: [...SLASHES, /^#!.*/],
		string: [DOUBLE, SINGLE]
	},
	python: {
		comment: [/#.*/],
		string: [
			TRIPLE,
			/'''(?:[^'\\]+|\\[^]|'(?!''))*(?:''')?/,
			DOUBLE,
			SINGLE
		].map(({ source }) => new RegExp(`[rRbBuUfFt]{0,2}${source}`))
	},
	go: {
		comment: SLASHES,
		string: [
			DOUBLE,
			SINGLE,
			/`[^`]*`?/
		]
	},
	java: {
		comment: SLASHES,
		string: [
			TRIPLE,
			DOUBLE,
			SINGLE
		]
	},
	kotlin: {
		comment: [/\/\/.*/],
		opener: [/\/\*/],
		string: [
			/"""[^]*?(?:"{3,}|(?![^]))/,
			/"(?:[^"\\\n$]+|\\.|\$\{[^{}\n]*\}|\$)*"?/,
			SINGLE,
			/`[^`\n]*`?/
		]
	},
	rust: {
		comment: [/\/\/.*/],
		opener: [/\/\*/, /[bc]?r#*"/],
		string: [/[bc]?"(?:[^"\\]+|\\[^])*"?/, /b?'(?:[^'\\\n]|[\ud800-\udbff].|\\.[\w{}]{0,9})'/]
	},
	ruby: {
		comment: [
			/#.*/,
			/^=begin\b[^]*?(?:^=end\b.*|(?![^]))/,
			/^__END__$[^]*/
		],
		opener: [
			/<<[~-]?(?:"\w[^"\n<]*"|'\w[^'\n<]*'|[A-Z_]\w*)/,
			/<<[~-]\w+/,
			/%[qQwWiIrsx][^\w\s]/,
			/(?<![\w)\]])%[([{]/
		],
		string: [
			/"(?:[^"\\#]+|\\[^]|#\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\}|#)*"?/,
			/'(?:[^'\\]+|\\[^])*'?/,
			/`[^`\n]*`?/,
			/\$['"`/]/,
			/(?<=[\s(,[])\?['"#/`]/
		]
	},
	csharp: {
		comment: [...SLASHES, /#(?:end)?region\b.*/],
		opener: [/(?<!\$)\$*"{3,}/],
		string: [
			/(?:\$@|@\$?)"(?:[^"]+|"")*"?/,
			/\$"(?:[^"\\\n{]+|\\.|\{\{|\{[^{}\n]*\}|\{)*"?/,
			DOUBLE,
			SINGLE
		]
	}
};
function rulesOf(language) {
	const { comment, opener, string } = PARTICULAR[language];
	const word = language === "ruby" ? /[A-Za-z_\u00aa-\u1fff\u3001-\ufefe][\w\u00aa-\u1fff\u3001-\ufefe]*(?:[?!](?!=))?\s*/ : /[A-Za-z_$\u00aa-\u1fff\u3001-\ufefe][\w$\u00aa-\u1fff\u3001-\ufefe]*\s*/;
	return {
		comment,
		...opener && { opener },
		string,
		word,
		number: /\d\w*(?:\.\d\w*)?/,
		space: {
			match: /\s+/,
			lineBreaks: true
		},
		sign: [
			"(",
			")",
			"[",
			"]",
			".",
			/(?:[=!]==?|[=-]>|::|&&|\|\||\S)\s*/
		]
	};
}

// src/code/lexer.ts
const COMPILED = /* @__PURE__ */ new Map();
const REGEX = /\/(?:[^/\\[\n]+|\\.|\[(?:[^\]\\\n]+|\\.)*\]?)*\/?[a-z]*/y;
const TEMPLATE_PIECE = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(?:`|\$\{)?/y;
const JSX_TEXT = /[^<{]*/y;
const TAG_NAME = /[\w.:$-]*/y;
const BEFORE_OPERAND = /^(return|typeof|case|in|of|void|delete|throw|yield|await|else|do|default|if|unless|when|and|or|not)$/;
const MOST_DEPTH_AT_REST = 32;
const PAIRS = {
	"(": ")",
	"[": "]",
	"{": "}",
	"<": ">"
};
function* tokenize(text, language) {
	const scanner = new Scanner(text, language);
	for (let token = scanner.next(); token; token = scanner.next()) yield token;
}
var Scanner = class {
	text;
	language;
	#lexer;
	#frames = [];
	#heredocs = [];
	#closedTags;
	#previous;
	#at = 0;
	#line = 1;
	#lineStart = 0;
	#lineEnd;
	constructor(text, language, from) {
		this.text = text;
		this.language = language;
		const compiled = require_step.remember(COMPILED, language, () => import_moo.default.compile(rulesOf(language)));
		this.#at = from?.at ?? 0;
		this.#lexer = compiled.clone().reset(text.slice(this.#at));
		this.#lineEnd = this.#endOfLine(this.#at);
		this.#line = from?.token.line ?? 1;
		this.#previous = from?.token;
		for (let depth = from?.depth ?? 0; depth > 0; depth--) this.#frames.push("brace");
	}
	restAfter(token) {
		const gap = this.#lineEnd - this.#at;
		if (gap !== 0 && (gap !== 1 || this.text[this.#at] !== "\r")) return void 0;
		const depth = this.#frames.length;
		return depth < MOST_DEPTH_AT_REST && this.#frames.every((frame) => frame === "brace") && (token.kind === "sign" || token.kind === "word") ? {
			at: this.#at,
			depth,
			token
		} : void 0;
	}
	next() {
		for (;;) {
			if (this.#heredocs.length > 0 && this.#at > this.#lineEnd) return this.#heredocBodies();
			const start = this.#at;
			if (this.#frames[this.#frames.length - 1] === "children") {
				const words = this.#match(JSX_TEXT, start);
				if (words.trim() !== "") return this.#take("string", start + words.search(/\S/), start + words.trimEnd().length);
			}
			const found = this.#lexer.next();
			if (!found) return void 0;
			this.#at += found.text.length;
			if (found.type === "space") continue;
			if (found.type === "opener") return this.#opened(found.text, start);
			const text = found.text.trimEnd();
			return found.type === "sign" && this.#inContext(text, start) || this.#token(found.type, text, start);
		}
	}
	#token(kind, text, start) {
		while (this.#lineEnd < start) {
			this.#line++;
			this.#lineStart = this.#lineEnd + 1;
			this.#lineEnd = this.#endOfLine(this.#lineStart);
		}
		const token = {
			kind,
			text,
			line: this.#line,
			column: start - this.#lineStart + 1
		};
		if (kind !== "comment") this.#previous = token;
		return token;
	}
	#take(kind, start, end) {
		this.#at = end;
		this.#lexer.reset(this.text.slice(end));
		return this.#token(kind, this.text.slice(start, end), start);
	}
	#inContext(sign, start) {
		const { language } = this;
		if (language !== "javascript" && language !== "ruby") return void 0;
		const frames = this.#frames;
		const frame = frames[frames.length - 1];
		if (sign === "/" && frame !== "tag" && frame !== "closing-tag" && this.#startsRegex(start)) return this.#take("string", start, start + this.#match(REGEX, start).length);
		if (language === "ruby") return void 0;
		if (sign === "{") frames.push("brace");
		else if (sign === "`" || sign === "}" && frames.pop() === "template") {
			const piece = this.#match(TEMPLATE_PIECE, start);
			if (piece.endsWith("${")) frames.push("template");
			return this.#take("string", start, start + piece.length);
		} else if (sign === "<") {
			if (frame === "tag" || frame === "type") frames.push("type");
			else if (frame === "children") frames.push(this.text[start + 1] === "/" ? "closing-tag" : "tag");
			else if (this.#expectsOperand() && this.#isClosedTag(start)) frames.push("tag");
		} else if (sign === ">" && (frame === "tag" || frame === "type" || frame === "closing-tag")) {
			frames.pop();
			if (frame === "closing-tag") frames.pop();
			else if (frame === "tag" && this.#previous?.text !== "/") frames.push("children");
		}
	}
	#expectsOperand() {
		const { kind, text } = this.#previous ?? {
			kind: "sign",
			text: ";"
		};
		if (kind === "sign") return !")]}<".includes(text);
		return kind === "word" ? BEFORE_OPERAND.test(text) : text.endsWith("${");
	}
	#startsRegex(start) {
		if (/(\+\+|--|[\w)\]]!) ?$/.test(this.text.slice(Math.max(0, start - 3), start))) return false;
		if (this.#expectsOperand()) return true;
		return this.language === "ruby" && /^\w \/[^\s=]/.test(this.text.slice(start - 2, start + 2));
	}
	#isClosedTag(start) {
		this.#closedTags ??= new Set(Array.from(this.text.matchAll(/<\/([\w.:$-]*)\s*>/g), ([, name = ""]) => name));
		const name = this.#match(TAG_NAME, start + 1);
		return (name !== "" || this.text[start + 1] === ">") && this.#closedTags.has(name);
	}
	#opened(opener, start) {
		if (opener === "/*") return this.#take("comment", start, this.#endOfNested("/*", "*/"));
		if (opener.startsWith("<<")) {
			this.#heredocs.push(opener.replace(/^<<[~-]?|["']/g, ""));
			return this.#token("string", opener, start);
		}
		const last = opener.slice(-1);
		if (opener.startsWith("%")) return this.#take("string", start, this.#endOfNested(last, PAIRS[last] ?? last));
		const closer = this.language === "rust" ? `"${opener.replace(/[^#]/g, "")}` : opener.replaceAll("$", "");
		const end = this.text.indexOf(closer, this.#at);
		return this.#take("string", start, end < 0 ? this.text.length : end + closer.length);
	}
	#endOfNested(open, close) {
		const { text } = this;
		for (let at = this.#at, depth = 1; at < text.length; at++) {
			const step = text.startsWith(close, at) ? -1 : text.startsWith(open, at) ? 1 : 0;
			depth += step;
			if (depth === 0) return at + close.length;
			if (step !== 0) at += close.length - 1;
			else if (text[at] === "\\" && this.language === "ruby") at++;
		}
		return text.length;
	}
	#heredocBodies() {
		const start = this.#lineEnd + 1;
		let end = this.#lineEnd;
		for (const name of this.#heredocs) for (let line = ""; line !== name && end < this.text.length;) {
			const from = end + 1;
			end = this.#endOfLine(from);
			line = this.text.slice(from, end).trim();
		}
		this.#heredocs = [];
		return this.#take("string", start, end);
	}
	#endOfLine(from) {
		const end = this.text.indexOf("\n", from);
		return end < 0 ? this.text.length : end;
	}
	#match(sticky, at) {
		sticky.lastIndex = at;
		return sticky.exec(this.text)?.[0] ?? "";
	}
};

Object.defineProperty(exports, "Scanner", {
  enumerable: true,
  get: function () {
    return Scanner;
  }
});
Object.defineProperty(exports, "tokenize", {
  enumerable: true,
  get: function () {
    return tokenize;
  }
});