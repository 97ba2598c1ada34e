#pragma once

#include "core/base/json.h"
#include "core/model/family.h"
#include "core/model/modules.h"

#include <memory>

namespace luthier {

Error unsupportedModel(const Message &what);

/// The keys of a config.json that a family reads, under their common spelling and with their defaults.
class ConfigKeys
{
public:
    /// Of layers, heads and experts. The limits are far above any real model, and keep products of sizes in 64 bits.
    static constexpr int64_t maxCount = 1024;
    static constexpr int64_t maxSize = 1 << 21;

    ConfigKeys(const Family &family, Json file);

    /// With the sizes that config.json gives this layer alone, or all of its type.
    ConfigKeys ofLayer(int64_t index) const;

    const Family &family() const { return m_family; }
    /// An infinite number within a list is one here.
    const Json &values() const { return *m_values; }
    bool reads(const char *key) const { return m_values->contains(key); }
    template <typename T>
    T get(const char *key, T fallback) const
    {
        return valueOr(*m_values, key, std::move(fallback));
    }
    int64_t size(const char *key, int64_t derived = 0, int64_t limit = maxSize) const;
    /// A number that the decoder divides by or takes the root of.
    double positive(const char *key, double fallback) const;
    /// Whether the list under this key has the number.
    bool lists(const char *key, int64_t number) const;

    int64_t hiddenSize() const { return size("hidden_size", 0, 1 << 17); }
    int64_t mlpSize() const { return size("intermediate_size", 4 * hiddenSize()); }
    int64_t layerCount() const { return std::ssize(*m_layerTypes); }
    /// See readLayerTypes().
    const std::string &layerType(int64_t index) const { return m_layerTypes->at(index); }
    int64_t maxPositions() const { return size("max_position_embeddings", 0, INT32_MAX); }
    int64_t heads() const { return size("num_attention_heads", 0, maxCount); }
    int64_t headSize() const { return size("head_dim", hiddenSize() / heads(), 4 * maxCount); }

private:
    const Family &m_family;
    std::shared_ptr<const Json> m_values;
    std::shared_ptr<const std::vector<std::string>> m_layerTypes;
};

/// Makes the specs of modules from their roles, with the family's names and ways.
class ModuleMaker
{
public:
    struct Output {
        std::string role;
        int64_t size;
    };

    /// `prefix` goes before each name.
    explicit ModuleMaker(const ConfigKeys &keys, std::string prefix = {});

    bool has(std::string_view role) const { return !m_keys.family().nameOf(role).empty(); }
    std::string nameOf(std::string_view role) const { return m_prefix + std::string(m_keys.family().nameOf(role)); }
    /// A tensor that is no module's weight or bias: its role and its name are whole.
    WeightSpec tensor(const std::string &role, Shape shape, double start = 0) const;
    NormSpec norm(const std::string &role, int64_t size) const;
    /// An RMSNorm without a weight.
    NormSpec plainNorm(int64_t size) const;
    ProjectionSpec projection(int64_t inputs, const std::vector<Output> &outputs, bool bias) const;
    /// One whose result is added to the residual.
    ProjectionSpec toResidual(const std::string &role, int64_t inputs, bool bias) const;

private:
    const ConfigKeys &m_keys;
    std::string m_prefix;
};

} // namespace luthier
