const CODES = 0x110000;

/** Phrases of folded characters, each with a value, as a trie: a search costs the same however many there are. */
export class Phrases<Value> {
  /** Nearly every search ends at its first or second character, so the root's children are in an array. */
  private readonly firsts: number[] = [];
  private readonly children = new Map<number, number>();
  private readonly values = new Map<number, Value>();
  private nodes = 0;

  /** Sets a phrase's value, from the one that it had. */
  update(codes: ArrayLike<number>, change: (before: Value | undefined) => Value): void {
    let node = (this.firsts[codes[0]] ??= ++this.nodes);
    for (let index = 1; index < codes.length; index++) {
      const edge = node * CODES + codes[index];
      node = this.children.get(edge) ?? ++this.nodes;
      this.children.set(edge, node);
    }
    this.values.set(node, change(this.values.get(node)));
  }

  /** Visits every occurrence, by its start and then its length. None runs across a gap that `isParted`. */
  find(
    codes: Int32Array,
    visit: (first: number, last: number, value: Value) => void,
    isParted?: (index: number) => boolean,
  ): void {
    for (let first = 0; first < codes.length; first++) {
      let node: number | undefined = this.firsts[codes[first]];
      for (let last = first; node !== undefined; last++) {
        const value = this.values.get(node);
        if (value !== undefined) visit(first, last, value);
        if (last + 1 === codes.length || isParted?.(last)) break;
        node = this.children.get(node * CODES + codes[last + 1]);
      }
    }
  }
}
