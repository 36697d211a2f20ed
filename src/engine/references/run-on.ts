import type { Collated } from '../../chinese/collation/collate.ts';
import { LONGEST_SPEECH } from '../../chinese/collation/witness.ts';
import type { GivenPair } from '../../text/references.ts';
import { toSource, type Stretch } from '../planning/stretch.ts';

/**
 * The other edition's quotations that open in one stretch and close in a later one, at offsets into the source.
 * Each is listed for every stretch that it reaches, since the quotations inside it are nested by it.
 */
export function runOnPairs(
  stretches: readonly Stretch[],
  collated: readonly (Collated | undefined)[],
): Map<Stretch, GivenPair[]> {
  const found = new Map<Stretch, GivenPair[]>();
  collated.forEach((own, first) => {
    const { core, role, to: end } = stretches[first];
    for (const { pair, offset } of own?.unclosed ?? []) {
      if (offset < core.from || offset >= core.to) continue;
      const reached = [stretches[first]];
      for (let next = first + 1; stretches[next]?.from < end + LONGEST_SPEECH; next++) {
        const stretch = stretches[next];
        if ((stretch.role === 'note') !== (role === 'note') || stretch.from < end) continue;
        reached.push(stretch);
        const closing = collated[next]?.closings.find((each) => each.pair === pair);
        if (!closing) continue;
        const [from, to] = [toSource(stretches[first]).start(offset), toSource(stretch).end(closing.offset)];
        for (const each of reached)
          found.set(each, [
            ...(found.get(each) ?? []),
            { kind: pair.kind, from, to, holdsMark: pair.holdsMark },
          ]);
        break;
      }
    }
  });
  return found;
}
