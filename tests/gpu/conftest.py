import gpulab
import luthier
import pytest


@pytest.fixture(autouse=True)
def on_the_gpu(monkeypatch):
    monkeypatch.setattr(luthier, "CLI", gpulab.program("luthier-cli"))
