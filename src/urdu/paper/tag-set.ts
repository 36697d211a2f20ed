/** The paper's 28 general tags, in the order of a descriptor array. */
export const GENERAL_TAGS =
  'DM NN VB AUX JJ RB Q CD OD FR MUL U C I ITRP JJRP KER MOP CM RBRP WALA INJ QW SM PM DATE SYM UNK'.split(
    ' ',
  );

/** The paper's table 2: the corpus tags that each general tag takes in. */
const SUBCATEGORIES = {
  DM: 'DMRL',
  NN: 'NNCM NNP NNPC NNC NNCR PR PRRF PRRL PRP$ PRRFP$',
  VB: 'VBL VBI VBLI VBT',
  AUX: 'AUXA AUXT',
  C: 'CC SC',
  MOP: 'MOPE MOPO',
  // The paper's tag for a mark that is yet to be judged.
  PM: 'TST',
};

/** The same for Sajjad's tag set, the other one in which Urdu corpora commonly come. */
const SAJJAD_TAGS = {
  DM: 'PD RD KD AD',
  NN: 'PN PP RP REP AP KP AKP G GR',
  AUX: 'AA TA',
  JJ: 'ADJ',
  RB: 'ADV NEG',
  CD: 'CA',
  OD: 'OR',
  CM: 'P SE',
  INJ: 'INT',
};

const GENERAL = new Map([
  ...GENERAL_TAGS.map((tag) => [tag, tag] as const),
  ...[SUBCATEGORIES, SAJJAD_TAGS]
    .flatMap((table) => Object.entries(table))
    .flatMap(([general, tags]) => tags.split(' ').map((tag) => [tag, general] as const)),
]);

/** The general tag for a corpus tag, whatever stray vowel marks were typed in it. */
export function generalTag(tag: string): string {
  return GENERAL.get(tag.replace(/[^A-Za-z$]/g, '').toUpperCase()) ?? 'UNK';
}
