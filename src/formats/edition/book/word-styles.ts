// A book's paragraph styles. Lines are an exact distance apart, so that pages break where ours do.
import { sizeOf, type Design, type Style, type StyleName } from './design.ts';

/** Word's own names, where it has such a style. Any other is named as it is spelt. */
const NAMES: Partial<Record<StyleName, string>> = {
  Heading1: 'heading 1',
  Heading2: 'heading 2',
  Heading3: 'heading 3',
  TOC1: 'toc 1',
  TOC2: 'toc 2',
  TOC3: 'toc 3',
  TOCHeading: 'TOC Heading',
  Index1: 'index 1',
  Index2: 'index 2',
  FootnoteText: 'footnote text',
  EndnoteText: 'endnote text',
};

const SQUARES = '<w:autoSpaceDE w:val="0"/><w:autoSpaceDN w:val="0"/><w:snapToGrid w:val="0"/>';

function paragraphProperties(id: string, style: Style, design: Design, isInSquares: boolean): string {
  const { depth = 1, indent = 0, first = 0, end = 0, before = 0, after = 0, align } = style;
  const { em, pitch, measure } = design;
  const level = /^Heading(\d)/.exec(id)?.[1];
  const firstLine = first < 0 ? `w:hanging="${-first * em}"` : `w:firstLine="${first * em}"`;
  return [
    style.keepsWithNext ? '<w:keepNext/><w:keepLines/>' : '',
    '<w:widowControl w:val="0"/>',
    style.hasLeader ? `<w:tabs><w:tab w:val="right" w:leader="dot" w:pos="${measure}"/></w:tabs>` : '',
    isInSquares ? SQUARES : '',
    `<w:spacing w:before="${before * pitch}" w:after="${after * pitch}" w:line="${depth * pitch}" w:lineRule="${isInSquares ? 'exact' : 'atLeast'}"/>`,
    `<w:ind w:left="${indent * em}" w:right="${end * em}" ${firstLine}/>`,
    align ? `<w:jc w:val="${align}"/>` : '',
    level ? `<w:outlineLvl w:val="${Number(level) - 1}"/>` : '',
  ].join('');
}

export const wordSize = (halfPoints: number): string =>
  `<w:sz w:val="${halfPoints}"/><w:szCs w:val="${halfPoints}"/>`;

export interface Styling {
  /** In half-points. */
  readonly textSize: number;
  readonly noteSize: number;
  /** Whether digits and Latin letters are in the Chinese font too, so that their widths are known. */
  readonly hasOneFont?: boolean;
  /** Each style's name, and its paragraph and character properties. */
  readonly paragraphs: Readonly<Record<string, readonly [string, string, string]>>;
  /** Character styles whose size goes by the page's, each with its name and properties. */
  readonly characters?: Readonly<Record<string, readonly [string, string]>>;
}

export function stylingOf(design: Design, isInSquares: boolean): Styling {
  const styles = Object.entries(design.styles).map(([id, style]) => [
    id,
    [
      NAMES[id as StyleName] ?? id.replace(/(?<=[a-z])(?=[A-Z])/, ' '),
      paragraphProperties(id, style, design, isInSquares),
      (style.isBold ? '<w:b/><w:bCs/>' : '') + (style.size ? wordSize(sizeOf(style, design) / 10) : ''),
    ],
  ]);
  const furniture = [
    `<w:spacing w:line="${design.pitch}" w:lineRule="exact"/><w:jc w:val="center"/>`,
    wordSize(design.headSize / 10),
  ] as const;
  return {
    textSize: design.em / 10,
    noteSize: design.noteSize / 10,
    hasOneFont: isInSquares,
    characters: {
      NoteNumber: ['Note Number', wordSize(design.numberSize / 10)],
      Deleted: ['Deleted Words', wordSize(design.deletedSize / 10)],
    },
    paragraphs: {
      ...Object.fromEntries(styles),
      Header: ['header', ...furniture],
      Footer: ['footer', ...furniture],
    },
  };
}
