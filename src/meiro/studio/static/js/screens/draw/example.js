import { Sketch } from "./sketch.js";
import { Stroke, TOOLS } from "./tools.js";

// A cat's head. Each stroke is a tool and the x, y of its corners, in tiles.
const STROKES = [
  ["outline", 6, 2, 10, 2, 16, 8, 28, 8, 34, 2, 38, 2, 38, 12, 42, 16, 42, 24, 34, 32, 10, 32, 2, 24, 2, 16, 6, 12],
  ["outline", 12, 14, 16, 14, 16, 20, 12, 20],
  ["outline", 28, 14, 32, 14, 32, 20, 28, 20],
  ["wall", 20, 22, 24, 22],
  ["wall", 22, 22, 22, 26, 16, 26, 16, 24],
  ["wall", 22, 26, 28, 26, 28, 24],
  [
    "route",
    7,
    3,
    7,
    7,
    11,
    7,
    11,
    11,
    19,
    11,
    19,
    19,
    17,
    19,
    17,
    21,
    9,
    21,
    9,
    25,
    13,
    25,
    13,
    29,
    31,
    29,
    31,
    23,
    37,
    23,
    37,
    17,
    35,
    17,
    35,
    11,
    33,
    11,
    33,
    7,
    37,
    7,
    37,
    3,
  ],
  ["start", 7, 3],
  ["goal", 37, 3],
];

/** The code of the drawing that a first visit finds on the sheet. */
export function example() {
  const sketch = new Sketch(Sketch.blank(22, 17));
  for (const [tool, ...corners] of STROKES) {
    const stroke = new Stroke(sketch, TOOLS[tool], corners.slice(0, 2));
    for (let next = 2; next < corners.length; next += 2) stroke.lineTo(corners.slice(next, next + 2));
    stroke.end();
  }
  return sketch.code;
}
