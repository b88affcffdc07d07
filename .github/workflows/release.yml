# Publishes every edition when a tag such as v0.1.0 is pushed.
# It passes actionlint, but it has never been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency: release

jobs:
  build:
    runs-on: ubuntu-24.04
    # The system that the scripts are tested on, and whose Wine the check was written for.
    container:
      image: python:3.14-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 90
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: The tag is the project's version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - run: scripts/test
      - run: scripts/release --check
      - uses: actions/upload-artifact@v7
        with:
          name: editions
          path: dist
          if-no-files-found: error

  downloads:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: editions
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          zip --quiet --recurse-paths lemontable-site.zip site
          sha256sum lemontable* >SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            lemontable* LICENSES.txt SHA256SUMS.txt

  site:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: editions
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
