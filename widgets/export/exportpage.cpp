#include "widgets/export/exportpage.h"

#include "core/base/units.h"
#include "core/tasks/export/exportformat.h"
#include "widgets/export/servecard.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/jobbar.h"
#include "widgets/forms/modelpicker.h"
#include "widgets/forms/pathedit.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QFrame>
#include <QLineEdit>
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>
#include <QWidget>

namespace luthier {

ExportPage::ExportPage()
    : m_model(new ModelPicker("exportModel", tr("Checkpoint")))
    , m_format(makeChoice("exportFormat", tr("Format"),
                          {{tr("GGUF, for llama.cpp and Ollama"), "gguf"},
                           {tr("Merged model, for Transformers"), "merged"},
                           {tr("Adapter alone, for PEFT"), "peft"},
                           {tr("Adapter alone, for llama.cpp"), "gguf-adapter"}}))
    , m_type(makeChoice("exportType", tr("Precision")))
    , m_folder(new PathEdit(QDir::homePath()))
    , m_name(new QLineEdit)
    , m_uploadSource(new PathEdit)
    , m_export(new JobBar("export", tr("Export")))
    , m_serve(new ServeCard)
{
    auto *content = new QWidget;
    content->setMaximumWidth(fontMetrics().height() * 56);
    QVBoxLayout *column = makeColumn(content, spacing::xl, spacing::l);
    column->addWidget(makeHeading(tr("Export"), 1.6));
    column->addWidget(makeExportCard());
    column->addWidget(m_serve);
    column->addWidget(makeUploadCard());
    column->addStretch();
    makeColumn(this, 0, 0)->addWidget(makeScroller(content));
    offerTypes();
}

void ExportPage::setRuns(const std::vector<RunListing> &runs)
{
    m_model->setRuns(runs);
    m_serve->model()->setRuns(runs);
}

void ExportPage::choose(const QString &model)
{
    m_model->choose(model);
    if (m_serve->model()->isEnabled())
        m_serve->model()->choose(model);
}

QWidget *ExportPage::makeExportCard()
{
    m_folder->setObjectName("exportFolder");
    m_name->setObjectName("exportName");
    QFrame *card = makeFrame("card");
    QFormLayout *form = makeForm(card, tr("To this computer"));
    form->addRow(makeParagraph(tr("Each export is read back and compared with the checkpoint before it gets its name."),
                               "muted"));
    addField(form, tr("Checkpoint"), m_model);
    addField(form, tr("Format"), m_format);
    addField(form, tr("Precision"), m_type);
    addField(form, tr("Place"), m_folder->withBrowseButton(PathEdit::Target::Folder, tr("Place")));
    addField(form, tr("New folder"), m_name);
    auto *host = new HostChoice("exportHost", HostChoice::Use::Commands);
    host->setToolTip(tr("Where the work is done. The result comes to this computer."));
    host->addTo(form);
    form->addRow(m_export);

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportPage::offerTypes);
    for (const QComboBox *choice : std::initializer_list<QComboBox *>{m_model, m_type})
        connect(choice, &QComboBox::currentTextChanged, this, &ExportPage::updateForm);
    connect(m_export, &JobBar::requested, this, [this, host] {
        m_export->job().start({"export", host->option(), "--format", m_format->currentData().toString(), "--type",
                               m_type->currentData().toString(), "--out", destination()},
                              {m_model->reference()});
    });
    m_export->job().onResult<ExportResult>(this, [this](const ExportResult &result, const QString &notices) {
        const QLocale locale;
        m_uploadSource->setText(toQt(result.path.string()));
        m_export->showOutcome(
            tr("Exported %1 to %2\nChecked: KL divergence %3, and the same likeliest token at %4% of places.\n%5")
                .arg(toQt(formatBytes(result.bytes)), m_uploadSource->text(),
                     locale.toString(result.divergence.kl, 'g', 2),
                     locale.toString(100 * result.divergence.agreement, 'f', 1), notices));
    });
    return card;
}

QWidget *ExportPage::makeUploadCard()
{
    m_uploadSource->setObjectName("uploadSource");
    m_uploadSource->setPlaceholderText(tr("The folder of an export"));
    auto *id = new QLineEdit;
    id->setObjectName("uploadId");
    id->setPlaceholderText(tr("owner/name"));
    QComboBox *readers = makeChoice("uploadReaders", tr("Readers"),
                                    {{tr("Private"), false}, {tr("Public: anyone can download it"), true}});
    auto *bar = new JobBar("upload", tr("Upload"), "");

    QFrame *card = makeFrame("card");
    QFormLayout *form = makeForm(card, tr("To the Hub"));
    form->addRow(makeParagraph(
        tr("The export's README.md becomes the model card. Sign in on the Models page first, with a write token."),
        "muted"));
    addField(form, tr("Folder"), m_uploadSource->withBrowseButton(PathEdit::Target::Folder, tr("Folder")));
    addField(form, tr("Repository"), id);
    addField(form, tr("Readers"), readers);
    form->addRow(bar);

    const auto check = [=, this] {
        bar->setObstacle(m_uploadSource->text().isEmpty() ? tr("Export first, or choose a folder.")
                         : id->text().isEmpty()           ? tr("Name the repository.")
                                                          : QString());
    };
    connect(m_uploadSource, &QLineEdit::textChanged, this, check);
    connect(id, &QLineEdit::textChanged, this, check);
    check();
    connect(bar, &JobBar::requested, this, [=, this] {
        QStringList command{"hub", "upload"};
        if (readers->currentData().toBool())
            command << "--public";
        bar->job().start(command, {m_uploadSource->text(), id->text().trimmed()});
    });
    connect(&bar->job(), &CliJob::succeeded, this, [bar](const Json &result, const QString &notices) {
        bar->showOutcome(tr("Uploaded to %1\n%2").arg(toQt(result.at("url").get<std::string>()), notices));
    });
    return card;
}

void ExportPage::offerTypes()
{
    const std::map<std::string, QString> titles{{"auto", tr("As the model has it")},
                                                {"f16", tr("F16: 16 bits")},
                                                {"bf16", tr("BF16: 16 bits")},
                                                {"f32", tr("F32: exact, and twice the size")},
                                                {"q8_0", tr("Q8_0: half the size, nearly the same")},
                                                {"q6_k", tr("Q6_K: about two fifths of the size, very close")},
                                                {"q5_k_m", tr("Q5_K_M: a little smaller, and close")},
                                                {"q4_k_m", tr("Q4_K_M: about a third of the size, a little worse")}};
    m_type->clear();
    for (const std::string &type : exportTypes(exportFormatNamed(m_format->currentData().toString().toStdString())))
        m_type->addItem(titles.at(type), toQt(type));
    m_type->setEnabled(m_type->count() > 1);
}

void ExportPage::updateForm()
{
    static const QRegularExpression gaps("[^\\p{L}\\p{N}_.]+");
    const QString type = m_type->currentData().toString();
    QString name = m_model->plainText().section('/', -1, -1, QString::SectionSkipEmpty) + ' '
                   + m_format->currentData().toString() + (type == "auto" ? QString() : ' ' + type);
    m_name->setPlaceholderText(name.trimmed().replace(gaps, "-"));
    m_export->setObstacle(m_model->reference().isEmpty() ? tr("Choose a checkpoint.") : QString());
}

QString ExportPage::destination() const
{
    return QDir(m_folder->text())
        .filePath(m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().trimmed());
}

} // namespace luthier
