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
  lines: { en: 'lines', vi: 'dòng' },
  file: { en: 'file', vi: 'tệp' },
  files: { en: 'files', vi: 'tệp' },
  importedBy: { en: 'Imported by', vi: 'Được import trong' },
  declares: { en: 'In this file', vi: 'Trong tệp này' },
  readingOrder: { en: 'Reading order', vi: 'Thứ tự đọc' },
  play: { en: 'Play it', vi: 'Chơi thử' },
  inherited: { en: 'Inherited from', vi: 'Kế thừa từ' },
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

/** @type {Record<string, string | undefined>} */
const FOLDERS_IN_VIETNAMESE = {
  '2d': 'Sprite, và mọi thứ dựng nên từ sprite.',
  '3d': 'Mesh, camera phối cảnh, ánh sáng và sương mù.',
  assets: 'Từ tệp thành những thứ vẽ được, phát được.',
  audio: 'Hiệu ứng âm thanh, nhạc nền và âm lượng.',
  collision: 'Các hình cơ bản và phép kiểm tra va chạm.',
  debug: 'Công cụ xem bên trong từng khung hình.',
  files: 'Đọc asset và lưu game.',
  formats: 'Đọc tệp của các công cụ khác thành dữ liệu thuần.',
  game: 'Vòng lặp, các màn hình, trang web bao quanh và replay.',
  gl: 'Bề mặt vẽ và những thứ nằm trên GPU.',
  input: 'Đưa thao tác của người chơi từ trang web vào game.',
  math: 'Phép toán cho kết quả giống hệt nhau trên mọi JavaScript engine, không sinh rác.',
  node: 'Chạy game không cần trình duyệt.',
  ui: 'Widget, ô nhập chữ và nút điều khiển trên màn hình.',
  world: 'Các vật thể trong game và cách chúng di chuyển.',
};

/**
 * What a folder of engine/ is for. One that has no translation yet is described in its own English.
 * @param {string} name
 * @param {string} english
 * @param {Language} language
 */
export const aboutFolder = (name, english, language) => (language === 'vi' && FOLDERS_IN_VIETNAMESE[name]) || english;
