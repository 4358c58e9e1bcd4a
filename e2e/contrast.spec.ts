import { lowContrastTexts, textContrasts } from './support/contrast';
import { expect, test } from './support/test';

test('faint text is found, whatever makes it faint', async ({ page }) => {
  await page.setContent(`<body style="margin: 0; font: bold 40px sans-serif">
    <div style="color: #767676">just enough</div>
    <div style="color: #797979">too pale</div>
    <div style="color: white">white on white</div>
    <div style="opacity: 0.3">faded</div>
    <div style="width: 300px; background: linear-gradient(90deg, white, black)">into the dark</div>
    <div hidden>hidden</div>`);
  const texts = (await lowContrastTexts(page)).map(({ text }) => text);
  expect(texts).toEqual(['too pale', 'white on white', 'faded', 'into the dark']);
});

for (const mode of ['classic', 'adventure']) {
  test(`the HUD of ${mode} reads at 4.5:1`, async ({ page, player }) => {
    await player.open({ seed: 'legible', mode });
    const texts = await textContrasts(page, '.hud');
    expect(texts.length).toBeGreaterThan(10);
    expect(texts.filter(({ ratio }) => ratio < 4.5)).toEqual([]);
  });
}
