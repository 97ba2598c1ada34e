#pragma once

#include <QDialog>
#include <QUrl>

class QPushButton;

namespace luthier {

class MarkdownView;

/// The manual that comes with Luthier, which is in English.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    /// Such as "window.md#runs".
    void showPage(const QString &page);

private:
    void visit(const QUrl &page);
    void load();

    MarkdownView *m_view;
    QPushButton *m_back;
    QList<QUrl> m_visited; ///< the last is shown
};

} // namespace luthier
