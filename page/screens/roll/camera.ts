// A camera. Each frame goes to the program and is forgotten; only the cards in it come back.

import type { Host } from "../../api/host";
import type { Card, Way } from "../../api/types";
import { Steady } from "./steady";

/** A browser gives the nearest that its camera has. A larger frame would be read too slowly. */
const BEST_SIZE = { width: { ideal: 1920 }, height: { ideal: 1080 } };

export class Camera {
  readonly video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, autoplay: true });
  isOn = true;
  private stream: MediaStream | null = null;
  private readonly canvas = new OffscreenCanvas(1, 1);
  /** Whether it mirrors its frames, once the program has found that out. */
  private way: Way | null = null;
  private steady = new Steady();

  constructor(private readonly host: Host) {}

  get id(): string {
    return this.stream?.getVideoTracks()[0]?.getSettings().deviceId ?? "";
  }

  /** With no `id`, or one that has gone, a phone's back camera is preferred. */
  async start(id: string | null, lost: () => unknown): Promise<void> {
    const which = id ? { deviceId: id } : { facingMode: "environment" };
    this.stream = await navigator.mediaDevices.getUserMedia({ video: { ...BEST_SIZE, ...which } });
    // The tutor may have left while the browser was asking.
    if (!this.isOn) return this.stop();
    for (const track of this.stream.getVideoTracks()) track.onended = lost;
    this.video.srcObject = this.stream;
  }

  stop(): void {
    this.isOn = false;
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    this.video.srcObject = null;
    this.canvas.width = 1;
  }

  /** Waits for one that has not been seen, so that no frame counts twice. */
  nextFrame(): Promise<unknown> {
    return new Promise((resolve) => this.video.requestVideoFrameCallback(resolve));
  }

  forgetCards(): void {
    this.steady = new Steady();
  }

  /** Those that this frame has made steady. */
  async read(): Promise<Card[]> {
    const { videoWidth: width, videoHeight: height } = this.video;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.canvas.getContext("2d", { willReadFrequently: true })?.drawImage(this.video, 0, 0);
    const { steady } = this;
    const { cards, way } = await this.host.cardsIn(this.canvas, this.way);
    this.way = way;
    return steady.add(cards);
  }
}
