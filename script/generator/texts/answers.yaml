# What callers are told about a request. Each text is [English, German, Italian].

# What the built-in sentences answer.
common:
  shown: [It is on the screen., Es ist auf dem Bildschirm., È sullo schermo.]
  covered:
    - Something more important is on the screen. It will appear after that.
    - Auf dem Bildschirm ist gerade etwas Wichtigeres. Es erscheint danach.
    - Sullo schermo c’è qualcosa di più importante. Apparirà dopo.
  cleared: [The screen is clear., Der Bildschirm ist leer., Lo schermo è libero.]
  not_allowed: [That is not allowed., Das ist nicht erlaubt., Non è consentito.]

exceptions:
  # Actions
  nothing_to_show:
    - Give a message or a document.
    - Gib message oder document an.
    - Indica message oppure document.
  document_and_message:
    - Give either a document, or a message with an optional title.
    - Gib entweder document an oder message mit optionalem title.
    - Indica document, oppure message con un title facoltativo.
  nothing_to_close:
    - Give a presentation_id, a target or both.
    - Gib presentation_id, ein Ziel oder beides an.
    - Indica presentation_id, una destinazione o entrambi.
  unknown_presentation:
    - No presentation {presentation_id} is open there.
    - Dort ist keine Präsentation {presentation_id} offen.
    - Lì non è aperta nessuna presentazione {presentation_id}.

  # Routing
  no_target:
    - Give a target or an origin.
    - Gib ein Ziel oder einen Ursprung (origin) an.
    - Indica una destinazione o un’origine (origin).
  no_display:
    - The target names no display.
    - Das Ziel enthält kein Display.
    - La destinazione non comprende nessun display.
  unknown_origin:
    - "origin: there is no device or entity {origin}."
    - "origin: Es gibt kein Gerät und keine Entität {origin}."
    - "origin: non esiste un dispositivo o un’entità {origin}."
  origin_without_room:
    - The origin of this request is in no room. Give it an area on its device page.
    - Der Ursprung dieser Anfrage ist in keinem Raum. Weise ihm auf seiner Geräteseite einen Bereich zu.
    - L’origine di questa richiesta non è in nessuna stanza. Assegnale un’area nella pagina del dispositivo.
  no_display_in_room:
    - There is no display in {room}.
    - Im Raum {room} gibt es kein Display.
    - Nella stanza {room} non c’è nessun display.
  room_offline:
    - "{room}: display not connected."
    - "{room}: Das Display ist nicht verbunden."
    - "{room}: il display non è connesso."
  room_hidden:
    - "{room}: display is not visible."
    - "{room}: Das Display ist nicht sichtbar."
    - "{room}: il display non è visibile."
  room_unsupported:
    - "{room}: display lacks {capability}."
    - "{room}: Dem Display fehlt {capability}."
    - "{room}: al display manca {capability}."
  room_is_shared:
    - "{room}: personal content is not shown in a shared room. To allow it, turn off Shared room in the options of a display there."
    - "{room}: Persönliches erscheint nicht in einem gemeinsam genutzten Raum. Das lässt sich in den Optionen eines Displays dort ändern."
    - "{room}: i contenuti personali non appaiono in una stanza condivisa. Per consentirli disattiva Stanza condivisa nelle opzioni di un suo display."
  calendar_is_personal:
    - "{room}: a calendar is personal, and this room is shared. To allow it, an admin can put this calendar on the idle screen of the display."
    - "{room}: Ein Kalender ist persönlich, und dieser Raum wird gemeinsam genutzt. Ein Admin kann ihn erlauben, indem er ihn auf den Ruhebildschirm des Displays legt."
    - "{room}: un calendario è personale e questa stanza è condivisa. Per consentirlo un amministratore può metterlo sulla schermata di riposo del display."
  cross_room_needed:
    - "{display} is in another room ({room}) than the origin. That needs cross_room: true."
    - "{display} ist in einem anderen Raum ({room}) als der Ursprung. Dafür ist cross_room: true nötig."
    - "{display} è in una stanza ({room}) diversa dall’origine. Serve cross_room: true."
  room_refuses_others:
    - "{room} does not accept content from other rooms. To allow it, turn on Accept other rooms in the options of {display}."
    - "{room} nimmt keine Inhalte aus anderen Räumen an. Schalte dafür in den Optionen von {display} Andere Räume zulassen ein."
    - "{room} non accetta contenuti da altre stanze. Per consentirli attiva Accetta altre stanze nelle opzioni di {display}."
  display_without_room:
    - "{display} has no area, so it accepts nothing from other rooms. Give it one on its device page."
    - "{display} hat keinen Bereich und nimmt daher nichts aus anderen Räumen an. Weise ihm auf seiner Geräteseite einen zu."
    - "{display} non ha un’area, quindi non accetta nulla da altre stanze. Assegnagliene una nella pagina del dispositivo."

  # Assistants
  name_a_room:
    - This conversation is in no room, so I need to know which room’s display to use.
    - Dieses Gespräch findet in keinem Raum statt. Ich muss wissen, welcher Raum gemeint ist.
    - Questa conversazione non è in nessuna stanza, quindi devo sapere quale stanza usare.
  unknown_room:
    - There is no room called {room}.
    - Es gibt keinen Raum namens {room}.
    - Non esiste una stanza chiamata {room}.
  not_exposed:
    - "{path}: no fitting entity {name} is exposed to the assistant. Similar ones: {valid}"
    - "{path}: Für den Assistenten ist keine passende Entität {name} freigegeben. Ähnliche: {valid}"
    - "{path}: nessuna entità adatta {name} è esposta all’assistente. Simili: {valid}"
  ambiguous_entity:
    - "{path}: several entities are called {name}. Use one of: {valid}"
    - "{path}: Mehrere Entitäten heißen {name}. Verwende eine von: {valid}"
    - "{path}: più entità si chiamano {name}. Usane una tra: {valid}"
  local_file_from_model:
    - "{path}: an assistant cannot show local files. Use the entity_id of a camera or image."
    - "{path}: Ein Assistent kann keine lokalen Dateien zeigen. Verwende die entity_id einer Kamera oder eines Bildes."
    - "{path}: un assistente non può mostrare file locali. Usa l’entity_id di una telecamera o di un’immagine."
  host_not_allowed:
    - "{path}: leave this picture out. An admin can allow {host} under Assistant in the options of any display."
    - "{path}: Lass dieses Bild weg. Ein Admin kann {host} in den Optionen eines Displays unter Assistent erlauben."
    - "{path}: ometti questa immagine. Un amministratore può consentire {host} nelle opzioni di un display, sotto Assistente."

  # Deliveries
  failed_not_connected:
    - "{display}: display not connected."
    - "{display}: Das Display ist nicht verbunden."
    - "{display}: il display non è connesso."
  failed_hidden:
    - "{display}: display is not visible."
    - "{display}: Das Display ist nicht sichtbar."
    - "{display}: il display non è visibile."
  failed_render_error:
    - "{display}: content could not be shown."
    - "{display}: Der Inhalt konnte nicht angezeigt werden."
    - "{display}: non è stato possibile mostrare il contenuto."
  failed_timeout:
    - "{display}: no confirmation from the display."
    - "{display}: keine Bestätigung vom Display."
    - "{display}: nessuna conferma dal display."
  failed_unsupported:
    - "{display}: display lacks {detail}."
    - "{display}: Dem Display fehlt {detail}."
    - "{display}: al display manca {detail}."
  failed_shared_space:
    - "{display}: personal content is not shown in a shared room. To allow it, turn off Shared room in the display’s options."
    - "{display}: Persönliches erscheint nicht in einem gemeinsam genutzten Raum. Das lässt sich in den Optionen des Displays ändern."
    - "{display}: i contenuti personali non appaiono in una stanza condivisa. Per consentirli disattiva Stanza condivisa nelle opzioni del display."
  failed_line_full:
    - "{display}: too many notifications are waiting."
    - "{display}: Zu viele Benachrichtigungen warten."
    - "{display}: troppe notifiche sono in attesa."
  failed_withdrawn:
    - "{display}: replaced or closed before it was painted."
    - "{display}: vor dem Erscheinen ersetzt oder geschlossen."
    - "{display}: sostituito o chiuso prima di apparire."
