import { CHANGE } from "./bans.ts";
import { anyWord } from "./patterns.ts";

/**
 * What a text says about a path. `keep` means that it explicitly stays unchanged, and `read` is any other mention that
 * allows nothing.
 */
export type Intent = "create" | "write" | "remove" | "read" | "keep" | "forbid";

export function isWriting(intent: Intent | undefined): boolean {
  return intent === "create" || intent === "write" || intent === "remove";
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

// The words of a note beside a path.
const KEPT = anyWord(
  "un(?:changed|modified|touched|affected)|no (?:\\w+ ){0,2}(?:changes?|modifications?|edits?|updates?)|" +
    `(?:not|never|n't) (?:be |to |need )?(?:${CHANGE}|updated?|affected)|read[- ]only(?! \\w)|as[- ]is|intact|` +
    "(?:for )?reference only|for reference|verify only|sin cambios",
  "変更なし|変更しない|変更不要|不变|无需修改|不修改|无变|不改|변경 없음|без изменений",
);
const EXISTING = anyWord("existing|exists|already|reused?|reference|keep|from story", "既存|现有|已有|已存在|기존");
const CREATED = anyWord("new|created?|nuevo|novo", "新規|新建|新增|신규|🆕|✨");
const REMOVED = anyWord("deleted?|removed?", "削除|删除");
const WRITTEN = anyWord(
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
