// The site's own words, in English and in Vietnamese. The Vietnamese is model-written, and its pages say so.

/** @typedef {'en' | 'vi'} Language */

/** @type {Language[]} */
export const LANGUAGES = ['en', 'vi'];

/** The address of a page that exists in both languages. English is at the top, and Vietnamese under vi/. */
export const localAddress = (/** @type {Language} */ language, /** @type {string} */ path) =>
  `${language === 'en' ? '' : `/${language}`}/${path}`;

/**
 * Markup in `language`. A page that exists once (source, reference, manual) has no language of its own: it gets both
 * versions, and the style sheet shows the reader's.
 * @param {Language | undefined} language
 * @param {(language: Language) => string} render
 */
export const inLanguage = (language, render) =>
  language
    ? render(language)
    : LANGUAGES.map((each) => `<span data-in="${each}" lang="${each}">${render(each)}</span>`).join('');

export const WORDS = {
  demos: { en: 'Demos', vi: 'Demo' },
  course: { en: 'Course', vi: 'Khoá học' },
  source: { en: 'Source', vi: 'Mã nguồn' },
  api: { en: 'API', vi: 'API' },
  docs: { en: 'Manual', vi: 'Tài liệu' },
  search: { en: 'Search', vi: 'Tìm kiếm' },
  theme: { en: 'Light or dark', vi: 'Giao diện sáng hoặc tối' },
  skip: { en: 'Skip to the content', vi: 'Bỏ qua, đến phần nội dung' },
  contents: { en: 'Contents', vi: 'Mục lục' },
  previous: { en: 'Previous', vi: 'Trước' },
  next: { en: 'Next', vi: 'Tiếp theo' },
  footer: {
    en: 'glgame is free software under the MIT licence. This site is generated from its source.',
    vi:
      'glgame là phần mềm tự do theo giấy phép MIT. Bản tiếng Việt do mô hình AI viết; chỗ nào khó hiểu, bạn hãy ' +
      'đối chiếu với bản tiếng Anh. Mã nguồn, chú thích trong mã và tài liệu tra cứu giữ nguyên tiếng Anh.',
  },
};

/** One of the site's words as markup. See `inLanguage`. */
export const say = (/** @type {keyof typeof WORDS} */ word, /** @type {Language | undefined} */ language = undefined) =>
  inLanguage(language, (each) => WORDS[word][each]);
