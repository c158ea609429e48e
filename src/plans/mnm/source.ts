import type { OpenChange } from "../../change/change.ts";
import type { Source } from "../source.ts";
import { MnmCatalogue } from "./catalogue.ts";
import { MnmFiles } from "./files.ts";
import { storeOf } from "./store.ts";

/** The gate's own contracts: a DoD with perhaps a plan, anchors and a manifest, under `.mnm/` or where a flag says. */
export class MnmSource extends MnmFiles implements Source {
  async discover(change: OpenChange): Promise<MnmCatalogue> {
    const store = storeOf(change.repo);
    return new MnmCatalogue(store, await store.tasksAround(change, this));
  }
}
