#!/usr/bin/env bash
# Makes the manual's pictures again, from the tour that tests/flows/tour_test.cpp takes through the sample data.
# All its pictures, dark and German ones too, stay in build/screenshots.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
shots=$PWD/build/screenshots
mkdir -p "$shots"

# The same typeface on every machine.
cat >"$shots/fonts.conf" <<'END'
<fontconfig>
  <match><edit name="family" mode="prepend" binding="strong"><string>Inter</string></edit></match>
  <include>/etc/fonts/fonts.conf</include>
  <match target="font"><edit name="rgba"><const>none</const></edit></match>
</fontconfig>
END
FONTCONFIG_FILE=$shots/fonts.conf LINKDESK_SCREENSHOTS=$shots build/tests/window_tests tour_test

for name in welcome shortener today links routing campaigns import report comparison slide rehearsal draft draft-sms; do
    cp "$shots/light-$name.png" "docs/images/$name.png"
done
cp "$shots/dark-details.png" docs/images/details-dark.png
