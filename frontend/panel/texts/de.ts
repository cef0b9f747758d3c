import type { Texts } from "./en";

export const de: Texts = {
  menu: "Seitenleiste",
  noAnswer: "Home Assistant hat nicht geantwortet.",

  composer: "Editor",
  document: "Dokument",
  example: "Beispiel",
  examples: { dashboard: "Übersicht", doorbell: "Türklingel" },
  line: (line) => `Zeile ${line}`,
  preview: "Vorschau",
  screens: { tv: "TV", tablet: "Tablet", phone: "Handy" },
  sendTo: "Senden an",
  noDisplays: (url) => `Noch ist kein Display gekoppelt. Öffne ${url} auf einem Gerät.`,
  pair: "Code eingeben",
  statuses: {
    offline: "Offline",
    hidden: "Nicht sichtbar",
    idle: "Bereit",
    showing: "Zeigt Inhalt",
  },
  layout: "Layout",
  full: "Vollbild",
  banner: "Banner",
  duration: "Dauer (s)",
  send: "Senden",
  clear: "Entfernen",
  copy: "Als Aktion kopieren",
  copied: "Kopiert. Füge es im YAML-Modus in die Aktion einer Automation ein.",
  notCopied: "Der Browser hat das Kopieren nicht erlaubt.",
  displayed: (ms) => `nach ${ms} ms angezeigt`,
  queued: "wartet, bis es an der Reihe ist",
  reasons: {
    not_connected: "nicht verbunden",
    hidden: "nicht sichtbar",
    render_error: "der Inhalt konnte nicht angezeigt werden",
    timeout: "es kam keine Bestätigung",
  },

  deviceApp: "Geräte-App",
  deviceAppPurpose:
    "Nutze ein Handy oder Tablet als Mikrofon, Lautsprecher und Kamera. Browser erlauben das nur über HTTPS, das hier eingerichtet wird.",
  alreadySecure:
    "Home Assistant hat unter dieser Adresse schon HTTPS. Öffne die App hier und überspringe den Rest.",
  port: "Port",
  turnOn: "HTTPS einschalten",
  turnOff: "HTTPS ausschalten",
  usePort: "Diesen Port verwenden",
  portBusy: (port) =>
    `Port ${port} lässt sich nicht öffnen. Gib ihn frei oder wähle einen anderen.`,
  addresses: "Adressen im Zertifikat",
  lacksAddress: (address) => `Du bist auf ${address}, das im Zertifikat fehlt.`,
  addFirst: (address) => `Füge zuerst oben ${address} hinzu.`,
  add: "Hinzufügen",
  otherAddress: "Weiterer Name oder IP-Adresse",
  addAddress: "Adresse hinzufügen",
  badAddress: (address) =>
    `„${address}“ lässt sich nicht hinzufügen. Gib eine IP-Adresse oder einen Namen wie ha.local ein, ohne Port.`,
  outsideConstraints: (address) =>
    `Die Zertifizierungsstelle darf nicht für ${address} bürgen. Eine neue kann das, aber dann muss jedes Gerät das Zertifikat neu installieren.`,
  newAuthority: "Neue Zertifizierungsstelle erstellen",
  installCertificate: "1. Zertifikat installieren",
  certificatePurpose:
    "Einmal auf jedem Gerät. Es gilt nur für private Adressen und die Namen oben. Ohne es genügt meist das Bestätigen der Browserwarnung, die App lässt sich dann aber nicht installieren.",
  download: "Herunterladen",
  fingerprint: "SHA-256-Fingerabdruck, zum Vergleich auf dem Gerät",
  systems: [
    {
      name: "Android",
      steps: [
        "Lade das Zertifikat herunter.",
        "Suche in den Einstellungen nach „CA-Zertifikat“. Es steht unter Sicherheit → Verschlüsselung und Anmeldedaten → Zertifikat installieren.",
        "Wähle „Trotzdem installieren“ und dann die geladene Datei.",
      ],
    },
    {
      name: "iPhone, iPad",
      steps: [
        "Öffne den Link in Safari und erlaube das Laden des Profils.",
        "Installiere es unter Einstellungen → Allgemein → VPN und Geräteverwaltung.",
        "Schalte es unter Einstellungen → Allgemein → Info → Zertifikatsvertrauenseinstellungen ein.",
      ],
    },
    {
      name: "Windows",
      steps: [
        "Lade das Zertifikat herunter, öffne es und wähle „Zertifikat installieren“.",
        "Lege es im Speicher „Vertrauenswürdige Stammzertifizierungsstellen“ ab.",
        "Starte den Browser neu.",
      ],
    },
    {
      name: "macOS",
      steps: [
        "Lade das Zertifikat herunter und öffne es, um es der Schlüsselbundverwaltung hinzuzufügen.",
        "Doppelklicke dort auf „JuStAI Display CA“.",
        "Wähle unter Vertrauen „Immer vertrauen“.",
      ],
    },
  ],
  openApp: "2. App öffnen",
  openAppSteps:
    "Öffne diese Adresse auf dem Gerät, wähle Start und kopple es mit dem angezeigten Code. Wähle dann im Browsermenü „App installieren“ oder „Zum Home-Bildschirm“.",
};
