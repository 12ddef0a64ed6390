import { emit, on } from "./codemirror-events";
import type { Draft, Editor } from "./editor";

/** The CodeMirror 6 editor with this content element, if the bridge has joined it. */
export function codeMirrorEditor(content: HTMLElement): Editor | undefined {
  const read = () => {
    // Events are delivered synchronously, between worlds too.
    let answer: Draft | undefined;
    const asking = new AbortController();
    on(content, "pith:draft", (draft) => (answer = draft), asking.signal);
    emit(content, "pith:read", null);
    asking.abort();
    return answer;
  };
  if (!read()) return undefined;
  return {
    kind: "codemirror",
    read,
    focus: () => content.focus({ preventScroll: true }),
    insert: (insertion) => emit(content, "pith:insert", insertion),
  };
}
