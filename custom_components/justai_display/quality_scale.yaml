rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: Displays push.
  brands:
    status: done
    comment: The icon ships in the integration's brand folder.
  common-modules: done
  config-flow-test-coverage:
    status: done
    comment: Each step and error is run in a real Home Assistant, by tests/e2e.
  config-flow: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: There are no conditions of its own.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: There are no triggers of its own. Its events are documented.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: done
    comment: A code is accepted only while its browser is connected.
  test-before-setup:
    status: exempt
    comment: The browser connects to us, and may be away. The Connected sensor says so.
  unique-config-entry:
    status: done
    comment: A code works once, and a paired browser shows none.

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable: done
  integration-owner: done
  log-when-unavailable:
    status: exempt
    comment: A screen that is switched off is normal, and must not fill the log.
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: We hold no credentials for anything. A browser that lost its token is reconfigured.
  test-coverage:
    status: done
    comment: script/test --full fails unless the tests run over 95% of the lines of each module.

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: No address of a display is stored.
  discovery: done
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: An entry is one device. Its entities come and go with its capabilities.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity is noisy or rarely of use.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: An entry is one device, and deleting either deletes both.

  # Platinum
  async-dependency:
    status: exempt
    comment: No dependency does I/O. Those that compute for long run in the executor.
  inject-websession: done
  strict-typing: done
