import { SCRIPTS } from '../script.ts';
import { escapeXml } from '../xml/entities.ts';
import type { Edition } from './edition.ts';
import type { Look, Stretch } from './stretches.ts';
import type { Typesetting } from './typesetting.ts';
import type { CharacterStyle } from './word-styles.ts';

function styleOf({ note, underline, aside }: Look): CharacterStyle | undefined {
  if (aside === 'page') return 'SourcePage';
  if (aside === 'glyph') return 'GlyphName';
  if (aside === 'deleted') return 'Deleted';
  if (!underline) return note ? 'Note' : undefined;
  return `${note ? 'Note' : ''}${underline === 'name' ? 'Name' : 'WorkTitle'}` as const;
}

export const paragraph = (style: string, runs: string, properties = ''): string =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/>${properties}</w:pPr>${runs}</w:p>`;

export const LINE_BREAK = '<w:r><w:br/></w:r>';

/** Writes the runs of a whole file, within which each note of two lines in one needs a number of its own. */
export class RunWriter {
  private notes = 0;

  constructor(
    private readonly language: Edition['language'],
    private readonly typesetting: Typesetting,
  ) {}

  run(text: string, style?: CharacterStyle, doubled?: number): string {
    return this.holding(`<w:t xml:space="preserve">${escapeXml(text)}</w:t>`, style, doubled);
  }

  /** A run of any markup. */
  holding(content: string, style?: CharacterStyle, doubled?: number): string {
    const properties = [
      style ? `<w:rStyle w:val="${style}"/>` : '',
      // Without the hint, Word takes curly quotes and boxes from the Latin font.
      SCRIPTS[this.language].isRightToLeft ? '<w:rtl/>' : '<w:rFonts w:hint="eastAsia"/>',
      doubled ? `<w:eastAsianLayout w:id="${doubled}" w:combine="1"/>` : '',
    ];
    return `<w:r><w:rPr>${properties.join('')}</w:rPr>${content}</w:r>`;
  }

  /** Neighbours that look alike are one run. `fieldsAt` may give markup to stand before a stretch, or in its place. */
  line(
    stretches: readonly Stretch[],
    isCommentary: boolean,
    fieldsAt?: (stretch: Stretch) => string | undefined,
  ): string {
    const isDoubled = this.typesetting.notes === 'double' && !isCommentary;
    const earlier = this.notes;
    const runs: { before: string; text: string; style?: CharacterStyle; doubled?: number }[] = [];
    for (const stretch of stretches) {
      const doubled = isDoubled && stretch.note ? (this.notes = earlier + stretch.note) : undefined;
      const [style, before, last] = [styleOf(stretch), fieldsAt?.(stretch) ?? '', runs.at(-1)];
      const text = stretch.aside === 'folio' || stretch.cites ? '' : stretch.text;
      if (!before && last && last.style === style && last.doubled === doubled) last.text += text;
      else runs.push({ before, text, style, doubled });
    }
    return runs
      .map(({ before, text, style, doubled }) => before + (text && this.run(text, style, doubled)))
      .join('');
  }
}
