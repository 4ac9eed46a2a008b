# Users get the newest releases, not the pins. This shows a break before one of them meets it.
name: Unpinned

on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: unpinned-${{ github.ref }}

jobs:
  checks:
    name: Newest releases on Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # Some libraries' newest releases need a newer Python than the oldest.
        include:
          - { python: "3.11", sessions: check programs browser }
          - { python: "3.14", sessions: check programs }
          - { python: "3.15", sessions: tests }
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: ${{ matrix.python }}
      - run: pip install nox
      - run: npm update --package-lock-only
        working-directory: typescript
      - run: nox -s $SESSIONS
        env:
          SESSIONS: ${{ matrix.sessions }}
          CARDRULES_UNPINNED: "1"
