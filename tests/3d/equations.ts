// OpenGL ES 1.1's lighting and fog, written out in doubles, to compare pixels with.

export const channels = (color) => [16, 8, 0].map((shift) => ((color >> shift) & 255) / 255);
export const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
export const unit = (a) => a.map((value) => value / Math.hypot(...a));
export const plus = (a, b, times = 1) => a.map((value, i) => value + b[i] * times);

/** The colour of `point`, whose normal is `n`, for a viewer in the direction `toViewer`. */
export function lit({ ambient, lights }, material, point, n, toViewer = [0, 0, 1]) {
  const { color = 0xffffff, specular = 0, shininess = 32, emissive = 0 } = material;
  return [0, 1, 2].map((channel) => {
    const part = (value) => channels(value)[channel];
    let sum = part(emissive) + part(color) * part(ambient);
    for (const light of lights) {
      const { type, attenuation: [a, b, c] = [1, 0, 0], cutoff = Math.PI / 4, exponent = 0 } = light;
      const way = type === 'directional' ? plus([0, 0, 0], light.direction, -1) : plus(light.position, point, -1);
      const [l, d] = [unit(way), Math.hypot(...way)];
      let strength = type === 'directional' ? 1 : 1 / (a + b * d + c * d * d);
      if (type === 'spot') {
        const aim = -dot(l, unit(light.direction));
        strength *= aim >= Math.cos(cutoff) ? aim ** exponent : 0;
      }
      const facing = Math.max(dot(n, l), 0);
      const highlight = facing > 0 ? Math.max(dot(n, unit(plus(l, toViewer))), 0) ** shininess : 0;
      sum += strength * part(color) * (part(light.ambient ?? 0) + facing * part(light.diffuse ?? 0xffffff));
      sum += strength * highlight * part(specular) * part(light.specular ?? 0xffffff);
    }
    return Math.min(sum, 1);
  });
}

/** `color` as seen through `fog` at depth `z`. */
export function fogged({ mode, color: haze, start, end, density }, color, z) {
  const shares = {
    linear: (end - z) / (end - start),
    exp: Math.exp(-density * z),
    exp2: Math.exp(-((density * z) ** 2)),
  };
  const share = Math.min(Math.max(shares[mode], 0), 1);
  return channels(haze).map((value, i) => value * (1 - share) + color[i] * share);
}

/**
 * The largest gap, out of 255, between a square picture and `expected(x, y)`, where both run from −1 to 1 with y up.
 * That returns null for a pixel to leave out, but a quarter of them must count.
 */
export function worstGap(rows, expected) {
  const gaps = rows.flatMap((row, down) =>
    row.flatMap((pixel, across) => {
      const color = expected(((across + 0.5) / row.length) * 2 - 1, 1 - ((down + 0.5) / rows.length) * 2);
      return color ? [Math.max(...channels(pixel).map((value, i) => Math.abs(value - color[i]) * 255))] : [];
    }),
  );
  return gaps.length * 4 < rows.length ** 2 ? Infinity : Math.max(...gaps);
}
