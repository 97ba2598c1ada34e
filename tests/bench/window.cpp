#include "core/base/random.h"
#include "core/base/system.h"
#include "core/runs/runstatus.h"
#include "tests/gui/driver.h"
#include "tests/support/sandbox.h"
#include <QEventLoop>
#include <QListWidget>
#include <cstdio>
#include <numeric>
#include <qcustomplot.h>
#include <unistd.h>

// ./dev bench window: how quick and how light the window is. It draws in memory, without a display.

using namespace luthier;
using namespace luthier::test;

namespace {

void report(const char *what, double value, const char *unit)
{
    std::printf("%-58s %8.2f %s\n", what, value, unit);
    std::fflush(stdout);
}

/// Copies of one real run. With `steps`, each also gets that many of its lines, with other losses and one spike.
void storeRuns(const Sandbox &box, const std::string &stem, int count, int steps)
{
    Json status = readJsonFile("seed/run.json");
    const std::string line = jsonLine(readMetrics("seed", "train").at(1));
    const std::string rest = line.substr(line.find(",\"tokens\""));
    Random random(0);
    for (int run = 0; run < count; ++run) {
        const std::string folder = "home/runs/" + stem + std::to_string(run);
        status.update({{"created", unixTime()}, {"step", steps}, {"total_steps", steps}});
        box.write(folder + "/run.json", status.dump());
        fs::create_directories(folder + "/checkpoints/step-000003");
        std::string lines;
        for (int step = 1; step <= steps; ++step)
            lines += tr(R"({"kind":"train","step":%1,"time":%2,"loss":%3%4)", step, 1.8e9 + step * 1.234567,
                        step == steps / 2 ? 50 : 1 + run / 10.0 + 3 / (1 + step / 1e4) + random.uniform() / 3, rest);
        box.write(folder + "/metrics.jsonl", lines);
    }
}

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void idle(int seconds)
{
    QEventLoop loop;
    QTimer::singleShot(1000 * seconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// In a process of its own, from before that was started.
void openAndIdle(double start)
{
    const Driver user;
    user.click("runsPageButton");
    Driver::await([&] { return user.find<QListWidget>("runList")->count() == 1000; }, "the runs");
    QApplication::processEvents();
    report("Launch to 1,000 runs listed", unixTime() - start, "s");
    idle(4);
    const double before = cpuSeconds();
    idle(10);
    report("Idle CPU", 10 * (cpuSeconds() - before), "% of a core");
    report("Peak memory so far", static_cast<double>(peakResidentBytes().value()) / 1e6, "MB");
}

void openAndPan()
{
    const Driver user;
    user.openRuns("All runs");
    user.type("runSearch", "long");
    user.clickRow("runTable", "long0");
    QTest::keyClick(user.find("runTable"), Qt::Key_A, Qt::ControlModifier);
    double start = steadySeconds();
    const double before = cpuSeconds();
    user.click("compareRuns");
    for (size_t run = 0; run < 10; ++run)
        Driver::await([&] { return user.points("compare.lossChart", 2 * run) == 1'000'000; }, "the points");
    report("Opening ten runs of a million steps", steadySeconds() - start, "s");
    report("The CPU time of that, without waits for the disk", cpuSeconds() - before, "s");

    idle(1);
    auto *plot = user.find<QCustomPlot>("compare.lossChartPlot");
    constexpr int frames = 100;
    start = steadySeconds();
    for (int frame = 0; frame < frames; ++frame) {
        plot->xAxis->moveRange(2000);
        plot->replot(QCustomPlot::rpImmediateRefresh);
        QApplication::processEvents();
    }
    report("Panning them", frames / (steadySeconds() - start), "frames/s");
    bool isFound = false;
    report("The highest point drawn, where one step has 50", plot->graph(0)->getValueRange(isFound).upper, "");
}

/// The same run with the window open and closed in turn, so that a drifting machine treats both alike.
/// Measured apart from the cost of watching, as its own ticks would add to that.
double longestStall(int seconds)
{
    Driver user;
    user.click("runsPageButton");
    Driver::await([&] { return user.points("lossChart") > 3; }, "the run");
    idle(1);
    double longest = 0;
    double last = steadySeconds();
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        const double before = std::exchange(last, steadySeconds());
        longest = std::max(longest, last - before - 0.01);
    });
    ticker.setTimerType(Qt::PreciseTimer);
    ticker.start(10);
    idle(seconds);
    return longest;
}

void watchARun()
{
    cli("train recipe.yaml name=watched method=pretrain model.from_scratch=10m data.train=synthetic data.eval=none "
        "data.max_length=64 train.batch_size=2 train.steps=100000 train.save_every=0 --detach");
    std::array<std::vector<double>, 2> rates;
    double ownCpu = 0;
    constexpr int rounds = 8;
    constexpr int seconds = 6;
    for (int round = 0; round < 2 * rounds; ++round) {
        std::optional<Driver> user;
        if (round % 2 == 0) {
            user.emplace().click("runsPageButton");
            Driver::await([&] { return user->points("lossChart") > 3; }, "the run");
        }
        idle(1);

        const double from = unixTime();
        const double before = cpuSeconds();
        idle(seconds);
        ownCpu += user ? cpuSeconds() - before : 0;
        for (const Json &step : readMetrics("home/runs/watched", "train")) {
            if (step["time"] > from)
                rates[round % 2].push_back(1 / step["tokens_per_s"].get<double>());
        }
    }
    const auto mean = [](const std::vector<double> &values) {
        return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    };
    report("The longest stall while training", 1000 * longestStall(2 * seconds), "ms");
    report("The window's CPU while watching", 100 * ownCpu / (rounds * seconds), "% of a core");
    report("What watching adds to a step", 100 * (mean(rates[0]) / mean(rates[1]) - 1), "%");
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (argc == 2) {
        openAndIdle(QString(argv[1]).toDouble());
        return 0;
    }
    const Sandbox box;
    box.addTrainingJob();
    cli("train recipe.yaml --out seed");
    storeRuns(box, "short", 999, 60);
    for (int launch = 0; launch < 2; ++launch) // the second is as the user left it
        QProcess::execute(QApplication::applicationFilePath(), {QString::number(unixTime(), 'f', 4)});
    watchARun();
    cli("stop watched");
    storeRuns(box, "long", 10, 1'000'000);
    ::sync();
    openAndPan();
}
