// What OBJ, glTF and COLLADA files all come down to. Whatever the file's habits, here y is up, lengths are in metres,
// colours are sRGB, and textures are counted from their top left.
//
//     model ─► node ─► part ─► geometry      Nodes form a tree, and each is placed within its parent.
//               │       └────► material      Geometries and materials may be shared by many parts.
//               └─► node …

/** A model, as plain data. */
export interface ModelData {
  /** A parent always comes before its children. */
  readonly nodes: readonly ModelNodeData[];
  readonly animations: readonly ModelAnimationData[];
  /** With every instance counted. */
  readonly triangleCount: number;
  /** What was wrong with the file, though not so wrong that it cannot be shown. */
  readonly warnings: readonly string[];
}

/** A named place in a model. */
export interface ModelNodeData {
  /** Empty if it has none. */
  readonly name: string;
  /** An index into the nodes, or −1. */
  readonly parent: number;
  /** From the node's space to its parent's, at rest: 16 numbers, column by column. */
  readonly matrix: readonly number[];
  /** The same as a translation (3 numbers), a quaternion (4) and a scale (3), if animations can move it. */
  readonly pose?: readonly number[];
  /** The point of its own space that it turns about, if that is not the origin. */
  readonly pivot?: readonly number[];
  readonly parts: readonly ModelPartData[];
}

/** Triangles that have one material. */
export interface ModelPartData {
  readonly geometry: GeometryData;
  readonly material: MaterialData;
}

/** Vertices, and the triangles between them, whose fronts are counter-clockwise. */
export interface GeometryData {
  /** x, y, z for each vertex. */
  positions: Float32Array;
  /** x, y, z for each vertex. */
  normals: Float32Array;
  /** u, v for each vertex. */
  uvs?: Float32Array;
  /** Red, green, blue and opacity for each vertex, in 0..1. */
  colors?: Float32Array;
  /** Three vertices for each triangle. */
  indices: Uint16Array | Uint32Array;
}

/** How a surface looks. Colours are 0xRRGGBB. */
export interface MaterialData {
  name: string;
  color: number;
  specular: number;
  /** The exponent of the highlight. */
  shininess: number;
  /** What it gives off without being lit. */
  emissive: number;
  /** Whether it ignores all lights. */
  unlit: boolean;
  /** In 0..1. */
  opacity: number;
  /** What the alpha of its texture and vertices does: nothing, cut holes below `alphaCutoff`, or let the rest show through. */
  alphaMode: 'opaque' | 'mask' | 'blend';
  alphaCutoff: number;
  doubleSided: boolean;
  texture?: ModelTextureData;
}

/** What lies past a texture's edge. */
export type ModelTextureWrap = 'clamp' | 'repeat' | 'mirror';

/** An image, and how it is sampled. */
export interface ModelTextureData {
  /** The places to look for the image, best first. For an embedded image, only a name to use in messages. */
  readonly paths: readonly string[];
  /** An embedded image's file. */
  readonly bytes?: Uint8Array;
  readonly filter: 'nearest' | 'linear';
  readonly mipmaps: boolean;
  readonly wrapU: ModelTextureWrap;
  readonly wrapV: ModelTextureWrap;
}

/** A movement of some nodes. */
export interface ModelAnimationData {
  readonly name: string;
  /** In seconds. */
  readonly duration: number;
  readonly tracks: readonly ModelTrackData[];
}

/** The key frames of one property of one node. */
export interface ModelTrackData {
  /** An index into the nodes. */
  readonly node: number;
  readonly property: 'translation' | 'rotation' | 'scale';
  readonly interpolation: 'STEP' | 'LINEAR' | 'CUBICSPLINE';
  /** In seconds, rising. */
  readonly times: Float32Array;
  /** A value for each time; or for a spline, a tangent in, a value and a tangent out. */
  readonly values: Float32Array;
}
