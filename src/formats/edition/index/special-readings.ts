// Where a name is not read as its characters usually are. Each list is of "characters reading" pairs.

function table(list: string): ReadonlyMap<string, readonly string[]> {
  const rows = list.split(/\s*[,\n]\s*/).filter(Boolean);
  return new Map(
    rows.flatMap((row) => {
      const [forms, ...syllables] = row.split(' ');
      return forms.split('/').map((form) => [form, syllables] as const);
    }),
  );
}

/** At the start of a person's name. */
export const SURNAMES = table(`
曾/曽 zēng, 單/单 shàn, 樂/乐 yuè, 解 xiè, 仇 qiú, 區/区 ōu, 查/査 zhā, 朴 piáo, 繆/缪 miào, 蓋/盖/葢 gě, 華/华 huà
任 rén, 燕 yān, 紀/纪 jǐ, 過/过 guō, 葛 gě, 翟 zhái, 召 shào, 種/种 chóng, 秘/祕 bì, 員/员 yùn, 折 shé, 盛 shèng
沈 shěn, 冼 xiǎn, 句 gōu, 黑 hè, 都 dū, 覃 qín, 繁 pó, 祭 zhài, 費/费 fèi, 隗 wěi, 宓 fú, 莘 shēn, 能 nài, 重 chóng
應/应 yīng, 相 xiàng, 要 yāo, 曲 qū, 甯 nìng, 郇 xún, 乜 niè, 谌/諶 chén, 酈/郦 lì, 適/适 kuò, 長/长 cháng, 少 shào
尉遲/尉迟 yù chí, 万俟 mò qí, 長孫/长孙 zhǎng sūn, 令狐 líng hú, 澹臺/澹台 tán tái, 皇甫 huáng fǔ
長沮/长沮 cháng jǔ, 沮渠 jǔ qú, 沮 jǔ, 宿 sù, 賁/贲 féi, 舍 shè, 毌 guàn, 於 yū
`);

/** Wherever they stand in the name of a place. */
export const IN_PLACES = table(`
都 dū, 長/长 cháng, 重 chóng, 燕 yān, 單/单 shàn, 解 xiè, 句 gōu, 番 pān, 朝 cháo, 曲 qū, 降 jiàng, 地 dì, 涪 fú
`);

/** Wherever they stand in any name or title. The longest holds. */
export const WORDS = table(`
單于/单于 chán yú, 可汗 kè hán, 閼氏/阏氏 yān zhī, 冒頓/冒顿 mò dú, 月氏/月支 yuè zhī, 龜茲/龜兹/龟兹 qiū cí
大宛 dà yuān, 康居 kāng qú, 吐谷渾/吐谷浑 tǔ yù hún, 吐蕃 tǔ bō, 身毒 yuān dú, 先零 xiān lián, 高句麗/高句驪/高句丽 gāo gōu lí
長安/长安 cháng ān, 長沙/长沙 cháng shā, 長卿/长卿 zhǎng qīng, 長公主/长公主 zhǎng gōng zhǔ, 長子/长子 zhǎng zǐ
會稽/㑹稽/会稽 kuài jī, 番禺 pān yú, 不其 fú jī, 朱提 shū shí, 牂柯/牂牁/䍧牱 zāng kē, 允吾 qiān yá, 東阿/东阿 dōng ē, 阿房 ē páng
樂浪/乐浪 lè làng, 六安 lù ān, 鉛山/铅山 yán shān, 台州 tāi zhōu, 天台 tiān tāi, 華山/华山 huà shān, 華陰/華隂/华阴 huà yīn
單父/单父 shàn fǔ, 亢父 gāng fǔ, 梁父 liáng fǔ, 洗馬/洗马 xiǎn mǎ, 房陵 fáng líng, 犍為/犍爲/犍为 qián wéi, 葉榆/叶榆 yè yú
宕渠 dàng qú, 朐忍/朐䏰 qú rěn, 汶山 mín shān, 越巂/越嶲/越雋 yuè xī, 鄱陽/鄱阳 pó yáng, 琅邪/瑯邪/琅琊 láng yá, 費縣/费县 bì xiàn
曾參/曾参 zēng shēn, 曹參/曹参 cáo shēn, 岑參/岑参 cén shēn, 皋陶/臯陶/皐陶/咎繇 gāo yáo, 傅說/傅説/傅说 fù yuè, 伍員/伍员 wǔ yún
食其 yì jī, 日磾 mì dī, 於期 wū jī, 劉禪/刘禅 liú shàn, 夫差 fū chāi, 墨翟 mò dí, 王朝 wáng cháo, 葉公/叶公 shè gōng
樂府/乐府 yuè fǔ, 樂記/乐记 yuè jì, 樂書/乐书 yuè shū, 樂經/乐经 yuè jīng, 樂志/乐志 yuè zhì, 禮樂/礼乐 lǐ yuè, 樂天/乐天 lè tiān
論語/论语 lún yǔ, 召南 shào nán, 繫辭/系辞 xì cí, 參同契/参同契 cān tóng qì, 般若 bō rě, 南無/南无 nā mó
`);

/** In a title, and elsewhere in a name, where the commonest modern reading is seldom the one meant. */
export const IN_TITLES = table('傳/传 zhuàn, 行 xíng');
export const IN_NAMES = table('都 dū, 長/长 cháng, 地 dì, 子 zǐ, 曾/曽 zēng, 得 dé, 的 dì, 了 liǎo, 著 zhù');
