import pytest
from PySide6.QtCore import Qt

from editors.spec_editor.filing import defaults_of
from tests.editors.spec_editor.designer import Designer
from tests.files.matches import REX


@pytest.fixture
def designer(qtbot, qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    designer = Designer(defaults_of(REX))
    yield designer
    designer.go_home()
