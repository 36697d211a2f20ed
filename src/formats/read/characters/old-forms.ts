import { isSimplified } from '../../script.ts';
import pairs from './old-forms.json' with { type: 'json' };

const entriesOf = (list: string): [string, string][] =>
  list.split(' ').map((pair) => [...pair] as [string, string]);

const SHARED = new Map(entriesOf(pairs.shared));
const ALL = new Map([...SHARED, ...entriesOf(pairs.traditional)]);

/** The usual form of each old one. A simplified text is given no traditional character. */
export const usualFormsFor = (source: string): ReadonlyMap<string, string> =>
  isSimplified(source) ? SHARED : ALL;
