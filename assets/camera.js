// The computer's camera. Each frame goes to the program and is forgotten; only the cards in it come back.

import { call, json } from "./jobs.js";

/** @typedef {{card: number, answer: string}} Card */

export class Camera {
  isOn = true;
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, autoplay: true });
  canvas = new OffscreenCanvas(1, 1);
  /** @type {MediaStream | undefined} */
  stream = undefined;
  /** @type {string | null} Whether it mirrors its frames, once the program has found that out. */
  way = null;

  /** @param {() => unknown} onLost Called if it is unplugged. */
  async start(onLost) {
    this.stream = await navigator.mediaDevices.getUserMedia({
      video: { width: 1280, height: 720, facingMode: "environment" },
    });
    // The tutor may have left while the browser was asking.
    if (!this.isOn) return this.stop();
    this.stream.getVideoTracks()[0].onended = onLost;
    this.video.srcObject = this.stream;
  }

  stop() {
    this.isOn = false;
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    this.video.srcObject = null;
    this.canvas.width = 1;
  }

  /** Waits for one that has not been seen, so that no frame counts twice. */
  nextFrame() {
    return new Promise((resolve) => this.video.requestVideoFrameCallback(resolve));
  }

  /** @returns {Promise<Card[]>} */
  async cardsInView() {
    const { videoWidth: width, videoHeight: height } = this.video;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const drawing = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!drawing) return [];
    drawing.drawImage(this.video, 0, 0);
    const blob = new Blob([greyOf(drawing.getImageData(0, 0, width, height).data)]);
    const reply = await call(
      "frame",
      Object.entries({ width: `${width}`, way: JSON.stringify(this.way), files: { name: "frame", blob } }),
    );
    const { cards, way } = await json(reply);
    this.way = way;
    return cards;
  }
}

/** @param {Uint8ClampedArray} colours Red, green, blue and opacity for each pixel. */
function greyOf(colours) {
  const grey = new Uint8Array(colours.length / 4);
  for (let at = 0; at < grey.length; at++) {
    grey[at] = (77 * colours[4 * at] + 150 * colours[4 * at + 1] + 29 * colours[4 * at + 2]) >> 8;
  }
  return grey;
}
