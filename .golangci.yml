version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - copyloopvar
    - durationcheck
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      # Text for a person's terminal: a failed write has nowhere to be reported.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      locale: UK
      # Comments only: identifiers follow Go and Fyne (Color, Center).
      mode: restricted
      # Names of packages and types, which comments have to mention.
      ignore-rules:
        - color
        - dialog
        - dialogs
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - rookery

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
