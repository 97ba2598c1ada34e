"""The tiny model of the stored home, for tests that need one and have no other use for PyTorch."""

from luthier import ROOT

FOLDER = ROOT / "tests/release/homes/format-1"
MODEL_FILES = {path.name: path.read_bytes() for path in (FOLDER / "model").iterdir()}
CHECKPOINT = FOLDER / "home/runs/stored/checkpoints/step-000002"
ADAPTER_FILES = {path.name: path.read_bytes() for path in CHECKPOINT.glob("adapter_*")}
ROWS = FOLDER / "rows.jsonl"
