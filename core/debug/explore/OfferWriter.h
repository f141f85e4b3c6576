#pragma once

#include "core/debug/explore/Offers.h"
#include "core/runtime/Store.h"

namespace towtank::debug {

/// The commands that make sense in a state. Objects passed in must be alive.
class OfferWriter {
public:
    explicit OfferWriter(const runtime::Store& store) : store_(store), model_(*store.program().model) {}

    /// For each class that can have objects.
    [[nodiscard]] std::vector<Offer> creations() const;
    [[nodiscard]] ObjectOffers forObject(const runtime::Value& object) const;
    /// For each binary association that the two fit, either way round, and are not linked in yet.
    [[nodiscard]] std::vector<Offer> links(const runtime::Value& from, const runtime::Value& to) const;
    /// Removes the link that leads from one to the other in this role. Nothing if there is none.
    [[nodiscard]] std::vector<Offer> unlinks(const runtime::Value& from, const runtime::Value& to,
                                             std::string_view role) const;

private:
    [[nodiscard]] Offer link(const model::Association& association, std::span<const runtime::Value> pair) const;
    [[nodiscard]] Offer::Blank blank(const std::string& name, const model::Type& type, std::string after) const;
    [[nodiscard]] std::string nameOf(const runtime::Value& object) const;

    const runtime::Store& store_;
    const model::Model& model_;
};

} // namespace towtank::debug
