#include "widgets/hosts/hostform.h"

#include "core/base/error.h"
#include "core/hosts/hostsettings.h"
#include "core/hosts/kinds/table.h"
#include "core/hosts/tpu/launcherfile.h"
#include "core/hosts/tpu/tpukind.h"
#include "widgets/hosts/kindchooser.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/qttext.h"
#include "widgets/theme/theme.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QRegularExpression>
#include <QVBoxLayout>

#include <algorithm>
#include <set>
#include <string>

namespace luthier {
namespace {

/// A comma is a decimal mark only where the field wants a number: "0,1" is also a list of GPUs.
std::string valueFor(const HostSettingInfo &setting, const QString &typed)
{
    const QRegularExpression allowed(QRegularExpression::anchoredPattern(QString(setting.pattern)));
    return allowed.match(typed).hasMatch() ? typed.toStdString() : withDecimalPoint(typed.toStdString());
}

/// Those that most hosts do without.
bool isFolded(const HostSettingInfo *setting)
{
    static const std::set<std::string_view> rare{"port",         "identity", "folder", "gpus",   "libtorch", "hub",
                                                 "peer-address", "tpu-type", "image",  "python", "webhook",  "mail"};
    return rare.contains(setting->key);
}

} // namespace

HostForm::HostForm()
    : m_chooser(new KindChooser)
    , m_card(makeFrame("card"))
    , m_form(makeForm(m_card, {}))
    , m_more(makeFold("moreHostSettings", tr("More settings")))
    , m_name(new QLineEdit)
    , m_kind(makeChoice("hostKind", tr("Kind")))
    , m_error(new Banner("hostError"))
    , m_remove(makeButton("removeHost", tr("Remove")))
    , m_filling(makeButton("fillHost", tr("Fill in a TPU from a file…")))
    , m_save(makeButton("saveHost", tr("Save")))
    , m_setUp(makeButton("saveAndSetUpHost", tr("Save and set up"), nullptr, "primary"))
{
    m_name->setObjectName("hostName");
    addField(m_form, tr("Kind"), m_kind);
    addField(m_form, tr("Name"), m_name);
    for (const HostKind *kind : hostKinds())
        m_kind->addItem(toQt(luthier::tr(kind->label)), QString(kind->name));
    for (const bool areFolded : {false, true}) {
        if (areFolded)
            m_form->addRow(m_more);
        for (const HostSettingInfo *setting : allHostSettings()) {
            if (isFolded(setting) != areFolded)
                continue;
            QLineEdit *edit = m_fields[setting] = new QLineEdit;
            edit->setObjectName(QString("host.") + setting->key);
            edit->setPlaceholderText(toQt(luthier::tr(setting->help)));
            edit->setToolTip(edit->placeholderText()); // which may not fit, and goes when there is a value
            if (setting->isSecret)
                edit->setEchoMode(QLineEdit::PasswordEchoOnEdit);
            addField(m_form, toQt(luthier::tr(setting->label)), edit);
            connect(edit, &QLineEdit::returnPressed, m_save, &QPushButton::click);
        }
    }

    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, 0);
    column->addWidget(m_chooser);
    column->addWidget(m_card);
    column->addStretch();
    QVBoxLayout *layout = makeColumn(this, 0, spacing::m);
    layout->addWidget(makeScroller(content), 1);
    layout->addWidget(m_error);
    layout->addLayout(makeButtons());

    connect(m_chooser, &KindChooser::chosen, this, &HostForm::fill);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &HostForm::showFields);
    connect(m_more, &QPushButton::toggled, this, &HostForm::showFields);
}

QLayout *HostForm::makeButtons()
{
    m_filling->setToolTip(tr("A .env, or Levanter's launcher file."));
    m_setUp->setToolTip(
        tr("Set up checks the host and installs the engine. It needs no root, compiler or Python there."));
    connect(m_filling, &QPushButton::clicked, this,
            [this] { askForFile(this, tr("Fill In a TPU"), {}, [this](const QString &path) { fillFromFile(path); }); });
    connect(m_save, &QPushButton::clicked, this, [this] { save(false); });
    connect(m_setUp, &QPushButton::clicked, this, [this] { save(true); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        askFirst(
            this,
            tr("Forget %1? Its runs go on, but can no longer be followed or fetched from here.").arg(m_name->text()),
            tr("Remove"), [this] {
                try {
                    removeHost(m_name->text().toStdString());
                    HostList::instance().reload();
                } catch (...) {
                    m_error->announce(toQt(currentError().what()));
                }
            });
    });
    QHBoxLayout *buttons = makeRow(nullptr, 0, spacing::s);
    buttons->addWidget(m_remove);
    buttons->addWidget(m_filling);
    buttons->addStretch();
    buttons->addWidget(m_save);
    buttons->addWidget(m_setUp);
    return buttons;
}

void HostForm::setHost(const Host &host)
{
    const bool isNew = host.name.empty();
    m_error->setMessage({});
    m_name->setEnabled(isNew);
    m_kind->setEnabled(isNew);
    m_remove->setHidden(isNew);
    fill(host);
    if (!isNew)
        return;
    askForKind(true);
    try {
        m_chooser->offerAliases();
    } catch (...) {
        m_error->announce(toQt(currentError().what()));
    }
}

void HostForm::askForKind(bool asks)
{
    m_chooser->setVisible(asks);
    m_card->setHidden(asks);
    showFields();
}

void HostForm::fillFromFile(const QString &path)
{
    try {
        Host host = read();
        m_error->setMessage(toQt(fillFromLauncherFile(host, path.toStdString())));
        fill(host);
    } catch (...) {
        m_error->announce(toQt(currentError().what()));
    }
}

void HostForm::fill(const Host &host)
{
    m_name->setText(toQt(host.name));
    m_kind->setCurrentIndex(m_kind->findData(toQt(host.kind)));
    for (const auto &[setting, edit] : m_fields)
        edit->setText(toQt(host.text(*setting)));
    m_more->setChecked(std::ranges::any_of(allHostSettings(), [&](const HostSettingInfo *setting) {
        return isFolded(setting) && !host.text(*setting).empty();
    }));
    askForKind(false);
}

Host HostForm::read() const
{
    Host host{.name = m_name->text().trimmed().toStdString(), .kind = m_kind->currentData().toString().toStdString()};
    for (const HostSettingInfo *setting : kindOf(host).settings)
        host.set(*setting, valueFor(*setting, m_fields.at(setting)->text().trimmed()));
    return host;
}

void HostForm::showFields()
{
    const HostKind &kind = kindNamed(m_kind->currentData().toString().toStdString());
    for (const auto &[setting, edit] : m_fields)
        m_form->setRowVisible(edit, kind.has(*setting) && (m_more->isChecked() || !isFolded(setting)));
    const bool isAsking = m_card->isHidden();
    m_save->setHidden(isAsking);
    m_setUp->setVisible(!isAsking && m_name->isEnabled() && !kind.createsMachines);
    setStyleProperty(m_save, "role", m_setUp->isHidden() ? "primary" : "");
    m_filling->setVisible(isAsking || isCloudTpu({.kind = kind.name}));
}

void HostForm::save(bool isToBeSetUp)
{
    const Host host = read();
    if (m_name->isEnabled() && std::ranges::count(HostList::instance().hosts(), host.name, &Host::name) > 0)
        return m_error->announce(tr("Another host has this name. Choose a new one."));
    try {
        saveHost(host);
    } catch (...) {
        const Error error = currentError();
        const auto field =
            std::ranges::find_if(m_fields, [&](const auto &entry) { return error.where() == entry.first->key; });
        if (field == m_fields.end())
            return m_error->announce(toQt(error.what()));
        m_more->setChecked(m_more->isChecked() || isFolded(field->first));
        field->second->setFocus();
        return m_error->announce(toQt(error.at(luthier::tr(field->first->label)).what()));
    }
    m_error->setMessage({});
    HostList::instance().reload();
    Q_EMIT saved(toQt(host.name), isToBeSetUp);
}

} // namespace luthier
