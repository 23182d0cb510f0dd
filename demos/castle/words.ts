// Everything that the game says, in each of its languages.

const ENGLISH = {
  title: 'Lantern Castle',
  levels: ['Morning Meadow', 'Sunset Cliffs', 'The Night Road'],
  best: '% · % coins',
  options: 'Options',
  music: 'Music',
  sounds: 'Sounds',
  shake: 'Screen shake',
  name: 'Name your fox',
  back: 'Back',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Play again',
  quit: 'Main menu',
  next: 'Next level',
  cleared: 'Well run, %!',
  arrived: '% has reached the castle!',
  score: '% of % coins in % seconds',
  keys: 'Arrows to run, Space to jump\nHold it to jump higher',
  thumbs: 'Stick to run, button to jump\nHold it to jump higher',
  unwritable: 'Progress cannot be saved on this device',
  newer: 'Not saving: your save is from a newer version',
};

/** What each language has to say. Each % stands for a name or a number. */
export type Words = typeof ENGLISH;

const VIETNAMESE: Words = {
  title: 'Lâu Đài Đèn Lồng',
  levels: ['Đồng cỏ ban mai', 'Vách núi hoàng hôn', 'Con đường đêm'],
  best: '% · % xu',
  options: 'Tùy chọn',
  music: 'Nhạc nền',
  sounds: 'Âm thanh',
  shake: 'Rung màn hình',
  name: 'Đặt tên cho chú cáo',
  back: 'Quay lại',
  paused: 'Tạm dừng',
  resume: 'Tiếp tục',
  restart: 'Chơi lại',
  quit: 'Màn hình chính',
  next: 'Màn tiếp theo',
  cleared: 'Giỏi lắm, %!',
  arrived: '% đã đến lâu đài!',
  score: '% trên % xu trong % giây',
  keys: 'Mũi tên để chạy, phím cách để nhảy\nGiữ phím để nhảy cao hơn',
  thumbs: 'Gạt cần để chạy, bấm nút để nhảy\nGiữ nút để nhảy cao hơn',
  unwritable: 'Không thể lưu tiến trình trên thiết bị này',
  newer: 'Không lưu: bản lưu thuộc phiên bản mới hơn',
};

/** The words, by language code. */
export const WORDS = { en: ENGLISH, vi: VIETNAMESE };

/** `sentence` with `values` in place of its % signs, in order. */
export function fill(sentence: string, ...values: (string | number)[]): string {
  return sentence.replace(/%/g, () => String(values.shift()));
}
