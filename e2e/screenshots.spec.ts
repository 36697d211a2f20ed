// Takes the pictures in docs/images/: SCREENSHOTS=1 npx playwright test screenshots
import { execFileSync } from 'node:child_process';
import { display, goAfter, press, select } from './support/desk.ts';
import { expect, test } from './support/test.ts';
import { bare, CHAPTER, DRAFT } from './support/texts.ts';
import { begin, button, expectDone, expectSaved } from './support/work.ts';

test.skip(!process.env.SCREENSHOTS, 'It rewrites committed files, so it runs only when asked.');
test.use({ savesData: false, viewport: { width: 1200, height: 810 } });

async function photograph(page, name, subject) {
  await expect(page.locator(subject).first()).toBeVisible();
  await expectSaved(page);
  await expect(page.locator('.mark.changed')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

test('Chinese', async ({ page }) => {
  await begin(page, bare(CHAPTER));
  await press(page, 'F9', 'Alt+Enter', 'Enter');
  await photograph(page, 'chinese', '.readings');

  await page.getByLabel('View', { exact: true }).selectOption('Columns');
  await display(page, async (panel) => {
    await panel.getByRole('radio', { name: '句讀 circles' }).check();
    await panel.getByRole('radio', { name: 'Dark' }).check();
  });
  await goAfter(page, '觀水');
  await photograph(page, 'columns', '.columns .mark:not(.no-break)');
});

test('the downloads', async ({ page }) => {
  await begin(page, bare(CHAPTER));
  await button(page, 'Download').click();
  await page.getByText('How the edition is set').click();
  await photograph(page, 'download', '.outputs');
});

test('the references, with a witness', async ({ page }) => {
  await begin(page, bare(CHAPTER));
  await button(page, 'References').click();
  const witness = CHAPTER.replace('四十年', '三十年').replace('乃再拜', '再拜').replace('暗流', '伏流');
  await page
    .getByRole('region', { name: 'Witnesses' })
    .locator('input[type=file]')
    .setInputFiles({ name: '舟子說.txt', mimeType: 'text/plain', buffer: Buffer.from(witness) });
  const review = page.getByRole('dialog').getByRole('button', { name: 'variants to judge' });
  await review.waitFor();
  await expectDone(page);
  await photograph(page, 'references', '.witness');
  await review.click();
  await page.locator('.variant-readings').waitFor();
  await page.keyboard.press('a');
  await expectDone(page);
  await photograph(page, 'collation', '.variant-draft');
});

/** From 孟棨's 本事詩, of the ninth century, with two notes added. */
const ANECDOTE = `本事詩
唐~孟棨~撰
情感第一
博陵崔護〈護字殷功貞元十二年登第見唐詩紀事〉姿質甚美而孤潔寡合舉進士下第清明日獨遊都城南得居人莊一畝之宮而花木叢萃寂若無人扣門久之有女子自門隙窺之問曰誰耶以姓字對曰尋春獨行酒渴求飲女入以杯水至開門設床命坐崔以言挑之不對目注者久之崔辭去送至門如不勝情而入及來歲清明日忽思之情不可抑逕往尋之門牆如故而已鎖扃之因題詩於左扉曰
去年今日此門中人面桃花相映紅
人面秖今何處去桃花依舊笑春風
後數日偶至都城南復往尋之聞其中有哭聲扣門問之有老父出曰君非崔護邪曰是也〈事又見太平廣記〉`.replaceAll(
  '~',
  '\u3000',
);

test('a printed page of the edition, after a short review', async ({ page }) => {
  await begin(page, ANECDOTE);
  const decide = async (key, ...phrases) => {
    for (const phrase of phrases) {
      await select(page, phrase);
      await press(page, key);
    }
  };
  await decide('_', '唐', '孟棨', '博陵', '崔護', '殷功', '貞元');
  await decide('<', '唐詩紀事');
  await decide('/', '去年今日此門中人面桃花相映紅人面秖今何處去桃花依舊笑春風');
  await decide('_', '崔護');
  await decide('<', '太平廣記');
  for (const before of ['博陵崔護', '設床命坐', '目注者久之']) {
    await goAfter(page, before);
    await press(page, 'Shift+ArrowRight', '_');
  }
  await goAfter(page, '如故而已');
  await press(page, 'Delete');
  await goAfter(page, '如故');
  await press(page, ',');
  await button(page, 'Download').click();
  await page.getByText('How the edition is set').click();
  for (const name of ['In columns', 'Wavy line']) await page.getByRole('radio', { name }).check();
  const input = await page.pdf({ width: '205mm', height: '215mm' });
  execFileSync('pdftoppm', ['-r', '110', '-gray', '-png', '-singlefile', '-', 'docs/images/edition'], {
    input,
  });
});

test('Urdu', async ({ page }) => {
  await begin(page, DRAFT);
  await press(page, 'F8');
  await photograph(page, 'urdu', '.neighbours');
});
