import {
  display,
  expectAccessible,
  exported,
  goAfter,
  inspector,
  press,
  remaining,
  select,
  shown,
  shownSource,
} from './support/desk.ts';
import { expect, paste, test, textBox } from './support/test.ts';
import { ARTICLE, bare, CHAPTER, DRAFT } from './support/texts.ts';
import { begin, button, expectDone, expectSaved } from './support/work.ts';

const KEYS = { '，': ',', '。': '.', '、': '\\', '；': ';', '：': ':', '？': '?', '！': '!', '': 'Delete' };

/** The pause mark after each character. */
const marksOf = (text) =>
  [...text.replace(/[「」『』《》]/g, '').matchAll(/[^，。、；：？！]([，。、；：？！]?)/g)].map(
    (match) => match[1],
  );

/** The index of the character before the review cursor, or nothing if it is on a quotation or title. */
const cursorOf = (page) =>
  textBox(page).evaluate((box) => {
    const cursor = box.querySelector('.cursor, .mark.current:not(.paired)');
    if (!cursor) return undefined;
    const before = new Range();
    before.setStart(box, 0);
    before.setEndAfter(cursor);
    const copy = before.cloneContents();
    for (const mark of copy.querySelectorAll('.mark')) mark.remove();
    return [...copy.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\n').length - 1;
  });

test('a scholar punctuates a chapter from the keyboard', async ({ page }) => {
  test.slow();
  const [source, right] = [bare(CHAPTER), marksOf(CHAPTER)];
  await begin(page, source);
  await expect(page.getByLabel('Language')).toContainText('Classical Chinese (detected)');
  const agreed = marksOf(await shown(page)).filter((mark, index) => Boolean(mark) === Boolean(right[index]));
  expect(agreed.length / right.length).toBeGreaterThan(0.85);

  await test.step('settles every doubt', async () => {
    await press(page, 'F8');
    await expect(inspector(page).getByRole('meter', { name: /^(B|M|E3|E2|E|S) / })).toHaveCount(6);
    await expectAccessible(page);
    for (let left = source.length; (await remaining(page)) > 0; left--) {
      expect(left).toBeGreaterThan(0);
      const index = await cursorOf(page);
      const isRight = index === undefined || marksOf(await shown(page))[index] === right[index];
      await press(page, ...(isRight ? ['Enter'] : [KEYS[right[index]], 'Space']));
    }
    await expect(inspector(page)).toContainText('Nothing to review');
  });

  await test.step('corrects what the model was sure of', async () => {
    for (;;) {
      const index = marksOf(await shown(page)).findIndex((mark, place) => mark !== right[place]);
      if (index < 0) break;
      // With the phrase selected, a mark goes at its end; a step back and forth leaves a cursor there.
      await select(page, source.slice(Math.max(0, index - 5), index + 1));
      await press(page, 'ArrowLeft', 'ArrowRight', KEYS[right[index]]);
      expect(marksOf(await shown(page))[index]).toBe(right[index]);
    }
  });

  await select(page, '子何以知其不可也');
  await press(page, "'");
  await select(page, '孟子');
  await press(page, '<');
  await goAfter(page, '未嘗覆溺');
  await press(page, 'Shift+Enter');
  await expectSaved(page);
  await page.reload();
  await expectDone(page);

  const result = await exported(page);
  expect(result).toContain('「子何以知其不可也？」');
  expect(result).toContain('《孟子》');
  expect(result).toContain('未嘗覆溺。\n');
  expect(bare(result)).toBe(source.replace('覆溺', '覆溺\n'));
});

test('an editor checks an Urdu article', async ({ page }) => {
  await begin(page, DRAFT);
  await expect(textBox(page)).toHaveCSS('direction', 'rtl');
  await expect(page.locator('.documents-title')).toHaveCSS('direction', 'rtl');
  await expect(textBox(page)).toHaveCSS('font-family', /Nastaliq/);
  expect(await shownSource(page)).toBe(DRAFT);

  await press(page, 'F8');
  await expect(inspector(page).getByRole('heading', { name: /is typed for/ })).toBeVisible();
  await expect(inspector(page).getByRole('meter', { name: 'Confidence' })).toBeVisible();
  await expect(page.locator('.neighbours')).toContainText(/گیا.*SM.*اس/);
  await expectAccessible(page);
  await press(page, 'Enter');
  expect(await shownSource(page)).toBe(DRAFT.replace('گیا.', 'گیا۔'));

  await inspector(page).getByText('Latin mark').click();
  await page.getByRole('group', { name: 'Latin mark' }).getByRole('button', { name: 'Accept all' }).click();
  await expectDone(page);
  await press(page, 'F8');
  // The remaining slips are a stray space and a missing mark. Anything else on offer is turned down.
  for (let left = 20; (await remaining(page)) > 0; left--) {
    expect(left).toBeGreaterThan(0);
    await expect(page.locator('.target')).toBeVisible();
    const isUnwanted = await textBox(page).evaluate((box) =>
      /^[۔؟]$/.test(box.querySelector('.finding.current')?.textContent ?? ''),
    );
    await press(page, isUnwanted ? 'Delete' : 'Enter');
  }
  // The checker finds most missing marks. One that it passes over is put in by hand.
  if ((await shownSource(page)) !== ARTICLE) {
    await select(page, 'کھلا رہے گا');
    await press(page, '.');
  }
  expect(await exported(page)).toBe(ARTICLE);

  await page.getByLabel('View', { exact: true }).selectOption('Sentences');
  const sentences = page.getByRole('listitem');
  await expect(sentences).toHaveCount(11);
  await expect(sentences.nth(2)).toContainText('اس کا افتتاح ڈاکٹر اے۔ کے۔ صدیقی نے کیا۔');
  await display(page, (panel) => panel.getByRole('radio', { name: 'Dark' }).check());
  await expectAccessible(page);
  await button(page, 'Show sentence 3 in the text').click();
  await expect(inspector(page).getByRole('heading', { name: 'Sentence marker' })).toBeVisible();
});

test('a whole book is listed by sentence, and comes back whole', async ({ page }) => {
  const book = Array.from({ length: 220 }, () => ARTICLE).join('\n\n');
  await page.goto('./');
  await paste(page, book);
  await expectDone(page, 60_000);
  await page.getByLabel('View', { exact: true }).selectOption('Sentences');
  await expect(page.getByText('2,420 sentences')).toBeVisible();
  await expect(page.getByRole('listitem').nth(13)).toContainText('اس کا افتتاح ڈاکٹر اے۔ کے۔ صدیقی نے کیا۔');
  expect((await exported(page, 'One sentence a line')).trim().split('\n')).toHaveLength(2420);
});
