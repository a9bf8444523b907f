// Redraws a piece of the page as plain SVG, which needs neither our styles nor a browser to show.

/** @typedef {Map<Element, Element>} Layers each layer that can move, with its group in the picture */

const MARGIN = 16;
const [CAPTION_SIZE, CAPTION_PITCH] = [15, 21];
const NOT_PICTURED = ".unseen, .unearned, .touchable, label, .card > button, .card > [role=group]";
/** @type {Record<string, string>} */
const NOT_INHERITED = { opacity: "1", "vector-effect": "none" };
const FONT = ["font-family", "font-size", "font-weight", "text-decoration"];
const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-opacity",
  "vector-effect",
  "opacity",
  "paint-order",
  "text-anchor",
];

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function add(parent, name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return parent.appendChild(element);
}

/** Drawing programs know `rgb()`, but not the `color(srgb …)` that mixed colours compute to. */
const plainColor = (/** @type {string} */ value) =>
  value.replace(
    /color\(srgb ([^ ]+) ([^ ]+) ([^ )]+).*\)/,
    (_, ...parts) => `rgb(${parts.slice(0, 3).map((part) => Math.round(part * 255))})`,
  );

/**
 * @param {Element} element
 * @param {string[]} properties
 */
function styleOf(element, properties) {
  const style = getComputedStyle(element);
  return Object.fromEntries(properties.map((name) => [name, plainColor(style.getPropertyValue(name))]));
}

/** @param {DOMRect} box */
const placed = ({ x, y, width, height }) => ({ x, y, width, height });

/**
 * @param {Element} source
 * @param {Element} parent
 * @param {Record<string, string>} inherited
 */
function copyDrawing(source, parent, inherited = {}) {
  const style = styleOf(source, source.localName === "text" ? [...PAINT, ...FONT] : PAINT);
  const own = Object.entries(style).filter(([name, value]) => value !== (NOT_INHERITED[name] ?? inherited[name]));
  const geometry = [...source.attributes].filter(({ name }) => !/^(class|role|aria-.*|data-.*)$/.test(name));
  const copy = add(
    parent,
    source.localName,
    Object.fromEntries([...geometry.map(({ name, value }) => [name, value]), ...own]),
  );
  if (source.localName === "text") copy.textContent = source.textContent;
  else for (const child of source.children) copyDrawing(child, copy, style);
  return copy;
}

/**
 * Word by word, because the page decided where the lines break.
 * @param {Text} text
 * @param {Element} styled
 * @param {Element} parent
 */
function copyText(text, styled, parent) {
  const range = new Range();
  /** @type {{top: number, left: number, element: Element} | undefined} */
  let line;
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { x, y, height, right } = range.getBoundingClientRect();
    if (line?.top === y) line.element.append(` ${word}`);
    else {
      const fill = plainColor(getComputedStyle(styled).color);
      const font = styleOf(styled, FONT);
      // Boxes are measured as they are on a projector, but fonts as they would be without it.
      const size = Number.parseFloat(font["font-size"] ?? "") * (styled.currentCSSZoom ?? 1);
      line = {
        top: y,
        left: x,
        element: add(parent, "text", { x, y: y + height * 0.78, fill, ...font, "font-size": size }),
      };
      line.element.append(word);
    }
    line.element.setAttribute("textLength", String(right - line.left));
  }
}

/**
 * @param {Element} element
 * @param {Element} parent
 */
function copyBox(element, parent) {
  const box = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const radius = Math.min(Number.parseFloat(style.borderTopLeftRadius), box.height / 2);
  const hasBorder = (/** @type {string} */ side) =>
    Number.parseFloat(style.getPropertyValue(`border-${side}-width`)) > 0;
  const stroke = (/** @type {string} */ side) => plainColor(style.getPropertyValue(`border-${side}-color`));
  const framed = ["top", "right", "bottom", "left"].every(hasBorder);
  const fill = style.backgroundColor === "rgba(0, 0, 0, 0)" ? "none" : plainColor(style.backgroundColor);
  const isFrameSeen = framed && stroke("top") !== "rgba(0, 0, 0, 0)";
  if (isFrameSeen || fill !== "none")
    add(parent, "rect", { ...placed(box), rx: radius, fill, stroke: isFrameSeen ? stroke("top") : "none" });
  const sides = { left: `M${box.x} ${box.y}V${box.bottom}`, bottom: `M${box.x} ${box.bottom}H${box.right}` };
  for (const [side, d] of Object.entries(sides))
    if (!framed && hasBorder(side)) add(parent, "path", { d, stroke: stroke(side), "stroke-width": 2 });
}

/**
 * @param {Element} element
 * @param {Element} parent
 * @returns {Element} where its children go
 */
function clipped(element, parent) {
  const { contain, borderTopLeftRadius } = getComputedStyle(element);
  if (contain !== "strict") return parent;
  const id = `clip-${/** @type {Element} */ (parent.getRootNode()).querySelectorAll("clipPath").length}`;
  const rx = Number.parseFloat(borderTopLeftRadius);
  add(add(parent, "clipPath", { id }), "rect", { ...placed(element.getBoundingClientRect()), rx });
  return add(parent, "g", { "clip-path": `url(#${id})` });
}

/**
 * @param {Element} element
 * @param {Element} holder
 * @param {Layers} [layers]
 */
function copy(element, holder, layers) {
  if (element.getClientRects().length === 0 || element.matches(NOT_PICTURED)) return;
  const { opacity, overflow } = getComputedStyle(element);
  const isMoving = layers && element.matches(".layer");
  if (opacity === "0" && !isMoving) return;
  const parent = isMoving || opacity !== "1" ? add(holder, "g", { opacity }) : holder;
  if (isMoving) layers.set(element, parent);
  const box = placed(element.getBoundingClientRect());
  if (element instanceof SVGSVGElement) {
    const drawing = copyDrawing(element, parent);
    drawing.removeAttribute("opacity");
    for (const [name, value] of Object.entries({ ...box, overflow })) drawing.setAttribute(name, String(value));
  } else if (element instanceof HTMLCanvasElement) {
    // Enlarged here, since not every program keeps pixels sharp.
    const large = Object.assign(document.createElement("canvas"), { width: box.width * 2, height: box.height * 2 });
    Object.assign(large.getContext("2d") ?? {}, { imageSmoothingEnabled: false });
    large.getContext("2d")?.drawImage(element, 0, 0, large.width, large.height);
    add(parent, "image", { ...box, href: large.toDataURL(), preserveAspectRatio: "none" });
  } else {
    copyBox(element, parent);
    const inside = clipped(element, parent);
    for (const child of element.childNodes) {
      if (child instanceof Element) copy(child, inside, layers);
      else if (child instanceof Text) copyText(child, element, inside);
    }
  }
}

/**
 * @param {string} text
 * @param {string} font
 * @param {number} width
 */
function wrapped(text, font, width) {
  const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  ruler.font = font;
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && ruler.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

/**
 * @param {[Element, ...Element[]]} pieces the scene, and whatever else is to be in the picture
 * @param {string} altText
 * @param {string[]} caption paragraphs to go under it
 * @param {Layers} [layers] is filled in, and what is unseen at rest is then drawn too
 */
export function snapshot(pieces, altText, caption, layers) {
  const [scene] = pieces;
  // Halfway through a move, the new parts are not there yet.
  for (const animation of pieces.flatMap((piece) => piece.getAnimations({ subtree: true }))) animation.cancel();
  // What is scrolled out of sight belongs in the picture too.
  const boxes = [...pieces, ...scene.querySelectorAll(".scrolls > *")].map((piece) => piece.getBoundingClientRect());
  const [x, y] = [Math.min(...boxes.map((box) => box.x)) - MARGIN, Math.min(...boxes.map((box) => box.y)) - MARGIN];
  const width = Math.ceil(Math.max(...boxes.map((box) => box.right)) + MARGIN - x);
  const bottom = Math.max(...boxes.map((box) => box.bottom)) + MARGIN / 2;
  const { color, fontFamily } = getComputedStyle(scene);
  const lines = caption.flatMap((text) => wrapped(text, `${CAPTION_SIZE}px ${fontFamily}`, width - 2 * MARGIN));
  const height = Math.ceil(bottom + lines.length * CAPTION_PITCH + MARGIN - y);
  const picture = add(document.createElement("div"), "svg", {
    viewBox: `${x} ${y} ${width} ${height}`,
    width,
    height,
    role: "img",
  });
  add(picture, "title").append(altText);
  add(picture, "rect", {
    x,
    y,
    width,
    height,
    fill: plainColor(getComputedStyle(scene.parentElement ?? scene).backgroundColor),
  });
  for (const piece of pieces) copy(piece, picture, layers);
  const lettering = { x: x + MARGIN, fill: plainColor(color), "font-family": fontFamily, "font-size": CAPTION_SIZE };
  for (const [index, line] of lines.entries())
    add(picture, "text", { ...lettering, y: bottom + (index + 1) * CAPTION_PITCH }).append(line);
  return picture;
}

/** @param {Element} picture */
export function asSvg(picture) {
  // XML has no way to write most control characters, and a title may hold one.
  const text = new XMLSerializer().serializeToString(picture).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
  return new Blob([text], { type: "image/svg+xml" });
}

/** @param {Element} picture */
export async function asImage(picture) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(asSvg(picture)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @param {Element} picture */
export async function asPng(picture) {
  const image = await asImage(picture);
  const canvas = new OffscreenCanvas(image.width * 2, image.height * 2);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
