#!/usr/bin/env bash
# Checks all of the packaging that Linux can. It needs micromamba, for actionlint.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$PWD/build/checks/installers
mkdir -p "$work"

[[ -x $work/tools/bin/actionlint ]] || micromamba create -y -q -p "$work/tools" -c conda-forge actionlint shellcheck
PATH=$work/tools/bin:$PATH actionlint .github/workflows/*.yml
echo "ok  the workflow"

# CPack drives makensis as it would on Windows, only with this system's programs as the files.
cpack --config build/CPackConfig.cmake -G NSIS -B "$work" -D CPACK_MONOLITHIC_INSTALL=ON >"$work/nsis.log" || { cat "$work/nsis.log" && exit 1; }
grep -q 'RequestExecutionLevel user' "$work"/_CPack_Packages/*/NSIS/project.nsi
makensis -WX -V2 "$work"/_CPack_Packages/*/NSIS/project.nsi
echo "ok  the installer's script"

sed -E "s|@folder@|$PWD/packaging/windows|; s|@manifest_resource@||; s|@PROJECT_VERSION[A-Z_]*@|1|g" packaging/windows/program.rc.in \
    | x86_64-w64-mingw32-windres --preprocessor=x86_64-w64-mingw32-gcc-posix --preprocessor-arg={-E,-xc,-DRC_INVOKED} -J rc -o "$work/program.o"
echo "ok  the icon and the version resource"

python3 - <<'END'
import json, plistlib, xml.dom.minidom
plistlib.load(open("packaging/macos/Info.plist.in", "rb"))
xml.dom.minidom.parse("packaging/windows/program.manifest")
json.load(open("vcpkg.json"))
END
cmake --list-presets=all >/dev/null
echo "ok  the syntax of Info.plist, the manifests and the presets"

desktop-file-validate packaging/linux/*.desktop
appstreamcli validate --no-net packaging/linux/*.metainfo.xml
echo "ok  the desktop and AppStream files"
