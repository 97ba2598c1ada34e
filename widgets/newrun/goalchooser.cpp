#include "widgets/newrun/goalchooser.h"

#include "widgets/forms/settingwords.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/tile.h"
#include "widgets/services/qttext.h"

#include <QGridLayout>
#include <QLabel>

namespace luthier {

GoalChooser::GoalChooser()
    : m_kept(makeParagraph({}, "muted"))
{
    constexpr int columns = 3;
    auto *grid = new QGridLayout;
    grid->setSpacing(spacing::m);
    const auto add = [&](Tile *tile) {
        grid->setColumnStretch(grid->count() % columns, 1);
        grid->addWidget(tile, grid->count() / columns, grid->count() % columns);
        return tile;
    };
    for (const GoalInfo &info : allGoals())
        connect(add(new Tile(QString("goal.") + info.name, info.icon, info.title, info.description)), &Tile::clicked,
                this, [this, goal = info.goal] { Q_EMIT goalChosen(goal); });

    auto *firstRun = new Tile("openFirstRun", "play", tr("Try it on sample data"),
                              tr("Teach a small model to answer as a pirate captain, in a few minutes on a laptop."));
    auto *blank = new Tile("goal.blank", "sliders", tr("A blank recipe"),
                           tr("Every setting, for pre-training, distillation and all else."));
    connect(firstRun, &Tile::clicked, this, &GoalChooser::firstRunChosen);
    connect(blank, &Tile::clicked, this, &GoalChooser::blankChosen);
    QHBoxLayout *others = makeRow(nullptr, 0, spacing::m);
    others->addWidget(firstRun, 1);
    others->addWidget(blank, 1);

    setMaximumWidth(fontMetrics().height() * 66);
    m_kept->setObjectName("keptChoices");
    QVBoxLayout *column = makeColumn(this, 0, spacing::m);
    column->addStretch(1);
    column->addWidget(makeHeading(tr("What should the model learn?"), 1.4));
    column->addWidget(m_kept);
    column->addLayout(grid);
    column->addSpacing(spacing::m);
    column->addWidget(makeLabel(tr("Or start another way"), "muted"));
    column->addLayout(others);
    column->addStretch(2);
    setKept({});
}

void GoalChooser::setKept(const Recipe &kept)
{
    QStringList lines;
    for (const SettingInfo *setting :
         std::initializer_list<const SettingInfo *>{&settings::modelId, &settings::trainData}) {
        if (kept.isGiven(*setting))
            lines.append(tr("%1: %2").arg(labelOf(*setting), toQt(kept.text(*setting))));
    }
    m_kept->setText(lines.join('\n'));
    m_kept->setHidden(lines.isEmpty());
}

} // namespace luthier
