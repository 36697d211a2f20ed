import { newPackage } from '../word/new-document.ts';
import { escapeXml } from '../xml/entities.ts';
import { SCRIPTS } from '../script.ts';
import { abuts, asTypeset, typesettingFor, type EditionBlock, type Edition, type Inline } from './edition.ts';
import { bracketsFor } from './text.ts';
import type { Typesetting } from './typesetting.ts';
import { fontTableOf, stylesOf, type CharacterStyle, type ParagraphStyle } from './word-styles.ts';

const STYLES = {
  byline: 'Byline',
  label: 'Label',
  entry: 'Entry',
  paragraph: 'BodyText',
  verse: 'Verse',
  commentary: 'Commentary',
} as const;

/** Word joins the lines under two neighbours, unless something with no line parts them. */
const THIN_SPACE = '\u2009';

const A4 =
  '<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1700" w:right="1470" w:bottom="1700" w:left="1470" w:header="850" w:footer="850" w:gutter="0"/>';
const SETTINGS =
  '<w:characterSpacingControl w:val="doNotCompress"/><w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>';

/** How a stretch of a line is set. */
interface Look {
  readonly style?: CharacterStyle;
  /** The number of the note that it is in, if that is set as two lines in one. */
  readonly doubled?: number;
}

class WordWriter {
  private notes = 0;
  /** The line being written, with neighbours that look alike as one run. */
  private runs: (Look & { text: string })[] = [];

  constructor(
    private readonly edition: Edition,
    private readonly typesetting: Typesetting,
  ) {}

  block({ kind, level, lines }: EditionBlock): string {
    const drawn = lines.map((line) => {
      this.runs = [];
      this.inlines(asTypeset(line, this.typesetting), {}, kind === 'commentary');
      return this.runs.map(({ text, ...look }) => this.run(text, look)).join('');
    });
    const style = kind === 'heading' ? (`Heading${level}` as ParagraphStyle) : STYLES[kind];
    return paragraph(style, drawn.join('<w:r><w:br/></w:r>'));
  }

  run(text: string, { style, doubled }: Look = {}): string {
    const properties = [
      style ? `<w:rStyle w:val="${style}"/>` : '',
      // Without the hint, Word takes curly quotes and boxes from the Latin font.
      SCRIPTS[this.edition.language].isRightToLeft ? '<w:rtl/>' : '<w:rFonts w:hint="eastAsia"/>',
      doubled ? `<w:eastAsianLayout w:id="${doubled}" w:combine="1"/>` : '',
    ];
    return `<w:r><w:rPr>${properties.join('')}</w:rPr><w:t xml:space="preserve">${escapeXml(text)}</w:t></w:r>`;
  }

  private add(text: string, look: Look): void {
    const last = this.runs.at(-1);
    if (last && last.style === look.style && last.doubled === look.doubled) last.text += text;
    else if (text !== '') this.runs.push({ ...look, text });
  }

  private inlines(inlines: readonly Inline[], look: Look, isCommentary = false): void {
    inlines.forEach((inline, index) => {
      if (inline.type === 'mark') return this.add(inline.added.mark, look);
      if (inline.type === 'page') return this.add(`[${inline.label}]`, { ...look, style: 'SourcePage' });
      if (inline.type === 'note')
        return this.note(inline.content, inlines[index - 1]?.type === 'note', isCommentary);
      if (inline.type === 'text') {
        this.add(inline.text, look);
        return this.add(inline.glyph ?? '', { ...look, style: 'GlyphName' });
      }
      if (abuts(inlines, index)) this.add(THIN_SPACE, look);
      const own = inline.type === 'name' ? 'Name' : 'WorkTitle';
      this.inlines(inline.content, { ...look, style: look.style?.startsWith('Note') ? `Note${own}` : own });
    });
  }

  private note(content: readonly Inline[], followsNote: boolean, isCommentary: boolean): void {
    const { notes } = this.typesetting;
    const look = {
      style: 'Note',
      doubled: notes === 'double' && !isCommentary ? ++this.notes : undefined,
    } as const;
    const [opening, closing] =
      notes === 'brackets' ? bracketsFor(content) : [followsNote ? '\u3000' : '', ''];
    this.add(opening, look);
    this.inlines(content, look);
    this.add(closing, look);
  }
}

const paragraph = (style: ParagraphStyle, runs: string): string =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs}</w:p>`;

/** A new Word file with named styles, a running title and page numbers. */
export function editionWord(edition: Edition, typesetting: Typesetting): Uint8Array<ArrayBuffer> {
  const writer = new WordWriter(edition, typesettingFor(edition, typesetting));
  const columns = typesetting.direction === 'columns' ? '<w:textDirection w:val="tbRl"/>' : '';
  const flow = SCRIPTS[edition.language].isRightToLeft ? '<w:bidi/>' : columns;
  const section = `<w:sectPr><w:headerReference w:type="default" r:id="header"/><w:footerReference w:type="default" r:id="footer"/>${A4}${flow}</w:sectPr>`;
  const body = edition.blocks.map((block) => writer.block(block)).join('') || paragraph('BodyText', '');
  const parts = {
    document: `<w:body>${body}${section}</w:body>`,
    styles: stylesOf(edition, typesetting),
    settings: SETTINGS,
    fontTable: fontTableOf(edition),
    header: paragraph('Header', writer.run(edition.title)),
    footer: paragraph('Footer', '<w:fldSimple w:instr=" PAGE "><w:r><w:t>1</w:t></w:r></w:fldSimple>'),
  };
  return newPackage(parts, 3);
}
