// Copies all that Web Audio sends to the speaker into window.played.
(() => {
  const played = { rate: 0, samples: [], onsets: [] };
  window.played = played;
  const connect = AudioNode.prototype.connect;
  let tap;

  async function record(track) {
    const frames = new MediaStreamTrackProcessor({ track, maxBufferSize: 10000 }).readable;
    let wasSilent = true;
    for await (const frame of frames) {
      const samples = new Float32Array(frame.numberOfFrames);
      frame.copyTo(samples, { planeIndex: 0, format: "f32-planar" });
      played.rate = frame.sampleRate;
      frame.close();
      const isSilent = samples.every((sample) => Math.abs(sample) < 1e-4);
      if (wasSilent && !isSilent) played.onsets.push(Date.now() / 1000);
      if (!wasSilent || !isSilent) played.samples.push(...samples);
      wasSilent = isSilent;
    }
  }

  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      if (!tap) {
        tap = this.context.createMediaStreamDestination();
        record(tap.stream.getAudioTracks()[0]);
      }
      connect.call(this, tap);
    }
    return connect.call(this, target, ...rest);
  };
})();
