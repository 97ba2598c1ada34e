#!/usr/bin/env bash
# Makes build/package/luthier-VERSION-linux-ARCH.tar.gz, and a .deb that puts the same folder in /opt. Run from the
# repository root, after a build.
set -euo pipefail
umask 022
version=$(build/bin/luthier-cli --version)
out=$PWD/build/package
stage=$out/stage
name=luthier-$version-linux-$(uname -m)
architecture=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')
pack=(tar --sort=name --owner=0 --group=0 --numeric-owner)

rm -rf "$out"
cmake --install build --prefix "$stage/opt/luthier" >/dev/null
"${pack[@]}" -C "$stage/opt" --transform "s,^luthier,$name,S" -czf "$out/$name.tar.gz" luthier &
tarball=$!

(cd "$stage/opt/luthier" && find bin/luthier* share/{applications,icons,metainfo,bash-completion,fish} -type f) |
    while read -r file; do
        mkdir -p "$stage/usr/$(dirname "$file")"
        ln -s "/opt/luthier/$file" "$stage/usr/$file"
    done
mkdir -p "$stage/usr/share/"{doc,zsh/vendor-completions} "$out/deb"
ln -s /opt/luthier/share/zsh/site-functions/_luthier-cli "$stage/usr/share/zsh/vendor-completions/"
ln -s /opt/luthier/share/doc/luthier "$stage/usr/share/doc/"

cd "$out/deb"
echo 2.0 >debian-binary
cat >control <<END
Package: luthier
Version: $version
Architecture: $architecture
Maintainer: The Luthier project
Installed-Size: $(du -sk "$stage" | cut -f1)
Depends: libc6 (>= 2.34)
Recommends: fontconfig-config, fonts-dejavu-core, openssh-client, xkb-data
Suggests: fonts-noto-cjk
Section: science
Priority: optional
Description: workbench for fine-tuning language models
 Pick a model and data, learn whether the run fits, train here or on a remote
 GPU or TPU host, watch it live, and compare the results.
END
"${pack[@]}" -czf control.tar.gz ./control
"${pack[@]}" -C "$stage" -c . | zstd -q -7 -T0 -o data.tar.zst
"$(g++ -print-prog-name=ar)" rcD "../luthier_${version}_$architecture.deb" debian-binary control.tar.gz data.tar.zst
wait "$tarball"
cd "$out"
rm -rf deb stage
du -h --si -- "$out"/*
