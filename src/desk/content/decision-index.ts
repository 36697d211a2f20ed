import {
  type Confirmation,
  type Decision,
  type DecisionOf,
  type DecisionType,
  endOf,
  startOf,
} from '../../text/decision.ts';
import { firstIndex, overlapping, type Span } from '../../text/span.ts';

/**
 * A sorted list of decisions, with what is worked out from the whole of it. A book has a great many, so each
 * answer is found once, when it is first wanted.
 */
export class DecisionIndex {
  readonly #byType = new Map<DecisionType, readonly Decision[]>();
  #longest?: number;
  #confirmed?: number;

  constructor(readonly list: readonly Decision[]) {}

  ofType<Type extends DecisionType>(type: Type): readonly DecisionOf<Type>[] {
    if (!this.#byType.has(type))
      this.#byType.set(
        type,
        this.list.filter((decision) => decision.type === type),
      );
    return this.#byType.get(type) as readonly DecisionOf<Type>[];
  }

  /** A length that no decision exceeds. */
  get longest(): number {
    return (this.#longest ??= this.list.reduce(
      (most, each) => Math.max(most, endOf(each) - startOf(each)),
      0,
    ));
  }

  /** The length of the text that a person has read and confirmed. */
  get confirmed(): number {
    return (this.#confirmed ??= this.ofType('confirmation').reduce(
      (sum, { from, to }) => sum + to - from,
      0,
    ));
  }

  /** No confirmation overlaps another. */
  confirmationsOver(span: Span): Confirmation[] {
    return overlapping(this.ofType('confirmation'), span);
  }

  /** Whether the gap at `offset`, and the character before it, are confirmed. */
  isConfirmed(offset: number): boolean {
    return this.confirmationsOver({ from: offset - 1, to: offset }).length > 0;
  }

  /** Where unread text next begins, at `offset` or after it. */
  unreadFrom(source: string, offset: number): number | undefined {
    const spans = this.ofType('confirmation');
    let index = firstIndex(spans.length, (each) => spans[each].to > offset);
    for (; index < spans.length; index++) {
      if (spans[index].from > offset && /\S/.test(source.slice(offset, spans[index].from))) return offset;
      offset = spans[index].to;
    }
    return /\S/.test(source.slice(offset)) ? offset : undefined;
  }

  /** In hundredths, rounded so that it is 0 only before the first sentence, and 1 only after the last. */
  shareRead(source: string): number {
    if (this.confirmed === 0) return 0;
    if (this.unreadFrom(source, 0) === undefined) return 1;
    return Math.min(99, Math.max(1, Math.round((100 * this.confirmed) / source.length))) / 100;
  }
}
