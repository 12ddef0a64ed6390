import { ViewPlugin, type EditorView } from "@codemirror/view";
import { isolateHistory } from "@codemirror/commands";
import { insertInto, readDraft } from "../../../extension/src/editors/codemirror-view";
import { paragraphOf } from "../../../extension/src/editors/editor";
import { placeCitation, placeQuote } from "../../../extension/src/editors/placement";
import type { Advice, Passage, Syntax } from "../../../extension/src/protocol/methods";
import { problemOf } from "../../../extension/src/protocol/problem";
import type { Daemon } from "./daemon";
import { t } from "./platform/i18n";

const PAUSE_MS = 400;
const EDITOR_ID = "obsidian";

export interface Outcome {
  advice?: Advice;
  failure?: string;
}

/** Follows the editor that the user last wrote in: asks for advice at each pause, and inserts citations. */
export class Writing {
  syntax: Syntax = "wikilink";
  /** While nothing shows the advice, no draft leaves the editor. */
  #show?: (outcome: Outcome) => void;
  #view?: EditorView;
  #pause?: ReturnType<typeof setTimeout>;
  #round = 0;

  readonly extension = ViewPlugin.define((view) => ({
    update: ({ docChanged, selectionSet, focusChanged }) => {
      if (view.hasFocus && (docChanged || selectionSet || focusChanged)) this.#follow(view);
    },
    destroy: () => {
      if (view === this.#view) this.#follow(undefined);
    },
  }));

  constructor(private readonly daemon: Daemon) {
    daemon.onAdvice = (advice) => this.#view && this.#show?.({ advice });
  }

  /** Returns the function that ends the showing. */
  showWith(show: (outcome: Outcome) => void): () => void {
    this.#show = show;
    this.#follow(this.#view);
    return () => (this.#show = undefined);
  }

  async insert({ paper_id, fact, quote, page }: Passage, quoted: boolean): Promise<void> {
    const view = this.#view;
    const request = { paper: paper_id, syntax: this.syntax, fact, ...(quoted && { quote, page }) };
    const { text } = await this.daemon.call("cite", request);
    if (!view || view !== this.#view) throw new Error(t("noEditor"));
    insertInto(view, (quoted ? placeQuote : placeCitation)(readDraft(view), text), isolateHistory);
  }

  #follow(view: EditorView | undefined): void {
    this.#view = view;
    const round = ++this.#round;
    clearTimeout(this.#pause);
    if (!this.#show) return;
    this.#pause = setTimeout(() => {
      void this.#advise(view).then((outcome) => round === this.#round && this.#show?.(outcome));
    }, PAUSE_MS);
  }

  async #advise(view?: EditorView): Promise<Outcome> {
    const draft = view ? paragraphOf(readDraft(view)) : { before: "", after: "" };
    try {
      return {
        advice: await this.daemon.call("draft.update", { editor: EDITOR_ID, syntax: "markdown", ...draft }),
      };
    } catch (error) {
      return { failure: problemOf(error).message };
    }
  }
}
