# The idle screen, its brightness, and banners. Each text is [English, German, Italian].

entity:
  light:
    screen:
      name: [Screen, Bildschirm, Schermo]
  notify:
    banner:
      name: [Banner, Banner, Banner]

selector:
  idle:
    options:
      clock: [Clock, Uhr, Orologio]
      photos: [Photo frame, Bilderrahmen, Cornice digitale]
      document: [My own document, Eigenes Dokument, Un mio documento]
  theme:
    options:
      dark: [Dark, Dunkel, Scuro]
      light: [Light, Hell, Chiaro]
      auto: [Light while the sun is up, "Hell, solange die Sonne scheint", Chiaro finché c’è il sole]

options:
  step:
    init:
      sections:
        idle_screen:
          name: [Idle screen, Ruhebildschirm, Schermata di riposo]
          data:
            idle: [While nothing is shown, Wenn nichts angezeigt wird, Quando non c’è nulla da mostrare]
            weather: [Weather, Wetter, Meteo]
            photo_folder: [Photo folder, Fotoordner, Cartella delle foto]
            photo_seconds: [Time for each photo, Zeit pro Foto, Tempo per ogni foto]
            idle_document: [Document, Dokument, Documento]
          data_description:
            idle:
              - Anyone in the room sees this, so keep it impersonal.
              - Das sieht jeder im Raum, also wähle nichts Persönliches.
              - La vede chiunque nella stanza, quindi evita contenuti personali.
            weather:
              - Shown with the clock, and on photos.
              - Erscheint bei der Uhr und auf Fotos.
              - Appare accanto all’orologio e sulle foto.
            photo_folder:
              - A folder in My media, such as holidays, or the ID of any media source folder. Empty means all of My media.
              - Ein Ordner in Meine Medien, etwa urlaub, oder die ID eines Ordners einer Medienquelle. Leer bedeutet alle eigenen Medien.
              - Una cartella dei tuoi media, come vacanze, o l’ID di una cartella di una sorgente multimediale. Vuoto significa tutti i tuoi media.
            photo_seconds:
              - Photos come in a random order.
              - Die Fotos kommen in zufälliger Reihenfolge.
              - Le foto arrivano in ordine casuale.
            idle_document:
              - Components, as for the show action. The Displays panel helps to write them.
              - Komponenten wie bei der Aktion show. Der Bereich Displays hilft beim Schreiben.
              - Componenti, come per l’azione show. Il pannello Display aiuta a scriverli.
        appearance:
          name: [Theme and night, Design und Nacht, Tema e notte]
          data:
            theme: [Theme, Design, Tema]
            night: [Dim at night, Nachts dimmen, Attenua di notte]
            night_start: [Night begins, Beginn der Nacht, Inizio della notte]
            night_end: [Night ends, Ende der Nacht, Fine della notte]
            night_brightness: [Brightness at night, Helligkeit bei Nacht, Luminosità di notte]
          data_description:
            night_brightness:
              - At 0 the page is black until something is shown on it.
              - Bei 0 ist die Seite schwarz, bis etwas angezeigt wird.
              - A 0 la pagina resta nera finché non viene mostrato qualcosa.
  error:
    no_photos:
      - There is no photo in this folder, or no such folder.
      - In diesem Ordner ist kein Foto, oder es gibt ihn nicht.
      - In questa cartella non ci sono foto, oppure non esiste.
    invalid_document: ["{problem}", "{problem}", "{problem}"]
