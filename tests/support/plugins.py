"""Third-party agents, installed where a daemon finds them."""

import os
import shutil
import subprocess
import sys


def installed(package, folder):
    """The environment of a daemon that has the package."""
    source, site = shutil.copytree(package, folder / "source"), folder / "site"
    # Its own build backend makes the wheel, with no installer and no network. A wheel is installed by unpacking it.
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    shutil.unpack_archive(next(source.glob("dist/*.whl")), site, "zip")
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))}
