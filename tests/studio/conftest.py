import os
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from studio.driving import Studio, served

STUDIO = Path(__file__).parents[2] / "studio"
# As it is before any fixture moves the cache, in which the build keeps what it has fetched.
ENVIRONMENT = dict(os.environ)


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The built site. Workers that run side by side build it once."""
    base = tmp_path_factory.getbasetemp()
    stamp = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "studio-is-built"
    with FileLock(stamp.with_suffix(".lock")):
        if not stamp.exists():
            subprocess.run([STUDIO / "build"], check=True, env=ENVIRONMENT)
            stamp.touch()
    return STUDIO / "dist"


@pytest.fixture(scope="session")
def site(dist):
    """Its address, which has a sub-path."""
    with served(dist.parent) as address:
        yield f"{address}dist/"


@pytest.fixture(scope="module")
def shared_studio(browser, site):
    context = browser.new_context(
        viewport={"width": 1440, "height": 900}, locale="en-US", service_workers="block"
    )
    yield Studio(context, site)
    context.close()


@pytest.fixture
def studio(shared_studio):
    """At the first screen. A file's tests share one page, as Python takes seconds to start."""
    yield shared_studio.go_home()
    shared_studio.check_nothing_went_wrong()
