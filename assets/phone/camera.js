// Takes a photo with the phone's camera or from its gallery, scales it down, and sends it to the host.

import { TABLE } from "./storage.js";

/** @import {Words} from "./wire.js" */

/** In pixels. The host works on no more than this. */
const LONGER_SIDE = 2400;
const QUALITY = 0.88;

/**
 * @param {File} file
 * @returns {Promise<Blob | null>} The photo as an upright JPEG, no larger than the host needs.
 */
async function scaled(file) {
  const photo = await createImageBitmap(file);
  const scale = Math.min(1, LONGER_SIDE / Math.max(photo.width, photo.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.round(photo.width * scale), Math.round(photo.height * scale)];
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

/**
 * Call from a tap, since nothing else may open the camera.
 * @param {"camera" | "gallery"} source
 * @param {{shot: string, token: string, words: Words}} order
 * @param {(words: string) => void} say
 */
export function shoot(source, { shot, token, words }, say) {
  const chooser = /** @type {HTMLInputElement} */ (document.getElementById(source));
  chooser.value = "";
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    say(words.sending);
    const body = await scaled(file).catch(() => null);
    if (!body) return say(words.not_a_photo);
    const headers = { "x-token": token, "x-shot": shot, "accept-language": words.language };
    const answer = fetch(`${TABLE}photo`, { method: "POST", headers, body }).then((response) => response.text());
    say(await answer.catch(() => words.not_sent));
  };
  chooser.click();
}
