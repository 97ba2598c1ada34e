#include "widgets/parts/filechoice.h"
#include <QFileDialog>

namespace luthier {
namespace {

QFileDialog *makeDialog(QWidget *parent, const QString &title, const QString &filter,
                        const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

} // namespace

void askForFile(QWidget *parent, const QString &title, const QString &filter,
                const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, filter, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askWhereToSave(QWidget *parent, const QString &title, const QString &name,
                    const std::function<void(const QString &)> &chosen)
{
    const QString suffix = name.section('.', -1);
    QFileDialog *dialog = makeDialog(parent, title, "*." + suffix, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name);
    dialog->open();
}

} // namespace luthier
