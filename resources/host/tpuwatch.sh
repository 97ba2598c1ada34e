#!/bin/sh
# Runs as root at each boot of a TPU that Luthier made, and deletes that TPU when its time is up or its run says so.
# Luthier puts these before it: request (the address of the queued resource), seconds (of life from the first boot, or
# nothing) and marker (a file).
# shellcheck disable=SC2154
born=/var/tmp/luthier-born
[ -s $born ] || date +%s >$born

delete() {
    token=$(curl -sf -m 20 -H Metadata-Flavor:Google \
        "http://${GCE_METADATA_HOST:-metadata.google.internal}/computeMetadata/v1/instance/service-accounts/default/token" |
        sed -n 's/.*"access_token" *: *"\([^"]*\)".*/\1/p')
    echo "Authorization: Bearer $token" | curl -sf -m 60 -H @- -X DELETE "$request?force=true"
}

watch() {
    until [ -e "$marker" ] || { [ -n "$seconds" ] && [ $(($(date +%s) - $(cat $born))) -ge "$seconds" ]; }; do
        sleep 2
    done
    until delete; do sleep 30; done
}

watch </dev/null >/var/tmp/luthier-watch.log 2>&1 &
