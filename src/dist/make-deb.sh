#!/bin/sh
# Turns the bundle into a .deb beside it. Takes the bundle, the version, a folder to work in, and the date.
set -eu
bundle=$1 version=$2 root=$3 date=$4
maintainer='The Hunch authors <hunch@example.invalid>'
architecture=$(dpkg --print-architecture)
umask 022

rm -rf "$root"
mkdir -p "$root/DEBIAN" "$root/usr/bin" "$root/usr/games" "$root/usr/lib/hunch" "$root/usr/share/doc/hunch"
cd "$root/usr"
tar -xzf "$bundle" --strip-components=1 -C lib/hunch
ln -s ../lib/hunch/bin/hunch games/hunch
# Neither root nor a container has /usr/games on its path.
ln -s ../lib/hunch/bin/hunch bin/hunch
mv lib/hunch/share/* share/
mv share/zsh/site-functions share/zsh/vendor-completions
gzip -9n share/man/man6/hunch.6
cat lib/hunch/LICENSE lib/hunch/THIRD-PARTY.txt - >share/doc/hunch/copyright <<END

On Debian, the common texts are also in /usr/share/common-licenses/Apache-2.0,
/usr/share/common-licenses/GPL-2, /usr/share/common-licenses/GPL-3 and
/usr/share/common-licenses/LGPL-3.
END
gzip -9n >share/doc/hunch/changelog.gz <<END
hunch ($version) stable; urgency=medium

  * Package Hunch $version with its own Java runtime.

 -- $maintainer  $(date -uRd "$date")
END
ln -s ../../../lib/hunch/licenses share/doc/hunch/licenses
rmdir lib/hunch/share
rm lib/hunch/bin/hunch.cmd

# Debian wants programs without their symbols. The package works either way.
if command -v strip >/dev/null; then
  find lib/hunch/runtime -type f \( -perm -u+x -o -name '*.so' \) -exec strip --strip-unneeded {} +
fi

# The runtime needs a C library as new as the one that its JDK was built against.
libc=$(grep -rahoE 'GLIBC_2\.[0-9]+' --include='*.so' --include=java --include=jspawnhelper lib/hunch/runtime |
  sort -t . -k 2n | tail -n 1)

cat >"$root/DEBIAN/control" <<END
Package: hunch
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk . | cut -f 1)
Depends: libc6 (>= ${libc#GLIBC_}), libgcc-s1, libstdc++6, zlib1g
Section: games
Priority: optional
Description: Number Guessing, Mastermind and Dice in the terminal
 Three games of deduction and chance, with a coach that reviews each round
 and tells skill from luck. This package holds its own Java runtime.
END
dpkg-deb --root-owner-group -Zxz -z2 --build "$root" "${bundle%/*}/hunch_${version}_$architecture.deb"
