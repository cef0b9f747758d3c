blueprint:
  name: Doorbell on a display
  description: Shows the door's camera when the bell rings. An answer on one display clears them all.
  domain: automation
  homeassistant: {min_version: 2026.10.0}
  input:
    doorbell:
      name: Doorbell
      selector:
        entity:
          filter: {domain: [binary_sensor, event, input_button]}
    camera:
      name: Camera
      selector:
        entity:
          filter: {domain: camera}
    displays:
      name: Displays
      selector:
        target:
          entity: {integration: justai_display, domain: notify}
    heading:
      name: Heading
      default: Someone is at the door
      selector: {text: {}}
    seconds:
      name: Show it for
      default: 45
      selector:
        number: {min: 1, max: 600, unit_of_measurement: s, mode: box}
    layout:
      name: Size
      default: full
      selector:
        select:
          options:
            - {label: The whole screen, value: full}
            - {label: "Small, in a corner", value: corner}
    sound:
      name: Hear the visitor
      description: Needs a camera whose WebRTC stream has audio.
      default: false
      selector: {boolean: {}}
    chime:
      name: Chime
      default: true
      selector: {boolean: {}}
    close_label:
      name: Button that closes it
      default: Close
      selector: {text: {}}
    action_label:
      name: Button that acts
      description: Such as “Open the door”. Anyone at a display can press it. Empty means no such button.
      default: ""
      selector: {text: {}}
    on_press:
      name: What that button does
      default: []
      selector: {action: {}}

# A restart would cut off "unlock, wait, lock" when the bell rings again.
mode: parallel

variables:
  camera: !input camera
  sound: !input sound
  close_label: !input close_label
  action_label: !input action_label

triggers:
  # A binary sensor rings by turning on. An event or a button rings by taking a new time as its state.
  - trigger: state
    entity_id: !input doorbell
    not_from: unavailable
    not_to: [unavailable, unknown, "off"]

conditions:
  - "{{ trigger.from_state is not none and trigger.to_state is not none }}"

actions:
  - action: display.ask
    target: !input displays
    data:
      presentation_id: "{{ this.entity_id }}"
      priority: high
      layout: !input layout
      chime: !input chime
      timeout_s: !input seconds
      document:
        - {type: heading, text: !input heading, icon: "mdi:doorbell"}
        # A camera that was renamed or removed must not silence the bell.
        - >-
          {{ {"type": "camera", "entity_id": camera, "sound": sound} if states[camera] is not none
             else {"type": "notification", "level": "warning", "icon": "mdi:cctv-off", "text": camera} }}
      # The first has the focus, and a stray Enter must not open the door.
      options: >-
        {{ [{"label": close_label, "value": "close"}]
           + ([{"label": action_label, "value": "act"}] if action_label else []) }}
    response_variable: reply
  - if: "{{ reply.answer == 'act' }}"
    then: !input on_press
