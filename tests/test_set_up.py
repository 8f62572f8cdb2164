"""scripts/set-up.sh on pretend machines, whose programs are shell functions."""

import subprocess
from pathlib import Path

SCRIPT = Path(__file__).parent.parent / "scripts" / "set-up.sh"

DEBIAN_WITHOUT_A_LIBRARY = """
uname() { echo Linux; }
find() { echo a-font; }
ldd() { echo "libxcb-cursor.so.0 => not found"; }
env() { shift; "$@"; }
apt-get() { echo "ran apt-get $*"; }
id() { echo 1000; }
sudo() { return 1; }
"""


def set_up_qt(differences):
    script = f'set -eu; root=nowhere; . "$0"\n{DEBIAN_WITHOUT_A_LIBRARY}\n{differences}\nset_up_qt'
    run = subprocess.run(["bash", "-c", script, SCRIPT], capture_output=True, text=True, check=False)
    assert run.stdout == ""
    return run.returncode, run.stderr


def test_a_machine_that_lacks_nothing_hears_nothing():
    assert set_up_qt("ldd() { echo 'libc.so.6 => /lib/libc.so.6'; }") == (0, "")
    assert set_up_qt("uname() { echo Darwin; }") == (0, "")


def test_root_and_passwordless_sudo_install_the_libraries():
    for rights in ("id() { echo 0; }", 'sudo() { shift; "$@"; }'):
        code, said = set_up_qt(rights)
        assert code == 0
        assert "ran apt-get install" in said


def test_anyone_else_is_given_the_line_to_run():
    code, said = set_up_qt("")
    assert (code, "ran apt-get" in said) == (1, False)
    assert "sudo apt-get install -y libegl1 " in said
    assert " libxcb-cursor0 " in said


def test_a_system_without_apt_is_told_what_it_lacks():
    code, said = set_up_qt("has() { false; }")
    assert (code, "apt-get" in said) == (1, False)
    assert "libxcb-cursor.so.0" in said
