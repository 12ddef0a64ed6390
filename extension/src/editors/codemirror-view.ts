// Reads and edits a CodeMirror 6 view, in Overleaf and in Obsidian. It imports only types, since each of them
// has its own copy of CodeMirror.
import type { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { caretShift, REACH, type Draft, type Insertion } from "./editor";

export function readDraft({ state }: EditorView): Draft {
  const caret = state.selection.main.to;
  return {
    before: state.sliceDoc(Math.max(0, caret - REACH), caret),
    after: state.sliceDoc(caret, caret + REACH),
  };
}

export function insertInto(view: EditorView, insertion: Insertion, isolate?: typeof isolateHistory): void {
  if (view.state.readOnly) return;
  const from = view.state.selection.main.to + insertion.offset;
  view.dispatch({
    changes: { from, insert: insertion.text },
    selection: { anchor: from + insertion.text.length + caretShift(insertion) },
    annotations: isolate?.of("full"),
    userEvent: "input.complete",
    scrollIntoView: true,
  });
  view.focus();
}
