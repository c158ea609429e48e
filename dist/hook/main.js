var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var import_shared_zod_v4_core_schemas = require("./shared-zod-v4-core-schemas.js");
var import_shared_model_policy_policy = require("./shared-model-policy-policy.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
var require_error=(0,import_shared_helpers.__commonJS)({"node_modules/commander/lib/error.js"(e){var t=class extends Error{constructor(r,s,n){super(n),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=s,this.exitCode=r,this.nestedError=void 0}},o=class extends t{constructor(r){super(1,"commander.invalidArgument",r),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};e.CommanderError=t,e.InvalidArgumentError=o}});
var require_argument=(0,import_shared_helpers.__commonJS)({"node_modules/commander/lib/argument.js"(i){var{InvalidArgumentError:t}=require_error(),a=class{constructor(e,r){switch(this.description=r||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.argChoices=void 0,e[0]){case"<":this.required=!0,this._name=e.slice(1,-1);break;case"[":this.required=!1,this._name=e.slice(1,-1);break;default:this.required=!0,this._name=e;break}this._name.endsWith("...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(e,r){return r===this.defaultValue||!Array.isArray(r)?[e]:(r.push(e),r)}default(e,r){return this.defaultValue=e,this.defaultValueDescription=r,this}argParser(e){return this.parseArg=e,this}choices(e){return this.argChoices=e.slice(),this.parseArg=(r,u)=>{if(!this.argChoices.includes(r))throw new t("Allowed choices are ".concat(this.argChoices.join(", "),"."));return this.variadic?this._collectValue(r,u):r},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function s(e){const r=e.name()+(e.variadic===!0?"...":"");return e.required?"<"+r+">":"["+r+"]"}i.Argument=a,i.humanReadableArgName=s}});
var require_help=(0,import_shared_helpers.__commonJS)({"node_modules/commander/lib/help.js"(h){var{humanReadableArgName:g}=require_argument(),y=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){const n=t.commands.filter(s=>!s._hidden),e=t._getHelpCommand();return e&&!e._hidden&&n.push(e),this.sortSubcommands&&n.sort((s,o)=>s.name().localeCompare(o.name())),n}compareOptions(t,n){const e=s=>s.short?s.short.replace(/^-/,""):s.long.replace(/^--/,"");return e(t).localeCompare(e(n))}visibleOptions(t){const n=t.options.filter(s=>!s.hidden),e=t._getHelpOption();if(e&&!e.hidden){const s=e.short&&t._findOption(e.short),o=e.long&&t._findOption(e.long);!s&&!o?n.push(e):e.long&&!o?n.push(t.createOption(e.long,e.description)):e.short&&!s&&n.push(t.createOption(e.short,e.description))}return this.sortOptions&&n.sort(this.compareOptions),n}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];const n=[];for(let e=t.parent;e;e=e.parent){const s=e.options.filter(o=>!o.hidden);n.push(...s)}return this.sortOptions&&n.sort(this.compareOptions),n}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(n=>{n.description=n.description||t._argsDescription[n.name()]||""}),t.registeredArguments.find(n=>n.description)?t.registeredArguments:[]}subcommandTerm(t){const n=t.registeredArguments.map(e=>g(e)).join(" ");return t._name+(t._aliases[0]?"|"+t._aliases[0]:"")+(t.options.length?" [options]":"")+(n?" "+n:"")}optionTerm(t){return t.flags}argumentTerm(t){return t.name()}longestSubcommandTermLength(t,n){return n.visibleCommands(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleSubcommandTerm(n.subcommandTerm(s)))),0)}longestOptionTermLength(t,n){return n.visibleOptions(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleOptionTerm(n.optionTerm(s)))),0)}longestGlobalOptionTermLength(t,n){return n.visibleGlobalOptions(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleOptionTerm(n.optionTerm(s)))),0)}longestArgumentTermLength(t,n){return n.visibleArguments(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleArgumentTerm(n.argumentTerm(s)))),0)}commandUsage(t){let n=t._name;t._aliases[0]&&(n=n+"|"+t._aliases[0]);let e="";for(let s=t.parent;s;s=s.parent)e=s.name()+" "+e;return e+n+" "+t.usage()}commandDescription(t){return t.description()}subcommandDescription(t){return t.summary()||t.description()}optionDescription(t){const n=[];if(t.argChoices&&n.push("choices: ".concat(t.argChoices.map(e=>JSON.stringify(e)).join(", "))),t.defaultValue!==void 0&&(t.required||t.optional||t.isBoolean()&&typeof t.defaultValue=="boolean")&&n.push("default: ".concat(t.defaultValueDescription||JSON.stringify(t.defaultValue))),t.presetArg!==void 0&&t.optional&&n.push("preset: ".concat(JSON.stringify(t.presetArg))),t.envVar!==void 0&&n.push("env: ".concat(t.envVar)),n.length>0){const e="(".concat(n.join(", "),")");return t.description?"".concat(t.description," ").concat(e):e}return t.description}argumentDescription(t){const n=[];if(t.argChoices&&n.push("choices: ".concat(t.argChoices.map(e=>JSON.stringify(e)).join(", "))),t.defaultValue!==void 0&&n.push("default: ".concat(t.defaultValueDescription||JSON.stringify(t.defaultValue))),n.length>0){const e="(".concat(n.join(", "),")");return t.description?"".concat(t.description," ").concat(e):e}return t.description}formatItemList(t,n,e){return n.length===0?[]:[e.styleTitle(t),...n,""]}groupItems(t,n,e){const s=new Map;return t.forEach(o=>{const i=e(o);s.has(i)||s.set(i,[])}),n.forEach(o=>{const i=e(o);s.has(i)||s.set(i,[]),s.get(i).push(o)}),s}formatHelp(t,n){const e=n.padWidth(t,n),s=n.helpWidth??80;function o(r,a){return n.formatItem(r,e,a,n)}let i=["".concat(n.styleTitle("Usage:")," ").concat(n.styleUsage(n.commandUsage(t))),""];const c=n.commandDescription(t);c.length>0&&(i=i.concat([n.boxWrap(n.styleCommandDescription(c),s),""]));const m=n.visibleArguments(t).map(r=>o(n.styleArgumentTerm(n.argumentTerm(r)),n.styleArgumentDescription(n.argumentDescription(r))));if(i=i.concat(this.formatItemList("Arguments:",m,n)),this.groupItems(t.options,n.visibleOptions(t),r=>r.helpGroupHeading??"Options:").forEach((r,a)=>{const d=r.map(p=>o(n.styleOptionTerm(n.optionTerm(p)),n.styleOptionDescription(n.optionDescription(p))));i=i.concat(this.formatItemList(a,d,n))}),n.showGlobalOptions){const r=n.visibleGlobalOptions(t).map(a=>o(n.styleOptionTerm(n.optionTerm(a)),n.styleOptionDescription(n.optionDescription(a))));i=i.concat(this.formatItemList("Global Options:",r,n))}return this.groupItems(t.commands,n.visibleCommands(t),r=>r.helpGroup()||"Commands:").forEach((r,a)=>{const d=r.map(p=>o(n.styleSubcommandTerm(n.subcommandTerm(p)),n.styleSubcommandDescription(n.subcommandDescription(p))));i=i.concat(this.formatItemList(a,d,n))}),i.join(`
`)}displayWidth(t){return f(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n==="[command]"?this.styleSubcommandText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleCommandText(n)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleSubcommandText(n)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,n){return Math.max(n.longestOptionTermLength(t,n),n.longestGlobalOptionTermLength(t,n),n.longestSubcommandTermLength(t,n),n.longestArgumentTermLength(t,n))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,n,e,s){const i=" ".repeat(2);if(!e)return i+t;const c=t.padEnd(n+t.length-s.displayWidth(t)),m=2,u=(this.helpWidth??80)-n-m-2;let r;return u<this.minWidthToWrap||s.preformatted(e)?r=e:r=s.boxWrap(e,u).replace(/\n/g,`
`+" ".repeat(n+m)),i+c+" ".repeat(m)+r.replace(/\n/g,`
`.concat(i))}boxWrap(t,n){if(n<this.minWidthToWrap)return t;const e=t.split(/\r\n|\n/),s=/[\s]*[^\s]+/g,o=[];return e.forEach(i=>{const c=i.match(s);if(c===null){o.push("");return}let m=[c.shift()],l=this.displayWidth(m[0]);c.forEach(u=>{const r=this.displayWidth(u);if(l+r<=n){m.push(u),l+=r;return}o.push(m.join(""));const a=u.trimStart();m=[a],l=this.displayWidth(a)}),o.push(m.join(""))}),o.join(`
`)}};function f(t){const n=/\x1b\[\d*(;\d*)*m/g;return t.replace(n,"")}h.Help=y,h.stripColor=f}});
var require_option=(0,import_shared_helpers.__commonJS)({"node_modules/commander/lib/option.js"(h){var{InvalidArgumentError:c}=require_error(),u=class{constructor(t,i){this.flags=t,this.description=i||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(t),this.mandatory=!1;const e=p(t);this.short=e.shortFlag,this.long=e.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,i){return this.defaultValue=t,this.defaultValueDescription=i,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let i=t;return typeof t=="string"&&(i={[t]:!0}),this.implied=Object.assign(this.implied||{},i),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,i){return i===this.defaultValue||!Array.isArray(i)?[t]:(i.push(t),i)}choices(t){return this.argChoices=t.slice(),this.parseArg=(i,e)=>{if(!this.argChoices.includes(i))throw new c("Allowed choices are ".concat(this.argChoices.join(", "),"."));return this.variadic?this._collectValue(i,e):i},this}name(){return this.long?this.long.replace(/^--/,""):this.short.replace(/^-/,"")}attributeName(){return this.negate?l(this.name().replace(/^no-/,"")):l(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){return!this.required&&!this.optional&&!this.negate}},d=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(i=>{i.negate?this.negativeOptions.set(i.attributeName(),i):this.positiveOptions.set(i.attributeName(),i)}),this.negativeOptions.forEach((i,e)=>{this.positiveOptions.has(e)&&this.dualOptions.add(e)})}valueFromOption(t,i){const e=i.attributeName();if(!this.dualOptions.has(e))return!0;const r=this.negativeOptions.get(e).presetArg,n=r!==void 0?r:!1;return i.negate===(n===t)}};function l(t){return t.split("-").reduce((i,e)=>i+e[0].toUpperCase()+e.slice(1))}function p(t){let i,e;const r=/^-[^-]$/,n=/^--[^-]/,s=t.split(/[ |,]+/).concat("guard");if(r.test(s[0])&&(i=s.shift()),n.test(s[0])&&(e=s.shift()),!i&&r.test(s[0])&&(i=s.shift()),!i&&n.test(s[0])&&(i=e,e=s.shift()),s[0].startsWith("-")){const o=s[0],a="option creation failed due to '".concat(o,"' in option flags '").concat(t,"'");throw/^-[^-][^-]/.test(o)?new Error("".concat(a,`
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`)):r.test(o)?new Error("".concat(a,`
- too many short flags`)):n.test(o)?new Error("".concat(a,`
- too many long flags`)):new Error("".concat(a,`
- unrecognised flag format`))}if(i===void 0&&e===void 0)throw new Error("option creation failed due to no flags found in '".concat(t,"'."));return{shortFlag:i,longFlag:e}}h.Option=u,h.DualOptions=d}});
var require_suggestSimilar=(0,import_shared_helpers.__commonJS)({"node_modules/commander/lib/suggestSimilar.js"(m){var h=3;function f(i,n){if(Math.abs(i.length-n.length)>h)return Math.max(i.length,n.length);const l=[];for(let t=0;t<=i.length;t++)l[t]=[t];for(let t=0;t<=n.length;t++)l[0][t]=t;for(let t=1;t<=n.length;t++)for(let e=1;e<=i.length;e++){let o=1;i[e-1]===n[t-1]?o=0:o=1,l[e][t]=Math.min(l[e-1][t]+1,l[e][t-1]+1,l[e-1][t-1]+o),e>1&&t>1&&i[e-1]===n[t-2]&&i[e-2]===n[t-1]&&(l[e][t]=Math.min(l[e][t],l[e-2][t-2]+1))}return l[i.length][n.length]}function u(i,n){if(!n||n.length===0)return"";n=Array.from(new Set(n));const l=i.startsWith("--");l&&(i=i.slice(2),n=n.map(r=>r.slice(2)));let t=[],e=h;const o=.4;return n.forEach(r=>{if(r.length<=1)return;const s=f(i,r),g=Math.max(i.length,r.length);(g-s)/g>o&&(s<e?(e=s,t=[r]):s===e&&t.push(r))}),t.sort((r,s)=>r.localeCompare(s)),l&&(t=t.map(r=>"--".concat(r))),t.length>1?`
(Did you mean one of `.concat(t.join(", "),"?)"):t.length===1?`
(Did you mean `.concat(t[0],"?)"):""}m.suggestSimilar=u}});
var require_command=(0,import_shared_helpers.__commonJS)({"node_modules/commander/lib/command.js"(C){var E=(0,import_shared_helpers.__require)("node:events").EventEmitter,f=(0,import_shared_helpers.__require)("node:child_process"),m=(0,import_shared_helpers.__require)("node:path"),d=(0,import_shared_helpers.__require)("node:fs"),c=(0,import_shared_helpers.__require)("node:process"),{Argument:H,humanReadableArgName:x}=require_argument(),{CommanderError:_}=require_error(),{Help:V,stripColor:k}=require_help(),{Option:O,DualOptions:S}=require_option(),{suggestSimilar:v}=require_suggestSimilar(),y=class w extends E{constructor(t){super(),this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=t||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this._exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:e=>c.stdout.write(e),writeErr:e=>c.stderr.write(e),outputError:(e,i)=>i(e),getOutHelpWidth:()=>c.stdout.isTTY?c.stdout.columns:void 0,getErrHelpWidth:()=>c.stderr.isTTY?c.stderr.columns:void 0,getOutHasColors:()=>g()??(c.stdout.isTTY&&c.stdout.hasColors?.()),getErrHasColors:()=>g()??(c.stderr.isTTY&&c.stderr.hasColors?.()),stripColor:e=>k(e)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,this._helpOption=t._helpOption,this._helpCommand=t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t._showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,this}_getCommandAndAncestors(){const t=[];for(let e=this;e;e=e.parent)t.push(e);return t}command(t,e,i){let s=e,n=i;typeof s=="object"&&s!==null&&(n=s,s=null),n=n||{};const[,o,a]=t.match(/([^ ]+) *(.*)/),l=this.createCommand(o);return s&&(l.description(s),l._executableHandler=!0),n.isDefault&&(this._defaultCommandName=l._name),l._hidden=!!(n.noHelp||n.hidden),l._executableFile=n.executableFile||null,a&&l.arguments(a),this._registerCommand(l),l.parent=this,l.copyInheritedSettings(this),s?this:l}createCommand(t){return new w(t)}createHelp(){return Object.assign(new V,this.configureHelp())}configureHelp(t){return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){return this._showSuggestionAfterError=!!t,this}addCommand(t,e){if(!t._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return e=e||{},e.isDefault&&(this._defaultCommandName=t._name),(e.noHelp||e.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,t._checkForBrokenPassThrough(),this}createArgument(t,e){return new H(t,e)}argument(t,e,i,s){const n=this.createArgument(t,e);return typeof i=="function"?n.default(s).argParser(i):n.default(i),this.addArgument(n),this}arguments(t){return t.trim().split(/ +/).forEach(e=>{this.argument(e)}),this}addArgument(t){const e=this.registeredArguments.slice(-1)[0];if(e?.variadic)throw new Error("only the last argument can be variadic '".concat(e.name(),"'"));if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error("a default value for a required argument is never used: '".concat(t.name(),"'"));return this.registeredArguments.push(t),this}helpCommand(t,e){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;const i=t??"help [command]",[,s,n]=i.match(/([^ ]+) *(.*)/),o=e??"display help for command",a=this.createCommand(s);return a.helpOption(!1),n&&a.arguments(n),o&&a.description(o),this._addImplicitHelpCommand=!0,this._helpCommand=a,(t||e)&&this._initCommandGroup(a),this}addHelpCommand(t,e){return typeof t!="object"?(this.helpCommand(t,e),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,e){const i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error("Unexpected value for event passed to hook : '".concat(t,`'.
Expecting one of '`).concat(i.join("', '"),"'"));return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(e):this._lifeCycleHooks[t]=[e],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=e=>{if(e.code!=="commander.executeSubCommandAsync")throw e},this}_exit(t,e,i){this._exitCallback&&this._exitCallback(new _(t,e,i)),c.exit(t)}action(t){const e=i=>{const s=this.registeredArguments.length,n=i.slice(0,s);return this._storeOptionsAsProperties?n[s]=this:n[s]=this.opts(),n.push(this),t.apply(this,n)};return this._actionHandler=e,this}createOption(t,e){return new O(t,e)}_callParseArg(t,e,i,s){try{return t.parseArg(e,i)}catch(n){if(n.code==="commander.invalidArgument"){const o="".concat(s," ").concat(n.message);this.error(o,{exitCode:n.exitCode,code:n.code})}throw n}}_registerOption(t){const e=t.short&&this._findOption(t.short)||t.long&&this._findOption(t.long);if(e){const i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error("Cannot add option '".concat(t.flags,"'").concat(this._name&&" to command '".concat(this._name,"'")," due to conflicting flag '").concat(i,`'
-  already used by option '`).concat(e.flags,"'"))}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){const e=s=>[s.name()].concat(s.aliases()),i=e(t).find(s=>this._findCommand(s));if(i){const s=e(this._findCommand(i)).join("|"),n=e(t).join("|");throw new Error("cannot add command '".concat(n,"' as already have command '").concat(s,"'"))}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(t);const e=t.name(),i=t.attributeName();if(t.negate){const n=t.long.replace(/^--no-/,"--");this._findOption(n)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");const s=(n,o,a)=>{n==null&&t.presetArg!==void 0&&(n=t.presetArg);const l=this.getOptionValue(i);n!==null&&t.parseArg?n=this._callParseArg(t,n,l,o):n!==null&&t.variadic&&(n=t._collectValue(n,l)),n==null&&(t.negate?n=!1:t.isBoolean()||t.optional?n=!0:n=""),this.setOptionValueWithSource(i,n,a)};return this.on("option:"+e,n=>{const o="error: option '".concat(t.flags,"' argument '").concat(n,"' is invalid.");s(n,o,"cli")}),t.envVar&&this.on("optionEnv:"+e,n=>{const o="error: option '".concat(t.flags,"' value '").concat(n,"' from env '").concat(t.envVar,"' is invalid.");s(n,o,"env")}),this}_optionEx(t,e,i,s,n){if(typeof e=="object"&&e instanceof O)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");const o=this.createOption(e,i);if(o.makeOptionMandatory(!!t.mandatory),typeof s=="function")o.default(n).argParser(s);else if(s instanceof RegExp){const a=s;s=(l,u)=>{const r=a.exec(l);return r?r[0]:u},o.default(n).argParser(s)}else o.default(s);return this.addOption(o)}option(t,e,i,s){return this._optionEx({},t,e,i,s)}requiredOption(t,e,i,s){return this._optionEx({mandatory:!0},t,e,i,s)}combineFlagAndOptionalValue(t=!0){return this._combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&!this.parent._enablePositionalOptions)throw new Error("passThroughOptions cannot be used for '".concat(this._name,"' without turning on enablePositionalOptions for parent command(s)"))}storeOptionsAsProperties(t=!0){if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before setting option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,e){return this.setOptionValueWithSource(t,e,void 0)}setOptionValueWithSource(t,e,i){return this._storeOptionsAsProperties?this[t]=e:this._optionValues[t]=e,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){let e;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(e=i.getOptionValueSource(t))}),e}_prepareUserArgs(t,e){if(t!==void 0&&!Array.isArray(t))throw new Error("first parameter to parse must be array or undefined");if(e=e||{},t===void 0&&e.from===void 0){c.versions?.electron&&(e.from="electron");const s=c.execArgv??[];(s.includes("-e")||s.includes("--eval")||s.includes("-p")||s.includes("--print"))&&(e.from="eval")}t===void 0&&(t=c.argv),this.rawArgs=t.slice();let i;switch(e.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electron":c.defaultApp?(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error("unexpected parse option { from: '".concat(e.from,"' }"))}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,e){this._prepareForParse();const i=this._prepareUserArgs(t,e);return this._parseCommand([],i),this}async parseAsync(t,e){this._prepareForParse();const i=this._prepareUserArgs(t,e);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState._optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,e,i){if(d.existsSync(t))return;const s=e?"searched for local subcommand relative to directory '".concat(e,"'"):"no directory for search for local subcommand, use .executableDir() to supply a custom directory",n="'".concat(t,`' does not exist
 - if '`).concat(i,`' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - `).concat(s);throw new Error(n)}_executeSubCommand(t,e){e=e.slice();let i=!1;const s=[".js",".ts",".tsx",".mjs",".cjs"];function n(r,h){const p=m.resolve(r,h);if(d.existsSync(p))return p;if(s.includes(m.extname(h)))return;const b=s.find(F=>d.existsSync("".concat(p).concat(F)));if(b)return"".concat(p).concat(b)}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let o=t._executableFile||"".concat(this._name,"-").concat(t._name),a=this._executableDir||"";if(this._scriptPath){let r;try{r=d.realpathSync(this._scriptPath)}catch{r=this._scriptPath}a=m.resolve(m.dirname(r),a)}if(a){let r=n(a,o);if(!r&&!t._executableFile&&this._scriptPath){const h=m.basename(this._scriptPath,m.extname(this._scriptPath));h!==this._name&&(r=n(a,"".concat(h,"-").concat(t._name)))}o=r||o}i=s.includes(m.extname(o));let l;c.platform!=="win32"?i?(e.unshift(o),e=A(c.execArgv).concat(e),l=f.spawn(c.argv[0],e,{stdio:"inherit"})):l=f.spawn(o,e,{stdio:"inherit"}):(this._checkForMissingExecutable(o,a,t._name),e.unshift(o),e=A(c.execArgv).concat(e),l=f.spawn(c.execPath,e,{stdio:"inherit"})),l.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(h=>{c.on(h,()=>{l.killed===!1&&l.exitCode===null&&l.kill(h)})});const u=this._exitCallback;l.on("close",r=>{r=r??1,u?u(new _(r,"commander.executeSubCommandAsync","(close)")):c.exit(r)}),l.on("error",r=>{if(r.code==="ENOENT")this._checkForMissingExecutable(o,a,t._name);else if(r.code==="EACCES")throw new Error("'".concat(o,"' not executable"));if(!u)c.exit(1);else{const h=new _(1,"commander.executeSubCommandAsync","(error)");h.nestedError=r,u(h)}}),this.runningCommand=l}_dispatchSubcommand(t,e,i){const s=this._findCommand(t);s||this.help({error:!0}),s._prepareForParse();let n;return n=this._chainOrCallSubCommandHook(n,s,"preSubcommand"),n=this._chainOrCall(n,()=>{if(s._executableHandler)this._executeSubCommand(s,e.concat(i));else return s._parseCommand(e,i)}),n}_dispatchHelpCommand(t){t||this.help();const e=this._findCommand(t);return e&&!e._executableHandler&&e.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.long??this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,e)=>{t.required&&this.args[e]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){const t=(i,s,n)=>{let o=s;if(s!==null&&i.parseArg){const a="error: command-argument value '".concat(s,"' is invalid for argument '").concat(i.name(),"'.");o=this._callParseArg(i,s,n,a)}return o};this._checkNumberOfArguments();const e=[];this.registeredArguments.forEach((i,s)=>{let n=i.defaultValue;i.variadic?s<this.args.length?(n=this.args.slice(s),i.parseArg&&(n=n.reduce((o,a)=>t(i,a,o),i.defaultValue))):n===void 0&&(n=[]):s<this.args.length&&(n=this.args[s],i.parseArg&&(n=t(i,n,i.defaultValue))),e[s]=n}),this.processedArgs=e}_chainOrCall(t,e){return t?.then&&typeof t.then=="function"?t.then(()=>e()):e()}_chainOrCallHooks(t,e){let i=t;const s=[];return this._getCommandAndAncestors().reverse().filter(n=>n._lifeCycleHooks[e]!==void 0).forEach(n=>{n._lifeCycleHooks[e].forEach(o=>{s.push({hookedCommand:n,callback:o})})}),e==="postAction"&&s.reverse(),s.forEach(n=>{i=this._chainOrCall(i,()=>n.callback(n.hookedCommand,this))}),i}_chainOrCallSubCommandHook(t,e,i){let s=t;return this._lifeCycleHooks[i]!==void 0&&this._lifeCycleHooks[i].forEach(n=>{s=this._chainOrCall(s,()=>n(this,e))}),s}_parseCommand(t,e){const i=this.parseOptions(e);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(i.operands),e=i.unknown,this.args=t.concat(e),t&&this._findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),e);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this._defaultCommandName)return this._outputHelpIfRequested(e),this._dispatchSubcommand(this._defaultCommandName,t,e);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),this._outputHelpIfRequested(i.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();const s=()=>{i.unknown.length>0&&this.unknownOption(i.unknown[0])},n="command:".concat(this.name());if(this._actionHandler){s(),this._processArguments();let o;return o=this._chainOrCallHooks(o,"preAction"),o=this._chainOrCall(o,()=>this._actionHandler(this.processedArgs)),this.parent&&(o=this._chainOrCall(o,()=>{this.parent.emit(n,t,e)})),o=this._chainOrCallHooks(o,"postAction"),o}if(this.parent?.listenerCount(n))s(),this._processArguments(),this.parent.emit(n,t,e);else if(t.length){if(this._findCommand("*"))return this._dispatchSubcommand("*",t,e);this.listenerCount("command:*")?this.emit("command:*",t,e):this.commands.length?this.unknownCommand():(s(),this._processArguments())}else this.commands.length?(s(),this.help({error:!0})):(s(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(e=>e._name===t||e._aliases.includes(t))}_findOption(t){return this.options.find(e=>e.is(t))}_checkForMissingMandatoryOptions(){this._getCommandAndAncestors().forEach(t=>{t.options.forEach(e=>{e.mandatory&&t.getOptionValue(e.attributeName())===void 0&&t.missingMandatoryOptionValue(e)})})}_checkForConflictingLocalOptions(){const t=this.options.filter(i=>{const s=i.attributeName();return this.getOptionValue(s)===void 0?!1:this.getOptionValueSource(s)!=="default"});t.filter(i=>i.conflictsWith.length>0).forEach(i=>{const s=t.find(n=>i.conflictsWith.includes(n.attributeName()));s&&this._conflictingOption(i,s)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){const e=[],i=[];let s=e;function n(r){return r.length>1&&r[0]==="-"}const o=r=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(r)?!this._getCommandAndAncestors().some(h=>h.options.map(p=>p.short).some(p=>/^-\d$/.test(p))):!1;let a=null,l=null,u=0;for(;u<t.length||l;){const r=l??t[u++];if(l=null,r==="--"){s===i&&s.push(r),s.push(...t.slice(u));break}if(a&&(!n(r)||o(r))){this.emit("option:".concat(a.name()),r);continue}if(a=null,n(r)){const h=this._findOption(r);if(h){if(h.required){const p=t[u++];p===void 0&&this.optionMissingArgument(h),this.emit("option:".concat(h.name()),p)}else if(h.optional){let p=null;u<t.length&&(!n(t[u])||o(t[u]))&&(p=t[u++]),this.emit("option:".concat(h.name()),p)}else this.emit("option:".concat(h.name()));a=h.variadic?h:null;continue}}if(r.length>2&&r[0]==="-"&&r[1]!=="-"){const h=this._findOption("-".concat(r[1]));if(h){h.required||h.optional&&this._combineFlagAndOptionalValue?this.emit("option:".concat(h.name()),r.slice(2)):(this.emit("option:".concat(h.name())),l="-".concat(r.slice(2)));continue}}if(/^--[^=]+=/.test(r)){const h=r.indexOf("="),p=this._findOption(r.slice(0,h));if(p&&(p.required||p.optional)){this.emit("option:".concat(p.name()),r.slice(h+1));continue}}if(s===e&&n(r)&&!(this.commands.length===0&&o(r))&&(s=i),(this._enablePositionalOptions||this._passThroughOptions)&&e.length===0&&i.length===0){if(this._findCommand(r)){e.push(r),i.push(...t.slice(u));break}else if(this._getHelpCommand()&&r===this._getHelpCommand().name()){e.push(r,...t.slice(u));break}else if(this._defaultCommandName){i.push(r,...t.slice(u));break}}if(this._passThroughOptions){s.push(r,...t.slice(u));break}s.push(r)}return{operands:e,unknown:i}}opts(){if(this._storeOptionsAsProperties){const t={},e=this.options.length;for(let i=0;i<e;i++){const s=this.options[i].attributeName();t[s]=s===this._versionOptionName?this._version:this[s]}return t}return this._optionValues}optsWithGlobals(){return this._getCommandAndAncestors().reduce((t,e)=>Object.assign(t,e.opts()),{})}error(t,e){this._outputConfiguration.outputError("".concat(t,`
`),this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr("".concat(this._showHelpAfterError,`
`)):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));const i=e||{},s=i.exitCode||1,n=i.code||"commander.error";this._exit(s,n,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in c.env){const e=t.attributeName();(this.getOptionValue(e)===void 0||["default","config","env"].includes(this.getOptionValueSource(e)))&&(t.required||t.optional?this.emit("optionEnv:".concat(t.name()),c.env[t.envVar]):this.emit("optionEnv:".concat(t.name())))}})}_parseOptionsImplied(){const t=new S(this.options),e=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&e(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(s=>!e(s)).forEach(s=>{this.setOptionValueWithSource(s,i.implied[s],"implied")})})}missingArgument(t){const e="error: missing required argument '".concat(t,"'");this.error(e,{code:"commander.missingArgument"})}optionMissingArgument(t){const e="error: option '".concat(t.flags,"' argument missing");this.error(e,{code:"commander.optionMissingArgument"})}missingMandatoryOptionValue(t){const e="error: required option '".concat(t.flags,"' not specified");this.error(e,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,e){const i=o=>{const a=o.attributeName(),l=this.getOptionValue(a),u=this.options.find(h=>h.negate&&a===h.attributeName()),r=this.options.find(h=>!h.negate&&a===h.attributeName());return u&&(u.presetArg===void 0&&l===!1||u.presetArg!==void 0&&l===u.presetArg)?u:r||o},s=o=>{const a=i(o),l=a.attributeName();return this.getOptionValueSource(l)==="env"?"environment variable '".concat(a.envVar,"'"):"option '".concat(a.flags,"'")},n="error: ".concat(s(t)," cannot be used with ").concat(s(e));this.error(n,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let e="";if(t.startsWith("--")&&this._showSuggestionAfterError){let s=[],n=this;do{const o=n.createHelp().visibleOptions(n).filter(a=>a.long).map(a=>a.long);s=s.concat(o),n=n.parent}while(n&&!n._enablePositionalOptions);e=v(t,s)}const i="error: unknown option '".concat(t,"'").concat(e);this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;const e=this.registeredArguments.length,i=e===1?"":"s",s=this.parent?" for '".concat(this.name(),"'"):"",n="error: too many arguments".concat(s,". Expected ").concat(e," argument").concat(i," but got ").concat(t.length,".");this.error(n,{code:"commander.excessArguments"})}unknownCommand(){const t=this.args[0];let e="";if(this._showSuggestionAfterError){const s=[];this.createHelp().visibleCommands(this).forEach(n=>{s.push(n.name()),n.alias()&&s.push(n.alias())}),e=v(t,s)}const i="error: unknown command '".concat(t,"'").concat(e);this.error(i,{code:"commander.unknownCommand"})}version(t,e,i){if(t===void 0)return this._version;this._version=t,e=e||"-V, --version",i=i||"output the version number";const s=this.createOption(e,i);return this._versionOptionName=s.attributeName(),this._registerOption(s),this.on("option:"+s.name(),()=>{this._outputConfiguration.writeOut("".concat(t,`
`)),this._exit(0,"commander.version",t)}),this}description(t,e){return t===void 0&&e===void 0?this._description:(this._description=t,e&&(this._argsDescription=e),this)}summary(t){return t===void 0?this._summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let e=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(e=this.commands[this.commands.length-1]),t===e._name)throw new Error("Command alias can't be the same as its name");const i=this.parent?._findCommand(t);if(i){const s=[i.name()].concat(i.aliases()).join("|");throw new Error("cannot add alias '".concat(t,"' to command '").concat(this.name(),"' as already have command '").concat(s,"'"))}return e._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(e=>this.alias(e)),this)}usage(t){if(t===void 0){if(this._usage)return this._usage;const e=this.registeredArguments.map(i=>x(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.registeredArguments.length?e:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){return this._name=m.basename(t,m.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){const e=this.createHelp(),i=this._getOutputContext(t);e.prepareContext({error:i.error,helpWidth:i.helpWidth,outputHasColors:i.hasColors});const s=e.formatHelp(this,e);return i.hasColors?s:this._outputConfiguration.stripColor(s)}_getOutputContext(t){t=t||{};const e=!!t.error;let i,s,n;return e?(i=a=>this._outputConfiguration.writeErr(a),s=this._outputConfiguration.getErrHasColors(),n=this._outputConfiguration.getErrHelpWidth()):(i=a=>this._outputConfiguration.writeOut(a),s=this._outputConfiguration.getOutHasColors(),n=this._outputConfiguration.getOutHelpWidth()),{error:e,write:a=>(s||(a=this._outputConfiguration.stripColor(a)),i(a)),hasColors:s,helpWidth:n}}outputHelp(t){let e;typeof t=="function"&&(e=t,t=void 0);const i=this._getOutputContext(t),s={error:i.error,write:i.write,command:this};this._getCommandAndAncestors().reverse().forEach(o=>o.emit("beforeAllHelp",s)),this.emit("beforeHelp",s);let n=this.helpInformation({error:i.error});if(e&&(n=e(n),typeof n!="string"&&!Buffer.isBuffer(n)))throw new Error("outputHelp callback must return a string or a Buffer");i.write(n),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",s),this._getCommandAndAncestors().forEach(o=>o.emit("afterAllHelp",s))}helpOption(t,e){return typeof t=="boolean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??"-h, --help",e??"display help for command"),(t||e)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let e=Number(c.exitCode??0);e===0&&t&&typeof t!="function"&&t.error&&(e=1),this._exit(e,"commander.help","(outputHelp)")}addHelpText(t,e){const i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '`.concat(i.join("', '"),"'"));const s="".concat(t,"Help");return this.on(s,n=>{let o;typeof e=="function"?o=e({error:n.error,command:n.command}):o=e,o&&n.write("".concat(o,`
`))}),this}_outputHelpIfRequested(t){const e=this._getHelpOption();e&&t.find(s=>e.is(s))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function A(P){return P.map(t=>{if(!t.startsWith("--inspect"))return t;let e,i="127.0.0.1",s="9229",n;return(n=t.match(/^(--inspect(-brk)?)$/))!==null?e=n[1]:(n=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(e=n[1],/^\d+$/.test(n[3])?s=n[3]:i=n[3]):(n=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(e=n[1],i=n[3],s=n[4]),e&&s!=="0"?"".concat(e,"=").concat(i,":").concat(parseInt(s)+1):t})}function g(){if(c.env.NO_COLOR||c.env.FORCE_COLOR==="0"||c.env.FORCE_COLOR==="false")return!1;if(c.env.FORCE_COLOR||c.env.CLICOLOR_FORCE!==void 0)return!0}C.Command=y,C.useColor=g}});
var require_commander=(0,import_shared_helpers.__commonJS)({"node_modules/commander/index.js"(r){var{Argument:a}=require_argument(),{Command:n}=require_command(),{CommanderError:i,InvalidArgumentError:o}=require_error(),{Help:u}=require_help(),{Option:d}=require_option();r.program=new n,r.createCommand=e=>new n(e),r.createOption=(e,m)=>new d(e,m),r.createArgument=(e,m)=>new a(e,m),r.Command=n,r.Option=d,r.Argument=a,r.Help=u,r.CommanderError=i,r.InvalidArgumentError=o,r.InvalidOptionArgumentError=o}});
//! src/agents/hook/decide.ts
const path4 = require("node:path");
//! src/engine/report.ts
var text = (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)());
var oid = (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)());
var findingSchema = (0, import_shared_zod_v4_core_schemas.object)({
rule: (0, import_shared_zod_v4_core_schemas._enum)(Object.keys(import_shared_zod_v4_core_schemas.FINDING_KINDS)),
severity: (0, import_shared_zod_v4_core_schemas._enum)(import_shared_zod_v4_core_schemas.SEVERITIES),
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
return repeats === 0 ? 0 : import_shared_zod_v4_core_schemas.SEVERITIES.indexOf(finding.severity) * findings.length + repeats;
});
}
var MOST_FOR_AGENTS = 20;
function groupsOf(all, mostAt) {
return [...(0, import_shared_model_collections.groupBy)(all, ({ severity }) => severity)].flatMap(
([severity, ofSeverity]) => [...(0, import_shared_model_collections.groupBy)(ofSeverity, ({ rule }) => rule)].map(([rule, findings]) => {
const most = mostAt(severity);
const shown = mostUseful(findings, most, ({ fix }) => fix);
const messages = (0, import_shared_model_collections.unique)(shown.map(({ message }) => message));
const unlisted = findings.filter(({ command }) => !command?.startsWith("mnm-gate amend"));
const entries = (0, import_shared_model_collections.unique)(unlisted.map(({ entry }) => entry)).filter((entry) => entry !== void 0);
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
entries: entries.slice(0, most),
entriesLeftOut: Math.max(0, entries.length - most)
};
})
);
}
function findingLines(findings) {
return groupsOf(findings, () => MOST_FOR_AGENTS).flatMap(({ rule, severity, remedies, findingsLeftOut }) => [
...remedies.flatMap(({ fix, problems }) => [
...problems.flatMap(([message, alike]) => [
"".concat(severity, " ").concat(rule, ": ").concat(message),
...alike.flatMap(({ path: path5 }) => path5 === void 0 ? [] : "  ".concat(path5))
]),
"  Fix: ".concat(fix)
]),
...findingsLeftOut > 0 ? ["  And ".concat(findingsLeftOut, " more.")] : []
]);
}
//! src/agents/real-path.ts
const fs = require("node:fs");
const path = require("node:path");
var MOST_LINKS = 40;
var SEPARATORS = process.platform === "win32" ? /[\\/]/ : /\//;
function placesOf(given, cwd) {
const spellings = [path.isAbsolute(given) ? given : "".concat(cwd).concat(path.sep).concat(given), path.resolve(cwd, given)];
return (0, import_shared_model_collections.unique)(
spellings.flatMap((file) => [follow(file), path.join(follow(path.dirname(file)), path.basename(file))])
);
}
function follow(file, links = 0) {
if (links > MOST_LINKS) throw (0, import_shared_minimatch_esm_index_min.refusal)("".concat(file, " leads into a loop of symlinks."), "Write to the file's real path.");
const { root } = path.parse(file);
let reached = root;
for (const segment of file.slice(root.length).split(SEPARATORS)) {
const next = path.join(reached, segment);
const stats = fs.existsSync(reached) && fs.statSync(reached).isDirectory() ? fs.lstatSync(next, { throwIfNoEntry: false }) : void 0;
if (stats?.isSymbolicLink()) {
const target = fs.readlinkSync(next);
reached = follow(path.isAbsolute(target) ? target : "".concat(reached).concat(path.sep).concat(target), links + 1);
} else {
reached = stats ? fs.realpathSync.native(next) : next;
}
}
return reached;
}
function pathWithin(root, file) {
const relative = path.relative(root, file).split(path.sep).join("/");
return /^(\.\.(\/|$)|$)/.test(relative) || path.isAbsolute(relative) ? void 0 : relative;
}
function findWorkTree(folder) {
if (fs.existsSync(path.join(folder, ".git"))) return folder;
return path.dirname(folder) === folder ? void 0 : findWorkTree(path.dirname(folder));
}
//! src/agents/hook/memo.ts
const fs2 = require("node:fs");
const path2 = require("node:path");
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
//! src/agents/hook/memo.ts
var MEMO_FORMAT = 2;
var Memo = class _Memo {
constructor(file, key) {
this.file = file;
this.key = key;
}
file;
key;
/** Undefined where git cannot name the commits, as before the first. */
static async open(root, { base, task, dod, plan, spec }) {
const refs = ["HEAD", base ?? "HEAD", "--branches", "--remotes"];
const args = ["rev-parse", "--absolute-git-dir", ...refs, "--symbolic-full-name", ...refs, "--"];
const { status, stdout } = await new import_shared_zod_v4_core_schemas.Git(root).attempt(args);
if (status !== 0) return void 0;
const stamps = [...contractFilesIn(root), dod, plan, spec].map((file) => {
const stats = file === void 0 ? void 0 : fs2.lstatSync(path2.resolve(root, file), { throwIfNoEntry: false });
return [file, stats?.ino, stats?.size, stats?.ctimeMs].join();
});
const key = [MEMO_FORMAT, package_default.version, stdout, task, ...stamps].join("\n");
return new _Memo((0, import_shared_zod_v4_core_schemas.statePath)(stdout.slice(0, stdout.indexOf("\n")), "hook.json"), key);
}
/** Undefined too where the answer for these files depends on more than the contract. */
recall(files, roleIn) {
const stored = this.#read();
if (stored?.key !== this.key) return void 0;
const { relocated, inForce, anchored } = stored;
const policy = (0, import_shared_model_policy_policy.buildPolicy)(stored.policy);
const layout = new import_shared_zod_v4_core_schemas.Layout(policy, relocated);
const isTestAuthor = roleIn(policy) === policy.roles.testAuthor;
const tests = /* @__PURE__ */ new Set([...anchored, ...inForce.flatMap(({ contract }) => contract.anchoredTests.map(import_shared_minimatch_esm_index_min.caseKey))]);
const needsTheChange = (file) => isTestAuthor || (0, import_shared_zod_v4_core_schemas.isLockfile)(file) || layout.isExempt(file) || tests.has((0, import_shared_minimatch_esm_index_min.caseKey)(file));
return files.some(needsTheChange) ? void 0 : (0, import_shared_zod_v4_core_schemas.boundsOf)({ policy, layout }, { ...import_shared_zod_v4_core_schemas.NO_TASK, inForce }, files);
}
keep({ policy, relocated }, inForce, anchored) {
const stored = { key: this.key, policy: policy.source, relocated, inForce, anchored };
try {
(0, import_shared_zod_v4_core_schemas.writeAtomically)(this.file, JSON.stringify(stored));
} catch {
}
}
#read() {
try {
return JSON.parse(fs2.readFileSync(this.file, "utf8"));
} catch {
return void 0;
}
}
};
function contractFilesIn(root) {
const tasks = path2.join(root, import_shared_zod_v4_core_schemas.TASKS_FOLDER);
const entries = fs2.existsSync(tasks) ? fs2.readdirSync(tasks, { withFileTypes: true }) : [];
const folders = entries.flatMap((entry) => entry.isDirectory() ? "".concat(import_shared_zod_v4_core_schemas.TASKS_FOLDER, "/").concat(entry.name) : []);
return [import_shared_zod_v4_core_schemas.ROOT_FOLDER, ...folders].flatMap((folder) => Object.values((0, import_shared_zod_v4_core_schemas.placeIn)(folder).paths));
}
//! src/agents/hook/write-check.ts
const path3 = require("node:path");
//! src/git/ignored.ts
async function isIgnored(git, file) {
const plain = git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
return (await plain.attempt(["check-ignore", "--quiet", "--", "./".concat(file)])).status === 0;
}
//! src/agents/hook/write-check.ts
function targetsOf(given, cwd, root) {
return (0, import_shared_model_collections.unique)(given).flatMap((written) => {
const places = placesOf(written, cwd);
const isPlain = path3.isAbsolute(written) && !written.includes("..") && !written.startsWith(cwd + path3.sep);
const isDirect = isPlain && places.every((place) => pathWithin(root, place) === void 0);
return places.map((place) => ({ place, isDirect }));
});
}
async function byWorktree(targets, root) {
const groups = new Map(targets.length === 0 ? [[root, []]] : []);
for (const target of targets) {
const nearest = findWorkTree(target.place) ?? root;
const home = nearest === root || (await worktreesOf(root)).includes(nearest) ? nearest : root;
(0, import_shared_model_collections.remember)(groups, home, () => []).push({ ...target, file: pathWithin(home, target.place) });
}
return groups;
}
async function worktreesOf(root) {
const fields = (await new import_shared_zod_v4_core_schemas.Git(root).output(["worktree", "list", "--porcelain", "-z"])).split("\0");
return fields.flatMap((field) => field.startsWith("worktree ") ? follow(field.slice("worktree ".length)) : []);
}
var NEVER_SCRATCH = /^\.(claude|codex|cursor)\//;
async function checkWrites(bounds, root, targets, role) {
const findings = [];
for (const { place, file, isDirect } of targets) {
const isElsewhere = isDirect && file === void 0;
if (isElsewhere && (!role || role === bounds.policy.roles.orchestrator)) continue;
if (file === void 0 || /(^|\/)\.git(\/|$)/i.test(file)) {
const message = file === void 0 ? "Outside the repository." : "Inside git's own folder.";
const fix = "Write only files of the working tree that the plan allows.";
findings.push({ rule: "out-of-scope", severity: "error", path: place, message, fix });
} else if (bounds.task ?? role ?? bounds.pinnedTests.has(file)) {
const verdict = (0, import_shared_zod_v4_core_schemas.judgeWrite)(bounds, { path: file, role, isNew: !bounds.existing?.has(file) });
const mayBeScratch = verdict.rule === "out-of-scope" && !NEVER_SCRATCH.test(file);
if (verdict.allowed || mayBeScratch && await isIgnored(new import_shared_zod_v4_core_schemas.Git(root), file)) continue;
findings.push(...(0, import_shared_zod_v4_core_schemas.findingsOf)(verdict, bounds.policy, role));
}
}
return findings;
}
//! src/agents/hook/decide.ts
var NOT_YOURS = "Undo what you wrote there. If a change is not yours, or was approved, leave it and say so.";
async function decide(call, given) {
const cwd = path4.resolve(given.folder, call.cwd ?? "");
const paths = call.kind === "write" ? call.paths : [];
const starts = [cwd, given.projectFolder ?? cwd, ...paths.map((file) => path4.resolve(cwd, file))];
const root = starts.map((start2) => findWorkTree(follow(start2))).find(Boolean);
if (root === void 0) {
if (given.role === void 0 && !call.agentType?.includes("mnm-")) return [];
throw (0, import_shared_minimatch_esm_index_min.refusal)("".concat(cwd, " is not in a git repository."), "Start the agent inside the repository.");
}
const settings = { ...given, folder: root };
if (call.kind === "stop") {
const findings = await (await Promise.resolve().then(() => __toESM(require("./agents-hook-engine.js")))).checkStop(call, settings);
const outcome = findings.some(({ severity }) => severity === "error") ? "fail on" : "warn of";
return explain("The pull request's check would ".concat(outcome, " these files."), findings, NOT_YOURS);
}
const reasons = [];
for (const [folder, targets] of await byWorktree(targetsOf(paths, cwd, root), root)) {
reasons.push(...await decideBefore(call, targets, { ...settings, folder }));
}
return reasons;
}
async function decideBefore(call, targets, settings) {
const root = settings.folder;
const files = targets.flatMap(({ file }) => file ?? []);
const memo = await Memo.open(root, settings);
const bounds = memo?.recall(files, (policy) => (0, import_shared_zod_v4_core_schemas.roleOf)(call, settings, policy)) ?? await (await Promise.resolve().then(() => __toESM(require("./agents-hook-engine.js")))).findHookBounds(files, settings, memo);
const role = (0, import_shared_zod_v4_core_schemas.roleOf)(call, settings, bounds.policy);
if (call.kind === "start-agent") {
if (!role || role.powers.startsAgents) return [];
return [
"The role ".concat(role.name, " may not start other agents: only the orchestrator may. Do the work yourself, or report what is left.")
];
}
if (bounds.policy.mode === "report") return [];
return explain("This write is denied.", await checkWrites(bounds, root, targets, role));
}
function explain(lead, findings, ...closing) {
return findings.length === 0 ? [] : [lead, ...findingLines(findings), ...closing];
}
//! src/agents/hook/payload.ts
var WRITING_TOOLS = /^(write|edit|multiedit|notebookedit|applypatch|delete|strreplace|create|createfile|editfiles?|editnotebookfile|inserteditintofile|(multi)?replacestringinfile)$/;
var AGENT_TOOLS = /^(task|agent|spawnagent|runsubagent)$/;
var PATH_KEYS = /^(file_?path|notebook_?path|target_?file|path|files)$/i;
var PATCH_LINE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/gm;
var PATCH_COMMAND = /(^|&&|\n)[ \t]*apply_?patch\b/;
var payloadSchema = (0, import_shared_zod_v4_core_schemas.object)({
hook_event_name: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
cwd: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
agent_type: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
tool_name: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
tool_input: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.unknown)()),
stop_hook_active: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.boolean)())
});
function readCall(text2) {
const payload = parsePayload(text2);
const about = { cwd: payload.cwd ?? void 0, agentType: payload.agent_type ?? void 0 };
const event = payload.hook_event_name?.toLowerCase() ?? (payload.stop_hook_active === void 0 ? "pretooluse" : "stop");
if (event === "stop" || event === "subagentstop")
return payload.stop_hook_active ? void 0 : { kind: "stop", ...about };
if (event !== "pretooluse") return void 0;
if (!payload.tool_name) throw unreadable("it names no tool");
const tool = payload.tool_name.toLowerCase().replaceAll("_", "");
if (AGENT_TOOLS.test(tool)) return { kind: "start-agent", ...about };
const texts = textsIn(payload.tool_input, "input");
const commands = texts.filter(([key]) => /^(command|input|patch)$/.test(key)).map(([, value]) => value);
const isPatch = tool === "applypatch" || commands.some((command) => PATCH_COMMAND.test(command)) && commands.some((command) => command.includes("*** Begin Patch"));
if (!isPatch && !WRITING_TOOLS.test(tool)) return void 0;
const paths = isPatch ? commands.flatMap((patch) => [...patch.matchAll(PATCH_LINE)].map(([, path5 = ""]) => path5.trim())) : texts.filter(([key]) => PATH_KEYS.test(key)).map(([, path5]) => path5);
if (paths.length === 0 || paths.includes("")) throw unreadable("".concat(payload.tool_name, " names no file"));
return { kind: "write", paths, ...about };
}
function parsePayload(text2) {
try {
return payloadSchema.parse(JSON.parse(text2));
} catch (error) {
throw unreadable(error instanceof import_shared_zod_v4_core_schemas.$ZodError ? "it has an unexpected shape" : (0, import_shared_minimatch_esm_index_min.messageOf)(error));
}
}
function textsIn(value, key) {
if (typeof value === "string") return [[key, value]];
if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, key));
return typeof value === "object" && value !== null ? Object.entries(value).flatMap(([name2, child]) => textsIn(child, name2)) : [];
}
function unreadable(cause) {
return (0, import_shared_minimatch_esm_index_min.refusal)(
"The hook's input cannot be read: ".concat(cause, "."),
"Give it a PreToolUse or Stop hook's JSON on standard input."
);
}
//! src/report/escape.ts
var UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
var NAMED_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
var COMMAND_BRACKET = /\[(?<=#[^ -~]*#[^ -~]*\[)/g;
var LEADING_COLONS = /^([^!-~]*)(?=:[^ -~]*:)/;
var BREAKS_CODE = new RegExp("([`|]|\\](?=:)|".concat(COMMAND_BRACKET.source, ")"));
function forLog(text2) {
return visible(text2).replace(COMMAND_BRACKET, "\\[").replace(LEADING_COLONS, "$1\\");
}
function visible(text2) {
return text2.replace(UNPRINTABLE, (character) => {
const hex = (character.codePointAt(0) ?? 0).toString(16);
return NAMED_ESCAPES[character] ?? (hex.length <= 2 ? "\\x".concat(hex.padStart(2, "0")) : "\\u{".concat(hex, "}"));
});
}
//! src/report/contract-text.ts
function asLines(lines) {
return lines.map((line) => "".concat(forLog(line), "\n")).join("");
}
//! src/system/read-input.ts
async function readText(stream, limit, path5) {
const chunks = [];
let size = 0;
for await (const chunk of stream) {
(0, import_shared_minimatch_esm_index_min.enforceLimit)(limit, size += chunk.length, { path: path5 });
chunks.push(chunk);
}
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(Buffer.concat(chunks));
}
var import_index=(0,import_shared_helpers.__toESM)(require_commander(),1),{program,createCommand,createArgument,createOption,CommanderError,InvalidArgumentError,InvalidOptionArgumentError,Command,Argument,Option,Help}=import_index.default;
//! src/cli/options.ts
function withFolder(command) {
return command.option("-C <dir>", "the repository, or a folder in it", ".");
}
function withBase(command) {
const description = "the branch that the change merges into (default: the remote's default branch)";
return withFolder(command).option("--base <ref>", description);
}
function withWorkOptions(command) {
const task = new Option("--task <name>", "the task, by its folder or its id").env("MNM_GATE_TASK");
return withBase(command).addOption(task);
}
function withRelocation(command) {
return command.option("--dod <path>", "the DoD, where it is not at ".concat(import_shared_zod_v4_core_schemas.USUAL_DOD)).option("--plan <path>", "the plan, where it is not at ".concat((0, import_shared_zod_v4_core_schemas.placeIn)(import_shared_zod_v4_core_schemas.ROOT_FOLDER).paths.plan)).option("--spec <path>", "a DoD that needs no plan");
}
function hookCommand(program2) {
const command = program2.command("hook").description("a coding agent's PreToolUse and Stop hook");
return withRelocation(withWorkOptions(command)).option(
"--role <role>",
"the session's role (default: from the call's agent_type)"
);
}
//! src/report/json.ts
var BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value) {
const json = JSON.stringify(value ?? null, null, 2).replace(
BEYOND_ASCII,
(run) => run.replace(UNPRINTABLE, unicodeEscapes)
);
return "".concat(json.includes("#") ? json.replace(COMMAND_BRACKET, unicodeEscapes) : json, "\n");
}
function unicodeEscapes(text2) {
return text2.replace(/[^]/g, (unit) => "\\u".concat(unit.charCodeAt(0).toString(16).padStart(4, "0")));
}
//! src/system/interrupt.ts
const os = require("node:os");
var INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
function exitOnInterrupt() {
for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
//! src/report/wording.ts
var LONGEST_NAME = 300;
function name(text2) {
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text2, LONGEST_NAME);
}
function describeLocation({ path: path5, line }) {
if (path5 === void 0) return void 0;
return line === void 0 ? name(path5) : "".concat(name(path5), ":").concat(line);
}
function explainFailure(error) {
const { message, fix, location } = (0, import_shared_minimatch_esm_index_min.asRefusal)(error);
const where = describeLocation(location);
return [where === void 0 ? message : "".concat(where, ": ").concat(message), fix];
}
//! src/cli/terminal.ts
function describeFailure(error) {
const [problem, fix] = explainFailure(error);
return "mnm-gate: ".concat(forLog(problem), "\nFix: ").concat(forLog(fix), "\n");
}
//! src/cli/program.ts
function exitingWith(command) {
return async (...args) => {
process.exitCode = await command(...args);
};
}
function start(addCommands) {
exitOnInterrupt();
process.on("uncaughtException", (error) => {
process.stderr.write(describeFailure(error));
process.exit(import_shared_zod_v4_core_schemas.EXIT.error);
});
process.stdout.on("error", (error) => {
if (error.code !== "EPIPE") throw error;
});
process.stderr.on("error", () => void 0);
process.exitCode = import_shared_zod_v4_core_schemas.EXIT.error;
const program2 = new Command("mnm-gate").description(package_default.description).version(package_default.version).enablePositionalOptions().exitOverride().showHelpAfterError("Add --help to see what is accepted.").configureOutput({ outputError: (text2, write) => write("".concat(forLog(text2.trim().replaceAll("\n", " ")), "\n")) });
addCommands(program2);
const args = process.argv.slice(2);
program2.parseAsync(args, { from: "user" }).catch((error) => {
if (!(error instanceof CommanderError)) process.stderr.write(describeFailure(error));
else if (error.exitCode === 0) process.exitCode = import_shared_zod_v4_core_schemas.EXIT.pass;
else if (args[0] === "check" && /--format[ =]json\b/.test(args.join(" ")))
process.stdout.write(renderJson((0, import_shared_zod_v4_core_schemas.errorReport)((0, import_shared_minimatch_esm_index_min.refusal)(error.message, "See mnm-gate check --help."))));
});
}
//! src/cli/hook-main.ts
async function hook(options) {
const call = readCall(await readText(process.stdin, "hookBytes", "standard input"));
if (!call) return import_shared_zod_v4_core_schemas.EXIT.pass;
const role = options.role ?? (process.env.MNM_GATE_ROLE || void 0);
const settings = { ...options, role, folder: options.C, projectFolder: process.env.CLAUDE_PROJECT_DIR };
const [lead, ...rest] = await decide(call, settings);
if (lead === void 0) return import_shared_zod_v4_core_schemas.EXIT.pass;
process.stderr.write(asLines(["mnm-gate: ".concat(lead), ...rest]));
return import_shared_zod_v4_core_schemas.EXIT.error;
}
start((program2) => hookCommand(program2).action(exitingWith(hook)));
