// A video file or a camera. It plays out of sight: the page shows only copies that the server has answered.

import { sleep } from "./api.js";
import { element } from "./dom.js";

const MAX_SIDE = 1280;
const FRAME_WAIT_MS = 200;

const CAMERA_PROBLEMS = {
  NotAllowedError: "The camera is blocked for this page. Allow it in the browser's site settings.",
  NotFoundError: "No camera was found. Connect one and try again.",
  NotReadableError: "The camera cannot be read. Close any other program that uses it.",
};

export function copyOf(picture, width, height) {
  const canvas = new OffscreenCanvas(Math.round(width), Math.round(height));
  canvas
    .getContext("2d", { alpha: false, willReadFrequently: true })
    .drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export class Footage {
  video = element("video", { muted: true, playsInline: true });
  track = null; // a camera's
  seeks = 0; // a loop is one too

  static async ofFile(file) {
    const footage = new Footage();
    footage.video.src = URL.createObjectURL(file);
    return footage.#loaded(
      `This browser cannot play ${file.name}. Use a picture, or H.264 in MP4; “trocar analyze” reads more formats.`,
    );
  }

  static async ofCamera(deviceId) {
    if (!navigator.mediaDevices)
      throw new Error("Browsers allow a camera only over HTTPS or on localhost. Use either.");
    const footage = new Footage();
    const video = { width: { ideal: MAX_SIDE }, ...(deviceId && { deviceId: { exact: deviceId } }) };
    footage.video.srcObject = await navigator.mediaDevices.getUserMedia({ video }).catch((error) => {
      throw new Error(CAMERA_PROBLEMS[error.name] ?? `The camera did not start (${error.name}). Try another.`);
    });
    [footage.track] = footage.video.srcObject.getVideoTracks();
    footage.play();
    return footage.#loaded("The camera gives no picture. Try another.");
  }

  async #loaded(problem) {
    this.video.addEventListener("seeking", () => this.seeks++);
    await new Promise((resolve) => (this.video.onloadeddata = this.video.onerror = resolve));
    if (this.video.videoWidth && !this.video.error) return this;
    this.close();
    throw new Error(problem);
  }

  get time() {
    return this.video.currentTime;
  }

  get hasFrame() {
    return !this.video.seeking && this.video.readyState >= this.video.HAVE_CURRENT_DATA && !this.track?.muted;
  }

  play() {
    this.video.play().catch(() => {}); // interrupted by a pause; a damaged file is reported by `throwIfBroken`
  }

  /** Also resolves without a new frame: a hidden tab announces none, and neither does a paused video. */
  async nextFrame() {
    let handle;
    const announced = new Promise((resolve) => (handle = this.video.requestVideoFrameCallback(resolve)));
    await Promise.race([announced, sleep(FRAME_WAIT_MS)]);
    this.video.cancelVideoFrameCallback(handle);
  }

  throwIfBroken() {
    if (this.video.error) throw new Error("The video is damaged here. “trocar analyze” reads what it can of it.");
    if (this.track?.readyState === "ended") throw new Error("The camera has stopped. Connect it and choose it again.");
  }

  capture() {
    const { videoWidth: width, videoHeight: height } = this.video;
    const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
    return copyOf(this.video, width * scale, height * scale);
  }

  close() {
    this.track?.stop();
    URL.revokeObjectURL(this.video.src);
    this.video.removeAttribute("src");
    this.video.srcObject = null;
  }
}
