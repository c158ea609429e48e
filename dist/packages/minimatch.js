"use strict";

// node_modules/minimatch/dist/commonjs/index.min.js
var e = (e, t) => () => (t || (e((t = { exports: {} }).exports, t, t.exports), e = null), t.exports), t = /* @__PURE__ */ e(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.range = e.balanced = void 0, e.balanced = (n, r, i) => {
		let a = n instanceof RegExp ? t(n, i) : n, o = r instanceof RegExp ? t(r, i) : r, s = a !== null && o != null && (0, e.range)(a, o, i);
		return s && {
			start: s[0],
			end: s[1],
			pre: i.slice(0, s[0]),
			body: i.slice(s[0] + a.length, s[1]),
			post: i.slice(s[1] + o.length)
		};
	};
	let t = (e, t) => {
		let n = t.match(e);
		return n ? n[0] : null;
	};
	e.range = (e, t, n) => {
		let r, i, a, o, s, c = n.indexOf(e), l = n.indexOf(t, c + 1), u = c;
		if (c >= 0 && l > 0) {
			if (e === t) return [c, l];
			for (r = [], a = n.length; u >= 0 && !s;) {
				if (u === c) r.push(u), c = n.indexOf(e, u + 1);
				else if (r.length === 1) {
					let e = r.pop();
					e !== void 0 && (s = [e, l]);
				} else (i = r.pop()) !== void 0 && i < a && (a = i, o = l), l = n.indexOf(t, u + 1);
				u = c < l && c >= 0 ? c : l;
			}
			r.length && o !== void 0 && (s = [a, o]);
		}
		return s;
	};
})), n = /* @__PURE__ */ e(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.EXPANSION_MAX_STEPS = e.EXPANSION_MAX_REWRITES = e.EXPANSION_MAX_DEPTH = e.EXPANSION_MAX_LENGTH = e.EXPANSION_MAX = void 0, e.expand = N, e.default = N;
	let n = t(), r = `\0SLASH` + Math.random().toFixed(16) + ``, i = `\0OPEN` + Math.random().toFixed(16) + ``, a = `\0CLOSE` + Math.random().toFixed(16) + ``, o = `\0COMMA` + Math.random().toFixed(16) + ``, s = `\0PERIOD` + Math.random().toFixed(16) + ``, c = `\0RCLOS` + Math.random().toFixed(16) + ``, l = new RegExp(r, `g`), u = new RegExp(i, `g`), d = new RegExp(a, `g`), f = new RegExp(o, `g`), p = new RegExp(s, `g`), m = new RegExp(c, `g`), h = /\\\\/g, g = /\\{/g, _ = /\\}/g, v = /\\,/g, y = /\\\./g;
	e.EXPANSION_MAX = 1e5, e.EXPANSION_MAX_LENGTH = 4e6, e.EXPANSION_MAX_DEPTH = 1e3, e.EXPANSION_MAX_REWRITES = 1e3, e.EXPANSION_MAX_STEPS = 2e7;
	function b(e) {
		return isNaN(e) ? e.charCodeAt(0) : parseInt(e, 10);
	}
	function x(e) {
		return e.indexOf(`\0`) === -1 ? e : e.replace(l, `\\`).replace(u, `{`).replace(d, `}`).replace(m, `}`).replace(f, `,`).replace(p, `.`);
	}
	function S(e, t) {
		for (let n = 0; n < t.length; n++) e.push(t[n]);
	}
	function C(e, t) {
		return t.escaped || t.rewrote ? x(e).length : e.length;
	}
	function w(e, t, r) {
		if (r.remaining < 0) return;
		let i = (0, n.range)(`{`, `}`, t), a = i !== void 0 && t.indexOf(`{`) < i[0];
		if (r.remaining -= i && !a ? i[1] + 1 : e.length, !(!i || r.remaining < 0)) return {
			end: i[1],
			pre: e.slice(0, i[0]),
			body: e.slice(i[0] + 1, i[1]),
			post: e.slice(i[1] + 1),
			unmatched: a
		};
	}
	function T(e, t) {
		t.remaining -= e.length;
		let n = [];
		for (let t = 0; t < e.length; t++) {
			let r = e.charCodeAt(t);
			r === 123 ? n.push(t) : r === 125 && n.length && n.pop();
		}
		let r = ``, i = 0;
		for (let t = 0; t < n.length; t++) {
			let a = n[t];
			r += e.slice(i, a) + `\0`, i = a + 1;
		}
		return r + e.slice(i);
	}
	function E(e, t) {
		if (t.remaining -= e.length, t.remaining < 0) return !1;
		let n = !1;
		for (let t = e.length - 1; t >= 0; t--) {
			let r = e.charCodeAt(t);
			if (r === 125) n = !0;
			else if (r === 10 || r === 13 || r === 8232 || r === 8233) n = !1;
			else if (r === 44 && n && e.charCodeAt(t + 1) !== 44) return !0;
		}
		return !1;
	}
	let D = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/, O = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
	function k(e, t, n) {
		if (e.indexOf(`..`) === -1 || (n.remaining -= e.length, n.remaining < 0)) return `none`;
		let r = [], i = !1;
		for (let n = 0; n < e.length; n++) {
			let a = e.charCodeAt(n);
			if (a === 123) {
				let t = r[r.length - 1];
				t && (t.hasChild = !0), r.push({
					start: n,
					dollar: n > 0 && e.charCodeAt(n - 1) === 36,
					hasChild: !1,
					hasSeqDots: !1,
					hasValid: !1
				});
			} else if (a === 125) {
				let a = r.pop();
				/* c8 ignore start */
				if (!a) continue;
				/* c8 ignore stop */
				let o = r.length + 1, s = !1;
				if (!a.dollar) {
					if (a.hasChild) s = !a.hasSeqDots && a.hasValid;
					else if (a.hasSeqDots && o <= t) {
						let t = e.slice(a.start + 1, n);
						s = D.test(t) || O.test(t);
					}
				}
				if (s) {
					let e = r[r.length - 1];
					e ? e.hasValid = !0 : i = !0;
				}
			} else if (a === 46 && e.charCodeAt(n + 1) === 46) {
				let t = r[r.length - 1];
				if (t) e.charCodeAt(n + 2) !== 125 && !e.startsWith(c, n + 2) && (t.hasSeqDots = !0);
				else if (n + 2 < e.length && !e.startsWith(c, n + 2)) return `topLevelSeq`;
			}
		}
		return i ? `nestedSeq` : `none`;
	}
	function A(e, t) {
		let n = Math.min(e.length, t.remaining + 1), r = 0, i = !1;
		for (let a = 0; a < n; a++) {
			let n = e.charCodeAt(a);
			if (n === 123) r++;
			else if (n === 125) {
				if (r > 0) r--;
				else if (i) return t.remaining -= a + 1, a;
			} else r === 0 && (n === 44 || n === 46 && e.charCodeAt(a + 1) === 46 && e.charCodeAt(a + 2) !== 125 && !e.startsWith(c, a + 2)) && (i = !0);
		}
		return t.remaining -= e.length, -1;
	}
	function j(e, t) {
		let n = [], r = ``;
		for (;;) {
			let i = w(e, e, t);
			if (t.remaining < 0) return;
			if (!i) {
				let t = e.split(`,`);
				return t[0] = r + t[0], S(n, t), n;
			}
			let { pre: a, body: o, post: s } = i, c = a.split(`,`);
			if (c[0] = r + c[0], c[c.length - 1] += `{` + o + `}`, !s.length) return S(n, c), n;
			r = c.pop(), S(n, c), e = s;
		}
	}
	function M(e, t) {
		return e === void 0 || isNaN(e) ? t : e;
	}
	function N(t, n = {}) {
		var c;
		if (!t) return [];
		let l = M(n.max, e.EXPANSION_MAX), u = M(n.maxLength, e.EXPANSION_MAX_LENGTH), d = M(n.maxDepth, e.EXPANSION_MAX_DEPTH), f = M(n.maxRewrites, e.EXPANSION_MAX_REWRITES), p = M(n.maxSteps, e.EXPANSION_MAX_STEPS);
		t.slice(0, 2) === `{}` && (t = `\\{\\}` + t.slice(2));
		let m = (c = t).indexOf(`\\`) === -1 ? c : c.replace(h, r).replace(g, i).replace(_, a).replace(v, o).replace(y, s), b = {
			remaining: p,
			rewrote: !1,
			escaped: m !== t
		}, S = B(m, l, u, d, 0, f, b, !0);
		return m === t && !b.rewrote ? S : S.map(x);
	}
	function P(e) {
		return `{` + e + `}`;
	}
	function F(e) {
		return /^-?0\d/.test(e);
	}
	function I(e, t) {
		return e <= t;
	}
	function L(e, t) {
		return e >= t;
	}
	function R(e, t, n, r, i, a, o, s, c = []) {
		let l = [], u = 0, d, f = s.escaped || s.rewrote, p = C(n, s), m = [], h = [];
		e: for (let s = 0; s < e.length; s++) {
			let g = e[s] + n, _ = f ? (t[s] ?? e[s].length) + p : g.length, v = r, y = m;
			o && !g && (v = d ||= r.filter((e) => e), y = h);
			for (let e = 0; e < v.length; e++) {
				if (l.length >= i) break e;
				let t = v[e], n = _ + (f ? y[e] ??= x(t).length : t.length);
				if (u + n > a) break e;
				l.push(g + t), f && c.push(n), u += n;
			}
		}
		return s.remaining -= l.length, l;
	}
	function z(e, t, n, r, i) {
		let a = e.split(/\.\./), o = [];
		/* c8 ignore start */
		if (a[0] === void 0 || a[1] === void 0) return o;
		/* c8 ignore stop */
		let s = b(a[0]), c = b(a[1]), l = Math.max(a[0].length, a[1].length), u = a.length === 3 && a[2] !== void 0 ? Math.max(Math.abs(b(a[2])), 1) : 1, d = I;
		c < s && (u *= -1, d = L);
		let f = F(a[0]) || F(a[1]), p = f ? l : 1, m = 0;
		for (let e = s; d(e, c) && o.length < n; e += u) {
			if (i.remaining -= p, i.remaining < 0) return;
			let n;
			if (t) (n = String.fromCharCode(e)) === `\\` && (n = ``);
			else if (n = String(e), f) {
				let t = l - n.length;
				if (t > 0) {
					let r = Array(t + 1).join(`0`);
					n = e < 0 ? `-` + r + n.slice(1) : r + n;
				}
			}
			if (m + n.length > r) break;
			o.push(n), m += n.length;
		}
		return o;
	}
	function B(e, t, n, r, i, a, o, s) {
		if (o.remaining -= 16, i > r) return [e];
		let l = [``], u = [], d = 0, f = !1, p = !0, m = e, h = !1, g = !1, _ = ``;
		for (;;) {
			let v = w(e, m, o);
			if (!v) {
				let r = _ + e;
				return R(l, u, r, [``], t, n, f, o);
			}
			v.unmatched && (m = T(m, o));
			let y = _ + v.pre, b = () => R(l, u, y + `{` + v.body + `}` + v.post, [``], t, n, f, o);
			if (/\$$/.test(v.pre)) {
				_ = ``;
				let r = [];
				if (l = R(l, u, y + `{` + v.body + `}`, [``], t, n, f && !v.post.length, o, r), u = r, p = !1, !v.post.length) break;
				e = v.post, m = m.slice(v.end + 1);
				continue;
			}
			let x = D.test(v.body), S = O.test(v.body), M = x || S, N = v.body.indexOf(`,`) >= 0, F;
			if (!M && !N) {
				let x = k(v.body, r - i, o);
				if (o.remaining < 0) return b();
				if (v.post.length && x !== `topLevelSeq`) {
					if (!h && d < a) {
						if (E(v.post, o)) {
							d++, o.rewrote = !0, e = v.pre + `{` + v.body + c + v.post, m = m.slice(0, v.end) + c + m.slice(v.end + 1), s = !0;
							continue;
						}
						if (o.remaining < 0) return b();
						h = !0;
					}
					if (!g) {
						let t = A(v.post, o);
						if (o.remaining < 0) return b();
						if (t >= 0) {
							p = !1, _ = y + `{` + v.body + `}` + v.post.slice(0, t + 1), e = v.post.slice(t + 1), m = m.slice(v.end + 1 + t + 1);
							continue;
						}
						g = !0;
					}
				}
				if (x === `nestedSeq`) {
					let s = B(v.body, t, n, r, i + 1, a, o, !1);
					if (o.remaining < 0) return b();
					_ = ``, p = !1;
					let c = [], d = R(l, u, y, s.map(P), t, n, f && !v.post.length, o, c);
					if (o.remaining < 0) return b();
					if (l = d, u = c, !v.post.length) break;
					e = v.post, m = m.slice(v.end + 1);
					continue;
				}
				p = !1, _ = y + `{` + v.body + `}`, e = v.post, m = m.slice(v.end + 1);
				continue;
			}
			if (_ = ``, p &&= (f = s && !M, !1), M) {
				if (!(F = z(v.body, S, t, n, o))) return b();
			} else {
				let s = j(v.body, o);
				if (!s) return b();
				if (s.length === 1 && s[0] !== void 0) {
					if (s = B(s[0], t, n, r, i + 1, a, o, !1).map(P), o.remaining < 0) return b();
					/* c8 ignore start */
					if (s.length === 1) {
						let r = [], i = R(l, u, y + s[0], [``], t, n, f && !v.post.length, o, r);
						if (o.remaining < 0) return b();
						if (l = i, u = r, !v.post.length) break;
						e = v.post, m = m.slice(v.end + 1);
						continue;
					}
				}
				let c = f && !v.post.length && !y;
				for (let e = 0; c && e < l.length; e++) l[e] && (c = !1);
				F = [];
				let d = 0;
				e: for (let e = 0; e < s.length; e++) {
					let l = B(s[e], t, n, r, i + 1, a, o, !1);
					if (o.remaining < 0) return b();
					for (let e = 0; e < l.length; e++) {
						let r = l[e];
						if (c && !r) continue;
						let i = C(r, o);
						if (F.length >= t || d + i > n) break e;
						F.push(r), d += i;
					}
				}
			}
			let I = [], L = R(l, u, y, F, t, n, f && !v.post.length, o, I);
			if (o.remaining < 0) return b();
			if (l = L, u = I, !v.post.length) break;
			e = v.post, m = m.slice(v.end + 1);
		}
		return l;
	}
})), r = /* @__PURE__ */ e(((e) => {
	var t = (e, t) => () => (t || (e((t = { exports: {} }).exports, t, t.exports), e = null), t.exports), n = /* @__PURE__ */ t(((e) => {
		Object.defineProperty(e, "__esModule", { value: !0 }), e.numericRange = void 0;
		let t = (e, t) => e === t ? {
			t: `lit`,
			ch: String(e)
		} : {
			t: `class`,
			re: RegExp(`^[${e}-${t}]$`)
		}, n = (e, n) => n.map((n) => [t(e, e), ...n]), r = (e, i) => {
			let a = 0;
			for (; a < e.length && e[a] === i[a];) a++;
			if (a) {
				let n = Array.from(e.slice(0, a), (e) => t(+e, +e));
				return r(e.slice(a), i.slice(a)).map((e) => [...n, ...e]);
			}
			if (!e) return [[]];
			let o = +e[0], s = +i[0], c = e.slice(1), l = i.slice(1), u = `0`.repeat(c.length), d = `9`.repeat(c.length), f = [];
			c !== u && f.push(...n(o++, r(c, d)));
			let p = l === d ? [] : n(s--, r(u, l));
			return o <= s && f.push([t(o, s), ...Array.from(c, () => t(0, 9))]), f.push(...p), f;
		}, i = (e, t, n) => {
			if (n) return r(String(e).padStart(n, `0`), String(t).padStart(n, `0`));
			let i = [];
			for (let n = String(e).length; n <= String(t).length; n++) {
				let a = Math.max(e, n === 1 ? 0 : 10 ** (n - 1)), o = Math.min(t, 10 ** n - 1);
				i.push(...r(String(a), String(o)));
			}
			return i;
		};
		e.numericRange = (e, t) => {
			let n = Number(e), r = Number(t);
			if (!Number.isSafeInteger(n) || !Number.isSafeInteger(r)) return;
			n > r && ([n, r] = [r, n]);
			let a = /^-?0\d/.test(e) || /^-?0\d/.test(t) ? Math.max(e.length, t.length) : 0, o = [];
			if (n < 0) {
				let e = i(Math.max(-r, 1), -n, a && a - 1);
				o.push(...e.map((e) => [{
					t: `lit`,
					ch: `-`
				}, ...e]));
			}
			return r >= 0 && o.push(...i(Math.max(n, 0), r, a)), o;
		};
	})), r = /* @__PURE__ */ t(((e) => {
		Object.defineProperty(e, "__esModule", { value: !0 }), e.parseClass = void 0;
		let t = {
			"[:alnum:]": [`\\p{L}\\p{Nl}\\p{Nd}`],
			"[:alpha:]": [`\\p{L}\\p{Nl}`],
			"[:ascii:]": [`\\x00-\\x7f`],
			"[:blank:]": [`\\p{Zs}\\t`],
			"[:cntrl:]": [`\\p{Cc}`],
			"[:digit:]": [`\\p{Nd}`],
			"[:graph:]": [`\\p{Z}\\p{C}`, !0],
			"[:lower:]": [`\\p{Ll}`],
			"[:print:]": [`\\p{C}`, !0],
			"[:punct:]": [`\\p{P}\\p{S}`],
			"[:space:]": [`\\p{Z}\\t\\r\\n\\v\\f`],
			"[:upper:]": [`\\p{Lu}`],
			"[:word:]": [`\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}`],
			"[:xdigit:]": [`A-Fa-f0-9`]
		}, n = (e) => e.replace(/[[\]\\^-]/g, `\\$&`), r = /$./;
		e.parseClass = (e, i, a = !1, o) => {
			let s = (e) => {
				let t = o ? e.normalize(o) : e;
				return [...t].length === 1 ? t : e;
			}, c = i;
			if (e.charAt(c) !== `[`) throw Error(`not in a brace expression`);
			let l = [], u = [], d = c + 1, f = !1, p = !1, m = !1, h = c, g = ``;
			e: for (; d < e.length;) {
				let i = String.fromCodePoint(e.codePointAt(d));
				if ((i === `!` || i === `^`) && d === c + 1) {
					m = !0, d++;
					continue;
				}
				if (i === `]` && f && !p) {
					h = d + 1;
					break;
				}
				if (f = !0, i === `\\` && !p) {
					p = !0, d++;
					continue;
				}
				if (i === `[` && !p) {
					for (let [n, [i, a]] of Object.entries(t)) if (e.startsWith(n, d)) {
						if (g) return [r, e.length - c];
						d += n.length, a ? u.push(i) : l.push(i);
						continue e;
					}
				}
				p = !1;
				let a = s(i);
				g ? (a.codePointAt(0) > g.codePointAt(0) ? l.push(n(g) + `-` + n(a)) : a === g && l.push(n(a)), g = ``, d += i.length) : e.startsWith(`-]`, d + i.length) ? (l.push(n(a + `-`)), d += i.length + 1) : e.startsWith(`-`, d + i.length) ? (g = a, d += i.length + 1) : (l.push(n(a)), d += i.length);
			}
			if (h < d) return [r, 0];
			if (!l.length && !u.length) return [r, e.length - c];
			let _ = `[` + (m ? `^` : ``) + l.join(``) + `]`, v = `[` + (m ? `` : `^`) + u.join(``) + `]`, y = `^` + (l.length && u.length ? `(` + _ + `|` + v + `)` : l.length ? _ : v);
			return [new RegExp(y, a ? `iu` : `u`), h - c];
		};
	}));
	Object.defineProperty(e, "__esModule", { value: !0 }), e.Matcher = void 0;
	let i = n(), a = r(), o = {
		t: `match`,
		id: 0
	}, s = (e) => ({
		t: `lit`,
		ch: e
	}), c = (e) => e.replace(/[\\^$.*+?()[\]{}|/]/g, `\\$&`), l = (e) => RegExp(`^${c(e)}$`, `iu`), u = /* @__PURE__ */ new Map(), d = (e) => {
		let t = u.get(e);
		return t || (t = l(e), u.size >= 1e3 && u.clear(), u.set(e, t)), t;
	}, f = (e, t) => {
		if (t === e.ch) return !0;
		if (!e.re) return !1;
		let n = t.charCodeAt(0);
		if (n >= 128) return e.re.test(t);
		let r = e.ascii ??= /* @__PURE__ */ new Uint8Array(128);
		return r[n] ||= e.re.test(t) ? 1 : 2, r[n] === 1;
	}, p = (e, t, n, r, o) => {
		let c = [];
		for (let l = 0; l < e.length;) {
			let u = String.fromCodePoint(e.codePointAt(l));
			if (o) {
				let t = u === `\\` && e.startsWith(o, l + 1) ? 1 : 0;
				if (t || u === o) {
					let n = l + t + o.length, r = e.indexOf(o, n), a = /^(-?\d+)\.\.(-?\d+)$/.exec(e.slice(n, r)), s = r !== -1 && a && (0, i.numericRange)(a[1], a[2]);
					if (s) {
						c.push({
							t: `ext`,
							type: `@`,
							alts: s
						}), l = r + o.length;
						continue;
					}
				}
			}
			if (u === `\\`) {
				let t = e.codePointAt(l + 1), n = t === void 0 ? u : String.fromCodePoint(t);
				c.push(s(n)), l += 1 + n.length;
			} else {
				if (u === `[`) {
					let [n, i] = (0, a.parseClass)(e, l, t, r);
					if (i) {
						c.push({
							t: `class`,
							re: n
						}), l += i;
						continue;
					}
				}
				!n && `!?+*@`.includes(u) && e[l + 1] === `(` ? (c.push({
					t: `open`,
					type: u
				}), l += 2) : (c.push(!n && u === `|` ? { t: `bar` } : !n && u === `)` ? { t: `close` } : u === `*` ? { t: `star` } : u === `?` ? { t: `any` } : s(u)), l += u.length);
			}
		}
		return c;
	}, m = (e) => {
		let t = /* @__PURE__ */ new Map(), n = [];
		return e.forEach((e, r) => {
			e.t === `open` ? n.push(r) : e.t === `close` && n.length && t.set(n.pop(), r);
		}), t;
	}, h = (e, t, n, r, i) => {
		let a = [], o = [a];
		for (let c = n; c < r; c++) {
			let n = e[c], r = t.get(c);
			if (n.t === `open` && r !== void 0) {
				let i = h(e, t, c + 1, r, !1);
				a.push({
					t: `ext`,
					type: n.type,
					alts: i
				}), c = r;
			} else n.t === `bar` && !i ? o.push(a = []) : n.t === `open` ? a.push(s(n.type), s(`(`)) : n.t === `bar` ? a.push(s(`|`)) : n.t === `close` ? a.push(s(`)`)) : a.push(n);
		}
		return o;
	}, g = (e, t) => {
		let n = [], r = ``, i = () => {
			for (let e of r.normalize(t)) n.push(s(e));
			r = ``;
		};
		for (let a of e) a.t === `lit` ? r += a.ch : (i(), n.push(a.t === `ext` ? {
			...a,
			alts: a.alts.map((e) => g(e, t))
		} : a));
		return i(), n;
	}, _ = (e, t) => {
		let n = 1, r = (e) => ({
			t: `split`,
			id: n++,
			out: e
		}), i = (e, t) => e.reduceRight((e, t) => a(t, e), t), a = (e, a) => {
			switch (e.t) {
				case `lit`:
					let r = t ? d(e.ch) : void 0;
					return {
						t: `lit`,
						id: n++,
						ch: e.ch,
						re: r,
						next: a
					};
				case `any`:
				case `star`: return {
					t: e.t,
					id: n++,
					next: a
				};
				case `class`: return {
					t: `class`,
					id: n++,
					re: e.re,
					next: a
				};
			}
			let s = (t) => e.alts.map((e) => i(e, t));
			switch (e.type) {
				case `@`: return r(s(a));
				case `?`: return r([a, ...s(a)]);
				case `!`: return {
					t: `neg`,
					id: n++,
					sub: r(s(o)),
					next: a
				};
			}
			let c = r([]), l = r(s(c));
			return c.out.push(a, l), e.type === `*` ? c : l;
		};
		return [i(e, o), n];
	}, v = (e) => {
		let t = [], n = /* @__PURE__ */ new Set(), r = (e) => e.t === `match` ? `match` : String(e.id), i = (e, a) => {
			if (e.t === `match` || n.has(e)) return;
			n.add(e);
			let o = (n) => t.push(`${a}${e.id}: ${n}`);
			switch (e.t) {
				case `split`:
					o(`split -> ${e.out.map(r).join(`, `)}`);
					for (let t of e.out) i(t, a);
					return;
				case `neg`: return o(`!(${r(e.sub)}) -> ${r(e.next)}`), i(e.sub, a + `  `), i(e.next, a);
				case `lit`:
					o(`${JSON.stringify(e.ch)} -> ${r(e.next)}`);
					break;
				case `class`:
					o(`${e.re} -> ${r(e.next)}`);
					break;
				default: o(`${e.t === `any` ? `?` : `*`} -> ${r(e.next)}`);
			}
			i(e.next, a);
		};
		return i(e, ``), [`start -> ${r(e)}`, ...t].join(`
`);
	};
	var y = class {
		gen;
		threads = [];
		match = !1;
		runs = [];
		ids = [];
		constructor(e) {
			this.gen = e;
		}
		get dead() {
			return !this.threads.length && !this.match && !this.runs.length;
		}
	};
	let b = 0, x = 0, S = (e = 1) => {
		if ((b += e) > x) throw RangeError(`pattern is too complex to match`);
	}, C = (e, t) => (S(), e.ids.length !== t.ids.length || e.runs.length !== t.runs.length || e.ids.some((e, n) => e !== t.ids[n]) ? !1 : e.runs.every((e) => t.runs.some((t) => t.neg === e.neg && C(t.state, e.state)))), w = (e) => ({
		has: new Float64Array(e),
		seen: new Float64Array(e),
		gen: 0
	});
	var T = class {
		dots;
		dotStart;
		#e;
		constructor(e, t, n) {
			this.dots = e, this.dotStart = t, this.#e = n;
		}
		state() {
			return new y(++this.#e.gen);
		}
		done(e) {
			return S(e.threads.length + 1), e.ids = e.threads.map((e) => e.id).sort((e, t) => e - t), e.match && e.ids.unshift(o.id), e;
		}
		#t(e, t) {
			let { seen: n } = this.#e;
			return n[t.id] !== e.gen && (n[t.id] = e.gen, !0);
		}
		#n(e, t) {
			let { has: n } = this.#e;
			return n[t.id] !== e.gen && (n[t.id] = e.gen, e.threads.push(t), !0);
		}
		restricted(e, t) {
			return t && (this.dots || this.dotStart && e === 0);
		}
		add(e, t, n, r) {
			switch (S(), t.t) {
				case `split`:
					if (!this.#t(e, t)) return;
					for (let i of t.out) this.add(e, i, n, r);
					return;
				case `neg`:
					if (!this.#t(e, t)) return;
					let i = this.state();
					return this.add(i, t.sub, n, !1), this.done(i), this.addRun(e, {
						t: `run`,
						neg: t,
						state: i
					}, n, r);
				case `star`:
					if (this.restricted(n, r)) return;
					this.#n(e, t) && this.add(e, t.next, n, r);
					return;
				case `match`:
					e.match = !0;
					return;
				default: this.#n(e, t);
			}
		}
		addRun(e, t, n, r) {
			for (let n of e.runs) if (n.neg === t.neg && C(n.state, t.state)) return;
			e.runs.push(t), t.state.match || this.add(e, t.neg.next, n, r);
		}
		step(e, t, n, r) {
			let i = this.state();
			for (let a of e.threads) switch (a.t) {
				case `lit`:
					f(a, t) && this.add(i, a.next, n + 1, r);
					break;
				case `any`:
					this.restricted(n, r) || this.add(i, a.next, n + 1, r);
					break;
				case `class`:
					!this.restricted(n, r) && a.re.test(t) && this.add(i, a.next, n + 1, r);
					break;
				case `star`: this.restricted(n, r) || this.add(i, a, n + 1, r);
			}
			if (!this.restricted(n, r)) for (let a of e.runs) {
				if (a.state.dead) {
					this.addRun(i, a, n + 1, r);
					continue;
				}
				let e = this.step(a.state, t, n, !1);
				this.addRun(i, {
					t: `run`,
					neg: a.neg,
					state: e
				}, n + 1, r);
			}
			return this.done(i);
		}
	};
	let E = (e) => {
		S(e.ids.length + 1);
		let t = e.ids.join();
		return e.runs.length ? `${t}|${e.runs.map((e) => `${e.neg.id}(${E(e.state)})`).sort().join(`|`)}` : t;
	};
	var D = class {
		#e;
		#t = /* @__PURE__ */ new Map();
		#n = 0;
		#r;
		#i;
		#a;
		#o;
		constructor(e, t) {
			this.#e = e, this.#a = new T(!1, !1, t), this.#o = new T(!1, !0, t);
		}
		#s(e) {
			return {
				state: e,
				match: e.match,
				dead: e.dead,
				next: /* @__PURE__ */ new Map()
			};
		}
		#c(e) {
			let t = E(e), n = this.#t.get(t);
			if (n) return n;
			this.#n > 262144 && this.#l();
			let r = this.#s(e);
			return this.#t.set(t, r), this.#n += t.length + 1, r;
		}
		#l() {
			this.#t.clear(), this.#n = 0, this.#r = void 0, this.#i = void 0;
		}
		start(e) {
			if (e) {
				if (this.#i) return this.#i;
				let e = this.#o.state();
				return this.#o.add(e, this.#e, 0, !0), this.#i = this.#s(this.#o.done(e));
			}
			if (this.#r) return this.#r;
			let t = this.#a.state();
			return this.#a.add(t, this.#e, 0, !0), this.#r = this.#c(this.#a.done(t));
		}
		next(e, t) {
			let n = t.charCodeAt(0), r = n < 128 ? void 0 : e.next.get(t);
			if (r) return r;
			let i = e === this.#i ? this.#c(this.#o.step(e.state, t, 0, !0)) : this.#c(this.#a.step(e.state, t, 1, !0));
			return n < 128 ? (e.ascii || (e.ascii = Array(128), this.#n += 128), e.ascii[n] = i) : e.next.set(t, i), this.#n++, i;
		}
	};
	let O = (e) => {
		let t = [];
		for (let n = e; n.t !== `match`; n = n.next) {
			if (n.t === `split` || n.t === `neg`) return;
			t.push(n);
		}
		return t;
	}, k = (e, t, n, r) => {
		let i = e.length - 1;
		for (; i >= 0 && e[i].t !== `star`;) i--;
		let a = 0, o = n, s = -1, c = 0;
		for (; o < r;) {
			let n = e[a];
			if (n?.t === `star`) {
				if (a === i) {
					let t = r - (e.length - ++a);
					if (t < o) return !1;
					o = t, s = -1;
					continue;
				}
				s = a++, c = o;
				continue;
			}
			let l = t[o];
			if (n && (n.t === `any` || n.t === `lit` && f(n, l) || n.t === `class` && n.re.test(l))) a++, o++;
			else {
				if (s === -1) return !1;
				a = s + 1, o = ++c;
			}
		}
		for (; e[a]?.t === `star`;) a++;
		return a === e.length;
	}, A = (e) => {
		let t = 0, n = 0;
		for (let r of e) {
			let [e, i] = j(r);
			t += e, n += i;
		}
		return [t, n];
	}, j = (e) => {
		if (e.t === `star`) return [0, 1 / 0];
		if (e.t !== `ext`) return [1, 1];
		if (e.type === `!`) return [0, 1 / 0];
		let t = e.alts.map(A), n = Math.min(...t.map((e) => e[0])), r = Math.max(...t.map((e) => e[1])), i = r === 0 ? 0 : 1 / 0;
		return e.type === `@` ? [n, r] : e.type === `?` ? [0, r] : e.type === `*` ? [0, i] : [n, i];
	}, M = (e, t, n) => {
		for (let r = 0; r < e.length; r++) if (!f(e[r], t[n + r])) return !1;
		return !0;
	}, N = /[/\ud800-\udfff]/, P = /[\ud800-\udfff]/, F = (e) => P.test(e) ? [...e] : e, I = (e) => {
		if (e.includes(`/`)) throw Error(`can only match a single path portion, got: ` + e);
	};
	e.Matcher = class {
		pattern;
		options;
		#e;
		#t;
		#n;
		#r;
		#i;
		#a = !1;
		#o;
		#s;
		#c = !1;
		#l = 0;
		#u = 1 / 0;
		#d = [];
		#f = [];
		#p;
		#m;
		#h = !1;
		#g;
		#_;
		constructor(e, t = {}) {
			if (e.includes(`/`)) throw Error(`can only match a single path portion, got pattern: ` + e);
			this.pattern = e, this.options = t;
			let { nocase: n = !1, noext: r = !1, normalize: i } = t;
			this.#_ = i === !0 ? `NFC` : i || void 0;
			let a = /^[?*+@]\(\)$/.test(e), o = p(e, n, r || a, this.#_, t.rangeMark), [s] = h(o, m(o), 0, o.length, !0);
			this.#_ && (s = g(s, this.#_));
			let [c, l] = _(s, n);
			if (this.#e = c, this.#t = l, s.every((e) => e.t === `lit`)) this.#i = s.map((e) => e.ch).join(``), this.#a = n;
			else {
				let e = (e) => e.t === `lit` ? n ? {
					ch: e.ch,
					re: d(e.ch)
				} : { ch: e.ch } : void 0;
				for (let t of s) {
					let n = e(t);
					if (!n) break;
					this.#d.push(n);
				}
				for (let t = s.length - 1; t >= 0; t--) {
					let n = e(s[t]);
					if (!n) break;
					this.#f.unshift(n);
				}
				this.#h = !!(this.#d.length || this.#f.length), n || (this.#p = this.#d.map((e) => e.ch).join(``), this.#m = this.#f.map((e) => e.ch).join(``)), this.#s = O(this.#e)?.slice(this.#d.length, -this.#f.length || void 0), this.#c = !!this.#s?.every((e) => e.t === `star` || e.t === `any`);
				let [t, r] = A(s);
				this.#l = t, this.#u = r;
			}
		}
		test(e) {
			return this.#_ ? (I(e), this.#v(e.normalize(this.#_))) : N.test(e) ? (I(e), this.#v(e, [...e])) : this.#v(e, e);
		}
		testUnchecked(e) {
			return this.#v(this.#_ ? e.normalize(this.#_) : e);
		}
		#v(e, t) {
			if (this.#i !== void 0) return this.#a ? (this.#o ??= l(this.#i)).test(e) : e === this.#i;
			let n = this.#l, r = this.#u;
			if (t === void 0) {
				let i = e.length, a = i + 1 >> 1;
				if (i < n || a > r) return !1;
				(a < n || i > r) && (t = F(e));
			}
			if (t !== void 0 && (t.length < n || t.length > r)) return !1;
			let i = this.#d.length;
			if (this.#h) {
				if (this.#p !== void 0 && this.#m !== void 0) {
					if (!e.startsWith(this.#p) || !e.endsWith(this.#m)) return !1;
				} else {
					t ??= F(e);
					let n = t.length - this.#f.length;
					if (!M(this.#d, t, 0) || !M(this.#f, t, n)) return !1;
				}
			}
			let a = !this.options.dot && e.startsWith(`.`);
			if (this.#s) {
				if (e === `.` || e === `..` || a && !i) return !1;
				if (this.#c) return !0;
				t ??= F(e);
				let n = t.length - this.#f.length;
				return k(this.#s, t, i, n);
			}
			if (t ??= F(e), b = 0, x = Math.min(16 * (t.length + 1) * this.#t, 4194304), e === `.` || e === `..`) {
				this.#n ??= w(this.#t);
				let e = this.#r ??= new T(!0, !1, this.#n), n = e.state();
				e.add(n, this.#e, 0, !0);
				let r = e.done(n);
				for (let n = 0; n < t.length; n++) r = e.step(r, t[n], n, !0);
				return r.match;
			}
			this.#n ??= w(this.#t);
			let o = this.#g ??= new D(this.#e, this.#n), s = o.start(a), c = t === e;
			for (let n = 0; n < t.length; n++) {
				if (s.dead) return !1;
				let r = c ? e.charCodeAt(n) : t[n].charCodeAt(0);
				s = s.ascii?.[r] ?? o.next(s, t[n]);
			}
			return s.match;
		}
		toString() {
			return v(this.#e);
		}
	};
})), i = /* @__PURE__ */ e(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.assertValidPattern = e.MAX_PATTERN_LENGTH = void 0, e.MAX_PATTERN_LENGTH = 65536, e.assertValidPattern = (t) => {
		if (typeof t != `string`) throw TypeError(`invalid pattern`);
		if (t.length > e.MAX_PATTERN_LENGTH) throw TypeError(`pattern is too long`);
	};
})), a = /* @__PURE__ */ e(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.escape = void 0, e.escape = (e, { windowsPathsNoEscape: t = !1, allowWindowsEscape: n, magicalBraces: r = !1 } = {}) => {
		let i = t || n === !1, a = r ? i ? e.replace(/[?*()[\]{}]/g, `[$&]`) : e.replace(/[?*()[\]\\{}]/g, `\\$&`) : i ? e.replace(/[?*()[\]]/g, `[$&]`) : e.replace(/[?*()[\]\\]/g, `\\$&`), o = a.charAt(0);
		return o === `#` ? (i ? `[#]` : `\\#`) + a.slice(1) : o === `!` ? (i ? `@(!)` : `\\!`) + a.slice(1) : a;
	};
})), o = /* @__PURE__ */ e(((e) => {
	Object.defineProperty(e, "__esModule", { value: !0 }), e.unescape = void 0, e.unescape = (t, { windowsPathsNoEscape: n = !1, allowWindowsEscape: r, magicalBraces: i = !0 } = {}) => {
		let a = n || r === !1;
		return a && t.startsWith(`@(!)`) ? `!` + (0, e.unescape)(t.slice(4), {
			windowsPathsNoEscape: a,
			magicalBraces: i
		}) : i ? a ? t.replace(/\[([^/\\])\]/gu, `$1`) : t.replace(/\\.|\[([^/\\])\]/gu, (e, t) => t ?? e).replace(/\\([^/])/g, `$1`) : a ? t.replace(/\[([^/\\{}])\]/gu, `$1`) : t.replace(/\\.|\[([^/\\{}])\]/gu, (e, t) => t ?? e).replace(/\\([^/{}])/g, `$1`);
	};
}));
Object.defineProperty(exports, "__esModule", { value: !0 }), exports.unescape = exports.escape = exports.Minimatch = exports.match = exports.braceExpand = exports.defaults = exports.filter = exports.GLOBSTAR = exports.sep = exports.minimatch = void 0;
const s = n(), c = r(), l = i(), u = a(), d = o(), f = 1e5, p = (e) => Number.isFinite(e) ? e : void 0, m = `allowWindowsEscape`, h = (e, t, n) => ((0, l.assertValidPattern)(t), !n?.nocomment && t.charAt(0) === `#` ? !1 : O(t, n).match(e));
exports.minimatch = h;
let g = /* @__PURE__ */ new Map(), _ = /* @__PURE__ */ new Map(), v = 0, y = 0;
const b = 4096, x = (e) => {
	let t = 0;
	for (let n of e.globSet) if ((t += n.length + 1) > b) return t;
	let n = 0;
	for (let t of e.globParts) {
		for (let e of t) n += e.length + 1;
		if (n > b) return n;
	}
	return e.pattern.length + Math.max(t, n);
}, S = (e) => e === void 0 ? 0 : e ? 2 : 1, C = new Map(Object.keys({
	nobrace: 0,
	nocomment: 0,
	nonegate: 0,
	noglobstar: 0,
	noext: 0,
	nonull: 0,
	partial: 0,
	dot: 0,
	nocase: 0,
	nocaseMagicOnly: 0,
	magicalBraces: 0,
	matchBase: 0,
	flipNegate: 0,
	preserveMultipleSlashes: 0,
	windowsNoMagicRoot: 0
}).map((e, t) => [e, 24 * 3 ** t])), w = (e) => JSON.stringify(E(e), (e, t) => typeof t == `string` ? `s` + t : typeof t == `number` && !Number.isFinite(t) ? `n` + t : t), T = (e) => {
	let t = 0, n = !1;
	for (let r in e) {
		let i = e[r];
		switch (r) {
			case `windowsPathsNoEscape`:
				i && (n = !0);
				break;
			case m:
				i === !1 && (n = !0);
				break;
			case `platform`: {
				let n = i || k;
				if (n === k) break;
				if (n === `darwin`) t += 3;
				else if (n === `win32`) t += 6;
				else if (n === `linux`) t += 9;
				else return w(e);
				break;
			}
			case `optimizationLevel`:
				if (i === void 0) break;
				t += i >= 2 ? 1 : i >= 1 ? 0 : 2;
				break;
			case `braceExpandMax`:
				if ((p(i) ?? f) !== f) return w(e);
				break;
			case `maxGlobstarRecursion`:
				if ((p(i) ?? 200) !== 200) return w(e);
				break;
			case `normalize`:
				if (i !== void 0) return w(e);
				break;
			default: t += (C.get(r) ?? 0) * S(i);
		}
	}
	return n ? t + 12 : t;
}, E = (e) => {
	let t = Object.create(null);
	for (let n in e) t[n] = e[n];
	return t;
}, D = {}, O = (e, t) => {
	t ||= D;
	let n = T(t), r = g.get(n)?.get(e);
	if (r) return r;
	r = _.get(n)?.get(e) ?? new $(e, E(t));
	let i = x(r);
	if (i > b) return r;
	(v >= 256 || y + i > 32768) && (_ = g, g = /* @__PURE__ */ new Map(), v = 0, y = 0);
	let a = g.get(n);
	return a || g.set(n, a = /* @__PURE__ */ new Map()), a.set(e, r), v++, y += i, r;
}, k = typeof process == `object` && process ? process.env?.__MINIMATCH_TESTING_PLATFORM__ || process.platform : `posix`, A = {
	win32: { sep: `\\` },
	posix: { sep: `/` }
};
exports.sep = k === `win32` ? A.win32.sep : A.posix.sep, exports.minimatch.sep = exports.sep, exports.GLOBSTAR = Symbol(`globstar **`), exports.minimatch.GLOBSTAR = exports.GLOBSTAR;
const j = (e, t) => {
	let n;
	return (r) => (n ??= O(e, t)).match(r);
};
exports.filter = j, exports.minimatch.filter = exports.filter;
const M = (e, t = {}) => {
	let n = {};
	for (let r of [e, t]) for (let e in r) {
		let t = r[e];
		e === `__proto__` ? Object.assign(n, { [e]: t }) : n[e] = t;
	}
	return n;
}, N = (e) => {
	let t = !0;
	if (e && typeof e == `object`) for (let n in e) {
		t = !1;
		break;
	}
	if (t) return exports.minimatch;
	let n = exports.minimatch;
	return Object.assign((t, r, i = {}) => n(t, r, M(e, i)), {
		Minimatch: class extends n.Minimatch {
			constructor(t, n = {}) {
				super(t, M(e, n));
			}
			static defaults(t) {
				return n.defaults(M(e, t)).Minimatch;
			}
		},
		unescape: (t, r = {}) => n.unescape(t, M(e, r)),
		escape: (t, r = {}) => n.escape(t, M(e, r)),
		filter: (t, r = {}) => n.filter(t, M(e, r)),
		defaults: (t) => n.defaults(M(e, t)),
		braceExpand: (t, r = {}) => n.braceExpand(t, M(e, r)),
		match: (t, r, i = {}) => n.match(t, r, M(e, i)),
		sep: n.sep,
		GLOBSTAR: exports.GLOBSTAR
	});
};
exports.defaults = N, exports.minimatch.defaults = exports.defaults;
const P = (e, t = {}) => {
	if ((0, l.assertValidPattern)(e), t.nobrace || !/\{(?:(?!\{).)*\}/.test(e)) return [e];
	let n = e.replace(/\\\\/g, `\\\\\\\\`);
	return (t.windowsPathsNoEscape || t[m] === !1) && (n = n.replace(/\[([{}])\]/g, `[\\$1]`)), (0, s.expand)(n, { max: p(t.braceExpandMax) });
};
exports.braceExpand = P, exports.minimatch.braceExpand = exports.braceExpand;
const F = /(?<![\\$])\{(-?\d+)\.\.(-?\d+)\}/g, I = (e, t) => {
	let n = [];
	for (let r = 0; r < e.length; r++) {
		let i = e.charAt(r);
		if (i === `\\`) r++;
		else if (i === t) {
			if (n.some((e) => e !== `@` && e !== `?`)) return !0;
		} else e.charAt(r + 1) === `(` && `!?+*@`.includes(i) ? (n.push(i), r++) : i === `)` && n.pop();
	}
	return !1;
}, L = (e, t, n = {}) => {
	let r = new $(t, n);
	return e = e.filter((e) => r.match(e)), r.options.nonull && !e.length && e.push(t), e;
};
exports.match = L, exports.minimatch.match = exports.match;
const R = /[?*]|[+@!]\(.*?\)|\[|\]/, z = (e, t) => {
	let n = t + 1;
	(e.charAt(n) === `!` || e.charAt(n) === `^`) && n++;
	let r = !1;
	for (; n < e.length; n++) {
		let t = e.charAt(n);
		if (t === `]` && r) return n;
		r = !0, t === `\\` && n++;
	}
	return -1;
}, B = (e, t) => {
	if (!t && /^[?*+@]\(\)$/.test(e)) return e;
	let n = ``;
	for (let r = 0; r < e.length; r++) {
		let i = e.charAt(r);
		if (i === `\\`) n += e.charAt(++r) || i;
		else if (i === `*` || i === `?`) return;
		else if (i === `[`) {
			let t = z(e, r);
			if (t === -1) {
				n += i;
				continue;
			}
			let a = e.slice(r + 1, t);
			if (a.startsWith(`\\`) && (a = a.slice(1)), [...a].length !== 1 || `!^`.includes(e.charAt(r + 1))) return;
			n += a, r = t;
		} else if (!t && `+@!`.includes(i) && e.charAt(r + 1) === `(` && e.includes(`)`, r + 2)) return;
		else n += i;
	}
	return n;
}, V = (e) => {
	let t = 0;
	for (let n = 0; n < e.length - 1; n++) {
		let r = e.charAt(n);
		r === `\\` ? n++ : `+@!?*`.includes(r) && e.charAt(n + 1) === `(` && (t++, n++);
	}
	return t;
}, ee = (e) => {
	if (V(e) > 256) throw TypeError(`pattern has too many extglobs`);
}, te = (e) => {
	if (/^[?*+@]\(\)$/.test(e) || e.includes(`[:`)) return !1;
	let t = 0;
	for (let n = 0; n < e.length; n++) {
		let r = e.charAt(n);
		if (r === `\\`) {
			if (++n === e.length) return !1;
		} else if (r === `[`) {
			let t = z(e, n);
			if (t === -1) return !1;
			n = t;
		} else if (`+@!?*`.includes(r) && e.charAt(n + 1) === `(`) t++, n++;
		else if (r === `)`) {
			if (!t--) return !1;
		} else if (r === `|` && !t) return !1;
	}
	return !t;
};
let H, ne;
const U = (e, t) => typeof e == `string` ? t === e : t !== `` && e.testUnchecked(t), re = (e, t, n, r, i) => U(e, t) ? n : r !== void 0 && U(e, r) ? i : -1, W = (e) => e === `.` || e === `..`, G = (e) => typeof e == `string` && /^[a-z]:$/i.test(e), K = (e) => typeof e == `string` && /^unc$/i.test(e), q = (e) => {
	if (e[0] !== `` || e[1] !== ``) return -1;
	let t = e[2] === `?` ? K(e[3]) ? 4 : -1 : 2, n = e[t], r = e[t + 1];
	return t !== -1 && n !== void 0 && n !== `` && n !== exports.GLOBSTAR && r !== void 0 && r !== `` && r !== exports.GLOBSTAR ? t : -1;
}, J = (e, t) => !W(e) && (t || !e.startsWith(`.`)), Y = (e, t, n, r, i) => {
	for (let a = t; a < n;) {
		if (e.charCodeAt(a) === 46) {
			if (!r) return !0;
			let t = e.charCodeAt(a + 1) === 46 ? a + 2 : a + 1;
			if (t >= n || X(e.charCodeAt(t), i)) return !0;
		}
		let t = Z(e, a, i);
		if (t === -1) return !1;
		for (a = t + 1; a < n && X(e.charCodeAt(a), i);) a++;
	}
	return !1;
}, X = (e, t) => t === `/` ? e === 47 : t === `\\` ? e === 92 : e === 47 || e === 92, Z = (e, t, n) => {
	if (n !== `both`) return e.indexOf(n, t);
	let r = e.indexOf(`/`, t), i = e.indexOf(`\\`, t);
	return r === -1 ? i : i === -1 ? r : Math.min(r, i);
}, ie = (e, t, n) => n === `both` ? Math.max(e.lastIndexOf(`/`, t), e.lastIndexOf(`\\`, t)) : e.lastIndexOf(n, t), Q = {};
var $ = class {
	options;
	set;
	pattern;
	windowsPathsNoEscape;
	nonegate;
	negate;
	comment;
	empty;
	preserveMultipleSlashes;
	partial;
	globSet;
	globParts;
	nocase;
	isWindows;
	platform;
	windowsNoMagicRoot;
	maxGlobstarRecursion;
	#e;
	#t;
	#n;
	#r;
	#i = [];
	#a = [];
	#o = [];
	#s = /* @__PURE__ */ new Map();
	#c = !1;
	#l;
	#u = /* @__PURE__ */ new WeakMap();
	constructor(e, t = {}) {
		(0, l.assertValidPattern)(e), t ||= {}, this.options = t, this.maxGlobstarRecursion = p(t.maxGlobstarRecursion) ?? 200, this.pattern = e, this.platform = t.platform || k, this.isWindows = this.platform === `win32`, this.windowsPathsNoEscape = !!t.windowsPathsNoEscape || t[m] === !1, this.windowsPathsNoEscape && (this.pattern = this.pattern.replace(/\\/g, `/`)), this.preserveMultipleSlashes = !!t.preserveMultipleSlashes, this.negate = !1, this.nonegate = !!t.nonegate, this.comment = !1, this.empty = !1, this.partial = !!t.partial, this.nocase = !!this.options.nocase, this.windowsNoMagicRoot = t.windowsNoMagicRoot === void 0 ? !!(this.isWindows && this.nocase) : t.windowsNoMagicRoot, this.globSet = [], this.globParts = [], this.set = [], this.#e = !this.preserveMultipleSlashes, this.#n = (t.optimizationLevel ?? 1) >= 2;
		let n = t.normalize;
		this.#r = n === !0 ? `NFC` : n || void 0, this.make();
		let r = this.set.map((e) => this.#f(e));
		this.#o = this.set.map((e, t) => this.#e && e.length - 1 > r[t]), this.#i = this.set.map((e, t) => {
			let n = this.#o[t] ? e.length - 1 : e.length, i = e.slice(r[t] + 1, n).filter((e) => typeof e == `string` && !!e);
			return [...new Set(i)];
		}), this.#t = this.#i.some((e) => e.length), this.#a = this.set.map((e, n) => {
			let [i, a, o] = e;
			if (this.#o[n] && e.length === 2 && i === exports.GLOBSTAR && a !== exports.GLOBSTAR) return `tail`;
			if (this.#o[n] && t.matchBase && e.length === 1 && i !== exports.GLOBSTAR && i !== ``) return `base`;
			if (this.#e && r[n] === -1) {
				if (e.length === 3 && i === exports.GLOBSTAR && o === exports.GLOBSTAR && a !== exports.GLOBSTAR && a !== `` && this.maxGlobstarRecursion > 0) return `mid`;
				if (e.length === 2 && a === exports.GLOBSTAR && i !== exports.GLOBSTAR && i !== ``) return `head`;
			}
		});
	}
	#d(e) {
		return this.#r ? e.normalize(this.#r) : e;
	}
	#f(e) {
		if (!this.isWindows) return -1;
		if (G(e[0])) return 0;
		if (e[0] === `` && e[1] === `` && e[2] === `?` && G(e[3])) return 3;
		let t = q(e);
		return t === -1 ? -1 : t + 1;
	}
	hasMagic() {
		if (this.options.magicalBraces && this.set.length > 1) return !0;
		for (let e of this.set) for (let t of e) if (typeof t != `string`) return !0;
		return !1;
	}
	make() {
		let e = this.pattern, t = this.options;
		if (!t.nocomment && e.charAt(0) === `#`) {
			this.comment = !0;
			return;
		}
		if (!e) {
			this.empty = !0;
			return;
		}
		this.parseNegate(), this.globSet = [...new Set(this.#E())];
		let n = this.globSet.map((e) => this.#D(e));
		this.globParts = this.preprocess(n), this.#c = !0;
		let r = this.globParts.map((e, t, n) => {
			if (this.isWindows && this.windowsNoMagicRoot) {
				let t = e[2] === `?` && K(e[3]) ? 6 : 4, n = e[0] === `` && e[1] === `` && (e[2] === `?` || !R.test(e[2])) && e.slice(3, t).every((e) => !R.test(e)), r = /^[a-z]:/i.test(e[0]);
				if (n) return [...e.slice(0, t).map((e) => this.#d(e)), ...e.slice(t).map((e) => this.parse(e))];
				if (r) return [this.#d(e[0]), ...e.slice(1).map((e) => this.parse(e))];
			}
			return e.map((e) => this.parse(e));
		});
		if (this.set = r.filter((e) => e.indexOf(!1) === -1), this.isWindows) for (let e = 0; e < this.set.length; e++) {
			let t = this.set[e];
			t[0] === `` && t[1] === `` && this.globParts[e][2] === `?` && (G(t[3]) || K(this.globParts[e][3])) && (K(this.globParts[e][3]) && (t[3] = `UNC`), t[2] = `?`);
		}
		t.noext || this.mergeRows(), this.#c = !1, this.set.forEach((e, t) => {
			for (let n = 0; n < e.length; n++) e[n] === Q && (e[n] = this.parse(this.globParts[t][n]));
		});
	}
	mergeRows() {
		let e = !0;
		for (; e;) {
			if (e = !1, this.set.length < 2) return;
			let t = this.#p(), n = Math.max(0, ...this.set.map((e) => e.length));
			for (let r = 0; r < n; r++) {
				let n = /* @__PURE__ */ new Map(), i = this.set.length + 1;
				this.set.forEach((e, a) => {
					if (!(e[r] instanceof c.Matcher || e[r] === Q) || !te(this.globParts[a][r])) return;
					let { pre: o, suf: s } = t[a], l = o[r] * i + s[r + 1], u = n.get(l);
					u ? u.push(a) : n.set(l, [a]);
				});
				let a = /* @__PURE__ */ new Set();
				for (let e of n.values()) {
					if (e.length < 2) continue;
					let [t, ...n] = e, i = `@(${e.map((e) => this.globParts[e][r]).join(`|`)})`;
					if (!(i.length > l.MAX_PATTERN_LENGTH || V(i) > 256)) {
						this.globParts[t][r] = i, this.set[t][r] = this.parse(i);
						for (let e of n) a.add(e);
					}
				}
				if (a.size) {
					if (e = !0, this.set = this.set.filter((e, t) => !a.has(t)), this.globParts = this.globParts.filter((e, t) => !a.has(t)), this.set.length < 2) return;
					t = this.#p();
				}
			}
		}
	}
	#p() {
		let e = /* @__PURE__ */ new Map(), t = this.globParts.map((t) => t.map((t) => {
			let n = e.get(t);
			return n === void 0 && e.set(t, n = e.size), n;
		})), n = e.size, r = Math.max(0, ...t.map((e) => e.length)), i = t.map((e) => ({
			pre: [0],
			suf: Array(e.length + 1).fill(0)
		}));
		for (let e = 0; e < r; e++) {
			let r = /* @__PURE__ */ new Map();
			t.forEach((t, a) => {
				if (e >= t.length) return;
				let { pre: o } = i[a], s = o[e] * n + t[e], c = r.get(s);
				c === void 0 && r.set(s, c = r.size + 1), o.push(c);
			});
		}
		for (let e = r - 1; e >= 0; e--) {
			let r = /* @__PURE__ */ new Map();
			t.forEach((t, a) => {
				if (e >= t.length) return;
				let { suf: o } = i[a], s = o[e + 1] * n + t[e], c = r.get(s);
				c === void 0 && r.set(s, c = r.size + 1), o[e] = c;
			});
		}
		return i;
	}
	preprocess(e) {
		if (this.options.noglobstar) for (let t of e) for (let e = 0; e < t.length; e++) t[e] === `**` && (t[e] = `*`);
		let { optimizationLevel: t = 1 } = this.options;
		return t >= 2 ? (e = this.firstPhasePreProcess(e), e = this.secondPhasePreProcess(e)) : e = t >= 1 ? this.levelOneOptimize(e) : this.adjascentGlobstarOptimize(e), e;
	}
	adjascentGlobstarOptimize(e) {
		return e.map((e) => {
			let t = -1;
			for (; (t = e.indexOf(`**`, t + 1)) !== -1;) {
				let n = t;
				for (; e[n + 1] === `**`;) n++;
				n !== t && e.splice(t, n - t);
			}
			return e;
		});
	}
	levelOneOptimize(e) {
		return e.map((e) => {
			let t = this.#f(e) + 1;
			return (e = e.reduce((e, n) => {
				let r = e[e.length - 1];
				return n === `**` && r === `**` ? e : n === `..` && e.length > t && r && r !== `..` && r !== `.` && r !== `**` ? (e.pop(), e) : (e.push(n), e);
			}, [])).length === 0 ? [``] : e;
		});
	}
	#m(e) {
		let t = !this.isWindows || !e.includes(`\\`) ? `/` : e.includes(`/`) ? `both` : `\\`, n = this.#e ? 0 : -1, r = ``, i = 0, a, o = 0, s = !!this.options.dot;
		e: for (let c = 0; c < this.set.length; c++) {
			let l = this.set[c], u = l[l.length - 1], d = n !== -1 && this.#o[c] && u !== exports.GLOBSTAR;
			if (d && n === 0) {
				let s = ie(e, e.length, t);
				if (i = s + 1, (r = e.slice(i)) === `` && s >= 0) {
					let n = s;
					for (; n > 0 && X(e.charCodeAt(n - 1), t);) n--;
					o = n === 0 ? 0 : ie(e, n - 1, t) + 1, a = e.slice(o, n);
				}
				let c = this.#n && (W(r) || r === `` && a !== void 0 && W(a));
				n = c ? -1 : 1, d = !c;
			}
			let f = -1;
			if (d && typeof u == `string` && (f = re(u, r, i, a, o)) === -1) continue;
			if (this.#t) {
				for (let t of this.#i[c]) if (!e.includes(t)) continue e;
			}
			if (d && typeof u == `object` && (f = re(u, r, i, a, o)) === -1) continue;
			let p = this.#a[c];
			if (p === `base` && d) return `yes`;
			if (p === `tail` && d) {
				if (this.#n && Y(e, 0, f, !0, t)) return `maybe`;
				if (!Y(e, 0, f, s, t)) return `yes`;
			} else if (p === `mid` || p === `head`) {
				let n = this.#g(e, l, p === `head`, s, t);
				if (n !== `no`) return n;
			} else return `maybe`;
		}
		return `no`;
	}
	#h(e, t, n) {
		let r = !!this.options.dot, i = e.length;
		if (n === `head`) {
			if (i < 2 || !U(t[0], e[0])) return !1;
			for (let t = 1; t < i; t++) if (!J(e[t], r)) return !1;
			return !0;
		}
		let a = t[1];
		if (n === `tail`) {
			let t = i - 1;
			if (!U(a, e[t]) && (e[t] !== `` || i === 1 || !U(a, e[--t]))) return !1;
			for (let n = 0; n < t; n++) if (!J(e[n], r)) return !1;
			return !0;
		}
		for (let t = 0; t < i; t++) {
			if (U(a, e[t]) && t + 1 < i) {
				let n = t + 1;
				for (; n < i && J(e[n], r);) n++;
				if (n === i) return !0;
			}
			if (!J(e[t], r)) return !1;
		}
		return !1;
	}
	#g(e, t, n, r, i) {
		if (this.#n && Y(e, 0, e.length, !0, i)) return `maybe`;
		let a = t[+!n], o = 0;
		for (let t = Z(e, o, i); t !== -1; t = Z(e, o, i)) {
			let s = t + 1;
			for (; s < e.length && X(e.charCodeAt(s), i);) s++;
			if ((typeof a == `string` ? t - o === a.length && e.startsWith(a, o) : t > o && a.testUnchecked(e.slice(o, t))) && !Y(e, s, e.length, r, i)) return `yes`;
			if (n || Y(e, o, s, r, i)) return `no`;
			o = s;
		}
		return `no`;
	}
	#_(e) {
		let t = H;
		return t?.f === e && t.isWindows === this.isWindows && t.preserveMultipleSlashes === this.preserveMultipleSlashes && t.normalize === this.#r ? t : void 0;
	}
	#v(e) {
		let { isWindows: t, preserveMultipleSlashes: n } = this, r = this.#D(t ? e.split(`\\`).join(`/`) : e), i = this.#r;
		return i && (r = r.map((e) => e.normalize(i))), H = {
			f: e,
			isWindows: t,
			preserveMultipleSlashes: n,
			normalize: i,
			parts: r
		};
	}
	#y(e, t) {
		return this.isWindows && t === 2 && e[t] === `.` && e[0] === `` && e[1] === ``;
	}
	#b(e) {
		let t = [...e], n = !1;
		do {
			if (n = !1, !this.preserveMultipleSlashes) {
				for (let e = 1; e < t.length - 1; e++) {
					let r = t[e];
					e === 1 && r === `` && t[0] === `` || this.#y(t, e) || (r === `.` || r === ``) && (n = !0, t.splice(e, 1), e--);
				}
				t[0] === `.` && t.length === 2 && (t[1] === `.` || t[1] === ``) && (n = !0, t.pop());
			}
			let e = this.#f(t) + 1, r = e;
			for (; (r = t.indexOf(`..`, r + 1)) !== -1;) {
				let i = t[r - 1];
				i && i !== `.` && i !== `..` && (n = !0, t.splice(r - 1, 2), r = Math.max(r - 2, e));
			}
		} while (n);
		return t.length === 0 ? [``] : t;
	}
	firstPhasePreProcess(e) {
		let t = p(this.options.braceExpandMax) ?? f, n = 0, r = !1;
		do {
			r = !1;
			for (let i of e) {
				let a = -1;
				for (; (a = i.indexOf(`**`, a + 1)) !== -1;) {
					let o = a;
					for (; i[o + 1] === `**`;) o++;
					o > a && i.splice(a + 1, o - a);
					let s = i[a + 1], c = i[a + 2], l = i[a + 3];
					if (s !== `..` || !c || c === `.` || c === `..` || !l || l === `.` || l === `..`) continue;
					let u = i.length - 1;
					if (e.length >= t || n + u > 1e6) throw RangeError(`optimizationLevel 2: too many patterns from '**/..'`);
					r = !0, i.splice(a, 1);
					let d = i.slice(0);
					d[a] = `**`, n += u, e.push(d), a--;
				}
				if (!this.preserveMultipleSlashes) {
					for (let e = 1; e < i.length - 1; e++) {
						let t = i[e];
						e === 1 && t === `` && i[0] === `` || this.#y(i, e) || (t === `.` || t === ``) && (r = !0, i.splice(e, 1), e--);
					}
					i[0] === `.` && i.length === 2 && (i[1] === `.` || i[1] === ``) && (r = !0, i.pop());
				}
				let o = this.#f(i) + 1, s = o;
				for (; (s = i.indexOf(`..`, s + 1)) !== -1;) {
					let e = i[s - 1];
					if (e && e !== `.` && e !== `..` && e !== `**`) {
						r = !0;
						let e = s === 1 && i[s + 1] === `**` ? [`.`] : [];
						i.splice(s - 1, 2, ...e), i.length === 0 && i.push(``), s = Math.max(s - 2, o);
					}
				}
			}
		} while (r);
		return e;
	}
	secondPhasePreProcess(e) {
		let t = /* @__PURE__ */ new Set(), n = e.filter((e) => {
			let n = e.join(`/`);
			return !t.has(n) && (t.add(n), !0);
		}), r = /* @__PURE__ */ new Map();
		for (let e of n) {
			let t = [];
			for (let n = 0; n < e.length; n++) e[n] === `*` && t.push(n);
			t.length && r.set(t.join(`,`), t);
		}
		if (!r.size || n.length * r.size > 1e5) return n;
		let { dot: i } = this.options;
		return n.filter((e) => {
			for (let n of r.values()) {
				if (n[n.length - 1] >= e.length) continue;
				let r = [...e], a = !0, o = !1;
				for (let t of n) {
					let n = e[t];
					if (n !== `*`) {
						if (!n || n === `**` || n === `.` || n === `..` || !i && n.startsWith(`.`)) {
							a = !1;
							break;
						}
						r[t] = `*`, o = !0;
					}
				}
				if (a && o && t.has(r.join(`/`))) return !1;
			}
			return !0;
		});
	}
	parseNegate() {
		if (this.nonegate) return;
		let e = this.pattern, t = !1, n = 0;
		for (let r = 0; r < e.length && e.charAt(r) === `!`; r++) t = !t, n++;
		n && (this.pattern = e.slice(n)), this.negate = t;
	}
	#x(e, t, n, r) {
		let i = 0, a = 0, o = this.isWindows ? q(t) : -1, s = o === -1 ? -1 : q(n);
		if (s !== -1) {
			let e = n[s], r = n[s + 1];
			typeof e != `string` || typeof r != `string` ? (i = o, a = s) : t[o].toLowerCase() === e.toLowerCase() && t[o + 1].toLowerCase() === r.toLowerCase() && (i = o + 2, a = s + 2);
		} else if (this.isWindows) {
			let t = typeof e[0] == `string` && /^[a-z]:$/i.test(e[0]), r = !t && e[0] === `` && e[1] === `` && e[2] === `?` && /^[a-z]:$/i.test(e[3]), o = typeof n[0] == `string` && /^[a-z]:$/i.test(n[0]), s = !o && n[0] === `` && n[1] === `` && n[2] === `?` && typeof n[3] == `string` && /^[a-z]:$/i.test(n[3]), c = r ? 3 : t ? 0 : void 0, l = s ? 3 : o ? 0 : void 0;
			if (typeof c == `number` && typeof l == `number`) {
				let [t, r] = [e[c], n[l]];
				t.toLowerCase() === r.toLowerCase() && (a = l + 1, i = c + 1);
			}
		}
		return e = t, n.includes(exports.GLOBSTAR) ? this.#S(e, n, r, i, a) : this.#T(e, n, r, i, a);
	}
	#S(e, t, n, r, i) {
		let { head: a, body: o, tail: s, segments: c } = this.#C(t, n, i);
		if (a.length) {
			let t = r + a.length;
			if (!this.#T(e, a, n, r, 0, t)) return !1;
			r += a.length, i += a.length;
		}
		let l = 0;
		if (s.length) {
			if (s.length + r > e.length) return !1;
			let t = e.length - s.length;
			if (this.#T(e, s, n, t, 0)) l = s.length;
			else {
				if (e[e.length - 1] !== `` || r + s.length === e.length || (t--, !this.#T(e, s, n, t, 0))) return !1;
				l = s.length + 1;
			}
		}
		if (!o.length) {
			let t = !!l;
			for (let n = r; n < e.length - l; n++) {
				let r = String(e[n]);
				if (t = !0, r === `.` || r === `..` || !this.options.dot && r.startsWith(`.`)) return !1;
			}
			return n || t;
		}
		return !!this.#w(e, c, e.length - l, r, 0, n, 0, !!l, Array(c.length).fill(-1));
	}
	#C(e, t, n) {
		let r = this.#u.get(e);
		r || (r = [], this.#u.set(e, r));
		let i = n * 2 + +!!t, a = r[i];
		if (a) return a;
		let o = e.indexOf(exports.GLOBSTAR, n), s = e.lastIndexOf(exports.GLOBSTAR), c = e.slice(n, o), l = e.slice(o + 1, t ? void 0 : s), u = t ? [] : e.slice(s + 1), d = [[[], 0]], f = d[0], p = 0, m = [0];
		for (let e of l) e === exports.GLOBSTAR ? (m.push(p), f = [[], 0], d.push(f)) : (f[0].push(e), p++);
		d.forEach((e, t) => {
			e[1] = p - m[t];
		});
		let h = {
			head: c,
			body: l,
			tail: u,
			segments: d
		};
		return r[i] = h, h;
	}
	#w(e, t, n, r, i, a, o, s, c) {
		let l = t[i];
		if (!l) {
			if (a) return r >= n || r === n - 1 && e[r] === ``;
			for (let t = r; t < n; t++) {
				s = !0;
				let n = e[t];
				if (n === `.` || n === `..` || !this.options.dot && n.startsWith(`.`)) return !1;
			}
			return s;
		}
		let [u, d] = l, f = a ? n : n - d;
		for (; r <= f;) {
			if (r <= c[i]) return !1;
			if (c[i] = r, this.#T(e, u, a, r, 0, r + u.length) && o < this.maxGlobstarRecursion) {
				let l = this.#w(e, t, n, r + u.length, i + 1, a, o + 1, s, c);
				if (l !== !1) return l;
			}
			if (r === f) break;
			let l = e[r];
			if (l === `.` || l === `..` || !this.options.dot && l.startsWith(`.`)) return !1;
			r++;
		}
		return a || null;
	}
	#T(e, t, n, r, i, a = e.length) {
		let o, s, c, l;
		for (o = r, s = i, l = Math.min(a, e.length), c = t.length; o < l && s < c; o++, s++) {
			let n = t[s], r = e[o];
			if (n === !1 || n === exports.GLOBSTAR || !U(n, r)) return !1;
		}
		if (o === l && s === c) return !0;
		if (o === l) return n;
		if (s === c) return o === l - 1 && e[o] === ``;
		throw Error(`wtf?`);
	}
	braceExpand() {
		return (0, exports.braceExpand)(this.pattern, this.options);
	}
	#E() {
		let { pattern: e } = this;
		if (this.options.nobrace) return this.braceExpand();
		let t = 57344;
		for (; e.includes(String.fromCharCode(t));) if (++t > 63743) return this.braceExpand();
		let n = String.fromCharCode(t), r = !1, i = e.replace(F, (e, t, i) => {
			let a = Number(t), o = Number(i);
			return !Number.isSafeInteger(a) || !Number.isSafeInteger(o) || Math.abs(a - o) + 1 < 100 ? e : (r = !0, `${n}${t}..${i}${n}`);
		});
		if (!r) return this.braceExpand();
		let a = (0, exports.braceExpand)(i, this.options);
		for (let e of a) for (let t of e.split(`/`)) {
			let e = t.indexOf(`[`);
			if (e !== -1 && e < t.lastIndexOf(n) || !this.options.noext && I(t, n)) return this.braceExpand();
		}
		return this.#l = n, a;
	}
	parse(e) {
		(0, l.assertValidPattern)(e);
		let t = this.options;
		if (e === `**`) return exports.GLOBSTAR;
		if (e === ``) return ``;
		let { nocase: n, nocaseMagicOnly: r, noext: i = !1, dot: a, normalize: o } = t, s = this.#l, u = s && e.includes(s) ? void 0 : B(e, i);
		if (u !== void 0 && (!n || r || e.toUpperCase() === e.toLowerCase())) return this.#d(u);
		if (this.#c) return Q;
		let d = this.#s.get(e);
		return d || (i || ee(e), d = new c.Matcher(e, {
			nocase: n,
			noext: i,
			dot: a,
			normalize: o,
			...s && { rangeMark: s }
		}), this.#s.set(e, d)), d;
	}
	#D(e) {
		return this.preserveMultipleSlashes ? e.split(`/`) : this.isWindows && /^\/\/[^/]+/.test(e) ? [``, ...e.split(/\/+/)] : e.split(/\/+/);
	}
	match(e, t = this.partial) {
		if (this.comment) return !1;
		if (this.empty) return e === ``;
		if (e === `/` && t) return !0;
		let n = this.options, r = this.#_(e);
		if (!r) {
			if (!t && !this.#r && (this.#e || this.#t) && ne !== e) {
				ne = e;
				let t = this.#m(e);
				if (t === `no`) return !n.flipNegate && this.negate;
				if (t === `yes`) return n.flipNegate ? !0 : !this.negate;
			}
			r = this.#v(e);
		}
		let i = r.parts, a = this.#n ? r.resolved ??= this.#b(i) : i, o = this.set, s = i[i.length - 1];
		if (!s) for (let e = i.length - 2; !s && e >= 0; e--) s = i[e];
		for (let e = 0; e < o.length; e++) {
			let r = o[e], c = t ? void 0 : this.#a[e];
			if (c === `base` ? U(r[0], s) : c ? this.#h(a, r, c) : n.matchBase && r.length === 1 ? this.#x([s], [s], r, t) : this.#x(i, a, r, t)) return n.flipNegate ? !0 : !this.negate;
		}
		return !n.flipNegate && this.negate;
	}
	static defaults(e) {
		return exports.minimatch.defaults(e).Minimatch;
	}
};
exports.Minimatch = $;
var ae = a();
Object.defineProperty(exports, "escape", {
	enumerable: !0,
	get: function() {
		return ae.escape;
	}
});
var oe = o();
Object.defineProperty(exports, "unescape", {
	enumerable: !0,
	get: function() {
		return oe.unescape;
	}
}), exports.minimatch.Minimatch = $, exports.minimatch.escape = u.escape, exports.minimatch.unescape = d.unescape;
