import subprocess
import sys
import zipfile

from tests.support import ROOT


def test_the_wheel_is_pure_python_and_holds_every_file_of_the_site(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = tmp_path.glob("*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    files = (file for file in (ROOT / "src").rglob("*") if file.is_file() and file.suffix != ".pyc")
    assert {file.relative_to(ROOT / "src").as_posix() for file in files} <= packed
