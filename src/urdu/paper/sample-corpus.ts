/**
 * A small tagged corpus for tests. Its marks end a sentence after a verb and not after a title or, if it is
 * `contrary`, the other way round, which no built-in model would agree with.
 */
export function sampleCorpus(lines: number, contrary = false): string {
  const [afterTitle, afterVerb] = contrary ? ['SM', 'PM'] : ['PM', 'SM'];
  const names = ['احمد', 'بلال', 'زاہد'];
  const verbs = ['آیا', 'سویا', 'ہنسا', 'دوڑا'];
  return Array.from({ length: lines }, (_, line) => {
    const [name, verb] = [names[line % names.length], verbs[line % verbs.length]];
    return `مسٹر<NNP> ۔<${afterTitle}> ${name}<NNPC> کل<RB> ${verb}<VB> ۔<${afterVerb}>`;
  }).join('\n');
}
