// Makes the browser the least device that WebGL2 allows: it reports the minimum limits, and throws at a call that goes
// past one. Every call still reaches the real WebGL.

/** Runs in the page, before its scripts. */
export function lowerLimits() {
  const GL = WebGL2RenderingContext.prototype;
  const LIMITS = new Map([
    [GL.MAX_TEXTURE_SIZE, 2048],
    [GL.MAX_RENDERBUFFER_SIZE, 2048],
    [GL.MAX_ARRAY_TEXTURE_LAYERS, 256],
    [GL.MAX_TEXTURE_IMAGE_UNITS, 16],
    [GL.MAX_VERTEX_TEXTURE_IMAGE_UNITS, 16],
    [GL.MAX_COMBINED_TEXTURE_IMAGE_UNITS, 32],
    [GL.MAX_VERTEX_ATTRIBS, 16],
    [GL.MAX_VERTEX_UNIFORM_VECTORS, 256],
    [GL.MAX_FRAGMENT_UNIFORM_VECTORS, 224],
  ]);
  const { getParameter } = GL;
  GL.getParameter = function (name) {
    return LIMITS.get(name) ?? getParameter.call(this, name);
  };

  /** After each call of `method`, what `measure` makes of its arguments must be within `limit`. */
  const hold = (method, limit, measure) => {
    const real = GL[method];
    GL[method] = function (...args) {
      real.apply(this, args);
      const used = measure(args, this);
      if (used > LIMITS.get(GL[limit])) throw new Error(`${method} needs ${used}, which is past the least ${limit}.`);
    };
  };
  const longerSide = ({ width, height }) => Math.max(width, height);
  hold('texImage2D', 'MAX_TEXTURE_SIZE', (args) =>
    args.length > 6 ? Math.max(args[3], args[4]) : longerSide(args[5]),
  );
  hold('texStorage2D', 'MAX_TEXTURE_SIZE', (args) => Math.max(args[3], args[4]));
  hold('renderbufferStorage', 'MAX_RENDERBUFFER_SIZE', (args) => Math.max(args[2], args[3]));
  hold('activeTexture', 'MAX_COMBINED_TEXTURE_IMAGE_UNITS', ([unit]) => unit - GL.TEXTURE0 + 1);
  hold('enableVertexAttribArray', 'MAX_VERTEX_ATTRIBS', ([index]) => index + 1);

  // A program does not say which stage uses a uniform, so both are charged to the fragment stage, whose limits are lower.
  const ROWS = { [GL.FLOAT_MAT4]: 4, [GL.FLOAT_MAT3]: 3, [GL.FLOAT_MAT3x2]: 3, [GL.FLOAT_MAT2]: 2 };
  const total =
    (weigh) =>
    ([program], gl) =>
      Array.from({ length: gl.getProgramParameter(program, GL.ACTIVE_UNIFORMS) }, (_, i) =>
        gl.getActiveUniform(program, i),
      ).reduce((sum, { type, size }) => sum + size * weigh(type), 0);
  hold(
    'linkProgram',
    'MAX_FRAGMENT_UNIFORM_VECTORS',
    total((type) => ROWS[type] ?? 1),
  );
  hold(
    'linkProgram',
    'MAX_TEXTURE_IMAGE_UNITS',
    total((type) => +(type === GL.SAMPLER_2D)),
  );
}
