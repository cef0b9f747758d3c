// The device app: the display's client, plus microphone, speaker and camera.
import { App } from "../screens/app";
import { boot } from "../screens/boot";
import { type DeviceChoice, FIRST_CHOICE, loadChoice, saveChoice } from "./choice";
import { Captions, Corner, TalkButton, TapToStart } from "./controls";
import { Device } from "./device";
import { Setup } from "./setup";

let saved = loadChoice();
let isChoosing = saved === null;

const session = boot(() => (
  <>
    <App session={session} isSoundBlocked={device.isSoundBlocked} />
    <Captions device={device} session={session} />
    <TalkButton device={device} session={session} />
    <TapToStart device={device} />
    {isChoosing && (
      <Setup initial={saved ?? FIRST_CHOICE} onLanguage={session.changed} onStart={choose} />
    )}
    {saved && <Corner device={device} onGear={toggleSetup} />}
  </>
));
const device = new Device(session);
session.extension = device;

function toggleSetup(): void {
  isChoosing = !isChoosing;
  session.changed();
}

function choose(choice: DeviceChoice): void {
  saved = choice;
  saveChoice(choice);
  isChoosing = false;
  device.start(choice, true);
}

if (saved) device.start(saved, false);
else session.changed();
