import type { Finding } from './finding.ts';

/** Why each finding is raised, in English. The page has them in its other languages too, under the same ids. */
export const REASONS = {
  'reason.missing-terminator': 'A sentence ends here with no mark',
  'reason.mid-sentence-terminator': 'The sentence runs on past this mark',
  'reason.question': 'This reads as a question',
  'reason.statement': 'This reads as a statement',
  'reason.missing-comma': 'There is a pause here with no comma',
  'reason.list': 'The items of a list are parted by commas',
  'reason.call': 'A comma follows an exclamation, or the name of someone who is addressed',
  'reason.stray-comma': 'No comma parts a word from its postposition',
  'reason.comma-for-stop': 'The sentence ends at this comma',
  'reason.unclosed-pair': 'This is opened and never closed',
  'reason.quotation': 'A quotation is left open, and probably ends here',
  'reason.bracket': 'A bracket is left open, and probably closes here',
  'reason.latin-mark': '“{written}” is typed for “{fix}”',
  'reason.spacing': 'A space goes after a mark, and outside quotes and brackets',
  'reason.doubled-mark': 'The mark is doubled',
  'reason.letter': 'An Arabic letter is typed in an Urdu word',
  'reason.style': 'The house style has it otherwise',
  'reason.quotes': 'Most quotations here have other marks',
  'reason.digits': 'Most numbers here are in other digits',
  'reason.colon': 'Most quotations after کہ are introduced the other way',
  'reason.spelling': 'One word is spelt in two ways',
  'reason.house-spelling': 'The house spells this word otherwise',
  'reason.mismatch': 'The quotation has a single mark at one end and a double at the other',
  'reason.ellipsis': 'An ellipsis has three dots',
  'reason.missing-break': 'A clause ends here with no mark',
  'reason.spurious-break': 'The clause runs on past this mark',
  'reason.wrong-mark': '{fix} fits better than {written}',
  'reason.old-mark': 'The modern mark here is {fix}',
  'reason.suggestion': 'Suggested:',
};

/** A language's wording of them. `{written}` and `{fix}` are its only placeholders. */
export type Reasons = Readonly<Record<keyof typeof REASONS, string>>;

export function reasonIdOf({ kind, cause, isRoutine, replacement }: Finding): keyof Reasons {
  if (kind === 'wrong-terminator') return replacement.includes('؟') ? 'reason.question' : 'reason.statement';
  if (kind === 'spelling' && isRoutine) return 'reason.house-spelling';
  return `reason.${kind === 'style' && isRoutine ? kind : (cause ?? kind)}`;
}
