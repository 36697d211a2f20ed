// The scholar's notes as Word's own footnotes or endnotes, which it numbers afresh in each juan.
import { SCRIPTS } from '../../script.ts';
import type { EditorNote } from '../apparatus/apparatus.ts';
import { linesAsSet } from '../apparatus/signs.ts';
import { LINE_BREAK, paragraph, type RunWriter } from '../word-runs.ts';
import type { BookEdition } from './book.ts';
import { bookmark, bookmarkName, forWord } from './word-fields.ts';
import { WORDING } from './wording.ts';

/** LibreOffice 7.4 prints a footnote's own mark twice, so that mark is invisible and the number follows it. */
const NO_MARK = '\u2060';

const SEPARATORS = ['separator', 'continuationSeparator'];

/**
 * LibreOffice loses the numbers of footnotes that start afresh, and gathers endnotes at the end of the whole book. So
 * the numbers that Word keeps are in markup that only it reads. Other programs get footnotes with fixed numbers, or
 * in place of endnotes, paragraphs that the numbers link to.
 */
export class WordNotes {
  private readonly kind: 'footnote' | 'endnote';
  private readonly written: string[] = [];

  constructor(
    private readonly book: BookEdition,
    private readonly runs: RunWriter,
    private readonly hasNotes: boolean,
  ) {
    this.kind = book.typesetting.editorNotes === 'foot' ? 'footnote' : 'endnote';
  }

  /** Word's own number in the edition's brackets. */
  private bracketed(number: string, style?: 'NoteNumber'): string {
    const [opening, closing] = WORDING[this.book.tag].noteBrackets;
    return this.runs.run(opening, style) + this.runs.holding(number, style) + this.runs.run(closing, style);
  }

  /** The number in the text. Notes must be met in order. */
  reference(note: EditorNote): string {
    const { id: name, label } = note;
    const lines = linesAsSet(note, this.book.typesetting);
    const { kind, runs } = this;
    const id = SEPARATORS.length + this.written.length;
    const text =
      forWord(this.bracketed(`<w:${kind}Ref/>`), runs.run(label)) +
      lines.map((line) => runs.run(line)).join(LINE_BREAK);
    const style = kind === 'footnote' ? 'FootnoteText' : 'EndnoteText';
    this.written.push(`<w:${kind} w:id="${id}">${paragraph(style, text)}</w:${kind}>`);
    const number = runs.run(label, 'NoteNumber');
    const fixed =
      kind === 'footnote'
        ? runs.holding(`<w:footnoteReference w:customMarkFollows="1" w:id="${id}"/><w:t>${NO_MARK}</w:t>`) +
          number
        : `<w:hyperlink w:anchor="${bookmarkName(name)}">${number}</w:hyperlink>`;
    return forWord(this.bracketed(`<w:${kind}Reference w:id="${id}"/>`, 'NoteNumber'), fixed);
  }

  /** The paragraph that stands for an endnote. */
  standIn(id: string, bookmarkNumber: number, content: string): string {
    return forWord('', paragraph('EndnoteText', bookmark(id, bookmarkNumber) + content));
  }

  /** For a section, or with `isOfFile` for the file's settings, where alone Word reads the place of endnotes. */
  properties(isOfFile = false): string {
    if (!this.hasNotes) return '';
    const { kind } = this;
    const format = SCRIPTS[this.book.language].isSetInSquares ? 'ideographDigital' : 'decimal';
    return [
      `<w:${kind}Pr><w:pos w:val="${kind === 'footnote' ? 'pageBottom' : 'sectEnd'}"/>`,
      `<w:numFmt w:val="${format}"/><w:numRestart w:val="eachSect"/>`,
      ...(isOfFile ? SEPARATORS.map((_, id) => `<w:${kind} w:id="${id}"/>`) : []),
      `</w:${kind}Pr>`,
    ].join('');
  }

  /** The part of the file that holds the notes. It is read after the text, which gathers them. */
  get parts(): Partial<Record<'footnotes' | 'endnotes', Iterable<string>>> {
    return this.hasNotes ? { [`${this.kind}s`]: this.notes() } : {};
  }

  private *notes(): Generator<string> {
    const { kind } = this;
    // Endnotes have a heading, and need no rule.
    const separators = SEPARATORS.map((type, id) => {
      const rule =
        kind === 'footnote'
          ? paragraph('FootnoteText', '<w:r><w:separator/></w:r>')
          : paragraph('Normal', '', TINY);
      return `<w:${kind} w:type="${type}" w:id="${id}">${rule}</w:${kind}>`;
    });
    yield separators.join('') + this.written.join('');
  }
}

/** Of a paragraph too small to take a line. */
export const TINY = '<w:spacing w:line="20" w:lineRule="exact"/>';
