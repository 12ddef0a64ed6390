import { caretShift, draftAt, typeText, type Editor } from "./editor";

export function textareaEditor(field: HTMLTextAreaElement): Editor {
  const moveCaret = (by: number) => field.setSelectionRange(field.selectionEnd + by, field.selectionEnd + by);
  return {
    kind: "textarea",
    read: () => draftAt(field.value, field.selectionEnd),
    focus: () => field.focus(),
    insert(insertion) {
      field.focus();
      moveCaret(insertion.offset);
      typeText(insertion.text);
      moveCaret(caretShift(insertion));
    },
  };
}
