#include "widgets/deploy/servecard.h"

#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>

namespace luthier {
namespace {

/// JSON's strings are also Python's.
std::string pythonFor(const Json &served)
{
    const bool hasKey = served.contains("key");
    return filled("%1from openai import OpenAI\n\n"
                  "client = OpenAI(base_url=%2, api_key=%3)\n"
                  "messages = [{\"role\": \"user\", \"content\": \"Hello\"}]\n"
                  "reply = client.chat.completions.create(model=%4, messages=messages)\n"
                  "print(reply.choices[0].message.content)",
                  hasKey ? "" : "import os\n", served.at("url").dump(),
                  hasKey ? served["key"].dump() : "os.environ[\"LUTHIER_API_KEY\"]", served.at("models").at(0).dump());
}

} // namespace

ServeCard::ServeCard()
    : m_port(new QSpinBox)
    , m_switch(new QCheckBox(tr("Serve this model")))
    , m_state(makeParagraph({}, "muted"))
    , m_snippet(makeTextView("serveSnippet", tr("A program that calls it")))
    , m_snippetRow(new QWidget)
{
    setProperty("role", "card");
    m_port->setObjectName("servePort");
    m_port->setRange(0, UINT16_MAX);
    m_port->setSpecialValueText(tr("Any that is free"));
    m_port->setValue(8000);
    m_switch->setObjectName("serveSwitch");
    m_switch->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_state->setObjectName("serveState");
    m_snippet->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_snippet->setFixedHeight(m_snippet->fontMetrics().lineSpacing() * 9);
    QPushButton *copy = makeButton("copySnippet", tr("Copy"));
    QHBoxLayout *row = makeRow(m_snippetRow, 0, spacing::s);
    row->addWidget(m_snippet, 1);
    row->addWidget(copy, 0, Qt::AlignTop);

    QFormLayout *form = makeForm(this, tr("To your own program"));
    form->addRow(makeParagraph(
        tr("Programs on this computer can call the model as they call OpenAI's, until you close the window."),
        "muted"));
    m_port->setAccessibleName(tr("Port"));
    m_port->setMinimumWidth(fontMetrics().height() * 9);
    QHBoxLayout *controls = makeRow(nullptr, 0, spacing::s);
    controls->addWidget(m_switch);
    controls->addStretch();
    controls->addWidget(makeLabel(tr("Port"), "muted"));
    controls->addWidget(m_port);
    form->addRow(controls);
    form->addRow(m_state);
    form->addRow(m_snippetRow);

    m_job.announceAs(tr("Server"));
    connect(m_switch, &QCheckBox::clicked, this, [this](bool isOn) { isOn ? start() : m_job.stop(); });
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_snippet->toPlainText()); });
    connect(&m_job, &CliJob::progressed, this, [this](double, const QString &activity) { m_state->setText(activity); });
    connect(&m_job, &CliJob::printed, this, &ServeCard::showAddress);
    connect(&m_job, &CliJob::failed, this, [this](const QString &message) {
        setStyleProperty(m_state, "role", "problem");
        m_state->setText(message);
    });
    connect(&m_job, &CliJob::ended, this, [this] {
        if (m_state->property("role") != "problem")
            m_state->clear();
        m_snippet->clear();
        m_switch->setChecked(false);
        updateForm();
    });
    updateForm();
}

void ServeCard::setModel(const QString &reference, const QString &name)
{
    m_reference = reference;
    m_name = name;
    updateForm();
}

void ServeCard::start()
{
    m_servedName = m_name;
    setStyleProperty(m_state, "role", "muted");
    m_state->setText(tr("Loading the model"));
    m_job.start({"serve", "--http", QString::number(m_port->value())}, {m_reference});
    updateForm();
}

void ServeCard::showAddress(const Json &served)
{
    if (!served.contains("url"))
        return;
    m_state->setText(tr("Serving %1 at %2").arg(m_servedName, toQt(served["url"].get<std::string>())));
    m_job.settleAs(m_state->text());
    m_snippet->setPlainText(toQt(pythonFor(served)));
    updateForm();
}

void ServeCard::updateForm()
{
    m_port->setEnabled(!m_job.isRunning());
    m_switch->setEnabled(m_job.isRunning() || !m_reference.isEmpty());
    m_state->setHidden(m_state->text().isEmpty());
    m_snippetRow->setHidden(m_snippet->document()->isEmpty());
}

} // namespace luthier
