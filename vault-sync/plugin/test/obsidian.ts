// A stand-in for the parts of Obsidian that the plugin uses, around a real CodeMirror 6. It follows
// obsidian.d.ts, and runs in Chromium as Obsidian does. The test lends it Node's files and processes.
import * as commands from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import * as codemirror from "@codemirror/view";
import type * as api from "obsidian";

/** What the test exposes to the page. Bytes travel as arrays of numbers. */
export interface Machine {
  fullPath: string;
  read(path: string): Promise<string>;
  spawn(id: number, program: string, args: string[], env: Record<string, string>): Promise<void>;
  feed(id: number, bytes: number[] | null): Promise<void>;
}

type Listener = (...args: never[]) => unknown;

class Events {
  readonly #listeners = new Map<string, Listener[]>();

  on(name: string, listener: Listener): void {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
  }

  trigger(name: string, ...args: unknown[]): void {
    for (const listener of this.#listeners.get(name) ?? []) listener(...(args as never[]));
  }
}

function element<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

class Editor implements Pick<api.Editor, "getValue" | "getSelection" | "offsetToPos" | "transaction"> {
  constructor(readonly cm: codemirror.EditorView) {}

  getValue(): string {
    return this.cm.state.doc.toString();
  }

  getSelection(): string {
    return this.cm.state.sliceDoc(this.cm.state.selection.main.from, this.cm.state.selection.main.to);
  }

  offsetToPos(offset: number): api.EditorPosition {
    const line = this.cm.state.doc.lineAt(offset);
    return { line: line.number - 1, ch: offset - line.from };
  }

  transaction({ changes = [] }: api.EditorTransaction): void {
    const offset = ({ line, ch }: api.EditorPosition) => this.cm.state.doc.line(line + 1).from + ch;
    this.cm.dispatch({
      changes: changes.map(({ from, to = from, text }) => ({
        from: offset(from),
        to: offset(to),
        insert: text,
      })),
    });
  }
}

class MarkdownView {
  readonly editor: Editor;
  readonly getMode = () => "source";

  constructor(
    readonly file: { path: string },
    doc: string,
    extensions: Extension[],
  ) {
    const keys = codemirror.keymap.of([...commands.defaultKeymap, ...commands.historyKeymap]);
    this.editor = new Editor(
      new codemirror.EditorView({
        doc,
        selection: { anchor: doc.length },
        extensions: [commands.history(), keys, codemirror.EditorView.lineWrapping, extensions],
        parent: element(document.body, "main"),
      }),
    );
    this.editor.cm.focus();
  }
}

abstract class ItemView {
  readonly contentEl = element(document.body, "aside");

  abstract onOpen(): Promise<void>;
}

class Notice {
  readonly #element = element(document.body, "output");

  constructor(message: string) {
    this.#element.textContent = message;
  }

  hide(): void {
    this.#element.remove();
  }
}

abstract class Modal {
  readonly contentEl = document.createElement("dialog");

  constructor(readonly app: App) {}

  abstract onOpen(): void;

  setTitle(title: string): void {
    this.contentEl.ariaLabel = title;
  }

  open(): void {
    this.onOpen();
    document.body.appendChild(this.contentEl).showModal();
  }

  close(): void {
    this.contentEl.remove();
  }
}

/** A text field or a button. */
class Control {
  readonly setValue = (value: string) => this.#set({ value });
  readonly setButtonText = (textContent: string) => this.#set({ textContent });
  readonly setCta = () => this;
  readonly onClick = (onclick: () => void) => this.#set({ onclick });
  readonly onChange = (listener: (value: string) => void) =>
    this.#set({ oninput: () => listener(this.inputEl.value) });

  constructor(readonly inputEl: HTMLInputElement | HTMLButtonElement) {}

  #set(properties: object): this {
    Object.assign(this.inputEl, properties);
    return this;
  }
}

class Setting {
  readonly setName = () => this;
  readonly addText = (build: (control: Control) => void) => this.#add("input", build);
  readonly addButton = (build: (control: Control) => void) => this.#add("button", build);

  constructor(private readonly parent: Element) {}

  #add(tag: "input" | "button", build: (control: Control) => void): this {
    build(new Control(element(this.parent, tag)));
    return this;
  }
}

class FileSystemAdapter {
  readonly getFullPath = (path: string) => `${machine.fullPath}/${path}`;
  readonly read = (path: string) => machine.read(path);
}

class Plugin {
  readonly loadData = () => Promise.resolve(this.app.data);
  readonly saveData = (data: unknown) => Promise.resolve(void (this.app.data = data));
  readonly registerInterval = () => undefined;
  readonly registerEvent = () => undefined;
  readonly registerView = (type: string, create: () => ItemView) => this.app.views.set(type, create);
  readonly registerEditorExtension = (extension: Extension) => this.app.extensions.push(extension);
  readonly addRibbonIcon = () => undefined;
  readonly addCommand = ({ id, callback }: api.Command) => this.app.commands.set(id, () => void callback?.());

  constructor(
    readonly app: App,
    readonly manifest: object,
  ) {}
}

export class App {
  readonly extensions: Extension[] = [];
  readonly commands = new Map<string, () => void>();
  readonly views = new Map<string, () => ItemView>();
  readonly processes = new Map<number, Events>();
  /** The obsidian:// addresses that the plugin has opened. */
  readonly opened: string[] = [];
  data: unknown = null;
  note?: MarkdownView;

  readonly vault = Object.assign(new Events(), { adapter: new FileSystemAdapter() });

  readonly workspace = Object.assign(new Events(), {
    activeEditor: undefined as MarkdownView | undefined,
    onLayoutReady: (ready: () => void) => ready(),
    getLeavesOfType: (type: string) => (type === "markdown" && this.note ? [{ view: this.note }] : []),
    ensureSideLeaf: (type: string) => this.views.get(type)?.().onOpen(),
  });

  /** Opens a note in the one tab there is, or closes that. Nothing is ever saved. */
  async open(path?: string): Promise<void> {
    this.note?.editor.cm.destroy();
    document.querySelector("main")?.remove();
    this.note = path ? new MarkdownView({ path }, await machine.read(path), this.extensions) : undefined;
    this.workspace.activeEditor = this.note;
    this.workspace.trigger("layout-change");
  }

  /** Evaluates an installed plugin as Obsidian does: as CommonJS, with Obsidian's own modules at hand. */
  async load(dir: string): Promise<void> {
    const modules: Record<string, unknown> = {
      obsidian: {
        FileSystemAdapter,
        Plugin,
        ItemView,
        MarkdownView,
        Modal,
        Notice,
        Setting,
        getLanguage: () => "en",
      },
      "@codemirror/commands": commands,
      "@codemirror/view": codemirror,
      "node:child_process": { spawn: this.#spawn },
    };
    const module = { exports: {} as { default: new (app: App, manifest: object) => api.Plugin } };
    const scope = {
      module,
      require: (name: string) => modules[name],
      process: { env: {} },
      open: (address: string) => this.opened.push(address),
    };
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    const evaluate = new Function(...Object.keys(scope), await machine.read(`${dir}/main.js`));
    (evaluate as (...values: unknown[]) => void)(...Object.values(scope));
    await new module.exports.default(this, { dir }).onload();
  }

  readonly #spawn = (program: string, args: string[], { env }: { env: Record<string, string> }) => {
    const id = this.processes.size;
    const child = new Events();
    this.processes.set(id, child);
    void machine.spawn(id, program, args, env);
    const stdin = Object.assign(new Events(), {
      write: (bytes: Uint8Array) => machine.feed(id, [...bytes]),
      end: () => machine.feed(id, null),
    });
    return Object.assign(child, { stdin, stdout: child });
  };
}

declare global {
  var app: App;
  var machine: Machine;
}

globalThis.app = new App();
