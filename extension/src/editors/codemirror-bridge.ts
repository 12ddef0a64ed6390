// Runs in the page's world and joins Overleaf's editor through the hook it offers to extensions. The DOM holds
// only the visible lines, so the text is read from the editor's state.
import type { isolateHistory } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import type { ViewPlugin } from "@codemirror/view";
import { emit, on } from "./codemirror-events";
import { insertInto, readDraft } from "./codemirror-view";

/** The page's own copies of CodeMirror's classes: ours would fail its instanceof checks. */
interface Hook {
  CodeMirror: { ViewPlugin: typeof ViewPlugin; isolateHistory?: typeof isolateHistory };
  extensions: Extension[];
}

// A site that is turned off and on again gets this script twice, and two plugins would insert twice.
const JOINED = Symbol.for("pith.codemirror");
if (!(JOINED in window)) {
  Object.defineProperty(window, JOINED, {});
  addEventListener("UNSTABLE_editor:extensions", join);
  // An editor that is already there offers the hook again.
  dispatchEvent(new Event("editor:extension-loaded"));
}

function join(event: Event): void {
  const { CodeMirror, extensions } = (event as CustomEvent<Hook>).detail;
  extensions.push(
    CodeMirror.ViewPlugin.define((view) => {
      const life = new AbortController();
      on(
        view.contentDOM,
        "pith:read",
        () => emit(view.contentDOM, "pith:draft", readDraft(view)),
        life.signal,
      );
      on(
        view.contentDOM,
        "pith:insert",
        (insertion) => insertInto(view, insertion, CodeMirror.isolateHistory),
        life.signal,
      );
      return { destroy: () => life.abort() };
    }),
  );
}
