#pragma once

#include <QLineEdit>
#include <QMap>

namespace luthier {

class PathEdit;

/// A model or a service that writes or judges. A service's key is held only until the window closes.
class TeacherChoice : public QWidget
{
    Q_OBJECT

public:
    /// The field has this name, and that of the key adds "Key" to it.
    TeacherChoice(const QString &name, const QString &title);

    /// As luthier-cli takes it.
    QString reference() const;
    /// For the command that asks it.
    QMap<QString, QString> variables() const;

Q_SIGNALS:
    void changed();

private:
    PathEdit *m_reference;
    QLineEdit *m_key;
};

} // namespace luthier
