#include "core/engine/train/stepmeter.h"

#include "core/base/system.h"
#include "core/engine/train/hardware.h"
#include <ATen/Parallel.h>
#include <cmath>

namespace luthier {

StepMeter::StepMeter(Meters &meters, const Compute &compute)
    : m_meters(meters)
    , m_device(compute.device)
    , m_bestRate(measureMatrixRate(compute))
{
}

void StepMeter::begin(int64_t step)
{
    // Timing a phase means waiting for the GPU, which is too dear to do in every step.
    m_timesPhases = m_device.is_cpu() || step % 10 == 1;
    m_phases = Json::object();
    m_meters.start(!m_device.is_cpu());
    m_start = m_lastLap = steadySeconds();
}

void StepMeter::lap(const char *key)
{
    if (!m_timesPhases)
        return;
    awaitDevice(m_device);
    const double before = std::exchange(m_lastLap, steadySeconds());
    m_phases[key] = m_phases.value(key, 0.0) + m_lastLap - before;
}

double StepMeter::seconds() const
{
    return steadySeconds() - m_start;
}

Json StepMeter::figures(int64_t tokens, double flops)
{
    Json figures = m_phases;
    figures["mfu"] = flops / seconds() / m_bestRate;
    figures.update(m_meters.read(at::get_num_threads()));
    if (figures.contains("energy_j"))
        figures["tokens_per_j"] = static_cast<double>(tokens) / figures["energy_j"].get<double>();
    for (Json &value : figures) { // more digits would be noise, in a file that may have millions of lines
        const double exact = value;
        const double scale = exact > 0 ? std::pow(10, 3 - std::floor(std::log10(exact))) : 1;
        value = scale >= 1 ? std::round(exact * scale) / scale : std::round(exact);
    }
    return figures;
}

} // namespace luthier
