"""A real RTSP server, mediamtx, and a camera that sends to it."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
import json
from pathlib import Path
import socket
from subprocess import DEVNULL

from script.harness import until
from script.harness.ports import LOOPBACK, free_port
from script.harness.programs import running
from script.harness.project import ROOT

MEDIAMTX = ROOT / ".cache/mediamtx/bin/mediamtx"
# Like many a recorder's "1080N": half of the columns, each twice as wide. Its top left is red.
PICTURE = "testsrc=960x1080:10,drawbox=0:0:240:270:red:fill,setsar=2"


@dataclass(frozen=True)
class RtspCamera:
    url: str
    secure_url: str
    log: Path

    def readers(self):
        """The transport of each session that has read from it."""
        lines = self.log.read_text().splitlines()
        return [line.split("with ")[1][:3] for line in lines if "is reading from" in line]


def free_udp_pair():
    """RTP takes an even port, and the one after it."""
    while True:
        port = free_port() & ~1
        with socket.socket(type=socket.SOCK_DGRAM) as one, socket.socket(type=one.type) as other:
            try:
                one.bind((LOOPBACK, port))
                other.bind((LOOPBACK, port + 1))
            except OSError:
                continue
        return port


@asynccontextmanager
async def rtsp_camera(folder):
    plain, secure, udp = free_port(), free_port(), free_udp_pair()
    log, key, certificate = folder / "log", folder / "key.pem", folder / "certificate.pem"
    subject = ("-subj", "/CN=camera", "-newkey", "rsa:2048", "-nodes")
    async with running(
        "openssl", "req", "-x509", *subject, "-keyout", key, "-out", certificate, stderr=DEVNULL
    ) as openssl:
        await openssl.wait()
    secure_udp = free_udp_pair()
    configuration = dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False) | {
        "rtspEncryption": "optional",
        "rtspTransports": ["tcp", "udp"],
        "rtspAddress": f"{LOOPBACK}:{plain}",
        "rtspsAddress": f"{LOOPBACK}:{secure}",
        "rtpAddress": f"{LOOPBACK}:{udp}",
        "rtcpAddress": f"{LOOPBACK}:{udp + 1}",
        "srtpAddress": f"{LOOPBACK}:{secure_udp}",
        "srtcpAddress": f"{LOOPBACK}:{secure_udp + 1}",
        "rtspServerKey": str(key),
        "rtspServerCert": str(certificate),
        "logDestinations": ["file"],
        "logFile": str(log),
        "paths": {"door": {}},
    }
    (folder / "mediamtx.yml").write_text(json.dumps(configuration))
    camera = RtspCamera(f"rtsp://{LOOPBACK}:{plain}/door", f"rtsps://{LOOPBACK}:{secure}/door", log)
    log.touch()
    async with running(MEDIAMTX, folder / "mediamtx.yml"):
        await until(lambda: "[RTSPS]" in log.read_text())
        encoding = ("-c:v", "libx264", "-preset", "ultrafast", "-tune", "zerolatency", "-g", "5")
        async with running(
            *("ffmpeg", "-nostdin", "-loglevel", "quiet", "-re", "-f", "lavfi", "-i", PICTURE),
            *(*encoding, "-pix_fmt", "yuv420p", "-f", "rtsp", "-rtsp_transport", "tcp", camera.url),
        ):
            await until(lambda: "is publishing" in log.read_text())
            yield camera
