const en = {
  language: "English",
  pairTitle: "Pair this display",
  pairSteps: "In Home Assistant, add the integration JuStAI Display and enter this code.",
  scan: "Or scan with your phone",
  connecting: "Connecting to Home Assistant…",
  busy: "Too many displays are waiting to be paired. Trying again…",
  storageBlocked:
    "This browser blocks storage, so it forgets its pairing when the page reloads. Allow cookies and site data for this page.",
  offline: "Offline",
  replacedTitle: "This display is open in another tab",
  useHere: "Use it here",
  yes: "Yes",
  no: "No",
  noPicture: "No picture",
  noData: "No data",
  stalled: "Picture stalled",
  notSent: "Not sent",
};

export type Texts = typeof en;

const de: Texts = {
  language: "Deutsch",
  pairTitle: "Dieses Display koppeln",
  pairSteps: "Füge in Home Assistant die Integration JuStAI Display hinzu und gib diesen Code ein.",
  scan: "Oder mit dem Handy scannen",
  connecting: "Verbindung zu Home Assistant…",
  busy: "Zu viele Displays warten auf die Kopplung. Neuer Versuch…",
  storageBlocked:
    "Dieser Browser blockiert den Speicher und vergisst die Kopplung beim Neuladen. Erlaube Cookies und Websitedaten für diese Seite.",
  offline: "Offline",
  replacedTitle: "Dieses Display ist in einem anderen Tab geöffnet",
  useHere: "Hier verwenden",
  yes: "Ja",
  no: "Nein",
  noPicture: "Kein Bild",
  noData: "Keine Daten",
  stalled: "Bild steht",
  notSent: "Nicht gesendet",
};

const it: Texts = {
  language: "Italiano",
  pairTitle: "Associa questo display",
  pairSteps: "In Home Assistant aggiungi l’integrazione JuStAI Display e inserisci questo codice.",
  scan: "Oppure inquadra col telefono",
  connecting: "Connessione a Home Assistant…",
  busy: "Troppi display sono in attesa di associazione. Nuovo tentativo…",
  storageBlocked:
    "Questo browser blocca l’archiviazione e dimentica l’associazione quando la pagina si ricarica. Consenti cookie e dati per questo sito.",
  offline: "Non in linea",
  replacedTitle: "Questo display è aperto in un’altra scheda",
  useHere: "Usalo qui",
  yes: "Sì",
  no: "No",
  noPicture: "Nessuna immagine",
  noData: "Nessun dato",
  stalled: "Immagine ferma",
  notSent: "Non inviato",
};

export const TEXTS = { en, de, it };
