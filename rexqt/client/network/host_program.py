"""`rexqt host`, run by a window. In a process of its own, the computers' thinking costs no frame."""

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from rexqt.core.text import BadInput, translate, verbatim
from rexqt.files.suite import command_line
from rexqt.net.hosting import Hosting, read_hosting

_TIME_TO_SAVE = 20_000


class HostProgram(QObject):
    ready = Signal()
    """`hosting` now has its port."""
    warned = Signal(object)
    failed = Signal(object)
    """Each with a `Message`."""

    def __init__(self, hosting: Hosting) -> None:
        """It must have been written."""
        super().__init__()
        self.hosting = hosting
        self._last_words = translate("net", "The host has stopped.")
        self._is_ready = self._is_stopping = False
        self._process = process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONIOENCODING", "utf-8")
        process.setProcessEnvironment(environment)
        process.readyReadStandardOutput.connect(self._note_readiness)
        process.readyReadStandardError.connect(self._pass_on_warnings)
        process.stateChanged.connect(self._note_state)

    def start(self) -> None:
        program, *arguments = command_line("rexqt")
        self._process.start(program, [*arguments, "host", self.hosting.save, "--for-window"])

    def stop(self) -> None:
        """It saves, and ends, when its input does."""
        self._is_stopping = True
        self._process.closeWriteChannel()
        if self._process.state() != QProcess.ProcessState.NotRunning:
            self._process.waitForFinished(_TIME_TO_SAVE)

    def _note_readiness(self) -> None:
        if self._is_ready or self._is_stopping:
            return
        self._is_ready = True
        try:
            self.hosting = read_hosting(self.hosting.folder)
        except BadInput as error:
            self.stop()
            self.failed.emit(error.message)
        else:
            self.ready.emit()

    def _pass_on_warnings(self) -> None:
        text = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        if lines := text.strip().splitlines():
            self._last_words = verbatim(lines[-1].removeprefix("rexqt: "))
            self.warned.emit(self._last_words)

    def _note_state(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning and not self._is_stopping:
            self._pass_on_warnings()
            self.failed.emit(self._last_words)
