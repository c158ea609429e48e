"use strict";

const require_collections = require("./shared-model-collections.js");
const require_refusal = require("./shared-model-refusal.js");
const require_limits = require("./shared-model-limits.js");
const require_text = require("./shared-model-text.js");

// node_modules/minimatch/dist/esm/index.min.js
const e=(ht,ft,pt)=>{let gt,mt,bt,wt,xt,yt=pt.indexOf(ht),vt=pt.indexOf(ft,yt+1),Mt=yt;if(yt>=0&&vt>0){if(ht===ft)return[yt,vt];for(gt=[],bt=pt.length;Mt>=0&&!xt;){if(Mt===yt)gt.push(Mt),yt=pt.indexOf(ht,Mt+1);else if(gt.length===1){let St=gt.pop();St!==void 0&&(xt=[St,vt])}else(mt=gt.pop())!==void 0&&mt<bt&&(bt=mt,wt=vt),vt=pt.indexOf(ft,Mt+1);Mt=yt<vt&&yt>=0?yt:vt}gt.length&&wt!==void 0&&(xt=[bt,wt])}return xt},t="\0SLASH"+Math.random().toFixed(16)+"",n="\0OPEN"+Math.random().toFixed(16)+"",r="\0CLOSE"+Math.random().toFixed(16)+"",i="\0COMMA"+Math.random().toFixed(16)+"",a="\0PERIOD"+Math.random().toFixed(16)+"",o="\0RCLOS"+Math.random().toFixed(16)+"",s=new RegExp(t,"g"),c=new RegExp(n,"g"),l=new RegExp(r,"g"),u=new RegExp(i,"g"),d=new RegExp(a,"g"),f=new RegExp(o,"g"),p=/\\\\/g,m=/\\{/g,h=/\\}/g,g=/\\,/g,_=/\\\./g;function v(ht){return isNaN(ht)?ht.charCodeAt(0):parseInt(ht,10)}function y(ht){return ht.indexOf("\0")===-1?ht:ht.replace(s,"\\").replace(c,"{").replace(l,"}").replace(f,"}").replace(u,",").replace(d,".")}function b(ht,ft){for(let pt=0;pt<ft.length;pt++)ht.push(ft[pt])}function x(ht,ft){return ft.escaped||ft.rewrote?y(ht).length:ht.length}function ee(ht,ft,pt){if(pt.remaining<0)return;let gt=e("{","}",ft),mt=gt!==void 0&&ft.indexOf("{")<gt[0];if(pt.remaining-=gt&&!mt?gt[1]+1:ht.length,!(!gt||pt.remaining<0))return{end:gt[1],pre:ht.slice(0,gt[0]),body:ht.slice(gt[0]+1,gt[1]),post:ht.slice(gt[1]+1),unmatched:mt}}function te(ht,ft){ft.remaining-=ht.length;let pt=[];for(let bt=0;bt<ht.length;bt++){let wt=ht.charCodeAt(bt);wt===123?pt.push(bt):wt===125&&pt.length&&pt.pop()}let gt="",mt=0;for(let bt=0;bt<pt.length;bt++){let wt=pt[bt];gt+=ht.slice(mt,wt)+"\0",mt=wt+1}return gt+ht.slice(mt)}function ne(ht,ft){if(ft.remaining-=ht.length,ft.remaining<0)return!1;let pt=!1;for(let gt=ht.length-1;gt>=0;gt--){let mt=ht.charCodeAt(gt);if(mt===125)pt=!0;else if(mt===10||mt===13||mt===8232||mt===8233)pt=!1;else if(mt===44&&pt&&ht.charCodeAt(gt+1)!==44)return!0}return!1}const re=/^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/,ie=/^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;function ae(ht,ft,pt){if(ht.indexOf("..")===-1||(pt.remaining-=ht.length,pt.remaining<0))return"none";let gt=[],mt=!1;for(let bt=0;bt<ht.length;bt++){let wt=ht.charCodeAt(bt);if(wt===123){let xt=gt[gt.length-1];xt&&(xt.hasChild=!0),gt.push({start:bt,dollar:bt>0&&ht.charCodeAt(bt-1)===36,hasChild:!1,hasSeqDots:!1,hasValid:!1})}else if(wt===125){let xt=gt.pop();if(!xt)continue;let yt=gt.length+1,vt=!1;if(!xt.dollar){if(xt.hasChild)vt=!xt.hasSeqDots&&xt.hasValid;else if(xt.hasSeqDots&&yt<=ft){let Mt=ht.slice(xt.start+1,bt);vt=re.test(Mt)||ie.test(Mt)}}if(vt){let Mt=gt[gt.length-1];Mt?Mt.hasValid=!0:mt=!0}}else if(wt===46&&ht.charCodeAt(bt+1)===46){let xt=gt[gt.length-1];if(xt)ht.charCodeAt(bt+2)!==125&&!ht.startsWith(o,bt+2)&&(xt.hasSeqDots=!0);else if(bt+2<ht.length&&!ht.startsWith(o,bt+2))return"topLevelSeq"}}return mt?"nestedSeq":"none"}function oe(ht,ft){let pt=Math.min(ht.length,ft.remaining+1),gt=0,mt=!1;for(let bt=0;bt<pt;bt++){let wt=ht.charCodeAt(bt);if(wt===123)gt++;else if(wt===125){if(gt>0)gt--;else if(mt)return ft.remaining-=bt+1,bt}else gt===0&&(wt===44||wt===46&&ht.charCodeAt(bt+1)===46&&ht.charCodeAt(bt+2)!==125&&!ht.startsWith(o,bt+2))&&(mt=!0)}return ft.remaining-=ht.length,-1}function se(ht,ft){let pt=[],gt="";for(;;){let mt=ee(ht,ht,ft);if(ft.remaining<0)return;if(!mt){let vt=ht.split(",");return vt[0]=gt+vt[0],b(pt,vt),pt}let{pre:bt,body:wt,post:xt}=mt,yt=bt.split(",");if(yt[0]=gt+yt[0],yt[yt.length-1]+="{"+wt+"}",!xt.length)return b(pt,yt),pt;gt=yt.pop(),b(pt,yt),ht=xt}}function S(ht,ft){return ht===void 0||isNaN(ht)?ft:ht}function C(ht,ft={}){var pt;if(!ht)return[];let gt=S(ft.max,1e5),mt=S(ft.maxLength,4e6),bt=S(ft.maxDepth,1e3),wt=S(ft.maxRewrites,1e3),xt=S(ft.maxSteps,2e7);ht.slice(0,2)==="{}"&&(ht="\\{\\}"+ht.slice(2));let yt=(pt=ht).indexOf("\\")===-1?pt:pt.replace(p,t).replace(m,n).replace(h,r).replace(g,i).replace(_,a),vt={remaining:xt,rewrote:!1,escaped:yt!==ht},Mt=D(yt,gt,mt,bt,0,wt,vt,!0);return yt===ht&&!vt.rewrote?Mt:Mt.map(y)}function ce(ht){return"{"+ht+"}"}function w(ht){return/^-?0\d/.test(ht)}function le(ht,ft){return ht<=ft}function T(ht,ft){return ht>=ft}function E(ht,ft,pt,gt,mt,bt,wt,xt,yt=[]){let vt=[],Mt=0,St,Ct=xt.escaped||xt.rewrote,At=x(pt,xt),Nt=[],Pt=[];t:for(let Et=0;Et<ht.length;Et++){let $t=ht[Et]+pt,Ot=Ct?(ft[Et]??ht[Et].length)+At:$t.length,kt=gt,Lt=Nt;wt&&!$t&&(kt=St||=gt.filter(Rt=>Rt),Lt=Pt);for(let Rt=0;Rt<kt.length;Rt++){if(vt.length>=mt)break t;let Ft=kt[Rt],It=Ot+(Ct?Lt[Rt]??=y(Ft).length:Ft.length);if(Mt+It>bt)break t;vt.push($t+Ft),Ct&&yt.push(It),Mt+=It}}return xt.remaining-=vt.length,vt}function ue(ht,ft,pt,gt,mt){let bt=ht.split(/\.\./),wt=[];if(bt[0]===void 0||bt[1]===void 0)return wt;let xt=v(bt[0]),yt=v(bt[1]),vt=Math.max(bt[0].length,bt[1].length),Mt=bt.length===3&&bt[2]!==void 0?Math.max(Math.abs(v(bt[2])),1):1,St=le;yt<xt&&(Mt*=-1,St=T);let Ct=w(bt[0])||w(bt[1]),At=Ct?vt:1,Nt=0;for(let Pt=xt;St(Pt,yt)&&wt.length<pt;Pt+=Mt){if(mt.remaining-=At,mt.remaining<0)return;let Et;if(ft)(Et=String.fromCharCode(Pt))==="\\"&&(Et="");else if(Et=String(Pt),Ct){let $t=vt-Et.length;if($t>0){let Ot=Array($t+1).join("0");Et=Pt<0?"-"+Ot+Et.slice(1):Ot+Et}}if(Nt+Et.length>gt)break;wt.push(Et),Nt+=Et.length}return wt}function D(ht,ft,pt,gt,mt,bt,wt,xt){if(wt.remaining-=16,mt>gt)return[ht];let yt=[""],vt=[],Mt=0,St=!1,Ct=!0,At=ht,Nt=!1,Pt=!1,Et="";for(;;){let $t=ee(ht,At,wt);if(!$t){let zt=Et+ht;return E(yt,vt,zt,[""],ft,pt,St,wt)}$t.unmatched&&(At=te(At,wt));let Ot=Et+$t.pre,kt=()=>E(yt,vt,Ot+"{"+$t.body+"}"+$t.post,[""],ft,pt,St,wt);if(/\$$/.test($t.pre)){Et="";let zt=[];if(yt=E(yt,vt,Ot+"{"+$t.body+"}",[""],ft,pt,St&&!$t.post.length,wt,zt),vt=zt,Ct=!1,!$t.post.length)break;ht=$t.post,At=At.slice($t.end+1);continue}let Lt=re.test($t.body),Rt=ie.test($t.body),Ft=Lt||Rt,It=$t.body.indexOf(",")>=0,_t;if(!Ft&&!It){let zt=ae($t.body,gt-mt,wt);if(wt.remaining<0)return kt();if($t.post.length&&zt!=="topLevelSeq"){if(!Nt&&Mt<bt){if(ne($t.post,wt)){Mt++,wt.rewrote=!0,ht=$t.pre+"{"+$t.body+o+$t.post,At=At.slice(0,$t.end)+o+At.slice($t.end+1),xt=!0;continue}if(wt.remaining<0)return kt();Nt=!0}if(!Pt){let jt=oe($t.post,wt);if(wt.remaining<0)return kt();if(jt>=0){Ct=!1,Et=Ot+"{"+$t.body+"}"+$t.post.slice(0,jt+1),ht=$t.post.slice(jt+1),At=At.slice($t.end+1+jt+1);continue}Pt=!0}}if(zt==="nestedSeq"){let jt=D($t.body,ft,pt,gt,mt+1,bt,wt,!1);if(wt.remaining<0)return kt();Et="",Ct=!1;let Gt=[],Wt=E(yt,vt,Ot,jt.map(ce),ft,pt,St&&!$t.post.length,wt,Gt);if(wt.remaining<0)return kt();if(yt=Wt,vt=Gt,!$t.post.length)break;ht=$t.post,At=At.slice($t.end+1);continue}Ct=!1,Et=Ot+"{"+$t.body+"}",ht=$t.post,At=At.slice($t.end+1);continue}if(Et="",Ct&&=(St=xt&&!Ft,!1),Ft){if(!(_t=ue($t.body,Rt,ft,pt,wt)))return kt()}else{let zt=se($t.body,wt);if(!zt)return kt();if(zt.length===1&&zt[0]!==void 0){if(zt=D(zt[0],ft,pt,gt,mt+1,bt,wt,!1).map(ce),wt.remaining<0)return kt();if(zt.length===1){let Wt=[],Tt=E(yt,vt,Ot+zt[0],[""],ft,pt,St&&!$t.post.length,wt,Wt);if(wt.remaining<0)return kt();if(yt=Tt,vt=Wt,!$t.post.length)break;ht=$t.post,At=At.slice($t.end+1);continue}}let jt=St&&!$t.post.length&&!Ot;for(let Wt=0;jt&&Wt<yt.length;Wt++)yt[Wt]&&(jt=!1);_t=[];let Gt=0;t:for(let Wt=0;Wt<zt.length;Wt++){let Tt=D(zt[Wt],ft,pt,gt,mt+1,bt,wt,!1);if(wt.remaining<0)return kt();for(let Bt=0;Bt<Tt.length;Bt++){let qt=Tt[Bt];if(jt&&!qt)continue;let Ut=x(qt,wt);if(_t.length>=ft||Gt+Ut>pt)break t;_t.push(qt),Gt+=Ut}}}let Dt=[],Zt=E(yt,vt,Ot,_t,ft,pt,St&&!$t.post.length,wt,Dt);if(wt.remaining<0)return kt();if(yt=Zt,vt=Dt,!$t.post.length)break;ht=$t.post,At=At.slice($t.end+1)}return yt}const O=(ht,ft)=>ht===ft?{t:"lit",ch:String(ht)}:{t:"class",re:RegExp(`^[${ht}-${ft}]$`)},de=(ht,ft)=>ft.map(pt=>[O(ht,ht),...pt]),k=(ht,ft)=>{let pt=0;for(;pt<ht.length&&ht[pt]===ft[pt];)pt++;if(pt){let St=Array.from(ht.slice(0,pt),Ct=>O(+Ct,+Ct));return k(ht.slice(pt),ft.slice(pt)).map(Ct=>[...St,...Ct])}if(!ht)return[[]];let gt=+ht[0],mt=+ft[0],bt=ht.slice(1),wt=ft.slice(1),xt="0".repeat(bt.length),yt="9".repeat(bt.length),vt=[];bt!==xt&&vt.push(...de(gt++,k(bt,yt)));let Mt=wt===yt?[]:de(mt--,k(xt,wt));return gt<=mt&&vt.push([O(gt,mt),...Array.from(bt,()=>O(0,9))]),vt.push(...Mt),vt},et=(ht,ft,pt)=>{if(pt)return k(String(ht).padStart(pt,"0"),String(ft).padStart(pt,"0"));let gt=[];for(let mt=String(ht).length;mt<=String(ft).length;mt++){let bt=Math.max(ht,mt===1?0:10**(mt-1)),wt=Math.min(ft,10**mt-1);gt.push(...k(String(bt),String(wt)))}return gt},tt=(ht,ft)=>{let pt=Number(ht),gt=Number(ft);if(!Number.isSafeInteger(pt)||!Number.isSafeInteger(gt))return;pt>gt&&([pt,gt]=[gt,pt]);let mt=/^-?0\d/.test(ht)||/^-?0\d/.test(ft)?Math.max(ht.length,ft.length):0,bt=[];if(pt<0){let wt=et(Math.max(-gt,1),-pt,mt&&mt-1);bt.push(...wt.map(xt=>[{t:"lit",ch:"-"},...xt]))}return gt>=0&&bt.push(...et(Math.max(pt,0),gt,mt)),bt},nt={"[:alnum:]":["\\p{L}\\p{Nl}\\p{Nd}"],"[:alpha:]":["\\p{L}\\p{Nl}"],"[:ascii:]":["\\x00-\\x7f"],"[:blank:]":["\\p{Zs}\\t"],"[:cntrl:]":["\\p{Cc}"],"[:digit:]":["\\p{Nd}"],"[:graph:]":["\\p{Z}\\p{C}",!0],"[:lower:]":["\\p{Ll}"],"[:print:]":["\\p{C}",!0],"[:punct:]":["\\p{P}\\p{S}"],"[:space:]":["\\p{Z}\\t\\r\\n\\v\\f"],"[:upper:]":["\\p{Lu}"],"[:word:]":["\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}"],"[:xdigit:]":["A-Fa-f0-9"]},A=ht=>ht.replace(/[[\]\\^-]/g,"\\$&"),j=/$./,rt=(ht,ft,pt=!1,gt)=>{let mt=$t=>{let Ot=gt?$t.normalize(gt):$t;return[...Ot].length===1?Ot:$t},bt=ft;if(ht.charAt(bt)!=="[")throw Error("not in a brace expression");let wt=[],xt=[],yt=bt+1,vt=!1,Mt=!1,St=!1,Ct=bt,At="";t:for(;yt<ht.length;){let $t=String.fromCodePoint(ht.codePointAt(yt));if(($t==="!"||$t==="^")&&yt===bt+1){St=!0,yt++;continue}if($t==="]"&&vt&&!Mt){Ct=yt+1;break}if(vt=!0,$t==="\\"&&!Mt){Mt=!0,yt++;continue}if($t==="["&&!Mt){for(let[kt,[Lt,Rt]]of Object.entries(nt))if(ht.startsWith(kt,yt)){if(At)return[j,ht.length-bt];yt+=kt.length,Rt?xt.push(Lt):wt.push(Lt);continue t}}Mt=!1;let Ot=mt($t);At?(Ot.codePointAt(0)>At.codePointAt(0)?wt.push(A(At)+"-"+A(Ot)):Ot===At&&wt.push(A(Ot)),At="",yt+=$t.length):ht.startsWith("-]",yt+$t.length)?(wt.push(A(Ot+"-")),yt+=$t.length+1):ht.startsWith("-",yt+$t.length)?(At=Ot,yt+=$t.length+1):(wt.push(A(Ot)),yt+=$t.length)}if(Ct<yt)return[j,0];if(!wt.length&&!xt.length)return[j,ht.length-bt];let Nt="["+(St?"^":"")+wt.join("")+"]",Pt="["+(St?"":"^")+xt.join("")+"]",Et="^"+(wt.length&&xt.length?"("+Nt+"|"+Pt+")":wt.length?Nt:Pt);return[new RegExp(Et,pt?"iu":"u"),Ct-bt]},it={t:"match",id:0},M=ht=>({t:"lit",ch:ht}),at=ht=>ht.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&"),ot=ht=>RegExp(`^${at(ht)}$`,"iu"),N=new Map,st=ht=>{let ft=N.get(ht);return ft||(ft=ot(ht),N.size>=1e3&&N.clear(),N.set(ht,ft)),ft},ct=(ht,ft)=>{if(ft===ht.ch)return!0;if(!ht.re)return!1;let pt=ft.charCodeAt(0);if(pt>=128)return ht.re.test(ft);let gt=ht.ascii??=new Uint8Array(128);return gt[pt]||=ht.re.test(ft)?1:2,gt[pt]===1},lt=(ht,ft,pt,gt,mt)=>{let bt=[];for(let wt=0;wt<ht.length;){let xt=String.fromCodePoint(ht.codePointAt(wt));if(mt){let yt=xt==="\\"&&ht.startsWith(mt,wt+1)?1:0;if(yt||xt===mt){let vt=wt+yt+mt.length,Mt=ht.indexOf(mt,vt),St=/^(-?\d+)\.\.(-?\d+)$/.exec(ht.slice(vt,Mt)),Ct=Mt!==-1&&St&&tt(St[1],St[2]);if(Ct){bt.push({t:"ext",type:"@",alts:Ct}),wt=Mt+mt.length;continue}}}if(xt==="\\"){let yt=ht.codePointAt(wt+1),vt=yt===void 0?xt:String.fromCodePoint(yt);bt.push(M(vt)),wt+=1+vt.length}else{if(xt==="["){let[yt,vt]=rt(ht,wt,ft,gt);if(vt){bt.push({t:"class",re:yt}),wt+=vt;continue}}!pt&&"!?+*@".includes(xt)&&ht[wt+1]==="("?(bt.push({t:"open",type:xt}),wt+=2):(bt.push(!pt&&xt==="|"?{t:"bar"}:!pt&&xt===")"?{t:"close"}:xt==="*"?{t:"star"}:xt==="?"?{t:"any"}:M(xt)),wt+=xt.length)}}return bt},ut=ht=>{let ft=new Map,pt=[];return ht.forEach((gt,mt)=>{gt.t==="open"?pt.push(mt):gt.t==="close"&&pt.length&&ft.set(pt.pop(),mt)}),ft},dt=(ht,ft,pt,gt,mt)=>{let bt=[],wt=[bt];for(let xt=pt;xt<gt;xt++){let yt=ht[xt],vt=ft.get(xt);if(yt.t==="open"&&vt!==void 0){let Mt=dt(ht,ft,xt+1,vt,!1);bt.push({t:"ext",type:yt.type,alts:Mt}),xt=vt}else yt.t==="bar"&&!mt?wt.push(bt=[]):yt.t==="open"?bt.push(M(yt.type),M("(")):yt.t==="bar"?bt.push(M("|")):yt.t==="close"?bt.push(M(")")):bt.push(yt)}return wt},en=(ht,ft)=>{let pt=[],gt="",mt=()=>{for(let bt of gt.normalize(ft))pt.push(M(bt));gt=""};for(let bt of ht)bt.t==="lit"?gt+=bt.ch:(mt(),pt.push(bt.t==="ext"?{...bt,alts:bt.alts.map(wt=>en(wt,ft))}:bt));return mt(),pt},tn=(ht,ft)=>{let pt=1,gt=wt=>({t:"split",id:pt++,out:wt}),mt=(wt,xt)=>wt.reduceRight((yt,vt)=>bt(vt,yt),xt),bt=(wt,xt)=>{switch(wt.t){case"lit":let St=ft?st(wt.ch):void 0;return{t:"lit",id:pt++,ch:wt.ch,re:St,next:xt};case"any":case"star":return{t:wt.t,id:pt++,next:xt};case"class":return{t:"class",id:pt++,re:wt.re,next:xt}}let yt=St=>wt.alts.map(Ct=>mt(Ct,St));switch(wt.type){case"@":return gt(yt(xt));case"?":return gt([xt,...yt(xt)]);case"!":return{t:"neg",id:pt++,sub:gt(yt(it)),next:xt}}let vt=gt([]),Mt=gt(yt(vt));return vt.out.push(xt,Mt),wt.type==="*"?vt:Mt};return[mt(ht,it),pt]},nn=ht=>{let ft=[],pt=new Set,gt=bt=>bt.t==="match"?"match":String(bt.id),mt=(bt,wt)=>{if(bt.t==="match"||pt.has(bt))return;pt.add(bt);let xt=yt=>ft.push(`${wt}${bt.id}: ${yt}`);switch(bt.t){case"split":xt(`split -> ${bt.out.map(gt).join(", ")}`);for(let yt of bt.out)mt(yt,wt);return;case"neg":return xt(`!(${gt(bt.sub)}) -> ${gt(bt.next)}`),mt(bt.sub,wt+"  "),mt(bt.next,wt);case"lit":xt(`${JSON.stringify(bt.ch)} -> ${gt(bt.next)}`);break;case"class":xt(`${bt.re} -> ${gt(bt.next)}`);break;default:xt(`${bt.t==="any"?"?":"*"} -> ${gt(bt.next)}`)}mt(bt.next,wt)};return mt(ht,""),[`start -> ${gt(ht)}`,...ft].join(`
`)};var rn=class{gen;threads=[];match=!1;runs=[];ids=[];constructor(ht){this.gen=ht}get dead(){return!this.threads.length&&!this.match&&!this.runs.length}};let an=0,on=0;const P=(ht=1)=>{if((an+=ht)>on)throw RangeError("pattern is too complex to match")},sn=(ht,ft)=>(P(),ht.ids.length!==ft.ids.length||ht.runs.length!==ft.runs.length||ht.ids.some((pt,gt)=>pt!==ft.ids[gt])?!1:ht.runs.every(pt=>ft.runs.some(gt=>gt.neg===pt.neg&&sn(gt.state,pt.state)))),cn=ht=>({has:new Float64Array(ht),seen:new Float64Array(ht),gen:0});var ln=class{dots;dotStart;#t;constructor(ht,ft,pt){this.dots=ht,this.dotStart=ft,this.#t=pt}state(){return new rn(++this.#t.gen)}done(ht){return P(ht.threads.length+1),ht.ids=ht.threads.map(ft=>ft.id).sort((ft,pt)=>ft-pt),ht.match&&ht.ids.unshift(it.id),ht}#i(ht,ft){let{seen:pt}=this.#t;return pt[ft.id]!==ht.gen&&(pt[ft.id]=ht.gen,!0)}#e(ht,ft){let{has:pt}=this.#t;return pt[ft.id]!==ht.gen&&(pt[ft.id]=ht.gen,ht.threads.push(ft),!0)}restricted(ht,ft){return ft&&(this.dots||this.dotStart&&ht===0)}add(ht,ft,pt,gt){switch(P(),ft.t){case"split":if(!this.#i(ht,ft))return;for(let bt of ft.out)this.add(ht,bt,pt,gt);return;case"neg":if(!this.#i(ht,ft))return;let mt=this.state();return this.add(mt,ft.sub,pt,!1),this.done(mt),this.addRun(ht,{t:"run",neg:ft,state:mt},pt,gt);case"star":if(this.restricted(pt,gt))return;this.#e(ht,ft)&&this.add(ht,ft.next,pt,gt);return;case"match":ht.match=!0;return;default:this.#e(ht,ft)}}addRun(ht,ft,pt,gt){for(let mt of ht.runs)if(mt.neg===ft.neg&&sn(mt.state,ft.state))return;ht.runs.push(ft),ft.state.match||this.add(ht,ft.neg.next,pt,gt)}step(ht,ft,pt,gt){let mt=this.state();for(let bt of ht.threads)switch(bt.t){case"lit":ct(bt,ft)&&this.add(mt,bt.next,pt+1,gt);break;case"any":this.restricted(pt,gt)||this.add(mt,bt.next,pt+1,gt);break;case"class":!this.restricted(pt,gt)&&bt.re.test(ft)&&this.add(mt,bt.next,pt+1,gt);break;case"star":this.restricted(pt,gt)||this.add(mt,bt,pt+1,gt)}if(!this.restricted(pt,gt))for(let bt of ht.runs){if(bt.state.dead){this.addRun(mt,bt,pt+1,gt);continue}let wt=this.step(bt.state,ft,pt,!1);this.addRun(mt,{t:"run",neg:bt.neg,state:wt},pt+1,gt)}return this.done(mt)}};const un=ht=>{P(ht.ids.length+1);let ft=ht.ids.join();return ht.runs.length?`${ft}|${ht.runs.map(pt=>`${pt.neg.id}(${un(pt.state)})`).sort().join("|")}`:ft};var dn=class{#t;#i=new Map;#e=0;#s;#r;#l;#n;constructor(ht,ft){this.#t=ht,this.#l=new ln(!1,!1,ft),this.#n=new ln(!1,!0,ft)}#a(ht){return{state:ht,match:ht.match,dead:ht.dead,next:new Map}}#o(ht){let ft=un(ht),pt=this.#i.get(ft);if(pt)return pt;this.#e>262144&&this.#c();let gt=this.#a(ht);return this.#i.set(ft,gt),this.#e+=ft.length+1,gt}#c(){this.#i.clear(),this.#e=0,this.#s=void 0,this.#r=void 0}start(ht){if(ht){if(this.#r)return this.#r;let pt=this.#n.state();return this.#n.add(pt,this.#t,0,!0),this.#r=this.#a(this.#n.done(pt))}if(this.#s)return this.#s;let ft=this.#l.state();return this.#l.add(ft,this.#t,0,!0),this.#s=this.#o(this.#l.done(ft))}next(ht,ft){let pt=ft.charCodeAt(0),gt=pt<128?void 0:ht.next.get(ft);if(gt)return gt;let mt=ht===this.#r?this.#o(this.#n.step(ht.state,ft,0,!0)):this.#o(this.#l.step(ht.state,ft,1,!0));return pt<128?(ht.ascii||(ht.ascii=Array(128),this.#e+=128),ht.ascii[pt]=mt):ht.next.set(ft,mt),this.#e++,mt}};const er=ht=>{let ft=[];for(let pt=ht;pt.t!=="match";pt=pt.next){if(pt.t==="split"||pt.t==="neg")return;ft.push(pt)}return ft},tr=(ht,ft,pt,gt)=>{let mt=ht.length-1;for(;mt>=0&&ht[mt].t!=="star";)mt--;let bt=0,wt=pt,xt=-1,yt=0;for(;wt<gt;){let vt=ht[bt];if(vt?.t==="star"){if(bt===mt){let St=gt-(ht.length-++bt);if(St<wt)return!1;wt=St,xt=-1;continue}xt=bt++,yt=wt;continue}let Mt=ft[wt];if(vt&&(vt.t==="any"||vt.t==="lit"&&ct(vt,Mt)||vt.t==="class"&&vt.re.test(Mt)))bt++,wt++;else{if(xt===-1)return!1;bt=xt+1,wt=++yt}}for(;ht[bt]?.t==="star";)bt++;return bt===ht.length},nr=ht=>{let ft=0,pt=0;for(let gt of ht){let[mt,bt]=rr(gt);ft+=mt,pt+=bt}return[ft,pt]},rr=ht=>{if(ht.t==="star")return[0,1/0];if(ht.t!=="ext")return[1,1];if(ht.type==="!")return[0,1/0];let ft=ht.alts.map(nr),pt=Math.min(...ft.map(bt=>bt[0])),gt=Math.max(...ft.map(bt=>bt[1])),mt=gt===0?0:1/0;return ht.type==="@"?[pt,gt]:ht.type==="?"?[0,gt]:ht.type==="*"?[0,mt]:[pt,mt]},ir=(ht,ft,pt)=>{for(let gt=0;gt<ht.length;gt++)if(!ct(ht[gt],ft[pt+gt]))return!1;return!0},ar=/[/\ud800-\udfff]/,or=/[\ud800-\udfff]/,F=ht=>or.test(ht)?[...ht]:ht,sr=ht=>{if(ht.includes("/"))throw Error("can only match a single path portion, got: "+ht)};var cr=class{pattern;options;#t;#i;#e;#s;#r;#l=!1;#n;#a;#o=!1;#c=0;#d=1/0;#f=[];#h=[];#p;#m;#w=!1;#x;#u;constructor(ht,ft={}){if(ht.includes("/"))throw Error("can only match a single path portion, got pattern: "+ht);this.pattern=ht,this.options=ft;let{nocase:pt=!1,noext:gt=!1,normalize:mt}=ft;this.#u=mt===!0?"NFC":mt||void 0;let bt=/^[?*+@]\(\)$/.test(ht),wt=lt(ht,pt,gt||bt,this.#u,ft.rangeMark),[xt]=dt(wt,ut(wt),0,wt.length,!0);this.#u&&(xt=en(xt,this.#u));let[yt,vt]=tn(xt,pt);if(this.#t=yt,this.#i=vt,xt.every(Mt=>Mt.t==="lit"))this.#r=xt.map(Mt=>Mt.ch).join(""),this.#l=pt;else{let Mt=At=>At.t==="lit"?pt?{ch:At.ch,re:st(At.ch)}:{ch:At.ch}:void 0;for(let At of xt){let Nt=Mt(At);if(!Nt)break;this.#f.push(Nt)}for(let At=xt.length-1;At>=0;At--){let Nt=Mt(xt[At]);if(!Nt)break;this.#h.unshift(Nt)}this.#w=!!(this.#f.length||this.#h.length),pt||(this.#p=this.#f.map(At=>At.ch).join(""),this.#m=this.#h.map(At=>At.ch).join("")),this.#a=er(this.#t)?.slice(this.#f.length,-this.#h.length||void 0),this.#o=!!this.#a?.every(At=>At.t==="star"||At.t==="any");let[St,Ct]=nr(xt);this.#c=St,this.#d=Ct}}test(ht){return this.#u?(sr(ht),this.#g(ht.normalize(this.#u))):ar.test(ht)?(sr(ht),this.#g(ht,[...ht])):this.#g(ht,ht)}testUnchecked(ht){return this.#g(this.#u?ht.normalize(this.#u):ht)}#g(ht,ft){if(this.#r!==void 0)return this.#l?(this.#n??=ot(this.#r)).test(ht):ht===this.#r;let pt=this.#c,gt=this.#d;if(ft===void 0){let vt=ht.length,Mt=vt+1>>1;if(vt<pt||Mt>gt)return!1;(Mt<pt||vt>gt)&&(ft=F(ht))}if(ft!==void 0&&(ft.length<pt||ft.length>gt))return!1;let mt=this.#f.length;if(this.#w)if(this.#p!==void 0&&this.#m!==void 0){if(!ht.startsWith(this.#p)||!ht.endsWith(this.#m))return!1}else{ft??=F(ht);let vt=ft.length-this.#h.length;if(!ir(this.#f,ft,0)||!ir(this.#h,ft,vt))return!1}let bt=!this.options.dot&&ht.startsWith(".");if(this.#a){if(ht==="."||ht===".."||bt&&!mt)return!1;if(this.#o)return!0;ft??=F(ht);let vt=ft.length-this.#h.length;return tr(this.#a,ft,mt,vt)}if(ft??=F(ht),an=0,on=Math.min(16*(ft.length+1)*this.#i,4194304),ht==="."||ht===".."){this.#e??=cn(this.#i);let vt=this.#s??=new ln(!0,!1,this.#e),Mt=vt.state();vt.add(Mt,this.#t,0,!0);let St=vt.done(Mt);for(let Ct=0;Ct<ft.length;Ct++)St=vt.step(St,ft[Ct],Ct,!0);return St.match}this.#e??=cn(this.#i);let wt=this.#x??=new dn(this.#t,this.#e),xt=wt.start(bt),yt=ft===ht;for(let vt=0;vt<ft.length;vt++){if(xt.dead)return!1;let Mt=yt?ht.charCodeAt(vt):ft[vt].charCodeAt(0);xt=xt.ascii?.[Mt]??wt.next(xt,ft[vt])}return xt.match}toString(){return nn(this.#t)}};const I=ht=>{if(typeof ht!="string")throw TypeError("invalid pattern");if(ht.length>65536)throw TypeError("pattern is too long")},lr=(ht,{windowsPathsNoEscape:ft=!1,allowWindowsEscape:pt,magicalBraces:gt=!1}={})=>{let mt=ft||pt===!1,bt=gt?mt?ht.replace(/[?*()[\]{}]/g,"[$&]"):ht.replace(/[?*()[\]\\{}]/g,"\\$&"):mt?ht.replace(/[?*()[\]]/g,"[$&]"):ht.replace(/[?*()[\]\\]/g,"\\$&"),wt=bt.charAt(0);return wt==="#"?(mt?"[#]":"\\#")+bt.slice(1):wt==="!"?(mt?"@(!)":"\\!")+bt.slice(1):bt},L=(ht,{windowsPathsNoEscape:ft=!1,allowWindowsEscape:pt,magicalBraces:gt=!0}={})=>{let mt=ft||pt===!1;return mt&&ht.startsWith("@(!)")?"!"+L(ht.slice(4),{windowsPathsNoEscape:mt,magicalBraces:gt}):gt?mt?ht.replace(/\[([^/\\])\]/gu,"$1"):ht.replace(/\\.|\[([^/\\])\]/gu,(bt,wt)=>wt??bt).replace(/\\([^/])/g,"$1"):mt?ht.replace(/\[([^/\\{}])\]/gu,"$1"):ht.replace(/\\.|\[([^/\\{}])\]/gu,(bt,wt)=>wt??bt).replace(/\\([^/{}])/g,"$1")},R=1e5,z=ht=>Number.isFinite(ht)?ht:void 0,B="allowWindowsEscape",V=(ht,ft,pt)=>(I(ft),!pt?.nocomment&&ft.charAt(0)==="#"?!1:ci(ft,pt).match(ht));let H=new Map,ur=new Map,dr=0,ei=0;const ti=4096,ni=ht=>{let ft=0;for(let gt of ht.globSet)if((ft+=gt.length+1)>ti)return ft;let pt=0;for(let gt of ht.globParts){for(let mt of gt)pt+=mt.length+1;if(pt>ti)return pt}return ht.pattern.length+Math.max(ft,pt)},ri=ht=>ht===void 0?0:ht?2:1,ii=new Map(Object.keys({nobrace:0,nocomment:0,nonegate:0,noglobstar:0,noext:0,nonull:0,partial:0,dot:0,nocase:0,nocaseMagicOnly:0,magicalBraces:0,matchBase:0,flipNegate:0,preserveMultipleSlashes:0,windowsNoMagicRoot:0}).map((ht,ft)=>[ht,24*3**ft])),U=ht=>JSON.stringify(oi(ht),(ft,pt)=>typeof pt=="string"?"s"+pt:typeof pt=="number"&&!Number.isFinite(pt)?"n"+pt:pt),ai=ht=>{let ft=0,pt=!1;for(let gt in ht){let mt=ht[gt];switch(gt){case"windowsPathsNoEscape":mt&&(pt=!0);break;case B:mt===!1&&(pt=!0);break;case"platform":{let bt=mt||W;if(bt===W)break;if(bt==="darwin")ft+=3;else if(bt==="win32")ft+=6;else if(bt==="linux")ft+=9;else return U(ht);break}case"optimizationLevel":if(mt===void 0)break;ft+=mt>=2?1:mt>=1?0:2;break;case"braceExpandMax":if((z(mt)??R)!==R)return U(ht);break;case"maxGlobstarRecursion":if((z(mt)??200)!==200)return U(ht);break;case"normalize":if(mt!==void 0)return U(ht);break;default:ft+=(ii.get(gt)??0)*ri(mt)}}return pt?ft+12:ft},oi=ht=>{let ft=Object.create(null);for(let pt in ht)ft[pt]=ht[pt];return ft},si={},ci=(ht,ft)=>{ft||=si;let pt=ai(ft),gt=H.get(pt)?.get(ht);if(gt)return gt;gt=ur.get(pt)?.get(ht)??new $(ht,oi(ft));let mt=ni(gt);if(mt>ti)return gt;(dr>=256||ei+mt>32768)&&(ur=H,H=new Map,dr=0,ei=0);let bt=H.get(pt);return bt||H.set(pt,bt=new Map),bt.set(ht,gt),dr++,ei+=mt,gt},W=typeof process=="object"&&process?process.env?.__MINIMATCH_TESTING_PLATFORM__||process.platform:"posix",li={win32:{sep:"\\"},posix:{sep:"/"}},ui=W==="win32"?li.win32.sep:li.posix.sep;V.sep=ui;const G=Symbol("globstar **");V.GLOBSTAR=G;const di=(ht,ft)=>{let pt;return gt=>(pt??=ci(ht,ft)).match(gt)};V.filter=di;const K=(ht,ft={})=>{let pt={};for(let gt of[ht,ft])for(let mt in gt){let bt=gt[mt];mt==="__proto__"?Object.assign(pt,{[mt]:bt}):pt[mt]=bt}return pt},ea=ht=>{let ft=!0;if(ht&&typeof ht=="object")for(let gt in ht){ft=!1;break}if(ft)return V;let pt=V;return Object.assign((gt,mt,bt={})=>pt(gt,mt,K(ht,bt)),{Minimatch:class extends pt.Minimatch{constructor(gt,mt={}){super(gt,K(ht,mt))}static defaults(gt){return pt.defaults(K(ht,gt)).Minimatch}},unescape:(gt,mt={})=>pt.unescape(gt,K(ht,mt)),escape:(gt,mt={})=>pt.escape(gt,K(ht,mt)),filter:(gt,mt={})=>pt.filter(gt,K(ht,mt)),defaults:gt=>pt.defaults(K(ht,gt)),braceExpand:(gt,mt={})=>pt.braceExpand(gt,K(ht,mt)),match:(gt,mt,bt={})=>pt.match(gt,mt,K(ht,bt)),sep:pt.sep,GLOBSTAR:G})};V.defaults=ea;const q=(ht,ft={})=>{if(I(ht),ft.nobrace||!/\{(?:(?!\{).)*\}/.test(ht))return[ht];let pt=ht.replace(/\\\\/g,"\\\\\\\\");return(ft.windowsPathsNoEscape||ft[B]===!1)&&(pt=pt.replace(/\[([{}])\]/g,"[\\$1]")),C(pt,{max:z(ft.braceExpandMax)})};V.braceExpand=q;const ta=/(?<![\\$])\{(-?\d+)\.\.(-?\d+)\}/g,na=(ht,ft)=>{let pt=[];for(let gt=0;gt<ht.length;gt++){let mt=ht.charAt(gt);if(mt==="\\")gt++;else if(mt===ft){if(pt.some(bt=>bt!=="@"&&bt!=="?"))return!0}else ht.charAt(gt+1)==="("&&"!?+*@".includes(mt)?(pt.push(mt),gt++):mt===")"&&pt.pop()}return!1},ra=(ht,ft,pt={})=>{let gt=new $(ft,pt);return ht=ht.filter(mt=>gt.match(mt)),gt.options.nonull&&!ht.length&&ht.push(ft),ht};V.match=ra;const ia=/[?*]|[+@!]\(.*?\)|\[|\]/,aa=(ht,ft)=>{let pt=ft+1;(ht.charAt(pt)==="!"||ht.charAt(pt)==="^")&&pt++;let gt=!1;for(;pt<ht.length;pt++){let mt=ht.charAt(pt);if(mt==="]"&&gt)return pt;gt=!0,mt==="\\"&&pt++}return-1},oa=(ht,ft)=>{if(!ft&&/^[?*+@]\(\)$/.test(ht))return ht;let pt="";for(let gt=0;gt<ht.length;gt++){let mt=ht.charAt(gt);if(mt==="\\")pt+=ht.charAt(++gt)||mt;else{if(mt==="*"||mt==="?")return;if(mt==="["){let bt=aa(ht,gt);if(bt===-1){pt+=mt;continue}let wt=ht.slice(gt+1,bt);if(wt.startsWith("\\")&&(wt=wt.slice(1)),[...wt].length!==1||"!^".includes(ht.charAt(gt+1)))return;pt+=wt,gt=bt}else{if(!ft&&"+@!".includes(mt)&&ht.charAt(gt+1)==="("&&ht.includes(")",gt+2))return;pt+=mt}}}return pt},sa=ht=>{let ft=0;for(let pt=0;pt<ht.length-1;pt++){let gt=ht.charAt(pt);gt==="\\"?pt++:"+@!?*".includes(gt)&&ht.charAt(pt+1)==="("&&(ft++,pt++)}return ft},ca=ht=>{if(sa(ht)>256)throw TypeError("pattern has too many extglobs")},la=ht=>{if(/^[?*+@]\(\)$/.test(ht)||ht.includes("[:"))return!1;let ft=0;for(let pt=0;pt<ht.length;pt++){let gt=ht.charAt(pt);if(gt==="\\"){if(++pt===ht.length)return!1}else if(gt==="["){let mt=aa(ht,pt);if(mt===-1)return!1;pt=mt}else if("+@!?*".includes(gt)&&ht.charAt(pt+1)==="(")ft++,pt++;else if(gt===")"){if(!ft--)return!1}else if(gt==="|"&&!ft)return!1}return!ft};let ua,da;const J=(ht,ft)=>typeof ht=="string"?ft===ht:ft!==""&&ht.testUnchecked(ft),eo=(ht,ft,pt,gt,mt)=>J(ht,ft)?pt:gt!==void 0&&J(ht,gt)?mt:-1,to=ht=>ht==="."||ht==="..",no=ht=>typeof ht=="string"&&/^[a-z]:$/i.test(ht),Y=ht=>typeof ht=="string"&&/^unc$/i.test(ht),ro=ht=>{if(ht[0]!==""||ht[1]!=="")return-1;let ft=ht[2]==="?"?Y(ht[3])?4:-1:2,pt=ht[ft],gt=ht[ft+1];return ft!==-1&&pt!==void 0&&pt!==""&&pt!==G&&gt!==void 0&&gt!==""&&gt!==G?ft:-1},X=(ht,ft)=>!to(ht)&&(ft||!ht.startsWith(".")),Z=(ht,ft,pt,gt,mt)=>{for(let bt=ft;bt<pt;){if(ht.charCodeAt(bt)===46){if(!gt)return!0;let xt=ht.charCodeAt(bt+1)===46?bt+2:bt+1;if(xt>=pt||Q(ht.charCodeAt(xt),mt))return!0}let wt=io(ht,bt,mt);if(wt===-1)return!1;for(bt=wt+1;bt<pt&&Q(ht.charCodeAt(bt),mt);)bt++}return!1},Q=(ht,ft)=>ft==="/"?ht===47:ft==="\\"?ht===92:ht===47||ht===92,io=(ht,ft,pt)=>{if(pt!=="both")return ht.indexOf(pt,ft);let gt=ht.indexOf("/",ft),mt=ht.indexOf("\\",ft);return gt===-1?mt:mt===-1?gt:Math.min(gt,mt)},ao=(ht,ft,pt)=>pt==="both"?Math.max(ht.lastIndexOf("/",ft),ht.lastIndexOf("\\",ft)):ht.lastIndexOf(pt,ft),oo={};var $=class{options;set;pattern;windowsPathsNoEscape;nonegate;negate;comment;empty;preserveMultipleSlashes;partial;globSet;globParts;nocase;isWindows;platform;windowsNoMagicRoot;maxGlobstarRecursion;#t;#i;#e;#s;#r=[];#l=[];#n=[];#a=new Map;#o=!1;#c;#d=new WeakMap;constructor(ht,ft={}){I(ht),ft||={},this.options=ft,this.maxGlobstarRecursion=z(ft.maxGlobstarRecursion)??200,this.pattern=ht,this.platform=ft.platform||W,this.isWindows=this.platform==="win32",this.windowsPathsNoEscape=!!ft.windowsPathsNoEscape||ft[B]===!1,this.windowsPathsNoEscape&&(this.pattern=this.pattern.replace(/\\/g,"/")),this.preserveMultipleSlashes=!!ft.preserveMultipleSlashes,this.negate=!1,this.nonegate=!!ft.nonegate,this.comment=!1,this.empty=!1,this.partial=!!ft.partial,this.nocase=!!this.options.nocase,this.windowsNoMagicRoot=ft.windowsNoMagicRoot===void 0?!!(this.isWindows&&this.nocase):ft.windowsNoMagicRoot,this.globSet=[],this.globParts=[],this.set=[],this.#t=!this.preserveMultipleSlashes,this.#e=(ft.optimizationLevel??1)>=2;let pt=ft.normalize;this.#s=pt===!0?"NFC":pt||void 0,this.make();let gt=this.set.map(mt=>this.#h(mt));this.#n=this.set.map((mt,bt)=>this.#t&&mt.length-1>gt[bt]),this.#r=this.set.map((mt,bt)=>{let wt=this.#n[bt]?mt.length-1:mt.length,xt=mt.slice(gt[bt]+1,wt).filter(yt=>typeof yt=="string"&&!!yt);return[...new Set(xt)]}),this.#i=this.#r.some(mt=>mt.length),this.#l=this.set.map((mt,bt)=>{let[wt,xt,yt]=mt;if(this.#n[bt]&&mt.length===2&&wt===G&&xt!==G)return"tail";if(this.#n[bt]&&ft.matchBase&&mt.length===1&&wt!==G&&wt!=="")return"base";if(this.#t&&gt[bt]===-1){if(mt.length===3&&wt===G&&yt===G&&xt!==G&&xt!==""&&this.maxGlobstarRecursion>0)return"mid";if(mt.length===2&&xt===G&&wt!==G&&wt!=="")return"head"}})}#f(ht){return this.#s?ht.normalize(this.#s):ht}#h(ht){if(!this.isWindows)return-1;if(no(ht[0]))return 0;if(ht[0]===""&&ht[1]===""&&ht[2]==="?"&&no(ht[3]))return 3;let ft=ro(ht);return ft===-1?-1:ft+1}hasMagic(){if(this.options.magicalBraces&&this.set.length>1)return!0;for(let ht of this.set)for(let ft of ht)if(typeof ft!="string")return!0;return!1}make(){let ht=this.pattern,ft=this.options;if(!ft.nocomment&&ht.charAt(0)==="#"){this.comment=!0;return}if(!ht){this.empty=!0;return}this.parseNegate(),this.globSet=[...new Set(this.#E())];let pt=this.globSet.map(mt=>this.#S(mt));this.globParts=this.preprocess(pt),this.#o=!0;let gt=this.globParts.map((mt,bt,wt)=>{if(this.isWindows&&this.windowsNoMagicRoot){let xt=mt[2]==="?"&&Y(mt[3])?6:4,yt=mt[0]===""&&mt[1]===""&&(mt[2]==="?"||!ia.test(mt[2]))&&mt.slice(3,xt).every(Mt=>!ia.test(Mt)),vt=/^[a-z]:/i.test(mt[0]);if(yt)return[...mt.slice(0,xt).map(Mt=>this.#f(Mt)),...mt.slice(xt).map(Mt=>this.parse(Mt))];if(vt)return[this.#f(mt[0]),...mt.slice(1).map(Mt=>this.parse(Mt))]}return mt.map(xt=>this.parse(xt))});if(this.set=gt.filter(mt=>mt.indexOf(!1)===-1),this.isWindows)for(let mt=0;mt<this.set.length;mt++){let bt=this.set[mt];bt[0]===""&&bt[1]===""&&this.globParts[mt][2]==="?"&&(no(bt[3])||Y(this.globParts[mt][3]))&&(Y(this.globParts[mt][3])&&(bt[3]="UNC"),bt[2]="?")}ft.noext||this.mergeRows(),this.#o=!1,this.set.forEach((mt,bt)=>{for(let wt=0;wt<mt.length;wt++)mt[wt]===oo&&(mt[wt]=this.parse(this.globParts[bt][wt]))})}mergeRows(){let ht=!0;for(;ht;){if(ht=!1,this.set.length<2)return;let ft=this.#p(),pt=Math.max(0,...this.set.map(gt=>gt.length));for(let gt=0;gt<pt;gt++){let mt=new Map,bt=this.set.length+1;this.set.forEach((xt,yt)=>{if(!(xt[gt]instanceof cr||xt[gt]===oo)||!la(this.globParts[yt][gt]))return;let{pre:vt,suf:Mt}=ft[yt],St=vt[gt]*bt+Mt[gt+1],Ct=mt.get(St);Ct?Ct.push(yt):mt.set(St,[yt])});let wt=new Set;for(let xt of mt.values()){if(xt.length<2)continue;let[yt,...vt]=xt,Mt=`@(${xt.map(St=>this.globParts[St][gt]).join("|")})`;if(!(Mt.length>65536||sa(Mt)>256)){this.globParts[yt][gt]=Mt,this.set[yt][gt]=this.parse(Mt);for(let St of vt)wt.add(St)}}if(wt.size){if(ht=!0,this.set=this.set.filter((xt,yt)=>!wt.has(yt)),this.globParts=this.globParts.filter((xt,yt)=>!wt.has(yt)),this.set.length<2)return;ft=this.#p()}}}}#p(){let ht=new Map,ft=this.globParts.map(bt=>bt.map(wt=>{let xt=ht.get(wt);return xt===void 0&&ht.set(wt,xt=ht.size),xt})),pt=ht.size,gt=Math.max(0,...ft.map(bt=>bt.length)),mt=ft.map(bt=>({pre:[0],suf:Array(bt.length+1).fill(0)}));for(let bt=0;bt<gt;bt++){let wt=new Map;ft.forEach((xt,yt)=>{if(bt>=xt.length)return;let{pre:vt}=mt[yt],Mt=vt[bt]*pt+xt[bt],St=wt.get(Mt);St===void 0&&wt.set(Mt,St=wt.size+1),vt.push(St)})}for(let bt=gt-1;bt>=0;bt--){let wt=new Map;ft.forEach((xt,yt)=>{if(bt>=xt.length)return;let{suf:vt}=mt[yt],Mt=vt[bt+1]*pt+xt[bt],St=wt.get(Mt);St===void 0&&wt.set(Mt,St=wt.size+1),vt[bt]=St})}return mt}preprocess(ht){if(this.options.noglobstar)for(let pt of ht)for(let gt=0;gt<pt.length;gt++)pt[gt]==="**"&&(pt[gt]="*");let{optimizationLevel:ft=1}=this.options;return ft>=2?(ht=this.firstPhasePreProcess(ht),ht=this.secondPhasePreProcess(ht)):ht=ft>=1?this.levelOneOptimize(ht):this.adjascentGlobstarOptimize(ht),ht}adjascentGlobstarOptimize(ht){return ht.map(ft=>{let pt=-1;for(;(pt=ft.indexOf("**",pt+1))!==-1;){let gt=pt;for(;ft[gt+1]==="**";)gt++;gt!==pt&&ft.splice(pt,gt-pt)}return ft})}levelOneOptimize(ht){return ht.map(ft=>{let pt=this.#h(ft)+1;return(ft=ft.reduce((gt,mt)=>{let bt=gt[gt.length-1];return mt==="**"&&bt==="**"?gt:mt===".."&&gt.length>pt&&bt&&bt!==".."&&bt!=="."&&bt!=="**"?(gt.pop(),gt):(gt.push(mt),gt)},[])).length===0?[""]:ft})}#m(ht){let ft=!this.isWindows||!ht.includes("\\")?"/":ht.includes("/")?"both":"\\",pt=this.#t?0:-1,gt="",mt=0,bt,wt=0,xt=!!this.options.dot;t:for(let yt=0;yt<this.set.length;yt++){let vt=this.set[yt],Mt=vt[vt.length-1],St=pt!==-1&&this.#n[yt]&&Mt!==G;if(St&&pt===0){let Nt=ao(ht,ht.length,ft);if(mt=Nt+1,(gt=ht.slice(mt))===""&&Nt>=0){let Et=Nt;for(;Et>0&&Q(ht.charCodeAt(Et-1),ft);)Et--;wt=Et===0?0:ao(ht,Et-1,ft)+1,bt=ht.slice(wt,Et)}let Pt=this.#e&&(to(gt)||gt===""&&bt!==void 0&&to(bt));pt=Pt?-1:1,St=!Pt}let Ct=-1;if(St&&typeof Mt=="string"&&(Ct=eo(Mt,gt,mt,bt,wt))===-1)continue;if(this.#i){for(let Nt of this.#r[yt])if(!ht.includes(Nt))continue t}if(St&&typeof Mt=="object"&&(Ct=eo(Mt,gt,mt,bt,wt))===-1)continue;let At=this.#l[yt];if(At==="base"&&St)return"yes";if(At==="tail"&&St){if(this.#e&&Z(ht,0,Ct,!0,ft))return"maybe";if(!Z(ht,0,Ct,xt,ft))return"yes"}else if(At==="mid"||At==="head"){let Nt=this.#x(ht,vt,At==="head",xt,ft);if(Nt!=="no")return Nt}else return"maybe"}return"no"}#w(ht,ft,pt){let gt=!!this.options.dot,mt=ht.length;if(pt==="head"){if(mt<2||!J(ft[0],ht[0]))return!1;for(let wt=1;wt<mt;wt++)if(!X(ht[wt],gt))return!1;return!0}let bt=ft[1];if(pt==="tail"){let wt=mt-1;if(!J(bt,ht[wt])&&(ht[wt]!==""||mt===1||!J(bt,ht[--wt])))return!1;for(let xt=0;xt<wt;xt++)if(!X(ht[xt],gt))return!1;return!0}for(let wt=0;wt<mt;wt++){if(J(bt,ht[wt])&&wt+1<mt){let xt=wt+1;for(;xt<mt&&X(ht[xt],gt);)xt++;if(xt===mt)return!0}if(!X(ht[wt],gt))return!1}return!1}#x(ht,ft,pt,gt,mt){if(this.#e&&Z(ht,0,ht.length,!0,mt))return"maybe";let bt=ft[+!pt],wt=0;for(let xt=io(ht,wt,mt);xt!==-1;xt=io(ht,wt,mt)){let yt=xt+1;for(;yt<ht.length&&Q(ht.charCodeAt(yt),mt);)yt++;if((typeof bt=="string"?xt-wt===bt.length&&ht.startsWith(bt,wt):xt>wt&&bt.testUnchecked(ht.slice(wt,xt)))&&!Z(ht,yt,ht.length,gt,mt))return"yes";if(pt||Z(ht,wt,yt,gt,mt))return"no";wt=yt}return"no"}#u(ht){let ft=ua;return ft?.f===ht&&ft.isWindows===this.isWindows&&ft.preserveMultipleSlashes===this.preserveMultipleSlashes&&ft.normalize===this.#s?ft:void 0}#g(ht){let{isWindows:ft,preserveMultipleSlashes:pt}=this,gt=this.#S(ft?ht.split("\\").join("/"):ht),mt=this.#s;return mt&&(gt=gt.map(bt=>bt.normalize(mt))),ua={f:ht,isWindows:ft,preserveMultipleSlashes:pt,normalize:mt,parts:gt}}#y(ht,ft){return this.isWindows&&ft===2&&ht[ft]==="."&&ht[0]===""&&ht[1]===""}#A(ht){let ft=[...ht],pt=!1;do{if(pt=!1,!this.preserveMultipleSlashes){for(let bt=1;bt<ft.length-1;bt++){let wt=ft[bt];bt===1&&wt===""&&ft[0]===""||this.#y(ft,bt)||(wt==="."||wt==="")&&(pt=!0,ft.splice(bt,1),bt--)}ft[0]==="."&&ft.length===2&&(ft[1]==="."||ft[1]==="")&&(pt=!0,ft.pop())}let gt=this.#h(ft)+1,mt=gt;for(;(mt=ft.indexOf("..",mt+1))!==-1;){let bt=ft[mt-1];bt&&bt!=="."&&bt!==".."&&(pt=!0,ft.splice(mt-1,2),mt=Math.max(mt-2,gt))}}while(pt);return ft.length===0?[""]:ft}firstPhasePreProcess(ht){let ft=z(this.options.braceExpandMax)??R,pt=0,gt=!1;do{gt=!1;for(let mt of ht){let bt=-1;for(;(bt=mt.indexOf("**",bt+1))!==-1;){let yt=bt;for(;mt[yt+1]==="**";)yt++;yt>bt&&mt.splice(bt+1,yt-bt);let vt=mt[bt+1],Mt=mt[bt+2],St=mt[bt+3];if(vt!==".."||!Mt||Mt==="."||Mt===".."||!St||St==="."||St==="..")continue;let Ct=mt.length-1;if(ht.length>=ft||pt+Ct>1e6)throw RangeError("optimizationLevel 2: too many patterns from '**/..'");gt=!0,mt.splice(bt,1);let At=mt.slice(0);At[bt]="**",pt+=Ct,ht.push(At),bt--}if(!this.preserveMultipleSlashes){for(let yt=1;yt<mt.length-1;yt++){let vt=mt[yt];yt===1&&vt===""&&mt[0]===""||this.#y(mt,yt)||(vt==="."||vt==="")&&(gt=!0,mt.splice(yt,1),yt--)}mt[0]==="."&&mt.length===2&&(mt[1]==="."||mt[1]==="")&&(gt=!0,mt.pop())}let wt=this.#h(mt)+1,xt=wt;for(;(xt=mt.indexOf("..",xt+1))!==-1;){let yt=mt[xt-1];if(yt&&yt!=="."&&yt!==".."&&yt!=="**"){gt=!0;let vt=xt===1&&mt[xt+1]==="**"?["."]:[];mt.splice(xt-1,2,...vt),mt.length===0&&mt.push(""),xt=Math.max(xt-2,wt)}}}}while(gt);return ht}secondPhasePreProcess(ht){let ft=new Set,pt=ht.filter(bt=>{let wt=bt.join("/");return!ft.has(wt)&&(ft.add(wt),!0)}),gt=new Map;for(let bt of pt){let wt=[];for(let xt=0;xt<bt.length;xt++)bt[xt]==="*"&&wt.push(xt);wt.length&&gt.set(wt.join(","),wt)}if(!gt.size||pt.length*gt.size>1e5)return pt;let{dot:mt}=this.options;return pt.filter(bt=>{for(let wt of gt.values()){if(wt[wt.length-1]>=bt.length)continue;let xt=[...bt],yt=!0,vt=!1;for(let Mt of wt){let St=bt[Mt];if(St!=="*"){if(!St||St==="**"||St==="."||St===".."||!mt&&St.startsWith(".")){yt=!1;break}xt[Mt]="*",vt=!0}}if(yt&&vt&&ft.has(xt.join("/")))return!1}return!0})}parseNegate(){if(this.nonegate)return;let ht=this.pattern,ft=!1,pt=0;for(let gt=0;gt<ht.length&&ht.charAt(gt)==="!";gt++)ft=!ft,pt++;pt&&(this.pattern=ht.slice(pt)),this.negate=ft}#v(ht,ft,pt,gt){let mt=0,bt=0,wt=this.isWindows?ro(ft):-1,xt=wt===-1?-1:ro(pt);if(xt!==-1){let yt=pt[xt],vt=pt[xt+1];typeof yt!="string"||typeof vt!="string"?(mt=wt,bt=xt):ft[wt].toLowerCase()===yt.toLowerCase()&&ft[wt+1].toLowerCase()===vt.toLowerCase()&&(mt=wt+2,bt=xt+2)}else if(this.isWindows){let yt=typeof ht[0]=="string"&&/^[a-z]:$/i.test(ht[0]),vt=!yt&&ht[0]===""&&ht[1]===""&&ht[2]==="?"&&/^[a-z]:$/i.test(ht[3]),Mt=typeof pt[0]=="string"&&/^[a-z]:$/i.test(pt[0]),St=!Mt&&pt[0]===""&&pt[1]===""&&pt[2]==="?"&&typeof pt[3]=="string"&&/^[a-z]:$/i.test(pt[3]),Ct=vt?3:yt?0:void 0,At=St?3:Mt?0:void 0;if(typeof Ct=="number"&&typeof At=="number"){let[Nt,Pt]=[ht[Ct],pt[At]];Nt.toLowerCase()===Pt.toLowerCase()&&(bt=At+1,mt=Ct+1)}}return ht=ft,pt.includes(G)?this.#$(ht,pt,gt,mt,bt):this.#b(ht,pt,gt,mt,bt)}#$(ht,ft,pt,gt,mt){let{head:bt,body:wt,tail:xt,segments:yt}=this.#C(ft,pt,mt);if(bt.length){let Mt=gt+bt.length;if(!this.#b(ht,bt,pt,gt,0,Mt))return!1;gt+=bt.length,mt+=bt.length}let vt=0;if(xt.length){if(xt.length+gt>ht.length)return!1;let Mt=ht.length-xt.length;if(this.#b(ht,xt,pt,Mt,0))vt=xt.length;else{if(ht[ht.length-1]!==""||gt+xt.length===ht.length||(Mt--,!this.#b(ht,xt,pt,Mt,0)))return!1;vt=xt.length+1}}if(!wt.length){let Mt=!!vt;for(let St=gt;St<ht.length-vt;St++){let Ct=String(ht[St]);if(Mt=!0,Ct==="."||Ct===".."||!this.options.dot&&Ct.startsWith("."))return!1}return pt||Mt}return!!this.#M(ht,yt,ht.length-vt,gt,0,pt,0,!!vt,Array(yt.length).fill(-1))}#C(ht,ft,pt){let gt=this.#d.get(ht);gt||(gt=[],this.#d.set(ht,gt));let mt=pt*2+ +!!ft,bt=gt[mt];if(bt)return bt;let wt=ht.indexOf(G,pt),xt=ht.lastIndexOf(G),yt=ht.slice(pt,wt),vt=ht.slice(wt+1,ft?void 0:xt),Mt=ft?[]:ht.slice(xt+1),St=[[[],0]],Ct=St[0],At=0,Nt=[0];for(let Et of vt)Et===G?(Nt.push(At),Ct=[[],0],St.push(Ct)):(Ct[0].push(Et),At++);St.forEach((Et,$t)=>{Et[1]=At-Nt[$t]});let Pt={head:yt,body:vt,tail:Mt,segments:St};return gt[mt]=Pt,Pt}#M(ht,ft,pt,gt,mt,bt,wt,xt,yt){let vt=ft[mt];if(!vt){if(bt)return gt>=pt||gt===pt-1&&ht[gt]==="";for(let At=gt;At<pt;At++){xt=!0;let Nt=ht[At];if(Nt==="."||Nt===".."||!this.options.dot&&Nt.startsWith("."))return!1}return xt}let[Mt,St]=vt,Ct=bt?pt:pt-St;for(;gt<=Ct;){if(gt<=yt[mt])return!1;if(yt[mt]=gt,this.#b(ht,Mt,bt,gt,0,gt+Mt.length)&&wt<this.maxGlobstarRecursion){let Nt=this.#M(ht,ft,pt,gt+Mt.length,mt+1,bt,wt+1,xt,yt);if(Nt!==!1)return Nt}if(gt===Ct)break;let At=ht[gt];if(At==="."||At===".."||!this.options.dot&&At.startsWith("."))return!1;gt++}return bt||null}#b(ht,ft,pt,gt,mt,bt=ht.length){let wt,xt,yt,vt;for(wt=gt,xt=mt,vt=Math.min(bt,ht.length),yt=ft.length;wt<vt&&xt<yt;wt++,xt++){let Mt=ft[xt],St=ht[wt];if(Mt===!1||Mt===G||!J(Mt,St))return!1}if(wt===vt&&xt===yt)return!0;if(wt===vt)return pt;if(xt===yt)return wt===vt-1&&ht[wt]==="";throw Error("wtf?")}braceExpand(){return q(this.pattern,this.options)}#E(){let{pattern:ht}=this;if(this.options.nobrace)return this.braceExpand();let ft=57344;for(;ht.includes(String.fromCharCode(ft));)if(++ft>63743)return this.braceExpand();let pt=String.fromCharCode(ft),gt=!1,mt=ht.replace(ta,(wt,xt,yt)=>{let vt=Number(xt),Mt=Number(yt);return!Number.isSafeInteger(vt)||!Number.isSafeInteger(Mt)||Math.abs(vt-Mt)+1<100?wt:(gt=!0,`${pt}${xt}..${yt}${pt}`)});if(!gt)return this.braceExpand();let bt=q(mt,this.options);for(let wt of bt)for(let xt of wt.split("/")){let yt=xt.indexOf("[");if(yt!==-1&&yt<xt.lastIndexOf(pt)||!this.options.noext&&na(xt,pt))return this.braceExpand()}return this.#c=pt,bt}parse(ht){I(ht);let ft=this.options;if(ht==="**")return G;if(ht==="")return"";let{nocase:pt,nocaseMagicOnly:gt,noext:mt=!1,dot:bt,normalize:wt}=ft,xt=this.#c,yt=xt&&ht.includes(xt)?void 0:oa(ht,mt);if(yt!==void 0&&(!pt||gt||ht.toUpperCase()===ht.toLowerCase()))return this.#f(yt);if(this.#o)return oo;let vt=this.#a.get(ht);return vt||(mt||ca(ht),vt=new cr(ht,{nocase:pt,noext:mt,dot:bt,normalize:wt,...xt&&{rangeMark:xt}}),this.#a.set(ht,vt)),vt}#S(ht){return this.preserveMultipleSlashes?ht.split("/"):this.isWindows&&/^\/\/[^/]+/.test(ht)?["",...ht.split(/\/+/)]:ht.split(/\/+/)}match(ht,ft=this.partial){if(this.comment)return!1;if(this.empty)return ht==="";if(ht==="/"&&ft)return!0;let pt=this.options,gt=this.#u(ht);if(!gt){if(!ft&&!this.#s&&(this.#t||this.#i)&&da!==ht){da=ht;let yt=this.#m(ht);if(yt==="no")return!pt.flipNegate&&this.negate;if(yt==="yes")return pt.flipNegate?!0:!this.negate}gt=this.#g(ht)}let mt=gt.parts,bt=this.#e?gt.resolved??=this.#A(mt):mt,wt=this.set,xt=mt[mt.length-1];if(!xt)for(let yt=mt.length-2;!xt&&yt>=0;yt--)xt=mt[yt];for(let yt=0;yt<wt.length;yt++){let vt=wt[yt],Mt=ft?void 0:this.#l[yt];if(Mt==="base"?J(vt[0],xt):Mt?this.#w(bt,vt,Mt):pt.matchBase&&vt.length===1?this.#v([xt],[xt],vt,ft):this.#v(mt,bt,vt,ft))return pt.flipNegate?!0:!this.negate}return!pt.flipNegate&&this.negate}static defaults(ht){return V.defaults(ht).Minimatch}};V.Minimatch=$,V.escape=lr,V.unescape=L;
// src/model/paths/pattern.ts
function parsePattern(written, location = {}, rule = "contract-malformed") {
	require_limits.enforceLimit("patternLength", written.length, location);
	const text = written.trim();
	const refuse = (cause, fix) => {
		throw new require_refusal.Refusal(rule, `The pattern "${text}" ${cause}.`, fix, location);
	};
	const negated = text.startsWith("!");
	const body = (negated ? text.slice(1) : text).normalize("NFC").replaceAll("\\", "/");
	if (body.includes("\ufffd")) refuse("holds bytes that are not UTF-8", "Save the file as UTF-8.");
	const alternatives = expandBraces(body, location).map((expanded) => {
		if (expanded === "") refuse("is empty", "Remove it, or write a path from the repository's root.");
		const segments = expanded.split("/").filter((segment) => segment !== "" && segment !== ".");
		if (segments.includes("..")) refuse("uses \"..\"", "Write the path from the repository's root.");
		const path = segments.flatMap(separateGlobstar).join("/") || "**";
		return {
			path,
			wild: /[*?]/.test(path),
			folder: expanded.endsWith("/")
		};
	});
	if (alternatives.length === 0) refuse("is empty", "Remove it, or write a path from the repository's root.");
	return {
		text,
		negated,
		alternatives,
		...location
	};
}
function literalPattern(path) {
	return {
		text: path,
		negated: false,
		alternatives: [{
			path: path.normalize("NFC"),
			wild: false,
			folder: false
		}]
	};
}
function exactPaths(patterns) {
	const granting = patterns.filter((pattern) => !pattern.negated);
	return new Map(granting.flatMap((pattern) => pattern.alternatives.filter(({ wild, folder }) => !wild && !folder).map(({ path }) => [path, pattern])));
}
function literalPrefix({ path, wild }) {
	return wild ? path.slice(0, Math.max(0, path.lastIndexOf("/", path.search(/[*?]/)))) : path;
}
function expandBraces(body, location) {
	if (!body.includes("{")) return [body];
	const escaped = body.replace(/\$|\.(?=\.)/g, "$&\0");
	const expanded = q(escaped, { braceExpandMax: require_limits.limitOf("braceExpansions") + 1 });
	require_limits.enforceLimit("braceExpansions", expanded.length, location);
	return expanded.map((alternative) => alternative.replaceAll("\0", ""));
}
function separateGlobstar(segment) {
	if (/^\*{2,}$/.test(segment)) return ["**"];
	const singleStars = segment.replace(/\*+/g, "*");
	return segment.startsWith("**") ? ["**", singleStars] : [singleStars];
}

// src/model/paths/glob.ts
const MINIMATCH_OPTIONS = {
	dot: true,
	nobrace: true,
	nocomment: true,
	noext: true,
	nonegate: true,
	platform: "linux",
	maxGlobstarRecursion: 1024
};
function globsOf({ path, folder }) {
	if (folder && !/(^|\/)\*\*$/.test(path)) return [`${path}/**`];
	return path.endsWith("/**") ? [path, path.replace(/(\/\*\*)+$/, "")] : [path];
}
function compile(alternative) {
	const prefix = literalPrefix(alternative);
	const rest = alternative.path.slice(prefix === "" ? 0 : prefix.length + 1);
	if (rest === "" || rest === "**") return {
		prefix,
		ending: "",
		test: () => true
	};
	const runs = rest.split(/[*?/]/);
	const ending = alternative.folder ? "" : runs.at(-1) ?? "";
	if (!alternative.folder && rest === `**/*${ending}`) return {
		prefix,
		ending,
		test: (path) => path.length > prefix.length && path.endsWith(ending)
	};
	const required = runs.reduce((longest, run) => run.length > longest.length ? run : longest);
	let globs;
	const test = (path) => {
		if (!path.includes(required)) return false;
		globs ??= globsOf(alternative).map((glob) => new $(glob.replace(/[[\]]/g, "\\$&"), MINIMATCH_OPTIONS));
		return globs.some((glob) => glob.match(path));
	};
	return {
		prefix,
		ending,
		test
	};
}

// src/model/paths/pattern-index.ts
const ENDING_CHARACTERS = 12;
const leaf = () => ({ entries: [] });
var PatternIndex = class {
	patterns;
	#root = leaf();
	constructor(patterns) {
		this.patterns = patterns;
		patterns.forEach((pattern, position) => {
			for (const { prefix, ending, test } of pattern.alternatives.map(compile)) {
				let folder = this.#root;
				for (const name of prefix === "" ? [] : prefix.split("/")) folder = require_collections.remember(folder.children ??= /* @__PURE__ */ new Map(), name, leaf);
				let place = folder;
				for (let at = ending.length - 1; at >= Math.max(0, ending.length - ENDING_CHARACTERS); at--) place = require_collections.remember(place.before ??= /* @__PURE__ */ new Map(), ending.charCodeAt(at), leaf);
				place.entries.push({
					pattern,
					position,
					test
				});
			}
		});
	}
	has(path) {
		return this.patterns.length > 0 && this.#search(require_text.toNfc(path));
	}
	first(path) {
		let first = 1e400;
		this.forEachMatch(path, (_, position) => first = Math.min(first, position));
		return this.patterns[first];
	}
	forEachMatch(path, visit) {
		if (this.patterns.length > 0) this.#search(require_text.toNfc(path), visit);
	}
	#search(path, visit) {
		let folder = this.#root;
		for (let start = 0; folder;) {
			let place = folder;
			for (let at = path.length - 1; place; place = place.before?.get(path.charCodeAt(at--))) for (const entry of place.entries) {
				if (!entry.test(path)) continue;
				if (!visit) return true;
				visit(entry.pattern, entry.position);
			}
			if (start > path.length || !folder.children) break;
			const slash = path.indexOf("/", start);
			const end = slash < 0 ? path.length : slash;
			folder = folder.children.get(path.slice(start, end));
			start = end + 1;
		}
		return false;
	}
};

// src/model/paths/matcher.ts
var Matcher = class {
	patterns;
	#granting;
	#subtracting;
	constructor(patterns) {
		this.patterns = patterns;
		const granting = patterns.filter((pattern) => !pattern.negated);
		this.#granting = new PatternIndex(granting);
		if (granting.length < patterns.length) this.#subtracting = new PatternIndex(patterns.filter(({ negated }) => negated));
	}
	matches(path) {
		return this.#granting.has(path) && !this.#subtracting?.has(path);
	}
	decidedBy(path) {
		return this.#subtracting?.first(path) ?? this.#granting.first(path);
	}
};

// src/model/files.ts
const MODE = {
	absent: "000000",
	file: "100644",
	folder: "040000",
	symlink: "120000",
	submodule: "160000"
};
function isProduct(kind) {
	return kind === "product" || kind === "test";
}
function isRegularFile(mode) {
	return mode.startsWith("100");
}
function isSameVersion(a, b) {
	return a?.oid === b?.oid && a?.mode === b?.mode;
}
function requireRegularFile({ path, mode }, rule) {
	if (isRegularFile(mode)) return;
	const kind = mode === MODE.symlink ? "symlink" : mode === MODE.submodule ? "submodule" : "folder";
	throw new require_refusal.Refusal(rule, `This is a ${kind}, not a file.`, "Replace it with a regular file.", { path });
}
function caseKey(path) {
	return /[\u0080-\uffff]/.test(path) ? path.toUpperCase().toLowerCase().normalize("NFC") : path.toLowerCase();
}

// src/model/criteria.ts
function criterionKey(id) {
	return id.normalize("NFC").toUpperCase().replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, "")).replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "\0").replace(/[^\p{L}\d\0]+/gu, "").replaceAll("\0", ".");
}
function criterionFinder(criteria) {
	const byKey = new Map(criteria.map((criterion) => [criterionKey(criterion.id), criterion]));
	return (name) => {
		const key = criterionKey(name);
		return byKey.get(key) ?? byKey.get(key.replace(/^\p{L}+(?=[\d.]+$)/u, ""));
	};
}
function mapCriteria({ dod, plan }) {
	const mapped = dod.criteria.map((criterion) => ({
		id: criterion.id,
		criterion,
		files: [],
		verifyOnly: false
	}));
	const find = criterionFinder(mapped);
	for (const { id, files } of plan?.mappings ?? []) find(id)?.files.push(...files);
	for (const { id } of plan?.verifyOnly ?? []) {
		const entry = find(id);
		if (entry) entry.verifyOnly = true;
	}
	return mapped;
}

Object.defineProperty(exports, "$", {
  enumerable: true,
  get: function () {
    return $;
  }
});
Object.defineProperty(exports, "MODE", {
  enumerable: true,
  get: function () {
    return MODE;
  }
});
Object.defineProperty(exports, "Matcher", {
  enumerable: true,
  get: function () {
    return Matcher;
  }
});
Object.defineProperty(exports, "PatternIndex", {
  enumerable: true,
  get: function () {
    return PatternIndex;
  }
});
Object.defineProperty(exports, "caseKey", {
  enumerable: true,
  get: function () {
    return caseKey;
  }
});
Object.defineProperty(exports, "criterionFinder", {
  enumerable: true,
  get: function () {
    return criterionFinder;
  }
});
Object.defineProperty(exports, "criterionKey", {
  enumerable: true,
  get: function () {
    return criterionKey;
  }
});
Object.defineProperty(exports, "exactPaths", {
  enumerable: true,
  get: function () {
    return exactPaths;
  }
});
Object.defineProperty(exports, "globsOf", {
  enumerable: true,
  get: function () {
    return globsOf;
  }
});
Object.defineProperty(exports, "isProduct", {
  enumerable: true,
  get: function () {
    return isProduct;
  }
});
Object.defineProperty(exports, "isRegularFile", {
  enumerable: true,
  get: function () {
    return isRegularFile;
  }
});
Object.defineProperty(exports, "isSameVersion", {
  enumerable: true,
  get: function () {
    return isSameVersion;
  }
});
Object.defineProperty(exports, "literalPattern", {
  enumerable: true,
  get: function () {
    return literalPattern;
  }
});
Object.defineProperty(exports, "literalPrefix", {
  enumerable: true,
  get: function () {
    return literalPrefix;
  }
});
Object.defineProperty(exports, "mapCriteria", {
  enumerable: true,
  get: function () {
    return mapCriteria;
  }
});
Object.defineProperty(exports, "parsePattern", {
  enumerable: true,
  get: function () {
    return parsePattern;
  }
});
Object.defineProperty(exports, "q", {
  enumerable: true,
  get: function () {
    return q;
  }
});
Object.defineProperty(exports, "requireRegularFile", {
  enumerable: true,
  get: function () {
    return requireRegularFile;
  }
});