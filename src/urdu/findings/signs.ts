import type { Finding } from '../../text/finding.ts';
import type { Reading } from '../input/reading.ts';
import { longEllipses } from './ellipsis.ts';
import { findingAt, type Fault, type Filter, type Site } from './fault.ts';
import { numberSpan } from './numbers.ts';
import { colonSite, enclosureSites, oneWayPairs, unsureKinds } from './spacing.ts';
import { colonPlaces, colonStyle, digitStyle, quotationStyle, type Style } from './style.ts';
import { mismatchedQuotes } from './unclosed-pair.ts';

/** Findings on quotation marks, brackets, colons, ellipses and digits: their spacing and their style. */
export function signFindings(reading: Reading, style: Style, isWanted: Filter): Finding[] {
  const { text, words, enclosed } = reading;
  const findings = [...mismatchedQuotes(reading), ...longEllipses(reading)].filter((each) =>
    isWanted(each, each),
  );
  const mended = new Set(findings.map(({ from }) => from));
  function check(site: Site | undefined, fault: Fault | undefined): void {
    const finding = site && !mended.has(site.from) && findingAt(text, site, [fault], isWanted);
    if (finding) findings.push(finding);
  }

  const unsure = unsureKinds(reading);
  const oneWay = oneWayPairs(reading);
  for (const pair of enclosed) {
    const isSure = !unsure.has(pair.kind);
    const faults = quotationStyle(reading, pair, style, isSure);
    enclosureSites(reading, pair, isSure || oneWay.has(pair)).forEach((site, side) =>
      check(site, faults[side]),
    );
  }

  const places = colonPlaces(text);
  for (const place of places) if (place.from === place.to) check(place, colonStyle(place, style));
  const colons = new Map(places.map((place) => [place.from, colonStyle(place, style)]));
  for (let word = 0; word < words.length; word++) {
    const colon = colonSite(reading, word);
    if (colon) check(colon, colons.get(colon.from));
    const digits = digitStyle(reading, word, style);
    if (digits) check(numberSpan(reading, word), digits);
  }
  return findings;
}
