// Analyses one picture file.

import { read } from "./api.js";
import { copyOf } from "./footage.js";

const UPLOAD_TIMEOUT_MS = 60000;

/** The picture is null if the browser cannot show the format, as with TIFF. */
export async function analysePicture(file) {
  const started = performance.now();
  const picture = await createImageBitmap(file).catch(() => null);
  // Browsers agree with the server on a JPEG's orientation. Any other format is sent as it is displayed.
  const asIs = !picture || file.type === "image/jpeg";
  const body = asIs ? file : await copyOf(picture, picture.width, picture.height).convertToBlob();
  const { data } = await read("detect_triplets", {
    method: "POST",
    body,
    signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS),
  });
  return { result: data, picture, latencyMs: performance.now() - started };
}
