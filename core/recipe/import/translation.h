#pragma once

#include "core/recipe/import/foreignconfig.h"
#include "core/recipe/import/foreigndata.h"
#include "core/recipe/import/importer.h"

namespace luthier {

/// An import under way, with the steps that the formats share.
class Translation
{
public:
    Translation(ForeignConfig source, std::optional<int64_t> devices);
    Translation(const Translation &) = delete;
    Translation &operator=(const Translation &) = delete;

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
    /// Below 1 it is a share of the run, as in Transformers' Trainer.
    void carryInterval(const SettingInfo &setting, const std::string &key, std::optional<double> fallback = {});
    /// A share, or from 1 up a number of rows.
    void carryHeldOut(const std::string &key);
    /// The modules that are trained whole beside an adapter.
    void carryWholeModules(const std::string &key);
    /// An adapter that the run goes on from.
    void carryStartingAdapter(const std::string &key);
    /// For a key that names one of the trainer's own chat templates.
    void noteTemplate(const std::string &key);
    /// A section of variables for the chat template.
    void carryTemplateVariables(const std::string &key);
    void carryThinking(const std::string &key);
    void noteFloor(double share);
    void notePacking();

    void note(const std::string &text);
    void lack(const SettingInfo &setting, const std::string &text);
    /// Where the config's relative paths start.
    fs::path folder() const;
    const Recipe &recipe() const { return m_result.recipe; }
    [[noreturn]] void refuseMethod(const std::string &name) const;

    Import finish(const std::string &format);

    ForeignConfig config;
    ForeignData data{*this};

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
