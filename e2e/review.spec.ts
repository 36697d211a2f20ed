import {
  display,
  expectAccessible,
  exported,
  goAfter,
  inspector,
  pointAfter,
  press,
  remaining,
  select,
  shown,
  shownDecisions,
  shownSource,
} from './support/desk.ts';
import { expect, test, textBox } from './support/test.ts';
import { bare, CHAPTER, DRAFT } from './support/texts.ts';
import { begin, button, decided, expectDone, marks } from './support/work.ts';

const SOURCE = bare(CHAPTER);

test('a decision is offered wherever its phrase recurs, and outlasts a change of β', async ({ page }) => {
  await begin(page, SOURCE);
  await goAfter(page, '坐岸');
  await press(page, '!');
  await expect(page.locator('.offer')).toContainText('坐岸！上觀Do the same in 1 more place');
  await press(page, 'ControlOrMeta+Enter');
  const pinned = SOURCE.replaceAll('坐岸', '坐岸！');
  expect(await shownDecisions(page)).toBe(pinned);

  const usual = await marks(page).count();
  const rate = page.getByRole('slider', { name: 'Fewer or more breaks' });
  await rate.press('Home');
  await expect.poll(() => marks(page).count()).toBeLessThan(usual);
  await rate.press('End');
  await expect.poll(() => marks(page).count()).toBeGreaterThan(usual);
  expect(await shownDecisions(page)).toBe(pinned);
});

test('one key adopts another reading, and what that changed nearby is highlighted', async ({ page }) => {
  await begin(page, SOURCE);
  await goAfter(page, '日暮');
  await expect(page.locator('.tags')).toContainText('暮');
  const reading = page.locator('.reading-text').nth(1);
  const clauses = (await reading.textContent()).split('︙');
  const before = await shown(page);
  await press(page, '2');
  for (const clause of clauses)
    expect((await shown(page, ':not(.paired)')).replace(/\n/g, '')).toContain(clause);
  await press(page, 'ControlOrMeta+z');
  expect(await shown(page)).toBe(before);

  await goAfter(page, '覆溺');
  await press(page, '!');
  await page.keyboard.press('0');
  await expect(page.locator('.mark.changed').first()).toBeAttached();
  await expect(page.locator('.mark.changed')).toHaveCount(0);
});

test('doubts come least sure first when asked, and the strip leads to them', async ({ page }) => {
  await begin(page, SOURCE);
  await display(page, (panel) => panel.getByRole('radio', { name: '句讀 circles' }).check());
  await page.getByRole('slider', { name: 'Doubtful when' }).press('End');
  await page.getByLabel('Review order').selectOption('Least sure first');
  const sureness = [];
  for (let step = 0; step < 4; step++) {
    await press(page, 'F8');
    const isBreak = (await page.locator('.mark.current').count()) > 0;
    const percent = parseInt(
      await page.locator('.mark.current, .cursor ~ .no-break').first().getAttribute('title'),
    );
    sureness.push(isBreak ? percent : 100 - percent);
  }
  expect(sureness).toEqual(sureness.toSorted((a, b) => a - b));

  await page.locator('.doubt-strip').click();
  const count = await remaining(page);
  await expect(textBox(page)).toBeFocused();
  await press(page, 'Enter');
  await expect(decided(page)).toHaveCount(1);
  expect(count).toBeGreaterThan(4);
});

test('proofreading and modernising change nothing until it is accepted', async ({ page }) => {
  const spoilt = CHAPTER.replace('然後', '然，後').replace('對曰：', '對曰').replace('而不知', '而，不知');
  await begin(page, spoilt);
  await button(page, 'Proofread it').click();
  await expect(inspector(page).getByText('Needless break')).toBeVisible();
  await expectDone(page);
  expect(await shown(page)).toBe(spoilt);
  await inspector(page).getByText('Needless break').click();
  await page
    .getByRole('group', { name: 'Needless break' })
    .getByRole('button', { name: 'Accept all' })
    .click();
  await expectDone(page);
  expect(await shown(page)).toContain('然後');

  await button(page, 'New document').click();
  const old = CHAPTER.replace(/[，：？！]/g, '。');
  await textBox(page).fill(old);
  await button(page, 'Modernise them').click();
  await expect(inspector(page).getByText('Old-style mark')).toBeVisible();
  expect(await shownSource(page)).toBe(old);
  await press(page, 'F8');
  await inspector(page).getByText('Old-style mark').click();
  await button(page, 'Accept all').click();
  await expectDone(page);
  expect(await shownSource(page)).toContain('對曰：');
  expect(bare(await shownSource(page))).toBe(SOURCE);
});

test('Urdu findings can be dismissed, verdicts overruled, and the paper’s network chosen', async ({
  page,
}) => {
  await begin(page, DRAFT);
  await press(page, 'F8', 'ControlOrMeta+Delete');
  await expect(inspector(page).getByText('Latin mark')).toBeHidden();

  const sure = page.locator('.sentence-marker').last();
  await sure.click();
  await button(page, 'Not an end').click();
  await expect(page.locator('.phrase-marker.confirmed')).toHaveCount(1);
  await expectDone(page);

  const confidences = () => page.locator('.candidate').evaluateAll((all) => all.map(({ title }) => title));
  const usual = await confidences();
  await page.getByText('Advanced').click();
  await page.getByLabel('Classifier').selectOption('The paper’s network');
  await expect.poll(confidences).not.toEqual(usual);
  await expect(page.locator('.phrase-marker.confirmed')).toHaveCount(1);
  expect(await exported(page)).toBe(DRAFT);
});

test('the views: quotes, circles, heat map, columns and print', async ({ page }) => {
  await begin(page, SOURCE);
  await select(page, '曰白');
  await press(page, '<', ']', '[', ']');
  expect(await shownDecisions(page)).toContain('《曰白沙》');
  await press(page, 'Delete');
  await select(page, '白沙');
  await press(page, "'");
  await display(page, async (panel) => {
    await panel.getByRole('radio', { name: '“ ”' }).check();
    await panel.getByLabel('Confidence heat map').check();
    await expectAccessible(page);
  });
  expect(await shownDecisions(page)).toMatch(/[“‘]白沙[”’]/);
  await expect(page.locator('.mark[class*=heat-]').first()).toHaveAttribute('data-sureness', /%$/);

  await page.getByLabel('View', { exact: true }).selectOption('Columns');
  const columns = page.getByRole('region', { name: 'Text in columns' });
  await expect(columns).toHaveCSS('writing-mode', 'vertical-rl');
  await expect(columns).toContainText('四十');
  await page.mouse.click(...(await pointAfter(page, '四')));
  await press(page, '!', ']');
  await expect(columns).toContainText('四十！年');
  await expectAccessible(page);

  await display(page, (panel) => panel.getByRole('radio', { name: '句讀 circles' }).check());
  const result = await exported(page);
  expect(result.replaceAll('。', '')).toBe(SOURCE);
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect((await page.locator('body').innerText()).replace(/\s/g, '')).toBe(result.replace(/\s/g, ''));
});

test.describe('on a phone set to Urdu, in the dark', () => {
  test.use({
    locale: 'ur-PK',
    colorScheme: 'dark',
    viewport: { width: 360, height: 720 },
    hasTouch: true,
    isMobile: true,
  });

  test('the interface is mirrored, fits, and is worked by touch', async ({ page }) => {
    await page.goto('./');
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await button(page, 'چینی مثال آزمائیں').tap();
    await page.locator('.mark:not(.no-break, .paired)').first().tap();
    await button(page, '！ لگائیں').tap();
    await expect(page.locator('.mark.confirmed')).toHaveText('！');
    await page.touchscreen.tap(...(await pointAfter(page, '十')));
    await button(page, '？ لگائیں').tap();
    await expect(page.locator('.cm-content')).toContainText('十？');
    await expect(page.locator('.cm-content')).toHaveCSS('direction', 'ltr');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});

test.describe('in a browser set to Taiwan', () => {
  test.use({ locale: 'zh-TW' });

  test('the interface follows it until another language is chosen', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByRole('textbox', { name: '正文' })).toBeFocused();
    await page.keyboard.press('F1');
    await expect(page.getByRole('dialog', { name: '鍵盤快速鍵' })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await button(page, '顯示').click();
    await page.getByLabel('介面語言').selectOption('简体中文');
    await page.reload();
    await expect(button(page, '显示')).toBeVisible();
  });
});
