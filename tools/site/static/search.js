// The search box. Its index is fetched when it is first opened, and searched here: the site has no server.

/** @typedef {[title: string, address: string, about: string]} Entry */

const TEXT = {
  en: { hint: 'A name, a file or a topic', none: 'Nothing was found.', failed: 'Search needs a web server: npm start' },
  vi: {
    hint: 'Tên hàm, tên tệp hoặc chủ đề',
    none: 'Không có kết quả nào.',
    failed: 'Muốn tìm kiếm cần chạy máy chủ web: npm start',
  },
};

/** Lower case and no accents, so that "va cham" finds "Va chạm". @param {string} text */
const fold = (text) => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd');

/** @type {WeakMap<Entry, string[]>} */
const folded = new WeakMap();

/** `about` from a little before the first word of `query` that it holds. */
function nearMatch(/** @type {string} */ about, /** @type {string} */ query) {
  const at = fold(about).indexOf(fold(query).trim().split(' ')[0]);
  return at < 30 ? about : `…${about.slice(about.lastIndexOf(' ', at - 15))}`;
}

/**
 * The entries that hold every word of `query`, best first: a whole name, then the start of one, then any part of the
 * title, then the line about it. Among equals the shorter title wins.
 * @param {Entry[]} entries
 * @param {string} query
 */
export function search(entries, query) {
  const words = fold(query).match(/\S+/g) ?? [];
  const scored = entries.map((entry) => {
    const [title, about] = folded.get(entry) ?? [fold(entry[0]), fold(entry[2])];
    folded.set(entry, [title, about]);
    const names = [title, ...title.split(/[\s./#]/)];
    const score = words.reduce((sum, word) => {
      if (names.includes(word)) return sum + 8;
      if (names.some((name) => name.startsWith(word))) return sum + 4;
      return sum + (title.includes(word) ? 2 : about.includes(word) ? 1 : -Infinity);
    }, 0);
    // "camera" is more likely to mean Camera2D than some class's field of that name.
    return { entry, score: score + (title.startsWith(words.join(' ')) && !title.includes('.') && score > 0 ? 6 : 0) };
  });
  // A public name is in the source too, with the same comment. The reference comes first, and links to it.
  const seen = new Set();
  const isNew = (/** @type {string} */ key) => !seen.has(key) && seen.add(key);
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.entry[0].length - b.entry[0].length)
    .map(({ entry }) => entry)
    .filter(([title, , about]) => isNew(title + about.slice(0, 20)));
}

/** @type {Promise<Entry[] | undefined> | undefined} */
let index;

/** @param {URL} top the site's folder */
export function openSearch(top) {
  if (document.querySelector('dialog.search')) return;
  const language = document.documentElement.dataset.language === 'vi' ? 'vi' : 'en';
  const text = TEXT[language];
  /**
   * @template {keyof HTMLElementTagNameMap} T
   * @param {T} tag
   * @param {object} properties
   */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const input = make('input', {
    type: 'text',
    placeholder: text.hint,
    ariaLabel: text.hint,
    autocapitalize: 'off',
    spellcheck: false,
  });
  const results = make('div', { ariaLive: 'polite' });
  const dialog = make('dialog', { className: 'search', lang: language });
  dialog.append(input, results);
  document.body.append(dialog);
  dialog.showModal();
  index ??= fetch(new URL('static/search.json', top))
    .then((response) => response.json())
    .catch(() => undefined);

  input.addEventListener('input', async () => {
    const all = await index;
    // Of a page that exists in both languages, offer the reader's.
    const addresses = new Set(all?.map(([, address]) => address));
    const entries = all?.filter(([, address]) =>
      language === 'vi' ? !addresses.has(`/vi${address}`) : !address.startsWith('/vi/'),
    );
    const links = search(entries ?? [], input.value)
      .slice(0, 40)
      .map(([title, address, about]) => {
        const link = make('a', { href: new URL(`.${address}`, top).href });
        // A name in the source is told by its file, and anything else by its part of the site.
        const section = (/^\/source\/.*\/(.+)\.html#/.exec(address) ?? /^(?:\/vi)?\/(\w+)\//.exec(address))?.[1];
        link.append(
          make('b', { textContent: title }),
          make('small', { textContent: section }),
          make('span', { textContent: nearMatch(about, input.value) }),
        );
        return link;
      });
    results.replaceChildren(...links);
    if (links.length === 0 && input.value.trim())
      results.append(make('p', { textContent: all ? text.none : text.failed }));
  });
  dialog.addEventListener('keydown', (event) => {
    const stops = [input, ...results.querySelectorAll('a')];
    const at = stops.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    if (event.key === 'Enter' && at === 0) stops[1]?.click();
    else if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else return;
    event.preventDefault();
  });
  // A click on the dialog itself is one on its backdrop. A result may be on this same page, so it closes the box too.
  dialog.addEventListener('click', ({ target }) => target === input || dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
}
