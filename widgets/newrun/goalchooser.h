#pragma once

#include "widgets/newrun/goals.h"

#include <QWidget>

class QLabel;

namespace luthier {

/// Asks what the model should learn.
class GoalChooser : public QWidget
{
    Q_OBJECT

public:
    GoalChooser();

    /// The model and the data that the next recipe keeps, where it does.
    void setKept(const Recipe &kept);

Q_SIGNALS:
    void goalChosen(luthier::Goal goal);
    void blankChosen();
    void firstRunChosen();

private:
    QLabel *m_kept;
};

} // namespace luthier
