"use strict";

// node_modules/fastest-levenshtein/esm/mod.js
const peq=new Uint32Array(65536),myers_32=(n,s)=>{const l=n.length,d=s.length,p=1<<l-1;let c=-1,i=0,a=l,o=l;for(;o--;)peq[n.charCodeAt(o)]|=1<<o;for(o=0;o<d;o++){let f=peq[s.charCodeAt(o)];const m=f|i;f|=(f&c)+c^c,i|=~(f|c),c&=f,i&p&&a++,c&p&&a--,i=i<<1|1,c=c<<1|~(m|i),i&=m}for(o=l;o--;)peq[n.charCodeAt(o)]=0;return a},myers_x=(n,s)=>{const l=s.length,d=n.length,p=[],c=[],i=Math.ceil(l/32),a=Math.ceil(d/32);for(let t=0;t<i;t++)c[t]=-1,p[t]=0;let o=0;for(;o<a-1;o++){let t=0,r=-1;const g=o*32,A=Math.min(32,d)+g;for(let e=g;e<A;e++)peq[n.charCodeAt(e)]|=1<<e;for(let e=0;e<l;e++){const C=peq[s.charCodeAt(e)],v=c[e/32|0]>>>e&1,h=p[e/32|0]>>>e&1,w=C|t,y=((C|h)&r)+r^r|C|h;let x=t|~(y|r),k=r&y;x>>>31^v&&(c[e/32|0]^=1<<e),k>>>31^h&&(p[e/32|0]^=1<<e),x=x<<1|v,k=k<<1|h,r=k|~(w|x),t=x&w}for(let e=g;e<A;e++)peq[n.charCodeAt(e)]=0}let f=0,m=-1;const u=o*32,M=Math.min(32,d-u)+u;for(let t=u;t<M;t++)peq[n.charCodeAt(t)]|=1<<t;let q=d;for(let t=0;t<l;t++){const r=peq[s.charCodeAt(t)],g=c[t/32|0]>>>t&1,A=p[t/32|0]>>>t&1,e=r|f,C=((r|A)&m)+m^m|r|A;let v=f|~(C|m),h=m&C;q+=v>>>d-1&1,q-=h>>>d-1&1,v>>>31^g&&(c[t/32|0]^=1<<t),h>>>31^A&&(p[t/32|0]^=1<<t),v=v<<1|g,h=h<<1|A,m=h|~(e|v),f=v&e}for(let t=u;t<M;t++)peq[n.charCodeAt(t)]=0;return q},distance=(n,s)=>{if(n.length<s.length){const l=s;s=n,n=l}return s.length===0?n.length:n.length<=32?myers_32(n,s):myers_x(n,s)};
// src/model/nearest.ts
const MOST_EDITS = 3;
const MOST_CANDIDATES = 2e3;
function nearest(name, candidates) {
	const wanted = name.toLowerCase();
	let best;
	let fewestEdits = Math.min(MOST_EDITS, Math.ceil(name.length / 3)) + 1;
	for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
		if (candidate === name || Math.abs(candidate.length - name.length) >= fewestEdits) continue;
		const edits = distance(wanted, candidate.toLowerCase());
		if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
	}
	return best;
}
function didYouMean(name, candidates) {
	const match = nearest(name, candidates);
	return match === void 0 ? "" : `Did you mean ${match}? `;
}

Object.defineProperty(exports, "didYouMean", {
  enumerable: true,
  get: function () {
    return didYouMean;
  }
});
Object.defineProperty(exports, "nearest", {
  enumerable: true,
  get: function () {
    return nearest;
  }
});