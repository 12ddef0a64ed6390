/** The text on each side of the caret. With a selection, the caret is its end. */
export interface Draft {
  before: string;
  after: string;
}

/** Text to insert, `offset` UTF-16 units after the caret. The caret ends no earlier than the text. */
export interface Insertion {
  offset: number;
  text: string;
}

export interface Editor {
  /** The citation syntax to offer when neither the user nor the text says. */
  readonly kind: "codemirror" | "textarea" | "rich";
  /** At least the paragraph around the caret, if the editor has a caret. */
  read(): Draft | undefined;
  /** One undo step, apart from the typing before and after it. */
  insert(insertion: Insertion): void;
  focus(): void;
}

/** How far from the caret a draft is read, so that a pause costs the same in a thesis as in a line. */
export const REACH = 2000;

export function draftAt(text: string, caret: number): Draft {
  return { before: text.slice(Math.max(0, caret - REACH), caret), after: text.slice(caret, caret + REACH) };
}

/** Cuts a draft to its paragraph, which is all that leaves the page. */
export function paragraphOf({ before, after }: Draft): Draft {
  const blankLine = /\n[^\S\n]*\n/;
  return {
    before: before.split(blankLine).at(-1)?.toWellFormed() ?? "",
    after: after.split(blankLine)[0]?.toWellFormed() ?? "",
  };
}

/** Where the caret is after an insertion, counted from the end of the inserted text. */
export function caretShift({ offset }: Insertion): number {
  return Math.max(0, -offset);
}

/** Types into the focused field. No other API puts text on the browser's undo stack. */
export function typeText(text: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  document.execCommand("insertText", false, text);
}
