import { codeMirrorEditor } from "./codemirror";
import { contentEditableEditor } from "./contenteditable";
import type { Editor } from "./editor";
import { textareaEditor } from "./textarea";

/** The editor that has the focus. No <input> counts as one, so no password field does. */
export function focusedEditor(): Editor | undefined {
  let field = document.activeElement;
  while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
  if (!(field instanceof HTMLElement) || field instanceof HTMLInputElement || holdsSecret(field))
    return undefined;
  if (field instanceof HTMLTextAreaElement) return field.readOnly ? undefined : textareaEditor(field);
  if (!field.isContentEditable) return undefined;
  return (field.matches(".cm-content") ? codeMirrorEditor(field) : undefined) ?? contentEditableEditor(field);
}

/** Some sites make their password fields out of other elements. */
function holdsSecret(field: HTMLElement): boolean {
  return (
    /password|one-time-code|cc-/i.test(field.getAttribute("autocomplete") ?? "") ||
    getComputedStyle(field).getPropertyValue("-webkit-text-security") !== "none"
  );
}
