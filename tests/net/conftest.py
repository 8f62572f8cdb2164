import pytest

from tests.net.parties import HostThread


@pytest.fixture
def hosted(tmp_path):
    """Starts hosts, and stops them afterwards."""
    hosts = []

    def start(match, **options):
        hosts.append(HostThread(match, tmp_path / "hosted.rexsave", **options))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()
