import { NAME_KINDS, type Name, type NameKind } from '../../text/mark.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { calibrate } from '../model/beliefs.ts';
import { PAIR_FLAGS } from '../input/characters.ts';
import { AT, OUTPUTS } from '../model/heads.ts';
import type { Proposal } from '../decoding/quotation-proposals.ts';
import { proposeSpans } from '../decoding/name-and-title-proposals.ts';

export function kindOf({ outputs }: Decoded, { first, last }: Pick<Proposal, 'first' | 'last'>): NameKind {
  const votes = NAME_KINDS.map((_, kind) => {
    let sum = 0;
    for (let index = first; index <= last; index++) sum += outputs[index * OUTPUTS + AT.nameKind + kind];
    return sum;
  });
  return NAME_KINDS[votes.indexOf(Math.max(...votes))];
}

/** Proper names, in order. None holds a break, a quotation or title mark of the source, or another script. */
export function listNames(decoded: Decoded): Name[] {
  const { names } = decoded.tuning;
  if (!names) return [];
  const { starts, ends, flags, foreign } = decoded.characters;
  return proposeSpans(decoded, 'name')
    .filter(({ first, last }) => !flags.subarray(first, last).some((flag) => flag & PAIR_FLAGS))
    .filter(({ first, last }) => !foreign.subarray(first, last + 1).includes(1))
    .map((proposal) => ({
      from: starts[proposal.first],
      to: ends[proposal.last],
      kind: kindOf(decoded, proposal),
      confidence: calibrate(proposal.confidence, names.calibration),
    }))
    .filter(({ confidence }) => confidence >= names.threshold)
    .sort((a, b) => a.from - b.from);
}
