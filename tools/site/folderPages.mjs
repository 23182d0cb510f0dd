// A page for each folder of source, which lists its files by the sentence that each opens with.

import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { each, escapeHtml, firstSentence } from './html.mjs';
import { markdownRenderer } from './markdown.mjs';
import { openingOf } from './passages.mjs';
import { sourceAddress } from './Sources.mjs';
import { menu } from './shell.mjs';
import { inLanguage, localAddress, say } from './words.mjs';

const markdown = markdownRenderer({ comment: true });

/** @param {string} folder from the project's folder */
export const folderAddress = (folder) => `/source/${encodeURI(folder)}/index.html`;

/** The folders that lead to `path`, from the top. @param {string} path */
const foldersAbove = (path) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** Links to the folders that lead to `path`. @param {string} path */
export function breadcrumbs(path) {
  const top = inLanguage(
    undefined,
    (language) => `<a href="${localAddress(language, 'source/index.html')}">${say('source', language)}</a>`,
  );
  const rest = each(
    foldersAbove(path),
    (folder) => ` / <a href="${folderAddress(folder)}">${escapeHtml(posix.basename(folder))}</a>`,
  );
  return `<nav class="crumbs">${top}${rest}</nav>`;
}

/**
 * The files in `folder` and below, how many lines they have, and what its index.ts says that it is for.
 * @param {import('./Sources.mjs').Sources} sources
 * @param {string} folder
 */
export function surveyFolder(sources, folder) {
  const files = [...sources.files.values()].filter(({ path }) => path.startsWith(`${folder}/`));
  const index = sources.files.get(`${folder}/index.ts`) ?? sources.files.get(`${folder}/game.ts`);
  const about = firstSentence(index ? openingOf(index) : '').replace(/^glgame\S*: (.)/, (_, first) =>
    first.toUpperCase(),
  );
  return { files, lines: files.reduce((sum, file) => sum + sources.lines(file).length, 0), about };
}

/**
 * The folders as a side bar, open along the way to `current`.
 * @param {import('./Sources.mjs').Sources} sources
 */
export function folderTree(sources, current = '') {
  const folders = allFolders(sources);
  /** @returns {string} */
  const branch = (/** @type {string} */ parent) => {
    const items = folders
      .filter((folder) => posix.dirname(folder) === parent)
      .map((folder) => ({
        address: folderAddress(folder),
        html: escapeHtml(posix.basename(folder)),
        inner: parent === '.' || `${current}/`.startsWith(`${folder}/`) ? branch(folder) : '',
      }));
    return items.length > 0 ? menu(items, folderAddress(current)) : '';
  };
  return branch('.');
}

/** @param {import('./Sources.mjs').Sources} sources */
const allFolders = (sources) => [...new Set([...sources.files.keys()].flatMap(foldersAbove))];

/** The names of the folders of engine/. @param {import('./Sources.mjs').Sources} sources */
export const engineFolders = (sources) =>
  allFolders(sources).flatMap((folder) => /^engine\/([^/]+)$/.exec(folder)?.[1] ?? []);

/** @param {import('./Site.mjs').Site} site */
export function addFolderPages(site) {
  const { sources } = site;
  const folders = allFolders(sources);
  const row = (
    /** @type {string} */ address,
    /** @type {string} */ name,
    /** @type {string} */ about,
    /** @type {number} */ lines,
  ) =>
    `<li><a href="${address}">${escapeHtml(name)}</a><div lang="en">${markdown(about)}</div><small>${lines} ${say('lines')}</small></li>`;

  for (const folder of folders) {
    const { files, about } = surveyFolder(sources, folder);
    const inner = each(
      folders.filter((path) => posix.dirname(path) === folder),
      (path) => {
        const survey = surveyFolder(sources, path);
        return row(folderAddress(path), `${posix.basename(path)}/`, survey.about, survey.lines);
      },
    );
    const own = each(
      files.filter(({ path }) => posix.dirname(path) === folder),
      (file) =>
        row(
          sourceAddress(file.path),
          posix.basename(file.path),
          firstSentence(openingOf(file)),
          sources.lines(file).length,
        ),
    );
    const play = existsSync(`${site.root}/${folder}/picture.jpg`)
      ? `<p><a class="button" href="/${folder}/index.html">${say('play')}</a></p>`
      : '';
    site.addPage({
      path: `source/${folder}/index.html`,
      title: `${folder}/`,
      description: about,
      aside: folderTree(sources, folder),
      body: `${breadcrumbs(folder)}<h1>${escapeHtml(folder)}/</h1><div class="lead" lang="en">${markdown(about)}</div>${play}
<ul class="listing">${inner}${own}</ul>`,
    });
  }
}
