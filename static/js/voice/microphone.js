// The mic. Only a tap turns it on; while it is on, it comes back from a lock or a lost headset.

/** @import { MicState, Problem } from "./types.js" */

const SPEECH = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
const IN_APP =
  /WAiOS\/|WA4A\/|FBAN|FBAV|FB_IAB|Instagram|Snapchat|LinkedInApp|MicroMessenger|\bLine\/|; wv\)/;
const WAKING_MS = 1000;

export class Microphone {
  /** From the tap that turns it on, even while the browser is still asking. */
  wanted = false;
  /** @type {MediaStreamTrack | null} */
  #track = null;
  #opening = false;
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {{source: AudioNode, analyser: AnalyserNode} | null} */
  #meter = null;
  #samples = new Float32Array(2048);
  #changed;
  #failed;

  /**
   * @param {() => void} changed @param {(problem: Problem) => void} failed
   * @param {AbortSignal} signal
   */
  constructor(changed, failed, signal) {
    this.#changed = changed;
    this.#failed = failed;
    const wake = () => setTimeout(() => document.hidden || this.#revive(), WAKING_MS);
    document.addEventListener("visibilitychange", wake, { signal });
  }

  /** What to send, if anything. */
  get track() {
    return this.wanted ? this.#track : null;
  }

  /** The same, for Web Audio. */
  get source() {
    return this.track && (this.#meter?.source ?? null);
  }

  /** @returns {MicState} */
  get state() {
    if (!this.#track) return "listening";
    return this.wanted && !this.#track.muted ? "on" : "muted";
  }

  /** Call it from a tap. */
  unmute() {
    if (!navigator.mediaDevices?.getUserMedia) return this.#failed(whyNoMic());
    this.wanted = true;
    this.#context ??= new AudioContext();
    if (this.#track) this.#track.enabled = true;
    this.#revive();
    this.#changed();
  }

  /** The device stays open, because Safari and Firefox would ask again for each unmuting. */
  mute() {
    this.wanted = false;
    if (this.#track) this.#track.enabled = false;
    this.#changed();
  }

  close() {
    this.wanted = false;
    this.#release();
    this.#context?.close();
    this.#context = null;
  }

  /** From 0 to 1. */
  level() {
    if (!this.#meter || !this.wanted) return 0;
    this.#meter.analyser.getFloatTimeDomainData(this.#samples);
    return loudness(this.#samples);
  }

  async #revive() {
    if (!this.wanted) return;
    this.#context?.resume();
    const isWorking = this.#track?.readyState === "live" && !this.#track.muted;
    if (isWorking || this.#opening) return;
    // First, because iOS silences a track when a second is asked for.
    this.#release();
    this.#opening = true;
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: SPEECH });
      this.#adopt(stream);
    } catch (error) {
      const wasWanted = this.wanted;
      this.close();
      if (wasWanted) this.#failed(whyNoMic(/** @type {Error} */ (error).name));
    }
    this.#opening = false;
    this.#changed();
  }

  /** @param {MediaStream} stream */
  #adopt(stream) {
    const [track] = stream.getAudioTracks();
    if (!this.wanted || !this.#context) return track.stop();
    this.#track = track;
    track.onmute = track.onunmute = this.#changed;
    track.onended = () => {
      this.#release();
      // A locked phone would refuse, so it is asked on waking. A laptop's hidden tab need not wait.
      if (!document.hidden || matchMedia("(hover: hover)").matches) this.#revive();
      this.#changed();
    };
    const source = this.#context.createMediaStreamSource(stream);
    const analyser = new AnalyserNode(this.#context, { fftSize: this.#samples.length });
    source.connect(analyser);
    this.#meter = { source, analyser };
  }

  #release() {
    this.#track?.stop();
    this.#meter?.source.disconnect(this.#meter.analyser);
    this.#track = this.#meter = null;
  }
}

/** From 0 to 1. @param {Float32Array} samples */
export function loudness(samples) {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

/** @param {string} [refusal] The name of the browser's error. @returns {Problem} */
function whyNoMic(refusal) {
  if (!isSecureContext) return "insecure";
  if (refusal === "NotFoundError" || refusal === "OverconstrainedError") return "no_mic";
  if (refusal === "NotReadableError" || refusal === "AbortError") return "busy";
  if (IN_APP.test(navigator.userAgent)) return "in_app";
  return refusal === "NotAllowedError" || refusal === "SecurityError" ? "denied" : "unsupported";
}
