import pytest
from PySide6.QtCore import Qt

from tests.client.person import Person


@pytest.fixture
def person(qtbot, qapp):
    """Somebody at a fresh client, with animation off."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    person = Person(qtbot)
    yield person
    person.go_home()
