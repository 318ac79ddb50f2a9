#include "shared/solve/agenda.h"

#include "shared/solve/measures.h"

namespace gantry::solver {
namespace {

constexpr std::array<Agenda::Plan, 12> plans{{
    // Go straight there.
    {.lens = Lens::Coarse, .estimate = &Estimate::walk, .share = 12, .isEager = true},
    // Work at whatever is in the way, with what lies around it.
    {.lens = Lens::Local, .estimate = &Estimate::walk, .share = 6},
    // Bring crates to it, or to a ledge that may be on the way.
    {.lens = Lens::Whole, .estimate = &Estimate::gather, .share = 6, .isEager = true},
    {.lens = Lens::Whole,
     .estimate = &Estimate::gather,
     .share = 3,
     .isEager = true,
     .isForLedges = true},
    {.lens = Lens::Whole, .estimate = &Estimate::gather, .share = 3, .isRestless = true},
    {.lens = Lens::Whole,
     .estimate = &Estimate::gather,
     .share = 1,
     .isForLedges = true,
     .isRestless = true},
    // Send crates ahead.
    {.lens = Lens::Whole, .estimate = &Estimate::send, .share = 2},
    // Time it better.
    {.lens = Lens::Fine, .estimate = &Estimate::walk, .share = 2},
    // Look everywhere, in case every estimate misleads.
    {.lens = Lens::Coarse, .share = 2},
    {.lens = Lens::Local, .share = 2},
    {.lens = Lens::Whole, .share = 1},
    {.lens = Lens::Fine, .share = 1},
}};

/// This many nodes with one estimate make it count as a cell worse, so that a dead end cannot hold
/// a queue for ever. The Coarse lens sees too few to need it.
constexpr int crowd = 256;
/// A restless queue counts a layout as this much worse each time that it has had this many turns.
constexpr int boredomStep = 16 * perCell;
constexpr int turnsToBore = 64;
/// Headway earns a queue this many turns, which come this many times as often.
constexpr int turnsForHeadway = 100;
constexpr int eagerness = 8;
/// A queue whose landmark has been done somewhere comes this many times less often.
constexpr int reluctance = 8;
/// In all the queues. One that has used its part of this forgets its worse half.
constexpr std::size_t mostEntries = 1 << 23;

bool suits(const Agenda::Plan& plan, const Survey& survey, const Landmark& landmark) {
    if (plan.isForLedges || landmark.task == Task::Climb) {
        return plan.isForLedges && landmark.task == Task::Climb;
    }
    if (plan.lens != Lens::Whole) {
        return landmark.task != Task::Weigh || plan.lens != Lens::Fine;
    }
    return survey.hasCrates && (landmark.task != Task::Weigh || plan.estimate == &Estimate::gather);
}

} // namespace

Agenda::Agenda(const Survey& survey) {
    for (const Plan& plan : plans) {
        std::vector<std::size_t> landmarks;
        for (std::size_t index = 0; plan.estimate && index < survey.landmarks.size(); ++index) {
            if (suits(plan, survey, survey.landmarks[index])) {
                landmarks.push_back(index);
            }
        }
        landmarks.resize(plan.estimate ? landmarks.size() : 1);
        for (const std::size_t landmark : landmarks) {
            queues_.push_back({&plan, landmark});
        }
    }
}

void Agenda::offer(const Candidate& candidate) {
    everDone_ |= candidate.done;
    for (Queue& queue : queues_) {
        if (candidate.isNew[static_cast<std::size_t>(queue.plan->lens)]) {
            push(queue, candidate);
        }
    }
}

std::int64_t Agenda::intervalOf(const Queue& queue) const {
    constexpr std::int64_t round = 9600;
    const auto rivals = std::ranges::count_if(queues_, [&](const Queue& other) {
        return other.plan == queue.plan && !other.heap.empty();
    });
    const bool isSettled = queue.plan->estimate && (everDone_ >> queue.landmark & 1U) != 0;
    return round * rivals * (isSettled ? reluctance : 1) / (queue.eagerTurns > 0 ? eagerness : 1) /
           queue.plan->share;
}

void Agenda::push(Queue& queue, const Candidate& candidate) {
    const Plan& plan = *queue.plan;
    int cost = 0;
    if (!plan.estimate) {
        cost = queue.crowds[candidate.region]++;
    } else if (const auto& estimate = candidate.estimates[queue.landmark]) {
        cost = *estimate.*plan.estimate;
        if (plan.isEager && cost < queue.best) {
            queue.best = cost;
            queue.eagerTurns = turnsForHeadway;
            lastHeadway_ = turns_;
        }
        if (plan.lens != Lens::Coarse && !plan.isRestless) {
            cost += queue.crowds[static_cast<std::uint64_t>(cost / perCell)]++ * perCell / crowd;
        }
    } else {
        // A ledge is closed for every node at once.
        queue.heap.resize(plan.isForLedges ? 0 : queue.heap.size());
        return;
    }
    if (queue.heap.size() >= mostEntries / queues_.size()) {
        // Sorted, it is still a heap.
        std::ranges::sort(queue.heap);
        queue.heap.resize(queue.heap.size() / 2);
    }
    queue.due = std::max(queue.due, now_);
    queue.heap.push_back(
        {cost, candidate.tick, candidate.node, static_cast<std::uint32_t>(candidate.layout), 0});
    std::ranges::push_heap(queue.heap, std::greater{});
}

/// Costs are brought up to date only as they come to the front, which spares sorting again.
bool Agenda::putBackIfBored(Queue& queue) {
    int& turns = queue.turnsByLayout[queue.heap.front().layout];
    const int boredom = turns / turnsToBore * boredomStep;
    if (boredom == queue.heap.front().boredom) {
        ++turns;
        return false;
    }
    std::ranges::pop_heap(queue.heap, std::greater{});
    Entry& entry = queue.heap.back();
    entry.cost += boredom - entry.boredom;
    entry.boredom = boredom;
    std::ranges::push_heap(queue.heap, std::greater{});
    return true;
}

std::optional<Turn> Agenda::pop(Queue& queue, Tree& tree) {
    while (!queue.heap.empty()) {
        const NodeId id = queue.heap.front().node;
        const bool isWaiting = tree[id].repertoiresTried == 0;
        if (queue.plan->isRestless && isWaiting && putBackIfBored(queue)) {
            continue;
        }
        for (const Repertoire repertoire : {Repertoire::Usual, Repertoire::Precise}) {
            const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(repertoire));
            const bool isWanted = repertoire == Repertoire::Usual || queue.plan->lens == Lens::Fine;
            if (isWanted && (tree[id].repertoiresTried & bit) == 0) {
                tree[id].repertoiresTried |= bit;
                return Turn{id, repertoire};
            }
        }
        std::ranges::pop_heap(queue.heap, std::greater{});
        queue.heap.pop_back();
    }
    return std::nullopt;
}

std::optional<Turn> Agenda::next(Tree& tree) {
    while (true) {
        Queue& queue = *std::ranges::min_element(queues_, {}, [](const Queue& other) {
            return std::pair(other.heap.empty(), other.due);
        });
        if (queue.heap.empty()) {
            return std::nullopt;
        }
        if (const auto turn = pop(queue, tree)) {
            now_ = queue.due;
            queue.due += intervalOf(queue);
            queue.eagerTurns = std::max(queue.eagerTurns - 1, 0);
            ++turns_;
            return turn;
        }
    }
}

} // namespace gantry::solver
