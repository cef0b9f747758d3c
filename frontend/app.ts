// The device app: the display, plus microphone, camera, streamed speech and calls.
import "./styles/shared.css";
import { AudioEngine } from "./features/audio/engine";
import { Camera } from "./features/camera/camera";
import { DeviceApp } from "./features/device-app/device-app";
import { hardwareOf } from "./features/hardware";
import { Intercom } from "./features/intercom/intercom";
import { Microphone } from "./features/microphone/microphone";
import { Sound } from "./features/sound/sound";
import { StreamedSpeech } from "./features/speech/streamed-speech";
import { boot } from "./screens/boot";

// Not from the top level, as in display.ts.
Promise.resolve().then(() => {
  const page = boot();
  const engine = new AudioEngine(page.redraw);
  const sound = new Sound(page);
  const speech = new StreamedSpeech(page, engine);
  const microphone = new Microphone(page, engine, sound);
  const hardware = hardwareOf(page);
  const camera = new Camera(page, hardware.sensors);
  const intercom = new Intercom(page, { engine, sound, microphone });
  const deviceApp = new DeviceApp(page, { engine, sound, microphone, camera });
  page.attach(sound, speech, microphone, camera, intercom, deviceApp, ...hardware.features);
  deviceApp.start();
});
