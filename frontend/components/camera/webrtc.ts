import type { WebRtcSetup } from "../../generated/components";
import type { Actions } from "../../store/actions";

export function canPlayWebRtc(): boolean {
  return (
    typeof RTCPeerConnection !== "undefined" && "addTransceiver" in RTCPeerConnection.prototype
  );
}

/** Play a camera in a video element, signalled over our socket. Returns what hangs up. */
export function playWebRtc(
  actions: Actions,
  setup: WebRtcSetup,
  video: HTMLVideoElement,
  hasSound: boolean,
  onFailure: () => void,
): () => void {
  const peer = new RTCPeerConnection(setup.configuration);
  let hasHungUp = false;
  const fail = () => hasHungUp || onFailure();

  // A camera may send candidates before its answer, but a browser takes them only after it.
  let markAnswered: () => void;
  const answered = new Promise<void>((resolve) => {
    markAnswered = resolve;
  });
  const channel = actions.openSignalChannel((signal) => {
    if (signal.type === "answer") {
      peer.setRemoteDescription({ type: "answer", sdp: signal.answer }).then(markAnswered, fail);
    } else if (signal.type === "candidate") {
      const { sdpMid, sdpMLineIndex } = signal.candidate;
      const place = sdpMid == null && sdpMLineIndex == null ? { sdpMid: "0" } : {};
      answered.then(() => peer.addIceCandidate({ ...signal.candidate, ...place })).catch(() => {});
    } else if (signal.type === "error") {
      fail();
    }
  });

  peer.onicecandidate = ({ candidate }) => {
    if (candidate?.candidate) channel.send({ candidate: candidate.toJSON() });
  };
  peer.oniceconnectionstatechange = () => peer.iceConnectionState === "failed" && fail();
  const stream = new MediaStream();
  peer.ontrack = ({ track }) => {
    if (track.kind === "video") {
      stream.addTrack(track);
      video.srcObject = stream;
    } else if (hasSound) {
      // Only once it has data: a track that stays silent would hold the picture back.
      track.onunmute = () => stream.addTrack(track);
    }
  };
  if (setup.dataChannel) peer.createDataChannel(setup.dataChannel);
  // Some cameras refuse an offer with no audio, also where it is not played.
  peer.addTransceiver("audio", { direction: "recvonly" });
  peer.addTransceiver("video", { direction: "recvonly" });
  peer
    .createOffer()
    .then((offer) => {
      if (!hasHungUp) channel.send({ media: setup.media, offer: offer.sdp });
      return peer.setLocalDescription(offer);
    })
    .catch(fail);

  return () => {
    hasHungUp = true;
    channel.close();
    peer.close();
    video.srcObject = null;
  };
}
