import pytest
from PySide6.QtCore import Qt

from tests.client.tau_seti.admiral import Admiral


@pytest.fixture
def admiral(qtbot, qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    admiral = Admiral(qtbot)
    yield admiral
    admiral.go_home()
