import { create } from 'zustand';
import { type DocumentContent, EMPTY_CONTENT } from '../../documents/document.ts';
import type { Analysis, Block } from '../../engine/analysis.ts';
import type { EngineError } from '../../engine/error.ts';

/** The open document and what is known about it. */
export interface Desk {
  readonly content: DocumentContent;
  /** The engine's latest word. After an edit it lags behind `content` for a moment. */
  readonly analysis?: Analysis;
  /** The results as shown: those of `analysis`, carried through any edits and decisions made since. */
  readonly blocks: readonly Block[];
  readonly status: 'empty' | 'working' | 'done' | 'cancelled' | 'failed';
  readonly error?: EngineError;
}

export const useDesk = create<Desk>(() => ({ content: EMPTY_CONTENT, blocks: [], status: 'empty' }));

/** Changes how the open document is read, decoded or written. */
export function configure(
  patch: Partial<Pick<DocumentContent, 'language' | 'reading' | 'settings' | 'style'>>,
): void {
  useDesk.setState(({ content }) => ({ content: { ...content, ...patch } }));
}
