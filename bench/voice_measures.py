"""What the voice benchmarks share."""

import statistics
from collections.abc import Sequence

# The start of each sentence, read from a track's own samples.
NOTE_SENTENCES = """(track) => {
  window.sentences = [];
  let loudAt = Date.now();
  const write = (chunk) => {
    const samples = new Float32Array(chunk.numberOfFrames);
    chunk.copyTo(samples, { planeIndex: 0, format: "f32-planar" });
    chunk.close();
    if (!samples.some((sample) => Math.abs(sample) > 0.02)) return;
    if (Date.now() - loudAt > 800) sentences.push(Date.now());
    loudAt = Date.now();
  };
  new MediaStreamTrackProcessor({ track, maxBufferSize: 100 })
    .readable.pipeTo(new WritableStream({ write }));
}"""


def spread(values: Sequence[float], form: str) -> str:
    return f"median {form.format(statistics.median(values))}, worst {form.format(max(values))}"
