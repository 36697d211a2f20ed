// With SCREENSHOTS set, each screen is also photographed, at both widths, for a person to look at.
import { expect, test } from './support/test.ts';
import { bare, CHAPTER, DRAFT } from './support/texts.ts';
import { expectDone } from './support/work.ts';

const LONG = '大方廣佛華嚴經隨疏演義鈔並序及諸家校勘記彙編附錄補遺';
const FILES = {
  [`${'a_long_name_'.repeat(7)}.txt`]: DRAFT,
  'KR9_001.txt': `# -*- mode: mandoku-view; -*-\n#+TITLE: ${LONG}\n#+PROPERTY: JUAN 12\n${bare(CHAPTER).replace(/.{1,20}/g, '$&¶\n')}`,
};

/** Whatever runs off the side of the screen or of its panel, and on a phone any control too small for a finger. */
const faultsOf = (page) =>
  page.evaluate(() => {
    const isTouch = matchMedia('(pointer: coarse)').matches;
    const controls = 'button, select, summary, textarea, input[type=text], .segmented label, .checkbox';
    return [
      ...document.querySelectorAll(`${controls}, p, h2, h3, .notice, .footer, .toolbar, .header`),
    ].flatMap((element) => {
      const box = element.getBoundingClientRect();
      if (!element.checkVisibility() || box.width <= 1 || element.matches('[tabindex="-1"]')) return [];
      const frame = (
        element.closest('.modal, .popover, .inspector') ?? document.body
      ).getBoundingClientRect();
      const isOut =
        box.left < Math.max(0, frame.left) - 1 || box.right > Math.min(innerWidth, frame.right) + 1;
      const isSmall = isTouch && element.matches(controls) && Math.min(box.width, box.height) < 43.5;
      const name = `${element.localName}.${element.className} ${element.textContent.slice(0, 20)}`;
      return isOut || isSmall ? [`${name}: ${isOut ? 'outside' : `${box.width} by ${box.height}`}`] : [];
    });
  });

for (const width of process.env.SCREENSHOTS ? [360, 1280] : [360])
  for (const locale of ['en', 'ur', 'zh-CN', 'zh-TW'])
    test.describe(`${locale} at ${width} px`, () => {
      const isPhone = width === 360;
      test.use({
        locale,
        viewport: { width, height: isPhone ? 640 : 800 },
        hasTouch: isPhone,
        colorScheme: locale === 'zh-CN' ? 'dark' : 'light',
      });

      test('every screen fits', async ({ page }, info) => {
        const withIcon = (icon, within = '') => page.locator(`${within} button:has(.icon-${icon})`).first();
        async function check(screen) {
          expect.soft(await faultsOf(page), screen).toEqual([]);
          if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath(`${screen}.png`) });
        }
        async function checkPanel(screen, opener, content) {
          await opener.click();
          await page.locator(content).first().waitFor();
          await check(screen);
          await page
            .locator('[role=dialog] details')
            .evaluateAll((all) => all.forEach((each) => (each.open = true)));
          await check(`${screen}-unfolded`);
          await page.keyboard.press('Escape');
          await expect(page.getByRole('dialog')).toBeHidden();
        }

        await page.goto('./');
        await expect(page.locator('.welcome-files')).toBeInViewport({ ratio: 1 });
        await check('empty');
        for (const [index, [name, text]] of Object.entries(FILES).entries()) {
          await page
            .locator('header input[type=file]')
            .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
          await expect(page.locator('header .documents-title')).toHaveValue(index ? `${LONG} 卷十二` : name);
          await expectDone(page);
          await page
            .locator(index ? '.mark:not(.no-break)' : '.candidate:not(.finding)')
            .nth(1)
            .click();
          await expect(page.locator('.palette')).toBeInViewport({ ratio: 1 });
          await check(`review-${index}`);
          await page.locator('.inspector .explained summary').first().click();
          await check(`explained-${index}`);
        }
        await checkPanel('download', withIcon('download', 'header'), '.outputs');
        await checkPanel('display', withIcon('settings'), '.popover .slider');
        await checkPanel('references', withIcon('book', '.toolbar'), '.picker select');
        await checkPanel('documents', withIcon('documents'), '.documents-list');
        await page.keyboard.press('F9');
        await page.keyboard.press('Enter');
        await withIcon('find').click();
        if (isPhone) await withIcon('up', 'footer').click();
        await check('find');
        await page.keyboard.press('F1');
        await page.locator('.shortcuts').waitFor();
        await check('keys');
      });
    });
