name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build/vcpkg-cache,readwrite

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - name: Package the programs that were tested
        run: apt-get install -y --no-install-recommends dpkg-dev file && cpack --preset release
      - name: Install the packages, and launch them
        run: |
          apt-get install -y --no-install-recommends ./build/packages/*.deb xvfb xauth
          xvfb-run linkdesk --self-check
          linkdesk-server key create --data "$RUNNER_TEMP/store" --name check >/dev/null
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: build/packages/*.deb, if-no-files-found: error}

  windows:
    runs-on: windows-2022
    env:
      WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - id: cache
        uses: actions/cache/restore@v4
        with:
          path: build/vcpkg-cache
          key: windows-${{ hashFiles('vcpkg.json') }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: windows-${{ hashFiles('vcpkg.json') }}-
      - name: Fetch vcpkg
        shell: bash
        run: |
          scripts/fetch_vcpkg.sh "$RUNNER_TEMP/vcpkg"
          echo "VCPKG_ROOT=$RUNNER_TEMP/vcpkg" >>"$GITHUB_ENV"
      - run: choco install nsis --no-progress
      - name: Take in the certificate for signing
        if: env.WINDOWS_CERTIFICATE != ''
        env:
          CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:WINDOWS_CERTIFICATE))
          $password = ConvertTo-SecureString $env:CERTIFICATE_PASSWORD -AsPlainText -Force
          $certificate = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "WINDOWS_SIGNING_THUMBPRINT=$($certificate.Thumbprint)" >>$env:GITHUB_ENV
      - name: Build and package
        # The job's own limit would leave no time to save the cache.
        timeout-minutes: 300
        env:
          WINDOWS_CERTIFICATE: ""
        run: cmake --preset windows && cmake --build --preset windows && cpack --preset windows
      - name: Keep what vcpkg has built, even if the rest has failed
        if: always() && steps.cache.outcome == 'success'
        uses: actions/cache/save@v4
        with:
          path: build/vcpkg-cache
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Install, launch and uninstall; launch from the zip
        run: |
          function Invoke-Program($program, $arguments) {
            $process = Start-Process $program $arguments -Wait -PassThru -NoNewWindow
            if ($process.ExitCode -ne 0) { throw "$program exited with $($process.ExitCode)" }
          }
          $installed = "$env:LOCALAPPDATA\Programs\Linkdesk"
          Invoke-Program (Get-Item build/packages/*.exe).FullName /S
          Invoke-Program "$installed\linkdesk.exe" --self-check
          & "$installed\linkdesk-server.exe" key create --name check | Out-Null
          Invoke-Program "$installed\Uninstall.exe" /S
          if (Test-Path "$installed\linkdesk.exe") { throw "The program is still there" }
          if (-not (Test-Path "$env:LOCALAPPDATA\Linkdesk\links.sqlite3")) { throw "The data is gone" }
          Expand-Archive (Get-Item build/packages/*.zip).FullName "$env:RUNNER_TEMP\für unterwegs"
          Invoke-Program (Get-ChildItem "$env:RUNNER_TEMP\für unterwegs" -Recurse -Filter linkdesk.exe).FullName --self-check
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/packages/*.exe
            build/packages/*.zip
          if-no-files-found: error
      # Last, so that a failing test stops a release but still leaves packages to try.
      - run: ctest --preset windows

  macos:
    runs-on: macos-15
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v4
      - id: cache
        uses: actions/cache/restore@v4
        with:
          path: build/vcpkg-cache
          key: macos-${{ hashFiles('vcpkg.json') }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: macos-${{ hashFiles('vcpkg.json') }}-
      - name: Fetch vcpkg
        shell: bash
        run: |
          scripts/fetch_vcpkg.sh "$RUNNER_TEMP/vcpkg"
          echo "VCPKG_ROOT=$RUNNER_TEMP/vcpkg" >>"$GITHUB_ENV"
      - run: brew install autoconf autoconf-archive automake libtool ninja
      - name: Take in the credentials for signing
        if: env.MACOS_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          password=$(uuidgen)
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security list-keychains -d user -s "$keychain" login.keychain
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          xcrun notarytool store-credentials linkdesk --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
          echo MACOS_NOTARY_PROFILE=linkdesk >>"$GITHUB_ENV"
      - name: Build and package
        timeout-minutes: 300
        run: cmake --preset macos && cmake --build --preset macos && cpack --preset macos
      - name: Keep what vcpkg has built, even if the rest has failed
        if: always() && steps.cache.outcome == 'success'
        uses: actions/cache/save@v4
        with:
          path: build/vcpkg-cache
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Launch from the image
        run: |
          hdiutil attach build/packages/*.dmg -mountpoint "$RUNNER_TEMP/image" -nobrowse
          "$RUNNER_TEMP/image/Linkdesk.app/Contents/MacOS/Linkdesk" --self-check
      - uses: actions/upload-artifact@v4
        with: {name: macos, path: build/packages/*.dmg, if-no-files-found: error}
      - run: ctest --preset macos

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {path: packages, merge-multiple: true}
      - name: Publish the packages, with their checksums
        working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # This fails if the tag is not the version that was built.
          ls -- *"-${GITHUB_REF_NAME#v}-"*.exe
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* ../SHA256SUMS --repo "$GITHUB_REPOSITORY" --verify-tag \
            --title "Linkdesk ${GITHUB_REF_NAME#v}" \
            --notes "Before you upgrade, read $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs/upgrading.md"
