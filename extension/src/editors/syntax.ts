import type { Syntax } from "../protocol/methods";
import type { Draft, Editor } from "./editor";

const USUAL: Record<Editor["kind"], Syntax> = { codemirror: "latex", textarea: "markdown", rich: "plain" };

/** The syntax that the paragraph's own citations use, else the usual one for the editor. */
export function guessSyntax({ before, after }: Draft, kind: Editor["kind"]): Syntax {
  const text = before + after;
  if (/\\(\w*cite\w*|ref|section)\*?[[{]/.test(text)) return "latex";
  if (text.includes("[@")) return "markdown";
  if (text.includes("[[")) return "wikilink";
  return USUAL[kind];
}
