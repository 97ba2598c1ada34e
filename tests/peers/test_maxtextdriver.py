"""The parts of MaxText's driver that need no MaxText. ./dev accept tpu has the rest."""

import importlib
import json

import pytest
from luthier import ROOT


def test_only_an_earlier_editions_examples_may_differ(tmp_path, monkeypatch, capsys):
    for name, value in {"LUTHIER_RUN": str(tmp_path), "NODE_RANK": "0", "NNODES": "1"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    monkeypatch.syspath_prepend(ROOT / "resources/host")
    driver, marker = importlib.import_module("maxtextdriver"), tmp_path / "luthier.json"

    def resume(data, created=5):
        driver.require_same_run({"output": "", "identity": {"data": data, "created": created, "edition": 2}}, marker)

    marker.write_text(json.dumps({"data": "old", "created": 5}))
    with pytest.raises(driver.RefusedError):
        resume("old", created=6)
    resume("corrected")
    assert "other examples" in capsys.readouterr().out
    resume("corrected")
    assert not capsys.readouterr().out
    with pytest.raises(driver.RefusedError):
        resume("edited")
