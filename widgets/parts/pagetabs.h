#pragma once

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace luthier {

/// A page with several views, whose tabs share a line with its title.
class PageTabs : public QWidget
{
    Q_OBJECT

public:
    PageTabs(const QString &objectName, const QString &title);

    void addView(QWidget *view, const QString &title);
    void rename(QWidget *view, const QString &title);
    QWidget *current() const;
    void open(QWidget *view);

Q_SIGNALS:
    void changed();

private:
    QTabBar *m_bar;
    QStackedWidget *m_views;
};

} // namespace luthier
