import { language } from "../locale/language";

const en = {
  title: "Use this device as…",
  microphone: "Microphone",
  speaker: "Speaker",
  camera: "Camera",
  on: "On",
  off: "Off",
  front: "Front",
  back: "Back",
  start: "Start",
  settings: "Settings",
  tapToStart: "Tap to start",
  notAllowed: "Microphone or camera did not start. Allow them for this page.",
  talk: "Talk",
  microphoneOn: "Microphone on",
  cameraOn: "Camera on",
  muted: "Muted. Unmute it in Home Assistant.",
  needsHttps: "Browsers allow microphone and camera only over HTTPS. Screen and speaker work here.",
  useAddress: "For the rest, open",
  turnOnHttps: "For the rest, turn on the device app in Home Assistant’s Displays panel.",
  tooOld: "This browser is too old to stream a microphone. It needs Chrome 66 or iOS 14.5.",
};

const de: typeof en = {
  title: "Dieses Gerät verwenden als…",
  microphone: "Mikrofon",
  speaker: "Lautsprecher",
  camera: "Kamera",
  on: "An",
  off: "Aus",
  front: "Vorne",
  back: "Hinten",
  start: "Start",
  settings: "Einstellungen",
  tapToStart: "Zum Starten tippen",
  notAllowed: "Mikrofon oder Kamera sind nicht gestartet. Erlaube sie für diese Seite.",
  talk: "Sprechen",
  microphoneOn: "Mikrofon an",
  cameraOn: "Kamera an",
  muted: "Stumm. Schalte es in Home Assistant ein.",
  needsHttps:
    "Browser erlauben Mikrofon und Kamera nur über HTTPS. Bildschirm und Lautsprecher gehen auch hier.",
  useAddress: "Öffne für den Rest",
  turnOnHttps: "Schalte für den Rest die Geräte-App im Bereich Displays von Home Assistant ein.",
  tooOld: "Dieser Browser ist für das Mikrofon zu alt. Nötig ist Chrome 66 oder iOS 14.5.",
};

const it: typeof en = {
  title: "Usa questo dispositivo come…",
  microphone: "Microfono",
  speaker: "Altoparlante",
  camera: "Fotocamera",
  on: "Sì",
  off: "No",
  front: "Frontale",
  back: "Posteriore",
  start: "Avvia",
  settings: "Impostazioni",
  tapToStart: "Tocca per avviare",
  notAllowed: "Microfono o fotocamera non sono partiti. Consentili per questa pagina.",
  talk: "Parla",
  microphoneOn: "Microfono attivo",
  cameraOn: "Fotocamera attiva",
  muted: "Muto. Riattivalo in Home Assistant.",
  needsHttps:
    "I browser consentono microfono e fotocamera solo su HTTPS. Schermo e altoparlante funzionano anche qui.",
  useAddress: "Per il resto apri",
  turnOnHttps: "Per il resto attiva l’app per dispositivi nel pannello Display di Home Assistant.",
  tooOld: "Questo browser è troppo vecchio per il microfono. Serve Chrome 66 o iOS 14.5.",
};

export function deviceTexts(): typeof en {
  return { en, de, it }[language];
}
