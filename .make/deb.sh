#!/bin/sh
# usage: deb.sh VERSION FOLDER
# Builds with Debian's own flags and leaves the package in FOLDER. It needs no root.
set -eu
umask 022
version=$1 folder=$2
work=$folder/deb
root=$work/debian/anneal # where dpkg-shlibdeps expects a package's files

flags() { DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get "$1"; }

rm -rf "$work/debian"
${MAKE:-make} install BUILD="$work" DESTDIR="$root" PREFIX=/usr \
    CPPFLAGS="$(flags CPPFLAGS)" CFLAGS="$(flags CFLAGS)" LDFLAGS="$(flags LDFLAGS)"
strip --remove-section=.comment "$root/usr/bin/anneal"
find "$root/usr/share" -path '*/share/man/*' -type f -exec gzip -9n {} +
find . -maxdepth 1 -name '*.md' -exec install -D -m 644 -t "$root/usr/share/doc/anneal" {} +

# apt installs what is recommended, and installing openssh-server opens port 22 to the network.
# So the classroom's harmless needs are recommended, and the server is only suggested.
cat >"$work/debian/control" <<CONTROL
Source: anneal
Section: education
Priority: optional
Maintainer: ${MAINTAINER:-The anneal project}

Package: anneal
Architecture: any
Depends: \${shlibs:Depends}
Recommends: libnss-wrapper, openssh-client
Suggests: openssh-server, man-db, bash-completion
Description: course on simulated annealing, live in the terminal
 Lessons that run the optimizer as you watch, with crowds of chains, exact
 theory, races between methods, and a sandbox for your own problems.
 .
 To host a class, "anneal serve" starts a private copy of the sshd program
 from openssh-server. It has no use for that package's system service.
CONTROL
cat >"$work/debian/changelog" <<CHANGELOG
anneal ($version) unstable; urgency=medium

  * Built from the source of version $version.

 -- The anneal project <>  $(date -R)
CHANGELOG

mkdir "$root/DEBIAN"
(
    cd "$work"
    dpkg-shlibdeps debian/anneal/usr/bin/anneal
    dpkg-gencontrol -Pdebian/anneal
    cd debian/anneal
    find usr -type f -exec md5sum {} + >DEBIAN/md5sums
)
dpkg-deb --root-owner-group --build "$root" "$folder"
