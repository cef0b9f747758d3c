name: HACS

on:
  push:
    branches: [main]
  pull_request:
  # The rules change even when this repository does not.
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-24.04
    steps:
      - uses: hacs/action@main
        with:
          category: integration
