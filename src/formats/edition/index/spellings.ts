// Which names are one name in different forms of its characters.
import { usualFormsFor } from '../../read/characters/old-forms.ts';

/** Forms that are not old enough to be replaced in a text, each after the usual one. Model-made. */
const OTHER_FORMS = `
  為爲 產産 仙僊 眾衆 偽僞 健徤 兗兖 茲兹 決决 況况 涼凉 減减 刃刄 博愽 臥卧 歷厯 參参 敘叙 呂吕 啟啓 吳吴 告吿 壯壮 處処
  寶宝 將将 堯尭 峨峩 床牀 龐龎 錄録 彥彦 悅悦 戶户 敕勑 昂昻 曾曽 來来 柏栢 毗毘 沒没 溫温 潛潜 煥焕 豬猪 瑤瑶 盜盗 祿禄
  禮礼 秘祕 統綂 群羣 恥耻 脫脱 蔣蒋 虛虚 讓譲 迪廸 遙遥 鉤鈎 鉛鈆 雁鴈 靜静 顧頋 顏顔 雞鷄 峰峯 韻韵 傳𫝊`;

/** The model's own folding would also join different characters, such as 云 and 雲. These are its mere forms. */
const USUAL_FORMS = new Map(usualFormsFor(''));
for (const [usual, other] of OTHER_FORMS.trim().split(/\s+/)) USUAL_FORMS.set(other, usual);

/** The same for every spelling of a name. */
export const usualSpelling = (name: string): string =>
  Array.from(name.normalize('NFC'), (character) => USUAL_FORMS.get(character) ?? character).join('');

/** Of two that are as common, the usual one, or else the first. */
export function commonest(spellings: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const each of spellings) counts.set(each, (counts.get(each) ?? 0) + 1);
  const isUsual = (spelling: string): number => Number(spelling === usualSpelling(spelling));
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || isUsual(b) - isUsual(a))[0][0];
}

/** Finds what the scholar has said of a name, in this spelling or else in another. */
export function inAnySpelling(
  said: Readonly<Record<string, string>> = {},
): (name: string) => string | undefined {
  // A spelling that has been left out of the index does not take the others with it.
  const others = new Map(
    Object.entries(said).flatMap(([name, value]) =>
      value.trim() ? [[usualSpelling(name), value] as const] : [],
    ),
  );
  return (name) => (Object.hasOwn(said, name) ? said[name] : others.get(usualSpelling(name)));
}
