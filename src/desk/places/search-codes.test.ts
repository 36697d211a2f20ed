import { expect, test } from 'vitest';
import { opened } from '../desk.test-support.ts';
import { find } from './search.ts';

const kanripo = (text: string) => `${text}¶\n`;
const cbeta = (text: string) => `T01n0001_p0001a01║${text}\n`;
const tei = (body: string) => `<TEI><text><body>${body}</body></text></TEI>`;

test.each([
  [kanripo('虎大呴而&KR0753;秦王不死'), '而死秦', '而&KR0753;秦'],
  [kanripo('虎大呴而&KR0753;秦王不死'), '&KR0753;', '&KR0753;'],
  [cbeta('其人甚[王>[(王*巨)/木]]也'), '甚𤦲也', '甚[王>[(王*巨)/木]]也'],
  [tei('<p>其人甚<lb/><g ref="#CB00001"/><lb/>而已</p>'), '欵', '<g ref="#CB00001"/>'],
])('Find in %s finds %s', async (source, query, match) => {
  const desk = await opened(source);
  for (const isExact of [false, true])
    expect(find(desk, { query, isExact }).map(({ from, to }) => source.slice(from, to))).toEqual([match]);
});
