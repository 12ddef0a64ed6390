import { caretShift, draftAt, typeText, type Editor } from "./editor";

const BLOCKS = "p, div, li, td, th, dd, dt, pre, blockquote, figcaption, h1, h2, h3, h4, h5, h6";

/** The text of the block that holds the caret, and where each of its text nodes starts. */
interface Block {
  text: string;
  caret: number;
  starts: [Text, number][];
}

export function contentEditableEditor(root: HTMLElement): Editor {
  // A page has one selection, and a click elsewhere takes it; the hints are still for this caret.
  let lastCaret: Range | undefined;

  const findCaret = () => {
    const caret = caretIn(root);
    if (caret) lastCaret = caret;
    return lastCaret;
  };
  const moveCaret = (by: number) => {
    const caret = findCaret();
    if (!caret) return;
    const block = readBlock(root, caret);
    const target = block.caret + by;
    const [node, start] =
      block.starts.find(([node, start]) => start <= target && target <= start + node.length) ?? [];
    if (by !== 0 && node) getSelection()?.collapse(node, target - (start ?? 0));
    else getSelection()?.collapse(caret.endContainer, caret.endOffset);
  };
  const focus = () => {
    const caret = findCaret();
    root.focus();
    if (caret) getSelection()?.collapse(caret.endContainer, caret.endOffset);
  };

  return {
    kind: "rich",
    focus,
    read() {
      const caret = findCaret();
      const block = caret && readBlock(root, caret);
      return block && draftAt(block.text, block.caret);
    },
    insert(insertion) {
      focus();
      moveCaret(insertion.offset);
      if (!editorTakes(root, insertion.text)) typeText(insertion.text);
      moveCaret(caretShift(insertion));
    },
  };
}

/**
 * Offers the text as a keyboard would. Editors such as Slate take text into their model only this way: what is
 * typed straight into the DOM shows for a moment and is then lost.
 */
function editorTakes(root: HTMLElement, data: string): boolean {
  const caret = caretIn(root);
  const targetRanges = caret ? [new StaticRange(caret)] : [];
  const init = {
    inputType: "insertText",
    data,
    targetRanges,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  return !root.dispatchEvent(new InputEvent("beforeinput", init));
}

function caretIn(root: HTMLElement): Range | undefined {
  const tree = root.getRootNode();
  const [selected] =
    getSelection()?.getComposedRanges({ shadowRoots: tree instanceof ShadowRoot ? [tree] : [] }) ?? [];
  if (!selected || !root.contains(selected.endContainer)) return undefined;
  const caret = new Range();
  caret.setStart(selected.endContainer, selected.endOffset);
  return caret;
}

function readBlock(root: HTMLElement, caret: Range): Block {
  const { endContainer: container, endOffset } = caret;
  const nearest = (container instanceof Element ? container : container.parentElement)?.closest(BLOCKS);
  const walker = document.createTreeWalker(nearest && root.contains(nearest) ? nearest : root);
  const block: Block = { text: "", caret: 0, starts: [] };
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const start = block.text.length;
    if (node instanceof Text) {
      block.starts.push([node, start]);
      // Editors keep a space at the end of a line as a no-break one.
      block.text += node.data.replaceAll("\u00a0", " ");
    } else if (node instanceof Element) {
      block.text += node.matches("br") ? "\n" : node.matches(BLOCKS) ? "\n\n" : "";
    }
    if (node === container) block.caret = node instanceof Text ? start + endOffset : block.text.length;
    else if (caret.comparePoint(node, 0) < 0) block.caret = block.text.length;
  }
  return block;
}
