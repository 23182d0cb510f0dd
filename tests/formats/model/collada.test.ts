import fc from 'fast-check';
import { measureModel } from 'glgame';
import { expect, test } from 'vitest';
import { areas, corners, dae, parse, partsOf, rounded, source, VERTEX } from './samples.js';

const load = (options) => parse({ 'a.dae': dae(options) });
const partOf = async (options) => partsOf(await load(options))[0];
const boxOf = async (options) => Object.values(measureModel(await load(options))).flatMap(rounded);
const placed = (steps) => `<node>${steps}<instance_geometry url="#g"/></node>`;
const SQUARE = [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0];

test.each([
  ['triangles', '<p>0 1 2 0 2 3</p>'],
  ['polylist', '<vcount>4</vcount><p>0 1 2 3</p>'],
  ['polylist', '<vcount>2 4</vcount><p>0 1 0 1 2 3</p>'],
  ['polygons', '<p>0 1 2</p><p>0 2 3</p>'],
  ['tristrips', '<p>0 1 3 2</p>'],
  ['trifans', '<p>0 1 2 3</p>'],
])('a square of %s', async (tag, body) => {
  const part = await partOf({
    positions: SQUARE,
    mesh: `<${tag} count="1">${VERTEX}${body}</${tag}><lines/><triangles count="0"/>`,
  });
  expect([areas(part), corners(part, 'normals')[5]]).toEqual([
    [0.5, 0.5],
    [0, 0, 1],
  ]);
});

test('a wall with any windows is covered exactly once', async () => {
  const windows = fc.uniqueArray(fc.nat(11), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(windows, async (cells) => {
      const ring = (x, y, width, height) => [x, y, 0, x + width, y, 0, x + width, y + height, 0, x, y + height, 0];
      const positions = [
        ...ring(0, 0, 9, 7),
        ...cells.flatMap((at) => ring(1 + 2 * (at % 4), 1 + 2 * (at >> 2), 1, 1)),
      ];
      const holes = cells.map(
        (cell, at) => `<h>${(cell % 2 ? [4, 5, 6, 7] : [7, 6, 5, 4]).map((n) => n + 4 * at).join(' ')}</h>`,
      );
      const found = areas(
        await partOf({ positions, mesh: `<polygons>${VERTEX}<ph><p>0 1 2 3</p>${holes.join('')}</ph></polygons>` }),
      );
      expect([Math.min(...found) >= 0, found.reduce((a, b) => a + b)]).toEqual([true, 63 - cells.length]);
    }),
  );
});

test('the up axis and the unit are converted within every node', async () => {
  const positions = [0, 0, 0, 100, 0, 0, 0, 200, 300];
  const nodes = placed('<translate sid="rotatePivot">0 0 100</translate>');
  const asset = (up) => `<unit meter="0,01"/><up_axis> ${up} </up_axis>`;
  expect(await boxOf({ positions, nodes, asset: asset('Z_UP') })).toEqual([0, 1, -2, 1, 4, 0]);
  expect(await boxOf({ positions, nodes, asset: asset('X_UP') })).toEqual([-2, 0, 1, 0, 1, 4]);
  const [node] = (await load({ positions, nodes, asset: asset('Z_UP') })).nodes;
  expect(rounded(node.matrix)).toEqual([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1]);
});

test.each([
  ['<translate>5 0 0</translate><rotate>0 0 2 90</rotate><scale>2 1 1</scale>', [4, 0, 0, 5, 2, 0]],
  ['<matrix>0 -1 0 5  2 0 0 0  0 0 1 0  0 0 0 1</matrix>', [4, 0, 0, 5, 2, 0]],
  ['<lookat>3 0 0  0 0 0  0 1 0</lookat>', [3, 0, -1, 3, 1, 0]],
  ['<skew>45  0 1 0  -1 0 0</skew>', [-1, 0, 0, 1, 1, 0]],
])('placed by %s', async (steps, box) => {
  expect(await boxOf({ nodes: placed(steps) })).toEqual(box);
});

test('instanced nodes keep their own place, and a skin is where it was bound', async () => {
  const libraries = `<library_nodes><node id="n"><translate>0 1 0</translate><instance_geometry url="#g"/></node></library_nodes>
    <library_controllers><controller id="c"><skin source="#g">
    <bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 7 0 0 0 1</bind_shape_matrix></skin></controller></library_controllers>`;
  const node = (instance) => `<node><translate>2 0 0</translate>${instance}</node>`;
  expect(await boxOf({ libraries, nodes: node('<instance_node url="#n"/>') })).toEqual([2, 1, 0, 3, 2, 0]);
  expect(await boxOf({ libraries, nodes: node('<instance_controller url="#c"/>') })).toEqual([0, 0, 7, 1, 1, 7]);
});

const shaded = (shader, params = '', image = '') => ({
  libraries: `<library_images><image id="i">${image}</image></library_images>
    <library_materials><material id="paint"><instance_effect url="#e"/></material></library_materials>
    <library_effects><effect id="e"><profile_COMMON>${params}<technique><phong>${shader}</phong></technique>
    </profile_COMMON></effect></library_effects>`,
  nodes: `<node><instance_geometry url="#g"><bind_material><technique_common><instance_material symbol="m" target="#paint">
    <bind_vertex_input semantic="UV" input_semantic="TEXCOORD" input_set="1"/>
    </instance_material></technique_common></bind_material></instance_geometry></node>`,
});

test.each([
  ['1.4', '<source>surface</source>', '<init_from>art/a%20b.png</init_from>'],
  ['1.5', '<instance_image url="#i"/>', '<init_from><ref>./art/a b.png</ref></init_from>'],
])('a texture of COLLADA %s, on the set that is bound', async (_, link, image) => {
  const params = `<newparam sid="surface"><surface><init_from>i</init_from></surface></newparam>
    <newparam sid="sampler"><sampler2D>${link}<wrap_t>CLAMP</wrap_t></sampler2D></newparam>`;
  const mesh = `${source('first', [0, 0], 'ST')}${source('second', [9, 0.5, 0.25], '_ST')}
    <triangles material="m">${VERTEX}<input semantic="TEXCOORD" source="#first" offset="1" set="0"/>
    <input semantic="TEXCOORD" source="#second" offset="1" set="1"/><p>0 0 1 0 2 0</p></triangles>`;
  const part = await partOf({
    mesh,
    ...shaded('<diffuse><texture texture="sampler" texcoord="UV"/></diffuse>', params, image),
  });
  expect(part.material.texture).toMatchObject({ paths: ['art/a b.png', 'a b.png'], wrapU: 'repeat', wrapV: 'clamp' });
  expect(corners(part, 'uvs')[0]).toEqual([0.5, 0.75]);
});

test.each([
  ['', '1 1 1 0.5', 0.5, 0.25],
  ['opaque="RGB_ZERO"', '1 1 1 1', 0.25, 0.75],
  ['', '1 1 1 1', 0, 1],
])('transparent %s %s times %d has the opacity %d', async (mode, color, amount, opacity) => {
  const shader = `<diffuse><color>1 0 0 1</color></diffuse><transparent ${mode}><color>${color}</color></transparent>
    <transparency><float>${amount}</float></transparency>`;
  expect((await partOf(shaded(shader))).material).toMatchObject({
    color: 0xff0000,
    opacity: expect.closeTo(opacity, 4),
  });
});

test('a long list reads the same with any blanks or a comment in it, and later lines keep their numbers', async () => {
  const mesh = (gap) => `<triangles>${VERTEX}<p>${Array(100).fill('0 1 2').join(gap)}</p></triangles>`;
  for (const gap of [' ', '\r\n\t', '&#10;', ' <!-- x --> '])
    expect((await load({ mesh: mesh(gap) })).triangleCount).toBe(100);
  const text = dae({ mesh: mesh('\r\n'), nodes: placed('<scale>1</scale>') });
  const line = text.slice(0, text.indexOf('<scale>')).split('\n').length;
  await expect(parse({ 'a.dae': text })).rejects.toThrow(`line ${line}, <scale>: expected 3 numbers`);
});

const doubling = Array.from(
  { length: 40 },
  (_, at) => `<node id="n${at}">${`<instance_node url="#n${at + 1}"/>`.repeat(2)}</node>`,
);
test.each([
  [dae().slice(0, -40), /not valid XML/],
  [dae().replace('0 1 2<', '0 1 3<'), /<triangles>: the index 3 is out of range/],
  [dae().replace('0 1 2<', '0 1 2.5<'), /whole number, but found "2.5"/],
  [dae().replace('count="1"', 'count="2"'), /3 corners for 2 triangles/],
  [dae().replace('count="1"', 'count="2000000000"'), /limit of 10,000,000 triangles/],
  [dae().replace('count="3"', 'count="4"'), /past the end/],
  [dae().replace('"#g"', '"#h"'), /"#h".*no such <geometry>/],
  [dae({ mesh: `<polylist>${VERTEX}<vcount>4</vcount><p>0 1 2</p></polylist>` }), /<vcount>/],
  [dae({ nodes: '<node id="a"><node><instance_node url="#a"/></node></node>' }), /cycle/],
  [dae({ nodes: `${doubling.join('')}<node id="n40"/>` }), /limit of 100,000 nodes/],
  ['<html></html>', /not COLLADA/],
])('bad file %#', async (text, cause) => {
  await expect(parse({ 'a.dae': text })).rejects.toThrow(new RegExp(`^Cannot load a\\.dae: .*${cause.source}`));
});
