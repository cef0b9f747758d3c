# Entities. Each text is [English, German, Italian].

entity:
  binary_sensor:
    connected:
      name: [Connected, Verbunden, Connesso]
    visible:
      name: [Visible, Sichtbar, Visibile]
      state:
        "on": [Visible, Sichtbar, Visibile]
        "off": [Not visible, Nicht sichtbar, Non visibile]
  event:
    interaction:
      name: [Interaction, Interaktion, Interazione]
      state_attributes:
        event_type:
          state:
            interaction: [Pressed, Gedrückt, Premuto]
  sensor:
    showing:
      name: [Showing, Anzeige, In mostra]
      state:
        idle: [Nothing, Nichts, Niente]
        personal: [Personal content, Persönlicher Inhalt, Contenuto personale]
      state_attributes:
        count:
          name: [Open presentations, Offene Präsentationen, Presentazioni aperte]
