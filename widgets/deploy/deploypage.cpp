#include "widgets/deploy/deploypage.h"

#include "core/base/units.h"
#include "core/tasks/export/exportformat.h"
#include "widgets/deploy/servecard.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/jobbar.h"
#include "widgets/forms/modelpicker.h"
#include "widgets/forms/pathedit.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QFontDatabase>
#include <QFormLayout>
#include <QFrame>
#include <QGuiApplication>
#include <QLineEdit>
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>
#include <QWidget>

namespace luthier {

DeployPage::DeployPage()
    : m_model(new ModelPicker("deployModel", tr("Model")))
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
    , m_ollama(new QLineEdit)
    , m_serve(new ServeCard)
{
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, spacing::m);
    for (QWidget *card : std::initializer_list<QWidget *>{m_serve, makeExportCard(), makeUploadCard()})
        column->addWidget(card);
    column->addStretch();
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::m);
    header->addWidget(makeHeading(tr("Deploy"), 1.6));
    header->addSpacing(spacing::l);
    header->addWidget(makeLabel(tr("Model"), "muted"));
    header->addWidget(m_model, 1);
    QVBoxLayout *layout = makePageColumn(this);
    layout->addLayout(header);
    layout->addWidget(makeScroller(content), 1);
    offerTypes();
}

void DeployPage::setRuns(const std::vector<RunListing> &runs)
{
    m_model->setRuns(runs);
}

void DeployPage::choose(const QString &model)
{
    m_model->choose(model);
}

QWidget *DeployPage::makeExportCard()
{
    m_folder->setObjectName("exportFolder");
    m_name->setObjectName("exportName");
    QFrame *card = makeFrame("card");
    QFormLayout *form = makeForm(card, tr("To Ollama, llama.cpp or Transformers"));
    form->addRow(makeParagraph(tr("Each export is read back and compared with the checkpoint before it gets its name."),
                               "muted"));
    addField(form, tr("Format"), m_format);
    addField(form, tr("Precision"), m_type);
    addField(form, tr("Place"), m_folder->withBrowseButton(PathEdit::Target::Folder, tr("Place")));
    addField(form, tr("New folder"), m_name);
    auto *host = new HostChoice("exportHost", HostChoice::Use::Commands);
    host->setToolTip(tr("Where the work is done. The result comes to this computer."));
    host->addTo(form);
    form->addRow(m_export);
    form->addRow(m_afterExport = makeAfterExport());
    m_afterExport->hide();
    connect(&m_export->job(), &CliJob::started, m_afterExport, &QWidget::hide);

    connect(m_format, &QComboBox::currentIndexChanged, this, &DeployPage::offerTypes);
    for (const QComboBox *choice : std::initializer_list<QComboBox *>{m_model, m_type})
        connect(choice, &QComboBox::currentTextChanged, this, &DeployPage::updateForm);
    connect(m_export, &JobBar::requested, this, [this, host] {
        m_export->job().start({"export", host->option(), "--format", m_format->currentData().toString(), "--type",
                               m_type->currentData().toString(), "--out", destination()},
                              {m_model->reference()});
    });
    m_export->job().onResult<ExportResult>(
        this, [this](const ExportResult &result, const QString &notices) { showExport(result, notices); });
    return card;
}

QWidget *DeployPage::makeAfterExport()
{
    m_ollama->setObjectName("ollamaCommand");
    m_ollama->setReadOnly(true);
    m_ollama->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QPushButton *copy = makeButton("copyOllama", tr("Copy"));
    QPushButton *folder = makeButton("openExport", tr("Open folder"), "folder");
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_ollama->text()); });
    connect(folder, &QPushButton::clicked, this, [this] {
        const QFileInfo exported(m_exported);
        QDesktopServices::openUrl(QUrl::fromLocalFile(exported.isDir() ? m_exported : exported.path()));
    });
    QHBoxLayout *command = makeRow(m_ollamaRow = new QWidget, 0, spacing::s);
    command->addWidget(withCaption(tr("To chat with it in Ollama, run this in a terminal"), m_ollama), 1);
    command->addWidget(copy, 0, Qt::AlignBottom);
    auto *all = new QWidget;
    QHBoxLayout *row = makeRow(all, 0, spacing::s);
    row->addWidget(m_ollamaRow, 1);
    row->addWidget(folder, 0, Qt::AlignBottom | Qt::AlignRight);
    return all;
}

void DeployPage::showExport(const ExportResult &result, const QString &notices)
{
    m_exported = toQt(result.path.string());
    m_uploadSource->setText(m_exported);
    const QString figures = tr("It picks the same likeliest token at %1% of places, with a KL divergence of %2.")
                                .arg(locale().toString(100 * result.divergence.agreement, 'f', 1),
                                     locale().toString(result.divergence.kl, 'g', 2));
    m_export->showOutcome(QStringList{shownMessage(result.divergence.verdict()) + ' ' + figures,
                                      tr("Exported %1 to %2").arg(toQt(formatBytes(result.bytes)), m_exported), notices}
                              .join('\n'));
    m_ollama->setText(toQt(result.ollamaCommand()));
    m_ollama->setCursorPosition(0);
    m_ollamaRow->setHidden(m_ollama->text().isEmpty());
    m_afterExport->show();
}

QWidget *DeployPage::makeUploadCard()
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

void DeployPage::offerTypes()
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

void DeployPage::updateForm()
{
    static const QRegularExpression gaps("[^\\p{L}\\p{N}_.]+");
    const QString type = m_type->currentData().toString();
    QString name = m_model->plainText().section('/', -1, -1, QString::SectionSkipEmpty) + ' '
                   + m_format->currentData().toString() + (type == "auto" ? QString() : ' ' + type);
    m_name->setPlaceholderText(name.trimmed().replace(gaps, "-"));
    m_serve->setModel(m_model->reference(), m_model->currentText());
    m_export->setObstacle(m_model->reference().isEmpty() ? tr("Choose a model.") : QString());
}

QString DeployPage::destination() const
{
    return QDir(m_folder->text())
        .filePath(m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().trimmed());
}

} // namespace luthier
