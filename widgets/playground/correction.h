#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace luthier {

/// Lets the user rewrite a reply. The dialog closes once `save` has returned, and shows what that throws.
void askForCorrection(QWidget *parent, const QString &reply, const std::function<void(const QString &)> &save);

} // namespace luthier
