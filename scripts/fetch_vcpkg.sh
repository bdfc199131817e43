#!/usr/bin/env bash
# Puts a shallow copy of vcpkg, with the versions that vcpkg.json asks for, into the folder that is given.
set -euo pipefail
manifest=$(dirname "${BASH_SOURCE[0]}")/../vcpkg.json
baseline=$(sed -n 's/.*"builtin-baseline": "\([0-9a-f]*\)".*/\1/p' "$manifest")
# The manifest overrides two ports with those of this later commit, so the list of versions must be this commit's.
checkout=1c67b4d422b926cf9e6601394dcc2d02e79a47c0

git init --quiet "$1"
git -C "$1" fetch --quiet --depth 1 "${VCPKG_REPOSITORY:-https://github.com/microsoft/vcpkg}" "$checkout" "$baseline"
git -C "$1" checkout --quiet "$checkout"
