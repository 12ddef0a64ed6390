import { t } from "../i18n";
import { onNotice } from "../messages";
import { Overlay } from "./overlay";

/** The card's width with its margin. */
const CARD_SPAN = 408;

/** Opens the hint card when the worker has something for it. Returns a function that moves it off the caret. */
export function hostHintCard(signal: AbortSignal): () => void {
  const card = new Overlay("hints", t("hintsTitle"), { signal });
  const dodgeCaret = () => {
    if (!card.hasFocus) card.raise(isWritingUnderCard());
  };
  const open = () => {
    if (!card.isOpen) card.open();
    dodgeCaret();
  };
  onNotice("openHints", open, signal);
  onNotice("focusHints", () => card.isShown && card.focus(), signal);
  return dodgeCaret;
}

/** Judges by the caret's line rather than the caret, so that the card does not jump as a line fills. */
function isWritingUnderCard(): boolean {
  const field = document.activeElement;
  if (!field) return false;
  const box = field.getBoundingClientRect();
  return box.right > innerWidth - CARD_SPAN && (caretY(field) ?? box.top) > innerHeight / 2;
}

function caretY(field: Element): number | undefined {
  if (field instanceof HTMLTextAreaElement) {
    // A textarea does not say where its caret is. Only a full one is worth an estimate.
    const share = field.scrollHeight > field.clientHeight ? field.selectionEnd / field.textLength : 0;
    return field.getBoundingClientRect().top + share * field.scrollHeight - field.scrollTop;
  }
  const selection = getSelection();
  return selection?.rangeCount ? selection.getRangeAt(0).getClientRects()[0]?.top : undefined;
}
