#include "ui/workshop/WorkshopScreen.hpp"

#include "core/grid/session/BoardSources.hpp"
#include "core/levels/KeptLevelText.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/workshop/WorkshopWords.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// The one that was left, if that is of this level.
std::shared_ptr<Workbench> workbenchFor(Shell& shell, const KeptLevel& kept) {
    std::shared_ptr<Workbench>& last = shell.workbench();
    if (last == nullptr || kept.id.empty() || last->id != kept.id)
        last = std::make_shared<Workbench>(Workbench{kept.id, LevelEditor(kept.level)});
    return last;
}

} // namespace

WorkshopScreen::WorkshopScreen(Shell& shell, const to::Workshop& request)
    : Screen(shell), bench_(workbenchFor(shell, request.level)), saved_(editor().level()) {
    WorkshopScreen::followProfile();
    rating_.follow(editor().level());
}

const World* WorkshopScreen::world() const {
    return &worldOf(editor().level().card);
}

bool WorkshopScreen::advance(Tick tick) {
    const bool isTuned = receiveTuning();
    saveAndRate();
    followProfile();
    return rating_.advance(tick.real) || isTuned;
}

/// An edit of the file by another program is one more change, which can be undone.
void WorkshopScreen::followProfile() {
    const KeptLevel* kept = profile().level(bench_->id);
    if (kept == nullptr || !kept->error.empty() || areAlike(kept->level, bench_->kept)) return;
    saved_ = bench_->kept = kept->level;
    editor().endStroke();
    editor().change([kept](Level& level) { level = kept->level; });
    rating_.follow(saved_);
}

void WorkshopScreen::leave() {
    editor().endStroke();
    saveAndRate();
}

void WorkshopScreen::react(const Input& input) {
    if (sheet_ != Sheet::Board) return;
    const Level before = editor().level();
    board_.handle(input, geometry());
    if (editor().level() != before) shell().sound({Sound::Select, bench_->cursor.col % 5});
    saveAndRate();
}

void WorkshopScreen::saveAndRate() {
    if (editor().level() == saved_) return;
    if (contentOf(editor().level()) != contentOf(saved_)) tuning_.cancel();
    save();
    rating_.follow(saved_);
}

/// If its file has gone, or no longer reads, it gets a new one.
void WorkshopScreen::save() {
    saved_ = editor().level();
    if (const KeptLevel* kept = profile().level(bench_->id);
        kept != nullptr && kept->error.empty()) {
        profile().changeLevel(bench_->id, saved_);
    } else {
        bench_->id = profile().addLevel({.level = saved_});
    }
    if (const KeptLevel* kept = profile().level(bench_->id)) bench_->kept = kept->level;
}

void WorkshopScreen::tryIt() {
    saveAndRate();
    triesOnceTuned_ = tuning_.isRunning();
    if (triesOnceTuned_) return;
    if (const LevelFault* fault = board_.faultInView()) {
        shell().sound({Sound::Refuse});
        return shell().notify(sentenceAbout(*fault));
    }
    save();
    shell().play({sessionOn({.id = bench_->id, .level = saved_})});
}

void WorkshopScreen::tune(Difficulty wanted) {
    wanted_ = wanted;
    triesOnceTuned_ = false;
    tuning_.startInSteps(tuneInSteps(editor().level(), wanted));
}

bool WorkshopScreen::receiveTuning() {
    const std::optional<Tuning> tuning = tuning_.take();
    if (!tuning) return false;
    if (!tuning->moveLimit) {
        shell().notify(
            tr("No number of moves makes it that easy. The heat map shows what is in the way."));
        bench_->showsHeat = true;
        return true;
    }
    editor().change([&](Level& level) {
        level.rules.moveLimit = *tuning->moveLimit;
        level.rules.stars = tuning->stars;
    });
    shell().sound({Sound::Made});
    shell().announce(countOfMoves(*tuning->moveLimit));
    if (tuning->reached != wanted_)
        shell().notify(tr("One move more or less changes this level a lot. This is the nearest."));
    if (triesOnceTuned_) tryIt();
    return true;
}

std::function<void()> WorkshopScreen::showing(Sheet sheet) {
    return [this, sheet] {
        editor().endStroke();
        sheet_ = sheet;
        resetFocus();
    };
}

} // namespace gemline::ui
