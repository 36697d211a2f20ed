import { EDITION_FORMATS, type EditionFormat } from '../../formats/edition/typesetting.ts';
import type { Marked, Output } from '../../formats/index.ts';
import { usePreferences } from '../session/preferences.ts';

/** What can be taken out of a document: the edition, or the source with its marks, or the result as data. */
export type Download = `edition-${EditionFormat}` | Exclude<Output, 'html'>;

export const EDITIONS = EDITION_FORMATS.map((format) => `edition-${format}` as const);

export const OTHER_DOWNLOADS = [
  'text',
  'sentences',
  'json',
  'conllu',
  'tei',
  'docx',
  'docx-tracked',
] as const;

const SET_APART: Partial<Record<Download, string>> = { 'docx-tracked': 'tracked', tei: 'pc' };

export const outputOf = (download: Download): Output => download.replace('edition-', '') as Output;

/** What the writers are told besides the marks. */
export function wishesFor(download: Download): Pick<Marked, 'isClean' | 'typesetting' | 'omitsFindings'> {
  const { typesetting, commentsOnFindings } = usePreferences.getState();
  return { isClean: download !== outputOf(download), typesetting, omitsFindings: !commentsOnFindings };
}

/** The name of a download's file. Those that share an extension with the person's own file say what they are. */
export function nameOf(download: Download, written: string): string {
  const kind = download.startsWith('edition-') ? 'edition' : SET_APART[download];
  return kind ? written.replace(/(?=\.[^.]*$)/, `.${kind}`) : written;
}
