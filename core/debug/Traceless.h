#pragma once

#include "core/runtime/Store.h"

namespace towtank::debug {

/// Undoes what is written while it lives. OCL has no actions, but an operation that it calls may move its object's
/// protocol state machine, and a run that is looked at must go on as if it had not been.
class Traceless {
public:
    explicit Traceless(runtime::Store& store)
        : store_(store), mark_(store.journal().mark()), lastCall_(store.journal().lastCall()) {}
    Traceless(const Traceless&) = delete;
    Traceless& operator=(const Traceless&) = delete;
    ~Traceless() {
        store_.rollBack(mark_);
        store_.journal().forgetCallsAfter(lastCall_);
    }

private:
    runtime::Store& store_;
    runtime::Mark mark_;
    runtime::CallId lastCall_;
};

} // namespace towtank::debug
