// The long-lived lines of writing. A draft goes from the editor to the worker, and advice from the worker to
// pith's own pages: it never passes through the site's process.
import type { Draft, Editor } from "./editors/editor";
import type { Advice, Syntax } from "./protocol/methods";

export const EDITOR_PORT = "editor";
export const ADVICE_PORT = "advice";

export interface FromEditor {
  draft: Draft;
  kind: Editor["kind"];
}

export type ToEditor = { action: "insert"; text: string; quoted: boolean } | { action: "focus" };

export interface FromViewer {
  tabId: number;
}

/** The advice for the editor of a tab. A viewer gets null when there is nothing for it to show. */
export interface Writing extends Advice {
  origin: string;
  syntax: Syntax;
}
