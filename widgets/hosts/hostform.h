#pragma once

#include "core/hosts/host.h"
#include "widgets/parts/banner.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QString>
#include <QWidget>

#include <map>

namespace luthier {

class KindChooser;

/// A host's settings: first its kind, then the fields that it needs, with the others folded away.
class HostForm : public QWidget
{
    Q_OBJECT

public:
    HostForm();

    /// One without a name is new.
    void setHost(const Host &host);

Q_SIGNALS:
    void saved(const QString &name, bool isToBeSetUp);

private:
    Host read() const;
    void showFields();
    void save(bool isToBeSetUp);
    QLayout *makeButtons();
    void askForKind(bool asks);
    void fillFromFile(const QString &path);
    void fill(const Host &host);

    KindChooser *m_chooser;
    QFrame *m_card;
    QFormLayout *m_form;
    QPushButton *m_more;
    QLineEdit *m_name;
    QComboBox *m_kind;
    std::map<const HostSettingInfo *, QLineEdit *> m_fields;
    Banner *m_error;
    QPushButton *m_remove;
    QPushButton *m_filling;
    QPushButton *m_save;
    QPushButton *m_setUp;
};

} // namespace luthier
