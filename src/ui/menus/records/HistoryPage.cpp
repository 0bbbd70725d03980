#include "ui/menus/records/HistoryPage.hpp"

#include "core/util/Text.hpp"
#include "ui/duel/Reviews.hpp"
#include "ui/players/Characters.hpp"
#include "ui/widgets/Inputs.hpp"
#include "ui/widgets/Invitation.hpp"
#include "words/Dates.hpp"
#include "words/DuelLabels.hpp"
#include "words/Labels.hpp"

#include <algorithm>

namespace gemline::ui {
namespace {

constexpr int duelsOnAPage = 20;
constexpr std::size_t mostFriendsShown = 12;

std::string shownFriend(const std::string& name) {
    return name.empty() ? trc("opponent", "Friend") : printable(name);
}

Box friendTallies(const std::vector<FriendTally>& friends) {
    Boxes cells;
    for (const auto& [name, tally] : friends) {
        if (cells.size() == mostFriendsShown) break;
        const std::string ties =
            tally.ties > 0 ? trn("{count} tie", "{count} ties", tally.ties) : "";
        cells.push_back(well(column(0, nameLabel(shownFriend(name)),
                                    text(factsOf({summaryOf(tally), ties}), theme::small))));
    }
    return column(theme::tight, heading("person", tr("Against friends")),
                  grid(theme::tight, 140, std::move(cells), 4))
        .onlyIf(!friends.empty());
}

/// The scores of a game that was resigned would only mislead.
std::string marginOfRecord(const DuelRecord& duel) {
    if (duel.gaveUp || (duel.transcript && duel.transcript->resigned))
        return trc("after Won or Lost", "by resignation");
    if (!duel.isDated()) return "";
    return tr("{one} – {two}", {{"one", duel.score}, {"two", duel.opposingScore}});
}

Box outcomeColumn(const DuelRecord& duel) {
    constexpr auto colours = std::to_array<Entry<Result, Colour>>(
        {{Result::Win, theme::good}, {Result::Tie, theme::muted}, {Result::Loss, theme::bad}});
    return column(0,
                  text(factsOf({labelOf(duel.result), marginOfRecord(duel)}),
                       theme::strong.in(lookUp(colours, duel.result)).right()),
                  text(duel.accuracy > 0
                           ? tr("Accuracy {percent}", {{"percent", percentage(duel.accuracy)}})
                           : "",
                       theme::small.right()));
}

Box historyLine(Shell& shell, const DuelRecord& duel, std::size_t number) {
    const std::string name =
        duel.opponent ? rivalAt(*duel.opponent).shownName() : shownFriend(duel.friendName);
    const std::string facts = factsOf({duel.isDated() ? recentDate(duel.date) : "",
                                       labelOf(duel.kind), assistedMark(duel.assisted)});
    Box line =
        well(row(theme::gap, icon(opponentsPortrait(shell.settings(), duel), 36),
                 column(0, nameLabel(name), text(facts, theme::small)).down(Place::Centre).grown(),
                 outcomeColumn(duel).down(Place::Centre),
                 glyph("next", theme::muted.faded(hasReview(duel) ? 1 : 0), 14))
                 .fitting(TextFit::Width),
             theme::tight + 2);
    if (!hasReview(duel)) return line;
    return tile(
        "duel." + std::to_string(number), [&shell, duel] { openReview(shell, duel); },
        std::move(line));
}

Box historyStepper(int& page, int duels) {
    const int pages = (duels + duelsOnAPage - 1) / duelsOnAPage;
    const std::string shown =
        // TRANSLATORS: Which of all the games in a list are shown.
        tr("{first} to {last} of {all}", {{"first", page * duelsOnAPage + 1},
                                          {"last", std::min((page + 1) * duelsOnAPage, duels)},
                                          {"all", duels}});
    return stepper("history", shown, [&page, pages](int by) { page = (page + pages + by) % pages; })
        .onlyIf(pages > 1);
}

} // namespace

Box historyPage(Shell& shell, int& page) {
    const DuelStanding& standing = shell.profile().standing().duels();
    const std::vector<std::size_t>& order = standing.inOrder();
    if (order.empty())
        return invitation(
            "card_duel", tr("No duels yet"),
            tr("Every duel that you finish is kept here, and opens in its review."),
            {"invitation", tr("Play"), "play", [&shell] { shell.go(to::NewRowGame{}); }});
    Boxes lines;
    for (auto back = static_cast<std::size_t>(page) * duelsOnAPage;
         back < order.size() && lines.size() < duelsOnAPage; ++back) {
        const std::size_t place = order[order.size() - 1 - back];
        lines.push_back(historyLine(shell, shell.profile().records().duels[place], back + 1));
    }
    return column(theme::gap, friendTallies(standing.friends()),
                  heading("swords", tr("Finished duels")).onlyIf(!standing.friends().empty()),
                  historyStepper(page, static_cast<int>(order.size())),
                  column(theme::tight, std::move(lines)));
}

} // namespace gemline::ui
