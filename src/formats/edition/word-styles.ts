// The named styles of the Word edition. All its formatting is in them, so a publisher can restyle it in one place.
import { SCRIPTS } from '../script.ts';
import { wordSize as size, type Styling } from './book/word-styles.ts';
import type { Edition } from './edition.ts';
import type { Typesetting } from './typesetting.ts';

/**
 * A font, the one that Word is to use where that is missing, and their character set. Word's own font comes second,
 * since LibreOffice reads no second name and would set it in a sans serif.
 */
const FONTS: Record<Edition['tag'], readonly [string, string, string]> = {
  'zh-Hant': ['Noto Serif CJK TC', 'PMingLiU', '88'],
  'zh-Hans': ['Noto Serif CJK SC', 'SimSun', '86'],
  ur: ['Noto Nastaliq Urdu', 'Urdu Typesetting', 'B2'],
};

const LOCALES: Record<Edition['tag'], string> = { 'zh-Hant': 'zh-TW', 'zh-Hans': 'zh-CN', ur: 'ur-PK' };

/** In half-points, and one character of it in twentieths of a point. */
const TEXT_SIZE = 28;
const NOTE_SIZE = 20;
const EM = 10 * TEXT_SIZE;

const bold = (halfPoints: number): string => `<w:b/><w:bCs/>${size(halfPoints)}`;
const STRAIGHT = '<w:u w:val="single"/>';
const WAVY = '<w:u w:val="wave"/>';

const heading = (level: number, indent: number): string =>
  `<w:keepNext/><w:spacing w:before="240" w:after="120"/><w:ind w:left="${indent * EM}"/><w:outlineLvl w:val="${level - 1}"/>`;

/** Each style's name, and its paragraph and character properties. */
const PARAGRAPH_STYLES = {
  Heading1: ['heading 1', heading(1, 0), bold(40)],
  Heading2: ['heading 2', heading(2, 2), bold(32)],
  Heading3: ['heading 3', heading(3, 3), bold(TEXT_SIZE)],
  Byline: ['Byline', `<w:ind w:right="${2 * EM}"/><w:jc w:val="right"/>`, ''],
  Label: ['Label', '<w:spacing w:before="120" w:after="120"/>', ''],
  Entry: ['Entry', `<w:ind w:left="${2 * EM}"/>`, ''],
  BodyText: ['Body Text', `<w:ind w:firstLine="${2 * EM}"/><w:jc w:val="both"/>`, ''],
  Verse: ['Verse', `<w:spacing w:before="120" w:after="120"/><w:ind w:left="${4 * EM}"/>`, ''],
  Commentary: ['Commentary', `<w:ind w:left="${2 * EM}"/><w:jc w:val="both"/>`, ''],
  Header: ['header', '<w:jc w:val="center"/>', size(18)],
  Footer: ['footer', '<w:jc w:val="center"/>', size(18)],
} as const;

const SINGLE_DOCUMENT: Styling = { textSize: TEXT_SIZE, noteSize: NOTE_SIZE, paragraphs: PARAGRAPH_STYLES };

type Script = Pick<Edition, 'language' | 'tag'>;

export const SETTINGS =
  '<w:characterSpacingControl w:val="doNotCompress"/><w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>';

export const PAGE_NUMBER = '<w:fldSimple w:instr=" PAGE "><w:r><w:t>1</w:t></w:r></w:fldSimple>';

/** Which way a section's lines run. */
export function flowOf({ language }: Script, { direction }: Typesetting): string {
  if (SCRIPTS[language].isRightToLeft) return '<w:bidi/>';
  return direction === 'columns' ? '<w:textDirection w:val="tbRl"/>' : '';
}

/** A run has one style, so a name or title in a note has its own, based on the note's. */
const CHARACTER_STYLES = {
  Name: ['Proper Name', STRAIGHT],
  WorkTitle: ['Work Title', WAVY],
  NoteName: ['Proper Name in Note', STRAIGHT],
  NoteWorkTitle: ['Work Title in Note', WAVY],
  SourcePage: ['Source Page', `<w:color w:val="666666"/>${size(14)}`],
  GlyphName: ['Glyph Name', '<w:vanish/>'],
} as const;

export type CharacterStyle = keyof typeof CHARACTER_STYLES | 'Note' | 'NoteNumber' | 'Deleted';

function style(type: string, id: string, name: string, basedOn: string, properties: string): string {
  const base = basedOn && `<w:basedOn w:val="${basedOn}"/>`;
  const isDefault = id === 'Normal' ? ' w:default="1"' : '';
  return `<w:style w:type="${type}"${isDefault} w:styleId="${id}"><w:name w:val="${name}"/>${base}<w:qFormat/>${properties}</w:style>`;
}

export function stylesOf(
  { language, tag }: Script,
  { notes }: Typesetting,
  { textSize, noteSize, hasOneFont, paragraphs, characters = {} }: Styling = SINGLE_DOCUMENT,
): string {
  const [font] = FONTS[tag];
  const { isRightToLeft } = SCRIPTS[language];
  // In columns the language decides on which side a line is drawn: Chinese has it on the left.
  const locale = `w:${isRightToLeft ? 'bidi' : 'eastAsia'}="${LOCALES[tag]}"`;
  const latin = hasOneFont ? font : 'Times New Roman';
  const fonts = `<w:rFonts w:ascii="${latin}" w:hAnsi="${latin}" w:${isRightToLeft ? 'cs' : 'eastAsia'}="${font}"/>`;
  const spacing = isRightToLeft ? '<w:bidi/>' : '<w:spacing w:line="500" w:lineRule="atLeast"/>';
  return [
    `<w:docDefaults><w:rPrDefault><w:rPr>${fonts}${size(textSize)}<w:lang ${locale}/></w:rPr></w:rPrDefault></w:docDefaults>`,
    style('paragraph', 'Normal', 'Normal', '', `<w:pPr>${spacing}</w:pPr>`),
    ...Object.entries(paragraphs).map(([id, [name, paragraph, run]]) =>
      style('paragraph', id, name, 'Normal', `<w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr>`),
    ),
    // Two lines in one are each half the size already.
    style('character', 'Note', 'Note', '', `<w:rPr>${notes === 'small' ? size(noteSize) : ''}</w:rPr>`),
    ...Object.entries(characters).map(([id, [name, run]]) =>
      style('character', id, name, '', `<w:rPr>${run}</w:rPr>`),
    ),
    ...Object.entries(CHARACTER_STYLES).map(([id, [name, run]]) =>
      style('character', id, name, id.startsWith('Note') ? 'Note' : '', `<w:rPr>${run}</w:rPr>`),
    ),
  ].join('');
}

export function fontTableOf({ tag }: Script): string {
  const [font, other, characterSet] = FONTS[tag];
  return `<w:font w:name="${font}"><w:altName w:val="${other}"/><w:charset w:val="${characterSet}"/><w:family w:val="roman"/><w:pitch w:val="variable"/></w:font>`;
}
