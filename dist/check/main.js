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
var import_shared_package = require("./shared-package.js");
var import_shared_markdown_it_markdown_it = require("./shared-markdown-it-markdown-it.js");
var import_shared_jsonc_parser_esm_impl_parser = require("./shared-jsonc-parser-esm-impl-parser.js");
var import_shared_code_languages = require("./shared-code-languages.js");
var import_shared_code_checks_config_files = require("./shared-code-checks-config-files.js");
var import_shared_model_results = require("./shared-model-results.js");
var import_shared_zod_v4_core_schemas = require("./shared-zod-v4-core-schemas.js");
var import_shared_tasks_timeline = require("./shared-tasks-timeline.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_model_limits = require("./shared-model-limits.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_shared_yaml_browser_parse_parser = require("./shared-yaml-browser-parse-parser.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
var util = __toESM(require("node:util"));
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
//! src/engine/open-results.ts
const path2 = require("node:path");
//! src/system/find-files.ts
const fs = require("node:fs");
const path = require("node:path");
var NEVER_SEARCHED = [".git", "node_modules"];
function findFiles(given, from, inFolder) {
const literal2 = path.resolve(from, given);
if (fs.existsSync(literal2)) return fs.statSync(literal2).isDirectory() ? search(literal2, inFolder) : [literal2];
let root = path.dirname(literal2);
while (!fs.existsSync(root) && root !== path.dirname(root)) root = path.dirname(root);
return fs.statSync(root).isDirectory() ? search(root, path.relative(root, literal2).replaceAll(path.sep, "/")) : [];
}
function search(root, pattern) {
const glob = new import_shared_minimatch_esm_index_min.$(pattern, { dot: true, nocomment: true, nonegate: true });
const below = (folder) => fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
const name2 = folder + entry.name;
if (!entry.isDirectory()) return glob.match(name2) ? path.join(root, name2) : [];
return !NEVER_SEARCHED.includes(entry.name) && glob.match(name2, true) ? below("".concat(name2, "/")) : [];
});
return below("").sort();
}
//! src/system/read-input.ts
const fs2 = require("node:fs");
async function readText(stream, limit, path3) {
const chunks = [];
let size = 0;
for await (const chunk of stream) {
(0, import_shared_model_limits.enforceLimit)(limit, size += chunk.length, { path: path3 });
chunks.push(chunk);
}
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(Buffer.concat(chunks));
}
async function readTextFile(path3, limit, rule = "evidence-incomplete") {
try {
return await readText(fs2.createReadStream(path3), limit, path3);
} catch (error) {
if (error instanceof import_shared_model_refusal.Refusal) throw error;
throw new import_shared_model_refusal.Refusal(rule, "This file cannot be read: ".concat((0, import_shared_model_refusal.messageOf)(error)), "Check the path.", { path: path3 });
}
}
//! src/engine/open-results.ts
var NoResults = class extends import_shared_model_refusal.Refusal {
constructor(message, fix) {
super("evidence-incomplete", message, fix);
}
};
function openResults(options, from = ".") {
const find = (names = []) => [names].flat().map((given) => ({ given, files: given === "" ? [] : findFiles(given, from, "**/*.xml") }));
const [head, base] = [find(options.results), find(options.baseResults)];
if (head.length === 0 && base.length > 0)
throw (0, import_shared_model_refusal.refusal)("The base's test results were given without the change's own.", "Give results too.");
if (head.length === 0 && options.testsOutcome === void 0) return void 0;
const headFiles = new Set(filesOf(head));
const shared = filesOf(base).find((file) => headFiles.has(file));
if (shared !== void 0) {
const fix = "Keep the base's reports where the name or glob of the change's does not reach.";
throw (0, import_shared_model_refusal.refusal)("This test report was given for both the change and its base.", fix, { path: shown(shared, from) });
}
let reading;
return { files: filesOf([...head, ...base]), read: () => reading ??= readBoth(head, base, options, from) };
}
async function readBoth(head, base, { testsOutcome }, from) {
if (testsOutcome === "cancelled" || testsOutcome === "skipped")
throw new NoResults("The test job was ".concat(testsOutcome, ", so its results are not whole."), "Re-run all jobs.");
const cases = await readAll(head, from);
if (testsOutcome === "failure" && !cases.some(({ outcome }) => outcome === "failed")) {
const fix = "Read the test job's log: a file may have failed to load, or another step failed. Mend that, and push.";
throw (0, import_shared_model_refusal.refusal)("The test job failed, and its results show no failed test, so they do not tell the whole.", fix);
}
return head.length > 0 ? { head: cases, base: base.length > 0 ? await readAll(base, from) : void 0 } : void 0;
}
async function readAll(found, from) {
const absent = found.find(({ files }) => files.length === 0);
if (absent) {
const fix = "See that the tests ran to their end, and that the runner writes JUnit XML there.";
throw new NoResults('There is no test report at "'.concat(absent.given, '".'), fix);
}
const { readJunit } = await Promise.resolve().then(() => __toESM(require("./sources-junit.js")));
const reports = [];
let total = 0;
for (const file of filesOf(found)) {
const cases = readJunit(await readTextFile(file, "resultBytes"), shown(file, from));
(0, import_shared_model_limits.enforceLimit)("testCases", total += cases.length);
reports.push(cases);
}
return [].concat(...reports);
}
function filesOf(found) {
return (0, import_shared_model_collections.unique)(found.flatMap(({ files }) => files));
}
function shown(file, from) {
const relative = path2.relative(from, file);
return relative.startsWith("..") ? file : relative;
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
function readContext(text2, path3) {
const source = { path: path3, rule: "evidence-incomplete" };
return (0, import_shared_markdown_it_markdown_it.validate)(contextSchema, (0, import_shared_markdown_it_markdown_it.parseJson)(text2, source), source);
}
//! src/library/change.ts
async function checkChange(options) {
try {
const results = openResults(options);
if (options.pr === void 0) return await (0, import_shared_markdown_it_markdown_it.judgeLocal)({ ...await changeOf(options), results });
return await (await Promise.resolve().then(() => __toESM(require("./library-pull-request.js")))).checkPullRequest(options.pr, options, results);
} catch (error) {
return (0, import_shared_markdown_it_markdown_it.errorReport)(error);
}
}
async function changeOf({ C: folder = ".", context, ...rest }) {
const known = typeof context === "string" ? readContext(await readTextFile(context, "jsonBytes"), context) : context;
return { ...rest, folder, context: known };
}
//! src/report/json.ts
var BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value) {
const json = JSON.stringify(value ?? null, null, 2).replace(
BEYOND_ASCII,
(run) => run.replace(import_shared_markdown_it_markdown_it.UNPRINTABLE, unicodeEscapes)
);
return "".concat(json.includes("#") ? json.replace(import_shared_markdown_it_markdown_it.COMMAND_BRACKET, unicodeEscapes) : json, "\n");
}
function unicodeEscapes(text2) {
return text2.replace(/[^]/g, (unit) => "\\u".concat(unit.charCodeAt(0).toString(16).padStart(4, "0")));
}
//! src/engine/report.ts
var text = (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)());
var oid = (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)());
var findingSchema = (0, import_shared_zod_v4_core_schemas.object)({
rule: (0, import_shared_zod_v4_core_schemas._enum)(Object.keys(import_shared_markdown_it_markdown_it.FINDING_KINDS)),
severity: (0, import_shared_zod_v4_core_schemas._enum)(import_shared_markdown_it_markdown_it.SEVERITIES),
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
trust: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas._enum)(import_shared_tasks_timeline.TRUST_LEVELS)),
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
return repeats === 0 ? 0 : import_shared_markdown_it_markdown_it.SEVERITIES.indexOf(finding.severity) * findings.length + repeats;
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
function groupsOf(all, mostAt) {
return [...(0, import_shared_model_collections.groupBy)(all, ({ severity }) => severity)].flatMap(
([severity, ofSeverity]) => [...(0, import_shared_model_collections.groupBy)(ofSeverity, ({ rule }) => rule)].map(([rule, findings]) => {
const most = mostAt(severity);
const shown2 = mostUseful(findings, most, ({ fix }) => fix);
const messages = (0, import_shared_model_collections.unique)(shown2.map(({ message }) => message));
const unlisted = findings.filter(({ command }) => !command?.startsWith("mnm-gate amend"));
const entries = (0, import_shared_model_collections.unique)(unlisted.map(({ entry }) => entry)).filter((entry) => entry !== void 0);
return {
rule,
severity,
total: findings.length,
sharedMessage: shown2.length > 1 && messages.length === 1 ? messages[0] : void 0,
remedies: [...(0, import_shared_model_collections.groupBy)(shown2, ({ fix }) => fix)].map(([fix, cured]) => ({
fix,
command: cured[0]?.command,
problems: [...(0, import_shared_model_collections.groupBy)(cured, ({ message }) => message)]
})),
findingsLeftOut: findings.length - shown2.length,
entries: entries.slice(0, most),
entriesLeftOut: Math.max(0, entries.length - most)
};
})
);
}
//! src/report/annotations.ts
var MOST_PER_LEVEL = 10;
var LONGEST_PART = 1360;
function renderWorkflowCommands(report, notice) {
const byLevel = (0, import_shared_model_collections.groupBy)(report.findings, (finding) => levelOf2(finding, report));
const placesFor = (level) => MOST_PER_LEVEL - Number(level === "notice" && notice !== void 0);
const shown2 = import_shared_markdown_it_markdown_it.SEVERITIES.flatMap((level) => mostUseful(byLevel.get(level) ?? [], placesFor(level)));
const lines = shown2.map((finding) => commandOf(annotationOf(finding, report)));
if (notice !== void 0) lines.push(renderCommand("notice", notice));
const rest = report.findings.length - shown2.length;
if (rest > 0) {
const limit = "GitHub shows ".concat(MOST_PER_LEVEL, " annotations per level");
lines.push("".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(rest, "more finding"), " not annotated: ").concat(limit, ". The JSON report has them all."));
}
return lines.map((line) => "".concat(line, "\n")).join("");
}
function renderCommand(severity, message) {
return commandOf({ severity, title: "mnm-gate", message: (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)((0, import_shared_markdown_it_markdown_it.forLog)(message), LONGEST_PART) });
}
function levelOf2({ severity, acceptedBy }, report) {
return severity === "error" && (!(0, import_shared_markdown_it_markdown_it.isBlocking)(report) || acceptedBy !== void 0) ? "warning" : severity;
}
function annotationOf(finding, report) {
const { rule, message, fix, entry } = finding;
const { path: path3, line } = (0, import_shared_markdown_it_markdown_it.placeOf)(finding);
const severity = levelOf2(finding, report);
const lowered = finding.acceptedBy !== void 0 ? "Accepted: " : report.verdict === "waived" ? "Waived: " : "Not blocking: ";
const subject = (0, import_shared_markdown_it_markdown_it.describeSubject)(finding);
const parts = [subject === void 0 ? message : "".concat(message, " (").concat(subject, ")"), "Fix: ".concat(fix)];
if (entry !== void 0 && report.contract?.source === void 0)
parts.push("Allowlist entry: ".concat(renderJson(entry).trimEnd()));
return {
severity,
title: "".concat(severity === finding.severity ? "" : lowered).concat(import_shared_markdown_it_markdown_it.FINDING_KINDS[rule].summary, " (").concat(rule, ")"),
message: parts.map((part) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)((0, import_shared_markdown_it_markdown_it.forLog)(part), LONGEST_PART)).join("\n"),
...path3 === void 0 ? {} : { path: path3 },
...path3 === void 0 || line === void 0 ? {} : { line }
};
}
function commandOf({ severity, title, message, path: path3, line }) {
const file = path3?.replace(/[^\r\n]+/g, import_shared_markdown_it_markdown_it.forLog);
const properties = Object.entries({ file, line, title }).flatMap(
([key, value]) => value === void 0 ? [] : ["".concat(key, "=").concat(String(value).replace(/[%\r\n:,]/g, encodeURIComponent))]
);
return "::".concat(severity, " ").concat(properties.join(","), "::").concat(message.replace(/[%\r\n]/g, encodeURIComponent));
}
//! src/report/file-map.ts
function mapFiles(report) {
const faults = /* @__PURE__ */ new Map();
for (const { path: path3, severity } of (0, import_shared_markdown_it_markdown_it.openFindings)(report))
if (path3 !== void 0 && severity !== "notice" && faults.get(path3) !== "error") faults.set(path3, severity);
const largestFirst = report.files.toSorted((a, b) => linesIn(b) - linesIn(a));
const all = faults.size === 0 ? largestFirst : ["error", "warning", void 0].flatMap(
(fault) => largestFirst.filter(({ path: path3 }) => faults.get(path3) === fault)
);
const byCriterion = /* @__PURE__ */ new Map();
const untraced = { product: [], test: [], contract: [] };
const notable = {
...{ deleted: [], dependencies: [], executable: [] },
...{ binary: [], symlink: [], submodule: [] }
};
const none = () => [];
for (const file of all) {
for (const id of file.criteria) (0, import_shared_model_collections.remember)(byCriterion, id, none).push(file);
if (file.criteria.length === 0) untraced[file.kind ?? "product"].push(file);
if (file.status === "deleted") notable.deleted.push(file);
else if (file.binary) notable.binary.push(file);
if (file.newDependencies) notable.dependencies.push(file);
if (file.becomes) notable[file.becomes].push(file);
}
const isTraced = !report.planOnly && report.criteria.some(({ status }) => status !== "unchecked");
return { all, faults, byCriterion, isTraced, untraced, notable };
}
function filesOf2({ id, touched }, { byCriterion }) {
return touched.length > 0 && byCriterion.get(id) || [];
}
function linesIn({ added = 0, removed = 0 }) {
return added + removed;
}
function describeSize(files) {
if (files.every(({ added }) => added === void 0)) return "";
const sum = (key) => files.reduce((total, file) => total + (file[key] ?? 0), 0);
return "+".concat(sum("added"), "\xA0\u2212").concat(sum("removed"));
}
function highlightsOf({ criteria }, { isTraced, untraced, notable }) {
const dependencies = new Set(notable.dependencies.flatMap(({ newDependencies = [] }) => newDependencies));
const amounts = [
[criteria.filter(needsAttention).length, "criterion in doubt", "criteria in doubt"],
[isTraced ? untraced.product.length : 0, "file that serves no criterion", "files that serve no criterion"],
[notable.deleted.length, "deleted file"],
[dependencies.size, "new dependency", "new dependencies"],
[notable.executable.length, "new executable"],
[notable.binary.length, "binary file"],
[notable.symlink.length, "new symlink"],
[notable.submodule.length, "new submodule"]
];
return amounts.filter(([amount]) => amount > 0).map((amount) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(...amount));
}
//! src/report/markdown/pieces.ts
var UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;
function sentence(text2) {
return (0, import_shared_markdown_it_markdown_it.forMarkdown)((0, import_shared_markdown_it_markdown_it.prose)(text2));
}
function linked(label, { path: path3, line }, fileUrl) {
return path3 === void 0 || fileUrl === void 0 ? (0, import_shared_markdown_it_markdown_it.asCode)(label) : linkTo(label, fileUrl(path3, line));
}
function linkTo(label, url) {
return "[".concat((0, import_shared_markdown_it_markdown_it.asCode)(label), "](").concat((0, import_shared_markdown_it_markdown_it.percentEncoded)(url, UNSAFE_IN_LINK), ")");
}
function codeList(items, most) {
const shown2 = items.slice(0, most).map((item) => (0, import_shared_markdown_it_markdown_it.asCode)((0, import_shared_markdown_it_markdown_it.name)(item)));
return shown2.join(", ") + (items.length > most ? " and ".concat(items.length - most, " more") : "");
}
function lineToCopy(line) {
return line.includes("`") ? (0, import_shared_markdown_it_markdown_it.asCode)(line) : "```\n".concat((0, import_shared_markdown_it_markdown_it.forLog)(line), "\n```");
}
function bullets(items) {
return items.length > 0 ? [items.map((item) => "- ".concat(item)).join("\n")] : [];
}
function table(headings, rows) {
return [headings, headings.map(() => "---"), ...rows].map((cells) => "| ".concat(cells.join(" | "), " |")).join("\n");
}
function folded(summary, blocks) {
return ["<details><summary>".concat(summary, "</summary>"), ...blocks, "</details>"].join("\n\n");
}
function more(amount, singular, plural) {
return amount > 0 ? [(0, import_shared_markdown_it_markdown_it.leftOut)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(amount, singular, plural))] : [];
}
//! src/report/markdown/map.ts
var MOST_IN_CELL = 6;
var MOST_UNFOLDED = 8;
var MOST_DEPENDENCIES = 20;
var MOST_TESTS = 3;
var TEST_ICONS = { passed: "\u2705 ", failed: "\u274C ", skipped: "\u26A0\uFE0F ", none: "" };
var FAULT_ICONS = { error: "\u274C", warning: "\u26A0\uFE0F" };
var NOTABLE_LABELS = {
deleted: "Deleted",
dependencies: "New dependencies",
executable: "New executables",
binary: "Binary or huge",
symlink: "New symlinks",
submodule: "New submodules"
};
function mapBlocks(report, view) {
return [...criteriaBlocks(report, view), ...untracedBlocks(view), ...notableBlocks(view), ...wholeListBlocks(view)];
}
function criteriaBlocks(report, view) {
const { criteria } = report;
if (criteria.length === 0) return [];
const dodPaths = new Map((0, import_shared_markdown_it_markdown_it.contractsOf)(report).map(({ task, dod }) => [task, dod]));
const shown2 = mostUsefulCriteria(criteria, view.most).toSorted(
(a, b) => Number(needsAttention(b)) - Number(needsAttention(a))
);
const columns = Object.entries({
Criterion: shown2.map(({ id, task, text: text2, line }) => {
const label = (0, import_shared_markdown_it_markdown_it.name)(dodPaths.size > 1 ? "".concat(id, " (").concat(task, ")") : id);
const link = linked(label, { path: dodPaths.get(task), line }, view.fileUrl);
return "".concat(link, " ").concat((0, import_shared_markdown_it_markdown_it.forMarkdown)((0, import_shared_markdown_it_markdown_it.name)((0, import_shared_markdown_it_markdown_it.oneLine)(text2))));
}),
Status: shown2.map(statusCell),
Tests: shown2.map(testsCell),
Files: shown2.map((criterion) => filesCell(criterion, view))
}).filter(([, cells]) => cells.some((cell) => cell !== ""));
return [
"### Criteria\n\n".concat(import_shared_markdown_it_markdown_it.CRITERIA_CAVEAT),
table(
columns.map(([heading]) => heading),
shown2.map((_, row) => columns.map(([, cells]) => cells[row] ?? ""))
),
...more(criteria.length - shown2.length, "more criterion", "more criteria")
];
}
function statusCell(criterion) {
const status = import_shared_markdown_it_markdown_it.STATUS_WORDS[criterion.status];
return lacksWork(criterion) ? "**".concat(status, "**") : status;
}
function testsCell(criterion) {
const { status, names } = testsOf(criterion);
const outcome = status && "".concat(TEST_ICONS[status]).concat(import_shared_markdown_it_markdown_it.TEST_WORDS[status]);
return [outcome, codeList(names, MOST_TESTS)].filter(Boolean).join("<br>");
}
function filesCell(criterion, view) {
const touched = new Set(criterion.touched);
const untouched = criterion.files.filter((entry) => !touched.has(entry) && !entry.startsWith("!"));
return [
...fileLines(filesOf2(criterion, view.map), view),
...untouched.length > 0 ? ["Not changed: ".concat(codeList(untouched, MOST_IN_CELL))] : []
].join("<br>");
}
function untracedBlocks(view) {
const { isTraced, untraced, byCriterion, all } = view.map;
if (!isTraced) return fileListBlocks(byCriterion.size > 0 ? "Other files" : "Files", withNoCriterion(all), view);
const rest = labelledRows(
{ Tests: untraced.test, "The contract's files": untraced.contract },
(files) => fileLines(files, view)
);
return [
...fileListBlocks("Serves no criterion", untraced.product, view),
...rest.length > 0 ? ["### Beside the criteria\n\n".concat(table(["What", "Files"], rest))] : []
];
}
function withNoCriterion(files) {
return files.filter(({ criteria }) => criteria.length === 0);
}
function fileListBlocks(title, files, view) {
if (files.length === 0) return [];
const rows = files.slice(0, view.most).map((file) => [nameOf(file, view), changeOf2(file)]);
const [first, rest] = [rows.slice(0, MOST_UNFOLDED), rows.slice(MOST_UNFOLDED)];
const headings = ["File", "Change"];
return [
"### ".concat(title, " (").concat(describeFiles(files), ")\n\n").concat(table(headings, first)),
...rest.length > 0 ? [folded("".concat(rest.length, " more"), [table(headings, rest)])] : [],
...more(files.length - rows.length, "more file")
];
}
function notableBlocks(view) {
const { notable } = view.map;
const labelled = Object.entries(notable).map(([key, files]) => [NOTABLE_LABELS[key], files]);
const withNames = (file) => "".concat(codeList(file.newDependencies ?? [], MOST_DEPENDENCIES), " in ").concat(nameOf(file, view));
const withSize = (file) => "".concat(nameOf(file, view), " ").concat(describeSize([file])).trimEnd();
const rows = labelledRows(
Object.fromEntries(labelled),
(files) => fileLines(files, view, files === notable.dependencies ? withNames : withSize)
);
return rows.length > 0 ? ["### Easy to miss\n\n".concat(table(["What", "Files"], rows))] : [];
}
function wholeListBlocks(view) {
const { all, byCriterion, notable, untraced, isTraced } = view.map;
const cells = [
...byCriterion.values(),
...Object.values(notable),
...isTraced ? [untraced.test, untraced.contract] : []
];
if (!cells.some(({ length }) => length > MOST_IN_CELL)) return [];
const rows = all.slice(0, view.most).map((file) => {
const criteria = codeList(file.criteria, MOST_IN_CELL);
return [nameOf(file, view), changeOf2(file), ...isTraced ? [criteria] : []];
});
const list = table(["File", "Change", ...isTraced ? ["Criteria"] : []], rows);
return [folded("All ".concat(describeFiles(all)), [list, ...more(all.length - rows.length, "more file")])];
}
function labelledRows(lists, linesOf) {
return Object.entries(lists).flatMap(
([label, files]) => files.length > 0 ? [[label, linesOf(files).join("<br>")]] : []
);
}
function fileLines(files, view, lineOf = (file) => "".concat(nameOf(file, view), " ").concat(changeOf2(file))) {
const room = Math.min(MOST_IN_CELL, view.most);
if (files.length <= room) return files.map(lineOf);
const named = Math.ceil(room / 2);
const byFolder = (0, import_shared_model_collections.groupBy)(files.slice(named), ({ path: path3 }) => path3.slice(0, path3.lastIndexOf("/") + 1));
const folders = [...byFolder].sort(([, a], [, b]) => b.length - a.length);
const elsewhere = folders.slice(room - named).flatMap(([, inside]) => inside);
return [
...files.slice(0, named).map(lineOf),
...folders.slice(0, room - named).map(([folder, inside]) => {
const [only] = inside.length === 1 ? inside : [];
return only ? lineOf(only) : "".concat((0, import_shared_markdown_it_markdown_it.asCode)((0, import_shared_markdown_it_markdown_it.name)(folder || "./")), " ").concat(describeFiles(inside, "more file"));
}),
...elsewhere.length > 0 ? ["\u2026 and ".concat(describeFiles(elsewhere, "more file"))] : []
];
}
function describeFiles(files, noun = "file") {
return [(0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(files.length, noun), describeSize(files)].filter(Boolean).join(", ");
}
function nameOf({ path: path3 }, { map, diffUrl }) {
const fault = map.faults.get(path3);
return "".concat(fault ? "".concat(FAULT_ICONS[fault], "\xA0") : "").concat(linked((0, import_shared_markdown_it_markdown_it.name)(path3), { path: path3 }, diffUrl));
}
function changeOf2(file) {
const status = { added: "new", deleted: "deleted", modified: "" }[file.status];
return [describeSize([file]), status, file.binary && "binary", file.becomes].filter(Boolean).join("\xA0") || "edited";
}
//! src/report/markdown.ts
var MOST_SUMMARY_BYTES = 104e4;
var MOST_NOTES = 20;
var SEVERITY_LABELS = { error: "Error", warning: "Warning", notice: "Notice" };
var MOST_UNFOLDED2 = 8;
var CALM_ICONS = { pass: "\u2705", skipped: "\u23ED\uFE0F" };
var ROW_LIMITS = [
{ errors: 500, others: 500 },
{ errors: 500, others: 100 },
{ errors: 100, others: 100 },
{ errors: 100, others: 25 },
{ errors: 25, others: 25 },
{ errors: 25, others: 5 },
{ errors: 5, others: 1 },
{ errors: 1, others: 1 }
];
function renderMarkdown(report, options = {}) {
const { maxBytes = MOST_SUMMARY_BYTES, fileUrl, diffUrl } = options;
const map = mapFiles(report);
const verdict = verdictBlocks(report, map);
let blocks = [];
for (const { errors, others } of ROW_LIMITS) {
const groups = groupsOf((0, import_shared_markdown_it_markdown_it.openFindings)(report), (severity) => severity === "error" ? errors : others);
blocks = [
...verdict,
...groups.flatMap((group) => groupBlocks(group, fileUrl)),
...acceptedBlocks(report, others, fileUrl),
...noteBlocks(report, Math.min(errors, MOST_NOTES)),
...amendmentBlocks(report, others, fileUrl),
...mapBlocks(report, { map, most: others, fileUrl, diffUrl }),
...timelineBlocks(report, others)
];
const markdown = joined(blocks);
if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
}
return cutToFit(blocks, maxBytes);
}
function verdictBlocks(report, map) {
const icon = (0, import_shared_markdown_it_markdown_it.isBlocking)(report) ? "\u274C" : CALM_ICONS[report.verdict] ?? "\u26A0\uFE0F";
const explanation = (0, import_shared_markdown_it_markdown_it.explainVerdict)(report);
const change = (0, import_shared_markdown_it_markdown_it.describeChange)(report, describeSize(report.files));
const highlights = highlightsOf(report, map);
const offer = (0, import_shared_markdown_it_markdown_it.acceptanceToOffer)(report);
return [
"## ".concat(icon, " mnm-gate: ").concat((0, import_shared_markdown_it_markdown_it.headline)(report)),
...explanation === void 0 ? [] : [sentence(explanation)],
...report.trust === null ? [] : ["**Trust: ".concat(report.trust, ".** ").concat(sentence((0, import_shared_markdown_it_markdown_it.describeTrust)(report)))],
...change === void 0 ? [] : [sentence(change)],
...highlights.length > 0 ? ["**Worth a look:** ".concat(highlights.join(", "), ".")] : [],
...offer === void 0 ? [] : ["".concat(offer.label, "\n\n").concat(lineToCopy(offer.line))]
];
}
function cutToFit(blocks, maxBytes) {
const sections = (some) => some.filter((block) => block.startsWith("### ")).length;
for (let kept = blocks.length - 1; kept > 0; kept--) {
const dropped = "".concat(sections(blocks.slice(kept)), " of ").concat(sections(blocks), " sections left out");
const notice = "Cut short to fit, with ".concat(dropped, ". The JSON report (--format json) has everything.");
const markdown = joined([...blocks.slice(0, kept), notice]);
if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
}
const verdictAlone = joined(blocks.slice(0, 1));
return Buffer.byteLength(verdictAlone) <= maxBytes ? verdictAlone : "";
}
function joined(blocks) {
return "".concat(blocks.join("\n\n"), "\n");
}
function groupBlocks(group, fileUrl) {
const { rule, severity } = group;
const total = group.total > 1 ? " \xD7 ".concat(group.total) : "";
const blocks = ["### ".concat(SEVERITY_LABELS[severity], ": ").concat(import_shared_markdown_it_markdown_it.FINDING_KINDS[rule].summary, " (`").concat(rule, "`").concat(total, ")")];
if (group.sharedMessage !== void 0) blocks.push(sentence(group.sharedMessage));
const remedies = group.remedies.map(({ fix, command, problems }) => {
const rows = [];
const lists = [];
for (const [message, alike] of problems) {
const places = alike.map((finding) => labelOf(finding, fileUrl)).filter((place) => place !== "");
if (group.sharedMessage !== void 0) rows.push(...places);
else if (places.length > 1) lists.push(sentence(message), ...foldingList(places));
else rows.push([...places, sentence(message)].join(" \u2014 "));
}
const { line, advice } = (0, import_shared_markdown_it_markdown_it.partsOf)({ fix, command });
const lead = line === void 0 ? "**Fix:** " : "**Fix:**\n\n".concat(lineToCopy(line), "\n\n");
return [...foldingList(rows), ...lists, lead + sentence(advice)];
});
blocks.push(...remedies.slice(0, MOST_UNFOLDED2).flat());
const rest = remedies.slice(MOST_UNFOLDED2);
if (rest.length > 0) blocks.push(folded((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(rest.length, "more fix", "more fixes"), rest.flat()));
return [...blocks, ...more(group.findingsLeftOut, "more finding"), ...entryBlocks(group)];
}
function acceptedBlocks(report, most, fileUrl) {
const accepted = (0, import_shared_markdown_it_markdown_it.acceptedFindings)(report);
if (accepted.length === 0) return [];
const rows = accepted.slice(0, most).map((finding) => "`".concat(finding.rule, "` ").concat(labelOf(finding, fileUrl)).trimEnd());
return [
[
"### Accepted",
...report.acceptances.slice(0, MOST_NOTES).map((one) => sentence((0, import_shared_markdown_it_markdown_it.describeAcceptance)(one)))
].join("\n\n"),
...foldingList(rows),
...more(accepted.length - most, "more accepted finding")
];
}
function labelOf(finding, fileUrl) {
const location = (0, import_shared_markdown_it_markdown_it.describeLocation)((0, import_shared_markdown_it_markdown_it.placeOf)(finding));
const subject = (0, import_shared_markdown_it_markdown_it.describeSubject)(finding);
return [location && linked(location, (0, import_shared_markdown_it_markdown_it.placeOf)(finding), fileUrl), subject && "(".concat((0, import_shared_markdown_it_markdown_it.forMarkdown)(subject), ")")].filter(Boolean).join(" ");
}
function foldingList(rows) {
const rest = rows.slice(MOST_UNFOLDED2);
const fold = rest.length > 0 ? [folded("".concat(rest.length, " more"), bullets(rest))] : [];
return [...bullets(rows.slice(0, MOST_UNFOLDED2)), ...fold];
}
function entryBlocks({ entries, entriesLeftOut }) {
if (entries.length === 0) return [];
const list = "```json\n".concat(renderJson(entries), "```");
const blocks = [list, ...more(entriesLeftOut, "more entry", "more entries")];
return entries.length > MOST_UNFOLDED2 ? [folded(import_shared_markdown_it_markdown_it.ENTRIES_LABEL, blocks)] : [[import_shared_markdown_it_markdown_it.ENTRIES_LABEL, ...blocks].join("\n\n")];
}
function amendmentBlocks(report, most, fileUrl) {
const amendments = (0, import_shared_markdown_it_markdown_it.amendmentsOf)(report);
if (amendments.length === 0) return [];
const rows = amendments.slice(0, most).map(({ path: path3, added, removed }) => [
linked((0, import_shared_markdown_it_markdown_it.name)(path3), { path: path3 }, fileUrl),
codeList(added, most),
codeList(removed, most)
]);
return [
"### Amendments to the contract\n\n".concat(table(["File", "Added", "Removed"], rows)),
...more(amendments.length - most, "more amendment")
];
}
function timelineBlocks({ timeline }, most) {
if (timeline.length === 0) return [];
const rows = timeline.slice(0, most).map((phase) => {
const { firstCommit, subject, commits, writes, violations } = phase;
return [
(0, import_shared_markdown_it_markdown_it.forMarkdown)((0, import_shared_markdown_it_markdown_it.describeRole)(phase)),
firstCommit === null ? "Uncommitted work" : "".concat((0, import_shared_markdown_it_markdown_it.asCode)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(firstCommit)), " ").concat((0, import_shared_markdown_it_markdown_it.forMarkdown)((0, import_shared_markdown_it_markdown_it.name)(subject))),
String(commits),
String(writes),
violations > 0 ? "**".concat(violations, "**") : "0"
];
});
return [
"### Roles, in order\n\n".concat(table(["Role", "First commit", "Commits", "Writes", "Violations"], rows)),
...more(timeline.length - most, "more phase")
];
}
function noteBlocks({ notes }, most) {
const lists = bullets(notes.slice(0, most).map(sentence));
return [...lists.map((list) => "### Notes\n\n".concat(list)), ...more(notes.length - most, "more note")];
}
//! src/report/sarif.ts
var MOST_RESULTS = 25e3;
var LEVELS = { error: "error", warning: "warning", notice: "note" };
function renderSarif(report) {
const findings = mostUseful(report.findings, MOST_RESULTS);
const { name: name2, version } = import_shared_package.package_default;
const rules = Object.entries(import_shared_markdown_it_markdown_it.FINDING_KINDS).map(([id, kind]) => ruleOf(id, kind));
return renderJson({
$schema: "https://json.schemastore.org/sarif-2.1.0.json",
version: "2.1.0",
runs: [
{
tool: { driver: { name: name2, version, semanticVersion: version, rules } },
invocations: [invocationOf(report, report.findings.length - findings.length)],
results: findings.map((finding) => resultOf(finding, report)),
properties: { verdict: report.verdict, mode: report.mode, trust: report.trust }
}
]
});
}
function ruleOf(id, { summary, severity }) {
return {
id,
shortDescription: { text: summary },
fullDescription: { text: "".concat(summary, ".") },
help: { text: "".concat(summary, ". Each result's message gives the fix.") },
defaultConfiguration: { level: LEVELS[severity] }
};
}
function invocationOf(report, resultsLeftOut) {
const executionSuccessful = report.verdict !== "error";
const failures = executionSuccessful ? [] : report.findings.map(({ message }) => message);
const cut = resultsLeftOut > 0 ? (0, import_shared_markdown_it_markdown_it.leftOut)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(resultsLeftOut, "more finding")) : void 0;
const notes = [(0, import_shared_markdown_it_markdown_it.explainVerdict)(report), ...report.notes, cut].filter((note) => note !== void 0);
return {
executionSuccessful,
toolExecutionNotifications: [
...failures.map((text2) => ({ level: "error", message: messageOf2(text2) })),
...notes.map((text2) => ({ level: "note", message: messageOf2(text2) }))
]
};
}
function resultOf(finding, report) {
const { severity, message, path: path3 = report.contract?.dod ?? import_shared_markdown_it_markdown_it.USUAL_DOD, line = 1 } = annotationOf(finding, report);
const artifactLocation = { uri: (0, import_shared_markdown_it_markdown_it.percentEncoded)(path3, /[^\w.~/-]+/g) };
return {
ruleId: finding.rule,
level: LEVELS[severity],
message: messageOf2(message),
locations: [{ physicalLocation: { artifactLocation, region: { startLine: Math.max(1, line) } } }]
};
}
function messageOf2(text2) {
return { text: text2.replace(/[{}]/g, "$&$&").replace(/[\\[\]]/g, "\\$&") };
}
//! src/report/lines.ts
function printParagraphs(paragraphs, color) {
const printed = ({ text: text2, style }) => color && style ? util.styleText(style, (0, import_shared_markdown_it_markdown_it.forLog)(text2), { validateStream: false }) : (0, import_shared_markdown_it_markdown_it.forLog)(text2);
return paragraphs.filter((lines) => lines.length > 0).map((lines) => "".concat(lines.map(printed).join("\n"), "\n")).join("\n");
}
function moreLines(amount, singular, plural) {
return amount > 0 ? [{ text: "  ".concat((0, import_shared_markdown_it_markdown_it.leftOut)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(amount, singular, plural))), style: "dim" }] : [];
}
//! src/report/text.ts
var MOST_ROWS = 20;
var MOST_CRITERIA = 30;
var LONGEST_CRITERION = 80;
var LONGEST_ID = 40;
var SEVERITY_STYLES = { error: "red", warning: "yellow", notice: "cyan" };
function renderText(report, { color }) {
const offer = (0, import_shared_markdown_it_markdown_it.acceptanceToOffer)(report);
const paragraphs = [
verdictLines(report),
...groupsOf((0, import_shared_markdown_it_markdown_it.openFindings)(report), () => MOST_ROWS).map(groupLines),
acceptedLines(report),
criteriaLines(report),
amendmentLines(report),
noteLines(report),
offer === void 0 ? [] : [{ text: offer.label }, { text: "  ".concat(offer.line), style: "bold" }]
];
return printParagraphs(paragraphs, color);
}
function verdictLines(report) {
const trust = report.trust === null ? void 0 : "Trust: ".concat(report.trust, ". ").concat((0, import_shared_markdown_it_markdown_it.describeTrust)(report));
const calmStyle = report.verdict === "pass" ? "green" : "yellow";
return [
{ text: "mnm-gate: ".concat((0, import_shared_markdown_it_markdown_it.headline)(report)), style: (0, import_shared_markdown_it_markdown_it.isBlocking)(report) ? "red" : calmStyle },
...[(0, import_shared_markdown_it_markdown_it.explainVerdict)(report), trust, (0, import_shared_markdown_it_markdown_it.describeChange)(report)].flatMap((text2) => text2 ? [{ text: text2 }] : [])
];
}
function groupLines(group) {
const { rule, severity } = group;
const total = group.total > 1 ? " (".concat(group.total, ")") : "";
const lines = [
{ text: "".concat(severity, " ").concat(rule, ": ").concat(import_shared_markdown_it_markdown_it.FINDING_KINDS[rule].summary).concat(total), style: SEVERITY_STYLES[severity] }
];
if (group.sharedMessage !== void 0) lines.push({ text: "  ".concat((0, import_shared_markdown_it_markdown_it.prose)(group.sharedMessage)) });
for (const { fix, command, problems } of group.remedies) {
for (const [message, alike] of problems) {
const places = alike.map(placeOf2).filter((place) => place !== "");
const rows = places.map((place) => ({ text: "    ".concat(place) }));
if (group.sharedMessage !== void 0) lines.push(...rows);
else if (places.length > 1) lines.push({ text: "  ".concat((0, import_shared_markdown_it_markdown_it.prose)(message)) }, ...rows);
else lines.push({ text: "  ".concat([...places, (0, import_shared_markdown_it_markdown_it.prose)(message)].join("  ")) });
}
const { line, advice } = (0, import_shared_markdown_it_markdown_it.partsOf)({ fix, command });
lines.push({ text: "  Fix: ".concat(line ?? (0, import_shared_markdown_it_markdown_it.prose)(advice)), style: "bold" });
if (line !== void 0) lines.push({ text: "       ".concat((0, import_shared_markdown_it_markdown_it.prose)(advice)) });
}
return [...lines, ...moreLines(group.findingsLeftOut, "more finding"), ...entryLines(group)];
}
function acceptedLines(report) {
const accepted = (0, import_shared_markdown_it_markdown_it.acceptedFindings)(report);
return [
...report.acceptances.slice(0, MOST_ROWS).map((one) => ({ text: (0, import_shared_markdown_it_markdown_it.describeAcceptance)(one), style: "yellow" })),
...accepted.slice(0, MOST_ROWS).map((finding) => ({ text: "  ".concat(finding.rule, "  ").concat(placeOf2(finding)).trimEnd() })),
...moreLines(accepted.length - MOST_ROWS, "more accepted finding")
];
}
function placeOf2(finding) {
const subject = (0, import_shared_markdown_it_markdown_it.describeSubject)(finding);
return [(0, import_shared_markdown_it_markdown_it.describeLocation)((0, import_shared_markdown_it_markdown_it.placeOf)(finding)), subject && "(".concat(subject, ")")].filter(Boolean).join(" ");
}
function entryLines({ entries, entriesLeftOut }) {
if (entries.length === 0) return [];
const list = entries.map((entry) => renderJson(entry).trimEnd()).join(", ");
return [
{ text: "  ".concat(import_shared_markdown_it_markdown_it.ENTRIES_LABEL) },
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
{ text: "Criteria. ".concat(import_shared_markdown_it_markdown_it.CRITERIA_CAVEAT) },
...rows.map(({ id, status, criterion }) => {
const summary = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)((0, import_shared_markdown_it_markdown_it.oneLine)(criterion.text), LONGEST_CRITERION);
const text2 = "  ".concat(id.padEnd(idWidth), "  ").concat(status.padEnd(statusWidth), "  ").concat(summary);
return needsAttention(criterion) ? { text: text2, style: "bold" } : { text: text2 };
}),
...moreLines(criteria.length - rows.length, "more criterion", "more criteria")
];
}
function describeStatus(criterion) {
const { status } = testsOf(criterion);
return import_shared_markdown_it_markdown_it.STATUS_WORDS[criterion.status] + (status ? ", ".concat(import_shared_markdown_it_markdown_it.TEST_WORDS[status]) : "");
}
function amendmentLines(report) {
const amendments = (0, import_shared_markdown_it_markdown_it.amendmentsOf)(report);
const changeLines = (label, items) => items.length > 0 ? [{ text: "  ".concat(label, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(items.map(import_shared_markdown_it_markdown_it.name), MOST_ROWS)) }] : [];
return [
...amendments.slice(0, MOST_ROWS).flatMap(({ path: path3, added, removed }) => [
{ text: "Amended: ".concat((0, import_shared_markdown_it_markdown_it.name)(path3)) },
...changeLines("Added", added),
...changeLines("Removed", removed)
]),
...moreLines(amendments.length - MOST_ROWS, "more amendment")
];
}
function noteLines({ notes }) {
return [
...notes.slice(0, MOST_ROWS).map((note) => ({ text: "Note: ".concat((0, import_shared_markdown_it_markdown_it.prose)(note)) })),
...moreLines(notes.length - MOST_ROWS, "more note")
];
}
//! src/report/formats.ts
function render(report, format, options) {
const renderers = {
text: () => renderText(report, options),
json: renderJson,
markdown: renderMarkdown,
sarif: renderSarif,
github: () => renderWorkflowCommands(report) + renderText(report, options)
};
return renderers[format](report);
}
var import_index=(0,import_shared_helpers.__toESM)(require_commander(),1),{program,createCommand,createArgument,createOption,CommanderError,InvalidArgumentError,InvalidOptionArgumentError,Command,Argument,Option,Help}=import_index.default;
//! src/report/format-names.ts
var FORMATS = ["text", "json", "markdown", "sarif", "github"];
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
function withContractOptions(command) {
return withRelocation(withWorkOptions(command)).option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)").option("--context <file>", "JSON with the pull request's author, labels, approvals and waivers");
}
function withRelocation(command) {
return command.option("--dod <path>", "the DoD, where it is not at ".concat(import_shared_markdown_it_markdown_it.USUAL_DOD)).option("--plan <path>", "the plan, where it is not at ".concat((0, import_shared_markdown_it_markdown_it.placeIn)(import_shared_markdown_it_markdown_it.ROOT_FOLDER).paths.plan)).option("--spec <path>", "a DoD that needs no plan");
}
function formatOption(formats) {
return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}
var CHECK_EXIT_CODES = "\nExit codes:\n  0  pass, waived or skipped\n  1  fail\n  2  could not judge\n  3  fail: a file is out of scope or protected\n  4  fail: a commit wrote outside its role";
function checkCommand(program2) {
const pullRequest = new Option("--pr <owner/repo#n>", "a pull request on GitHub, read with GITHUB_TOKEN or GH_TOKEN");
return withContractOptions(program2.command("check").description("judge a change against its contract")).addOption(pullRequest.conflicts(["base", "head", "context"])).option("--results <file...>", "JUnit XML from the change's tests: a file, a folder or a glob").option("--base-results <file...>", "the same from the base's code, as mnm-gate baseline gives it").addOption(formatOption(FORMATS)).addHelpText("after", CHECK_EXIT_CODES);
}
//! src/system/interrupt.ts
const os = require("node:os");
var INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
function exitOnInterrupt() {
for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
//! src/cli/terminal.ts
function colorOption() {
return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}
function describeFailure(error) {
const [problem, fix] = (0, import_shared_markdown_it_markdown_it.explainFailure)(error);
return "mnm-gate: ".concat((0, import_shared_markdown_it_markdown_it.forLog)(problem), "\nFix: ").concat((0, import_shared_markdown_it_markdown_it.forLog)(fix), "\n");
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
process.exit(import_shared_markdown_it_markdown_it.EXIT.error);
});
process.stdout.on("error", (error) => {
if (error.code !== "EPIPE") throw error;
});
process.stderr.on("error", () => void 0);
process.exitCode = import_shared_markdown_it_markdown_it.EXIT.error;
const program2 = new Command("mnm-gate").description(import_shared_package.package_default.description).version(import_shared_package.package_default.version).enablePositionalOptions().exitOverride().showHelpAfterError("Add --help to see what is accepted.").configureOutput({ outputError: (text2, write) => write("".concat((0, import_shared_markdown_it_markdown_it.forLog)(text2.trim().replaceAll("\n", " ")), "\n")) });
addCommands(program2);
const args = process.argv.slice(2);
program2.parseAsync(args, { from: "user" }).catch((error) => {
if (!(error instanceof CommanderError)) process.stderr.write(describeFailure(error));
else if (error.exitCode === 0) process.exitCode = import_shared_markdown_it_markdown_it.EXIT.pass;
else if (args[0] === "check" && /--format[ =]json\b/.test(args.join(" ")))
process.stdout.write(renderJson((0, import_shared_markdown_it_markdown_it.errorReport)((0, import_shared_model_refusal.refusal)(error.message, "See mnm-gate check --help."))));
});
}
//! src/cli/check-main.ts
async function check(options) {
const report = await checkChange(options);
process.stdout.write(render(report, options.format, colorOption()));
return (0, import_shared_markdown_it_markdown_it.exitCodeOf)(report);
}
start((program2) => checkCommand(program2).action(exitingWith(check)));
