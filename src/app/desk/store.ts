import { create } from 'zustand';
import { type DocumentContent, EMPTY_CONTENT } from '../../documents/document.ts';
import type { Analysis, Block } from '../../engine/analysis.ts';
import type { EngineError } from '../../engine/error.ts';
import type { Language } from '../../text/language.ts';
import type { Span } from '../../text/span.ts';
import type { Revision } from './revision.ts';

/** Offsets into the source. `head` is the end that moves. */
export interface Selection {
  readonly anchor: number;
  readonly head: number;
}

/** What one Undo or Redo does. */
export interface Step {
  readonly revisions: readonly Revision[];
  readonly selection: Selection;
}

export type View = 'text' | 'columns' | 'sentences';

/** The open document and what is known about it. */
export interface Desk {
  /** Goes up whenever another document takes this one's place. */
  readonly opened: number;
  readonly content: DocumentContent;
  /** The engine's latest word. After an edit it lags behind `content` for a moment. */
  readonly analysis?: Analysis;
  /** The results as shown: those of `analysis`, carried through any edits and decisions made since. */
  readonly blocks: readonly Block[];
  /** Only when `done` do the results match `content` exactly. */
  readonly status: 'empty' | 'working' | 'done' | 'cancelled' | 'failed';
  readonly error?: EngineError;
  /** The gaps near the last decision whose marks it changed. */
  readonly changed: ReadonlySet<number>;
  readonly selection: Selection;
  /** Whether keys decide marks, rather than type. */
  readonly reviewing: boolean;
  readonly view: View;
  /** What Find has matched, in order. */
  readonly matches: readonly Span[];
  readonly undoable: readonly Step[];
  readonly redoable: readonly Step[];
}

export const EMPTY_DESK: Desk = {
  opened: 0,
  content: EMPTY_CONTENT,
  analysis: undefined,
  blocks: [],
  status: 'empty',
  error: undefined,
  changed: new Set(),
  selection: { anchor: 0, head: 0 },
  reviewing: false,
  view: 'text',
  matches: [],
  undoable: [],
  redoable: [],
};

export const useDesk = create<Desk>(() => EMPTY_DESK);

/** The person's choice, or else the language detected. */
export const languageOf = ({ content, analysis }: Desk): Language | undefined =>
  content.language ?? analysis?.language;

export const spanOf = ({ anchor, head }: Selection): Span => ({
  from: Math.min(anchor, head),
  to: Math.max(anchor, head),
});

/** Changes how the open document is read, decoded or written. */
export function configure(
  patch: Partial<Pick<DocumentContent, 'language' | 'reading' | 'settings' | 'style'>>,
): void {
  useDesk.setState(({ content }) => ({ content: { ...content, ...patch } }));
}

/** Changes some of one language's settings. */
export function tune<Key extends Language>(language: Key, patch: DocumentContent['settings'][Key]): void {
  const { settings } = useDesk.getState().content;
  configure({ settings: { ...settings, [language]: { ...settings[language], ...patch } } });
}
