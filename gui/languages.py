"""Choosing the language of the window, and of Qt's own dialogs."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from present import languages

__all__ = ["speak"]


def speak(app: QCoreApplication, code: str) -> None:
    """Call it before any text is made. A code without a catalogue means the system's language."""
    if code in languages.codes():
        QLocale.setDefault(QLocale(QLocale(code).language(), QLocale.system().territory()))
    languages.speak(languages.best_of(QLocale().uiLanguages()))
    translator, folder = QTranslator(app), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(QLocale(languages.spoken()), "qtbase", "_", folder):
        app.installTranslator(translator)
