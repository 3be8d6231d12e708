import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bedside_cli import platforms
from harness.processes import PATIENCE

ROOT = Path(__file__).parents[2]
LINUX = {
    "system": "Linux",
    "machine": "x86_64",
    "libc_ver": ("glibc", "2.28"),
    "python_version_tuple": ("3", "11", "0"),
}
MAC = {"system": "Darwin", "machine": "arm64", "mac_ver": ("14.0",)}


@pytest.fixture
def refusal(monkeypatch):
    def refusal(differences):
        for name, value in (LINUX | differences).items():
            monkeypatch.setattr(platform, name, lambda value=value: value)
        try:
            platforms.refuse_unsupported()
        except SystemExit as refused:
            return refused.code

    return refusal


@pytest.mark.parametrize("system", [{}, {"machine": "aarch64"}, MAC, {"python_version_tuple": ("3", "14", "2")}])
def test_a_supported_system_passes(refusal, system):
    assert refusal(system) is None


@pytest.mark.parametrize(
    ("system", "cause"),
    [
        ({"python_version_tuple": ("3", "9", "6")}, "This is Python 3.9"),
        ({"python_version_tuple": ("3", "15", "0")}, "This is Python 3.15"),
        ({"libc_ver": ("glibc", "2.17")}, "This is Linux with glibc 2.17"),
        ({"libc_ver": ("", "")}, "This is Linux without glibc"),
        ({"machine": "armv7l"}, "This is Linux on armv7l"),
        ({"system": "FreeBSD"}, "This is FreeBSD on x86_64"),
        (MAC | {"machine": "x86_64"}, "This is macOS 14.0 on x86_64"),
        (MAC | {"mac_ver": ("13.6.1",)}, "This is macOS 13.6.1 on arm64"),
        ({"system": "Windows"}, "use WSL 2"),
    ],
)
def test_another_system_is_named_in_one_line(refusal, system, cause):
    [line] = refusal(system).splitlines()
    assert cause in line


def test_make_stops_before_it_installs_anything(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "cli").symlink_to(ROOT / "cli")
    (tmp_path / "sitecustomize.py").write_text("import platform\nplatform.machine = lambda: 's390x'\n")
    variables = {"PATH": os.environ["PATH"], "PYTHONPATH": str(tmp_path), "PYTHON": sys.executable}
    run = subprocess.run(
        ["make", "install"], cwd=tmp_path, env=variables, capture_output=True, text=True, timeout=PATIENCE
    )
    assert run.stderr.startswith("error: Bedside needs Python")
    assert not (tmp_path / ".venv").exists()


def test_the_command_refuses_windows():
    program = "import platform, bedside_cli.main as cli; platform.system = lambda: 'Windows'; cli.main()"
    run = subprocess.run([sys.executable, "-c", program, "up", "--help"], capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "WSL 2" in run.stderr
