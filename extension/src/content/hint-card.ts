import { t } from "../i18n";
import { onNotice } from "../messages";
import { Overlay, type Place } from "./overlay";

/** The card's width with its margin. */
const CARD_SPAN = 408;

/** Opens the hint card when the worker has something for it. Returns a function that moves it off the caret. */
export function hostHintCard(signal: AbortSignal): () => void {
  const card = new Overlay("hints", t("hintsTitle"), { signal });
  const dodgeCaret = () => {
    if (!card.hasFocus) card.place(freePlace());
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
function freePlace(): Place {
  const field = document.activeElement;
  if (!field) return "beside";
  const box = field.getBoundingClientRect();
  if (box.right <= innerWidth - CARD_SPAN) return "beside";
  return (caretY(field) ?? box.top) > innerHeight / 2 ? "above" : "below";
}

function caretY(field: Element): number | undefined {
  if (field instanceof HTMLTextAreaElement) {
    // A textarea does not say where its caret is. Only a full one is worth an estimate.
    const share = field.scrollHeight > field.clientHeight ? field.selectionEnd / field.textLength : 0;
    return field.getBoundingClientRect().top + share * field.scrollHeight - field.scrollTop;
  }
  const selection = getSelection();
  if (!selection?.rangeCount || !field.contains(selection.focusNode)) return undefined;
  // On an empty line the caret has no rectangle, and its node is the line.
  const line = selection.focusNode instanceof Element ? selection.focusNode : undefined;
  return (selection.getRangeAt(0).getClientRects()[0] ?? line?.getBoundingClientRect())?.top;
}
