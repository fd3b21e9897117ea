// CodeMirror, set up for a mod. What the game says of a line is shown at the end of that line.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { apiHelp } from "./api_help.js";
import { DRAG_EVENT, draggableNumbers } from "./numbers.js";

/** @import { DecorationSet } from "@codemirror/view" */
/** @import { Api } from "./catalogue.js" */

/** @typedef {{line: number, text: string, type: "error" | "warning" | "calls"}} Note */

/** Some notes on lines, which follow those lines through edits until they are replaced. */
function noteLayer() {
  /** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
  const replace = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (notes, { effects, changes }) =>
      effects.find((each) => each.is(replace))?.value ?? notes.map(changes),
    provide: (self) => EditorView.decorations.from(self),
  });
  return { replace, field };
}

const LAYERS = { mistakes: noteLayer(), calls: noteLayer() };

export class Editor {
  #view;
  #extensions;

  /**
   * @param {object} options
   * @param {HTMLElement} options.parent
   * @param {Api} options.api
   * @param {(isDragging: boolean) => void} options.onEdit
   * @param {() => void} options.onPlay The keys have asked to go to the range
   */
  constructor({ parent, api, onEdit, onPlay }) {
    this.#extensions = [
      keymap.of([
        { key: "Mod-Enter", run: () => (onPlay(), true) },
        { key: "Mod-s", run: () => true }, // every edit is saved already
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      StreamLanguage.define(lua),
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      history(),
      lineNumbers(),
      highlightActiveLine(),
      apiHelp(api),
      draggableNumbers,
      Object.values(LAYERS).map((layer) => layer.field),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({
        "aria-label": "The mod's Lua. Escape and then Tab leaves it.",
      }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) {
          onEdit(transactions.some((each) => each.isUserEvent(DRAG_EVENT)));
        }
      }),
    ];
    this.#view = new EditorView({ parent, extensions: EditorView.editable.of(false) });
  }

  get source() {
    return this.#view.state.doc.toString();
  }

  /**
   * This is no edit, and can't be undone into the mod that was there before.
   * @param {string} source
   */
  open(source) {
    this.#view.setState(EditorState.create({ doc: source, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  /**
   * @param {keyof typeof LAYERS} layer
   * @param {Note[]} notes
   */
  annotate(layer, notes) {
    const marks = notes.map(({ line, text, type }) =>
      Decoration.line({ attributes: { [`data-${type}`]: text } }).range(this.#startOf(line)),
    );
    this.#view.dispatch({ effects: LAYERS[layer].replace.of(Decoration.set(marks, true)) });
  }

  /** @param {number} [line] To put the cursor on */
  focus(line) {
    if (line) {
      this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    }
    this.#view.focus();
  }

  /** @param {number} line A mod can put any number in its own error */
  #startOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }
}
