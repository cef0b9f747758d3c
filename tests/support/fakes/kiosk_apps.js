// Stand-ins for Fully Kiosk and Kiosk Satellite, by their makers' documentation. `app` is the name.
window.device = {
  brightness: 0.5,
  isOn: true,
  isSaving: false,
  isInFront: true,
  battery: 80,
  isPlugged: false,
  sensesMotion: true,
  // Whether it obeys, and whether the page is told that it cannot be seen.
  mayWake: true,
  mayDim: true,
  hidesPage: true,
  brightnesses: [],
};
const bound = {};
const EVENTS = {
  isOn: { fully: ["screenOff", "screenOn"], satellite: ["screenoff", "screenon"] },
  isSaving: {
    fully: ["onScreensaverStop", "onScreensaverStart"],
    satellite: ["screensaverstop", "screensaverstart"],
  },
  isPlugged: { fully: ["unplugged", "pluggedAC"] },
};

// Fully runs its code from outside the page, as `runFromOutside` does through the debugger.
window.fire = (name) =>
  app === "fully"
    ? bound[name] && runFromOutside(bound[name])
    : dispatchEvent(new CustomEvent(`kiosksatellite:${name}`, { detail: {} }));
window.move = () => fire(app === "fully" ? "onMotion" : "motion");

const isHidden = () => device.hidesPage && !(device.isOn && device.isInFront);
Object.defineProperty(document, "hidden", { get: isHidden });

window.change = (name, value) => {
  if (device[name] === value) return;
  const wasHidden = isHidden();
  device[name] = value;
  if (isHidden() !== wasHidden) document.dispatchEvent(new Event("visibilitychange"));
  const event = EVENTS[name]?.[app]?.[Number(value)];
  if (event) fire(event);
};
// Hardware takes its time.
const soon = (name, value) => void setTimeout(() => change(name, value), 50);
const wake = (name, value) => device.mayWake && soon(name, value);
const dim = (level) => {
  device.brightness = level;
  device.brightnesses.push(level);
};

if (app === "fully") {
  window.fully = {
    bind: (name, code) => Object.assign(bound, { [name]: code }),
    setScreenBrightness: (level) => dim(level / 255),
    turnScreenOn: () => wake("isOn", true),
    turnScreenOff: (keepAlive) => keepAlive && soon("isOn", false),
    stopScreensaver: () => wake("isSaving", false),
    bringToForeground: () => wake("isInFront", true),
    getScreenOn: () => device.isOn,
    isInScreensaver: () => device.isSaving,
    getBatteryLevel: () => device.battery,
    isPlugged: () => device.isPlugged,
    isMotionDetectionRunning: () => device.sensesMotion,
  };
} else {
  window.kioskSatellite = {
    setBrightness: async (level) => device.mayDim && (dim(level), true),
    screenOn: async () => wake("isOn", true) !== false,
    screenOff: async () => soon("isOn", false) !== false,
    stopScreensaver: async () => wake("isSaving", false) !== false,
    bringToFront: async () => wake("isInFront", true) !== false,
    getKioskState: async () => ({ screenOn: device.isOn, screensaver: { active: device.isSaving } }),
    getDeviceInfo: async () => ({ battery: device.battery, charging: device.isPlugged }),
    getMotionEnabled: async () => device.sensesMotion,
  };
}
