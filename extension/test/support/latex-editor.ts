// A real CodeMirror 6 that offers extensions the hook that Overleaf's editor does.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { Compartment, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers, ViewPlugin } from "@codemirror/view";

function collectExtensions(): Extension[] {
  const detail = { CodeMirror: { EditorView, ViewPlugin, isolateHistory }, extensions: [] };
  dispatchEvent(new CustomEvent("UNSTABLE_editor:extensions", { detail }));
  return detail.extensions;
}

const outside = new Compartment();
const doc = document.querySelector("template")?.content.textContent ?? "";
const view = new EditorView({
  doc,
  selection: { anchor: doc.length },
  parent: document.querySelector("main") ?? document.body,
  extensions: [
    lineNumbers(),
    history(),
    drawSelection(),
    EditorView.lineWrapping,
    keymap.of([...defaultKeymap, ...historyKeymap]),
    location.search.includes("no-hook") ? [] : outside.of(collectExtensions()),
  ],
});
addEventListener("editor:extension-loaded", () =>
  view.dispatch({ effects: outside.reconfigure(collectExtensions()) }),
);
