import os

import pytest
from luthier import DATA

pytest.register_assert_rewrite("harness")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("LUTHIER_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def data():
    """The folder of real tokenizers, templates, configs and datasets."""
    if not (DATA / "datasets").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{DATA} is missing; set LUTHIER_TEST_DATA")
    return DATA


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """tiny("llama") is that model's folder."""
    from tinymodels import save_model

    folders = {}

    def folder_of(family):
        if family not in folders:
            folders[family] = save_model(tmp_path_factory.mktemp(family), family)
        return folders[family]

    return folder_of


@pytest.fixture
def mounts():
    from faultlab import Mounts

    namespace = Mounts()
    yield namespace
    namespace.close()
