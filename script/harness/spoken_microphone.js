// Gives the page a microphone that hears what is passed to window.say, and silence otherwise.
(() => {
  const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  if (!ask) return;
  let context;
  let microphone;
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    if (!constraints.audio) return ask(constraints);
    context ??= new AudioContext({ sampleRate: 16000 });
    microphone = context.createMediaStreamDestination();
    const silence = new ConstantSourceNode(context, { offset: 0 });
    silence.connect(microphone);
    silence.start();
    return microphone.stream;
  };

  // Takes PCM16 as Base64, and returns the time at which it begins.
  window.say = (encoded, at = Date.now() / 1000) => {
    const pcm = new Int16Array(Uint8Array.from(atob(encoded), (one) => one.charCodeAt(0)).buffer);
    const buffer = context.createBuffer(1, pcm.length, 16000);
    buffer.copyToChannel(Float32Array.from(pcm, (sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    const now = Date.now() / 1000;
    source.connect(microphone);
    source.start(context.currentTime + Math.max(at - now, 0));
    return Math.max(at, now);
  };
})();
