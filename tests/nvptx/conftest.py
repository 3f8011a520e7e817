import pytest

import gpudsl


@pytest.fixture(scope="session")
def gpu(bundled):
    return gpudsl.Emulator(bundled("nvptx"), "sm_90a", "+ptx87", max_steps=20_000)
