// A brought picture is scaled here, as Python has no Pillow in the page.

import type { Content } from "../project/types";
import { stemOf } from "./paths";

/** In pixels. A cover of this height prints at over 200 dots to the inch on Letter or A4. */
const LONGEST_SIDE = 2400;
const MOST_BYTES = 1.5 * 2 ** 20;
const QUALITY = 0.85;
const TYPES: Record<string, string> = { png: "png", jpg: "jpeg", jpeg: "jpeg", webp: "webp" };

export const isPicture = (path: string) => /\.(png|jpe?g|webp|gif|svg|bmp|avif|heic)$/i.test(path);

/** Its name and content. A drawing, a GIF or a small picture stays as it is. */
export async function scaled(
  name: string,
  content: Content,
  keepsName: boolean,
): Promise<[string, Content]> {
  const suffix = name.split(".").at(-1)!.toLowerCase();
  if (typeof content === "string" || suffix === "svg") return [name, content];
  const picture = await createImageBitmap(new Blob([content as BlobPart]));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const isSmall = scale === 1 && content.length <= MOST_BYTES && suffix in TYPES;
  if (isSmall || suffix === "gif") return [name, content];

  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d")!;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  const isSeeThrough = () =>
    pen.getImageData(0, 0, width, height).data.some((level, at) => at % 4 === 3 && level < 255);
  const keepsType = TYPES[suffix] === "jpeg" || (keepsName && suffix in TYPES);
  const newSuffix = keepsType ? suffix : isSeeThrough() ? "png" : "jpg";
  const blob = await canvas.convertToBlob({ type: `image/${TYPES[newSuffix]}`, quality: QUALITY });
  const newName = newSuffix === suffix ? name : `${stemOf(name)}.${newSuffix}`;
  return [newName, new Uint8Array(await blob.arrayBuffer())];
}
