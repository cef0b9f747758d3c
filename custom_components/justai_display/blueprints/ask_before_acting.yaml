blueprint:
  name: Ask on a display before acting
  description: Asks a question, and acts if someone says yes. The first answer counts.
  domain: automation
  homeassistant: {min_version: 2026.10.0}
  input:
    when:
      name: When
      selector: {trigger: {}}
    question:
      name: Question
      selector: {text: {}}
    displays:
      name: Displays
      selector:
        target:
          entity: {integration: justai_display, domain: notify}
    on_yes:
      name: After a yes
      description: Anyone at a display can say yes.
      selector: {action: {}}
    on_silence:
      name: Without an answer
      description: Runs if time runs out, the question is dismissed, or no display could show it.
      default: []
      selector: {action: {}}
    seconds:
      name: Wait for
      default: 120
      selector:
        number: {min: 1, max: 86400, unit_of_measurement: s, mode: box}
    yes_label:
      name: Button for yes
      default: "Yes"
      selector: {text: {}}
    no_label:
      name: Button for no
      default: "No"
      selector: {text: {}}
    chime:
      name: Chime
      default: true
      selector: {boolean: {}}

# While the question is open, it is not asked again.
mode: single
max_exceeded: silent

triggers: !input when

actions:
  - action: display.ask
    target: !input displays
    data:
      message: !input question
      timeout_s: !input seconds
      chime: !input chime
      options:
        - {label: !input yes_label, value: accept}
        - {label: !input no_label, value: decline}
    response_variable: reply
    # Displays that were disabled or removed cannot answer either.
    continue_on_error: true
  - choose:
      - conditions: "{{ reply is not defined or reply.answer is none }}"
        sequence: !input on_silence
      - conditions: "{{ reply.answer == 'accept' }}"
        sequence: !input on_yes
