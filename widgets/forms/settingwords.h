#pragma once

#include "core/recipe/setting.h"

#include <QString>

namespace luthier {

// Settings as the window speaks of them, in its language.

QString labelOf(const SettingInfo &setting);
QString helpOf(const SettingInfo &setting);
/// A choice in words; any other value as it is typed.
QString wordsFor(const SettingInfo &setting, const std::string &value);
/// What a column is called that plays the part of one of data.columns.
QString roleName(const SettingInfo &column);

/// A message with the label of each field in the place of its setting's key.
QString withLabels(const QString &message);

} // namespace luthier
