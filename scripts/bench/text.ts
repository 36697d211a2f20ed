import { seededRandom } from '../../src/network/random.ts';

/** The clauses of Tao Qian's "Peach Blossom Spring" and of the opening of Han Yu's "On Teachers". */
const CLAUSES = `
  晉太元中 武陵人捕魚為業 緣溪行 忘路之遠近 忽逢桃花林 夾岸數百步 中無雜樹 芳草鮮美 落英繽紛 漁人甚異之 復前行
  欲窮其林 林盡水源 便得一山 山有小口 彷彿若有光 便捨船 從口入 初極狹 纔通人 復行數十步 豁然開朗 土地平曠
  屋舍儼然 有良田美池桑竹之屬 阡陌交通 雞犬相聞 其中往來種作 男女衣著 悉如外人 黃髮垂髫 並怡然自樂 見漁人
  乃大驚 問所從來 具答之 便要還家 設酒殺雞作食 村中聞有此人 咸來問訊 自云先世避秦時亂 率妻子邑人來此絕境
  不復出焉 遂與外人間隔 問今是何世 乃不知有漢 無論魏晉 此人一一為具言所聞 皆歎惋 餘人各復延至其家 皆出酒食
  停數日 辭去 此中人語云 不足為外人道也 古之學者必有師 師者 所以傳道受業解惑也 人非生而知之者 孰能無惑
  惑而不從師 其為惑也 終不解矣 生乎吾前 其聞道也固先乎吾 吾從而師之 是故無貴無賤 無長無少 道之所存 師之所存也`
  .trim()
  .split(/\s+/);

/** Unpunctuated text in which no stretch recurs, so that no cache can help: runs of those clauses in a seeded order. */
export function sampleText(length: number, seed: number): string {
  const random = seededRandom(seed);
  let text = '';
  while (text.length < length) {
    const first = Math.floor(random() * CLAUSES.length);
    text += CLAUSES.slice(first, first + 4).join('');
  }
  return text.slice(0, length);
}

export function inParagraphs(text: string, length: number): string {
  return text.replace(new RegExp(`.{${length}}(?=.)`, 'gu'), '$&\n');
}

/** A mark after every few characters, by rule: for features that read a punctuated text. */
export const withMarks = (text: string): string => text.replace(/(.{5})(.{4})(.{6})/gu, '$1，$2，$3。');

const URDU_PARTS = [
  'بچوں نے|استاد نے|ہمارے پڑوسی نے|ڈاکٹر صاحب نے|گاؤں کے لوگوں نے|اس کے بھائی نے|حکومت نے',
  'کل شام|آج صبح|پچھلے سال|چند دن پہلے|بارش کے بعد|عید سے پہلے',
  'بازار میں|اپنے گھر میں|اسکول کے سامنے|دریا کے کنارے|شہر سے باہر',
  'ایک نیا باغ بنایا|بہت سے درخت لگائے|کتابیں، رسالے اور اخبار خریدے|مہمانوں کو کھانا کھلایا|ایک جلسہ کیا',
].map((choices) => choices.split('|'));
const URDU_ENDS = ['۔', '۔', '۔', '۔', '۔', '۔', ' ۔', '.', ''];

/** Paragraphs of made-up Urdu sentences, a third of which end in a slip. */
export function sampleUrdu(length: number, seed: number): string {
  const random = seededRandom(seed);
  const pick = (choices: readonly string[]): string => choices[Math.floor(random() * choices.length)];
  const sentence = (): string => URDU_PARTS.map(pick).join(' ') + pick(URDU_ENDS);
  let text = '';
  while (text.length < length) text += `${Array.from({ length: 6 }, sentence).join(' ')}\n\n`;
  return text;
}
