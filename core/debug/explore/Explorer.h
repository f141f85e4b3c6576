#pragma once

#include "core/debug/Views.h"
#include "core/debug/explore/Offers.h"
#include "core/debug/explore/TestWriter.h"

#include <memory>
#include <stop_token>

namespace towtank::debug {

/// A state that a user builds by hand, with undo and redo. It must stay on one thread; what it returns need not.
class Explorer {
public:
    struct Reply {
        bool succeeded = true;
        /// The answer to a question, the result of a call, or what went wrong.
        std::string text;
    };

    struct Scene {
        /// What the last command did is marked, and so are the objects that break a rule.
        testing::Snapshot snapshot;
        std::vector<Row> rules;

        std::vector<Offer> creations;
        /// How many have made the state.
        std::size_t commands = 0;
        bool canRedo = false;
    };

    /// The project must be compiled, and outlive it.
    explicit Explorer(const project::Project& project);
    ~Explorer();

    /// A statement in SOIL, with or without its `!`; or OCL, with or without its `?`. One that fails leaves no trace.
    Reply enter(std::string_view line);
    /// The statements of the project's scripts, up to the first that fails.
    Reply runScripts(const std::stop_token& stop = {});
    /// Each replies with the command that it has undone or done again.
    Reply undo();
    Reply redo();
    /// The same commands, done in another version of the project. Null if one of them fails there, or on a stop.
    [[nodiscard]] std::unique_ptr<Explorer> carriedOverTo(const project::Project& project,
                                                          const std::stop_token& stop = {}) const;

    [[nodiscard]] Scene scene(const Interest& interest);
    // Objects are given by their ids in the snapshot. There are no offers for one that is gone.
    [[nodiscard]] ObjectOffers offersFor(std::uint32_t object) const;
    [[nodiscard]] std::vector<Offer> linksBetween(std::uint32_t from, std::uint32_t to) const;
    [[nodiscard]] std::vector<Offer> unlinks(std::uint32_t from, std::uint32_t to, std::string_view role) const;

    [[nodiscard]] WrittenTest asTest(std::string_view name) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace towtank::debug
