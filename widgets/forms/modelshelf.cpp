#include "widgets/forms/modelshelf.h"

#include "core/base/units.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"
#include "widgets/parts/table.h"
#include "widgets/services/backgroundjob.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace luthier {
namespace {

class ModelDialog : public QDialog
{
public:
    ModelDialog(QWidget *parent, bool wantsImages, const std::function<void(const QString &)> &chosen)
        : QDialog(parent)
        , m_table(new Table("modelShelf", QObject::tr("Models")))
    {
        setObjectName("modelDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(QObject::tr("Choose a Model"));
        resize(fontMetrics().height() * 48, fontMetrics().height() * 30);
        QPushButton *folder = makeButton("modelFolder", QObject::tr("A folder…"), "folder");
        QPushButton *cancel = makeButton("cancelModel", QObject::tr("Cancel"));
        QPushButton *use = makeButton("useModel", QObject::tr("Use this model"), nullptr, "primary");
        use->setEnabled(false);
        QHBoxLayout *buttons = makeRow(nullptr, 0, spacing::s);
        buttons->addWidget(folder);
        buttons->addWidget(makeParagraph(QObject::tr("The Models page searches the Hub for more."), "muted"), 1);
        buttons->addWidget(cancel);
        buttons->addWidget(use);
        QVBoxLayout *column = makeColumn(this, spacing::l, spacing::m);
        column->addWidget(m_table, 1);
        column->addLayout(buttons);
        use->setDefault(true);

        const auto finish = [this, chosen](const QString &reference) {
            chosen(reference);
            accept();
        };
        connect(m_table, &Table::rowChosen, use, [use](int row) { use->setEnabled(row >= 0); });
        connect(m_table, &Table::itemDoubleClicked, use, &QPushButton::click);
        connect(use, &QPushButton::clicked, this,
                [this, finish] { finish(m_offers.at(m_table->chosenRow()).reference); });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(folder, &QPushButton::clicked, this, [this, finish] { askForFolder(this, windowTitle(), finish); });
        m_job.start([](const StopCheck &) { return listModelOffers(); },
                    [this, wantsImages](const std::vector<ModelOffer> &offers) {
                        m_offers = offers;
                        std::erase_if(m_offers, [&](const ModelOffer &offer) {
                            return wantsImages && offer.readsImages == false;
                        });
                        showOffers(m_table, m_offers);
                        m_table->chooseRow(0);
                    },
                    [this](const QString &message) { m_table->setEmptyText(message); });
    }

private:
    Table *m_table;
    std::vector<ModelOffer> m_offers;
    BackgroundJob m_job;
};

} // namespace

void showOffers(Table *table, const std::vector<ModelOffer> &offers)
{
    table->clear();
    table->setColumns({QObject::tr("Model"), QObject::tr("Size"), QObject::tr("Fits here"), QObject::tr("Source")},
                      {0});
    table->setTextElideMode(Qt::ElideLeft);
    for (const ModelOffer &offer : offers)
        table->addRow({offer.name,
                       offer.size.parameters > 0 ? toQt(formatCount(std::llround(offer.size.parameters))) : QString(),
                       offer.fit, offer.describeSource()});
}

QPushButton *makeModelButton(const QString &objectName, const std::function<void(const QString &)> &chosen,
                             const std::function<bool()> &wantsImages)
{
    QPushButton *button = makeButton(objectName, QObject::tr("Choose…"));
    button->setAccessibleName(QObject::tr("Choose a Model"));
    QObject::connect(button, &QPushButton::clicked, button,
                     [=] { (new ModelDialog(button->window(), wantsImages && wantsImages(), chosen))->open(); });
    return button;
}

} // namespace luthier
