import { codeMirrorEditor } from "./codemirror";
import { contentEditableEditor } from "./contenteditable";
import type { Editor } from "./editor";
import { textareaEditor } from "./textarea";

const NARROWEST_FIELD = 40;

/** The editor that has the focus. No <input> counts as one, so no password field does. */
export function focusedEditor(): Editor | undefined {
  let field = document.activeElement;
  while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
  if (!(field instanceof HTMLElement) || field instanceof HTMLInputElement || holdsSecret(field))
    return undefined;
  if (field instanceof HTMLTextAreaElement)
    return field.readOnly || isKeyCatcher(field) ? undefined : textareaEditor(field);
  if (!field.isContentEditable) return undefined;
  return (field.matches(".cm-content") ? codeMirrorEditor(field) : undefined) ?? contentEditableEditor(field);
}

/** Monaco, Ace and CodeMirror 5 take keys in an unseen textarea that holds only scraps of the text. */
function isKeyCatcher({ clientWidth, parentElement: parent }: HTMLTextAreaElement): boolean {
  const clipped = parent?.clientHeight === 0 && getComputedStyle(parent).overflow === "hidden";
  return clipped || clientWidth < NARROWEST_FIELD;
}

/** Some sites make their password fields out of other elements. */
function holdsSecret(field: HTMLElement): boolean {
  return (
    /password|one-time-code|cc-/i.test(field.getAttribute("autocomplete") ?? "") ||
    getComputedStyle(field).getPropertyValue("-webkit-text-security") !== "none"
  );
}
