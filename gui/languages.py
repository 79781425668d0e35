"""The languages that the window speaks, and choosing one."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

__all__ = ["languages", "speak"]

_TRANSLATIONS = Path(__file__).parent / "translations"


def languages() -> dict[str, str]:
    """Each one's code, and its name in that language."""
    codes = sorted(path.stem.removeprefix("curtains_") for path in _TRANSLATIONS.glob("curtains_*.qm"))
    # Qt would say "American English".
    return {code: "English" if code == "en" else QLocale(code).nativeLanguageName() for code in codes}


def speak(app: QCoreApplication, code: str) -> None:
    """Call it before any text is made. A code that is not among `languages` means the system's."""
    if code and code in languages():
        QLocale.setDefault(QLocale(QLocale(code).language(), QLocale.system().territory()))
    qt_translations = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_translations), ("curtains", str(_TRANSLATIONS))):
        translator = QTranslator(app)
        if translator.load(QLocale(), name, "_", folder):
            app.installTranslator(translator)
