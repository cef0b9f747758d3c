# The demo house. house.py puts these entities into areas.

# camera.front_door, image.picture_of_the_day, sensor.outside_temperature with its past,
# weather.home, light.ceiling, climate.thermostat,
# media_player.kitchen_speaker, todo.shopping_list, three calendars, and mountains.jpg and
# waves.webm in the media folder.
demo_house:

input_boolean:
  front_door:
    name: Open the front door
    initial: false
  kitchen_window:
    name: Open the kitchen window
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
      - name: Kitchen temperature
        unique_id: kitchen_temperature
        state: "21.4"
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
      - name: Kitchen window
        unique_id: kitchen_window
        state: "{{ is_state('input_boolean.kitchen_window', 'on') }}"
        device_class: window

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
      - name: Worktop
        unique_id: worktop_light
        icon: mdi:led-strip-variant
        turn_on: &nothing [{delay: 0}]
        turn_off: *nothing
        set_level: *nothing

  - cover:
      - name: Blinds
        unique_id: blinds
        device_class: blind
        set_cover_position: *nothing
        stop_cover: *nothing
      - name: Garage
        unique_id: garage
        device_class: garage
        open_cover: *nothing
        close_cover: *nothing

  - fan:
      - name: Extractor
        unique_id: extractor
        speed_count: 3
        turn_on: *nothing
        turn_off: *nothing
        set_percentage: *nothing

  - lock:
      - name: Back door
        unique_id: back_door
        lock: *nothing
        unlock: *nothing

alarm_control_panel:
  - platform: manual
    name: Alarm
    code: "1234"
    code_arm_required: false
    arming_time: 0

scene:
  - name: Cooking
    id: cooking
    icon: mdi:pot-steam
    entities: {light.ceiling: "on", light.worktop: "on"}
  - name: Dinner
    id: dinner
    icon: mdi:silverware-fork-knife
    entities: {light.ceiling: {state: "on", brightness: 90}, light.worktop: "off"}
