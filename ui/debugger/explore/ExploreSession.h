#pragma once

#include "core/debug/explore/Explorer.h"
#include "ui/common/Workspace.h"
#include "ui/debugger/Worker.h"

#include <atomic>

namespace towtank::ui {

/// The state being built by hand, as the window sees it. It lives on a worker, so every command returns at once.
class ExploreSession : public QObject {
    Q_OBJECT

public:
    ExploreSession() = default;
    ~ExploreSession() override { interrupt(); }

    /// Carries the state over to this project, or begins an empty one.
    void follow(const SharedProject& project);
    /// Forgets the state and the project.
    void end();
    /// Stops the scripts, or the carrying over, after the command under way.
    void interrupt() { std::exchange(stop_, {}).request_stop(); }

    void enter(const QString& line);
    void runScripts();
    void undo();
    void redo();
    void look(const std::function<void(debug::Interest&)>& change);
    /// Calls `done` with what `question(debug::Explorer&)` returns on the worker.
    template <typename Question, typename Done>
    void ask(const Question& question, Done done) {
        if (isActive_) {
            worker_.post([question](State& state) { return question(*state.explorer); }, std::move(done));
        }
    }

    [[nodiscard]] bool isActive() const { return isActive_; }
    [[nodiscard]] bool isBusy() const { return worker_.pending() > 0; }
    [[nodiscard]] const debug::Explorer::Scene& scene() const { return scene_; }

signals:
    void cleared();
    /// Work has begun that may take long. It ends with `shown`.
    void working();
    /// There is a new `scene()`.
    void shown();
    void answered(const QString& line, const towtank::debug::Explorer::Reply& reply);
    /// Whether the state runs on the newest project. It does not if its commands fail there.
    void followed(bool isCurrent);

private:
    struct State {
        SharedProject project;
        std::unique_ptr<debug::Explorer> explorer;
    };

    void perform(const QString& line, const std::function<debug::Explorer::Reply(debug::Explorer&)>& command);
    void refresh();

    bool isActive_ = false;
    debug::Interest interest_;
    debug::Explorer::Scene scene_;
    std::atomic<std::uint64_t> lastProject_ = 0;
    std::stop_source stop_;
    Worker<State> worker_;
};

} // namespace towtank::ui
