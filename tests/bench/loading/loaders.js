/** glgame's loader for each kind of load. */
export const loaders = ({ loadTexture, loadAtlas, loadFont, loadSound }) => ({
  images: loadTexture,
  atlas: loadAtlas,
  font: loadFont,
  webFont: loadFont,
  sounds: loadSound,
});
