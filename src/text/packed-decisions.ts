// A confirmed book has a decision for every few characters. As objects they take a tenth of a second to copy to a worker
// or to storage, and as a few arrays, no time at all.
import { type Decision, endOf, isPlace, placedAt, startOf } from './decision.ts';

export interface PackedDecisions {
  /** The first decision of each sort: those of a sort differ only in where they stand. */
  readonly sorts: readonly Decision[];
  /** For each decision: its sort, its start and its end. */
  readonly numbers: Uint32Array;
}

/** A step in finding a sort by its fields' names and values, which is far quicker than by its JSON. */
class Branch extends Map<unknown, Branch> {
  sort?: number;

  follow(key: unknown): Branch {
    let next = this.get(key);
    if (!next) this.set(key, (next = new Branch()));
    return next;
  }
}

export function packDecisions(decisions: readonly Decision[]): PackedDecisions {
  const root = new Branch();
  const packed = { sorts: [] as Decision[], numbers: new Uint32Array(3 * decisions.length) };
  decisions.forEach((decision, index) => {
    let branch = root;
    for (const field in decision) {
      const value = decision[field as keyof Decision];
      if (value !== undefined && !isPlace(field)) branch = branch.follow(field).follow(value);
    }
    packed.numbers[3 * index] = branch.sort ??= packed.sorts.push(decision) - 1;
    packed.numbers[3 * index + 1] = startOf(decision);
    packed.numbers[3 * index + 2] = endOf(decision);
  });
  return packed;
}

export function unpackDecisions(packed: PackedDecisions): Decision[] {
  const { sorts, numbers } = packed;
  const decisions: Decision[] = [];
  for (let at = 0; at < numbers.length; at += 3)
    decisions.push(placedAt(sorts[numbers[at]], numbers[at + 1], numbers[at + 2]));
  return decisions;
}
