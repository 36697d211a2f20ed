import type { FindingKind } from '../../text/finding.ts';
import type { Language } from '../../text/language.ts';
import type { Content } from '../content/content.ts';
import type { DoubtRule } from '../shown/doubts.ts';
import type { Desk, View } from '../state.ts';
import type { GapTarget } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';

/** All that differs by language at the desk. */
export interface Rules {
  readonly language: Language;
  readonly direction: 'ltr' | 'rtl';
  /** What a gap follows, and what a recurring phrase is made of. */
  readonly unit: 'character' | 'word';
  readonly views: readonly View[];
  /** The marks that can be set, by the key that sets them. */
  readonly marksByKey: Readonly<Record<string, string>>;
  /** Whether marks, quotations and titles are added over the text. Otherwise the writer's own are judged. */
  readonly addsMarks: boolean;
  /** Whether the decoder can be asked for fewer or more breaks. */
  readonly hasBreakRate: boolean;

  /** What can be in doubt. */
  matter(content: Content): DoubtRule['matter'];
  /** Whether the quotations and titles that the model offers in modernising can be shown at all. */
  offersPairs(content: Content): boolean;
  /** Whether a ruling on a gap silences this kind of finding there. */
  isOverruled(kind: FindingKind): boolean;
  /** Whether a mark that a person writes into the text is pinned, if they `chose` it or only accepted a fix. */
  pins(mark: string, chose: boolean): boolean;

  /** What Enter, Delete, a mark's key and a second click do to a gap. */
  accept(desk: Desk, target: GapTarget): Transaction | undefined;
  remove(desk: Desk, target: GapTarget): Transaction | undefined;
  setMark(desk: Desk, target: GapTarget, mark: string): Transaction | undefined;
  toggle(desk: Desk, target: GapTarget): Transaction | undefined;
}
