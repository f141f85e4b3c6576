#include "core/debug/Search.h"

namespace towtank::debug {
namespace {

/// Tells the hits of a stretch of steps, in the order of their steps.
class Scan {
public:
    Scan(Replay& replay, Lookout& lookout, const Goal& goal) : replay_(replay), lookout_(lookout), goal_(goal) {
        lookout.begin();
        std::ignore = goal.isBehind && goal.isBehind();
    }

    [[nodiscard]] std::optional<Hit> behind() {
        const bool isGoal = goal_.isBehind && goal_.isBehind();
        std::optional<Hit> hit = lookout_.lookBehind();
        return !hit && isGoal ? Hit{replay_.step() - 1} : std::move(hit);
    }

    [[nodiscard]] std::optional<Hit> here() {
        std::optional<Hit> hit = lookout_.lookHere();
        return !hit && goal_.isHere && goal_.isHere() ? Hit{replay_.step()} : std::move(hit);
    }

private:
    Replay& replay_;
    Lookout& lookout_;
    const Goal& goal_;
};

} // namespace

Stop searchForwards(Replay& replay, Lookout& lookout, const Goal& goal, Step limit, const std::stop_token& stop) {
    const Step start = replay.step();
    Scan scan(replay, lookout, goal);
    std::optional<Hit> hit;
    replay.play(limit, [&] {
        hit = scan.behind();
        if (!hit || hit->step == start) {
            hit = scan.here();
        }
        return hit || stop.stop_requested();
    });
    if (!hit) {
        return {replay.step() < limit ? Stop::Cause::Cancelled : Stop::Cause::Arrived};
    }
    replay.seek(hit->step);
    return hit->stop;
}

Stop searchBackwards(Replay& replay, Lookout& lookout, const Goal& goal, const std::stop_token& stop) {
    for (Step end = replay.step(); end > 0;) {
        replay.rewindBefore(end);
        const Step begin = replay.step();
        Scan scan(replay, lookout, goal);
        std::optional<Hit> latest = scan.here();
        replay.play(end, [&] {
            if (std::optional<Hit> hit = scan.behind()) {
                latest = std::move(hit);
            }
            if (std::optional<Hit> hit = replay.step() < end ? scan.here() : std::nullopt) {
                latest = std::move(hit);
            }
            return stop.stop_requested();
        });
        if (stop.stop_requested()) {
            replay.seek(end);
            return {Stop::Cause::Cancelled};
        }
        if (latest) {
            replay.seek(latest->step);
            return latest->stop;
        }
        end = begin;
    }
    replay.seek(0);
    return {};
}

} // namespace towtank::debug
