// A short Word document with one of everything that an edit can disturb, in either language.
import type { Language } from '../../text/language.ts';
import { paragraph, run, wordFile } from './word-file.ts';

const WORDS = {
  lzh: '山川志 東嶺多松柏。 其泉甘而冽。 居民皆汲之。 物產 春採茶， 秋收栗， 歲以為常。 稻粱 桑麻 縣名 戶數 安平 三百 風俗 俗尚儉樸， 不事華靡。 婚喪從簡。 見舊志卷二。 據採訪冊。',
  ur: 'تعارف|حکومت نے نیا منصوبہ بنایا۔ |کام اگلے ماہ شروع ہوگا۔ |لوگ بہت خوش ہیں۔|اخراجات|سڑک پر |دس کروڑ |خرچ آئے گا۔|پل|نہر|ضلع|آبادی|جھنگ|تیس لاکھ|نتیجہ|رپورٹ |جلد شائع کی جائے گی۔ |سب منتظر رہیں۔|سالانہ جائزہ دیکھیے۔|محکمے کا بیان۔',
};

const style = (name: string): string => `<w:pStyle w:val="${name}"/>`;
const heading = (level: number): string =>
  `<w:style w:type="paragraph" w:styleId="Heading${level}"><w:name w:val="heading ${level}"/><w:pPr><w:outlineLvl w:val="${level - 1}"/></w:pPr><w:rPr><w:b/><w:bCs/><w:sz w:val="${40 - 6 * level}"/><w:szCs w:val="${40 - 6 * level}"/></w:rPr></w:style>`;
const RAISED = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>';
const reference = (id: number): string => `<w:r>${RAISED}<w:footnoteReference w:id="${id}"/></w:r>`;

export function wordReport(language: Language): Uint8Array {
  const words = WORDS[language].split(language === 'ur' ? '|' : ' ');
  const [bidi, rtl] = language === 'ur' ? ['<w:bidi/>', '<w:rtl/>'] : ['', ''];
  const text = (index: number, look = ''): string =>
    run(words[index], look + rtl).replace('<w:t>', '<w:t xml:space="preserve">');
  const line = (content: string, properties = ''): string => paragraph(content, properties + bidi);
  const item = (index: number): string =>
    line(text(index), '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');
  const row = (...cells: number[]): string =>
    `<w:tr>${cells.map((index) => `<w:tc>${line(text(index))}</w:tc>`).join('')}</w:tr>`;
  const note = (id: number, index: number): string =>
    `<w:footnote w:id="${id}">${line(`<w:r>${RAISED}<w:footnoteRef/></w:r>${text(index)}`, style('FootnoteText'))}</w:footnote>`;
  const separator = (id: number, type: string): string =>
    `<w:footnote w:type="${type}" w:id="${id}"><w:p><w:r><w:${type}/></w:r></w:p></w:footnote>`;
  const body = [
    line(text(0), style('Heading1')),
    line(text(1) + reference(1) + text(2, '<w:b/><w:bCs/>') + text(3)),
    line(text(4), style('Heading2')),
    line(text(5) + text(6, '<w:i/><w:iCs/>') + `<w:ins w:id="90" w:author="Reviewer">${text(7)}</w:ins>`),
    item(8) + item(9),
    `<w:tbl><w:tblPr><w:tblW w:w="6000" w:type="dxa"/></w:tblPr><w:tblGrid><w:gridCol w:w="3000"/><w:gridCol w:w="3000"/></w:tblGrid>${row(10, 11)}${row(12, 13)}</w:tbl>`,
    line(
      `<w:bookmarkStart w:id="91" w:name="last"/>${text(14)}<w:bookmarkEnd w:id="91"/>`,
      style('Heading1'),
    ),
    line(`<w:hyperlink w:anchor="last">${text(15)}</w:hyperlink>${text(16)}${reference(2)}${text(17)}`),
    '<w:sectPr/>',
  ];
  return wordFile(body.join(''), {
    styles: `${heading(1)}${heading(2)}<w:style w:type="paragraph" w:styleId="FootnoteText"><w:name w:val="footnote text"/></w:style>`,
    numbering:
      '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/><w:lvlText w:val="•"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
    footnotes: separator(-1, 'separator') + separator(0, 'continuationSeparator') + note(1, 18) + note(2, 19),
  });
}
