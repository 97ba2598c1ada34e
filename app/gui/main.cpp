#include "app/gui/mainwindow.h"
#include "core/base/system.h"
#include "core/services/translations.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

#include <clocale>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    // Qt has just taken the system's locale, under which a library could write a decimal comma into a file.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setApplicationName("Luthier");
    QApplication::setApplicationVersion(luthier::version());
    QApplication::setDesktopFileName("luthier");
    luthier::installTranslation(luthier::MainWindow::chosenLanguage());
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("recipe", QObject::tr("A recipe to open."), "[recipe]");
    parser.process(application);

    auto window = std::make_unique<luthier::MainWindow>(parser.positionalArguments().value(0));
    window->show();
    const int code = QApplication::exec();
    if (!window->wantsRestart())
        return code;
    window.reset(); // which lets go of its draft
    return QProcess::startDetached(QApplication::applicationFilePath(), {}) ? code : 1;
}
