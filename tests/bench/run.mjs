// npm run bench [-- SUITE …]    runs the suites and prints one table. docs/performance.md gives the method.
//
// A suite is a module here whose default export is given `report`, and calls it once for each row:
//   report({ work, unit, ours, peer, theirs, atLeast })   a comparison; lower is better, and the ratio is theirs / ours
//   report({ work, unit, ours, atMost })                  a figure with a limit of its own

import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';

const here = import.meta.dirname;
const SUITES = readdirSync(here)
  .filter((name) => name.endsWith('.mjs') && /^export default/m.test(readFileSync(`${here}/${name}`, 'utf8')))
  .map((name) => name.slice(0, -4));
const { dependencies } = JSON.parse(readFileSync(`${here}/package.json`, 'utf8'));
if (Object.keys(dependencies).some((name) => !existsSync(`${here}/node_modules/${name}`))) {
  execSync('npm ci', { cwd: here, stdio: 'inherit' });
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const figure = (value) =>
  value === undefined ? '' : String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
const rows = [['work', 'glgame', 'peer', 'theirs', 'ratio', 'target', '']];

function report({ work, unit, ours, peer = '', theirs, atLeast, atMost }) {
  const target = atLeast ? `≥ ${figure(atLeast)}×` : atMost === undefined ? '' : `≤ ${figure(atMost)}`;
  const met = atLeast ? theirs / ours >= atLeast : ours <= atMost;
  const ratio = peer && `${figure(theirs / ours)}×`;
  rows.push([
    `${work} (${unit})`,
    figure(ours),
    peer,
    figure(theirs),
    ratio,
    target,
    target && (met ? 'met' : 'MISSED'),
  ]);
  console.error(`  ${rows.at(-1).filter(Boolean).join(' | ')}`);
}

for (const suite of chosen) {
  if (!SUITES.includes(suite)) throw new Error(`There is no suite "${suite}". The suites are ${SUITES.join(', ')}.`);
  console.error(`Measuring ${suite}…`);
  // A whole run is long, so one suite's failure does not cost the others' figures.
  try {
    await (await import(`./${suite}.mjs`)).default(report);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}

const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
rows.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
for (const row of rows) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
