#!/bin/sh
# Runs a command with a nearly full disk. It needs a mount namespace of its own.
# usage: small-disk.sh FOLDER FREE_PAGES COMMAND...
folder=$1
mount -t tmpfs -o "size=$((($2 + 1) * 4096))" none "$folder" || exit
echo "takes one page" >"$folder/.filler"
shift 2
"$@"
echo "status $?, files left: $(find "$folder" -mindepth 1 ! -name .filler | wc -l)"
