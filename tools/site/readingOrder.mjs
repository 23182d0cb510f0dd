// The main path through the engine, for a reader who knows no graphics. A file that has gone fails the build.

const step = (/** @type {string} */ path, /** @type {string} */ en, /** @type {string} */ vi) => ({ path, en, vi });

export const READING_ORDER = [
  {
    en: 'The loop',
    vi: 'Vòng lặp game',
    steps: [
      step(
        'engine/game/Screen.ts',
        'The two methods that you write: one moves the world, one draws it.',
        'Hai phương thức bạn sẽ viết: một để cập nhật thế giới, một để vẽ.',
      ),
      step(
        'engine/game/FrameSynchronizer.ts',
        'How uneven frames become even steps.',
        'Cách biến các khung hình dài ngắn khác nhau thành những bước đều đặn.',
      ),
      step(
        'engine/input/EventQueue.ts',
        'The one door by which the outside reaches a game.',
        'Lối vào duy nhất cho mọi thứ từ bên ngoài đi vào game.',
      ),
      step('engine/game/GLGame.ts', 'One frame, from start to end.', 'Một khung hình, từ đầu đến cuối.'),
    ],
  },
  {
    en: 'A picture on the screen',
    vi: 'Đưa ảnh lên màn hình',
    steps: [
      step(
        'engine/gl/GLGraphics.ts',
        'What WebGL is, and the surface that it draws on.',
        'WebGL là gì, và nó vẽ lên đâu.',
      ),
      step(
        'engine/gl/GpuObject.ts',
        'One rule that survives a lost GPU, and no GPU at all.',
        'Một quy tắc giúp game vẫn chạy khi mất context, hay khi không có GPU.',
      ),
      step('engine/gl/Texture.ts', 'A picture in the GPU’s memory.', 'Một bức ảnh nằm trong bộ nhớ GPU.'),
      step(
        'engine/2d/Camera2D.ts',
        'From world units to pixels, and back.',
        'Từ toạ độ thế giới sang pixel, và ngược lại.',
      ),
      step(
        'engine/2d/SpriteBatcher.ts',
        'Thousands of sprites in one draw call.',
        'Hàng nghìn sprite trong một draw call.',
      ),
      step('shaders/sprite.vert', 'The GPU places each corner.', 'GPU tính vị trí từng đỉnh.'),
      step('shaders/sprite.frag', 'The GPU colours each pixel.', 'GPU tô màu từng pixel.'),
    ],
  },
  {
    en: 'Things that touch',
    vi: 'Va chạm',
    steps: [
      step('engine/collision/overlaps.ts', 'Circles and rectangles.', 'Hình tròn và hình chữ nhật.'),
      step(
        'engine/collision/separatingAxes.ts',
        'One idea for every convex shape.',
        'Một ý tưởng dùng được cho mọi hình lồi.',
      ),
      step(
        'engine/collision/sweeps.ts',
        'Why a bullet does not pass through a wall.',
        'Vì sao viên đạn không bay xuyên qua tường.',
      ),
      step(
        'engine/collision/SpatialHashGrid.ts',
        'How not to test every pair.',
        'Làm sao để khỏi phải kiểm tra từng cặp một.',
      ),
    ],
  },
  {
    en: 'The third dimension',
    vi: 'Lên 3D',
    steps: [
      step('engine/3d/Camera3D.ts', 'Why far things look small.', 'Vì sao vật ở xa trông nhỏ đi.'),
      step('engine/3d/MeshBatcher.ts', 'Collect, sort, draw.', 'Gom lại, sắp xếp, rồi vẽ.'),
      step('shaders/lighting.glsl', 'Light, as a few equations.', 'Ánh sáng, gói trong vài phương trình.'),
    ],
  },
  {
    en: 'A whole game',
    vi: 'Một game hoàn chỉnh',
    steps: [
      step('demos/glider/game.ts', 'All of the above, in use.', 'Tất cả những phần trên, khi đem ra dùng.'),
      step(
        'engine/game/Recorder.ts',
        'Why a seed and a list of events are a whole replay.',
        'Vì sao chỉ cần một seed và danh sách sự kiện là phát lại được cả ván.',
      ),
      step(
        'engine/node/HeadlessView.ts',
        'The same game in a test, with no browser.',
        'Vẫn game đó, chạy trong test mà không cần trình duyệt.',
      ),
    ],
  },
];
