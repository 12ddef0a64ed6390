import { diffLines } from "diff";
import { FileSystemAdapter, MarkdownView, type App, type Editor, type EditorChange } from "obsidian";
import type { Daemon } from "./daemon";

/** Keeps pith from writing the notes that are being edited, and brings their updates in through the editor. */
export class OpenNotes {
  readonly #id = `obsidian-${crypto.randomUUID()}`;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly daemon: Daemon,
  ) {}

  /** Rounds run one at a time, since the daemon answers requests in any order. */
  sync(): Promise<unknown> {
    return this.#inTurn(async () => {
      const { waiting } = await this.#hold([...this.#editors().keys()]);
      for (const file of waiting) await this.#update(file);
    });
  }

  release(): Promise<unknown> {
    return this.#inTurn(() => this.#hold([]));
  }

  /** A round that fails is made up for by the next, and the sidebar says when pith is out of reach. */
  #inTurn(round: () => Promise<unknown>): Promise<unknown> {
    return (this.#queue = this.#queue.then(round).catch(() => undefined));
  }

  #hold(files: string[]): Promise<{ waiting: string[] }> {
    return this.daemon.call("notes.hold", { editor: this.#id, files });
  }

  /** A note in reading view, or in a tab not yet loaded, has no typing to lose and no editor that would save. */
  #editors(): Map<string, Editor> {
    const disk = this.app.vault.adapter;
    const editors = new Map<string, Editor>();
    if (!(disk instanceof FileSystemAdapter)) return editors;
    for (const { view } of this.app.workspace.getLeavesOfType("markdown")) {
      if (view instanceof MarkdownView && view.file && view.getMode() === "source") {
        editors.set(disk.getFullPath(view.file.path), view.editor);
      }
    }
    return editors;
  }

  async #update(file: string): Promise<void> {
    const text = this.#editors().get(file)?.getValue();
    if (text === undefined) return;
    const { text: merged } = await this.daemon.call("note.merge", { file, text });
    const editor = this.#editors().get(file);
    if (merged === text || editor?.getValue() !== text) return;
    editor.transaction({ changes: changes(editor, text, merged) });
    await this.daemon.call("note.merge", { file, text: merged });
  }
}

/** Only the lines that differ, so that the caret, the folds and the scroll position stay. */
function changes(editor: Editor, text: string, merged: string): EditorChange[] {
  const found: EditorChange[] = [];
  let offset = 0;
  for (const { added, removed, value } of diffLines(text, merged)) {
    const from = editor.offsetToPos(offset);
    if (added) {
      found.push({ from, text: value });
      continue;
    }
    offset += value.length;
    if (removed) found.push({ from, to: editor.offsetToPos(offset), text: "" });
  }
  return found;
}
