import jsQR from "jsqr";

/** What a camera would read from this picture of a QR code, as it is on the screen. */
export async function scanned(picture) {
  const png = [...(await picture.screenshot())];
  const { data, width, height } = await picture.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(300, 300).getContext("2d");
    canvas.drawImage(image, 0, 0, 300, 300);
    return { data: [...canvas.getImageData(0, 0, 300, 300).data], width: 300, height: 300 };
  }, png);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}
