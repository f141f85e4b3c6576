#pragma once

#include "core/bytecode/Program.h"
#include "core/runtime/Items.h"
#include "core/runtime/Journal.h"
#include "core/runtime/ObjectNames.h"

namespace towtank::runtime {

/// The objects, attribute values and links of a run, as one array of cells with a journal.
///
/// Everything that can change is a cell: an attribute, the objects at one end of an object's links, the extent of a
/// class. So there are only four kinds of change, and one way to say what a constraint has read.
class Store {
public:
    explicit Store(const bytecode::Program& program);

    /// The extent of all objects that users can see.
    static constexpr CellId everyObject = 0;
    static constexpr CellId noCell = UINT32_MAX;
    /// It includes the objects of subclasses, in the order of creation.
    [[nodiscard]] static CellId extentCell(const model::Classifier& classifier) { return 1 + classifier.id; }
    [[nodiscard]] CellId staticCell(const model::Property& property) const { return firstStatic_ + property.slot; }
    /// `noCell` if the object does not have the property.
    [[nodiscard]] CellId cellOf(const Value& object, const model::Property& property) const {
        const std::vector<const model::Property*>& layout = classOf(object).layout;
        const std::uint32_t slot = property.slot < layout.size() ? property.slot : classOf(object).slotOf(property);
        return slot < layout.size() && layout[slot] == &property ? object.base() + 1 + slot : noCell;
    }

    [[nodiscard]] const Value& operator[](CellId cell) const { return cells_[cell]; }
    /// What the cell held at `mark`, which must be after its object was created.
    [[nodiscard]] Value valueAt(CellId cell, Mark mark) const;

    /// How many objects it held then, without the cost of putting them together.
    [[nodiscard]] std::int64_t countAt(CellId cell, Mark mark) const;

    [[nodiscard]] const bytecode::Program& program() const { return *program_; }
    [[nodiscard]] const model::Classifier& classOf(const Value& object) const {
        return *program_->classifiers[object.classifier()];
    }
    [[nodiscard]] bool isAlive(const Value& object) const { return cells_[object.base()].isTrue(); }
    [[nodiscard]] bool wasCreatedSince(const Value& object, Mark mark) const;
    /// All that were ever created, by id.
    [[nodiscard]] std::span<const Value> objects() const { return objects_; }
    /// The object that the cell is part of; null for an extent or a static attribute.
    [[nodiscard]] Value ownerOf(CellId cell) const;
    [[nodiscard]] const std::string& nameOf(const Value& object) const { return names_.of(object.id()); }
    /// Null unless a living object has the name.
    [[nodiscard]] Value objectNamed(std::string_view name) const;
    /// The newest that has had it, alive or not; otherwise null.
    [[nodiscard]] Value lastObjectNamed(std::string_view name) const;

    Value create(const model::Classifier& classifier, std::string_view name, Origin origin);
    /// Of an object that has no links left.
    void retire(const Value& object, Origin origin);
    void write(CellId cell, Value value, Origin origin);
    /// Adds to the end of the cell's objects.
    void insert(CellId cell, model::CollectionKind kind, const Value& object, Origin origin);
    /// Removes the object's last occurrence; it must have one.
    void erase(CellId cell, const Value& object, Origin origin);
    void rollBack(Mark mark);

    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] Journal& journal() { return journal_; }

private:
    const bytecode::Program* program_;
    CellId firstStatic_;
    std::vector<Value> cells_;
    std::vector<Value> objects_;
    ObjectNames names_;
    Journal journal_;
};

/// What a property holds before anything is written to it.
[[nodiscard]] Value blankValue(const model::Property& property);

} // namespace towtank::runtime
