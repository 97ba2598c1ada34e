"""The rows of the table that generate."""

from itertools import product
from pathlib import Path

import luthier
import shapes
from apiserver import serving
from contenders import last_json, run_llama
from servers import llama_serving, tokens_a_second
from table import MEASURE, Table

WEIGHTS = (
    (16, "none", ("f16", "bf16")),
    (8, "int8", ("q8_0",)),
    (4, "nf4", ("q4_k_m",)),
)  # bits, our name and llama.cpp's


def gguf_files(table: Table, kinds: tuple[str, ...]) -> list[Path]:
    files = [table.folder / f"{kind}.gguf" for kind in kinds]
    for file in files:
        if not file.exists():
            luthier.export(table.model, file, "gguf", "--type", file.stem)
    return files


def server(table: Table) -> None:
    for bits, quantization, kinds in WEIGHTS[:2]:
        with serving(table.model, "--quantize", quantization) as running:
            ours = tokens_a_second(running, str(table.model))
        peer = 0.0
        for file, flash in product(gguf_files(table, kinds[-1:]), ("on", "off")):
            with llama_serving(
                table.peers / "llama-server", file, "-t", table.limits["threads"], "-fa", flash
            ) as running:
                peer = max(peer, tokens_a_second(running, file.name))
        times = table.ratio(ours / peer, table.with_bf16(2, 1.3), "{:.2f}x")
        table.row(f"serving 16 clients, {bits} bits, tokens/s", ours, peer, "", times)


def generation(table: Table) -> None:
    """The limit of decoding is that of the bytes really read: the head stays in 16 bits, and NF4 has its scales."""
    layers, head, _ = shapes.sizes_of(table.model)
    program, threads = table.peers / "llama-batched-bench", table.limits["threads"]
    bandwidth = max(table.limits["bandwidth"], last_json(MEASURE, "limits")["bandwidth"])  # neighbours make it vary
    for (bits, quantization, kinds), batch in product(WEIGHTS, (1, 8)):
        ours = last_json(MEASURE, "generate", table.model, quantization, batch, 128, 32)
        peers = [run_llama(program, file, batch, 128, 32, threads) for file in gguf_files(table, kinds)]
        limits = {"prefill": table.limits["flops"] / (2 * layers)}
        limits["decode"] = batch * bandwidth / (layers * (4.5 if bits == 4 else bits) / 8 + 2 * head)
        for phase, limit in limits.items():
            peer = float(max(one[phase] for one in peers))
            times = table.with_bf16(4, 1) if (phase, batch) == ("decode", 8) and bits > 4 else 1
            share = {16: 0.8, 8: 0.7}.get(bits) if (phase, batch) == ("decode", 1) else None
            result = table.ratio(ours[phase] / peer, times, "{:.2f}x")
            result += "; " + table.ratio(ours[phase] / limit, share, "{:.0%}")
            table.row(
                f"{phase}, {bits} bits, batch {batch}, tokens/s", ours[phase], peer, limit, f"{result} of the limit"
            )
