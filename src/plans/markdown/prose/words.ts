/** What a plan says of a path. `keep` is said outright, and `read` is any other mention that grants nothing. */
export type Intent = "create" | "write" | "remove" | "read" | "keep" | "forbid";

/**
 * How a part of a document is read. A `list` of files grants what it lists, a `step` what it names with no word
 * against it, and `prose` only what a verb says to write. `background` can only forbid, and `ignored` says nothing.
 */
export type ReadAs = "list" | "step" | "prose" | "background" | "ignored";

export interface Passage {
  readAs: ReadAs;
  /** What a list's title says of its entries. */
  intent?: Intent;
}

export function isWriting(intent: Intent | undefined): boolean {
  return intent === "create" || intent === "write" || intent === "remove";
}

/** A pattern for any of the words. Those of scripts that have no spaces match anywhere. */
function anyOf(words: string, unspaced = "(?!)"): RegExp {
  return new RegExp(`\\b(?:${words})\\b|${unspaced}`, "i");
}

const VERBS: [Intent, string][] = [
  ["create", "create scaffold crear criar créer создать 创建 新建"],
  ["remove", "delete remove drop eliminar remover supprimer удалить 删除 移除"],
  [
    "write",
    "add adjust amend append apply bump change configure convert declare define deprecate document edit enhance expand " +
      "export expose extend extract fix generate implement insert integrate introduce merge migrate modify move open " +
      "overwrite patch populate put record refactor regenerate register relocate rename replace revise rework rewrite save " +
      "simplify split swap switch update upgrade wire wrap write actualizar agregar añadir modificar implementar " +
      "adicionar atualizar ajouter modifier добавить обновить изменить реализовать 修改 更新 添加 新增 实现 编写 重构 扩展",
  ],
  [
    "read",
    "analyze audit check compare confirm consult ensure examine execute expect expected find follow grep identify import " +
      "inspect investigate keep leave locate look mirror preserve read rerun re-run reuse review run search see study " +
      "understand use validate verify ejecutar verificar executar запустить проверить 运行 执行 验证 确认 检查 阅读",
  ],
];
const INTENT_OF_VERB = new Map(VERBS.flatMap(([intent, verbs]) => verbs.split(" ").map((verb) => [verb, intent])));
export const UNSPACED_VERBS = [...INTENT_OF_VERB.keys()].filter((verb) => /\p{sc=Han}/u.test(verb)).join("|");

export function intentOfVerb(word: string): Intent | undefined {
  return INTENT_OF_VERB.get(word.toLowerCase());
}

const CHANGE = "(?:modif(?:y|ied)|touch(?:ed)?|edit(?:ed)?|changed?|alter(?:ed)?)";
const KEPT = anyOf(
  "un(?:changed|modified|touched|affected)|no (?:\\w+ ){0,2}(?:changes?|modifications?|edits?|updates?)|" +
    `(?:not|never|n't) (?:be |to |need )?(?:${CHANGE}|updated?|affected)|read[- ]only(?! \\w)|as[- ]is|intact|` +
    "(?:for )?reference only|for reference|verify only|sin cambios",
  "変更なし|変更しない|変更不要|不变|无需修改|不修改|无变|不改|변경 없음|без изменений",
);
const EXISTING = anyOf("existing|exists|already|reused?|reference|keep|from story", "既存|现有|已有|已存在|기존");
const CREATED = anyOf("new|created?|nuevo|novo", "新規|新建|新增|신규|🆕|✨");
const REMOVED = anyOf("deleted?|removed?", "削除|删除");
const WRITTEN = anyOf(
  "modif(?:y|ied|ications?)|updat(?:ed?|es)|edit(?:ed)?|chang(?:ed?|es)|add(?:ed|s)?|exten(?:d|ded)|mov(?:ed?)|renamed?|" +
    "refactor(?:ed)?|rewrit(?:e|ten)|replaced?|enhanced?|fix|expand(?:ed)?|implement|register|wire|mod|this story",
  "変更|修正|追加|更新|修改|添加|扩展|수정|추가|←|✏",
);

/** What a note beside a path says of it, as in "(NEW)" or "# no changes". */
export function intentOfNote(note: string): Intent | undefined {
  const text = note.slice(0, 160).replace(/^[^\p{L}\p{So}←]+/u, "");
  const [kept, created, written, removed] = [KEPT, CREATED, WRITTEN, REMOVED].map((words) => text.search(words) >>> 0);
  const first = Math.min(kept ?? 0, created ?? 0, written ?? 0, removed ?? 0);
  if (first > text.length) return EXISTING.test(text) ? "read" : undefined;
  if (first === kept) return "keep";
  const standsAlone = first === 0 && /^\p{L}+(?: file)?\s*(?:$|[^\p{L}\d\s`"'§¤_@.]|\.$)/u.test(text);
  if (first === created && standsAlone) return "create";
  return first === removed && standsAlone ? "remove" : "write";
}

export const BAN = new RegExp(
  `^(?:you )?(?:do not|don['’]t|never|must not) ${CHANGE}(?:(?:,| or|, or) \\w+){0,3}:?$`,
  "i",
);
export const BAN_AFTER = new RegExp(
  `^ ?(?:(?:must|shall) not be ${CHANGE}|(?:is|are) off[- ]limits|[(—–-] ?do not ${CHANGE}\\)?)\\.?$`,
  "i",
);
const BAN_TITLE = new RegExp(
  `^(?:files? (?:that |you )?)?(?:(?:do not|don['’]t|never|must not(?: be)?|not to|to not) ${CHANGE}|off[- ]limits|forbidden files)(?: these)?(?: files)?$`,
  "i",
);

const BACKGROUND = anyOf(
  "non-?goals?|out[- ]of[- ](?:scope|boundary)|not in scope|references?(?! (?:page|docs?))|sources?$|read[_ ]first|" +
    "prerequisites?|(?:allowed )?dependencies$|depends on|consumes|previous story|learnings|intelligence|" +
    "path conventions|alternatives?|rollback|risks?|examples?$|exemplars?|patterns?(?: to follow)?$|current (?:state|implementation|behaviou?r)|" +
    "background|to (?:read|reuse|study|review)|future|deferred|leverage|affected specs|run$|expected$|verify$|verification$|validation$",
  "非目標|境界外|対象外|参照|参考|非目标",
);
const FILES = anyOf(
  "files?(?! (?:size|format|upload|system|naming))|impact|affected|(?:project|directory|folder|source|code|module|package) (?:structure|tree|layout|code|organi[sz]ation)|" +
    "touch ?points|deliverables?|locations?|archivos?|arquivos?|fichiers?",
  "ファイル|ディレクトリ|文件|目录结构|影响|影響|파일|[фФ]айл",
);
const ACTION =
  /^(?:(?:new|created?|add(?:ed)?|modif(?:y|ied)|updated?|edit|changed?|deleted?|removed?|rename|move|rewrite|replace|tests?|docs?|code|path|pages|(?:unit|integration|e2e) tests?|modules?|components?|or|and)\b[ /]*){1,3}(?:\(.*\))?$/i;

/** What a heading, or a label before a colon, says of the paths under it. */
export function passageOfTitle(title: string, isHeading: boolean): Passage | undefined {
  const text = title.replaceAll("_", " ").replace(/^[^\p{L}]+|[:：.\s]{1,4}$/gu, "");
  if (BAN_TITLE.test(text)) return { readAs: "list", intent: "forbid" };
  const intent = intentOfNote(text.replace(/^files? (?:to (?:be )?)?/i, ""));
  if (intent === "keep" || /^(?:do not|don['’]t|never)\b/i.test(text)) return { readAs: "background" };
  if (BACKGROUND.test(text) && !isWriting(intentOfVerb(text.split(" ", 1)[0] ?? ""))) return { readAs: "background" };
  const isList = FILES.test(text) || (ACTION.test(text) && (!isHeading || intent !== undefined));
  if (/^notes?$/i.test(text)) return { readAs: "prose" };
  if (intent === "read" && text.split(" ").length <= 4) return { readAs: "prose" };
  return isList ? { readAs: "list", intent: intent === "read" ? undefined : intent } : undefined;
}
