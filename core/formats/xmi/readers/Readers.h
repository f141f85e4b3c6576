#pragma once

#include "core/formats/xmi/readers/Import.h"

namespace towtank::formats::xmi {

// The steps that fill the model, in the order in which they are taken.

void declareClassifiers(Import& import);
/// Before attributes, since a property that is an end is no attribute.
void readAssociations(Import& import);
/// Generalisations, realisations, attributes and operations.
void readMembers(Import& import);
/// Ends that subset, redefine or are derived.
void relateEnds(Import& import);

// From here on, inheritance and navigation are known.
/// Default values, derivations and redefinitions.
void readPropertyRules(Import& import);
/// State machines, interactions and activities.
void readBehaviours(Import& import);
/// Those that are text.
void readMethods(Import& import);
/// After the behaviours, which have taken their guards.
void readConstraints(Import& import);

// From here on, the bodies of `.jal` files are known. They go before these two.
void readActivityMethods(Import& import);
void readBodyConditions(Import& import);

} // namespace towtank::formats::xmi
