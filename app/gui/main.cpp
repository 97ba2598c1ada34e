#include "app/gui/mainwindow.h"
#include "core/base/system.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Luthier");
    QApplication::setApplicationVersion(luthier::version());
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("recipe", QApplication::translate("main", "A recipe to open."), "[recipe]");
    parser.process(application);

    luthier::MainWindow window;
    if (!parser.positionalArguments().isEmpty())
        window.openRecipe(parser.positionalArguments().constFirst());
    window.show();
    return QApplication::exec();
}
