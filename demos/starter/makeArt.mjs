// node demos/starter/makeArt.mjs    paints the starter's pictures and icons, and synthesises its sound (with ffmpeg).

import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { launchBrowser } from '../../tools/browser.mjs';

const HERO = `<path d="M64 30V14" stroke="#3fb6a8" stroke-width="5"/><circle cx="64" cy="12" r="8" fill="#ff8f70"/>
<rect x="10" y="28" width="108" height="92" rx="44" fill="#3fb6a8"/><rect x="10" y="28" width="108" height="82" rx="41" fill="#66e0cf"/>
<g fill="#1b1f3b"><ellipse cx="45" cy="66" rx="8" ry="11"/><ellipse cx="83" cy="66" rx="8" ry="11"/><path d="M54 83h20a10 10 0 0 1-20 0"/></g>
<g fill="#fff"><circle cx="48" cy="61" r="3.5"/><circle cx="86" cy="61" r="3.5"/></g>
<g fill="#ff8f70" opacity=".7"><ellipse cx="29" cy="82" rx="8" ry="5"/><ellipse cx="99" cy="82" rx="8" ry="5"/></g>`;
const points = Array.from({ length: 10 }, (_, i) =>
  [Math.sin, Math.cos].map((wave) => 64 - wave((i * Math.PI) / 5) * (i % 2 ? 26 : 54)),
);
const STAR = `<polygon points="${points}" fill="#ffd75e" stroke="#ffb13d" stroke-width="10" stroke-linejoin="round" paint-order="stroke"/>`;
// Phones cut an icon to their own shape, so the hero keeps to the middle.
const ICON = `<rect width="128" height="128" fill="#1b1f3b"/><g transform="translate(22 20) scale(.66)">${HERO}</g>`;
/** @type {[string, number, string][]} */
const PICTURES = [
  ['assets/hero.png', 256, HERO],
  ['assets/star.png', 128, STAR],
  ['icon-192.png', 192, ICON],
  ['icon-512.png', 512, ICON],
];

const browser = await launchBrowser();
const page = await browser.newPage();
for (const [name, size, shapes] of PICTURES) {
  await page.setContent(`<svg width="${size}" height="${size}" viewBox="0 0 128 128">${shapes}</svg>`);
  await writeFile(`${import.meta.dirname}/${name}`, await page.locator('svg').screenshot({ omitBackground: true }));
}
await browser.close();

// Two notes, a fifth apart, that die away.
const chime = "aevalsrc='0.4*sin(2*PI*t*if(lt(t,0.06),800,1200))*min(t*300,1)*exp(-14*t)':s=22050:d=0.4";
const target = `${import.meta.dirname}/assets/chime.wav`;
execFileSync('ffmpeg', ['-v', 'error', '-y', '-f', 'lavfi', '-i', chime, '-bitexact', target]);
