#include "widgets/playground/correction.h"

#include "core/base/error.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace luthier {

void askForCorrection(QWidget *parent, const QString &reply, const std::function<void(const QString &)> &save)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Correct the Answer"));
    dialog->resize(dialog->fontMetrics().height() * 38, dialog->fontMetrics().height() * 20);
    auto *text = new QPlainTextEdit(reply);
    text->setObjectName("correction");
    text->setTabChangesFocus(true);
    QLabel *problem = makeParagraph({}, "problem");
    QPushButton *cancel = makeButton("cancelCorrection", QObject::tr("Cancel"));
    QPushButton *saving = makeButton("saveCorrection", QObject::tr("Save as a training row"), nullptr, "primary");
    QHBoxLayout *buttons = makeRow(nullptr, 0, spacing::s);
    buttons->addWidget(problem, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(saving);
    QVBoxLayout *column = makeColumn(dialog, spacing::l, spacing::m);
    column->addWidget(withCaption(QObject::tr("The answer that the model should have given"), text), 1);
    column->addLayout(buttons);

    const auto allowSaving = [text, saving] { saving->setEnabled(!text->toPlainText().trimmed().isEmpty()); };
    allowSaving();
    QObject::connect(text, &QPlainTextEdit::textChanged, dialog, allowSaving);
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(saving, &QPushButton::clicked, dialog, [=] {
        try {
            save(text->toPlainText());
            dialog->accept();
        } catch (...) {
            problem->setText(toQt(currentError().what()));
        }
    });
    dialog->open();
}

} // namespace luthier
