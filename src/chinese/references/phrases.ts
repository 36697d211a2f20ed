/** An edge of the trie takes three cells: the node that it leaves, its character, and the node that it reaches. */
const EDGE = 3;

/** Phrases of folded characters, each with a value, as a trie: a search costs the same however many there are. */
export class Phrases<Value> {
  /** Open addressing: a Map of a large glossary's edges would take long enough to build to delay the first marks. */
  private readonly edges: Int32Array;
  private readonly shift: number;
  /** By node. The root is 0. */
  private readonly values: (Value | undefined)[] = [undefined];

  /** `room` is the most characters that the phrases will have in all. */
  constructor(room: number) {
    this.shift = Math.clz32(room + 1) - 1;
    this.edges = new Int32Array(EDGE * 2 ** (32 - this.shift));
  }

  /** Sets a phrase's value, from the one that it had. */
  update(codes: ArrayLike<number>, change: (before: Value | undefined) => Value): void {
    const { edges, values } = this;
    let node = 0;
    for (let index = 0; index < codes.length; index++) {
      const at = this.edgeAt(node, codes[index]);
      edges[at] = node;
      edges[at + 1] = codes[index];
      node = edges[at + 2] ||= values.push(undefined) - 1;
    }
    values[node] = change(values[node]);
  }

  /** Visits every occurrence, by its start and then its length. None runs across a gap that `isParted`. */
  find(
    codes: Int32Array,
    visit: (first: number, last: number, value: Value) => void,
    isParted?: (index: number) => boolean,
  ): void {
    for (let first = 0; first < codes.length; first++) {
      for (let last = first, node = 0; last < codes.length; last++) {
        node = this.edges[this.edgeAt(node, codes[last]) + 2];
        if (node === 0) break;
        const value = this.values[node];
        if (value !== undefined) visit(first, last, value);
        if (isParted?.(last)) break;
      }
    }
  }

  /** Where an edge is, or would go. */
  private edgeAt(node: number, code: number): number {
    const { edges } = this;
    let at = EDGE * (Math.imul(Math.imul(node, 0x85ebca6b) ^ code, 0x9e3779b1) >>> this.shift);
    while (edges[at + 2] !== 0 && (edges[at] !== node || edges[at + 1] !== code))
      at = (at + EDGE) % edges.length;
    return at;
  }
}
