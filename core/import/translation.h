#pragma once

#include "core/import/foreignconfig.h"
#include "core/import/importer.h"

namespace luthier {

/// An import under way, with the steps that the formats share.
class Translation
{
public:
    Translation(ForeignConfig source, std::optional<int64_t> devices);

    /// A value that the setting does not accept is reported, and left out.
    void set(const SettingInfo &setting, const std::string &text);
    void set(const SettingInfo &setting, double number);
    /// `fallback` is the other trainer's default.
    void carry(const SettingInfo &setting, const std::string &key, std::optional<double> fallback = {});
    void carryFlag(const SettingInfo &setting, const std::string &key);

    void setBatch(double perDevice, int64_t likelyDevices = 1);
    void setSchedule(const std::string &name);
    void setOptimizer(const std::string &name);
    /// Below 1 it is a share of the run.
    void setWarmup(double amount);
    /// Each is a Hub address or a path from the config's folder.
    void setData(const SettingInfo &setting, const std::vector<std::string> &locations);
    /// For what names a file or else a dataset on the Hub.
    std::string locateData(const std::string &name, const std::string &config = {},
                           const std::string &split = {}) const;
    void noteFloor(double share);
    void notePacking();

    void note(const std::string &text) { m_result.notes.push_back(text); }
    void lack(const SettingInfo &setting, const std::string &text);
    const Recipe &recipe() const { return m_result.recipe; }
    [[noreturn]] void refuseMethod(const std::string &name) const;

    Import finish(const std::string &format);

    ForeignConfig config;

private:
    std::optional<int64_t> m_devices;
    Import m_result;
};

void translateTorchtune(Translation &job);
void translateMaxText(Translation &job);
void translateLevanter(Translation &job);
void translateAxolotl(Translation &job);
void translateLlamaFactory(Translation &job);

} // namespace luthier
