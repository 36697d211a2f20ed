import { strToU8, zipSync } from 'fflate';
import type { Language } from '../../text/language.ts';
import { escapeXml } from '../xml/entities.ts';

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SCHEMAS = 'http://schemas.openxmlformats.org';

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`;
const RELATIONSHIPS = `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`;

/** Urdu needs both directions: the paragraph's sets its alignment, and the run's puts its marks on the left. */
export const PROPERTIES: Record<Language, { paragraph: string; run: string }> = {
  lzh: {
    paragraph: '',
    run: '<w:rPr><w:rFonts w:hint="eastAsia"/><w:sz w:val="28"/><w:lang w:eastAsia="zh-TW"/></w:rPr>',
  },
  ur: {
    paragraph: '<w:pPr><w:bidi/></w:pPr>',
    run: '<w:rPr><w:rFonts w:cs="Noto Nastaliq Urdu"/><w:szCs w:val="28"/><w:rtl/><w:lang w:bidi="ur-PK"/></w:rPr>',
  },
};

/** A .docx with a paragraph for each line of `text`. */
export function newDocument(text: string, language: Language): Uint8Array {
  const { paragraph, run } = PROPERTIES[language];
  const paragraphs = text.split('\n').map((line) => {
    const content = line.split('\t').map((part) => `<w:t xml:space="preserve">${escapeXml(part)}</w:t>`);
    return `<w:p>${paragraph}<w:r>${run}${content.join('<w:tab/>')}</w:r></w:p>`;
  });
  const body = `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${paragraphs.join('')}</w:body></w:document>`;
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': RELATIONSHIPS,
    'word/document.xml': body,
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(DECLARATION + xml)] as const);
  return zipSync(Object.fromEntries(files), { level: 0 });
}
