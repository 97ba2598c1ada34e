#!/bin/sh
# probe.sh FOLDER: describes this machine, one fact a line. It needs no Luthier, and changes nothing.
folder=$1
case $folder in /*) ;; *) folder=$HOME/${folder#./} ;; esac
echo "folder $folder"
while [ ! -d "$folder" ]; do folder=$(dirname "$folder"); done
[ ! -w "$folder" ] || echo "writable yes"
df -Pk "$folder" | { read -r _ && read -r _ _ _ free _ && echo "disk $free"; }

echo "system $(uname -sm)"
echo "libc $(getconf GNU_LIBC_VERSION 2>/dev/null)"
for tool in tar gzip sha256sum; do
    command -v $tool >/dev/null || echo "lacks $tool"
done
echo "cores $(nproc)"
echo "load $(cut -d' ' -f1 /proc/loadavg)"
sed -n -e 's/^MemTotal: *\([0-9]*\).*/memory \1/p' -e 's/^MemAvailable: *\([0-9]*\).*/free \1/p' /proc/meminfo
! grep -q avx512_bf16 /proc/cpuinfo || echo "bf16 yes"
[ ! -e /dev/kfd ] || echo "rocm yes"
! command -v sbatch >/dev/null || echo "slurm $(sbatch --version)"

find /proc/[0-9]*/fd -lname '*/dev/accel[0-9]*' -o -lname '/dev/vfio/[0-9]*' 2>/dev/null | cut -d/ -f3 | sort -u |
    while read -r pid; do echo "chips $pid $(cat "/proc/$pid/comm")"; done
command -v nvidia-smi >/dev/null || exit 0
nvidia-smi | sed -n 's/.*CUDA Version: *\([0-9.]*\).*/cuda \1/p'
nvidia-smi --format=csv,noheader,nounits \
    --query-gpu=index,uuid,memory.total,memory.used,utilization.gpu,compute_cap,name | sed 's/^/gpu /'
nvidia-smi --format=csv,noheader --query-compute-apps=gpu_uuid,pid | while IFS=', ' read -r uuid pid; do
    echo "holder $uuid, $(stat -c %U "/proc/$pid" 2>/dev/null || echo someone) ($pid)"
done
