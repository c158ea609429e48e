// How the rules on tests name a test.
import type { Unit } from "../code/tests/model.ts";
import { unique } from "../model/collections.ts";
import { counted, listed, shortened } from "../model/text.ts";

export function describeTest({ role, name }: Unit): string {
  const quoted = `"${shortened(name.replace(/\s+/g, " "), 80)}"`;
  return role === "test" ? quoted : role === "file" ? "The file" : `The ${role} ${quoted}`;
}

/** A message about one test, followed by the names of the file's other tests that have a fault. */
export function withOthers(message: string, others: readonly Unit[]): string {
  const names = unique(others.filter(({ role }) => role === "test").map(describeTest));
  if (others.length === 0) return message;
  return `${message} The file has ${counted(others.length, "more such place")}${names.length > 0 ? `, in ${listed(names, 3)}` : ""}.`;
}

/** Tests in different suites can share a name, and an acceptance must tell them apart. */
export function numbered(subjects: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return subjects.map((subject) => {
    const count = (counts.get(subject) ?? 0) + 1;
    counts.set(subject, count);
    return `${count} ${subject}`;
  });
}
