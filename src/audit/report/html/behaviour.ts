/// <reference lib="dom" />

/** One change as the page's script gets it. Its markup is made, and escaped, before it reaches the browser. */
export interface ListedChange {
  id: string;
  day: string;
  /** By the name of the filter that asks for one of them. */
  has: Record<string, string[]>;
  files: string[];
  /** What its row shows and its findings say. The search looks at this and at its files. */
  text: string;
  row: string;
  /** Its place among the reports. */
  index: number;
  hasFindings: boolean;
}

/**
 * This function's source text is put into the page, so it must not use anything else of this program. All its state is
 * in the URL.
 */
export function runPage(): void {
  const STEP = 50;
  const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  const changes = JSON.parse(byId("data").textContent) as ListedChange[];
  const fields = [...document.querySelectorAll<HTMLInputElement | HTMLSelectElement>(".filters [name]")];
  const view = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
  let reports: string[] | undefined;
  const reportOf = ({ index }: ListedChange): string =>
    document.readyState === "loading"
      ? ""
      : ((reports ??= JSON.parse(byId("reports").textContent) as string[])[index] ?? "");
  const filterNames = [...new Set([...fields.map(({ name }) => name), ...Object.keys(changes[0]?.has ?? {})])];
  const mostRows = (): number => Number(view().get("rows")) || STEP;
  let isPrinting = false;
  let typingIn: EventTarget | null = null;

  function passes(change: ListedChange, name: string, value: string): boolean {
    const lower = value.toLowerCase();
    const isInFile = (part: string): boolean => change.files.some((file) => file.toLowerCase().includes(part));
    if (name === "search") return lower.split(/\s+/).every((word) => change.text.includes(word) || isInFile(word));
    if (name === "file") return isInFile(lower);
    if (name === "from" || name === "to") return name === "from" ? change.day >= value : change.day <= value;
    return change.has[name]?.includes(value) ?? false;
  }

  function itemOf(change: ListedChange, isOpen: boolean): HTMLDetailsElement {
    const item = Object.assign(document.createElement("details"), { className: "change", open: isOpen });
    item.dataset.id = change.id;
    // A report is laid out only when it is looked at, or thousands of changes would take seconds.
    item.innerHTML = change.row + (isOpen ? reportOf(change) : "");
    return item;
  }

  function show(): void {
    const state = view();
    const filters = filterNames.flatMap((name) => (state.get(name) ? { name, value: state.get(name) ?? "" } : []));
    for (const field of fields) {
      const value = state.get(field.name) ?? "";
      // A task may have no change in this audit, and its link must still show what is asked for.
      if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value))
        field.add(new Option(value, value));
      if (field.value !== value && field !== typingIn) field.value = value;
    }
    const found = changes.filter((change) => filters.every(({ name, value }) => passes(change, name, value)));
    const opened = found.findIndex(({ id }) => id === state.get("change"));
    const most = isPrinting ? Infinity : mostRows();
    const shown = found.filter((_, index) => index < most || index === opened);
    const isOpen = (change: ListedChange): boolean => change === found[opened] || (isPrinting && change.hasFindings);
    byId("list").replaceChildren(...shown.map((change) => itemOf(change, isOpen(change))));
    const asked = filters.map(({ name, value }) => `${name}: ${value}`).join(", ");
    byId("shown").textContent = `${found.length} of ${changes.length}${asked ? `, with ${asked}` : ""}`;
    const wanted = state.get("change");
    const where = changes.some(({ id }) => id === wanted) ? "among those that the filters leave" : "in this audit";
    byId("missing").textContent = `There is no change ${wanted ?? ""} ${where}.`;
    byId("missing").hidden = wanted === null || opened >= 0;
    byId("clear").hidden = filters.length === 0;
    byId("more").hidden = shown.length === found.length;
    if (isPrinting) for (const rest of document.querySelectorAll<HTMLDetailsElement>(".rest")) rest.open = true;
  }

  function go(name: string, value: string, isSameStep = false): void {
    const state = view();
    if (name !== "section") state.delete("section");
    if (value === "") state.delete(name);
    else state.set(name, value);
    if (filterNames.includes(name)) for (const stale of ["rows", "change"]) state.delete(stale);
    step(`#${state.toString()}`, isSameStep);
    show();
  }

  /** The current history entry stores the scroll position, so that Back returns to it. */
  function step(address: string, isSameStep: boolean): void {
    history.replaceState({ scrollY }, "");
    history[isSameStep || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  }

  function rowOf(id: string | null | undefined): HTMLElement | undefined {
    return [...byId("list").querySelectorAll<HTMLElement>(".change > summary")].find(
      (row) => row.parentElement?.dataset.id === id,
    );
  }

  /** For an address that was followed, pasted or gone back to. */
  function arrive(): void {
    typingIn = null;
    show();
    const state = view();
    const section = state.get("section") ?? (filterNames.some((name) => state.has(name)) ? "changes" : "");
    const isToChange = state.has("change") && !state.has("section");
    const place = isToChange ? (rowOf(state.get("change")) ?? byId("missing")) : document.getElementById(section);
    const left = history.state as { scrollY: number } | null;
    if (left) scrollTo(0, left.scrollY);
    else place?.scrollIntoView();
    place?.focus({ preventScroll: true });
  }

  document.addEventListener("input", ({ target }) => {
    const field = fields.find((one) => one === target);
    if (!field) return;
    // Typing a word makes one history entry, and not one for each letter.
    const isSameStep = typingIn === field;
    typingIn = field instanceof HTMLInputElement ? field : null;
    go(field.name, field.value, isSameStep);
  });

  document.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>('.change > summary, a[href^="#"], button');
    if (!target || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    typingIn = null;
    const item = target.parentElement;
    if (item instanceof HTMLDetailsElement) {
      const top = target.getBoundingClientRect().top;
      go("change", item.open ? "" : (item.dataset.id ?? ""));
      // The row stays under the pointer, though a report above it has closed.
      const row = rowOf(item.dataset.id);
      row?.focus({ preventScroll: true });
      scrollBy(0, (row?.getBoundingClientRect().top ?? top) - top);
    } else if (target instanceof HTMLAnchorElement) {
      // The browser would do nothing for a link to the address that it is at.
      if (target.closest("nav")) go("section", target.hash.slice(1));
      else step(target.hash, false);
      arrive();
    } else if (target.id === "more") {
      const next = mostRows();
      go("rows", String(2 * next), true);
      byId("list").querySelectorAll<HTMLElement>(".change > summary")[next]?.focus();
    } else {
      target.setAttribute("aria-expanded", String(!item?.classList.toggle("folded")));
    }
  });

  // A touch fires this too.
  document.addEventListener("pointerover", ({ target }) => {
    const bar = (target as Element).closest<SVGElement>("[data-says]");
    if (!bar) return;
    byId("bar").textContent = bar.dataset.says ?? "";
    for (const other of document.querySelectorAll("[data-says]")) other.classList.toggle("chosen", other === bar);
  });

  function setPrinting(now: boolean): void {
    if (now === isPrinting) return;
    isPrinting = now;
    show();
  }
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
  addEventListener("hashchange", arrive);
  addEventListener("DOMContentLoaded", () => view().has("change") && arrive());
  // Without a script, all rows stay in sight.
  for (const button of document.querySelectorAll<HTMLElement>("button[aria-expanded]")) {
    button.hidden = false;
    button.parentElement?.classList.add("folded");
  }
  arrive();
}
