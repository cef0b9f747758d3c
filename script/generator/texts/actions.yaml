# The actions, in the automation editor. Each text is [English, German, Italian].

shared:
  document: &document
    name: [Document, Dokument, Documento]
    description:
      - One component or a list of them, such as a heading, a chart, a camera or a button.
      - Eine Komponente oder eine Liste davon, etwa Überschrift, Diagramm, Kamera oder Schaltfläche.
      - Un componente o un elenco di componenti, come un titolo, un grafico, una telecamera o un pulsante.
  presentation_id: &presentation_id [Presentation ID, Präsentations-ID, ID della presentazione]
  routing: &routing
    name: [Rooms and privacy, Räume und Privatsphäre, Stanze e privacy]
  routing_fields: &routing_fields
    origin:
      name: [Origin, Ursprung, Origine]
      description:
        - The device or entity that made the request. Without a target, a display in its room is chosen.
        - Das Gerät oder die Entität, von der die Anfrage kommt. Ohne Ziel wird ein Display in diesem Raum gewählt.
        - Il dispositivo o l’entità da cui parte la richiesta. Senza destinazione viene scelto un display della sua stanza.
    cross_room:
      name: [Other room, Anderer Raum, Altra stanza]
      description:
        - Allow a target outside the room of the origin, if that room accepts it.
        - Ein Ziel außerhalb des Ursprungsraums erlauben, wenn dieser Raum es zulässt.
        - Consente una destinazione fuori dalla stanza di origine, se quella stanza lo accetta.
  personal: &personal
    name: [Personal, Persönlich, Personale]
    description:
      - Never show this in a shared room.
      - Nie in einem gemeinsam genutzten Raum anzeigen.
      - Non mostrarlo mai in una stanza condivisa.

selector:
  priority:
    options:
      low: [Low, Niedrig, Bassa]
      normal: [Normal, Normal, Normale]
      high: [High, Hoch, Alta]
  layout:
    options:
      full: [Full screen, Vollbild, Schermo intero]
      banner: [Banner, Banner, Banner]

services:
  show:
    name: [Show on display, Auf Display anzeigen, Mostra sul display]
    description:
      - Shows a message or a document, and reports whether it appeared.
      - Zeigt eine Nachricht oder ein Dokument an und meldet, ob es erschienen ist.
      - Mostra un messaggio o un documento e comunica se è apparso.
    sections: &show_sections
      placement:
        name: [Placement, Platzierung, Posizione]
      routing: *routing
    fields: &show_fields
      message: &message
        name: [Message, Nachricht, Messaggio]
        description:
          - Plain text. Use either this or a document.
          - Einfacher Text. Verwende entweder dies oder ein Dokument.
          - Testo semplice. Usa questo oppure un documento.
      title: &title
        name: [Title, Titel, Titolo]
        description:
          - A heading above the message.
          - Eine Überschrift über der Nachricht.
          - Un titolo sopra il messaggio.
      document: *document
      duration_s:
        name: [Duration, Dauer, Durata]
        description:
          - Closes it this long after it first appeared.
          - Schließt den Inhalt so lange nach seinem ersten Erscheinen.
          - Lo chiude dopo questo tempo dalla prima apparizione.
      presentation_id:
        name: *presentation_id
        description:
          - A name by which to replace, update or close it later.
          - Ein Name, um den Inhalt später zu ersetzen, zu aktualisieren oder zu schließen.
          - Un nome con cui sostituirlo, aggiornarlo o chiuderlo in seguito.
      priority:
        name: [Priority, Priorität, Priorità]
        description:
          - A higher priority covers a lower one until it closes.
          - Eine höhere Priorität verdeckt eine niedrigere, bis sie geschlossen wird.
          - Una priorità più alta copre quella più bassa finché non si chiude.
      layout:
        name: [Layout, Layout, Disposizione]
        description:
          - A banner lies over what is showing. Content of a higher priority makes room for it.
          - Ein Banner liegt über dem, was gerade angezeigt wird. Inhalte mit höherer Priorität machen ihm Platz.
          - Un banner si sovrappone a ciò che è in mostra. I contenuti con priorità più alta gli fanno spazio.
      queue:
        name: [Wait for the display, Auf das Display warten, Attendi il display]
        description:
          - If the display is offline or hidden, show this when it returns.
          - Ist das Display offline oder verborgen, wird dies bei seiner Rückkehr angezeigt.
          - Se il display è offline o nascosto, mostralo al suo ritorno.
      chime:
        name: [Chime, Gong, Suono]
        description:
          - Play a short sound when it appears.
          - Beim Erscheinen einen kurzen Ton abspielen.
          - Riproduce un breve suono quando appare.
      <<: *routing_fields
      personal: *personal
  ask:
    name: [Ask on display, Auf Display fragen, Chiedi sul display]
    description:
      - Shows a question, waits, and returns the first answer.
      - Zeigt eine Frage an, wartet und gibt die erste Antwort zurück.
      - Mostra una domanda, attende e restituisce la prima risposta.
    sections: *show_sections
    fields:
      options:
        name: [Answers, Antworten, Risposte]
        description:
          - One button for each.
          - Eine Schaltfläche für jede.
          - Un pulsante per ciascuna.
      timeout_s:
        name: [Timeout, Wartezeit, Tempo di attesa]
        description:
          - After this long, the question closes with no answer.
          - Nach dieser Zeit wird die Frage ohne Antwort geschlossen.
          - Dopo questo tempo la domanda si chiude senza risposta.
      <<: *show_fields
  update:
    name: [Update on display, Auf Display aktualisieren, Aggiorna sul display]
    description:
      - Changes an open presentation, and reports whether the change appeared.
      - Ändert eine offene Präsentation und meldet, ob die Änderung erschienen ist.
      - Modifica una presentazione aperta e comunica se la modifica è apparsa.
    sections: {routing: *routing}
    fields:
      presentation_id:
        name: *presentation_id
        description:
          - The presentation to change.
          - Die zu ändernde Präsentation.
          - La presentazione da modificare.
      message: *message
      title: *title
      document: *document
      component_id:
        name: [Component ID, Komponenten-ID, ID del componente]
        description:
          - Replace only the component with this ID.
          - Nur die Komponente mit dieser ID ersetzen.
          - Sostituisce solo il componente con questo ID.
      <<: *routing_fields
      personal: *personal
  close:
    name: [Close on display, Auf Display schließen, Chiudi sul display]
    description:
      - Closes one presentation, or everything on the target.
      - Schließt eine Präsentation oder alles auf dem Ziel.
      - Chiude una presentazione o tutto ciò che è sulla destinazione.
    sections: {routing: *routing}
    fields:
      presentation_id:
        name: *presentation_id
        description:
          - The presentation to close. Without a target, it closes everywhere.
          - Die zu schließende Präsentation. Ohne Ziel wird sie überall geschlossen.
          - La presentazione da chiudere. Senza destinazione si chiude ovunque.
      <<: *routing_fields
  list:
    name: [List displays, Displays auflisten, Elenca i display]
    description:
      - Returns the displays and what is open on them.
      - Gibt die Displays und ihre offenen Präsentationen zurück.
      - Restituisce i display e ciò che vi è aperto.
  reload:
    name: [Reload components, Komponenten neu laden, Ricarica i componenti]
    description:
      - Reads the plugin components from their files again.
      - Liest die Plugin-Komponenten erneut aus ihren Dateien.
      - Rilegge i componenti aggiuntivi dai loro file.
