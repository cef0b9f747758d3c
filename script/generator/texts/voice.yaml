# Microphone, speaker and camera. Each text is [English, German, Italian].

entity:
  assist_satellite:
    satellite:
      name: [Assist satellite, Assist-Satellit, Satellite Assist]
  camera:
    camera:
      name: [Camera, Kamera, Fotocamera]
  media_player:
    player:
      name: [Speaker, Lautsprecher, Altoparlante]
  select:
    pipeline:
      name: [Assistant, Assistent, Assistente]
      state:
        preferred: [Preferred, Bevorzugt, Preferito]
    vad_sensitivity:
      name: [Finished speaking detection, Sprechpausen-Erkennung, Rilevamento di fine parlato]
      state:
        default: [Default, Standard, Predefinito]
        aggressive: [Aggressive, Schnell, Rapido]
        relaxed: [Relaxed, Entspannt, Rilassato]
  switch:
    mute:
      name: [Mute microphone, Mikrofon stumm, Microfono muto]

issues:
  no_wake_word:
    title:
      - "{display} cannot listen for a wake word"
      - "{display} kann nicht auf ein Aktivierungswort hören"
      - "{display} non può attendere una parola di attivazione"
    description:
      - Its assistant has no wake word engine, so it listens only after a tap. Install the openWakeWord app (add-on), add it under Devices & services, and choose a streaming wake word for the assistant under Settings → Voice assistants.
      - Sein Assistent hat keine Aktivierungswort-Erkennung, daher hört es nur nach einem Tippen zu. Installiere die App (das Add-on) openWakeWord, füge sie unter Geräte & Dienste hinzu und wähle unter Einstellungen → Sprachassistenten ein Streaming-Aktivierungswort.
      - Il suo assistente non ha un motore per la parola di attivazione, quindi ascolta solo dopo un tocco. Installa l’app (add-on) openWakeWord, aggiungila in Dispositivi e servizi e scegli una parola di attivazione in streaming in Impostazioni → Assistenti vocali.
  no_speech_to_text:
    title:
      - "{display} cannot understand speech"
      - "{display} kann keine Sprache verstehen"
      - "{display} non può capire il parlato"
    description:
      - Its assistant has no speech-to-text engine. Install one, such as the Whisper app (add-on), and choose it under Settings → Voice assistants. For a wake word, install openWakeWord too.
      - Sein Assistent hat keine Spracherkennung. Installiere eine, etwa die App (das Add-on) Whisper, und wähle sie unter Einstellungen → Sprachassistenten. Installiere für ein Aktivierungswort auch openWakeWord.
      - Il suo assistente non ha un motore di riconoscimento vocale. Installane uno, come l’app (add-on) Whisper, e sceglilo in Impostazioni → Assistenti vocali. Per la parola di attivazione installa anche openWakeWord.

exceptions:
  sound_blocked:
    - "{display}: the browser blocks sound until someone touches the screen or presses a key."
    - "{display}: Der Browser blockiert den Ton, bis jemand den Bildschirm berührt oder eine Taste drückt."
    - "{display}: il browser blocca l’audio finché qualcuno non tocca lo schermo o preme un tasto."
  sound_failed:
    - "{display}: the sound could not be fetched or played."
    - "{display}: Der Ton konnte nicht geladen oder abgespielt werden."
    - "{display}: non è stato possibile caricare o riprodurre l’audio."
  sound_disconnected:
    - "{display}: no speaker is connected."
    - "{display}: Es ist kein Lautsprecher verbunden."
    - "{display}: nessun altoparlante è connesso."
  sound_skipped:
    - "{display}: the speaker was stopped, or stayed busy for two minutes, before this had its turn."
    - "{display}: Der Lautsprecher wurde gestoppt oder war zwei Minuten lang belegt, bevor dies an der Reihe war."
    - "{display}: l’altoparlante è stato fermato, o è rimasto occupato per due minuti, prima che arrivasse il turno."
  microphone_muted:
    - "{display}: the microphone is muted. Unmute it on the display’s device page."
    - "{display}: Das Mikrofon ist stummgeschaltet. Schalte es auf der Geräteseite des Displays ein."
    - "{display}: il microfono è muto. Riattivalo nella pagina del dispositivo."
