const MOST_PICTURE_BYTES = 500_000, MOST_PIXELS_A_SIDE = 1600;

// A picture's bytes. A photograph is made small enough for thirty phones to fetch at once.
// A large file that is no picture gives no bytes, which the server refuses.
export async function smallPicture(file) {
  try {
    if (file.size <= MOST_PICTURE_BYTES) return await file.arrayBuffer();
    const picture = await createImageBitmap(file);
    for (let side = MOST_PIXELS_A_SIDE; ; side *= 0.7) {
      const smaller = await asJpeg(picture, Math.min(1, side / Math.max(picture.width, picture.height)));
      if (smaller.size <= MOST_PICTURE_BYTES) return await smaller.arrayBuffer();
    }
  } catch {
    return new ArrayBuffer(0);
  }
}

function asJpeg(picture, scale) {
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" });
  context.fillRect(0, 0, width, height); // a JPEG has no transparency
  context.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
}
