// Writes the forms that collating sets aside, beyond those that the model folds:
//   npx tsx scripts/characters/build-forms.ts UNIHAN_FOLDER YITIZI_PACKAGE_FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldText } from '../../src/chinese/input/fold.ts';
import { characterOf, unihanField } from './old-forms.ts';

/** A usual character and then forms of it in woodblock prints, which the two sources lack. The list is model-made. */
const WOODBLOCK = `
  叔𠦑尗 所𫠦 督𥆳 死𣦸 莽莾 鄉鄊 致𦤺 護䕶 牂䍧 傳𫝊 幼㓜 淑㳤 疏䟽 諫諌 商啇 暴㬥 樹𣗳 牙㸦 獲𫉬 雄䧺 燮爕 奸姧
  哉㢤 規䂓 勖勗朂 爨㸑 冀兾 隱𨼆 耆𦒿 選𨕖 雙𩀱 役伇 讖䜟 救捄 胤𦙍㣧 淫滛 勢𫝑 斗㪷 囂嚻 巂嶲 首𩠐 傍𠊓 焚㷊 契𢍆
  員貟 泰㤗 曄𣋌 眉睂 豔𧰟 迴𢌞 崖崕 充𠑽 飧飱飡 鉞龯 闕𨶔 刃刅刄 釋𥼶 過𬨨 聽𦗟 糾紏 袁𡊮 祭𥙊 土圡 羌𦍑 總㧾 悅恱
  蠶𧖟 刺㓨剌 殺煞 麓𪋤 戇戅 豳𡺳 瓜𤓰 弄㺯 卯夘 改攺 聘䀻 衽袵祍 堯尭 鶴鸖 陵𨹧 諛䛕 得淂 寂𡨜 溉漑 究䆒 姬姫 媚𡡾
  贓𧷢 畫𦘕 攜𢹂 裹褁 宿𪧐 凶㓙 孽㜸 算𥮅 苗苖 晉𣈆 柳桞 穀榖 衷𠂻 縛縳 備偹 貊貃 弛㢮 展㞡 巽㢲 博慱 宮宫 沉沈 僭僣
  冢冡 邛卭 潁頴 琊瑘 匹疋 祗秖 伎𠆸 險嶮 檢撿 淵𣶈 匡厈 傲慠 盤槃 僰𤏡
`;

const [unihan, yitizi] = process.argv.slice(2);

const inUnihan = ['kSemanticVariant', 'kZVariant', 'kSimplifiedVariant'].flatMap((field) =>
  [...unihanField(unihan, 'Variants', field)].flatMap(([form, others]) =>
    others.split(' ').map((other) => [form, characterOf(other)]),
  ),
);
const inYitizi = [...readFileSync(join(yitizi, 'index.js'), 'utf8').matchAll(/^"(.)":"(.+)"/gmu)].flatMap(
  ([, form, others]) => Array.from(others, (other) => [form, other]),
);
const listed = WOODBLOCK.trim()
  .split(/\s+/)
  .flatMap((group) =>
    [...group].flatMap((form, index, all) => all.slice(0, index).map((other) => [form, other])),
  );

// Two characters in everyday use may be loans for each other, and a collator wants to see those.
const everyday = new Set(
  [...unihanField(unihan, 'OtherMappings', 'kBigFive')].flatMap(([character, code]) =>
    code < 'C680' ? foldText(character) : [],
  ),
);
const hasRareForm = (pair: string[]): boolean => pair.some((form) => !everyday.has(foldText(form)));

const pairs = new Set(
  [...[...inUnihan, ...inYitizi].filter(hasRareForm), ...listed]
    .map((pair) => pair.map(foldText).sort())
    .flatMap(([a, b]) => (a === b ? [] : a + b)),
);
writeFileSync(
  new URL('../../src/chinese/collation/variants/forms.json', import.meta.url),
  `${JSON.stringify({ pairs: [...pairs].sort().join(' ') })}\n`,
);
console.log(`${pairs.size} pairs.`);
