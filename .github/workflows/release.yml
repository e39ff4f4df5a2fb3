name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Match the tag with FyneApp.toml
        run: |
          . scripts/package/details.sh
          [ "$GITHUB_REF_NAME" = "v$VERSION" ] || fail "The tag is $GITHUB_REF_NAME, but FyneApp.toml says $VERSION."

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  linux-and-windows:
    needs: version
    runs-on: ubuntu-latest
    # A Linux program needs libraries as new as those it was built with.
    container: golang:1.26-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let Go read the commit, though another user owns the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: make package
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-windows
          path: dist/rookery*
          if-no-files-found: error

  macos:
    needs: version
    runs-on: macos-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false
      - name: Import the signing certificate, if there is one
        run: sh .github/import-certificate.sh
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
      - run: make package
        env:
          MACOS_SIGN_IDENTITY: ${{ secrets.MACOS_SIGN_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/rookery*
          if-no-files-found: error

  publish:
    needs: [test, linux-and-windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum rookery* >SHA256SUMS
      - name: Attach the packages to the release
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber rookery* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes rookery* SHA256SUMS
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
