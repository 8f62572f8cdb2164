"""The languages that have a catalogue, and speaking one."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from rexqt.core.text import Message
from rexqt.files.bundled import bundled
from rexqt.ui.theme import SYSTEM

ENGLISH = "en"


def languages() -> list[str]:
    """Their codes."""
    return sorted(path.stem.removeprefix("rexqt_") for path in bundled("i18n").glob("rexqt_*.qm"))


def own_name(language: str) -> str:
    """What its speakers call it. Qt's names for these two tell of one country's."""
    name = {"en": "English", "es": "Español"}.get(language) or QLocale(language).nativeLanguageName()
    return name[:1].upper() + name[1:]


def translations(message: Message) -> dict[str, str]:
    """Of one without gaps, in each language whose catalogue has it."""
    found = {}
    for language in languages():
        catalogue = QTranslator()
        catalogue.load(f"rexqt_{language}", str(bundled("i18n")))
        if wording := catalogue.translate(message.context, message.source, message.note):
            found[language] = wording
    return found


def speak(app: QCoreApplication, language: str = SYSTEM) -> None:
    """For windows made from now on. Numbers and dates are the system's, unless it has another language."""
    locale = QLocale.system()
    spoken = [tag.partition("-")[0] for tag in locale.uiLanguages()]
    if language == SYSTEM:
        language = next((code for code in spoken if code in languages()), ENGLISH)
    elif language not in spoken[:1]:
        locale = QLocale(language)
    QLocale.setDefault(locale)
    ours, qts = str(bundled("i18n")), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    # The last is asked first, so that a string which a catalogue lacks still has its English singular.
    catalogues = {f"rexqt_{ENGLISH}": ours, f"qtbase_{language}": qts, f"rexqt_{language}": ours}
    for name, folder in catalogues.items():
        if (translator := QTranslator(app)).load(name, folder):
            app.installTranslator(translator)
