// Carries a hat along the line, to change places with another.

import { following } from "../../figure/stroke.js";

/** @typedef {import("../../figure/pointer.js").Place} Point */

/** The first in the line is the speaker, whose hat is no part of the row. @param {Element} scene */
const wearers = (scene) => [...scene.querySelectorAll(".file > li")].slice(1);

/** @type {(scene: Element, point?: Point) => number} */
function placeAt(scene, [x] = [0, 0]) {
  const { x: start, width } = scene.getBoundingClientRect();
  const gaps = wearers(scene).map((wearer) => {
    const { left, right } = wearer.getBoundingClientRect();
    return Math.abs((left + right) / 2 - (start + x * width));
  });
  return gaps.indexOf(Math.min(...gaps));
}

/** @type {(scene: Element, points: Point[]) => void} */
function draw(scene, points) {
  const [[fromX, fromY] = [0, 0], [toX, toY] = [0, 0]] = [points[0], points.at(-1)];
  const [across, down] = [(toX - fromX) * scene.clientWidth, (toY - fromY) * scene.clientHeight];
  const carried = points.length > 0 ? placeAt(scene, points[0]) : undefined;
  for (const [place, wearer] of wearers(scene).entries()) {
    const offset = place === carried ? `${across}px ${Math.min(-8, down)}px` : "";
    wearer.querySelector(".hat")?.closest("svg")?.style.setProperty("translate", offset);
  }
}

/** @param {(places: [number, number]) => void} swap */
export const dragging = (swap) =>
  following({ draw, stroke: (scene, points) => swap([placeAt(scene, points[0]), placeAt(scene, points.at(-1))]) });
