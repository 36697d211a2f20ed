import {
  Annotation,
  type ChangeSet,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  type Transaction,
} from '@codemirror/state';
import { type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { type } from '../../desk/commands/text.ts';
import { lineEndOf } from '../../desk/content/line-end.ts';
import type { Selection } from '../../desk/state.ts';
import { targetOf } from '../../desk/places/target.ts';
import { editBetween, editsByLine } from '../../text/change.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import type { TextView } from '../session/page.ts';
import { usePreferences } from '../session/preferences.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { decorate } from './decorations.ts';
import { editorInput } from './input.ts';
import { LONGEST_LINE, Projection } from './projection.ts';

const fromDesk = Annotation.define<true>();
const COMPOSITION_POLL_MS = 30;

/** A CodeMirror view of the desk. The store holds the truth: what is typed is reported to it, and all else follows it. */
export class DeskEditor implements TextView {
  private readonly view: EditorView;
  private readonly configuration = new Compartment();
  private readonly listening = new AbortController();
  /** The source and selection that the view shows, but for `unreported`. */
  private source: string;
  private selection?: Selection;
  private projection: Projection;
  /** What has been typed and not yet reported. While an input method is composing, nothing else may touch the view. */
  private unreported?: ChangeSet;
  private poll?: ReturnType<typeof setTimeout>;
  private placedByPointer = false;
  /** All that the marks were last drawn from. */
  private drawnFrom: readonly unknown[] = [];

  constructor(parent: HTMLElement) {
    this.source = useDesk.getState().content.source;
    const { text, projection } = Projection.EMPTY.replace({ from: 0, to: 0 }, this.source);
    this.projection = projection;
    const extensions = [
      EditorView.lineWrapping,
      editorInput(() => this.projection),
      this.marks(),
      this.configuration.of([]),
    ];
    this.view = new EditorView({
      parent,
      state: EditorState.create({ doc: text, extensions }),
      dispatchTransactions: (transactions) => this.apply(transactions),
    });
    this.follow();
    const { signal } = this.listening;
    signal.addEventListener(
      'abort',
      useDesk.subscribe(() => this.follow()),
    );
    signal.addEventListener(
      'abort',
      usePreferences.subscribe(() => this.follow()),
    );
    // A press on a button need not end a composition, and the button must act on the whole text.
    window.addEventListener('pointerdown', () => this.unreported && this.report(), { capture: true, signal });
  }

  configure(extension: Extension): void {
    this.view.dispatch({
      effects: this.configuration.reconfigure(extension),
      annotations: fromDesk.of(true),
    });
    // The caret comes back only when an element that is already editable is focused.
    if (this.view.hasFocus) this.view.focus();
  }

  focus(): void {
    this.view.focus();
  }

  reveal(): void {
    const { view } = this;
    const { head } = view.state.selection.main;
    const { lit } = useDesk.getState();
    const [from, to] = lit ? [lit.from, lit.to].map((end) => this.projection.toEditor(end)) : [head, head];
    const [first, last] = [view.coordsAtPos(from), view.coordsAtPos(to)];
    const box = view.scrollDOM.getBoundingClientRect();
    const margin = Math.min(90, box.height / 5);
    const inSight = first && last && first.top > box.top + margin && last.bottom < box.bottom - margin;
    if (!inSight)
      view.dispatch({
        effects: EditorView.scrollIntoView(from, { y: 'start', yMargin: lit ? margin + 1 : box.height / 3 }),
        annotations: fromDesk.of(true),
      });
  }

  visible(): Span {
    const { view, projection } = this;
    const box = view.scrollDOM.getBoundingClientRect();
    const [from, to] = [box.top, box.bottom].map((y, edge) => {
      const row = [box.left, box.right].map((x) => view.posAtCoords({ x, y }, false));
      return projection.toSource(edge === 0 ? Math.min(...row) : Math.max(...row));
    });
    return { from, to };
  }

  destroy(): void {
    this.listening.abort();
    clearTimeout(this.poll);
    this.view.destroy();
  }

  private marks(): Extension {
    const draw = (view: EditorView): DecorationSet => {
      const desk = useDesk.getState();
      return decorate(
        view,
        this.projection,
        desk.reviewing || this.placedByPointer ? targetOf(desk) : undefined,
      );
    };
    const redraw = (decorations: DecorationSet, update: ViewUpdate): DecorationSet => {
      if (this.unreported) return decorations.map(update.changes);
      const isStale = update.viewportChanged || update.transactions.some((each) => each.annotation(fromDesk));
      return isStale ? draw(update.view) : decorations;
    };
    return ViewPlugin.define(
      (view) => ({
        decorations: draw(view),
        update(update: ViewUpdate) {
          this.decorations = redraw(this.decorations, update);
        },
      }),
      { decorations: (plugin) => plugin.decorations },
    );
  }

  private apply(transactions: readonly Transaction[]): void {
    const own = transactions.filter(
      (each) => !each.annotation(fromDesk) && (each.docChanged || each.selection),
    );
    for (const transaction of own) {
      if (transaction.docChanged)
        this.unreported = this.unreported?.compose(transaction.changes) ?? transaction.changes;
      this.placedByPointer = transaction.isUserEvent('select.pointer');
    }
    this.view.update(transactions);
    if (own.length > 0) this.reportOnceComposed();
  }

  private reportOnceComposed(): void {
    if (this.unreported && this.view.compositionStarted) this.awaitComposition();
    else this.report();
  }

  /** Not every platform fires `compositionend` on the element, so the view is asked instead. */
  private awaitComposition(): void {
    clearTimeout(this.poll);
    this.poll = setTimeout(() => this.reportOnceComposed(), COMPOSITION_POLL_MS);
  }

  /** Turns the unreported changes into edits to the source. */
  private takeEdits(): Edit[] {
    const changes: Edit[] = [];
    this.unreported?.iterChanges((from, to, _from, _to, inserted) => {
      changes.unshift({
        from,
        to,
        replacement: inserted.sliceString(0, undefined, inserted.lines > 1 ? lineEndOf(this.source) : ''),
      });
    });
    this.unreported = undefined;
    const edits = changes.map((change) => {
      const edit = {
        ...change,
        from: this.projection.toSource(change.from),
        to: this.projection.toSource(change.to),
      };
      this.projection = this.projection.replace(change, change.replacement, Infinity).projection;
      return edit;
    });
    return edits.filter(({ from, to, replacement }) => replacement !== this.source.slice(from, to)).reverse();
  }

  private report(): void {
    const edits = this.takeEdits();
    const { anchor, head } = this.view.state.selection.main;
    const selection = { anchor: this.projection.toSource(anchor), head: this.projection.toSource(head) };
    if (edits.length === 0) {
      if (selection.anchor === this.selection?.anchor && selection.head === this.selection.head)
        return this.follow();
      return void dispatch({ selection: (this.selection = selection) });
    }
    this.selection = selection;
    this.source = applyEdits(this.source, edits);
    const [{ from, replacement }] = edits;
    if (replacement.length > LONGEST_LINE || this.view.state.doc.lineAt(head).length > LONGEST_LINE)
      this.show(this.reproject({ from, to: from + replacement.length }, this.source), selection);
    // The desk may refuse the edits, or make others in their place.
    dispatch(type(useDesk.getState(), edits, selection, performance.now()));
    this.follow();
  }

  /** Shows `source`, which differs from the one now shown only within `changed`. */
  private reproject(changed: Span, source: string): ChangeSpec {
    const { doc } = this.view.state;
    // Whole lines, and one code unit more in case the change ends between a CR and its LF.
    const { from } = doc.lineAt(this.projection.toEditor(changed.from));
    const { to } = doc.lineAt(this.projection.toEditor(Math.min(changed.to + 1, this.source.length), 1));
    const piece = source.slice(
      this.projection.toSource(from),
      this.projection.toSource(to) + source.length - this.source.length,
    );
    const { text, projection } = this.projection.replace({ from, to }, piece);
    const edits = editsByLine(doc.sliceString(from, to), text);
    this.projection = projection;
    this.source = source;
    // The view holds its place by the line at its top, and would lose it in one change that took in many.
    return edits.map((edit) => ({ from: from + edit.from, to: from + edit.to, insert: edit.replacement }));
  }

  private show(changes?: ChangeSpec, selection?: Selection): void {
    this.selection = selection ?? this.selection;
    this.view.dispatch({
      changes,
      selection: selection && {
        anchor: this.projection.toEditor(selection.anchor),
        head: this.projection.toEditor(selection.head),
      },
      annotations: fromDesk.of(true),
    });
  }

  private follow(): void {
    if (this.unreported) return;
    const { content, selection, blocks, changed, matches, variants, reviewing, lit, queue } =
      useDesk.getState();
    if (content.source !== this.source)
      return this.show(this.reproject(editBetween(this.source, content.source), content.source), selection);
    // Equal strings compare at once only if they are the same string.
    this.source = content.source;
    const inputs = [
      content,
      selection,
      blocks,
      changed,
      matches,
      variants,
      reviewing,
      lit,
      queue,
      usePreferences.getState(),
      this.placedByPointer,
      this.view.state.doc,
    ];
    if (inputs.every((input, index) => input === this.drawnFrom[index])) return;
    if (this.view.compositionStarted) return this.awaitComposition();
    this.drawnFrom = inputs;
    this.show(undefined, selection === this.selection ? undefined : selection);
  }
}
