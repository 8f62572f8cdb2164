from tests.net.conftest import hosted  # noqa: F401
