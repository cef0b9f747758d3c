# The demo house. house.py puts these entities into areas.

# camera.front_door, image.picture_of_the_day, sensor.outside_temperature with its past,
# weather.home, and mountains.jpg in the media folder.
demo_house:

input_boolean:
  front_door:
    name: Open the front door
    initial: false

input_number:
  living_room_temperature:
    name: Set the living room temperature
    min: 10
    max: 35
    step: 0.1
    initial: 21.5

input_text:
  note:
    name: Note
    initial: Back at six

template:
  - sensor:
      - name: Living room temperature
        unique_id: living_room_temperature
        state: "{{ states('input_number.living_room_temperature') }}"
        device_class: temperature
        state_class: measurement
        unit_of_measurement: °C
      - name: Bedroom temperature
        unique_id: bedroom_temperature
        state: "18.2"
        device_class: temperature
        state_class: measurement
        unit_of_measurement: °C
      - name: Kitchen humidity
        unique_id: kitchen_humidity
        state: "48"
        device_class: humidity
        state_class: measurement
        unit_of_measurement: "%"
      - name: Power
        unique_id: power
        state: >-
          {{ 230 + 40 * is_state('light.kitchen', 'on') + 60 * is_state('light.living_room', 'on') }}
        device_class: power
        state_class: measurement
        unit_of_measurement: W

  - binary_sensor:
      - name: Front door
        unique_id: front_door
        state: "{{ is_state('input_boolean.front_door', 'on') }}"
        device_class: door

  # With no state template, a light remembers what it was told.
  - light:
      - name: Kitchen
        unique_id: kitchen_light
        turn_on: []
        turn_off: []
      - name: Living room
        unique_id: living_room_light
        turn_on: []
        turn_off: []
