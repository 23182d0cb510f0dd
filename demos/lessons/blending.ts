// Clouds with an alpha channel, and a fox that has none: its picture is magenta wherever it should be clear.

import { Camera2D, Screen, SpriteBatcher, SpriteShader, Texture, TextureRegion } from 'glgame';
import { cloudPixels, foxPixels, glow, hills } from './art.js';
import { isBroken, play } from './lesson.js';

const MAGENTA = 0xff00ff;
const CLOUD = cloudPixels();

class Sky extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 16, 9);
  batcher = new SpriteBatcher(this.graphics);
  hills = hills(this.graphics);
  glow = glow(this.graphics);
  cloud = new TextureRegion(new Texture(this.graphics, CLOUD));
  fox = new TextureRegion(new Texture(this.graphics, foxPixels(MAGENTA), { filter: 'nearest', colorKey: MAGENTA }));

  // The wrong ways: a fox with no key, and a cloud that is multiplied by its alpha only after it has been filtered.
  boxedFox = new TextureRegion(new Texture(this.graphics, foxPixels(MAGENTA), { filter: 'nearest' }));
  straightCloud = new TextureRegion(new Texture(this.graphics, CLOUD));
  multiplyLate = new SpriteShader(
    this.graphics,
    'vec4 shade(vec2 at) { vec4 color = picture(at); return vec4(color.rgb * color.a, color.a); }',
  );

  update() {}

  present() {
    const { batcher } = this;
    const straight = isBroken('straightAlpha');
    this.graphics.clear(0xb5e0ff);
    this.camera.setViewportAndMatrices();

    if (straight) this.uploadStraight();
    batcher.beginBatch({ shader: straight ? this.multiplyLate : undefined });
    const cloud = straight ? this.straightCloud : this.cloud;
    batcher.drawSprite(4, 6.6, 7, 4.2, cloud);
    batcher.drawSprite(12.6, 7.2, -5, 3, cloud);
    batcher.drawSprite(10.2, 6.4, 5, 3, cloud);
    batcher.endBatch();

    batcher.beginBatch();
    batcher.drawSprite(8, 2.5, 20, 5, this.hills, 0, 0x24504a);
    const fox = isBroken('noKey') ? this.boxedFox : this.fox;
    batcher.drawSprite(3, 1.9, 3, 3, fox);
    batcher.drawSprite(6.6, 1.9, 3, 3, fox, 0, 0xffffff, 0.4);
    batcher.endBatch();
    // #region solution

    batcher.beginBatch({ blend: 'additive' });
    batcher.drawSprite(11.6, 1.5, 3.4, 3.4, this.glow, 0, 0xff0000);
    batcher.drawSprite(12.4, 1.5, 3.4, 3.4, this.glow, 0, 0x00ff00);
    batcher.drawSprite(12, 2.1, 3.4, 3.4, this.glow, 0, 0x0000ff);
    batcher.endBatch();
    // #endregion
  }

  /** Goes behind the engine's back, and gives the texture its bytes as they are. */
  uploadStraight() {
    const { gl } = this.graphics;
    gl.bindTexture(gl.TEXTURE_2D, this.straightCloud.texture.gpu.handle);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, CLOUD.width, CLOUD.height, gl.RGBA, gl.UNSIGNED_BYTE, CLOUD.data);
  }
}

await play(Sky);
